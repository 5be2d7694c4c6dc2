//! The one font, and the outlines of its glyphs.

use bevy_prototype_lyon::prelude::tess::math::point;
use bevy_prototype_lyon::prelude::tess::path::{self, Path};
use std::sync::LazyLock;
use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// The arcade's typeface, as a TrueType file.
pub static FONT_FILE: &[u8] = include_bytes!("../font/Jost.ttf");

pub(crate) static FONT: LazyLock<Face<'static>> =
    LazyLock::new(|| Face::parse(FONT_FILE, 0).expect("the embedded font is whole"));

/// A glyph's outline in the font's units, with y down from the baseline.
pub(crate) fn glyph_path(id: u16) -> Path {
    let mut builder = GlyphPathBuilder(Path::builder());
    FONT.outline_glyph(GlyphId(id), &mut builder);
    builder.0.build()
}

struct GlyphPathBuilder(path::path::Builder);

impl OutlineBuilder for GlyphPathBuilder {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.begin(point(x, -y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(point(x, -y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quadratic_bezier_to(point(x1, -y1), point(x, -y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_bezier_to(point(x1, -y1), point(x2, -y2), point(x, -y));
    }

    fn close(&mut self) {
        self.0.close();
    }
}
