//! What a picture, a sound or a bot may read.

use super::hull::{LEG, OUTLINE, placed};
use super::{Phase, Readouts, Retroburn, Site, Verdict, World, contact};
use crate::motion::{Pose, Trajectory};
use crate::{Span, Time, V2};

/// Seconds in which a landed craft rocks down on to both feet.
const SETTLING: f64 = 0.3;

/// Where the craft would go with its engine off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prediction {
    arc: Trajectory,
    /// When it would meet the ground or leave range.
    pub ends: Time,
}

impl Prediction {
    /// The craft at that instant.
    pub fn contact(&self) -> Pose {
        self.arc.at(self.ends)
    }

    /// The path of its centre: a point every `interval`, and last the point of contact.
    pub fn points(self, interval: Span) -> impl Iterator<Item = V2> {
        let next = move |&time: &Time| {
            (time < self.ends).then(|| self.ends.min(time + interval.max(Span::UNIT)))
        };
        std::iter::successors(Some(self.arc.since), next).map(move |t| self.arc.at(t).position)
    }
}

impl Retroburn {
    /// The craft at `time`, which may be a step or so before now. A time before the flight gives
    /// its launch. After a crash the craft stays as it hit; after a landing it settles upright.
    pub fn pose(&self, time: Time) -> Pose {
        if self.phase == Phase::Flying {
            return self.craft.pose(time.max(self.phase_began));
        }
        let mut pose = self.craft.pose(time);
        if let Some(Verdict { result: Ok(award), .. }) = &self.verdict {
            let share = ((time - self.phase_began).seconds() / SETTLING).clamp(0.0, 1.0);
            let rest = self.site.pads[usize::from(award.pad)].height + LEG;
            pose.position.y += (rest - pose.position.y) * share;
            pose.angle *= 1.0 - share;
        }
        pose
    }

    /// The throttle in effect, from 0 to 1: it is 0 with a dry tank and between flights.
    pub fn power(&self) -> f64 {
        if self.phase == Phase::Flying { self.power_with(self.fuel()) } else { 0.0 }
    }

    /// The levels at which the throttle and the stick are held, whether or not they act.
    pub fn controls(&self) -> (u8, i8) {
        (self.throttle, self.turn)
    }

    /// The fuel in the tank. Between flights, what the last one ended with.
    pub fn fuel(&self) -> f64 {
        self.craft.fuel(self.now)
    }

    /// Whether the fuel is at or under the warning level.
    pub fn fuel_is_low(&self) -> bool {
        self.fuel() <= self.tuning.low_fuel
    }

    /// The least height of a corner of the hull above the ground beneath it, at `time`.
    pub fn altitude(&self, time: Time) -> f64 {
        let above = |corner: V2| corner.y - self.site.terrain.height_at(corner.x);
        placed(OUTLINE, &self.pose(time)).map(above).into_iter().fold(f64::MAX, f64::min).max(0.0)
    }

    /// The instruments now. Between flights they hold what they read at contact.
    pub fn readouts(&self) -> Readouts {
        let ended = self.verdict.as_ref().filter(|_| self.phase != Phase::Flying);
        Readouts::of(&ended.map_or_else(|| self.pose(self.now), |v| v.contact), &self.tuning)
    }

    /// The path from `time` if the engine were cut and the stick let go; `None` between flights.
    pub fn predicted_path(&self, time: Time) -> Option<Prediction> {
        (self.phase == Phase::Flying).then(|| {
            let arc = Trajectory::coasting(time, self.pose(time), self.pull());
            Prediction { arc, ends: contact::end_of(&self.site, &arc) }
        })
    }

    /// The site: its number, ground, pads and range.
    pub fn site(&self) -> &Site {
        &self.site
    }

    /// The site's world, whose place in the level is [`Site::world`].
    pub fn world(&self) -> &World {
        &self.worlds[self.site.world as usize]
    }

    /// The accelerations in force, in m/s²: `x` is the wind, and `y` is gravity, negative.
    pub fn pull(&self) -> V2 {
        self.site.pull(&self.tuning)
    }

    /// How many craft remain, with the one in flight.
    pub fn craft_left(&self) -> u32 {
        self.craft_left
    }

    /// What is going on.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// When the phase began.
    pub fn phase_began(&self) -> Time {
        self.phase_began
    }

    /// Whether a crash has been in view long enough for a burn to mean [`Input::Relaunch`]. An
    /// earlier one was meant to prevent it.
    ///
    /// [`Input::Relaunch`]: super::Input::Relaunch
    pub fn is_ready_to_relaunch(&self) -> bool {
        const CRASH_IN_VIEW: crate::Span = crate::Span::millis(600);
        self.phase == Phase::Crashed && self.now - self.phase_began >= CRASH_IN_VIEW
    }

    /// How the last flight to end did so.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }
}
