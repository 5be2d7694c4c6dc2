//! Carrying out a frame's draw list on the graphics card, in one pass.

use super::PaintCamera;
use super::batch::{DrawCall, DrawList, DrawUniform, Source};
use crate::mesh::{Shape, Vertex};
use bevy::core_pipeline::core_2d::CORE_2D_DEPTH_FORMAT;
use bevy::core_pipeline::upscaling::upscaling;
use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::ecs::query::QueryFilter;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::Extract;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::view::{ViewDepthTexture, ViewTarget};
use bytemuck::{bytes_of, cast_slice};

/// What the `CameraRenderGraph` of a `Camera2d` names, for that camera to show every surface
/// and nothing else. Inks are sRGB, so it also needs `CompositingSpace::Srgb`.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PaintPass;

pub(super) fn add_to(app: &mut SubApp) {
    app.init_resource::<GpuBuffers>()
        .add_systems(ExtractSchedule, upload)
        .add_systems(PaintPass, (draw::<(), false>, upscaling).chain_ignore_deferred());
}

pub(super) fn join_core_2d(app: &mut SubApp) {
    use Core2dSystems::{EarlyPostProcess, MainPass, Prepass};
    let under = draw::<With<PaintCamera>, false>.after(Prepass).before(MainPass);
    let over = draw::<With<PaintCamera>, true>.after(MainPass).before(EarlyPostProcess);
    app.add_systems(Core2d, (under, over));
}

/// The bytes from one uniform to the next: the coarsest alignment that a device may ask for.
const STRIDE: usize = 256;

#[derive(Resource)]
struct GpuBuffers {
    calls: Vec<DrawCall>,
    /// The batch's vertices and indices.
    batch: [RawBufferVec<u8>; 2],
    /// The vertices and indices of each mesh that has a call of its own.
    retained: HashMap<u64, [Buffer; 2]>,
    uniforms: Vec<DrawUniform>,
    uniform_buffer: RawBufferVec<u8>,
    uniform_group: Option<BindGroup>,
}

impl Default for GpuBuffers {
    fn default() -> Self {
        Self {
            calls: Vec::new(),
            batch: [BufferUsages::VERTEX, BufferUsages::INDEX].map(RawBufferVec::new),
            retained: default(),
            uniforms: Vec::new(),
            uniform_buffer: RawBufferVec::new(BufferUsages::UNIFORM),
            uniform_group: None,
        }
    }
}

fn uniform_layout(device: &RenderDevice) -> BindGroupLayout {
    let entry = binding_types::uniform_buffer_sized(true, None);
    device.create_bind_group_layout(None, &[entry.build(0, ShaderStages::VERTEX_FRAGMENT)])
}

fn upload(
    mut gpu: ResMut<GpuBuffers>,
    list: Extract<Res<DrawList>>,
    shapes: Extract<Query<&Shape>>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let (gpu, DrawList { batch, calls, uniforms, .. }) = (&mut *gpu, &**list);
    let write = |buffer: &mut RawBufferVec<u8>, bytes: &[u8]| {
        buffer.reserve(bytes.len().next_power_of_two().max(16 * STRIDE), &device);
        queue.write_buffer(buffer.buffer().expect("it has been reserved"), 0, bytes);
    };
    write(&mut gpu.batch[0], cast_slice(&batch.vertices));
    write(&mut gpu.batch[1], cast_slice(&batch.indices));

    if gpu.uniforms != *uniforms {
        gpu.uniforms.clone_from(uniforms);
        let mut spaced = vec![0; uniforms.len() * STRIDE];
        for (room, uniform) in spaced.chunks_mut(STRIDE).zip(uniforms) {
            room[..size_of::<DrawUniform>()].copy_from_slice(bytes_of(uniform));
        }
        let capacity = gpu.uniform_buffer.capacity();
        write(&mut gpu.uniform_buffer, &spaced);
        if gpu.uniform_buffer.capacity() != capacity {
            gpu.uniform_group = gpu.uniform_buffer.buffer().map(|buffer| {
                let size = BufferSize::new(size_of::<DrawUniform>() as u64);
                let entry = BindGroupEntries::single(BufferBinding { buffer, offset: 0, size });
                device.create_bind_group(None, &uniform_layout(&device), &entry)
            });
        }
    }

    let fill = |(contents, usage)| {
        device.create_buffer_with_data(&BufferInitDescriptor { label: None, contents, usage })
    };
    let mut before = std::mem::take(&mut gpu.retained);
    for call in calls {
        if let Source::Retained { entity, mesh_id } = call.source
            && let Ok(Shape { mesh, .. }) = shapes.get(entity)
        {
            let parts = [
                (cast_slice(&mesh.vertices), BufferUsages::VERTEX),
                (cast_slice(&mesh.indices), BufferUsages::INDEX),
            ];
            let buffers = before.remove(&mesh_id).unwrap_or_else(|| parts.map(fill));
            gpu.retained.insert(mesh_id, buffers);
        }
    }
    gpu.calls.clone_from(calls);
}

