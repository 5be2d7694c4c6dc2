//! The window and the renderer of an arcade that makes its own `App`.

use bevy::prelude::*;
use bevy::winit::WinitPlugin;

/// Whether the arcade draws on the page's canvas by itself. Only the workbench needs Bevy's
/// renderer there, which is a quarter of the download and most of the start.
const SKIPS_RENDERER: bool = cfg!(all(target_arch = "wasm32", not(feature = "inspector")));

/// Adds Bevy's plugins by hand: one that is never named is never linked, or downloaded.
pub(super) fn add_bevy(app: &mut App, window: Window) {
    // The workbench closes the window itself, once no edits would be lost.
    let close_when_requested = !cfg!(feature = "inspector");
    app.add_plugins((
        WindowPlugin { primary_window: Some(window), close_when_requested, ..default() },
        bevy::a11y::AccessibilityPlugin,
        WinitPlugin::default(),
    ));
}

/// Adds as much of Bevy's renderer as a `Camera2d` needs.
pub(crate) fn add_renderer(app: &mut App) {
    let renderer = bevy::render::RenderPlugin {
        #[cfg(target_os = "linux")]
        render_creation: super::graphics::find(app),
        synchronous_pipeline_compilation: true,
        ..default()
    };
    app.add_plugins((
        renderer,
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        bevy::core_pipeline::CorePipelinePlugin,
    ));
    #[cfg(target_arch = "wasm32")]
    super::web::report_render_errors(app);
}

/// Has the arcade, and nothing else, drawn in the window, and adds its pads.
pub(crate) fn add_own_display(app: &mut App) {
    app.add_plugins(super::pace::plugin);
    if SKIPS_RENDERER {
        #[cfg(target_arch = "wasm32")]
        app.add_plugins(super::canvas::plugin);
    } else {
        add_renderer(app);
        super::camera::add_own_camera(app);
    }
    // After the renderer, so that a machine that cannot draw is told only that.
    app.add_plugins(GilrsPlugin);
}
