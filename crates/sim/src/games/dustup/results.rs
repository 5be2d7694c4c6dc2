//! Places, points and the verdict.

use super::{Car, Dustup, Mode};
use crate::{Outcome, Seat, Span};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// How one car did, or is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    /// Whose.
    pub seat: Seat,
    /// Counted from 1. Cars that are still out are placed by how far they have got.
    pub place: u32,
    /// From the start signal to the flag, if it has finished.
    pub time: Option<Span>,
    /// Its quickest lap.
    pub best_lap: Option<Span>,
    /// The prizes that it took.
    pub prizes: u32,
    /// Championship points: none until the car is sure of its place, and none if time ran out on it.
    pub points: u32,
    /// Its score, for points, pace and prizes.
    pub score: u64,
}

impl Dustup {
    /// A car's place now, counted from 1.
    pub fn place(&self, seat: Seat) -> u32 {
        let car = self.car(seat);
        1 + self.cars.iter().filter(|other| self.order(other, car).is_lt()).count() as u32
    }

    /// Every car, first place first. It is final once the race is over.
    pub fn results(&self) -> Vec<Placing> {
        let mut results: Vec<_> = self.cars.iter().map(|car| self.placing(car)).collect();
        results.sort_by_key(|placing| placing.place);
        results
    }

    /// The car that is ahead is the lesser.
    fn order(&self, a: &Car, b: &Car) -> Ordering {
        let time = |car: &Car| car.finish_time().unwrap_or(Span(i64::MAX));
        let near = |car: &Car| car.progress.past_next_gate(&self.track, car.body.at);
        (time(a).cmp(&time(b)))
            .then(b.progress.gates.cmp(&a.progress.gates))
            .then(near(b).total_cmp(&near(a)))
            .then(a.seat.cmp(&b.seat))
    }

    /// Rivals that are still out when the last person finishes keep the places that they hold.
    fn is_placed(&self, car: &Car) -> bool {
        car.progress.finished || self.all_home()
    }

    pub(super) fn placing(&self, car: &Car) -> Placing {
        let (tuning, place, time) = (&self.tuning, self.place(car.seat), car.finish_time());
        let by_place =
            [tuning.first_points, tuning.second_points, tuning.third_points, tuning.fourth_points];
        let points = if self.is_placed(car) && self.mode == Mode::Race {
            by_place[place as usize - 1]
        } else {
            0
        };
        let pace =
            |time: Span| f64::from(tuning.pace_score) * f64::from(self.laps) / time.seconds();
        let score = u64::from(points) * u64::from(tuning.point_score)
            + u64::from(car.prizes) * u64::from(tuning.prize_score)
            + time.map_or(0, |time| pace(time) as u64);
        let (seat, best_lap, prizes) = (car.seat, car.best_lap(), car.prizes);
        Placing { seat, place, time, best_lap, prizes, points, score }
    }

    /// The outcome for the best placed of `cars`.
    pub(super) fn verdict<'a>(&self, cars: impl IntoIterator<Item = &'a Car>) -> Outcome {
        let placed = cars.into_iter().filter(|car| self.is_placed(car));
        let cause = match placed.map(|car| self.place(car.seat)).min() {
            Some(1) => return Outcome::Won,
            Some(2) => "Finished second",
            Some(3) => "Finished third",
            Some(_) => "Finished fourth",
            None => "Ran out of time",
        };
        Outcome::Lost(vec![cause])
    }
}
