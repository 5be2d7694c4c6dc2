//! Small signs for buttons and readouts.

use crate::{Ink, Pen, pose};

/// A sign, as SVG path data in a box 24 units wide around the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Icon {
    /// What is filled.
    pub fill: &'static str,
    /// What is traced with a line.
    pub stroke: &'static str,
}

impl Icon {
    /// A sign that is all line.
    pub const fn traced(stroke: &'static str) -> Self {
        Self { fill: "", stroke }
    }

    /// A solid sign with softened corners.
    pub const fn solid(path: &'static str) -> Self {
        Self { fill: path, stroke: path }
    }

    /// Two upright bars.
    pub const PAUSE: Self = Self::solid("M-6-7h2v14h-2zM4-7h2v14h-2z");
    /// A triangle that points right.
    pub const PLAY: Self = Self::solid("M-5-7L7 0L-5 7z");
    /// A chevron that points left.
    pub const LEFT: Self = Self::traced("M3-7L-4 0L3 7");
    /// A chevron that points right.
    pub const RIGHT: Self = Self::traced("M-3-7L4 0L-3 7");
    /// A chevron that points up.
    pub const UP: Self = Self::traced("M-7 3L0-4L7 3");
    /// A chevron that points down.
    pub const DOWN: Self = Self::traced("M-7-3L0 4L7-3");
    /// A tick.
    pub const CHECK: Self = Self::traced("M-7 0L-2 5L7-6");
    /// A cross.
    pub const CROSS: Self = Self::traced("M-6-6L6 6M6-6L-6 6");
    /// An arrow that doubles back.
    pub const UNDO: Self = Self::traced("M-3-8L-8-3L-3 2M-8-3H2C10-3 10 8 2 8H-2");
    /// An arrow in a circle.
    pub const AGAIN: Self = Self::traced("M8 2C7 10-8 11-8 0C-8-9 3-11 8-4M8-9V-4H3");
    /// A five-pointed star.
    pub const STAR: Self = Self::solid(
        "M0-8.5L2.5-2.9L8.5-2.3L4 1.8L5.3 7.7L0 4.7L-5.3 7.7L-4 1.8L-8.5-2.3L-2.5-2.9z",
    );
    /// A question mark.
    pub const HELP: Self = Self::traced("M-4.5-4C-4.5-10 5-10 5-4C5-.5 0-1 0 3M0 8v.1");
}

impl Pen<'_> {
    /// Draws `icon` in a box `size` wide around `(x, y)`.
    pub fn icon(&mut self, icon: Icon, x: f32, y: f32, size: f32, ink: Ink) {
        self.with(pose(x, y, 0.0, size / 24.0), |pen| {
            pen.path(icon.fill, ink);
            pen.stroke(icon.stroke, 2.6, ink);
        });
    }
}
