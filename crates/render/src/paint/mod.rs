//! From figures to pixels, in a handful of draw calls.
//!
//! Bevy's own meshes each cost a draw call, and an asset's bookkeeping in every frame that changes
//! them.

mod batch;
mod gpu;

pub use gpu::PaintPass;

use crate::Workload;
use crate::outline::TessellationCache;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::extract_component::{ExtractComponent, ExtractComponentPlugin};

/// Has a `Camera2d` show every surface as well as all that Bevy draws. It needs
/// `CompositingSpace::Srgb`, and the app needs [`PaintCamera::plugin`].
#[derive(Component, ExtractComponent, Clone, Copy)]
pub struct PaintCamera;

impl PaintCamera {
    /// Surfaces from this depth on lie over Bevy's sprites and meshes, and the rest under them.
    pub const OVERLAY_Z: f32 = 2.0 * crate::theme::FRONT_Z;

    /// Adds the surfaces to Bevy's own 2D passes.
    pub fn plugin(app: &mut App) {
        app.add_plugins(ExtractComponentPlugin::<Self>::default());
        gpu::join_core_2d(app.sub_app_mut(RenderApp));
    }
}

/// Makes [`crate::Studio`] available. It also works with no renderer, as in headless tests.
pub struct PaintPlugin;

impl Plugin for PaintPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<TessellationCache>()
            .init_resource::<Workload>()
            .init_resource::<batch::DrawList>()
            .add_systems(PostUpdate, batch::batch_shapes.after(TransformSystems::Propagate));
        app.get_sub_app_mut(RenderApp).into_iter().for_each(gpu::add_to);
    }
}
