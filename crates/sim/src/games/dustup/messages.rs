//! What goes into a race, and what comes out.

use super::Pickup;
use crate::{Seat, V2};
use serde::{Deserialize, Serialize};

/// A driver's input. A level out of range counts as the nearest within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// Held: from -7, full left, to 7, full right.
    Steer(i8),
    /// Held: from 0 to 15.
    Throttle(u8),
    /// Held: slows the car and then reverses it. It overrides the throttle.
    Brake(bool),
    /// Lights a nitro, if the car has one and none is burning.
    Nitro,
}

impl Input {
    /// The level of full lock.
    pub const FULL_LOCK: i8 = 7;
    /// The level of full throttle.
    pub const FULL_THROTTLE: u8 = 15;
}

/// Why a car was put back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mishap {
    /// It got nowhere under power.
    Stuck,
    /// It left the track, or went round a gate.
    OffTrack,
}

/// Something that happened in a race.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    /// A beat of the countdown.
    Count {
        /// Whole seconds to the start.
        left: u32,
    },
    /// The race began.
    Go,
    /// A car left the ground.
    Jumped {
        /// Whose.
        seat: Seat,
    },
    /// A car came down.
    Landed {
        /// Whose.
        seat: Seat,
        /// Where.
        position: V2,
        /// Its speed into the ground: about 3 off a whoop, and 10 off a big ramp.
        impact: f64,
    },
    /// A car hit a barrier or another car.
    Bumped {
        /// Whose.
        seat: Seat,
        /// The other car, or none for a barrier.
        other: Option<Seat>,
        /// Where they touched.
        position: V2,
        /// Their closing speed, from 1.5 up.
        impact: f64,
    },
    /// A car lit a nitro.
    Nitro {
        /// Whose.
        seat: Seat,
    },
    /// A pickup came down on the road.
    Dropped {
        /// Which.
        pickup: Pickup,
    },
    /// A car took a pickup.
    Collected {
        /// Whose.
        seat: Seat,
        /// Which.
        pickup: Pickup,
        /// The score that it added, which only a prize does.
        points: u32,
    },
    /// A car was put back at the last gate that it passed.
    PutBack {
        /// Whose.
        seat: Seat,
        /// Why.
        mishap: Mishap,
        /// Where it was.
        from: V2,
    },
    /// A car completed a lap.
    Lap {
        /// Whose.
        seat: Seat,
        /// Which, counted from 1.
        lap: u32,
        /// Its time, to the instant of crossing.
        seconds: f64,
    },
    /// A car completed the race.
    Finished {
        /// Whose.
        seat: Seat,
        /// Its place, counted from 1.
        place: u32,
        /// Its time since the start.
        seconds: f64,
    },
    /// The time limit ended the race.
    TimeUp,
}
