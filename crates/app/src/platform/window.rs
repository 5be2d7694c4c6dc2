//! The window and the renderer of an arcade that makes its own `App`.

use bevy::prelude::*;
use bevy::winit::WinitPlugin;

/// Says that the app has only the plugins that the arcade needs.
#[derive(Resource)]
pub(super) struct OwnWindow;

/// Adds Bevy's plugins by hand: one that is never named is never linked, or downloaded.
pub(super) fn add_bevy(app: &mut App, window: Window) {
    // The workbench closes the window itself, once no edits would be lost.
    let close_when_requested = !cfg!(feature = "inspector");
    app.insert_resource(OwnWindow).add_plugins((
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
