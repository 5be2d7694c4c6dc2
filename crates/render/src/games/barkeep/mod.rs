//! Barkeep's picture: a tavern of four storeys, cut open, with the taps at the left.

mod body;
mod customer;
mod decor;
mod figures;
mod inks;
mod keeper;
mod lane;
mod layout;
mod marquee;
mod mirrors;
mod mug;
mod overlay;
mod poster;
mod react;
mod readouts;
mod room;

pub use body::Mood;
pub use customer::CustomerFigure;
pub use keeper::{Deed, Keeper};
pub use lane::LaneFigure;
pub use mirrors::{Customer, Lane, Mug};
pub use mirrors::{CustomerKindMirror, CustomerStateMirror, ItemKindMirror, VenueMirror};
pub use mug::MugFigure;

use crate::Label;
use crate::prelude::*;
use fairstep_sim::barkeep::{BARS, Barkeep, Event, Stage as RoundStage};
use fairstep_sim::{Game, Timed};
use layout::Layout;

/// What Barkeep's picture remembers. Times are those of the animation clock.
#[derive(Default)]
pub struct Look {
    layout: Layout,
    clock: f32,
    /// When each bar's doors were last pushed.
    doors: [Option<f32>; BARS as usize],
    /// What the keeper last reacted with, and until when.
    reaction: Option<(Deed, f32)>,
    /// Customers whom the rules are done with, still on their way out.
    leavers: Vec<figures::LeavingCustomer>,
    /// The pause whose banner has been shown.
    announced: Option<(RoundStage, u32)>,
    multiplier_rose: Option<f32>,
    /// When and where the last points floated up.
    scored: Option<(f32, Vec2)>,
}

impl Look {
    /// Where the middle of a prompt goes: under the top of the lowest bar.
    pub fn prompt_place(&self) -> Vec2 {
        self.layout.prompt
    }
}

impl View for Barkeep {
    const PALETTE: Palette = Palette {
        ground: inks::OXBLOOD,
        ink: inks::CREAM,
        accent: inks::AMBER,
        second: inks::TEAL,
    };

    type Look = Look;

    fn mirror(&self, look: &mut Look, frame: &Frame, stage: &mut Stage, effects: &mut Effects) {
        look.layout = Layout::of(frame, self.tuning().bar_length);
        look.clock = frame.clock;
        stage.set_lens(look.layout.lens());
        room::show(self, look, stage);
        lane::show(self, look.layout, stage);
        figures::show(self, look, frame, stage);
        marquee::show(self, look.layout, frame, stage, effects);
        react::announce(self, look, effects);
        if frame.hud {
            readouts::show(self, look, frame, stage);
        } else {
            poster::show(look.layout, frame, stage);
        }
    }

    #[cfg(feature = "reflect")]
    fn register_mirrors(registry: &mut bevy::reflect::TypeRegistry) {
        registry.register::<Lane>();
        registry.register::<Customer>();
        registry.register::<Mug>();
    }

    fn react(&self, event: &Timed<Event>, look: &mut Look, effects: &mut Effects) {
        react::react(event.what, look, effects);
    }

    fn show_label(&self, label: Option<&str>, look: &Look, _: &Frame, stage: &mut Stage) {
        if let Some(text) = label {
            Label::new(text, Self::PALETTE).show_after(look.layout.label, stage);
        }
    }

    fn spots(&self, look: &Look) -> Vec<Rect> {
        (0..BARS).map(|bar| look.layout.band_on_stage(bar)).collect()
    }

    fn ghost(&self, look: &Look, frame: &Frame, stage: &mut Stage) {
        let (keeper, at) = figures::keeper(self, None, look.layout, frame);
        stage.show(1u8, keeper, Place::world(at - Vec2::X * 14.0, 39.0).faded(0.4));
    }

    fn overlay(&self, look: &Look, frame: &Frame, stage: &mut Stage) {
        overlay::show(self, look.layout, frame, stage);
    }
}