/// Draws the calls that lie `OVER` Bevy's own, or those under.
fn draw<Views: QueryFilter + 'static, const OVER: bool>(
    view: ViewQuery<(&ViewTarget, &ViewDepthTexture, &Msaa), Views>,
    gpu: Res<GpuBuffers>,
    device: Res<RenderDevice>,
    mut pipelines: Local<Option<[RenderPipeline; 2]>>,
    mut context: RenderContext,
) {
    let (target, depth, msaa) = view.into_inner();
    let pipelines = &*pipelines
        .get_or_insert_with(|| make_pipelines(&device, target.main_texture_format(), *msaa));
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
        color_attachments: &[Some(target.get_color_attachment())],
        // Cleared here and again by Bevy's own pass, so that neither hides the other's shapes.
        depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
            view: depth.view(),
            depth_ops: Some(Operations { load: LoadOp::Clear(0.0), store: StoreOp::Discard }),
            stencil_ops: None,
        }),
        ..default()
    });
    let ([Some(batch), Some(batch_indices)], Some(uniforms)) =
        (gpu.batch.each_ref().map(RawBufferVec::buffer), &gpu.uniform_group)
    else {
        return;
    };
    let starts = (0..).step_by(STRIDE);
    let calls = gpu.calls.iter().zip(starts).filter(|(call, _)| call.over == OVER);
    for (DrawCall { solid, source, .. }, uniform) in calls {
        let (vertices, indices, range) = match source {
            Source::Batch(range) => (batch, batch_indices, range.clone()),
            Source::Retained { mesh_id, .. } => {
                let Some([vertices, indices]) = gpu.retained.get(mesh_id) else { continue };
                (vertices, indices, 0..(indices.size() / size_of::<u32>() as u64) as u32)
            }
        };
        pass.set_render_pipeline(&pipelines[usize::from(*solid)]);
        pass.set_vertex_buffer(0, vertices.slice(..));
        pass.set_bind_group(0, uniforms, &[uniform]);
        pass.set_index_buffer(indices.slice(..), IndexFormat::Uint32);
        pass.draw_indexed(range, 0, 0..1);
    }
}

/// For flat shapes, and for solid ones.
fn make_pipelines(device: &RenderDevice, format: TextureFormat, msaa: Msaa) -> [RenderPipeline; 2] {
    use VertexFormat::{Float32x3, Unorm8x4};
    let source = ShaderSource::Wgsl(include_str!("paint.wgsl").into());
    let module =
        &device.create_and_validate_shader_module(ShaderModuleDescriptor { label: None, source });
    let attribute =
        |shader_location, format, offset| VertexAttribute { format, offset, shader_location };
    let buffers = &[RawVertexBufferLayout {
        array_stride: size_of::<Vertex>() as u64,
        step_mode: VertexStepMode::Vertex,
        attributes: &[attribute(0, Float32x3, 0), attribute(1, Unorm8x4, Float32x3.size())],
    }];
    let layout = device.create_pipeline_layout(&PipelineLayoutDescriptor {
        bind_group_layouts: &[Some(&uniform_layout(device))],
        ..default()
    });
    [false, true].map(|solid| {
        let blend = (!solid).then_some(BlendState::ALPHA_BLENDING);
        device.create_render_pipeline(&RawRenderPipelineDescriptor {
            label: Some("paint"),
            layout: Some(&layout),
            vertex: RawVertexState {
                module,
                entry_point: None,
                compilation_options: default(),
                buffers,
            },
            fragment: Some(RawFragmentState {
                module,
                entry_point: None,
                compilation_options: default(),
                targets: &[Some(ColorTargetState { format, blend, write_mask: ColorWrites::ALL })],
            }),
            primitive: default(),
            depth_stencil: Some(DepthStencilState {
                format: CORE_2D_DEPTH_FORMAT,
                depth_write_enabled: Some(solid),
                depth_compare: Some(CompareFunction::GreaterEqual),
                stencil: default(),
                bias: default(),
            }),
            multisample: MultisampleState { count: msaa.samples(), ..default() },
            multiview_mask: None,
            cache: None,
        })
    })
}
