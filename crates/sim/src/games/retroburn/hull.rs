//! The craft's shape, in metres about its centre, with `y` toward its nose.

use crate::V2;
use crate::motion::Pose;

/// How far the feet are below the centre.
pub const LEG: f64 = 3.0;
/// The distance between the feet's outer tips.
pub const STANCE: f64 = 5.2;
/// The left and the right foot.
pub const FEET: [V2; 2] = [V2::new(-STANCE / 2.0, -LEG), V2::new(STANCE / 2.0, -LEG)];
/// The convex outline that meets the ground, anticlockwise from the feet. Draw within it.
pub const OUTLINE: [V2; 6] = [
    FEET[0],
    FEET[1],
    V2::new(1.7, 1.6),
    V2::new(0.8, 3.0),
    V2::new(-0.8, 3.0),
    V2::new(-1.7, 1.6),
];
/// No point of the outline is farther than this from the centre.
pub const RADIUS: f64 = 4.0;

/// Where the craft's own `points` are on the site when it has `pose`.
pub fn placed<const N: usize>(points: [V2; N], pose: &Pose) -> [V2; N] {
    let turn = V2::from_angle(pose.angle);
    points.map(|point| pose.position + point.times(turn))
}
