//! What is kept between launches. Each thing has a key of its own, a window writes only what it
//! changed, and nothing is removed while anything is still to be written.

mod daily;
mod document;
mod queue;
mod records;
mod runs;
mod shared;
mod store;

pub(crate) use daily::{Daily, DailyStatus};
pub(crate) use document::{decode, encode};
pub(crate) use records::{Record, Standing, Table};
pub(crate) use runs::{LastResult, RunFile, SavedRun, SlotRun};
pub(crate) use shared::{Mergeable, Shared};
pub(crate) use store::Store;
