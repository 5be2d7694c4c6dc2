//! Where the parts of the HUD go, and what they leave for the race.

use crate::Label;
use crate::prelude::*;
use theme::{GAP, PROMPT_HEIGHT};

/// How far the HUD's plates stand out of its strip, so that their writing starts at its edge.
const OUTSET: f32 = 6.0;

/// How much room the parts of the HUD need.
pub struct HudSizes {
    /// The width of the readouts.
    pub readouts: f32,
    /// The width of the longest prompt.
    pub prompt: f32,
    /// The size of the running order.
    pub order: Vec2,
}

#[derive(Default)]
pub struct Layout {
    /// Where the camera keeps the track, or the car that it follows.
    pub arena: Rect,
    /// The middle of the readouts' left end.
    pub readouts: Vec2,
    /// The room for the run's label, as a tab under the readouts.
    pub label: Rect,
    /// The room for a prompt: beside the readouts while it fits there, or else under the arena.
    pub prompt: Rect,
    /// The corners that could hold the running order, the best first.
    pub corners: Vec<Rect>,
}

impl Layout {
    pub fn of(frame: &Frame, sizes: &HudSizes) -> Self {
        let (strip, safe, clear) = (frame.hud_strip(), frame.safe, frame.clear);
        let readouts = vec2(strip.min.x - OUTSET, strip.center().y);
        let tab = vec2(readouts.x, strip.max.y - 5.0);
        let label = Rect::from_corners(tab, tab + vec2(Label::WIDEST, Label::HEIGHT));

        let (start, end) = (readouts.x + sizes.readouts, strip.max.x + GAP);
        let (mut arena, mut prompt) = (frame.field(), readouts.with_x(start.midpoint(end)));
        if frame.hud && end - start < sizes.prompt {
            arena.max.y = (arena.max.y - GAP - PROMPT_HEIGHT).max(arena.min.y);
            prompt = arena.center().with_y(arena.max.y + PROMPT_HEIGHT / 2.0);
        }
        let prompt = Rect::from_center_size(prompt, vec2(sizes.prompt, PROMPT_HEIGHT));

        let inset = readouts.x - safe.min.x;
        let (right, low) =
            (safe.max.x - inset - sizes.order.x, arena.max.y - inset - sizes.order.y);
        let (top_left, top_right) = (readouts.with_y(label.max.y + 3.0), vec2(right, strip.max.y));
        // Buttons at the sides leave only the corner over the steering ones.
        let (spare_left, spare_right) = (clear.min.x - safe.min.x, safe.max.x - clear.max.x);
        let corners = if spare_right > spare_left {
            vec![top_right]
        } else if spare_left > 0.0 {
            vec![top_left]
        } else {
            vec![readouts.with_y(low), vec2(right, low), top_right, top_left]
        };
        let corners = corners.into_iter().map(|at| Rect::from_corners(at, at + sizes.order));
        Self { arena, readouts, label, prompt, corners: corners.collect() }
    }
}
