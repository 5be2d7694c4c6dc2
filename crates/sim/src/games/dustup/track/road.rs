//! Laying the road: straights joined by arcs, sampled evenly.

use super::{Barrier, Fault, Surface, TrackPlan, smoothstep};
use crate::V2;
use crate::dustup::Field;
use std::ops::RangeInclusive;

const LAP_LENGTH: RangeInclusive<f64> = 60.0..=600.0;
/// The room that a barrier needs beside the road.
const VERGE: f64 = 2.0 * Barrier::RADIUS;

/// One cross-section of the road.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Station {
    /// The middle of the road.
    pub centre: V2,
    /// The way that the race goes, as a unit vector.
    pub forward: V2,
    /// The distance to either edge.
    pub half_width: f64,
    /// How sharply the centre line turns left: one over its radius.
    pub curvature: f64,
    /// The road's surface, under any patches.
    pub surface: Surface,
    /// Where the rivals' line crosses.
    pub line: V2,
    /// How sharply that line turns left.
    pub line_curvature: f64,
    pub(super) z: f64,
    pub(super) barrier: f64,
    pub(crate) bank: f64,
}

impl Station {
    /// Stations are evenly spaced, at no more than this.
    pub const SPACING: f64 = 0.5;

    /// The point `offset` cells to the left of the centre.
    pub fn across(&self, offset: f64) -> V2 {
        self.centre + self.forward.perp() * offset
    }

    /// The left edge.
    pub fn left(&self) -> V2 {
        self.across(self.half_width)
    }

    /// The right edge.
    pub fn right(&self) -> V2 {
        self.across(-self.half_width)
    }

    /// How far `at` lies ahead (`x`) and to the left (`y`).
    pub fn local(&self, at: V2) -> V2 {
        let offset = at - self.centre;
        V2::new(self.forward.dot(offset), self.forward.cross(offset))
    }
}

/// The arc that rounds one point.
struct Bend {
    middle: V2,
    forward: V2,
    curvature: f64,
    half_length: f64,
    /// How much of each straight it takes up.
    cut: f64,
}

impl Bend {
    /// The place, direction and curvature at `distance` past its middle, on the arc or beyond.
    fn at(&self, distance: f64) -> (V2, V2, f64) {
        let on_arc = distance.clamp(-self.half_length, self.half_length);
        let forward = self.forward.rotate(on_arc * self.curvature);
        let round =
            if on_arc == 0.0 { V2::ZERO } else { (self.forward - forward).perp() / self.curvature };
        let curvature = if on_arc == distance { self.curvature } else { 0.0 };
        (self.middle + round + forward * (distance - on_arc), forward, curvature)
    }
}

fn bends(plan: &TrackPlan) -> Result<Vec<Bend>, Fault> {
    let count = plan.road.len() - 1;
    let leg = |from: usize| plan.road[from % count + 1].at() - plan.road[from % count].at();
    let turn = |index: usize| {
        let (before, after) = (leg(index + count - 1), leg(index));
        let turn = V2::new(before.dot(after), before.cross(after)).angle();
        if turn.abs() < 1e-6 { 0.0 } else { turn }
    };
    let radius = |index: usize| plan.road[index % count].radius.unwrap_or(Field::EXTENT);
    let cut = |index: usize| radius(index) * libm::tan(turn(index).abs() / 2.0);
    let fit = |from: usize| leg(from).length() / (cut(from) + cut(from + 1)).max(1e-9);
    let bend = |index: usize| {
        let (point, turn) = (&plan.road[index], turn(index));
        let shrink = fit(index + count - 1).min(fit(index)).min(1.0);
        let (radius, cut) = (radius(index) * shrink, cut(index) * shrink);
        let least = point.width.unwrap_or(plan.width) / 2.0 + VERGE;
        if turn != 0.0 && radius < least {
            let cause = format!("the bend is too tight: its radius is {radius:.1}");
            return Err(Fault::at_point(index, format!("{cause}, but its width needs {least:.1}")));
        }
        let after = leg(index) / leg(index).length();
        let forward = after.rotate(-turn / 2.0);
        let signed = radius.copysign(turn);
        let middle = point.at() + after * cut + (after - forward).perp() * signed;
        let curvature = if turn == 0.0 { 0.0 } else { 1.0 / signed };
        Ok(Bend { middle, forward, curvature, half_length: radius * turn.abs() / 2.0, cut })
    };
    (0..count).map(bend).collect()
}

/// The stations from the start line on, and the length of a lap.
pub(super) fn lay(plan: &TrackPlan) -> Result<(Vec<Station>, f64), Fault> {
    let bends = bends(plan)?;
    let next = |index: usize| (index + 1) % bends.len();
    let span = |index: usize| {
        let (from, to) = (&bends[index], &bends[next(index)]);
        let leg = (plan.road[index + 1].at() - plan.road[index].at()).length();
        from.half_length + (leg - from.cut - to.cut) + to.half_length
    };
    let length: f64 = (0..bends.len()).map(span).sum();
    if !LAP_LENGTH.contains(&length) {
        let (least, most) = LAP_LENGTH.into_inner();
        let cause = format!("a lap is {length:.0} cells long, but must be from {least} to {most}");
        return Err(Fault::of("road", cause));
    }

    let count = (length / Station::SPACING).ceil() as usize;
    let (mut index, mut begun) = (0, 0.0);
    let station = |number: usize| {
        let distance = length * number as f64 / count as f64;
        while distance - begun > span(index) {
            begun += span(index);
            index = next(index);
        }
        let (past, span) = (distance - begun, span(index));
        let (from, to) = (&plan.road[index], &plan.road[next(index)]);
        let (nearest, beyond) = if past <= bends[index].half_length {
            (index, past)
        } else {
            (next(index), past - span)
        };
        let (centre, forward, curvature) = bends[nearest].at(beyond);
        let blend = |from: f64, to: f64| from + (to - from) * smoothstep(past / span);
        let width = blend(from.width.unwrap_or(plan.width), to.width.unwrap_or(plan.width));
        let station = Station {
            centre,
            forward,
            half_width: width / 2.0,
            curvature,
            surface: from.surface.unwrap_or(plan.surface),
            line: centre,
            line_curvature: curvature,
            z: blend(from.z, to.z),
            barrier: from.barrier.unwrap_or(plan.barrier),
            bank: blend(from.bank, to.bank),
        };
        let reach = station.half_width + VERGE;
        let edges = [reach, -reach].map(|offset| station.across(offset));
        let Some(V2 { x, y }) = edges.into_iter().find(|&at| Field::cell(at).is_none()) else {
            return Ok(station);
        };
        let cause =
            format!("the road leaves the field, which is 0 to 63, at x = {x:.1}, y = {y:.1}");
        Err(Fault::at_point(if past < span / 2.0 { index } else { next(index) }, cause))
    };
    Ok(((0..count).map(station).collect::<Result<_, _>>()?, length))
}
