//! Which tiles of its raster a shape reaches, and with which of its triangles.

use crate::chunks::{Chunks, mix, overlap, triangle_bounds};
use crate::mesh::{Mesh, Vertex};
use crate::raster::{Grid, REACH, bounds_of};
use bevy::math::Affine2;
use bevy::prelude::*;
use std::ops::Range;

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

/// What a shape draws in each tile. It is worked out again only when that can change.
#[derive(Default)]
pub(crate) struct Footprint {
    holds_for: (u64, Placement, Grid),
    grid: Grid,
    /// A hash of that for each tile, which is zero where it draws nothing.
    hashes: Vec<u64>,
    /// For each tile, the first link of its list of chunks.
    firsts: Vec<u32>,
    /// A chunk's part of the mesh's indices, and the next link.
    links: Vec<(Range<u32>, u32)>,
}

const NO_LINK: u32 = u32::MAX;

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
        self.firsts.clear();
        self.firsts.resize(self.grid.count(), NO_LINK);
        self.links.clear();
        let numbers = to_raster.to_cols_array().into_iter().chain([depth]).map(f32::to_bits);
        let placed = numbers.chain([fade, is_solid.into()]).map(u64::from).fold(0, mix);
        let seen = grid.pixels(grid.span.min).union(grid.pixels(grid.span.max - 1)).as_rect();
        let near = chunks.near(bounds_of(seen.inflate(2.0 * REACH), to_raster.inverse()));
        for chunk in near.rev() {
            for tile in reached(self.grid, chunk.bounds).tiles() {
                let index = self.grid.index(tile);
                self.hashes[index] = mix(self.hashes[index] ^ placed, chunk.hash);
                let next = std::mem::replace(&mut self.firsts[index], self.links.len() as u32);
                self.links.push((chunk.indices.clone(), next));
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

    pub(crate) fn is_of(&self, mesh_id: u64) -> bool {
        self.holds_for.0 == mesh_id
    }

    /// Gives `take` each triangle of `mesh` that may reach a tile, with its bounds. `area` is the
    /// tile's pixels and its border.
    pub(crate) fn triangles_in(
        &self,
        (tile, area): (IVec2, Rect),
        mesh: &Mesh,
        mut take: impl FnMut([Vertex; 3], Rect),
    ) {
        if !self.grid.contains(tile) {
            return;
        }
        let Placement { to_raster, depth, fade, .. } = self.holds_for.1;
        // This is the hottest loop of baking, so it is plain arithmetic.
        let [a, b, c, d, left, top] = to_raster.to_cols_array();
        let place = |index: u32| {
            let Vertex { position: [x, y, z], mut ink } = mesh.vertices[index as usize];
            ink[3] = ((u32::from(ink[3]) * fade) >> 8) as u8;
            Vertex { position: [a * x + c * y + left, b * x + d * y + top, z + depth], ink }
        };
        let mut link = self.firsts[self.grid.index(tile)];
        while let Some((Range { start, end }, next)) = self.links.get(link as usize) {
            for indices in mesh.indices[*start as usize..*end as usize].as_chunks::<3>().0 {
                let triangle = [place(indices[0]), place(indices[1]), place(indices[2])];
                let bounds = triangle_bounds(&triangle);
                if overlap(bounds, area) {
                    take(triangle, bounds);
                }
            }
            link = *next;
        }
    }
}
