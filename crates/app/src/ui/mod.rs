//! Pages: each is declared afresh in every frame, then laid out and drawn as shapes.
//!
//! Bevy's own UI and text would add more to the web download than the four games do.

mod card;
mod face;
mod focus;
mod layout;
mod notices;
mod page;
mod pill;
mod questions;
mod respond;
mod show;

pub use card::Card;
pub use face::Art;
pub use page::Page;

pub(crate) use pill::Pill;
pub(crate) use questions::Questions;

use crate::ArcadeSystems;
use crate::input::Pointer;
use bevy::prelude::*;
use fairstep_render::theme::{MENU, Palette};
use layout::Layout;
use std::collections::BTreeMap;

pub(crate) fn plugin(app: &mut App) {
    let (stack, is_closable, has_focus, is_typing) = default();
    app.insert_resource(PageInfo { stack, palette: MENU, is_closable, has_focus, is_typing })
        .init_resource::<Ui>()
        .add_message::<PageClosed>()
        .add_plugins((notices::plugin, questions::plugin))
        .add_systems(RunFixedMainLoop, respond::respond.in_set(ArcadeSystems::PageInput))
        .add_systems(Update, (show::lay_out, show::show).chain().in_set(ArcadeSystems::DrawPage));
}

/// What kind of page this frame's is.
#[derive(Resource)]
pub(crate) struct PageInfo {
    /// A number for each open page, topmost last.
    pub(crate) stack: Vec<u32>,
    pub(crate) palette: Palette,
    /// Whether Back closes it.
    pub(crate) is_closable: bool,
    /// Whether keys and pads work it.
    pub(crate) has_focus: bool,
    /// Whether this frame's keys are typing, so that Space and WASD do not.
    pub(crate) is_typing: bool,
}

impl PageInfo {
    /// The number of this frame's page: 0 for the one under them all.
    fn number(&self) -> u32 {
        self.stack.last().copied().unwrap_or(0)
    }
}

/// The player has pressed Back on a closable page.
#[derive(Message)]
pub(crate) struct PageClosed;

#[derive(Resource, Default)]
pub(crate) struct Ui {
    /// What this frame's screen has declared.
    pub(crate) page: Page,
    /// Controls that are drawn elsewhere, such as a game's buttons, for the trace.
    pub(crate) other_controls: Vec<(String, Rect)>,
    /// The last frame's page as it was drawn, which is what input acts on; and its number.
    layout: Layout,
    laid_out: Option<u32>,
    /// The control that has the focus on that page, and on each page under it.
    focus: Option<String>,
    covered_focus: BTreeMap<u32, Option<String>>,
    scroll: f32,
    grip: Option<Grip>,
    /// Real seconds since the page opened.
    age: f32,
    /// Where a pointer last pressed a control, on which page, and how many real seconds ago.
    last_tap: Option<(Vec2, u32, f32)>,
}

impl Ui {
    pub(crate) fn focus(&self) -> Option<&str> {
        self.focus.as_deref()
    }

    pub(crate) fn title(&self) -> &str {
        &self.page.title
    }

    pub(crate) fn words(&self) -> Vec<String> {
        self.layout.widgets.iter().filter_map(|widget| widget.face.words()).collect()
    }

    /// Each control's id, and where it shows.
    pub(crate) fn controls(&self) -> impl Iterator<Item = (String, Rect)> {
        let own = self.layout.controls().map(|it| (it.id.clone(), it.shown_at(self.scroll)));
        own.chain(self.other_controls.iter().cloned())
    }

    /// Whether a press anywhere on the page would count.
    pub(crate) fn is_ready(&self, info: &PageInfo) -> bool {
        !self.page.ignores_input && self.guarded_spot(info.number()).is_none()
    }
}

/// A pointer that is down on the page.
struct Grip {
    pointer: Pointer,
    /// The control that it will press if it is let go there.
    control: Option<String>,
    start: Vec2,
    start_scroll: f32,
}
