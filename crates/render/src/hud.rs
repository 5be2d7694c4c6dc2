//! Pieces that every game's HUD is made of.

use crate::Pen;
use crate::text::Type;
use crate::theme::{LARGE, Palette, SMALL};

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
