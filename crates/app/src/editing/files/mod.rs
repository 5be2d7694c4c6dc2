//! What a designer edits and saves: undo, files, reloading, and asking before edits are lost.

mod comments;
mod controls;
mod disk;
mod document;
mod drafts;
mod edited;
mod history;
mod preset;
#[cfg(test)]
mod tests;

pub use comments::keep_comments;
pub use document::{Document, Format};
pub use edited::Edited;

pub(crate) use disk::{Watched, designs, reloaded};
pub(crate) use edited::FileContext;
pub(crate) use preset::format as preset_format;
