//! The diorama: meshed once for a track, and then only moved by the lens.

use super::land::{self, CELLS, Land};
use super::props::Prop;
use super::{PALETTE, crowd, iso};
use crate::prelude::*;
use fairstep_sim::dustup::Track;
use std::cell::LazyCell;

/// One layer of a track's diorama.
#[derive(Component, Clone, PartialEq)]
pub struct SceneryKey(pub Track);

struct PlacedProp {
    prop: Prop,
    at: Vec2,
    size: f32,
    leaf: Ink,
}

pub fn show(track: &Track, frame: &Frame, stage: &mut Stage) {
    let land = LazyCell::new(|| Land::of(track));
    let planted = LazyCell::new(|| land.plant());
    let (key, at) = (|| SceneryKey(track.clone()), |z| Place::world(Vec2::ZERO, z));
    stage.show_solid_with(0u8, key(), at(iso::LAND_Z), |pen| land.draw_ground(pen));
    stage.show_with(1u8, key(), at(iso::MARKS_Z), |pen| {
        land.draw_markings(pen);
        land.draw_wall_shadows(pen);
        for PlacedProp { prop, at, size, .. } in planted.iter().filter(|it| it.prop.height > 1.0) {
            let (reach, cast) =
                (prop.reach.min(2.0) * size, vec2(0.4, -0.35) * prop.reach.min(2.0) * size);
            let rim = iso::circle(14).map(|way| *at + cast + way * reach * 1.05);
            land.paint(pen, rim, PALETTE.ground.faded(0.2));
        }
    });
    stage.show_solid_with(2u8, key(), at(iso::STANDING_Z), |pen| {
        land.draw_walls(pen);
        land.draw_stands(pen);
        for PlacedProp { prop, at, size, leaf } in planted.iter() {
            iso::upright(pen, land.point(*at), 0.1 * size, |pen| (prop.draw)(pen, *leaf));
        }
    });
    for half in 0..2u8 {
        let beat = (frame.clock * 7.0 + f32::from(half) * 3.0).sin().max(0.0);
        // Few heights, so that the stands are baked once for each.
        let hop = if frame.calm { 0.0 } else { -0.125 * (2.0 * beat).round() };
        let place = Place::world(Vec2::Y * hop, iso::STANDING_Z);
        stage.show_solid_with(3 + half, key(), place, |pen| land.draw_fans(pen, half));
    }
}

impl Land<'_> {
    /// Whether `prop` can stand at `at`, off the road and hiding none of it.
    fn has_room(&self, prop: Prop, at: Vec2, size: f32) -> bool {
        let hidden = prop.height * size / (2.0 * iso::RISE);
        let behind = |step: u8| at + hidden * f32::from(step) / 4.0;
        self.is_open(at, prop.reach * size + 0.9)
            && !crowd::is_reserved(at)
            && (1..=4).all(|step| self.clearance(behind(step)) > 0.3)
    }

    fn plant(&self) -> Vec<PlacedProp> {
        let (scheme, dice) = (self.scheme, &mut self.dice("props"));
        let mut planted = Vec::new();
        let inner = (0..CELLS * CELLS).map(|index| land::node(index % CELLS, index / CELLS));
        let inner = inner.filter(|at| at.min_element() > 8.0 && at.max_element() < 55.0);
        let widest = inner
            .filter(|at| self.has_room(scheme.landmark, *at, 1.0))
            .max_by(|a, b| self.clearance(*a).total_cmp(&self.clearance(*b)));
        let (prop, leaf) = (scheme.landmark, scheme.leaves[0]);
        planted.extend(widest.map(|at| PlacedProp { prop, at, size: 1.0, leaf }));
        for _ in 0..scheme.thickness {
            let (at, size) = (land::anywhere(dice), land::between(dice, 0.8, 1.25));
            let (prop, leaf) = (land::pick(dice, scheme.props), land::pick(dice, &scheme.leaves));
            let apart =
                |other: &PlacedProp| other.at.distance(at) > 1.35 * (other.prop.reach + prop.reach);
            let in_view =
                widest.is_none_or(|mark| prop.height < 2.0 || at.distance(mark - 3.0) > 6.0);
            if in_view && self.has_room(prop, at, size) && planted.iter().all(apart) {
                planted.push(PlacedProp { prop, at, size, leaf });
            }
        }
        planted
    }
}
