//! The marshal: grid slots, gates, laps, and putting cars back.

use super::body::Body;
use super::{Car, Dustup, DustupTuning, Event, Field, Gate, Mishap, Race, Track};
use crate::{STEP, Span, V2};
use serde::Serialize;

/// Stations from the start line back to the front row, and from each slot to the next.
const GRID: (usize, usize) = (5, 3);
/// A car this many stations past its next gate has missed it.
const MISSED: f64 = 4.0;

/// How far a car has got.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Progress {
    pub station: u32,
    /// Gates passed in order, counting the start line as the race begins.
    pub gates: u32,
    pub laps_done: u32,
    pub lap_times: [Span; Race::MOST_LAPS as usize],
    /// The race's clock when the last lap was completed.
    pub lap_began: Span,
    pub finished: bool,
    astray_for: Span,
    stuck_for: Span,
    stuck_near: V2,
}

impl Progress {
    /// A staggered grid, with slot 0 at the front.
    pub fn on_grid(track: &Track, slot: usize) -> (Body, Self) {
        let index = track.road().len() - GRID.0 - GRID.1 * slot;
        let station = track.station(index);
        let at = station.across(station.half_width * [0.42, -0.42][slot % 2]);
        let progress = Self { station: index as u32, ..Self::default() };
        (Body::at_rest(track.field(), at, station.forward), progress)
    }

    fn next_gate(&self, track: &Track) -> Gate {
        track.gates()[(self.gates % track.gates().len() as u32) as usize]
    }

    /// Stations from the next gate to a car at `at`: negative, unless the car has missed it.
    pub fn past_next_gate(&self, track: &Track, at: V2) -> f64 {
        let (count, station) = (track.road().len() as f64, self.station as usize);
        let ahead = station as f64 - self.next_gate(track).station as f64;
        let laps = f64::from(i8::from(ahead < -count / 2.0) - i8::from(ahead > count / 2.0));
        ahead + laps * count + track.station(station).local(at).x * count / track.length()
    }

    /// The share of the move at which it went forwards through the next gate, if it did.
    fn crossing(&self, track: &Track, from: V2, to: V2) -> Option<f64> {
        let gate = self.next_gate(track);
        let [from, to] = [from, to].map(|at| track.station(gate.station).local(at));
        let share = (from.x < 0.0 && to.x >= 0.0).then(|| from.x / (from.x - to.x))?;
        (from.lerp(to, share).y.abs() <= gate.reach).then_some(share)
    }
}

impl Car {
    /// Follows the step just taken, which ended at `clock`. Gives the time of a lap that it closed.
    fn pass_gates(&mut self, track: &Track, clock: Span, laps: u32) -> Option<Span> {
        let progress = &mut self.progress;
        progress.station = track.follow(progress.station as usize, self.body.at) as u32;
        let share = progress.crossing(track, self.before.at, self.body.at)?;
        let closes_lap = progress.gates > 0 && progress.next_gate(track).station == 0;
        progress.gates += 1;
        if !closes_lap || progress.finished {
            return None;
        }
        let crossed = clock - Span::from_seconds((1.0 - share) * STEP.seconds());
        let time = crossed - std::mem::replace(&mut progress.lap_began, crossed);
        progress.lap_times[progress.laps_done as usize] = time;
        progress.laps_done += 1;
        progress.finished = progress.laps_done == laps;
        Some(time)
    }

    /// Times the car's troubles, and gives any that has lasted too long.
    fn mishap(&mut self, track: &Track, tuning: &DustupTuning) -> Option<Mishap> {
        let (progress, at) = (&mut self.progress, self.body.at);
        let station = track.station(progress.station as usize);
        // A car against a barrier is still on the road, and one beyond it is well clear.
        let astray = station.local(at).y.abs() > station.half_width + Car::WIDTH / 2.0
            || progress.past_next_gate(track, at) > MISSED;
        progress.astray_for = if astray { progress.astray_for + STEP } else { Span::ZERO };

        let trying = self.controls.brake || self.controls.throttle > 0.0;
        let moved = at - progress.stuck_near;
        if trying && moved.dot(moved) < tuning.stuck_reach * tuning.stuck_reach {
            progress.stuck_for = progress.stuck_for + STEP;
        } else {
            (progress.stuck_for, progress.stuck_near) = (Span::ZERO, at);
        }

        let over = |span: Span, limit: f64| span.seconds() > limit;
        if Field::cell(at).is_none() || over(progress.astray_for, tuning.stray_time) {
            Some(Mishap::OffTrack)
        } else {
            over(progress.stuck_for, tuning.stuck_time).then_some(Mishap::Stuck)
        }
    }
}

impl Dustup {
    /// Counts the gates and laps of the step just taken, and rescues the cars that need it.
    pub(super) fn marshal(&mut self, report: &mut impl FnMut(Event)) {
        let clock = self.ticked - self.go;
        let mut finishers = [false; Race::MOST_CARS];
        for (index, finisher) in finishers.iter_mut().enumerate().take(self.cars.len()) {
            let car = &mut self.cars[index];
            if let Some(time) = car.pass_gates(&self.track, clock, self.laps) {
                let lap = car.progress.laps_done;
                report(Event::Lap { seat: car.seat, lap, seconds: time.seconds() });
                *finisher = car.progress.finished;
            }
            if let Some(mishap) = car.mishap(&self.track, &self.tuning) {
                self.put_back(index, mishap, report);
            }
        }
        // Places wait until every car has moved, since two may finish within one step.
        for (car, _) in self.cars.iter().zip(finishers).filter(|(_, finisher)| *finisher) {
            let (seat, seconds) = (car.seat, car.progress.lap_began.seconds());
            report(Event::Finished { seat, place: self.place(seat), seconds });
        }
    }

    /// Stands the car at rest by its last gate, as soon as there is room.
    fn put_back(&mut self, index: usize, mishap: Mishap, report: &mut impl FnMut(Event)) {
        let (track, car) = (&self.track, &self.cars[index]);
        let last = (car.progress.gates as usize).checked_sub(1);
        let gate = last.map(|last| track.gates()[last % track.gates().len()].station);
        let first = gate.unwrap_or(track.road().len() - GRID.0);
        let spots = [0, 6, 12].into_iter().flat_map(|back| {
            let number = (first + track.road().len() - back) % track.road().len();
            let station = track.station(number);
            [0.0, 0.5, -0.5].map(|side| (number, station.across(side * station.half_width)))
        });
        let others = self.cars.iter().filter(|other| other.seat != car.seat);
        let mut free = spots.filter(|&(_, at)| {
            others.clone().all(|other| (other.body.at - at).length() > Car::LENGTH)
        });
        let Some((station, at)) = free.next() else { return };

        report(Event::PutBack { seat: car.seat, mishap, from: car.body.at });
        let car = &mut self.cars[index];
        car.body = Body::at_rest(track.field(), at, track.station(station).forward);
        car.before = car.body;
        car.nitro_left = Span::ZERO;
        car.progress.station = station as u32;
        (car.progress.astray_for, car.progress.stuck_for) = (Span::ZERO, Span::ZERO);
    }
}
