//! The camera that egui draws through, and keeping its renderer idle while that is off.

use super::window::{Workbench, is_open};
use bevy::camera::visibility::RenderLayers;
use bevy::camera::{CameraOutputMode, MsaaWriteback};
use bevy::core_pipeline::Core2d;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::render_resource::BlendState;
use bevy::render::{MainWorld, Render, RenderApp};
use bevy_egui::render::{self, EguiCameraView, systems};
use bevy_egui::{PrimaryEguiContext, free_egui_textures_system};

/// Over the game's camera; but under it while closed, since `bevy_ui` draws through the topmost
/// camera even if that is off.
pub(super) fn order(is_open: bool) -> isize {
    if is_open { 1 } else { -1 }
}

/// egui cannot draw through the game's camera, which composites in sRGB. The two share a depth
/// buffer, and so must have the same MSAA.
pub(super) fn new(msaa: Msaa) -> impl Bundle {
    let output_mode = CameraOutputMode::Write {
        blend_state: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        clear_color: ClearColorConfig::None,
    };
    let camera = Camera {
        order: order(false),
        is_active: false,
        output_mode,
        clear_color: Color::NONE.into(),
        msaa_writeback: MsaaWriteback::Off,
        ..default()
    };
    (PrimaryEguiContext, Camera2d, camera, msaa, RenderLayers::none())
}

/// Left alone, these systems would build a query and a bind group in every frame.
pub(super) fn idle_while_closed(app: &mut App) {
    run_only_if(app.main_mut(), Last, free_egui_textures_system, is_open);
    let Some(app) = app.get_sub_app_mut(RenderApp) else { return };
    // The extraction is also what takes the view away.
    let is_due = |main: Res<MainWorld>, views: Query<(), With<EguiCameraView>>| {
        main.resource::<Workbench>().open || !views.is_empty()
    };
    run_only_if(app, ExtractSchedule, render::extract_egui_camera_view_system, is_due);
    let has_view = any_with_component::<EguiCameraView>;
    run_only_if(app, Render, systems::prepare_egui_transforms_system, has_view);
    run_only_if(app, Render, systems::prepare_egui_render_target_data_system, has_view);
    run_only_if(app, Render, systems::queue_bind_groups_system, has_view);
    run_only_if(app, Render, systems::queue_pipelines_system, has_view);
    run_only_if(app, Core2d, render::prepare_egui_pass, has_view);
}

/// Gives a condition to another plugin's system, which `configure_sets` refuses to do.
fn run_only_if<S, C>(
    app: &mut SubApp,
    schedule: impl ScheduleLabel,
    system: impl IntoSystemSet<S>,
    condition: impl SystemCondition<C>,
) {
    let mut schedules = app.world_mut().resource_mut::<Schedules>();
    let sets = &mut schedules.entry(schedule).graph_mut().system_sets;
    sets.insert(
        system.into_system_set().intern(),
        vec![Box::new(IntoSystem::into_system(condition))],
    );
}
