//! The one material: flat ink from the vertices, clipped to a surface's rectangle.

use crate::outline::Outlines;
use crate::{Ink, Workload};
use bevy::asset::{RenderAssetUsages, uuid_handle};
use bevy::mesh::{
    Indices, MeshVertexAttribute, MeshVertexBufferLayoutRef, PrimitiveTopology,
    VertexAttributeValues, VertexFormat,
};
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

const SHADER: Handle<Shader> = uuid_handle!("6f1d0c52-3b7e-4a39-9d58-0c2f6a41e7b3");
const INK: MeshVertexAttribute =
    MeshVertexAttribute::new("Ink", 988_540_917, VertexFormat::Unorm8x4);

/// Makes [`crate::Studio`] available. It also works with no renderer, as in headless tests.
pub struct PaintPlugin;

impl Plugin for PaintPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Outlines>().init_resource::<Workload>();
        app.add_plugins(Material2dPlugin::<Paint>::default());
        if let Some(mut shaders) = app.world_mut().get_resource_mut::<Assets<Shader>>() {
            let shader = Shader::from_wgsl(include_str!("paint.wgsl"), "paint.wgsl");
            shaders.insert(&SHADER, shader).expect("a handle with a fixed id is always valid");
        }
    }
}

/// The material of every figure. Inks are sRGB, so its camera needs `CompositingSpace::Srgb`.
#[derive(Asset, TypePath, AsBindGroup, Clone, Debug)]
pub struct Paint {
    #[uniform(0)]
    bounds: Vec4,
    #[uniform(0)]
    edge: Vec4,
    solid: bool,
}

impl Paint {
    /// Paint that stays within `clip`, which is in the window's units.
    pub(crate) fn new(clip: Rect, corner: f32, solid: bool) -> Self {
        let (center, half) = (clip.center(), clip.half_size());
        Self { bounds: vec4(center.x, -center.y, half.x, half.y), edge: Vec4::splat(corner), solid }
    }
}

impl Material2d for Paint {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        if self.solid { AlphaMode2d::Opaque } else { AlphaMode2d::Blend }
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let attributes =
            [Mesh::ATTRIBUTE_POSITION.at_shader_location(0), INK.at_shader_location(1)];
        descriptor.vertex.buffers = vec![layout.0.get_layout(&attributes)?];
        Ok(())
    }
}

/// A mesh in the making.
#[derive(Default)]
pub(crate) struct Vertices {
    positions: Vec<[f32; 3]>,
    inks: Vec<[u8; 4]>,
    indices: Vec<u32>,
}

impl Vertices {
    pub(crate) fn add(
        &mut self,
        corners: impl ExactSizeIterator<Item = (Vec3, Ink)>,
        indices: impl Iterator<Item = u32>,
    ) {
        let first = self.positions.len() as u32;
        self.positions.reserve(corners.len());
        self.inks.reserve(corners.len());
        for (position, ink) in corners {
            self.positions.push(position.to_array());
            self.inks.push(ink.0);
        }
        self.indices.extend(indices.map(|index| first + index));
    }
}

impl From<Vertices> for Mesh {
    fn from(mut vertices: Vertices) -> Self {
        if vertices.indices.is_empty() {
            // Bevy logs an error for an empty mesh.
            vertices.add([(Vec3::ZERO, Ink::default())].into_iter(), [0; 3].into_iter());
        }
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, vertices.positions)
            .with_inserted_attribute(INK, VertexAttributeValues::Unorm8x4(vertices.inks))
            .with_inserted_indices(Indices::U32(vertices.indices))
    }
}
