//! Full-size proofs, and the app headless, in a window and in a browser.
//!
//! This library holds what the tests in `tests/` drive the app with.

mod rig;
mod trace;

pub use rig::Rig;
pub use trace::Trace;
