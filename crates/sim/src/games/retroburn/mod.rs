//! Retroburn: land a craft on one of three pads.
//!
//! Lengths are in metres, with `y` up. All that a picture needs is read from [`Retroburn`].

pub mod hull;

mod contact;
mod craft;
mod laws;
mod measures;
mod pilot;
mod rules;
mod site;
mod terrain;
#[cfg(test)]
mod tests;
mod tuning;
mod variables;
mod verdict;
mod view;
mod worlds;

pub use pilot::Pilot;
pub use site::Site;
pub use terrain::{HALF_WIDTH, HORIZON, Pad, Terrain};
pub use tuning::RetroburnTuning;
pub use verdict::{Award, Fault, Readout, Readouts, Verdict};
pub use view::Prediction;
pub use worlds::{World, Worlds};

use crate::{Time, V2};
use serde::{Deserialize, Serialize};

/// The throttle's highest level, which a key sends.
pub const FULL_THROTTLE: u8 = 15;
/// The stick's highest level each way, which a key sends.
pub const FULL_TURN: i8 = 7;

/// A held control's new value, or a command. A level past the end counts as the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// From 0 for off to [`FULL_THROTTLE`].
    Throttle(u8),
    /// From -[`FULL_TURN`] for left (anticlockwise) to [`FULL_TURN`] for right.
    Turn(i8),
    /// Ends the pause after a crash at once. At any other time it does nothing.
    Relaunch,
}

/// Something that happened. At one instant, the end of a flight comes before the tank's news.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    /// A flight began, other than the game's first.
    Launched {
        /// The site's number.
        site: u32,
        /// The world's place in the level.
        world: u32,
        /// Whether this is another try at the same site.
        retry: bool,
    },
    /// The fuel fell to the warning level.
    FuelLow,
    /// The fuel ran out.
    TankDry,
    /// A safe landing.
    Landed {
        /// The craft's centre.
        position: V2,
        /// What it earned.
        award: Award,
        /// The fuel in the tank.
        fuel_left: f64,
    },
    /// A craft was lost.
    Crashed {
        /// The craft's centre.
        position: V2,
        /// Its velocity at that instant.
        velocity: V2,
        /// Every cause.
        faults: Vec<Fault>,
        /// How many craft remain.
        craft_left: u32,
    },
}

/// What is going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    /// The craft is in the air.
    Flying,
    /// The pause after a landing, before the next site.
    Landed,
    /// The pause after a crash, before another try; or, with no craft left, the end.
    Crashed,
}

/// A game of Retroburn.
#[derive(Clone, Debug, Serialize)]
pub struct Retroburn {
    tuning: RetroburnTuning,
    worlds: Worlds,
    seed: u64,
    now: Time,
    /// Nothing happens before this, so most steps are one comparison.
    due: Time,
    /// When the contact search next looks.
    look_at: Time,
    /// When the fuel next reaches the warning level or runs out, and that level.
    fuel_mark: (Time, f64),
    phase: Phase,
    phase_began: Time,
    site: Site,
    craft: craft::Craft,
    throttle: u8,
    turn: i8,
    craft_left: u32,
    score: u64,
    verdict: Option<Verdict>,
}
