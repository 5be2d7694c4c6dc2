//! The window, the renderer and the camera.

use crate::arcade::Phase;
use crate::shell::Shell;
use bevy::camera::CompositingSpace;
use bevy::core_pipeline::tonemapping::DebandDither;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::ExtractedView;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::winit::{UpdateMode, WinitPlugin, WinitSettings};
use fairstep_render::{PaintPass, Workload};
use std::time::Duration;

/// How long a still screen waits for its next frame. Only pads cannot wake it themselves.
const DOZE: Duration = Duration::from_millis(1000);
const DOZE_WITH_PAD: Duration = Duration::from_millis(50);

/// Adds Bevy's plugins by hand: one that is never named is never linked, or downloaded.
pub(super) fn add_bevy(app: &mut App, window: Window) {
    // The workbench closes the window itself, once no edits would be lost.
    let close_when_requested = !cfg!(feature = "inspector");
    app.add_plugins((
        WindowPlugin { primary_window: Some(window), close_when_requested, ..default() },
        bevy::a11y::AccessibilityPlugin,
        WinitPlugin::default(),
        bevy::render::RenderPlugin { synchronous_pipeline_compilation: true, ..default() },
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        bevy::core_pipeline::CorePipelinePlugin,
        GilrsPlugin,
        bevy::audio::AudioPlugin::default(),
    ));
    app.add_systems(Startup, spawn_camera);
    app.sub_app_mut(RenderApp).add_systems(
        Render,
        suit_webgl2.before(RenderSystems::PrepareAssets).after(RenderSystems::ExtractCommands),
    );
}

/// What the arcade adds to a window on every platform.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(crate::sound::plugin).add_systems(Update, pace.after(Phase::Finish));
    app.sub_app_mut(RenderApp).init_schedule(NoPass);
    #[cfg(feature = "inspector")]
    app.add_plugins(crate::inspector::plugin);
}

/// Marks the camera that shows the arcade.
#[derive(Component)]
struct Lens;

/// Draws nothing, which leaves the last picture in the window.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct NoPass;

fn spawn_camera(mut commands: Commands) {
    let [red, green, blue, _] = fairstep_render::theme::MENU.ground.0;
    let clear_color = Color::srgb_u8(red, green, blue).into();
    commands.spawn((
        Camera2d,
        Lens,
        Camera { clear_color, ..default() },
        CompositingSpace::Srgb,
        DebandDither::Disabled,
    ));
}

/// For sRGB compositing Bevy picks a texture with two views, which WebGL2 cannot make. An sRGB
/// texture holds the same values to within a level, and blends them alike.
fn suit_webgl2(mut views: Query<&mut ExtractedView>) {
    for mut view in views.iter_mut().filter(|view| view.target_format == TextureFormat::Rgba8Unorm)
    {
        view.target_format = TextureFormat::Rgba8UnormSrgb;
    }
}

/// Draws no more frames than are needed.
fn pace(
    shell: Res<Shell>,
    time: Res<Time<Real>>,
    mut settings: ResMut<WinitSettings>,
    mut graph: Single<&mut CameraRenderGraph, With<Lens>>,
    workload: Res<Workload>,
    mut figures_drawn: Local<u64>,
) {
    // A frame that comes before its time may be the system asking for the picture again.
    let slept = matches!(settings.focused_mode, UpdateMode::Reactive { wait, .. }
        if time.delta() > wait.mul_f32(0.95));
    let drew = std::mem::replace(&mut *figures_drawn, workload.figures_drawn) != *figures_drawn;
    if slept && !drew && shell.is_still() && !shell.has_workbench() {
        graph.set(NoPass);
    } else {
        graph.set(PaintPass);
    }
    let wait = if shell.devices.pads.is_empty() { DOZE } else { DOZE_WITH_PAD };
    let mode = if shell.is_still() {
        UpdateMode::reactive_low_power(wait)
    } else {
        UpdateMode::Continuous
    };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
