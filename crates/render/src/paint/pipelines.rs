//! The render pipelines. Each is compiled when it is first needed.

use super::plan::{Brush, Corner};
use crate::mesh::Vertex;
use wgpu::*;

pub(super) const TILE_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
pub(super) const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;
/// Edges are smoothed only as tiles are baked, with this many samples in a pixel.
pub(super) const SAMPLES: u32 = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Flat,
    Solid,
    /// Flat, and hidden by what is solid.
    AmongSolids,
    /// For a target of this format and count of samples.
    Quads(Brush, TextureFormat, u32),
    /// The painter's own picture, over the whole of an sRGB target of this format.
    Picture(TextureFormat),
}

pub(super) struct Pipelines {
    device: Device,
    module: ShaderModule,
    pub(super) atlas_layout: BindGroupLayout,
    made: Vec<(Kind, RenderPipeline)>,
}

impl Pipelines {
    pub(super) fn new(device: &Device) -> Self {
        let texture = BindingType::Texture {
            sample_type: TextureSampleType::Float { filterable: true },
            view_dimension: TextureViewDimension::D2,
            multisampled: false,
        };
        let entry = |binding, ty| BindGroupLayoutEntry {
            binding,
            visibility: ShaderStages::FRAGMENT,
            ty,
            count: None,
        };
        let entries =
            &[entry(0, texture), entry(1, BindingType::Sampler(SamplerBindingType::Filtering))];
        Self {
            device: device.clone(),
            module: device.create_shader_module(include_wgsl!("paint.wgsl")),
            atlas_layout: device
                .create_bind_group_layout(&BindGroupLayoutDescriptor { label: None, entries }),
            made: Vec::new(),
        }
    }

    pub(super) fn get(&mut self, kind: Kind) -> &RenderPipeline {
        let kind = match kind {
            // They differ only in their samplers.
            Kind::Quads(Brush::Sharp, format, samples) => {
                Kind::Quads(Brush::Smooth, format, samples)
            }
            other => other,
        };
        let place = self.made.iter().position(|(own, _)| *own == kind).unwrap_or_else(|| {
            self.made.push((kind, self.make(kind)));
            self.made.len() - 1
        });
        &self.made[place].1
    }

    fn make(&self, kind: Kind) -> RenderPipeline {
        let triangle = vertex_attr_array![0 => Float32x3, 1 => Unorm8x4];
        let quad = vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4, 3 => Float32x2, 4 => Float32x2, 5 => Float32x3];
        let (vertex, stride, attributes, groups, format, count): (_, _, &[_], &[_], _, _) =
            match kind {
                Kind::Quads(_, format, samples) => (
                    "quad",
                    size_of::<Corner>(),
                    &quad,
                    &[Some(&self.atlas_layout)],
                    format,
                    samples,
                ),
                Kind::Picture(format) => ("whole", 0, &[], &[Some(&self.atlas_layout)], format, 1),
                _ => ("triangle", size_of::<Vertex>(), &triangle, &[], TILE_FORMAT, SAMPLES),
            };
        let fragment = match kind {
            Kind::Solid => "solid_ink",
            Kind::Flat | Kind::AmongSolids => "flat_ink",
            Kind::Quads(Brush::Plain, ..) => "plain",
            Kind::Quads(Brush::Sharp | Brush::Smooth, ..) => "textured",
            Kind::Picture(_) => "picture",
            Kind::Quads(Brush::Masked, ..) => "masked",
        };
        let blend = (!matches!(kind, Kind::Solid | Kind::Picture(_)))
            .then_some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let layout = PipelineLayoutDescriptor { bind_group_layouts: groups, ..Default::default() };
        let (array_stride, step_mode) = (stride as u64, VertexStepMode::Vertex);
        let buffers = &[VertexBufferLayout { array_stride, step_mode, attributes }];
        self.device.create_render_pipeline(&RenderPipelineDescriptor {
            label: Some(fragment),
            layout: Some(&self.device.create_pipeline_layout(&layout)),
            vertex: VertexState {
                module: &self.module,
                entry_point: Some(vertex),
                compilation_options: Default::default(),
                buffers: if attributes.is_empty() { &[] } else { buffers },
            },
            fragment: Some(FragmentState {
                module: &self.module,
                entry_point: Some(fragment),
                compilation_options: Default::default(),
                targets: &[Some(ColorTargetState { format, blend, write_mask: ColorWrites::ALL })],
            }),
            primitive: Default::default(),
            depth_stencil: matches!(kind, Kind::Solid | Kind::AmongSolids).then(|| {
                DepthStencilState {
                    format: DEPTH_FORMAT,
                    depth_write_enabled: Some(kind == Kind::Solid),
                    depth_compare: Some(CompareFunction::GreaterEqual),
                    stencil: Default::default(),
                    bias: Default::default(),
                }
            }),
            multisample: MultisampleState { count, ..Default::default() },
            multiview_mask: None,
            cache: None,
        })
    }
}
