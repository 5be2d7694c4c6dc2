//! Finding the instant at which an arc ends, without ever looking at the step length.
//!
//! The search hops along the arc by the time in which the gap to the ground cannot close.

use super::Site;
use super::hull::{OUTLINE, RADIUS, placed};
use super::terrain::{height_on, highest};
use crate::motion::{Pose, Trajectory};
use crate::{Span, Time, V2};

/// The shortest hop, without which a skimming craft would stall the search.
const LEAST_HOP: Span = Span::millis(1);
/// How far around the craft the ground is looked at, once it is below the summit.
const NEARBY: f64 = 4.0;

/// The next instant at which `arc` may end, or `None` if it ends at `time`.
pub(super) fn next_look(site: &Site, arc: &Trajectory, time: Time) -> Option<Time> {
    let pose = arc.at(time);
    let seconds = arc.least_seconds_to_cover(gap(site, &pose)?, pose.velocity, RADIUS);
    // Rounded down, so that the hop never passes the first unit of contact.
    let hop = Span((seconds * Span::SECOND.0 as f64) as i64);
    if hop >= LEAST_HOP {
        return Some(time + hop);
    }
    let ends = |time| is_stopped(site, &arc.at(time));
    let (mut clear, mut look) = (time, time + LEAST_HOP);
    if ends(look) {
        while look - clear > Span::UNIT {
            let middle = clear + Span((look - clear).0 / 2);
            *(if ends(middle) { &mut look } else { &mut clear }) = middle;
        }
    }
    Some(look)
}

/// When `arc` ends. Its pull must be downward, or it may never.
pub(super) fn end_of(site: &Site, arc: &Trajectory) -> Time {
    let mut time = arc.since;
    while let Some(later) = next_look(site, arc, time) {
        time = later;
    }
    time
}

/// Whether the craft touches the ground or is out of range.
fn is_stopped(site: &Site, pose: &Pose) -> bool {
    let V2 { x, .. } = pose.position;
    site.range_left(pose.position) <= 0.0
        || overlaps(&placed(OUTLINE, pose), site.terrain.between(x - RADIUS, x + RADIUS))
}

/// A distance that the craft can surely move, or `None` if it is stopped.
fn gap(site: &Site, pose: &Pose) -> Option<f64> {
    let range = site.range_left(pose.position);
    (range > 0.0).then(|| gap_to_ground(site, pose))?.map(|gap| gap.min(range))
}

/// Tries cheap bounds first, and measures the true gap only when the ground is close.
fn gap_to_ground(site: &Site, pose: &Pose) -> Option<f64> {
    let V2 { x, y } = pose.position;
    let above_summit = y - RADIUS - site.terrain.summit();
    if above_summit > NEARBY {
        return Some(above_summit);
    }
    let ground = site.terrain.between(x - RADIUS - NEARBY, x + RADIUS + NEARBY);
    let above_nearby = y - RADIUS - highest(ground);
    if above_nearby > NEARBY / 4.0 {
        return Some(above_nearby.min(NEARBY));
    }
    let hull = placed(OUTLINE, pose);
    if overlaps(&hull, ground) {
        return None;
    }
    let mut least = NEARBY * NEARBY;
    for piece in ground.windows(2) {
        least = least_square_distance(least, &hull, piece[0], piece[1]);
    }
    for (from, to) in edges(&hull) {
        least = least_square_distance(least, ground, from, to);
    }
    Some(least.sqrt())
}

/// Both outlines are straight between corners, so they meet exactly when a corner of the hull is
/// under the ground, or a corner of the ground is above the hull's underside.
fn overlaps(hull: &[V2; 6], ground: &[V2]) -> bool {
    let is_pierced = |(from, to): (V2, V2)| {
        let above = |p: &V2| (from.x..to.x).contains(&p.x) && (to - from).cross(*p - from) >= 0.0;
        ground.iter().any(above)
    };
    hull.iter().any(|corner| corner.y <= height_on(ground, corner.x)) || edges(hull).any(is_pierced)
}

fn edges(hull: &[V2; 6]) -> impl Iterator<Item = (V2, V2)> {
    (0..hull.len()).map(|index| (hull[index], hull[(index + 1) % hull.len()]))
}

/// The least of `least` and each point's squared distance to the segment.
fn least_square_distance(least: f64, points: &[V2], from: V2, to: V2) -> f64 {
    let along = to - from;
    let scaled = along / along.dot(along);
    points.iter().fold(least, |least, &point| {
        let offset = point - from - along * (point - from).dot(scaled).clamp(0.0, 1.0);
        least.min(offset.dot(offset))
    })
}
