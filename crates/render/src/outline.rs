//! Outlines, and the store in which lyon tessellates each of them once.

use crate::font;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_prototype_lyon::prelude::tess::math::{Box2D, Point, Transform, point};
use bevy_prototype_lyon::prelude::tess::path::{Path, Winding, builder::BorderRadii};
use bevy_prototype_lyon::prelude::tess::{
    BuffersBuilder, FillTessellator, FillVertex, StrokeTessellator, StrokeVertex, VertexBuffers,
};
use bevy_prototype_lyon::prelude::{
    FillOptions, Geometry, LineCap, LineJoin, StrokeOptions, shapes,
};
use std::hash::{Hash, Hasher};

/// How far a flattened curve may stray from the true one, in screen pixels.
const TOLERANCE: f32 = 0.15;
/// Past this many outlines the store starts afresh, so that resizing cannot fill the memory.
const MOST_CACHED: usize = 4096;

pub(crate) type Triangles = VertexBuffers<Vec2, u32>;

/// An `f32` that can be a key.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FloatKey(u32);

impl From<f32> for FloatKey {
    fn from(value: f32) -> Self {
        Self(value.to_bits())
    }
}

impl FloatKey {
    fn value(self) -> f32 {
        f32::from_bits(self.0)
    }
}

/// SVG path data, which is hashed by its address so that a long path is found as quickly.
#[derive(Clone, Copy, Eq)]
pub(crate) struct Svg(pub(crate) &'static str);

impl PartialEq for Svg {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Hash for Svg {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.as_ptr().hash(state);
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Outline {
    UnitCircle,
    Rounded { width: FloatKey, height: FloatKey, radius: FloatKey },
    Svg(Svg),
    Glyph(u16),
}

impl Outline {
    fn path(self) -> Path {
        let mut path = Path::builder();
        match self {
            Self::UnitCircle => path.add_circle(Point::origin(), 1.0, Winding::Positive),
            Self::Rounded { width, height, radius } => path.add_rounded_rectangle(
                &Box2D::new(Point::origin(), point(width.value(), height.value())),
                &BorderRadii::new(radius.value()),
                Winding::Positive,
            ),
            Self::Svg(Svg(data)) => {
                let svg_path_string = data.to_owned();
                shapes::SvgPathShape { svg_doc_size_in_px: Vec2::ZERO, svg_path_string }
                    .add_geometry(&mut path);
                // The plugin turns y up, and a stage has it down, as SVG does.
                return path.build().transformed(&Transform::scale(1.0, -1.0));
            }
            Self::Glyph(id) => return font::glyph_path(id),
        }
        path.build()
    }
}

/// How finely something is tessellated: screen pixels to its own unit, as a power of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Detail(i8);

impl Detail {
    pub(crate) fn for_density(pixels_per_unit: f32) -> Self {
        Self(pixels_per_unit.log2().ceil().clamp(-12.0, 12.0) as i8)
    }

    pub(crate) fn density(self) -> f32 {
        f32::from(self.0).exp2()
    }
}

#[derive(Resource, Default)]
pub(crate) struct TessellationCache {
    cached: HashMap<(Outline, Option<FloatKey>, Detail), Triangles>,
    /// How many paths have been tessellated so far.
    pub(crate) tessellated: u64,
}

impl TessellationCache {
    /// The triangles that fill `outline`, or that trace it with a line of width `stroke`.
    pub(crate) fn get(
        &mut self,
        outline: Outline,
        stroke: Option<f32>,
        detail: Detail,
    ) -> &Triangles {
        if self.cached.len() > MOST_CACHED {
            self.cached.clear();
        }
        self.cached.entry((outline, stroke.map(FloatKey::from), detail)).or_insert_with(|| {
            self.tessellated += 1;
            tessellate(&outline.path(), stroke, detail)
        })
    }

    /// As [`Self::get`], for points that are not worth keeping.
    pub(crate) fn tessellate_points(
        &mut self,
        points: &[Vec2],
        stroke: Option<f32>,
        detail: Detail,
    ) -> Triangles {
        let closed = stroke.is_none() || points.len() > 2 && points.first() == points.last();
        let finite = points.iter().filter(|corner| corner.is_finite());
        let points: Vec<_> = finite.map(|corner| point(corner.x, corner.y)).collect();
        let mut path = Path::builder();
        path.add_polygon(bevy_prototype_lyon::prelude::tess::path::Polygon {
            points: &points,
            closed,
        });
        self.tessellate_path(&path.build(), stroke, detail)
    }

    /// The same, for a path.
    pub(crate) fn tessellate_path(
        &mut self,
        path: &Path,
        stroke: Option<f32>,
        detail: Detail,
    ) -> Triangles {
        self.tessellated += 1;
        tessellate(path, stroke, detail)
    }
}

fn tessellate(path: &Path, stroke: Option<f32>, detail: Detail) -> Triangles {
    let tolerance = TOLERANCE / detail.density();
    let mut triangles = Triangles::new();
    let corner = |at: Point| vec2(at.x, at.y);
    let result = match stroke {
        None => FillTessellator::new().tessellate_path(
            path,
            &FillOptions::non_zero().with_tolerance(tolerance),
            &mut BuffersBuilder::new(&mut triangles, |v: FillVertex| corner(v.position())),
        ),
        Some(width) => StrokeTessellator::new().tessellate_path(
            path,
            &StrokeOptions::tolerance(tolerance)
                .with_line_width(width)
                .with_line_cap(LineCap::Round)
                .with_line_join(LineJoin::Round),
            &mut BuffersBuilder::new(&mut triangles, |v: StrokeVertex| corner(v.position())),
        ),
    };
    // A shape that lyon cannot make sense of is better left out than the game stopped.
    result.map_or_else(|_| Triangles::new(), |()| triangles)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(triangles: &Triangles) -> f32 {
        let corner = |index: u32| triangles.vertices[index as usize];
        let one = |t: &[u32]| (corner(t[1]) - corner(t[0])).perp_dot(corner(t[2]) - corner(t[0]));
        triangles.indices.chunks(3).map(|triangle| one(triangle).abs() / 2.0).sum()
    }

    #[test]
    fn an_outline_is_tessellated_once_and_covers_its_true_area() {
        let mut cache = TessellationCache::default();
        for _ in 0..3 {
            let circle = cache.get(Outline::UnitCircle, None, Detail::for_density(200.0));
            assert!((area(circle) - std::f32::consts::PI).abs() < 0.01);
        }
        assert_eq!(cache.tessellated, 1);
    }

    #[test]
    fn svg_data_keeps_y_down() {
        let mut cache = TessellationCache::default();
        let wedge = cache.get(Outline::Svg(Svg("M0 0h4v3z")), None, Detail::for_density(1.0));
        assert_eq!(area(wedge), 6.0);
        assert!(wedge.vertices.contains(&vec2(4.0, 3.0)));
    }
}
