//! A figure as it was last drawn.

use crate::chunks::Chunks;
use crate::footprint::Footprint;
use crate::mesh::Mesh;
use crate::raster::Motion;
use bevy::prelude::*;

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
    pub(crate) chunks: Chunks,
    pub(crate) motion: Motion,
    pub(crate) footprint: Footprint,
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
