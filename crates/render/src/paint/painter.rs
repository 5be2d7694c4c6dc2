//! Carrying out a frame's plan on the graphics card.

use super::pipelines::{DEPTH_FORMAT, Kind, Pipelines, SAMPLES, TILE_FORMAT};
use super::plan::{Bake, Brush, DrawCall, PaintPlan, Round, SCRATCH_SIDE};
use bevy::math::UVec2;
use bevy::prelude::{Resource, default};
use bytemuck::cast_slice;
use std::collections::VecDeque;
use wgpu::*;

/// The least size of a vertex buffer, in bytes. A larger one is kept only while it is needed.
const SMALLEST_BUFFER: u64 = 1 << 20;

/// Draws each [`PaintPlan`] with wgpu. It must be given every one, since later frames show the
/// tiles that earlier ones baked.
#[derive(Resource)]
pub struct Painter {
    device: Device,
    queue: Queue,
    pipelines: Pipelines,
    /// The multisampled colour and depth, and what they resolve to.
    scratch: [TextureView; 3],
    /// With its bind groups: unfiltered, and filtered.
    atlas: Option<(Texture, [BindGroup; 2])>,
    /// The last frame, if the plans only redraw what changed.
    picture: Option<(TextureView, BindGroup)>,
    /// The triangles to bake, and the quads' corners.
    buffers: [Buffer; 2],
    /// What is left to do of the last plan.
    rounds: VecDeque<Round>,
}

fn extent(size: UVec2) -> Extent3d {
    Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

fn texture(
    device: &Device,
    size: UVec2,
    format: TextureFormat,
    samples: u32,
    usage: TextureUsages,
) -> Texture {
    device.create_texture(&TextureDescriptor {
        label: None,
        size: extent(size),
        mip_level_count: 1,
        sample_count: samples,
        dimension: TextureDimension::D2,
        format,
        usage: usage | TextureUsages::RENDER_ATTACHMENT,
        view_formats: &[],
    })
}

fn attachment(view: &TextureView) -> RenderPassColorAttachment<'_> {
    let ops = Operations { load: LoadOp::Load, store: StoreOp::Store };
    RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops }
}

