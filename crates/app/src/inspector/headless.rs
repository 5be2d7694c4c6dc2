//! The workbench with no renderer: egui lays out and takes input all the same.

use super::playtest::Pace;
use super::window::Workbench;
use crate::arcade::Phase;
use crate::platform::Errand;
use crate::shell::Shell;
use bevy::camera::RenderTargetInfo;
use bevy::prelude::*;

/// Adds the workbench, in which nothing then depends on the machine's speed.
pub(crate) fn plugin(app: &mut App) {
    app.init_asset::<Image>().init_asset::<Shader>().add_plugins(super::plugin);
    app.add_systems(Update, (size_camera, run_errands).in_set(Phase::Finish));
    app.world_mut().resource_mut::<Workbench>().pace = Pace::Counted;
}

/// This is otherwise the renderer's job.
fn size_camera(window: Single<&Window>, mut camera: Single<&mut Camera>) {
    let (physical_size, scale_factor) = (window.physical_size(), window.scale_factor());
    camera.computed.target_info = Some(RenderTargetInfo { physical_size, scale_factor });
}

/// The other errands need a platform, and tests read them in the trace.
fn run_errands(mut shell: ResMut<Shell>) {
    for errand in std::mem::take(&mut shell.errands) {
        shell.inspecting ^= errand == Errand::ToggleInspector;
    }
}
