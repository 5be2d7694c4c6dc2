//! Integer time, so that no sum of steps ever rounds.

use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Mul, Sub};

/// The step rates, in steps a second, at which every game is shown to give the same result.
pub const STEP_RATES: [u32; 8] = [8, 15, 30, 60, 120, 144, 240, 1000];

/// The step that the app takes.
pub const STEP: Span = Span::per_second(120);

/// A length of game time, in units of 1/705,600,000 s, which every usual frame rate divides.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Span(pub i64);

impl Span {
    /// No time.
    pub const ZERO: Self = Self(0);
    /// The smallest span: one clock unit.
    pub const UNIT: Self = Self(1);
    /// One second.
    pub const SECOND: Self = Self(705_600_000);

    /// The length of one step at `rate` steps a second.
    pub const fn per_second(rate: u32) -> Self {
        Self(Self::SECOND.0 / rate as i64)
    }

    /// A whole number of milliseconds.
    pub const fn millis(count: i64) -> Self {
        Self(count * (Self::SECOND.0 / 1000))
    }

    /// The span nearest to `seconds`.
    pub fn from_seconds(seconds: f64) -> Self {
        Self(libm::round(seconds * Self::SECOND.0 as f64) as i64)
    }

    /// The length in seconds.
    pub fn seconds(self) -> f64 {
        self.0 as f64 / Self::SECOND.0 as f64
    }
}

/// An instant on a run's own clock.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Time(pub i64);

impl Time {
    /// When every run begins.
    pub const START: Self = Self(0);
    /// Later than anything that happens. Adding to it leaves it there.
    pub const NEVER: Self = Self(i64::MAX);

    /// The instant nearest to `seconds` after the start.
    pub fn from_seconds(seconds: f64) -> Self {
        Self::START + Span::from_seconds(seconds)
    }

    /// Seconds since the start.
    pub fn seconds(self) -> f64 {
        (self - Self::START).seconds()
    }
}

impl Add<Span> for Time {
    type Output = Self;
    fn add(self, span: Span) -> Self {
        Self(self.0.saturating_add(span.0))
    }
}

impl AddAssign<Span> for Time {
    fn add_assign(&mut self, span: Span) {
        *self = *self + span;
    }
}

impl Sub<Span> for Time {
    type Output = Self;
    fn sub(self, span: Span) -> Self {
        Self(self.0.saturating_sub(span.0))
    }
}

impl Sub for Time {
    type Output = Span;
    fn sub(self, earlier: Self) -> Span {
        Span(self.0.saturating_sub(earlier.0))
    }
}

impl Add for Span {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Span {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<i64> for Span {
    type Output = Self;
    fn mul(self, count: i64) -> Self {
        Self(self.0.saturating_mul(count))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_rate_sums_to_exactly_one_second() {
        for rate in STEP_RATES.into_iter().chain([24, 25, 50, 75, 90, 360]) {
            assert_eq!(Span::per_second(rate) * i64::from(rate), Span::SECOND);
        }
    }

    #[test]
    fn seconds_convert_both_ways() {
        assert_eq!(Span::from_seconds(0.25), Span::millis(250));
        assert_eq!(Time::from_seconds(1.5).seconds(), 1.5);
    }

    #[test]
    fn an_endless_wait_saturates() {
        assert_eq!(Time::from_seconds(f64::INFINITY), Time::NEVER);
        assert_eq!(Time::NEVER + Span::SECOND, Time::NEVER);
    }

    #[test]
    fn sums_and_differences_are_those_of_whole_numbers() {
        let mut time = Time(7);
        time += Span(3);
        assert_eq!((time, time - Span(4), time - Time(12)), (Time(10), Time(6), Span(-2)));
        assert_eq!([Span(7) + Span(3), Span(7) - Span(3), Span(7) * 3], [10, 4, 21].map(Span));
    }
}
