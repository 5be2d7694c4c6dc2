//! Cutting a frame's quads down to the parts that are neither hidden nor already on the screen.

use super::plan::{Brush, Corner, PaintPlan};
use crate::chunks::mix;
use crate::raster::Grid;
use bevy::math::Affine2;
use bevy::prelude::*;

/// The screen is judged in square cells, about this many along a side.
const CELLS_ACROSS: f32 = 32.0;

/// A tile on the screen.
pub(super) struct Quad {
    /// The pixels that it may change.
    pub(super) rect: IRect,
    /// From shares of the tile's width and height to those pixels.
    pub(super) from_tile: Affine2,
    /// Whether it is turned, but is all of its shape and clear of the clip, and so needs no mask.
    pub(super) is_free: bool,
    /// Where the tile is, in shares of the atlas, unless it is all of one ink.
    pub(super) in_atlas: Option<Rect>,
    pub(super) ink: [u8; 4],
    pub(super) brush: Brush,
    /// The middle of its surface, and [`Corner::rounding`].
    pub(super) rounding: (Vec2, Vec3),
    /// Of all that decides its pixels.
    pub(super) hash: u64,
    /// Whether it hides all of `rect`.
    pub(super) is_opaque: bool,
    /// The opaque quads of one layer never overlap.
    pub(super) layer: u32,
    pub(super) round: usize,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// Of the quads that show in it.
    hash: u64,
    /// The first of them. Any before it is hidden.
    first: usize,
    /// A layer, and how many of the cell's pixels that hides.
    hidden: (u32, i32),
}

#[derive(Default)]
pub(super) struct Screen {
    /// From the back to the front.
    pub(super) quads: Vec<Quad>,
    cells: Vec<Cell>,
    /// Each cell's hash in the last frame, and the window's size then.
    before: (Vec<u64>, UVec2),
}

impl Screen {
    /// Gives the plan its draw calls, and takes the quads.
    pub(super) fn finish(&mut self, plan: &mut PaintPlan) {
        let window = IRect { min: IVec2::ZERO, max: plan.window.as_ivec2() };
        let side = (plan.window.as_vec2().element_product().sqrt() / CELLS_ACROSS).max(8.0);
        let grid = Grid::new(IVec2::ZERO, IVec2::splat(side as i32), window.as_rect());
        self.survey(grid, window);
        if std::mem::replace(&mut self.before.1, plan.window) != plan.window {
            self.before.0.clear();
        }
        let before = &self.before.0;
        plan.is_as_before =
            plan.triangles.is_empty() && self.cells.iter().map(|cell| &cell.hash).eq(before);
        let is_kept = plan.keeps_picture && !before.is_empty();
        for (number, quad) in self.quads.iter().enumerate() {
            let needs = |cell: IVec2| {
                let (index, cell) = (grid.index(cell), &self.cells[grid.index(cell)]);
                number >= cell.first && !(is_kept && before[index] == cell.hash)
            };
            let span = grid.under(quad.rect).span;
            // Each run of cells in a row is a part, which grows down while the next row has the same.
            let mut part: Option<IRect> = None;
            for y in span.min.y..span.max.y {
                let mut x = span.min.x;
                while x < span.max.x {
                    let end = (x..span.max.x).find(|x| !needs(ivec2(*x, y))).unwrap_or(span.max.x);
                    if end > x {
                        let (min, max) =
                            (grid.pixels(ivec2(x, y)).min, grid.pixels(ivec2(end - 1, y)).max);
                        match &mut part {
                            Some(it) if (it.min.x, it.max.x, it.max.y) == (min.x, max.x, min.y) => {
                                it.max = max
                            }
                            _ => part
                                .replace(IRect { min, max })
                                .into_iter()
                                .for_each(|it| quad.add(it, plan)),
                        }
                    }
                    x = end + 1;
                }
            }
            part.into_iter().for_each(|part| quad.add(part, plan));
        }
        self.before.0.splice(.., self.cells.iter().map(|cell| cell.hash));
        self.quads.clear();
    }

    /// Finds what shows in each cell, from the front to the back.
    fn survey(&mut self, grid: Grid, window: IRect) {
        self.cells.clear();
        self.cells.resize(grid.count(), Cell::default());
        for (number, quad) in self.quads.iter().enumerate().rev() {
            for place in grid.under(quad.rect).tiles() {
                let cell = &mut self.cells[grid.index(place)];
                if cell.first > number {
                    continue;
                }
                cell.hash = mix(cell.hash, quad.hash);
                if quad.is_opaque {
                    let pixels = grid.pixels(place).intersect(window);
                    let earlier = if cell.hidden.0 == quad.layer { cell.hidden.1 } else { 0 };
                    cell.hidden = (quad.layer, earlier + area(pixels.intersect(quad.rect)));
                    cell.first = if cell.hidden.1 == area(pixels) { number } else { 0 };
                }
            }
        }
    }
}

fn area(rect: IRect) -> i32 {
    rect.width() * rect.height()
}

impl Quad {
    /// Has as much of it as is in `part` drawn.
    fn add(&self, part: IRect, plan: &mut PaintPlan) {
        let (rect, window) = (part.intersect(self.rect), plan.window.as_vec2());
        let to_tile = self.from_tile.inverse();
        let is_free = self.is_free && rect == self.rect;
        let corner = |x: f32, y: f32| {
            let pixel = match is_free {
                true => self.from_tile.transform_point2(vec2(x, y)),
                false => rect.min.as_vec2() + rect.size().as_vec2() * vec2(x, y),
            };
            let along = to_tile.transform_point2(pixel);
            Corner {
                position: [pixel.x / window.x * 2.0 - 1.0, 1.0 - pixel.y / window.y * 2.0],
                texel: self.in_atlas.map_or(Vec2::NEG_ONE, |it| it.min + it.size() * along).into(),
                ink: self.ink,
                along: along.into(),
                from_middle: (pixel - self.rounding.0).into(),
                rounding: self.rounding.1.into(),
            }
        };
        let [a, b, c, d] = [corner(0.0, 0.0), corner(1.0, 0.0), corner(1.0, 1.0), corner(0.0, 1.0)];
        let brush = if is_free { Brush::Smooth } else { self.brush };
        plan.add_quad(self.round, brush, area(rect), [a, b, c, a, c, d]);
    }
}
