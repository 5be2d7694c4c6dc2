//! Straight-line motion, anchored where and when it began, so that rounding never builds up.

use crate::{Span, Time};
use serde::Serialize;

/// The fewest clock units in which `speed` covers `distance`.
pub(crate) fn time_to_cover(distance: f64, speed: f64) -> Span {
    Span(libm::ceil(distance / speed * Span::SECOND.0 as f64) as i64)
}

/// A move along one axis at a steady speed, or a wait, with the instant at which it ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Line {
    from: f64,
    to: f64,
    velocity: f64,
    began: Time,
    ends: Time,
}

impl Line {
    /// Leaves `from` at `now` for `to`, at a positive `speed`. It ends at the first clock unit at
    /// which it has arrived.
    pub fn travel(now: Time, from: f64, to: f64, speed: f64) -> Self {
        let ends = now + time_to_cover((to - from).abs(), speed);
        Self { from, to, velocity: speed.copysign(to - from), began: now, ends }
    }

    /// Stays at `place` from `now` until `ends`, which may be [`Time::NEVER`].
    pub fn wait(now: Time, place: f64, ends: Time) -> Self {
        Self { from: place, to: place, velocity: 0.0, began: now, ends }
    }

    /// The place at `time`: the starting point before it began, and the goal once it has ended.
    pub fn at(&self, time: Time) -> f64 {
        if time >= self.ends {
            self.to
        } else {
            self.from + self.velocity * (time - self.began).max(Span::ZERO).seconds()
        }
    }

    /// Carries on from where it is `now`, at another `speed`. A wait stays as it is.
    pub fn set_speed(&mut self, now: Time, speed: f64) {
        if self.velocity != 0.0 && self.velocity.abs() != speed {
            *self = Self::travel(now, self.at(now), self.to, speed);
        }
    }

    /// Its signed speed while it lasts.
    pub fn velocity(&self) -> f64 {
        self.velocity
    }

    /// When it began.
    pub fn began(&self) -> Time {
        self.began
    }

    /// When it arrives, or stops waiting.
    pub fn ends(&self) -> Time {
        self.ends
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_rests_at_its_ends_and_is_straight_between_them() {
        let line = Line::travel(Time::from_seconds(1.0), 100.0, 20.0, 32.0);
        assert_eq!(line.ends(), Time::from_seconds(3.5));
        let places = [0.0, 1.0, 2.0, 3.5, 9.0].map(|seconds| line.at(Time::from_seconds(seconds)));
        assert_eq!(places, [100.0, 100.0, 68.0, 20.0, 20.0]);
    }

    #[test]
    fn a_line_ends_at_the_first_clock_unit_at_which_it_has_arrived() {
        let line = Line::travel(Time::START, 0.0, 1.0, 11.0);
        assert_eq!(line.ends(), Time(Span::SECOND.0 / 11 + 1));
    }

    #[test]
    fn a_new_speed_carries_on_from_the_same_place() {
        let now = Time::from_seconds(1.0);
        let mut line = Line::travel(Time::START, 0.0, 50.0, 10.0);
        line.set_speed(now, 20.0);
        assert_eq!((line.at(now), line.ends()), (10.0, Time::from_seconds(3.0)));
    }

    #[test]
    fn a_wait_and_a_line_at_the_same_speed_are_left_as_they_are() {
        let began = Time::from_seconds(1.0);
        for before in [Line::wait(began, 5.0, Time::NEVER), Line::travel(began, 50.0, 0.0, 10.0)] {
            let mut line = before;
            line.set_speed(Time::from_seconds(2.0), 10.0);
            assert_eq!((line, line.began()), (before, began));
        }
    }
}
