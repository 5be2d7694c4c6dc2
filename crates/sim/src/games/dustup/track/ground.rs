//! Shaping the ground, and saying what each cell is made of.

use super::{Bump, Hill, Station, Surface, TrackPlan, smoothstep};
use crate::V2;
use crate::dustup::Field;

/// The road's own shape reaches this far past its edge, so that barriers stand on it.
const SHOULDER: f64 = 0.8;
/// The width of the slope from there down to the land.
const EMBANKMENT: f64 = 5.0;
/// The width of the slope at each side of a bump.
const BUMP_SIDE: f64 = 2.0;

pub(super) fn shape(plan: &TrackPlan, road: &[Station], spacing: f64) -> Field {
    if let Some(heights) = &plan.heights {
        return Field::from_fn(|index, _| heights[index]);
    }
    let mut heights = roadbed(road);
    for bump in &plan.bumps {
        add_bump(&mut heights, bump, road, spacing);
    }
    Field::from_fn(|index, at| {
        heights[index] + plan.hills.iter().map(|hill| lift(hill, at)).sum::<f64>()
    })
}

fn lift(hill: &Hill, at: V2) -> f64 {
    hill.height * smoothstep(1.0 - (at - V2::new(hill.x, hill.y)).length() / hill.radius)
}

/// Each sample blends the stations near it, so that neighbouring roads meet without a cliff.
fn roadbed(road: &[Station]) -> Vec<f64> {
    let mut sums = vec![(0.0, 0.0, 0.0_f64); Field::SAMPLES];
    for station in road {
        let flat = station.half_width + SHOULDER;
        for index in Field::around(station.centre, flat + EMBANKMENT) {
            let local = station.local(Field::position(index));
            let share = smoothstep(1.0 - (local.length() - flat) / EMBANKMENT);
            let beside = (local.y.abs() - station.half_width).max(0.0);
            let spread = 3.0 + local.x * local.x + 4.0 * beside * beside;
            let weight = share / (spread * spread * spread);
            let tilt = -station.bank * local.y.clamp(-flat, flat);
            let height = station.z + (station.bank.abs() * station.half_width + tilt).max(0.0);
            let (total, weights, most) = &mut sums[index];
            *total += weight * height;
            *weights += weight;
            *most = most.max(share);
        }
    }
    let height = |(total, weights, most)| if most > 0.0 { most * total / weights } else { 0.0 };
    sums.into_iter().map(height).collect()
}

fn add_bump(heights: &mut [f64], bump: &Bump, road: &[Station], spacing: f64) {
    let gap = |index: &usize| (road[*index].centre - V2::new(bump.x, bump.y)).length();
    let first = (0..road.len()).min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(0);
    let period = bump.rise + bump.top + bump.fall;
    let length = period * f64::from(bump.count);
    let stations = road.iter().cycle().skip(first).take((length / spacing) as usize + 1);

    // For each sample, its distance from the nearest station, and what that station gives it.
    let mut nearest = vec![(f64::MAX, 0.0); Field::SAMPLES];
    for (number, station) in stations.take(road.len()).enumerate() {
        let flat = station.half_width + SHOULDER;
        for index in Field::around(station.centre, flat + BUMP_SIDE) {
            let local = station.local(Field::position(index));
            if local.dot(local) < nearest[index].0 {
                let along = (number as f64 * spacing + local.x).clamp(0.0, length) % period;
                let profile = (along / bump.rise).min((period - along) / bump.fall).min(1.0);
                let side = smoothstep(1.0 - (local.length() - flat) / BUMP_SIDE);
                nearest[index] = (local.dot(local), bump.height * profile * side);
            }
        }
    }
    heights.iter_mut().zip(nearest).for_each(|(height, (_, lift))| *height += lift);
}

/// The surface of each cell, under any patches.
pub(super) fn surfaces(plan: &TrackPlan, road: &[Station]) -> Vec<Surface> {
    let mut cells = vec![(f64::MAX, plan.land); Field::SAMPLES];
    for station in road {
        let corner = station.centre - V2::new(0.5, 0.5);
        let reach = station.half_width + 0.25;
        for index in Field::around(corner, reach) {
            let distance = (Field::position(index) - corner).length();
            if distance < cells[index].0.min(reach) {
                cells[index] = (distance, station.surface);
            }
        }
    }
    cells.into_iter().map(|(_, surface)| surface).collect()
}
