//! Where the four storeys go. In the world a person is about 100 high, and each bar's top is the
//! level from which its storey is drawn.

use crate::prelude::*;
use fairstep_sim::barkeep::BARS;
use theme::{HUD_HEIGHT, MARGIN, PROMPT_HEIGHT};

/// How far below a bar's top people stand, and where the next storey begins.
pub(super) const FLOOR: f32 = 33.0;
pub(super) const BASE: f32 = 38.0;
/// The height of a bar's front, from under its top down to the next storey.
const FRONT: f32 = BASE - 5.0;
/// The stage units that the longest prompt takes.
const PROMPT_WIDTH: f32 = 290.0;
/// A lower stage is one that a replay's bar has cut short, and a replay has no prompts.
const LOWEST_IN_PLAY: f32 = 320.0;
/// The least room in which a storey reads.
const LEAST: Vec2 = vec2(385.0, 106.0);
/// On a narrower stage the sign has a row of its own, under the HUD.
const ONE_ROW: f32 = 630.0;
/// Customers stand this far behind their place, so that a drink meets their hand.
const ARM: f32 = 17.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Layout {
    /// The top left corner of the storeys, on the stage.
    pub origin: Vec2,
    /// Stage units to one of the world.
    pub scale: f32,
    /// The whole stage, in the world.
    pub whole: Rect,
    /// The width in which play happens, and the height of a storey.
    pub width: f32,
    pub pitch: f32,
    /// The two ends of every bar.
    pub taps: f32,
    pub end: f32,
    /// A bar's length in the rules' units.
    length: f32,
    /// The middle of the sign, on the stage.
    pub sign: Vec2,
    pub sign_has_own_row: bool,
    /// Where the run's label starts, under the score.
    pub label: Vec2,
    /// The middle of a prompt, on the stage.
    pub prompt: Vec2,
    /// Whether the roof carries a poster in place of the HUD.
    pub is_poster: bool,
}

impl Layout {
    pub fn of(frame: &Frame, bar_length: f64) -> Self {
        let field = frame.field();
        let sign_has_own_row = frame.safe.width() < ONE_ROW;
        let header = match (frame.hud, sign_has_own_row) {
            (false, _) => (field.height() * 0.37).clamp(110.0, 170.0),
            (true, true) => HUD_HEIGHT + 18.0,
            (true, false) => 10.0,
        };
        let origin = field.min + Vec2::Y * header;
        let sign = match frame.hud {
            true => vec2(frame.safe.center().x, origin.y - 36.0),
            false => vec2(frame.safe.center().x + 60.0, field.min.y + 34.0),
        };
        // A prompt lies under the lowest bar's top. Where the bars are long it may hide the far
        // end of that bar's front, away from the warnings; the rest of its height is left free.
        let row =
            if frame.hud && frame.safe.height() >= LOWEST_IN_PLAY { PROMPT_HEIGHT } else { 0.0 };
        let (front, prompt_x) = match sign_has_own_row {
            true => (0.0, field.center().x),
            false => (FRONT, field.max.x - PROMPT_WIDTH / 2.0),
        };
        let (room, bars) = ((field.max - origin).max(vec2(16.0, 64.0 + row)), f32::from(BARS));
        let least = LEAST * vec2(1.0, bars);
        let scale = (room / least).min_element().min((room.y - row) / (least.y - front));
        let ledge = (row - front * scale).max(0.0);
        let (width, pitch) = (room.x / scale, (room.y - ledge) / bars / scale);
        let spare = (width - LEAST.x).min(400.0);
        Self {
            origin,
            scale,
            whole: Rect::from_corners(-origin / scale, (frame.size - origin) / scale),
            width,
            pitch,
            taps: 67.0 + spare * 0.13,
            end: width - 52.0 - spare * 0.03,
            length: bar_length as f32,
            sign,
            label: frame.safe.min + vec2(MARGIN - 2.0, HUD_HEIGHT + 2.0),
            prompt: vec2(prompt_x, field.max.y - PROMPT_HEIGHT / 2.0),
            is_poster: !frame.hud,
            sign_has_own_row,
        }
    }

    pub fn lens(self) -> Affine2 {
        pose(self.origin.x, self.origin.y, 0.0, self.scale)
    }

    /// The height of the wall above a bar's top.
    pub fn headroom(self) -> f32 {
        self.pitch - BASE
    }

    /// The y of the top of `bar`, which is fractional during a walk.
    pub fn level(self, bar: impl Into<f64>) -> f32 {
        bar.into() as f32 * self.pitch + self.headroom()
    }

    /// The point of `bar`'s top that is `distance` from the taps.
    pub fn on_bar(self, bar: u8, distance: f64) -> Vec2 {
        vec2((self.taps + 3.0).lerp(self.end, distance as f32 / self.length), self.level(bar))
    }

    /// Where a customer at `distance` is drawn.
    pub fn behind_bar(self, bar: u8, distance: f64) -> Vec2 {
        self.on_bar(bar, distance) + Vec2::X * ARM
    }

    pub fn keeper(self, bar: impl Into<f64>) -> Vec2 {
        vec2(self.taps - 32.0, self.level(bar))
    }

    pub fn door(self, bar: u8) -> Vec2 {
        vec2(self.end + 25.0, self.level(bar))
    }

    /// All of `bar`'s storey, from one side of the stage to the other.
    pub fn band_on_stage(self, bar: u8) -> Rect {
        let corner = |x, storey: u8| vec2(x, f32::from(storey) * self.pitch) * self.scale;
        let (min, max) = (corner(self.whole.min.x, bar), corner(self.whole.max.x, bar + 1));
        Rect::from_corners(min + self.origin, max + self.origin)
    }
}
