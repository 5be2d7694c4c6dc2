//! The isometric view: from the field's cells to the picture's world and its depth.

use crate::prelude::*;
use fairstep_sim::V2;
use fairstep_sim::dustup::{Field, Pose, Track};

/// How far up the picture one cell along either axis goes, and one cell of height.
pub const RISE: f32 = 0.52;
pub const LIFT: f32 = 1.25;
/// The way to the viewer.
pub const EYE: Vec3 = vec3(-1.0, -1.0, 2.0 * RISE / LIFT);

/// The depth of the field's origin for each layer. Meshes cut the same curved ground into
/// different triangles, so each layer is brought forward by more than they can disagree.
pub const LAND_Z: f32 = 52.0;
pub const ROAD_Z: f32 = LAND_Z + 0.1;
pub const MARKS_Z: f32 = LAND_Z + 0.22;
pub const SHADOW_Z: f32 = LAND_Z + 0.26;
pub const STANDING_Z: f32 = LAND_Z + 0.42;

/// Where a point is in the picture, and how far in front of the field's origin. It is linear.
pub fn view(point: Vec3) -> Vec3 {
    let away = point.x + point.y;
    vec3(point.x - point.y, -away * RISE - point.z * LIFT, 0.2 * point.z - 0.25 * away)
}

/// The same, without the depth.
pub fn spot(point: Vec3) -> Vec2 {
    view(point).truncate()
}

/// The place of a figure that stands at `point`.
pub fn standing(point: Vec3) -> Place {
    Place::world(spot(point), STANDING_Z + view(point).z)
}

pub fn flat(at: V2) -> Vec2 {
    vec2(at.x as f32, at.y as f32)
}

/// The point under the middle of a car's wheels.
pub fn foot(pose: Pose) -> Vec3 {
    flat(pose.at).extend(pose.z as f32)
}

/// The point of the ground at `at`. Past the field's edge the land goes on as it left off.
pub fn on_ground(track: &Track, at: Vec2) -> Vec3 {
    let inside = at.clamp(Vec2::ZERO, Vec2::splat(Field::EXTENT as f32 - 0.001));
    at.extend(track.field().height(V2::new(inside.x.into(), inside.y.into())) as f32)
}

/// Fills a convex polygon of the field's space.
pub fn face(pen: &mut Pen, corners: impl IntoIterator<Item = Vec3>, ink: Ink) {
    pen.facet(&corners.into_iter().map(|corner| (view(corner), ink)).collect::<Vec<_>>());
}

/// `count` points evenly round the unit circle.
pub fn circle(count: u8) -> impl Iterator<Item = Vec2> + Clone {
    let step = std::f32::consts::TAU / f32::from(count);
    (0..count).map(move |index| Vec2::from_angle(step * (f32::from(index) + 0.5)))
}

/// A straight line of `width` in the picture, between two points of the field's space.
pub fn rod(pen: &mut Pen, from: Vec3, to: Vec3, width: f32, ink: Ink) {
    let (from, to) = (view(from), view(to));
    let side = ((to - from).truncate().normalize_or_zero().perp() * width / 2.0).extend(0.0);
    pen.facet(&[from - side, from + side, to + side, to - side].map(|corner| (corner, ink)));
}

/// Has `draw` make a flat, upright picture at `point`, whose units are `scale` of the world's.
pub fn upright(pen: &mut Pen, point: Vec3, scale: f32, draw: impl FnOnce(&mut Pen)) {
    let seen = view(point);
    pen.set_depth(seen.z + 0.15);
    pen.with(pose(seen.x, seen.y, 0.0, scale), draw);
    pen.set_depth(0.0);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_nearer_the_eye_covers_the_same_spot_and_is_in_front() {
        assert!(spot(EYE).length() < 1e-6 && view(EYE).z > 0.0);
    }

    #[test]
    fn a_left_turn_of_the_rules_is_anticlockwise_on_a_screen_whose_y_is_down() {
        assert!(spot(Vec3::X).perp_dot(spot(Vec3::Y)) < 0.0);
    }
}
