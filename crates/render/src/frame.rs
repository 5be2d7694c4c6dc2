//! What a view is told of the frame that it draws.

use crate::theme::{HUD_HEIGHT, MARGIN, TARGET};
use bevy::math::{Rect, Vec2};
use fairstep_sim::Time;

/// The circumstances of one frame. Lengths are in stage units, each about a CSS pixel on a phone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    /// The size of the stage: at least 360 by 640 either way up, or 300 each way on a card.
    pub size: Vec2,
    /// The part that no notch or rounded corner hides.
    pub safe: Rect,
    /// The part of `safe` that no on-screen button covers. The HUD's strip is within it.
    pub clear: Rect,
    /// The instant to draw, up to one step before the state's own.
    pub at: Time,
    /// Seconds of animation so far. It stops in a pause, and goes on after the outcome.
    pub clock: f32,
    /// Seconds of animation since the last frame.
    pub dt: f32,
    /// Whether to show the HUD; a card has none.
    pub hud: bool,
    /// Whether the player has asked for reduced motion.
    pub calm: bool,
}

impl Frame {
    /// Whether the stage is taller than wide.
    pub fn is_portrait(&self) -> bool {
        self.size.y > self.size.x
    }

    /// The strip at the top for the game's readouts, short of the help and pause buttons.
    pub fn hud_strip(&self) -> Rect {
        let Rect { min, max } = self.safe;
        Rect::new(min.x + MARGIN, min.y, max.x - 2.0 * TARGET - MARGIN, min.y + HUD_HEIGHT)
    }

    /// Where play can be seen whole: clear of the buttons, and of the HUD if there is one.
    pub fn field(&self) -> Rect {
        let top = if self.hud { self.safe.min.y + HUD_HEIGHT } else { self.safe.min.y };
        Rect { min: self.clear.min.with_y(top), max: self.clear.max }
    }
}
