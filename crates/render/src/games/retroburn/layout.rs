//! Where the instruments go, and what they leave for the flight.

use crate::Label;
use crate::prelude::*;
use theme::{GAP, HUD_HEIGHT, MARGIN, PROMPT_HEIGHT};

/// The size of a gauge beside the flight, and the space between two.
const TILE: Vec2 = vec2(84.0, 62.0);
const SPACING: f32 = 6.0;
/// The height of the wind's tile.
pub(super) const WIND: f32 = 24.0;

#[derive(Default)]
pub(super) struct Layout {
    /// Where the craft is kept.
    pub(super) arena: Rect,
    /// The three readouts, the fuel, and then the wind.
    pub(super) tiles: [Rect; 5],
    /// The width for the score, the site and the craft left.
    pub(super) standing: f32,
    /// Where the run's label ends: in the HUD's strip, or upright across from the wind.
    pub(super) label: Vec2,
    /// The row that is left for a prompt, if any.
    prompt: Option<Rect>,
}

impl Layout {
    pub(super) fn of(frame: &Frame, prompting: bool) -> Self {
        let (safe, mut arena) = (frame.safe, frame.field());
        let (mut corner, mut tile) = (safe.min + vec2(MARGIN, HUD_HEIGHT), TILE);
        let pitch = TILE + SPACING;
        let (spare_left, spare_right) = (arena.min.x - safe.min.x, safe.max.x - arena.max.x);
        let columns = if frame.is_portrait() {
            tile.x = ((safe.width() - MARGIN - 3.0 * SPACING) / 4.0).min(110.0);
            corner.x = safe.center().x - 2.0 * tile.x - 1.5 * SPACING;
            4
        } else if spare_left.max(spare_right) > 2.0 * pitch.x {
            // Over the steering buttons, where they take nothing from the flight.
            if spare_right > spare_left {
                corner.x = safe.max.x - MARGIN - pitch.x - TILE.x;
            }
            2
        } else if corner.y + 4.0 * pitch.y + WIND > safe.max.y {
            // One column would run off the stage, or under a replay's bar.
            2
        } else {
            1
        };
        match columns {
            4 if frame.hud => arena.min.y += pitch.y + WIND,
            _ if frame.hud && corner.x < arena.center().x => {
                arena.min.x = arena.min.x.max(corner.x + pitch.x * columns as f32 - SPACING);
            }
            _ => {}
        }
        let prompt = prompting.then(|| {
            let Rect { min, max } = frame.clear;
            arena.max.y -= PROMPT_HEIGHT + GAP;
            Rect { min: min.with_y(arena.max.y), max }
        });
        arena.max = arena.max.max(arena.min + 1.0);
        let tiles: [Rect; 5] = std::array::from_fn(|index| {
            let cell = vec2((index % columns) as f32, (index / columns) as f32);
            let min = corner + cell * (tile + SPACING);
            Rect { min, max: min + if index == 4 { tile.with_y(WIND) } else { tile } }
        });
        let strip = frame.hud_strip();
        let (standing, label) = match frame.is_portrait() {
            true => (strip.width(), vec2(tiles[3].max.x, tiles[4].center().y)),
            false => (strip.width() - Label::WIDEST, strip.max.with_y(strip.center().y)),
        };
        Self { arena, tiles, standing, label, prompt }
    }

    /// What the instruments, a label and a prompt take.
    pub(super) fn taken_rects(&self) -> impl Iterator<Item = Rect> {
        let label = Rect::from_center_size(
            self.label - Vec2::X * Label::WIDEST / 2.0,
            vec2(Label::WIDEST, Label::HEIGHT),
        );
        self.tiles.into_iter().chain([label]).chain(self.prompt)
    }
}
