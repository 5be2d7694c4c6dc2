//! What holds in every state, for the conformance checks.

use super::Retroburn;
use super::hull::{OUTLINE, RADIUS, placed};
use crate::V2;

/// A graze shorter than the contact search's least hop may go unseen, and is no deeper than this.
const GRAZE: f64 = 0.1;

pub(super) fn broken(game: &Retroburn) -> Option<&'static str> {
    let (pose, terrain) = (game.craft.pose(game.now), &game.site.terrain);
    let buried = |corner: &V2| corner.y + GRAZE < terrain.height_at(corner.x);
    if pose.position.y - RADIUS < terrain.summit() && placed(OUTLINE, &pose).iter().any(buried) {
        Some("the craft never enters the ground")
    } else if game.site.range_left(pose.position) < -GRAZE {
        Some("the craft never flies on out of range")
    } else {
        None
    }
}
