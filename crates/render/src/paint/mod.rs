//! From shapes to pixels.
//!
//! Filling a window with multisampled triangles is most of a frame on a weak machine, and nearly
//! all of them are as they were a frame ago. So each shape is cut into tiles, and a tile is baked
//! once, into an atlas. A frame bakes only the tiles that it has not met before, and then draws a
//! quad for each. `docs/architecture.md` has the whole scheme.

mod atlas;
mod cameras;
mod cover;
mod layer;
mod order;
mod painter;
mod pipelines;
mod plan;
mod screen;
#[cfg(test)]
mod tests;
mod tile;

pub use atlas::TileAtlas;
pub use cameras::{PaintCamera, PaintPass};
pub use painter::Painter;
pub use plan::PaintPlan;

use crate::Workload;
use crate::outline::TessellationCache;
use bevy::prelude::*;

/// Makes [`crate::Studio`] available, and a [`PaintPlan`] of each frame in `PostUpdate`. It needs
/// no renderer: [`PaintPass`], [`PaintCamera`] or a [`Painter`] of your own shows the plan.
pub struct PaintPlugin;

impl Plugin for PaintPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<TessellationCache>()
            .init_resource::<Workload>()
            .init_resource::<PaintPlan>()
            .init_resource::<TileAtlas>()
            .add_systems(PostUpdate, order::plan_frame.after(TransformSystems::Propagate));
    }
}
