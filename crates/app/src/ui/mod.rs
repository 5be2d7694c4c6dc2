//! Pages: each is declared afresh in every frame, then laid out and drawn as shapes.
//!
//! Bevy's own UI and text would add more to the web download than the four games do.

mod card;
mod face;
mod focus;
mod layout;
mod page;
mod respond;
mod show;

pub use card::Card;
pub use face::Art;
pub use page::Page;

pub(crate) use respond::respond;
pub(crate) use show::plugin;

use crate::input::Pointer;
use crate::screens::Screen;
use bevy::prelude::*;
use layout::Layout;

#[derive(Resource, Default)]
pub(crate) struct Ui {
    /// What this frame's screen has declared.
    pub(crate) page: Page,
    /// The last frame's page as it was drawn, which is what input acts on.
    layout: Layout,
    laid_out: Option<Screen>,
    scroll: f32,
    grip: Option<Grip>,
    /// Real seconds since the page opened.
    age: f32,
    /// Where a pointer last pressed a control, on which screen, and how many real seconds ago.
    last_tap: Option<(Vec2, Screen, f32)>,
}

/// A pointer that is down on the page.
struct Grip {
    pointer: Pointer,
    /// The control that it will press if it is let go there.
    control: Option<String>,
    start: Vec2,
    start_scroll: f32,
}
