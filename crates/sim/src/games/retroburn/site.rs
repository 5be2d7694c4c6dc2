//! One place to land: its pads, its ground, its wind and where the craft comes in.

use super::hull::{LEG, STANCE};
use super::{HALF_WIDTH, Pad, RetroburnTuning, Terrain, Worlds};
use crate::motion::Pose;
use crate::{Dice, V2};
use serde::Serialize;

/// Each pad has a slot of this width to itself, and keeps [`VERGE`] clear of the slot's ends.
const SLOT: f64 = 0.6 * HALF_WIDTH;
const VERGE: f64 = 11.0;
/// The least height of a launch above the highest peak.
const CLEARANCE: f64 = 10.0;

/// A landing site, in metres, with `y` up and `x = 0` in the middle. It never changes.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Site {
    /// Counted from 1.
    pub number: u32,
    /// Its world's place in the level, counted from 0.
    pub world: u32,
    /// The wide, the middle and the narrow pad, in that order wherever they lie.
    pub pads: [Pad; 3],
    /// The ground.
    pub terrain: Terrain,
    /// How every try at this site begins.
    pub launch: Pose,
    /// The craft is lost when its centre is this far to either side.
    pub reach: f64,
    /// The craft is lost when its centre is this high.
    pub ceiling: f64,
    /// Gravity and wind, as factors on the tuning's.
    factors: V2,
}

impl Site {
    /// The site with this `number` in the game that `seed` gives.
    pub fn new(tuning: &RetroburnTuning, worlds: &Worlds, seed: u64, number: u32) -> Self {
        let passed = number.saturating_sub(1);
        let index = (passed / tuning.sites_per_world).min(worlds.len() as u32 - 1);
        let world = &worlds[index as usize];
        let stream = |purpose: &str| Dice::new(seed, &format!("{purpose} {number}"));

        let room_left = libm::pow(1.0 - tuning.pad_shrink, f64::from(passed));
        let pads = place_pads(tuning, room_left, world.relief, &mut stream("pads"));
        let terrain = Terrain::around(pads, world, &mut stream("terrain"));

        let dice = &mut stream("approach");
        let strength = 1.0 + tuning.growth * f64::from(passed);
        let [heading, downwind] = [(); 2].map(|()| if dice.chance(0.5) { 1.0 } else { -1.0 });
        let height = tuning.start_height.max(terrain.summit() + CLEARANCE) + LEG;
        let drift = tuning.start_drift * strength * dice.between(0.5, 1.0);
        let launch = Pose {
            position: V2::new(-heading * SLOT * dice.between(0.2, 0.6), height),
            velocity: V2::new(heading * drift, 0.0),
            angle: 0.0,
        };
        Self {
            number,
            world: index,
            pads,
            terrain,
            launch,
            reach: HALF_WIDTH + tuning.sideroom,
            ceiling: height + tuning.headroom,
            factors: V2::new(downwind * world.wind * strength, -world.gravity),
        }
    }

    /// How far `position` is from being out of range; 0 or less when it is.
    pub fn range_left(&self, position: V2) -> f64 {
        (self.reach - position.x.abs()).min(self.ceiling - position.y)
    }

    /// The acceleration of a craft whose engine is off.
    pub(super) fn pull(&self, tuning: &RetroburnTuning) -> V2 {
        V2::new(self.factors.x * tuning.wind, self.factors.y * tuning.gravity)
    }
}

fn place_pads(tuning: &RetroburnTuning, room_left: f64, relief: f64, dice: &mut Dice) -> [Pad; 3] {
    let mut slots = [-SLOT, 0.0, SLOT];
    dice.shuffle(&mut slots);
    let kinds = [
        (slots[0], tuning.wide_room, tuning.wide_multiplier),
        (slots[1], tuning.middle_room, tuning.middle_multiplier),
        (slots[2], tuning.narrow_room, tuning.narrow_multiplier),
    ];
    kinds.map(|(slot, room, multiplier)| {
        let half = (STANCE + room * room_left) / 2.0;
        let centre = slot + (SLOT / 2.0 - VERGE - half) * dice.between(-1.0, 1.0);
        let height = 4.0 + relief * dice.between(0.0, 0.5);
        Pad { left: centre - half, right: centre + half, height, multiplier }
    })
}
