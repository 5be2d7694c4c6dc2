//! Arrivals at drawn gaps: no drought, no glut, and no chance per step.

use crate::{Dice, Span, Time};
use serde::Serialize;

/// The wait between two arrivals: `mean` ± `spread`, in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gap {
    /// The average wait.
    pub mean: f64,
    /// The most by which a wait differs from the mean.
    pub spread: f64,
}

/// When something next arrives.
#[derive(Clone, Debug, Serialize)]
pub struct Schedule {
    dice: Dice,
    due: Time,
}

impl Schedule {
    /// The shortest gap, whatever the tuning, so that a step holds finitely many arrivals.
    pub const LEAST_GAP: Span = Span::millis(50);

    /// A schedule whose first arrival is one gap after `now`.
    pub fn new(dice: Dice, now: Time, gap: Gap) -> Self {
        let mut schedule = Self { dice, due: now };
        schedule.draw_next(now, gap);
        schedule
    }

    /// The instant of the next arrival.
    pub fn due(&self) -> Time {
        self.due
    }

    /// Sets the next arrival one gap after `now`, which is usually the arrival just handled.
    pub fn draw_next(&mut self, now: Time, gap: Gap) {
        let seconds = gap.mean + self.dice.between(-gap.spread, gap.spread);
        self.due = now + Span::from_seconds(seconds).max(Self::LEAST_GAP);
    }

    /// Puts the next arrival off by `delay`.
    pub fn postpone(&mut self, delay: Span) {
        self.due += delay;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gaps(mean: f64, spread: f64) -> Vec<f64> {
        let gap = Gap { mean, spread };
        let mut schedule = Schedule::new(Dice::new(3, "test"), Time::START, gap);
        let next = |_| {
            let now = schedule.due();
            schedule.draw_next(now, gap);
            (schedule.due() - now).seconds()
        };
        (0..10_000).map(next).collect()
    }

    #[test]
    fn gaps_fill_mean_plus_or_minus_spread_and_never_leave_it() {
        let gaps = gaps(30.0, 10.0);
        assert!(gaps.iter().all(|gap| (20.0..=40.0).contains(gap)));
        assert!(gaps.iter().any(|&gap| gap < 20.1) && gaps.iter().any(|&gap| gap > 39.9));
        assert!((gaps.iter().sum::<f64>() / 10_000.0 - 30.0).abs() < 0.2);
    }

    #[test]
    fn a_spread_wider_than_the_mean_keeps_the_least_gap() {
        let least = gaps(1.0, 5.0).into_iter().fold(f64::MAX, f64::min);
        assert_eq!(least, Schedule::LEAST_GAP.seconds());
    }

    #[test]
    fn the_first_arrival_is_one_gap_away_and_can_be_put_off() {
        let gap = Gap { mean: 30.0, spread: 0.0 };
        let mut schedule = Schedule::new(Dice::new(3, "test"), Time::from_seconds(5.0), gap);
        schedule.postpone(Span::SECOND * 4);
        assert_eq!(schedule.due().seconds(), 39.0);
    }

    #[test]
    fn a_higher_draw_is_a_longer_gap() {
        let (mut dice, gap) = (Dice::new(3, "test"), Gap { mean: 30.0, spread: 10.0 });
        let due = Schedule::new(dice.clone(), Time::START, gap).due().seconds();
        assert!((due - dice.between(20.0, 40.0)).abs() < 1e-8);
    }
}
