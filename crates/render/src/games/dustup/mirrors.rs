//! The cars as components: in the field's cells, seconds and radians, as in the rules.

use super::iso;
use crate::games::twin::twin;
use bevy::prelude::*;
use fairstep_sim::dustup::{Dustup, Model};
use fairstep_sim::{Seat, Span, Time};

twin!(ModelMirror of Model { Buggy, Truck, HotRod });

/// A car, at the instant that is drawn.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "reflect", derive(Reflect), reflect(Component))]
pub struct Car {
    /// The number of its [`Seat`], from 0.
    pub seat: u8,
    /// Its model.
    pub model: ModelMirror,
    /// The point under the middle of its wheels, with `z` up.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("cells")))]
    pub position: Vec3,
    /// Seen from above, in cells a second.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("cells/s")))]
    pub velocity: Vec2,
    /// The angle of its nose, from `x` toward `y`.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("rad")))]
    pub heading: f32,
    /// The angle by which its nose is raised.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("rad")))]
    pub pitch: f32,
    /// The angle by which its left side is raised.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("rad")))]
    pub roll: f32,
    /// How far its front wheels are turned, from -1, left, to 1, right.
    pub steer: f32,
    /// Its throttle, from 0 to 1.
    pub throttle: f32,
    /// The lap that it is on, from 1.
    pub lap: u32,
    /// The nitros that it has in hand.
    pub nitros: u32,
    /// Whether a nitro is burning.
    pub is_boosting: bool,
    /// Whether a pickup's grip is at work.
    pub has_extra_grip: bool,
    /// Whether it is off the ground.
    pub is_airborne: bool,
}

impl Car {
    pub(super) fn of(race: &Dustup, seat: Seat, at: Time) -> Self {
        let (car, pose) = (race.car(seat), race.pose(seat, at));
        Self {
            seat: seat.0,
            model: car.entry().model.into(),
            position: iso::foot(pose),
            velocity: iso::flat(car.velocity()),
            heading: pose.heading as f32,
            pitch: pose.pitch as f32,
            roll: pose.roll as f32,
            steer: car.steer() as f32,
            throttle: car.throttle() as f32,
            lap: race.lap(seat),
            nitros: car.nitros(),
            is_boosting: car.is_boosting(),
            has_extra_grip: car.grip_left() > Span::ZERO,
            is_airborne: car.is_airborne(),
        }
    }
}
