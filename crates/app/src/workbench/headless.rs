//! The workbench with no renderer: egui lays out and takes input all the same.

use super::playtest::Pace;
use super::window::{self, Workbench};
use crate::ArcadeSystems;
use bevy::camera::RenderTargetInfo;
use bevy::prelude::*;

/// Adds the workbench, in which nothing then depends on the machine's speed.
pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Image>().init_asset::<Shader>().add_plugins(window::plugin);
    app.add_systems(Update, size_camera.in_set(ArcadeSystems::Output));
    app.world_mut().resource_mut::<Workbench>().pace = Pace::Counted;
}

/// This is otherwise the renderer's job.
fn size_camera(window: Single<&Window>, mut camera: Single<&mut Camera>) {
    let (physical_size, scale_factor) = (window.physical_size(), window.scale_factor());
    camera.computed.target_info = Some(RenderTargetInfo { physical_size, scale_factor });
}
