//! What the workbench and the games' editors are both built from: egui's look, and documents.

pub(crate) mod files;
pub mod form;
pub(crate) mod marks;
pub(crate) mod style;
pub(crate) mod widgets;

pub use bevy_egui::egui;
pub use files::{Document, Edited, Format, keep_comments};
pub use marks::mark;
pub use style::color;
pub use widgets::{button, choice, primary};
