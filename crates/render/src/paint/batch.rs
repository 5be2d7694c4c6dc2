//! Putting a frame's shapes in order, and into as few draw calls as is cheap.
//!
//! Small and changing shapes are placed here and sent as one batch. A large one that has settled
//! stays on the graphics card, and has a draw call of its own.

use super::PaintCamera;
use crate::mesh::{Mesh, Shape};
use crate::{Port, Surface, Workload};
use bevy::math::{Affine3A, FloatOrd};
use bevy::prelude::*;
use bytemuck::{Pod, Zeroable};
use std::ops::Range;

/// At about this many vertices, batching a shape costs as much as a draw call.
const LARGE: usize = 1000;
/// A large shape has settled after this many frames. One of a `HUGE` count has at once.
const SETTLED: u32 = 20;
const HUGE: usize = 8 * LARGE;

/// Where one draw call's vertices go, in the window's logical pixels. `paint.wgsl` reads it.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct DrawUniform {
    axes: [f32; 4],
    origin: [f32; 3],
    opacity: f32,
    clip_center: [f32; 2],
    clip_half_size: [f32; 2],
    window_size: [f32; 2],
    clip_corner: [f32; 2],
}

impl DrawUniform {
    fn new(transform: Affine3A, opacity: f32, port: &Port, window_size: Vec2) -> Self {
        let (x, y) = (transform.x_axis, transform.y_axis);
        Self {
            axes: [x.x, x.y, y.x, y.y],
            origin: transform.translation.into(),
            opacity,
            clip_center: port.rect.center().into(),
            clip_half_size: port.rect.half_size().into(),
            window_size: window_size.into(),
            clip_corner: [port.corner; 2],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Source {
    /// These indices of the batch.
    Batch(Range<u32>),
    /// The whole of this entity's shape.
    Retained { entity: Entity, mesh_id: u64 },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct DrawCall {
    pub(super) solid: bool,
    /// Whether it comes after what Bevy itself draws.
    pub(super) over: bool,
    pub(super) source: Source,
}

/// A frame's draw calls, back to front.
#[derive(Resource, Default)]
pub(super) struct DrawList {
    pub(super) batch: Mesh,
    pub(super) calls: Vec<DrawCall>,
    /// One for each call.
    pub(super) uniforms: Vec<DrawUniform>,
    /// Whether Bevy draws among the surfaces, which parts the calls in two.
    is_parted: bool,
}

impl DrawList {
    fn add(&mut self, entity: Entity, shape: &Shape, at: Affine3A, port: &Port, window: Vec2) {
        let (solid, over) = (shape.solid, self.is_parted && port.z >= PaintCamera::OVERLAY_Z);
        if shape.mesh.vertices.len() >= if shape.age >= SETTLED { LARGE } else { HUGE } {
            self.calls.push(DrawCall {
                solid,
                over,
                source: Source::Retained { entity, mesh_id: shape.mesh_id },
            });
            return self.uniforms.push(DrawUniform::new(at, shape.opacity, port, window));
        }

        let start = self.batch.indices.len() as u32;
        self.batch.add_placed(shape, at);
        let end = self.batch.indices.len() as u32;
        let uniform = DrawUniform::new(Affine3A::IDENTITY, 1.0, port, window);
        match self.calls.last_mut().filter(|_| self.uniforms.last() == Some(&uniform)) {
            Some(DrawCall { solid: was_solid, over: was_over, source: Source::Batch(last) })
                if (*was_solid, *was_over) == (solid, over) =>
            {
                last.end = end;
            }
            _ => {
                self.calls.push(DrawCall { solid, over, source: Source::Batch(start..end) });
                self.uniforms.push(uniform);
            }
        }
    }
}

pub(super) fn batch_shapes(
    mut list: ResMut<DrawList>,
    mut workload: ResMut<Workload>,
    window: Single<&Window>,
    surfaces: Query<&Surface>,
    cameras: Query<(), With<PaintCamera>>,
    shapes: Query<(Entity, &Shape, &GlobalTransform, &ChildOf)>,
) {
    let mut shown: Vec<_> = shapes
        .iter()
        .filter(|(_, shape, ..)| shape.opacity > 0.0 && !shape.mesh.indices.is_empty())
        .filter_map(|(entity, shape, at, child)| {
            let port = &surfaces.get(child.parent()).ok()?.port;
            // Surfaces of one depth that begin at different corners lie apart, as cards do.
            let surface = [port.z, port.rect.min.x, port.rect.min.y].map(FloatOrd);
            let order = (surface, !shape.solid, FloatOrd(at.translation().z), shape.order);
            Some((order, entity, shape, at, port))
        })
        .collect();
    shown.sort_unstable_by_key(|(order, ..)| *order);

    list.is_parted = !cameras.is_empty();
    list.batch.clear();
    list.calls.clear();
    list.uniforms.clear();
    for (_, entity, shape, at, port) in shown {
        list.add(entity, shape, at.affine(), port, window.size());
    }
    workload.draw_calls = list.calls.len();
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Ink;
    use crate::mesh::Vertex;
    use fairstep_sim::Dice;

    /// A corner as the graphics card would have it: place, ink, solidity and clip.
    type Corner = (Vec3, Vec4, bool, [f32; 2]);

    fn corner(vertex: Vertex, uniform: &DrawUniform, solid: bool) -> Corner {
        let [x, y, z] = vertex.position;
        let flat = Mat2::from_cols_array(&uniform.axes) * vec2(x, y);
        let ink = Vec4::from(vertex.ink.map(f32::from)) * Vec3::ONE.extend(uniform.opacity);
        (flat.extend(z) + Vec3::from(uniform.origin), ink, solid, uniform.clip_center)
    }

    #[test]
    fn batches_draw_what_a_call_for_each_shape_would() {
        let dice = &mut Dice::new(1, "plan");
        let (mut list, mut shapes, mut expected) = (DrawList::default(), Vec::new(), Vec::new());
        for mesh_id in 0..200 {
            let count = [3, 30, 300, LARGE as u32 + 2, HUGE as u32 + 1][dice.below(7) as usize % 5];
            let (solid, age) = (dice.below(8) == 0, dice.below(2 * SETTLED));
            let opacity = dice.between(0.0, 2.0).min(1.0) as f32;
            let mut shape = Shape { solid, opacity, mesh_id, age, ..default() };
            let mut any = || dice.between(-9.0, 9.0) as f32;
            let corners =
                (0..count).map(|index| (vec3(any(), any(), any()), Ink([index as u8; 4])));
            shape.mesh.add(corners, (0..count).rev());
            let at = Affine3A::from_scale_rotation_translation(
                vec3(any(), any(), 1.0),
                Quat::from_rotation_z(any()),
                vec3(any(), any(), any()),
            );
            let port = Port { rect: Rect::new(0.0, 0.0, 9.0, (mesh_id / 40) as f32), ..default() };
            let alone = DrawUniform::new(at, opacity, &port, Vec2::ONE);
            expected.extend(shape.mesh.vertices.iter().rev().map(|it| corner(*it, &alone, solid)));
            list.add(Entity::PLACEHOLDER, &shape, at, &port, Vec2::ONE);
            shapes.push(shape);
        }

        let mut drawn = Vec::new();
        for (DrawCall { solid, source, .. }, uniform) in list.calls.iter().zip(&list.uniforms) {
            let (mesh, indices) = match source {
                Source::Batch(range) => (&list.batch, range.start as usize..range.end as usize),
                Source::Retained { mesh_id, .. } => {
                    let mesh = &shapes[*mesh_id as usize].mesh;
                    (mesh, 0..mesh.indices.len())
                }
            };
            let vertices = mesh.indices[indices].iter().map(|it| mesh.vertices[*it as usize]);
            drawn.extend(vertices.map(|vertex| corner(vertex, uniform, *solid)));
        }
        assert!(drawn.len() == expected.len() && list.calls.len() < 130, "{}", list.calls.len());
        for (got, wanted) in drawn.iter().zip(&expected) {
            let alike = got.0.abs_diff_eq(wanted.0, 1e-3) && got.1.abs_diff_eq(wanted.1, 2.0);
            assert!(alike && (got.2, got.3) == (wanted.2, wanted.3), "{got:?} {wanted:?}");
        }
    }
}