fn buffer(device: &Device, size: u64) -> Buffer {
    let usage = BufferUsages::VERTEX | BufferUsages::COPY_DST;
    device.create_buffer(&BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
}

impl Painter {
    /// A painter with nothing baked.
    pub fn new(device: &Device, queue: &Queue) -> Self {
        let scratch = |format, samples, usage| {
            texture(device, UVec2::splat(SCRATCH_SIDE as u32), format, samples, usage)
                .create_view(&default())
        };
        Self {
            device: device.clone(),
            queue: queue.clone(),
            pipelines: Pipelines::new(device),
            scratch: [
                scratch(TILE_FORMAT, SAMPLES, TextureUsages::empty()),
                scratch(DEPTH_FORMAT, SAMPLES, TextureUsages::empty()),
                scratch(TILE_FORMAT, 1, TextureUsages::COPY_SRC),
            ],
            atlas: None,
            picture: None,
            buffers: [(); 2].map(|()| buffer(device, SMALLEST_BUFFER)),
            rounds: VecDeque::new(),
        }
    }

    /// Takes up a frame's plan. What later frames need of the last one is done first.
    pub fn load(&mut self, plan: &PaintPlan) {
        if self.rounds.iter().any(|round| !round.bakes.is_empty() || !round.calls.is_empty()) {
            let mut encoder = self.device.create_command_encoder(&default());
            self.catch_up(&mut encoder);
            self.queue.submit([encoder.finish()]);
        }
        let size = plan.window.max(UVec2::ONE);
        let fits = self.picture.as_ref().is_some_and(|it| it.0.texture().size() == extent(size));
        if plan.keeps_picture && !fits {
            let picture =
                texture(&self.device, size, TILE_FORMAT, 1, TextureUsages::TEXTURE_BINDING);
            let view = picture.create_view(&default());
            self.picture = Some((view.clone(), self.bind(&view, FilterMode::Nearest)));
        }
        self.rounds = plan.rounds.iter().cloned().collect();
        if self.atlas.as_ref().is_none_or(|(atlas, _)| atlas.size() != extent(plan.atlas_size)) {
            self.atlas = Some(self.make_atlas(plan.atlas_size));
        }
        let contents: [&[u8]; 2] = [cast_slice(&plan.triangles), cast_slice(&plan.corners)];
        for (own, bytes) in self.buffers.iter_mut().zip(contents).filter(|(_, it)| !it.is_empty()) {
            let needed = (bytes.len() as u64).next_power_of_two().max(SMALLEST_BUFFER);
            if !(needed..=4 * needed).contains(&own.size()) {
                *own = buffer(&self.device, needed);
            }
            self.queue.write_buffer(own, 0, bytes);
        }
    }

    fn make_atlas(&self, size: UVec2) -> (Texture, [BindGroup; 2]) {
        let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
        let atlas = texture(&self.device, size.max(UVec2::ONE), TILE_FORMAT, 1, usage);
        let view = atlas.create_view(&default());
        (atlas, [FilterMode::Nearest, FilterMode::Linear].map(|filter| self.bind(&view, filter)))
    }

    fn bind(&self, view: &TextureView, filter: FilterMode) -> BindGroup {
        let sampler = SamplerDescriptor { mag_filter: filter, min_filter: filter, ..default() };
        let sampler = self.device.create_sampler(&sampler);
        let entries = &[
            BindGroupEntry { binding: 0, resource: BindingResource::TextureView(view) },
            BindGroupEntry { binding: 1, resource: BindingResource::Sampler(&sampler) },
        ];
        let layout = &self.pipelines.atlas_layout;
        self.device.create_bind_group(&BindGroupDescriptor { label: None, layout, entries })
    }

    /// Draws the plan on `target`, whose values are sRGB as inks are. With `under_only`, it stops
    /// short of what lies over Bevy's own drawing, which another call then draws.
    pub fn paint(
        &mut self,
        encoder: &mut CommandEncoder,
        mut target: RenderPassColorAttachment,
        under_only: bool,
    ) {
        while let Some(round) = self.rounds.pop_front_if(|round| !(under_only && round.is_over)) {
            round.bakes.iter().for_each(|bake| self.bake(bake, encoder));
            self.draw_quads(&round.calls, encoder, &target);
            target.ops.load = LoadOp::Load;
        }
    }

    /// Bakes all that is left, and brings any picture of its own up to date.
    fn catch_up(&mut self, encoder: &mut CommandEncoder) {
        let Some((view, _)) = &self.picture.clone() else {
            let bakes = std::mem::take(&mut self.rounds).into_iter().flat_map(|round| round.bakes);
            return bakes.for_each(|bake| self.bake(&bake, encoder));
        };
        self.paint(encoder, attachment(view), false);
    }

    /// Draws its own picture, brought up to date, over the whole of `target`, an sRGB view of
    /// `format`. It has one if its plans are those of a [`PaintPass`](super::PaintPass).
    pub fn show_picture(
        &mut self,
        encoder: &mut CommandEncoder,
        target: &TextureView,
        format: TextureFormat,
    ) {
        self.catch_up(encoder);
        let Some((_, group)) = &self.picture else { return };
        let color_attachments = &[Some(attachment(target))];
        let mut pass =
            encoder.begin_render_pass(&RenderPassDescriptor { color_attachments, ..default() });
        pass.set_pipeline(self.pipelines.get(Kind::Picture(format)));
        pass.set_bind_group(0, group, &[]);
        pass.draw(0..3, 0..1);
    }

    fn bake(&mut self, Bake { has_depth, tiles }: &Bake, encoder: &mut CommandEncoder) {
        let ([colour, depth, resolved], Some((atlas, _))) = (&self.scratch, &self.atlas) else {
            return;
        };
        let store = StoreOp::Discard;
        let mut pass = encoder.begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[Some(RenderPassColorAttachment {
                view: colour,
                depth_slice: None,
                resolve_target: Some(resolved),
                ops: Operations { load: LoadOp::Clear(Color::TRANSPARENT), store },
            })],
            depth_stencil_attachment: has_depth.then_some(RenderPassDepthStencilAttachment {
                view: depth,
                depth_ops: Some(Operations { load: LoadOp::Clear(0.0), store }),
                stencil_ops: None,
            }),
            ..default()
        });
        pass.set_vertex_buffer(0, self.buffers[0].slice(..));
        let flat = if *has_depth { Kind::AmongSolids } else { Kind::Flat };
        for (part, kind) in [Kind::Solid, flat].into_iter().enumerate() {
            for tile in tiles.iter().filter(|tile| !tile.vertices[part].is_empty()) {
                pass.set_pipeline(self.pipelines.get(kind));
                let rect = tile.in_scratch;
                pass.set_scissor_rect(rect.min.x, rect.min.y, rect.width(), rect.height());
                pass.draw(tile.vertices[part].clone(), 0..1);
            }
        }
        // WebGL resolves only what is within the last scissor.
        pass.set_scissor_rect(0, 0, SCRATCH_SIDE as u32, SCRATCH_SIDE as u32);
        drop(pass);
        fn part(texture: &Texture, at: UVec2) -> TexelCopyTextureInfo<'_> {
            TexelCopyTextureInfo {
                origin: Origin3d { x: at.x, y: at.y, z: 0 },
                ..texture.as_image_copy()
            }
        }
        for tile in tiles {
            let (from, to) =
                (part(resolved.texture(), tile.in_scratch.min), part(atlas, tile.in_atlas));
            encoder.copy_texture_to_texture(from, to, extent(tile.in_scratch.size()));
        }
    }

    fn draw_quads(
        &mut self,
        calls: &[DrawCall],
        encoder: &mut CommandEncoder,
        target: &RenderPassColorAttachment,
    ) {
        let Some((_, groups)) = &self.atlas else { return };
        let texture = target.view.texture();
        let color_attachments = &[Some(target.clone())];
        let mut pass =
            encoder.begin_render_pass(&RenderPassDescriptor { color_attachments, ..default() });
        pass.set_vertex_buffer(0, self.buffers[1].slice(..));
        for DrawCall { brush, corners, .. } in calls {
            pass.set_pipeline(self.pipelines.get(Kind::Quads(
                *brush,
                texture.format(),
                texture.sample_count(),
            )));
            pass.set_bind_group(0, &groups[usize::from(*brush != Brush::Sharp)], &[]);
            pass.draw(corners.clone(), 0..1);
        }
    }
}
