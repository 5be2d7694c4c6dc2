//! A mesh in runs of neighbouring triangles, so that any part of it is quickly found and compared.

use crate::mesh::{Mesh, Vertex};
use bevy::prelude::*;
use std::ops::Range;

const MOST_TRIANGLES: usize = 32;
/// How many chunks a search can skip at once.
const GROUP: usize = 32;

/// Folds `value` into `hash`.
pub(crate) fn mix(hash: u64, value: u64) -> u64 {
    let product = (hash ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 29
}

pub(crate) fn overlap(one: Rect, other: Rect) -> bool {
    (one.min.x <= other.max.x)
        & (other.min.x <= one.max.x)
        & (one.min.y <= other.max.y)
        & (other.min.y <= one.max.y)
}

pub(crate) fn triangle_bounds(triangle: &[Vertex; 3]) -> Rect {
    let corner = |index: usize| vec2(triangle[index].position[0], triangle[index].position[1]);
    let (a, b, c) = (corner(0), corner(1), corner(2));
    Rect { min: a.min(b).min(c), max: a.max(b).max(c) }
}

pub(crate) struct Chunk {
    /// Its part of the mesh's indices.
    pub(crate) indices: Range<u32>,
    pub(crate) bounds: Rect,
    /// Of its triangles' corners and inks.
    pub(crate) hash: u64,
}

/// All of a mesh's triangles that have a place.
#[derive(Default)]
pub(crate) struct Chunks {
    pub(crate) all: Vec<Chunk>,
    /// The bounds of each [`GROUP`] of them.
    groups: Vec<Rect>,
    pub(crate) bounds: Rect,
    /// The least and the greatest depth.
    pub(crate) depths: (f32, f32),
}

impl Chunks {
    /// Those whose bounds touch `area`, in order.
    pub(crate) fn near(&self, area: Rect) -> impl DoubleEndedIterator<Item = &Chunk> {
        let groups = self.all.chunks(GROUP).zip(&self.groups);
        let near = groups.filter(move |(_, bounds)| overlap(**bounds, area));
        near.flat_map(|(group, _)| group).filter(move |chunk| overlap(chunk.bounds, area))
    }

    pub(crate) fn cut(&mut self, mesh: &Mesh) {
        self.all.clear();
        for (first, indices) in (0..).step_by(3).zip(mesh.indices.as_chunks::<3>().0) {
            let corner = |index: usize| mesh.vertices[indices[index] as usize];
            let triangle = [corner(0), corner(1), corner(2)];
            let bounds = triangle_bounds(&triangle);
            if !bounds.size().is_finite() {
                continue;
            }
            let hash = bytemuck::cast::<_, [u64; 6]>(triangle).into_iter().fold(0, mix);
            let joins = |chunk: &&mut Chunk| {
                chunk.indices.end == first
                    && chunk.indices.len() < 3 * MOST_TRIANGLES
                    && overlap(chunk.bounds, bounds)
            };
            match self.all.last_mut().filter(joins) {
                Some(chunk) => {
                    chunk.indices.end += 3;
                    (chunk.bounds, chunk.hash) =
                        (chunk.bounds.union(bounds), mix(chunk.hash, hash));
                }
                None => self.all.push(Chunk { indices: first..first + 3, bounds, hash }),
            }
        }
        let bounds =
            |group: &[Chunk]| group.iter().fold(Rect::EMPTY, |all, it| all.union(it.bounds));
        self.groups.splice(.., self.all.chunks(GROUP).map(bounds));
        self.bounds = self.groups.iter().fold(Rect::EMPTY, |all, group| all.union(*group));
        let depths = mesh.vertices.iter().map(|vertex| vertex.position[2]);
        self.depths = depths.fold((f32::MAX, f32::MIN), |(low, high), z| (low.min(z), high.max(z)));
    }
}
