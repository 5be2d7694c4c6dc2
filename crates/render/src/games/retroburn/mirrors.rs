//! The craft and the pads as components: in metres and seconds, with `y` up, as in the rules.

use crate::games::twin::twin;
use bevy::prelude::*;
use fairstep_sim::retroburn::{self as rules, Fault, Phase, Retroburn};
use fairstep_sim::{Time, V2};

twin!(PhaseMirror of Phase { Flying, Landed, Crashed });

/// The craft, at the instant that is drawn. It is one entity through every flight of a run.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "reflect", derive(Reflect), reflect(Component))]
pub struct Craft {
    /// Its centre.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("m")))]
    pub position: Vec2,
    /// In metres a second.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("m/s")))]
    pub velocity: Vec2,
    /// In radians from upright, anticlockwise.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("rad")))]
    pub tilt: f32,
    /// The throttle in effect, from 0 to 1.
    pub throttle: f32,
    /// What is in the tank.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("fuel")))]
    pub fuel: f32,
    /// The level at which the stick is held. Above 0 it turns the craft clockwise.
    pub turn: i8,
    /// The least height of its hull above the ground.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("m")))]
    pub altitude: f32,
    /// Whether it flies, has landed or has crashed.
    pub phase: PhaseMirror,
    /// Whether it descends faster than a landing allows.
    pub is_too_fast: bool,
    /// Whether it has been lost by leaving range.
    pub is_out_of_range: bool,
}

impl Craft {
    pub(super) fn of(game: &Retroburn, at: Time) -> Self {
        let pose = game.pose(at);
        let faults = game.verdict().and_then(|verdict| verdict.result.as_ref().err());
        Self {
            position: vector(pose.position),
            velocity: vector(pose.velocity),
            tilt: pose.angle as f32,
            throttle: game.power() as f32,
            fuel: game.fuel() as f32,
            turn: game.controls().1,
            altitude: game.altitude(at) as f32,
            phase: game.phase().into(),
            is_too_fast: game.readouts().descent.outside,
            is_out_of_range: game.phase() == Phase::Crashed
                && faults.is_some_and(|faults| faults.contains(&Fault::OutOfRange)),
        }
    }
}

/// A landing pad. Each site has three of its own.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "reflect", derive(Reflect), reflect(Component))]
pub struct Pad {
    /// The middle of its surface.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("m")))]
    pub position: Vec2,
    /// From end to end.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("m")))]
    pub width: f32,
    /// What it multiplies a landing's points by.
    pub multiplier: u32,
}

impl Pad {
    pub(super) fn of(pad: rules::Pad) -> Self {
        Self {
            position: vector(pad.centre()),
            width: pad.width() as f32,
            multiplier: pad.multiplier,
        }
    }
}

pub(super) fn vector(of_rules: V2) -> Vec2 {
    vec2(of_rules.x as f32, of_rules.y as f32)
}
