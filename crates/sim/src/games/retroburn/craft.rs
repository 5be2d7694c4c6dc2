//! The craft's present arc and its tank, both anchored at the same instant.

use crate::motion::{Pose, Trajectory};
use crate::{Span, Time, V2};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub(super) struct Craft {
    pub(super) arc: Trajectory,
    /// Kept for drawing, which runs a little behind the clock.
    previous: Trajectory,
    /// The fuel when the arc began.
    #[serde(rename = "fuel_at_arc_start")]
    fuel: f64,
    /// Fuel a second.
    flow: f64,
}

impl Craft {
    pub(super) fn new(now: Time, pose: Pose, fuel: f64) -> Self {
        let arc = Trajectory::coasting(now, pose, V2::ZERO);
        Self { arc, previous: arc, fuel, flow: 0.0 }
    }

    pub(super) fn pose(&self, time: Time) -> Pose {
        if time < self.arc.since { self.previous.at(time) } else { self.arc.at(time) }
    }

    pub(super) fn fuel(&self, now: Time) -> f64 {
        (self.fuel - self.flow * (now - self.arc.since).seconds()).max(0.0)
    }

    /// The first instant at which the tank has fallen to `level`.
    pub(super) fn fuel_falls_to(&self, level: f64) -> Time {
        if self.flow == 0.0 {
            return Time::NEVER;
        }
        let units = (self.fuel - level) / self.flow * Span::SECOND.0 as f64;
        self.arc.since + Span(libm::ceil(units) as i64).max(Span::UNIT)
    }

    /// Goes on along `arc`, with `fuel` in the tank and `flow` leaving it.
    pub(super) fn follow(&mut self, arc: Trajectory, fuel: f64, flow: f64) {
        let previous = if arc.since > self.arc.since { self.arc } else { self.previous };
        *self = Self { arc, previous, fuel, flow };
    }
}
