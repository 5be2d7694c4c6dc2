//! The block of land that a track is built on.

use super::iso::{self, flat};
use super::scheme::Scheme;
use crate::prelude::*;
use fairstep_sim::Dice;
use fairstep_sim::dustup::Track;

/// The land runs between these along both axes: there is room for stands at the back.
pub const NEAR: f32 = -3.0;
pub const FAR: f32 = 70.0;
pub const CELLS: usize = (FAR - NEAR) as usize;
const CORNER: f32 = 11.0;

pub struct Land<'a> {
    pub track: &'a Track,
    pub scheme: &'static Scheme,
    /// For each whole point, how far it is from the road, and below zero how far within it.
    clearances: Vec<f32>,
}

/// The nearest point to `at` that is on the land, whose corners are round.
pub fn nearest_on_land(at: Vec2) -> Vec2 {
    let core = at.clamp(Vec2::splat(NEAR + CORNER), Vec2::splat(FAR - CORNER));
    core + (at - core).clamp_length_max(CORNER)
}

/// The whole point at a column and a row.
pub fn node(column: usize, row: usize) -> Vec2 {
    vec2(column as f32, row as f32) + NEAR
}

pub fn between(dice: &mut Dice, low: f32, high: f32) -> f32 {
    dice.between(low.into(), high.into()) as f32
}

/// Any point of the land.
pub fn anywhere(dice: &mut Dice) -> Vec2 {
    vec2(between(dice, NEAR, FAR), between(dice, NEAR, FAR))
}

pub fn pick<T: Copy>(dice: &mut Dice, items: &[T]) -> T {
    items[dice.below(items.len() as u32) as usize]
}

impl<'a> Land<'a> {
    pub fn of(track: &'a Track) -> Self {
        let road = track.road().iter().step_by(2);
        let discs: Vec<_> = road.map(|at| (flat(at.centre), at.half_width as f32)).collect();
        let clearance = |index: usize| {
            let at = node(index % (CELLS + 1), index / (CELLS + 1));
            discs.iter().map(|(centre, half)| centre.distance(at) - half).fold(f32::MAX, f32::min)
        };
        let clearances = (0..(CELLS + 1) * (CELLS + 1)).map(clearance).collect();
        Self { track, scheme: Scheme::of(track), clearances }
    }

    /// How far `at` is from the road, and below zero how far within it.
    pub fn clearance(&self, at: Vec2) -> f32 {
        let at = (at - NEAR).clamp(Vec2::ZERO, Vec2::splat(CELLS as f32 - 0.001));
        let along = |row: usize| {
            let first = at.x as usize + (CELLS + 1) * row;
            self.clearances[first].lerp(self.clearances[first + 1], at.x.fract())
        };
        along(at.y as usize).lerp(along(at.y as usize + 1), at.y.fract())
    }

    /// Whether `at` is at least `room` from the road, and well on the land.
    pub fn is_open(&self, at: Vec2, room: f32) -> bool {
        let outward = at + (at - (NEAR + FAR) / 2.0).normalize_or_zero();
        self.clearance(at) > room && nearest_on_land(outward).distance(outward) < 0.01
    }

    /// The point of the ground at `at`, or the nearest that there is.
    pub fn point(&self, at: Vec2) -> Vec3 {
        iso::on_ground(self.track, nearest_on_land(at))
    }

    /// How much lighter than level ground it is at `at`, in tones. The sun is at the left.
    pub fn light(&self, at: Vec2) -> f32 {
        let height = |at| iso::on_ground(self.track, at).z;
        let rise = |way: Vec2| (height(at + way * 0.6) - height(at - way * 0.6)) / 1.2;
        // Crests catch the light and hollows lose it, so a bump reads whichever way it lies.
        let around = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|way| height(at + way * 1.6));
        let crest = height(at) - around.iter().sum::<f32>() / 4.0;
        let facing = 14.0 * rise(Vec2::X) - 11.0 * rise(Vec2::Y) + 11.0 * crest;
        facing / (1.0 + facing.abs() / 8.0)
    }

    /// The same dice for the same track and purpose, so that scenery never moves.
    pub fn dice(&self, purpose: &str) -> Dice {
        Dice::new(self.track.road().len() as u64, purpose)
    }
}
