//! The window, the renderer and the camera.

use super::pace;
use bevy::camera::CompositingSpace;
use bevy::core_pipeline::tonemapping::DebandDither;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::ExtractedView;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::winit::WinitPlugin;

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
}

/// Adds the camera that shows the arcade.
pub(crate) fn add_camera(app: &mut App) {
    app.add_systems(Startup, spawn_camera);
    app.sub_app_mut(RenderApp).add_systems(
        Render,
        suit_webgl2.before(RenderSystems::PrepareAssets).after(RenderSystems::ExtractCommands),
    );
}

fn spawn_camera(mut commands: Commands) {
    let [red, green, blue, _] = fairstep_render::theme::MENU.ground.0;
    let clear_color = Color::srgb_u8(red, green, blue).into();
    commands.spawn((
        Camera2d,
        pace::Paced,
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
