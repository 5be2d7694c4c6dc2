//! The tag in the HUD that says what a run is for.

use crate::text::Type;
use crate::theme::{HUD_Z, Palette, SMALL};
use crate::{Figure, Pen, Place, Stage};
use bevy::prelude::*;

/// The space at each end of the words.
const PADDING: f32 = 9.0;

/// A few words on a small plate, drawn about its middle.
#[derive(Component, Clone, PartialEq)]
pub struct Label {
    text: String,
    palette: Palette,
}

impl Label {
    /// Its height.
    pub const HEIGHT: f32 = 20.0;
    /// The most width that it takes. Longer words are set smaller.
    pub const WIDEST: f32 = 168.0;

    /// A label that says `text`, in a game's colours.
    pub fn new(text: &str, palette: Palette) -> Self {
        Self { text: text.to_owned(), palette }
    }

    /// Shows it with the middle of its left end at `start`.
    pub fn show_after(self, start: Vec2, stage: &mut Stage) {
        let middle = start + Vec2::X * self.width() / 2.0;
        stage.show(0u8, self, Place::fixed(middle, HUD_Z + 1.5));
    }

    /// Shows it with the middle of its right end at `end`.
    pub fn show_before(self, end: Vec2, stage: &mut Stage) {
        let start = end - Vec2::X * self.width();
        self.show_after(start, stage);
    }

    fn style(&self) -> Type {
        Type::new(SMALL, self.palette.ground).centered().within(Self::WIDEST - 2.0 * PADDING)
    }

    fn width(&self) -> f32 {
        (self.style().width(&self.text) + 2.0 * PADDING).min(Self::WIDEST)
    }
}

impl Figure for Label {
    fn draw(&self, pen: &mut Pen) {
        let plate = Rect::from_center_size(Vec2::ZERO, vec2(self.width(), Self::HEIGHT));
        // The dark rim parts it from whatever scenery lies behind.
        pen.plate(plate, 7.0, self.palette.ground);
        pen.plate(plate.inflate(-1.5), 5.5, self.palette.accent);
        pen.text(&self.text, 0.0, 0.0, self.style());
    }
}
