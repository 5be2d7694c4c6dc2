//! Drawing one run: its view, its ghost, its overlay and its effects, in order.

use crate::{Effects, Frame, Stage, View, ghost_marker};
use fairstep_sim::Timed;

/// What a picture is of.
pub struct Sitting<'a, G: View> {
    /// The state.
    pub game: &'a G,
    /// What has happened since the last frame.
    pub events: &'a [Timed<G::Event>],
    /// Another run to show faintly in it.
    pub ghost: Option<&'a G>,
    /// What the run is for, such as `Race 2 of 6`; a plain arcade game has none.
    pub label: Option<&'a str>,
    /// Whether to add the designer's overlay.
    pub overlay: bool,
}

/// The picture of one run: its look and its effects.
pub struct Picture<G: View> {
    /// The view's own memory.
    pub look: G::Look,
    /// The shared effects.
    pub effects: Effects,
}

impl<G: View> Default for Picture<G> {
    fn default() -> Self {
        Self { look: G::Look::default(), effects: Effects::default() }
    }
}

impl<G: View> Picture<G> {
    /// Draws one frame.
    pub fn show(&mut self, sitting: Sitting<G>, frame: &Frame, stage: &mut Stage) {
        let Self { look, effects } = self;
        stage.shake = stage.whole_pixels(effects.advance(frame));
        sitting.game.mirror(look, frame, stage, effects);
        if frame.hud {
            sitting.game.show_label(sitting.label, look, frame, stage);
        }
        for event in sitting.events {
            sitting.game.react(event, look, effects);
        }
        if let Some(ghost) = sitting.ghost {
            ghost.ghost(look, &Frame { at: frame.at.min(ghost.now()), ..*frame }, stage);
            let racing = frame.hud && !ghost.outcome().is_over();
            if let Some(at) = ghost.whereabouts(look).filter(|_| racing) {
                let (at, signs) = (stage.lens().transform_point2(at), sitting.game.signs(look));
                ghost_marker::show(at, frame.field(), &signs, G::PALETTE, stage);
            }
        }
        if sitting.overlay {
            sitting.game.overlay(look, frame, stage);
        }
        effects.show(frame, G::PALETTE, stage);
    }
}
