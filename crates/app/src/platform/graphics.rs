//! Finding a graphics card on Linux: through Vulkan, or else through OpenGL. Left to itself, Bevy
//! starts OpenGL without the display, and then cannot show a frame.

use bevy::prelude::*;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::{RenderCreation, WgpuSettings};
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use std::sync::Arc;
use wgpu::{Backends, DeviceDescriptor, Instance, InstanceDescriptor, RequestAdapterOptions};

/// If there is none, Bevy looks for itself, and says so.
pub(super) fn find(app: &App) -> RenderCreation {
    let (settings, display) =
        (WgpuSettings::default(), app.world().resource::<DisplayHandleWrapper>());
    let open = |backends: Backends| {
        let instance = Instance::new(InstanceDescriptor {
            backends: backends & settings.backends?,
            flags: settings.instance_flags,
            ..InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()))
        });
        let wanted =
            RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
        let adapter = block_on(instance.request_adapter(&wanted)).ok()?;
        let device = DeviceDescriptor { required_limits: adapter.limits(), ..default() };
        let (device, queue) = block_on(adapter.request_device(&device)).ok()?;
        Some(RenderCreation::manual(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
            RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
            RenderInstance(Arc::new(WgpuWrapper::new(instance))),
        ))
    };
    [Backends::VULKAN, Backends::GL].into_iter().find_map(open).unwrap_or_default()
}
