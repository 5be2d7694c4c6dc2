//! What is kept between launches. Each thing has a key of its own and is written whole, so that
//! two windows at once lose neither one's records.

mod daily;
mod progress;
mod records;
mod store;
mod transfer;

pub(crate) use daily::Daily;
pub(crate) use progress::{Kept, SavedRun, Slot};
pub(crate) use records::Record;
pub(crate) use store::Store;
pub(crate) use transfer::{Import, export, import, import_game};
