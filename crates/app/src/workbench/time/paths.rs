//! A what-if's path beside the one that was played.

use super::what_if::WhatIf;
use crate::editing::egui::Color32;
use crate::editing::style::{BEFORE, YOURS};
use crate::session::{OpenGame, Playable, Trail};
use bevy::math::Vec2;
use fairstep_render::Ink;
use fairstep_sim::Time;

/// A move of more than this share of the picture between two points is a new start, not travel.
const JUMP: f32 = 0.15;

type Point = (Time, Vec2);

/// The stretch of the old path that leads through the present, and the new over the same time.
pub(super) fn of<G: Playable>(what_if: &WhatIf<G>, open: &OpenGame<G>) -> Vec<Trail> {
    let (now, look) = (open.game().now(), &open.cabinet.picture.look);
    let place = |game: &G| Some((game.now(), game.whereabouts(look)?));
    let [old, new]: [Vec<Point>; 2] =
        [&what_if.old, &what_if.new].map(|take| take.path.iter().filter_map(place).collect());
    let extent = open.viewport.frame().size.min_element() / open.cabinet.lens.x_axis.length();
    let joined = |a: &Point, b: &Point| a.1.distance(b.1) <= extent * JUMP;
    let stretch = old.chunk_by(joined).rfind(|stretch| stretch[0].0 <= now);
    let Some(stretch) = stretch else { return Vec::new() };
    let new = &new[new.partition_point(|(at, _)| *at < stretch[0].0)..];
    let trail = |path: &[Point], color: Color32, width| {
        let points = path.iter().map(|(_, point)| *point).collect();
        Trail { points, ink: Ink(color.to_array()), width }
    };
    vec![trail(stretch, BEFORE, 3.0), trail(new.chunk_by(joined).next().unwrap_or(&[]), YOURS, 1.5)]
}
