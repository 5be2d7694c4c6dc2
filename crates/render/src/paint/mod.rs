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
