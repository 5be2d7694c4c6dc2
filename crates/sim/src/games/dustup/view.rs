//! What a picture of the race needs to know.

use super::{Car, Dustup, Mode, Pickup, Pose, Track};
use crate::{STEP, Seat, Span, Time};

impl Dustup {
    /// Where the race is held.
    pub fn track(&self) -> &Track {
        &self.track
    }

    /// What kind of race it is.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// How many laps it has.
    pub fn laps(&self) -> u32 {
        self.laps
    }

    /// The cars, by seat.
    pub fn cars(&self) -> &[Car] {
        &self.cars
    }

    /// The car in `seat`. This, and all else that takes a seat, panics if the race has no such car.
    pub fn car(&self, seat: Seat) -> &Car {
        &self.cars[usize::from(seat.0)]
    }

    /// A car's pose at `at`, blended within the last inner step and held outside it.
    /// A car that is put back does not glide there.
    pub fn pose(&self, seat: Seat, at: Time) -> Pose {
        let share = 1.0 - (self.ticked - at).seconds() / STEP.seconds();
        self.car(seat).pose(share.clamp(0.0, 1.0))
    }

    /// The lap that a car is on, from 1 to [`Dustup::laps`].
    pub fn lap(&self, seat: Seat) -> u32 {
        (self.car(seat).progress.laps_done + 1).min(self.laps)
    }

    /// Whether a car is driving against the direction of the race.
    pub fn is_going_the_wrong_way(&self, seat: Seat) -> bool {
        let car = self.car(seat);
        let forward = self.track.station(car.station()).forward;
        car.body.facing.dot(forward) < -0.3 && car.velocity().dot(forward) < -2.0
    }

    /// What lies on the road, oldest first.
    pub fn pickups(&self) -> &[Pickup] {
        &self.pickups.lying
    }

    /// The number that the countdown shows, until the start signal.
    pub fn countdown(&self) -> Option<u32> {
        (self.now < self.go).then(|| (self.go - self.now).seconds().ceil() as u32)
    }

    /// The time since the start signal, and zero before it.
    pub fn clock(&self) -> Span {
        (self.now - self.go).max(Span::ZERO)
    }

    /// When the race ends, whoever is still out. It comes closer when the winner finishes.
    pub fn deadline(&self) -> Time {
        let limit = self.tuning.lap_limit * f64::from(self.laps);
        let won = self.cars.iter().filter_map(Car::finish_time).min();
        let seconds = won.map_or(limit, |won| limit.min(won.seconds() + self.tuning.finish_wait));
        self.go + Span::from_seconds(seconds)
    }
}
