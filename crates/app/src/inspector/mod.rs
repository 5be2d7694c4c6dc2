//! The designer's workbench, beside the game, and what a game's own [`Editor`] is built from.
//!
//! `docs/designers.md` describes it. While it is closed, neither egui nor its renderer runs.

mod bench;
mod camera;
mod editor;
mod files;
pub mod form;
#[cfg(not(target_arch = "wasm32"))]
mod headless;
mod input;
mod layout;
mod marks;
mod playtest;
mod sliders;
mod state;
mod style;
mod tabs;
mod time;
mod widgets;
mod window;

pub use bevy_egui::egui;
pub use editor::Editor;
pub use files::{Document, Edited, Format, keep_comments};
pub use marks::mark;
pub use style::color;
pub use widgets::{button, choice, primary};

pub(crate) use bench::add_game;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use headless::plugin as headless;
pub(crate) use window::plugin;
