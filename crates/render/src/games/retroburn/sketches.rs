//! Small drawings for the pages, each within 30 units of the origin.

use super::craft::{CraftFigure, Flame, Mood, PARTS, THROAT, pilot};
use super::instruments::mark;
use super::pads::{PadFigure, Tag};
use super::{Climate, GREEN, ICE};
use crate::prelude::*;

fn burning(pen: &mut Pen, place: Affine2) {
    pen.with(place, |pen| {
        pen.at(0.0, THROAT, |pen| Flame.draw(pen));
        CraftFigure { mood: Mood::Steady }.draw(pen);
    });
}

fn pad(pen: &mut Pen, y: f32, scale: f32) {
    pen.with(pose(0.0, y, 0.0, scale), |pen| PadFigure { width: 10.0, multiplier: 5 }.draw(pen));
}

/// The craft on its flame.
pub fn sketch_burn(pen: &mut Pen) {
    burning(pen, pose(0.0, -12.0, 0.0, 0.5));
}

/// The craft leaning, and the way that it goes.
pub fn sketch_steering(pen: &mut Pen) {
    burning(pen, pose(-2.0, -8.0, 0.55, 0.45));
    pen.stroke("M6 19H24M19 14L24 19L19 24", 2.5, GREEN);
}

/// The craft safely down, with a tick for each readout.
pub fn sketch_limits(pen: &mut Pen) {
    pad(pen, 18.0, 3.4);
    pen.with(pose(0.0, 5.0, 0.0, 0.43), |pen| CraftFigure { mood: Mood::Glad }.draw(pen));
    for x in [-17.0, 0.0, 17.0] {
        mark(pen, x, -19.0, false);
    }
}

/// A narrow pad and what it pays.
pub fn sketch_pads(pen: &mut Pen) {
    pad(pen, 11.0, 4.6);
    pen.at(0.0, -13.0, |pen| Tag { multiplier: 5, pointing: None }.draw(pen));
}

/// The last craft in pieces on the rock of `world`. This one is 100 units to each side.
pub fn sketch_wreck(pen: &mut Pen, world: u32) {
    let climate = Climate::of(world);
    pen.with(pose(62.0, -14.0, 0.0, 0.13), |pen| super::sky::planet(pen, climate));
    let heap = [
        (-62.0, 1.9),
        (48.0, 1.2),
        (-44.0, -0.9),
        (22.0, 0.3),
        (68.0, 0.0),
        (-78.0, 0.0),
        (-12.0, -0.4),
    ];
    for ((x, angle), (_, draw)) in heap.into_iter().zip(PARTS) {
        let y = if x == -12.0 { 8.0 } else { 15.0 };
        pen.with(pose(x, y, angle, 0.95), |pen| draw(pen, ICE));
    }
    pen.with(pose(-11.5, 9.0, -0.4, 0.95), |pen| pilot(pen, Mood::Alarmed));
    for (x, y, radius) in [(20.0, 0.0, 4.0), (25.0, -9.0, 5.5), (19.0, -20.0, 7.0)] {
        pen.disc(x, y, radius, ICE.faded(0.22));
    }
    let mound = "M-100 28L-84 20L-52 21L-30 18L4 20L36 19L74 20L100 28z";
    pen.path(mound, climate.rock.mix(climate.bedrock, 0.3));
}
