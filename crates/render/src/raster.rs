//! The grid of pixels in which a shape is baked, and its tiles.

use bevy::math::Affine2;
use bevy::prelude::*;

/// Places are told apart to this fraction of a pixel.
const STEPS_IN_A_PIXEL: f32 = 64.0;
/// A moving shape is baked this much finer than the screen. Filtering the coarsest is as wide as a
/// pixel on average, and the finest still skips no texel.
const FINENESS: std::ops::RangeInclusive<f32> = 1.35..=2.0;
const USUAL_FINENESS: f32 = 1.65;
/// A shape that is new in this many frames on end gains nothing by a raster that goes with it.
const NOVEL_FRAMES: u8 = 6;
/// How far a triangle can change pixels beyond its own bounds, with the tile's border.
pub(crate) const REACH: f32 = 2.0;

pub(crate) fn rounded(place: Vec2) -> Vec2 {
    (place * STEPS_IN_A_PIXEL).round() / STEPS_IN_A_PIXEL
}

/// The bounds of `rect` once it is transformed.
pub(crate) fn bounds_of(rect: Rect, transform: Affine2) -> Rect {
    let (center, half) = (transform.transform_point2(rect.center()), rect.half_size());
    let half = transform.matrix2.abs() * half;
    Rect { min: center - half, max: center + half }
}

/// How a shape has lately moved.
#[derive(Default)]
pub(crate) struct Motion {
    /// Its last transform, less any whole pixels.
    last: Option<Affine2>,
    /// A bit for each of the last frames in which that changed.
    changes: u8,
    /// While it moves: its raster's pixels to its own unit.
    scale: Option<Vec2>,
    /// For how many frames on end it has been redrawn as something never baked before.
    novel_for: u8,
}

impl Motion {
    /// Takes the shape's transform to the screen in this frame, and gives that to its raster. A
    /// still shape's raster is the screen's own pixels; a moving one's goes with it.
    pub(crate) fn follow(&mut self, to_screen: Affine2) -> (Affine2, bool) {
        let exact = Affine2 { translation: rounded(to_screen.translation).fract_gl(), ..to_screen };
        let has_moved = self.last.replace(exact).is_some_and(|last| last != exact);
        self.changes = self.changes << 1 | u8::from(has_moved);
        // One jump is not motion.
        let is_moving = self.changes.count_ones() >= if self.scale.is_some() { 1 } else { 2 };
        if !is_moving || self.novel_for >= NOVEL_FRAMES {
            self.scale = None;
            return (exact, true);
        }
        let density = vec2(to_screen.x_axis.length(), to_screen.y_axis.length());
        let suits =
            |scale: &Vec2| (*scale / density).to_array().iter().all(|it| FINENESS.contains(it));
        // Few scales, so that like shapes share their tiles.
        let fresh =
            || density.map(|it| (((it * USUAL_FINENESS).log2() * 4.0).round() / 4.0).exp2());
        let scale = *self.scale.insert(self.scale.filter(suits).unwrap_or_else(fresh));
        (Affine2::from_scale(scale), false)
    }

    pub(crate) fn note_novelty(&mut self, is_novel: bool) {
        self.novel_for = if is_novel { self.novel_for.saturating_add(1) } else { 0 };
    }
}

/// The tiles of a raster that are in view.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Grid {
    /// The top left pixel of the tile (0, 0).
    origin: IVec2,
    tile_size: IVec2,
    /// From the first tile to one past the last.
    pub(crate) span: IRect,
}

impl Grid {
    pub(crate) fn new(origin: IVec2, tile_size: IVec2, seen: Rect) -> Self {
        let everywhere = IRect { min: IVec2::MIN, max: IVec2::MAX };
        Self { origin, tile_size, span: everywhere }.within(seen)
    }

    /// Only the tiles that `rect` touches.
    pub(crate) fn within(self, rect: Rect) -> Self {
        let tile = |at: Vec2| ((at - self.origin.as_vec2()) / self.tile_size.as_vec2()).floor();
        let span = IRect { min: tile(rect.min).as_ivec2(), max: (tile(rect.max) + 1.0).as_ivec2() };
        Self { span: span.intersect(self.span), ..self }
    }

    /// Only the tiles that have any of `pixels`, none of which lies before the origin.
    pub(crate) fn under(self, pixels: IRect) -> Self {
        let tile = |at: IVec2| (at - self.origin) / self.tile_size;
        Self { span: IRect { min: tile(pixels.min), max: tile(pixels.max - 1) + 1 }, ..self }
    }

    pub(crate) fn count(&self) -> usize {
        self.span.size().element_product() as usize
    }

    pub(crate) fn contains(&self, tile: IVec2) -> bool {
        tile.cmpge(self.span.min).all() && tile.cmplt(self.span.max).all()
    }

    /// In reading order.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = IVec2> + use<> {
        let IRect { min, max } = self.span;
        (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| ivec2(x, y)))
    }

    /// Its place in that order.
    pub(crate) fn index(&self, tile: IVec2) -> usize {
        let from_first = tile - self.span.min;
        (from_first.y * self.span.width() + from_first.x) as usize
    }

    pub(crate) fn pixels(&self, tile: IVec2) -> IRect {
        let min = self.origin + tile * self.tile_size;
        IRect { min, max: min + self.tile_size }
    }
}
