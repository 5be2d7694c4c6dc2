//! Counts of the work that drawing does.

use bevy::prelude::*;

/// The work that drawing does, for tests and profiling.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Workload {
    /// The draw calls of the last frame.
    pub draw_calls: usize,
    /// Tiles baked into the atlas so far.
    pub tiles_baked: u64,
    /// Figures drawn into a mesh so far.
    pub figures_drawn: u64,
    /// Paths that lyon has tessellated so far.
    pub paths_tessellated: u64,
}
