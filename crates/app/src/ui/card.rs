//! A large button with a sign, a line of detail and a bar of progress.

use fairstep_render::prelude::*;
use theme::{BODY, CORNER, LARGE, SMALL};

/// A way to play, on a game's home page.
#[derive(Clone, PartialEq)]
pub struct Card {
    icon: Icon,
    pub(super) label: String,
    pub(super) detail: String,
    progress: Option<f32>,
    pub(super) primary: bool,
}

impl Card {
    /// A card that says `label`, and under it `detail`.
    pub fn new(icon: Icon, label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { icon, label: label.into(), detail: detail.into(), progress: None, primary: false }
    }

    /// With a bar that shows `done` out of `all`.
    pub fn progress(self, done: usize, all: usize) -> Self {
        Self { progress: Some((done as f32 / all.max(1) as f32).min(1.0)), ..self }
    }

    /// As what the player most likely wants. It starts with the focus.
    pub(crate) fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    pub(super) fn height(&self) -> f32 {
        if self.primary { 64.0 } else { 54.0 }
    }

    pub(super) fn draw(&self, pen: &mut Pen, rect: Rect, palette: Palette) {
        let Palette { ground, ink, accent, .. } = palette;
        let (fill, on_fill, quiet) = match self.primary {
            true => (accent, ground, ground),
            false => (palette.raised(), ink, palette.quiet()),
        };
        let face = Rect { max: rect.max - vec2(0.0, 3.0), ..rect };
        pen.plate(rect, CORNER, fill.shade(0.3));
        pen.plate(face, CORNER, fill);

        let (left, middle) = (face.min.x, face.center().y);
        let (start, size) = if self.primary { (left + 64.0, LARGE) } else { (left + 12.0, BODY) };
        let lift = if self.progress.is_some() { 2.5 } else { 0.0 };
        let (upper, lower) = (middle - size * 0.52 - lift, middle + size * 0.66 - lift);
        let room = face.max.x - 10.0 - start;
        // Where the sign and the words do not both fit, the words matter more.
        let has_sign = !self.primary && text::width(&self.label, SMALL) + 24.0 <= room;
        let indent = if has_sign { 24.0 } else { 0.0 };
        if self.primary {
            pen.disc(left + 32.0, middle, 21.0, ground);
            pen.icon(self.icon, left + 33.0, middle, 24.0, accent);
        } else if has_sign {
            pen.icon(self.icon, start + 8.0, upper, 17.0, accent);
        }
        let label = text::shortened(&self.label, SMALL, room - indent);
        pen.text(&label, start + indent, upper, Type::new(size, on_fill).within(room - indent));
        let small = if self.primary { SMALL + 2.0 } else { SMALL };
        let detail = text::shortened(&self.detail, SMALL - 1.5, room);
        pen.text(&detail, start, lower, Type::new(small, quiet).within(room));
        if let Some(share) = self.progress {
            pen.rect(start, face.max.y - 7.0, room, 3.0, 1.5, ground);
            pen.rect(start, face.max.y - 7.0, room * share, 3.0, 1.5, accent);
        }
    }
}
