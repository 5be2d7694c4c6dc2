//! Painting through Bevy's renderer.

use super::{PaintPlan, Painter, TileAtlas};
use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::extract_component::{ExtractComponent, ExtractComponentPlugin};
use bevy::render::renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery};
use bevy::render::view::ViewTarget;
use bevy::render::{Extract, RenderApp, RenderStartup};

/// What the `CameraRenderGraph` of a `Camera2d` names, for that camera to show every surface and
/// nothing else. The app needs [`PaintPass::plugin`].
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct PaintPass;

impl PaintPass {
    /// Adds the pass.
    pub fn plugin(app: &mut App) {
        app.world_mut().resource_mut::<PaintPlan>().keeps_picture = true;
        add_painter(app).add_systems(Self, show_picture);
    }

    /// A camera that uses it.
    pub fn camera() -> impl Bundle {
        (Camera2d, CameraRenderGraph::new(Self), Msaa::Off)
    }
}

/// Has a `Camera2d` show every surface as well as all that Bevy draws. It needs
/// `CompositingSpace::Srgb`, and the app needs [`PaintCamera::plugin`].
#[derive(Component, ExtractComponent, Clone, Copy)]
pub struct PaintCamera;

impl PaintCamera {
    /// Surfaces from this depth on lie over Bevy's sprites and meshes, and the rest under them.
    pub const OVERLAY_Z: f32 = 2.0 * crate::theme::FRONT_Z;

    /// Adds the surfaces to Bevy's own 2D passes.
    pub fn plugin(app: &mut App) {
        use Core2dSystems::{EarlyPostProcess, MainPass, Prepass};
        let under = paint::<true>.after(Prepass).before(MainPass);
        let over = paint::<false>.after(MainPass).before(EarlyPostProcess);
        app.add_plugins(ExtractComponentPlugin::<Self>::default());
        add_painter(app).add_systems(Core2d, (under, over));
    }
}

fn add_painter(app: &mut App) -> &mut SubApp {
    let limit_atlas = |device: Res<RenderDevice>, mut atlas: ResMut<TileAtlas>| {
        atlas.texture_limit = device.limits().max_texture_dimension_2d;
    };
    let start = |mut commands: Commands, device: Res<RenderDevice>, queue: Res<RenderQueue>| {
        commands.insert_resource(Painter::new(device.wgpu_device(), &queue));
    };
    let load = |mut painter: ResMut<Painter>, plan: Extract<Res<PaintPlan>>| painter.load(&plan);
    app.add_systems(Startup, limit_atlas)
        .sub_app_mut(RenderApp)
        .add_systems(RenderStartup, start)
        .add_systems(ExtractSchedule, load)
}

fn paint<const UNDER_ONLY: bool>(
    view: ViewQuery<&ViewTarget, With<PaintCamera>>,
    mut painter: ResMut<Painter>,
    mut context: RenderContext,
) {
    painter.paint(context.command_encoder(), view.into_inner().get_color_attachment(), UNDER_ONLY);
}

fn show_picture(
    view: ViewQuery<&ViewTarget>,
    mut painter: ResMut<Painter>,
    mut context: RenderContext,
) {
    let view = view.into_inner();
    // Asking for it as an attachment is what has it presented.
    let target = view.out_texture_color_attachment(None).zip(view.out_texture_view_format());
    if let Some((target, format)) = target {
        painter.show_picture(context.command_encoder(), target.view, format);
    }
}
