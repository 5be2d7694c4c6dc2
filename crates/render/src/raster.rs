//! The grid of pixels in which a shape is baked, and which of its tiles the shape reaches.

use crate::chunks::{Chunks, mix, overlap, triangle_bounds};
use crate::mesh::{Mesh, Vertex};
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
    fn within(self, rect: Rect) -> Self {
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

/// How a shape lies in a raster.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Placement {
    pub(crate) to_raster: Affine2,
    /// Only among solid shapes: the depth of its origin.
    pub(crate) depth: f32,
    /// What its inks' opacity is multiplied by, in 256ths.
    pub(crate) fade: u32,
    pub(crate) is_solid: bool,
}

/// A hash of what a shape draws in each tile. It is worked out again only when that can change.
#[derive(Default)]
pub(crate) struct Footprint {
    holds_for: (u64, Placement, Grid),
    grid: Grid,
    /// Zero where it draws nothing.
    hashes: Vec<u64>,
}

impl Footprint {
    pub(crate) fn update(
        &mut self,
        mesh_id: u64,
        chunks: &Chunks,
        placement: Placement,
        grid: Grid,
    ) {
        if self.holds_for == (mesh_id, placement, grid) {
            return;
        }
        self.holds_for = (mesh_id, placement, grid);
        let Placement { to_raster, depth, fade, is_solid } = placement;
        let reached = |grid: Grid, rect| grid.within(bounds_of(rect, to_raster).inflate(REACH));
        self.grid = reached(grid, chunks.bounds);
        self.hashes.clear();
        self.hashes.resize(self.grid.count(), 0);
        let numbers = to_raster.to_cols_array().into_iter().chain([depth]).map(f32::to_bits);
        let placed = numbers.chain([fade, is_solid.into()]).map(u64::from).fold(0, mix);
        let seen = grid.pixels(grid.span.min).union(grid.pixels(grid.span.max - 1)).as_rect();
        for chunk in chunks.near(bounds_of(seen.inflate(2.0 * REACH), to_raster.inverse())) {
            for tile in reached(self.grid, chunk.bounds).tiles() {
                let hash = &mut self.hashes[self.grid.index(tile)];
                *hash = mix(*hash ^ placed, chunk.hash);
            }
        }
    }

    /// Mixes it into `keys`, which has one for each tile of `grid`.
    pub(crate) fn add_to(&self, keys: &mut [u64], grid: &Grid) {
        for (tile, hash) in self.grid.tiles().zip(&self.hashes).filter(|(_, hash)| **hash != 0) {
            let key = &mut keys[grid.index(tile)];
            *key = mix(*key, *hash);
        }
    }

    /// Whether the shape may draw anything in `tile`.
    pub(crate) fn reaches(&self, tile: IVec2) -> bool {
        let IRect { min, max } = self.grid.span;
        tile.cmpge(min).all() && tile.cmplt(max).all() && self.hashes[self.grid.index(tile)] != 0
    }

    pub(crate) fn is_of(&self, mesh_id: u64) -> bool {
        self.holds_for.0 == mesh_id
    }

    pub(crate) fn placement(&self) -> Placement {
        self.holds_for.1
    }
}

/// Gives `take` each triangle of `mesh` that may reach `area` of its raster, with its bounds.
pub(crate) fn triangles_in(
    area: Rect,
    (mesh, chunks): (&Mesh, &Chunks),
    Placement { to_raster, depth, fade, .. }: Placement,
    mut take: impl FnMut([Vertex; 3], Rect),
) {
    let own_area = bounds_of(area, to_raster.inverse());
    // This is the hottest loop of baking, so it is plain arithmetic.
    let [a, b, c, d, left, top] = to_raster.to_cols_array();
    let place = |index: u32| {
        let Vertex { position: [x, y, z], mut ink } = mesh.vertices[index as usize];
        ink[3] = ((u32::from(ink[3]) * fade) >> 8) as u8;
        Vertex { position: [a * x + c * y + left, b * x + d * y + top, z + depth], ink }
    };
    for chunk in chunks.near(own_area) {
        for indices in mesh.indices[chunk.indices.clone()].as_chunks::<3>().0 {
            let triangle = [place(indices[0]), place(indices[1]), place(indices[2])];
            let bounds = triangle_bounds(&triangle);
            if overlap(bounds, area) {
                take(triangle, bounds);
            }
        }
    }
}
