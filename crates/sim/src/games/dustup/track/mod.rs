//! A track: its plan, and all that is baked from it.

mod barriers;
mod check;
mod ground;
mod line;
mod plan;
mod road;
mod text;

pub use barriers::Barrier;
pub use check::Fault;
pub use plan::{Bump, Hill, Patch, Point, Surface, TrackPlan};
pub use road::Station;

use super::Field;
use crate::V2;
use barriers::Rail;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;
use std::sync::{Arc, OnceLock};

pub(super) const SHIPPED: [&str; 6] = [
    include_str!("shipped/clover-meadow.toml"),
    include_str!("shipped/thunder-bowl.toml"),
    include_str!("shipped/crossfire.toml"),
    include_str!("shipped/washboard.toml"),
    include_str!("shipped/frostbite.toml"),
    include_str!("shipped/switchback.toml"),
];

const STATIONS_PER_GATE: usize = 24;
/// How far a gate reaches past each edge of the road.
const GATE_OVERHANG: f64 = 2.0;

/// A line across the road that a lap must cross, forwards and in its turn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gate {
    /// Its place in [`Track::road`].
    pub station: usize,
    /// How far it reaches to either side of the centre line, which is a little past the edge.
    pub reach: f64,
}

/// A track that can be raced on. Clones share it, and it is stored and compared as its plan.
#[derive(Clone)]
pub struct Track(Arc<Baked>);

struct Baked {
    plan: TrackPlan,
    field: Field,
    road: Vec<Station>,
    length: f64,
    gates: Vec<Gate>,
    barriers: Vec<Barrier>,
    rails: Vec<Vec<Rail>>,
    surfaces: Vec<Surface>,
}

impl Track {
    /// How many tracks come with the game.
    pub const SHIPPED: usize = SHIPPED.len();

    /// The tracks that come with the game, easiest first. Each is baked when first reached.
    pub fn shipped() -> impl ExactSizeIterator<Item = Self> {
        static BAKED: [OnceLock<Track>; Track::SHIPPED] = [const { OnceLock::new() }; _];
        let bake = |text| Self::parse(text).expect("the shipped tracks are tested");
        BAKED.iter().zip(SHIPPED).map(move |(cell, text)| cell.get_or_init(|| bake(text)).clone())
    }

    /// Checks `plan` and builds its ground, road, barriers and gates.
    pub fn bake(plan: TrackPlan) -> Result<Self, Fault> {
        plan.check()?;
        let (mut road, length) = road::lay(&plan)?;
        line::draw(&mut road);
        let count = road.len() / STATIONS_PER_GATE;
        let gate = |number: usize| {
            let station = number * road.len() / count;
            Gate { station, reach: road[station].half_width + GATE_OVERHANG }
        };
        let barriers = barriers::build(&road);
        Ok(Self(Arc::new(Baked {
            field: ground::shape(&plan, &road, length / road.len() as f64),
            surfaces: ground::surfaces(&plan, &road),
            gates: (0..count).map(gate).collect(),
            rails: barriers::by_cell(&barriers),
            barriers,
            length,
            road,
            plan,
        })))
    }

    /// What it was baked from, with its name, its idea and its patches.
    pub fn plan(&self) -> &TrackPlan {
        &self.0.plan
    }

    /// The ground.
    pub fn field(&self) -> &Field {
        &self.0.field
    }

    /// The road and the rivals' line, from the start line round to just before it.
    pub fn road(&self) -> &[Station] {
        &self.0.road
    }

    /// The station at `index`, counting on round the lap.
    #[inline]
    pub fn station(&self, index: usize) -> &Station {
        let road = self.road();
        road.get(index).unwrap_or_else(|| &road[index % road.len()])
    }

    /// The length of the centre line.
    pub fn length(&self) -> f64 {
        self.0.length
    }

    /// The gates in order. The first is the start and finish line.
    pub fn gates(&self) -> &[Gate] {
        &self.0.gates
    }

    /// Every run of barrier.
    pub fn barriers(&self) -> &[Barrier] {
        &self.0.barriers
    }

    /// What the ground is made of at a point. Patches are exact, and the rest goes by whole cells.
    pub fn surface_at(&self, at: V2) -> Surface {
        let covers = |patch: &&Patch| {
            let offset = at - V2::new(patch.x, patch.y);
            offset.dot(offset) < patch.radius * patch.radius
        };
        match self.plan().patches.iter().rfind(covers) {
            Some(patch) => patch.surface,
            None => Field::cell(at).map_or(self.plan().land, |cell| self.0.surfaces[cell]),
        }
    }

    pub(super) fn rails_near(&self, at: V2) -> &[Rail] {
        let inside = |value: f64| value.clamp(0.0, Field::EXTENT - 0.5);
        Field::cell(V2::new(inside(at.x), inside(at.y))).map_or(&[], |cell| &self.0.rails[cell])
    }

    /// The station nearest to `at` that can be reached from `from` by steps that each come closer.
    /// So a car keeps to its own road through a crossing.
    pub(super) fn follow(&self, from: usize, at: V2) -> usize {
        let road = self.road();
        let gap = |index: usize| (at - road[index].centre).dot(at - road[index].centre);
        let step = if road[from].local(at).x > 0.0 { 1 } else { road.len() - 1 };
        let mut nearest = from;
        loop {
            let next = nearest + step;
            let next = if next < road.len() { next } else { next - road.len() };
            if gap(next) < gap(nearest) {
                nearest = next;
            } else {
                return nearest;
            }
        }
    }
}

impl Default for Track {
    fn default() -> Self {
        Self::shipped().next().expect("tracks are shipped")
    }
}

impl PartialEq for Track {
    fn eq(&self, other: &Self) -> bool {
        self.plan() == other.plan()
    }
}

impl fmt::Debug for Track {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_tuple("Track").field(&self.plan().name).finish()
    }
}

impl Serialize for Track {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.plan().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Track {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::bake(TrackPlan::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

/// An S from 0 to 1, level at both ends and beyond them.
fn smoothstep(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
