//! Pieces that every game's HUD is made of.

use crate::text::{Type, grouped};
use crate::theme::{HUD_HEIGHT, LARGE, MARGIN, Palette, SMALL};
use crate::{Frame, Pen, Place, Stage};
use bevy::prelude::{Component, vec2};

/// Writes a small `label` over a large `value`, starting at `x` and centred on `y`.
/// It is about 40 units high, and gives back its width.
pub fn readout(pen: &mut Pen, label: &str, value: &str, x: f32, y: f32, palette: Palette) -> f32 {
    let label = label.to_uppercase();
    let small = Type::new(SMALL, palette.quiet()).spaced();
    let large = Type::new(LARGE, palette.ink);
    pen.text(&label, x, y - 13.0, small);
    pen.text(value, x, y + 8.0, large);
    small.width(&label).max(large.width(value))
}

#[derive(Component, Clone, PartialEq)]
struct Score(u64);

/// Shows `score` in the top left corner, where the frame has a HUD: all that a small game needs.
pub fn score(score: u64, palette: Palette, frame: &Frame, stage: &mut Stage) {
    if frame.hud {
        let place = Place::hud(frame.safe.min + vec2(MARGIN, HUD_HEIGHT / 2.0));
        stage.show_with(0u8, Score(score), place, |pen| {
            readout(pen, "Score", &grouped(score), 0.0, 0.0, palette);
        });
    }
}
