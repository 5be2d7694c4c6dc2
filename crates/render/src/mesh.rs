//! Inked triangles.

use crate::Ink;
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

    pub(crate) fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
    }
}
