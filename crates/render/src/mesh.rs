//! Inked triangles.

use crate::Ink;
use bevy::math::Affine3A;
use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Vertex {
    pub(crate) position: [f32; 3],
    pub(crate) ink: [u8; 4],
}

#[derive(Default)]
pub(crate) struct Mesh {
    pub(crate) vertices: Vec<Vertex>,
    pub(crate) indices: Vec<u32>,
}

impl Mesh {
    /// Adds triangles, whose `indices` count from the first of `corners`.
    pub(crate) fn add(
        &mut self,
        corners: impl Iterator<Item = (Vec3, Ink)>,
        indices: impl Iterator<Item = u32>,
    ) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners.map(|(at, ink)| Vertex { position: at.into(), ink: ink.0 }));
        self.indices.extend(indices.map(|index| index.wrapping_add(first)));
    }

    /// Adds `shape` where `transform` puts it, and as faded as it is. This is a frame's hottest
    /// loop, so it is plain arithmetic over slices.
    pub(crate) fn add_placed(&mut self, shape: &Shape, transform: Affine3A) {
        let (first, fade) = (self.vertices.len() as u32, (shape.opacity * 256.0) as u32);
        let [a, b, _, c, d, _, _, _, _, left, top, depth] = transform.to_cols_array();
        self.vertices.extend(shape.mesh.vertices.iter().map(|&Vertex { position, mut ink }| {
            let [x, y, z] = position;
            ink[3] = ((u32::from(ink[3]).wrapping_mul(fade)) >> 8) as u8;
            Vertex { position: [a * x + c * y + left, b * x + d * y + top, z + depth], ink }
        }));
        self.indices.extend(shape.mesh.indices.iter().map(|index| index.wrapping_add(first)));
    }

    pub(crate) fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
    }
}

/// What a [`Figure`](crate::Figure) last drew. Its entity's `Transform` places it.
#[derive(Component, Default)]
pub struct Shape {
    pub(crate) mesh: Mesh,
    pub(crate) solid: bool,
    pub(crate) opacity: f32,
    /// Its place among its surface's figures in this frame, which settles ties of depth.
    pub(crate) order: u32,
    /// Differs for every mesh, and changes whenever it is drawn again.
    pub(crate) mesh_id: u64,
    /// The frames since it was drawn.
    pub(crate) age: u32,
}

impl Shape {
    /// The corners of its triangles, about its own origin.
    pub fn corners(&self) -> impl Iterator<Item = Vec3> {
        self.mesh.vertices.iter().map(|vertex| vertex.position.into())
    }

    /// How much of it shows, from 0 to 1.
    pub fn opacity(&self) -> f32 {
        self.opacity
    }
}
