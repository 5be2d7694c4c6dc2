//! What the workbench adds to a cabinet's picture: paths, and a level that is being drawn.

use bevy::prelude::*;
use fairstep_render::{Figure, Frame, Ink, Pen, Picture, Place, Sitting, Stage, View, theme};

/// A path through the game's world. It lies over the game, and under its HUD and cards.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Trail {
    pub(crate) points: Vec<Vec2>,
    pub(crate) ink: Ink,
    /// In the stage's units.
    pub(crate) width: f32,
}

impl Trail {
    pub(super) fn show_all(trails: &[Self], stage: &mut Stage) {
        for (index, trail) in (0u8..).zip(trails) {
            let on_stage = trail.points.iter().map(|at| stage.lens().transform_point2(*at));
            let mut points: Vec<_> = on_stage.collect();
            points.dedup_by(|a, b| a.distance(*b) < 1.0);
            let z = theme::HUD_Z - 3.0 + 0.1 * f32::from(index);
            stage.show(index, Self { points, ..*trail }, Place::fixed(Vec2::ZERO, z));
        }
    }
}

impl Figure for Trail {
    fn draw(&self, pen: &mut Pen) {
        let Some(end) = self.points.last() else { return };
        for (edge, ink) in [(1.2, Ink::BLACK.faded(0.4)), (0.0, self.ink)] {
            pen.line(&self.points, self.width + edge, ink);
            pen.disc(end.x, end.y, 2.5 + edge / 2.0, ink);
        }
    }
}

/// The start of a run on an editor's level, shown in place of the cabinet's own.
pub(crate) struct Preview<G: View> {
    pub(super) level: G::Level,
    pub(super) game: G,
    pub(super) picture: Picture<G>,
    /// Whether the editor has asked for it in this frame.
    pub(crate) still_wanted: bool,
}

impl<G: View> Preview<G> {
    pub(super) fn show(&mut self, frame: &Frame, stage: &mut Stage) {
        let game = &self.game;
        let sitting = Sitting { game, events: &[], ghost: None, label: None, overlay: false };
        self.picture.show(sitting, &Frame { at: game.now(), hud: false, ..*frame }, stage);
    }
}
