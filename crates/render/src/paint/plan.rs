//! What the graphics card is to do in one frame.

use crate::mesh::Vertex;
use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};
use std::ops::Range;

/// The side of the multisampled texture in which tiles are baked. `paint.wgsl` has it too.
pub(super) const SCRATCH_SIDE: i32 = 256;

/// A draw call costs about as much as filling this many pixels with a dearer brush than they need.
const PIXELS_FOR_A_CALL: i32 = 96 * 96;

/// One frame's drawing, for a [`Painter`](super::Painter).
#[derive(Resource, Default)]
pub struct PaintPlan {
    /// Whether the painter has a picture of its own, in which a frame need only redraw what changed.
    pub(super) keeps_picture: bool,
    pub(super) is_as_before: bool,
    pub(super) is_whole: bool,
    /// In the screen's pixels.
    pub(super) window: UVec2,
    pub(super) atlas_size: UVec2,
    /// Three for each triangle to bake, in the scratch texture's pixels.
    pub(super) triangles: Vec<Vertex>,
    /// Six for each quad to put on the screen.
    pub(super) corners: Vec<Corner>,
    pub(super) rounds: Vec<Round>,
}

/// Some baking, and then the quads that it was for. A frame has one, unless the atlas fills up or
/// Bevy draws among the surfaces.
#[derive(Clone, Default)]
pub(super) struct Round {
    /// Whether it comes after what Bevy itself draws.
    pub(super) is_over: bool,
    pub(super) bakes: Vec<Bake>,
    pub(super) calls: Vec<DrawCall>,
}

/// One filling of the scratch texture.
#[derive(Clone)]
pub(super) struct Bake {
    pub(super) has_depth: bool,
    pub(super) tiles: Vec<BakedTile>,
}

#[derive(Clone)]
pub(super) struct BakedTile {
    pub(super) in_scratch: URect,
    pub(super) in_atlas: UVec2,
    /// The vertices of its solid triangles, and those of the rest.
    pub(super) vertices: [Range<u32>; 2],
}

#[derive(Clone)]
pub(super) struct DrawCall {
    pub(super) brush: Brush,
    pub(super) corners: Range<u32>,
    /// How many of its latest pixels a cheaper brush would have done for.
    overpaid: i32,
}

/// How a quad is filled, from the cheapest to the dearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Brush {
    /// With one ink.
    Plain,
    /// From the atlas, pixel for pixel.
    Sharp,
    /// From the atlas, filtered.
    Smooth,
    /// As any of those, within a turned tile's edges and a surface's rounded corners.
    Masked,
}

/// A corner of a quad, as `paint.wgsl` reads it.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Corner {
    /// From -1 to 1 across the window, with y up.
    pub(super) position: [f32; 2],
    /// As a share of the atlas. It is negative for a quad of one ink.
    pub(super) texel: [f32; 2],
    /// Premultiplied. It multiplies the texel.
    pub(super) ink: [u8; 4],
    /// As a share of the tile.
    pub(super) along: [f32; 2],
    /// In pixels: where it is from the middle of its surface; and how far from there the centres
    /// of the surface's rounded corners are, with their radius.
    pub(super) from_middle: [f32; 2],
    pub(super) rounding: [f32; 3],
}

impl PaintPlan {
    /// Whether it has nothing to do but draw the last frame's picture again.
    pub fn is_as_before(&self) -> bool {
        self.is_as_before
    }

    /// Whether no tile was left out for want of [allowance](super::TileAtlas::allowance).
    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    pub(super) fn clear(&mut self) {
        self.triangles.clear();
        self.corners.clear();
        self.rounds.clear();
    }

    pub(super) fn round(&mut self) -> &mut Round {
        self.rounds.last_mut().expect("a frame starts with a round")
    }

    pub(super) fn add_quad(
        &mut self,
        round: usize,
        brush: Brush,
        pixels: i32,
        corners: [Corner; 6],
    ) {
        let start = self.corners.len() as u32;
        self.corners.extend(corners);
        let (corners, calls) = (start..start + 6, &mut self.rounds[round].calls);
        let serves =
            |own: Brush| own == Brush::Masked || (own, brush) == (Brush::Smooth, Brush::Sharp);
        match calls.last_mut() {
            Some(last) if last.brush == brush => {
                (last.corners.end, last.overpaid) = (corners.end, 0)
            }
            Some(last) if serves(last.brush) && last.overpaid + pixels < PIXELS_FOR_A_CALL => {
                (last.corners.end, last.overpaid) = (corners.end, last.overpaid + pixels);
            }
            _ => calls.push(DrawCall { brush, corners, overpaid: 0 }),
        }
    }
}
