//! The barriers along both edges of the road, and finding those near a point.

use super::Station;
use crate::V2;
use crate::dustup::{Car, Field};

/// An unbroken run of barrier. One that goes all the way round ends at its first point.
#[derive(Clone, Debug, PartialEq)]
pub struct Barrier {
    /// Its middle line, in the direction of the race.
    pub points: Vec<V2>,
    /// How far it stands above the ground at each point.
    pub height: f64,
}

impl Barrier {
    /// Half of its thickness.
    pub const RADIUS: f64 = 0.3;
}

/// One straight piece of a barrier.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rail {
    pub from: V2,
    pub along: V2,
    pub height: f64,
}

/// Barriers stop where they would stand on another part of the road, which opens a crossing.
pub(super) fn build(road: &[Station]) -> Vec<Barrier> {
    let on_road = |at: V2| {
        road.iter().any(|station| {
            let offset = at - station.centre;
            offset.dot(offset) < station.half_width * station.half_width
        })
    };
    let mut barriers = Vec::new();
    for side in [1.0, -1.0] {
        let post = |station: &Station| {
            let at = station.across(side * (station.half_width + Barrier::RADIUS));
            (at, station.barrier, on_road(at))
        };
        let posts: Vec<_> = road.iter().chain(&road[..1]).map(post).collect();
        let mut last_height = 0.0;
        for pair in posts.windows(2) {
            let ((from, height, from_blocked), (to, _, to_blocked)) = (pair[0], pair[1]);
            let height = if from_blocked || to_blocked { 0.0 } else { height };
            if height > 0.0 && height != last_height {
                barriers.push(Barrier { points: vec![from], height });
            }
            if let Some(barrier) = barriers.last_mut().filter(|_| height > 0.0) {
                barrier.points.push(to);
            }
            last_height = height;
        }
    }
    barriers
}

/// For each cell, the rails that a car's round end can touch from within it.
pub(super) fn by_cell(barriers: &[Barrier]) -> Vec<Vec<Rail>> {
    let mut cells = vec![Vec::new(); Field::SAMPLES];
    for barrier in barriers {
        for pair in barrier.points.windows(2) {
            let rail = Rail { from: pair[0], along: pair[1] - pair[0], height: barrier.height };
            let reach = Car::WIDTH / 2.0 + Barrier::RADIUS + rail.along.length() / 2.0;
            let corner = pair[0].lerp(pair[1], 0.5) - V2::new(0.5, 0.5);
            Field::around(corner, reach + 0.5).for_each(|index| cells[index].push(rail));
        }
    }
    cells
}
