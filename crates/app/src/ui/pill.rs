//! Words on a plate of their own.

use fairstep_render::prelude::*;
use theme::{BODY, MARGIN};

/// A line or two on a plate of its own: a prompt, or a notice.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Pill {
    pub(crate) text: String,
    /// The most width that it may take.
    pub(crate) room: f32,
    pub(crate) palette: Palette,
}

impl Pill {
    const TYPE_SIZE: f32 = BODY - 1.0;

    pub(super) fn size(&self) -> Vec2 {
        let lines = text::wrap(&self.text, Self::TYPE_SIZE, self.room - 2.0 * MARGIN);
        let widest =
            lines.iter().map(|line| text::width(line, Self::TYPE_SIZE)).fold(0.0, f32::max);
        vec2(widest + 2.0 * MARGIN, lines.len() as f32 * Self::TYPE_SIZE * text::LEADING + 12.0)
    }
}

impl Figure for Pill {
    fn draw(&self, pen: &mut Pen) {
        let rect = Rect::from_center_size(Vec2::ZERO, self.size());
        pen.plate(rect.inflate(2.0), 18.0, self.palette.ground.faded(0.5));
        pen.plate(rect, 16.0, self.palette.ink);
        let lines = Rect::from_center_size(Vec2::ZERO, vec2(self.room - 2.0 * MARGIN, 0.0));
        pen.paragraph(
            &self.text,
            lines,
            Type::new(Self::TYPE_SIZE, self.palette.ground).centered(),
        );
    }
}
