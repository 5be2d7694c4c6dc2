//! The designer's workbench, beside the game, and what a game's own [`Editor`] is built from.
//!
//! `docs/designers.md` describes it. While it is closed, none of egui's systems run.

mod bench;
mod editor;
mod files;
pub mod form;
mod layout;
mod playtest;
mod sliders;
mod state;
mod style;
mod time;
mod widgets;
mod window;

pub use bevy_egui::egui;
pub use editor::Editor;
pub use files::{Document, Edited, Format, keep_comments};
pub use style::color;
pub use widgets::{button, choice, mark, primary};

pub(crate) use bench::add_game;
pub(crate) use window::plugin;
