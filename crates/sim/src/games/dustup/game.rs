//! The race as a [`Game`].

use super::pickups::Pickups;
use super::{
    Car, Driver, DustupTuning, Event, Input, Mode, Race, Rival, Track, contact, variables,
};
use crate::playtest::Measures;
use crate::{Dice, Events, Game, Merit, Outcome, STEP, Seat, Skill, Span, Time, Timed, Variable};
use serde::Serialize;

/// A race in progress.
///
/// Tyres have no closed form, so the cars move in inner steps of 1/120 s, at fixed instants on the
/// race's own clock. A held control counts from the next of them. At one instant the cars move,
/// then touch, then take pickups, then pass gates; drops come last.
#[derive(Clone, Debug, Serialize)]
pub struct Dustup {
    pub(super) tuning: DustupTuning,
    #[serde(skip)]
    pub(super) track: Track,
    pub(super) mode: Mode,
    pub(super) laps: u32,
    pub(super) cars: Vec<Car>,
    pub(super) pickups: Pickups,
    pub(super) now: Time,
    /// The end of the last inner step.
    pub(super) ticked: Time,
    /// The start signal.
    pub(super) go: Time,
    pub(super) over: bool,
}

impl Dustup {
    fn tick(&mut self, report: &mut impl FnMut(Event)) {
        let first = self.ticked == Time::START;
        self.ticked = self.now;
        if self.now <= self.go || first {
            let wait = (self.go - self.now).0;
            if first || wait % Span::SECOND.0 == 0 {
                report(self.countdown().map_or(Event::Go, |left| Event::Count { left }));
            }
            return;
        }
        for car in &mut self.cars {
            car.advance(&self.track, &self.tuning, report);
        }
        contact::settle(&mut self.cars, &self.track, &self.tuning, report);
        self.pickups.collect(&mut self.cars, &self.track, &self.tuning, report);
        self.marshal(report);
        self.over = self.all_home();
        if !self.over && self.now >= self.deadline() {
            self.over = true;
            report(Event::TimeUp);
        }
    }

    /// The car of `seat`, unless the race has fewer.
    fn car_in(&self, seat: Seat) -> Option<&Car> {
        self.cars.get(usize::from(seat.0))
    }

    /// Whether every car that the race waits for has finished.
    pub(super) fn all_home(&self) -> bool {
        self.contenders().all(|car| car.progress.finished)
    }

    /// The cars that the race waits for: the people's, or with no people all of them.
    pub(super) fn contenders(&self) -> impl Iterator<Item = &Car> {
        let is_person = |car: &Car| car.entry.is_person();
        let anyone = !self.cars.iter().any(is_person);
        self.cars.iter().filter(move |car| anyone || is_person(car))
    }
}

impl Game for Dustup {
    const ID: &'static str = "dustup";
    const EDITIONS: &'static str = include_str!("../../../editions/dustup.toml");
    const VARIABLES: &'static [Variable] = variables::ALL;

    type Tuning = DustupTuning;
    type Level = Race;
    type Input = Input;
    type Event = Event;
    type Bot = Rival;

    fn start(tuning: DustupTuning, race: &Race, seed: u64) -> Self {
        let entries = Race::starters(&race.entries);
        // The grid is drawn by lot, with people behind the rivals.
        let mut grid: Vec<_> = (0..).map(Seat).zip(entries).collect();
        Dice::new(seed, "grid").shuffle(&mut grid);
        grid.sort_by_key(|(_, entry)| entry.is_person());
        let car =
            |(slot, (seat, entry))| Car::new(seat, entry, &race.track, slot, tuning.start_nitros);
        let mut cars: Vec<_> = grid.into_iter().enumerate().map(car).collect();
        cars.sort_by_key(Car::seat);

        let go = Time::START + Span::SECOND * tuning.countdown.into();
        let drops_from = if race.mode == Mode::TimeTrial { Time::NEVER } else { go };
        Self {
            tuning,
            track: race.track.clone(),
            mode: race.mode,
            laps: race.laps.clamp(1, Race::MOST_LAPS),
            cars,
            pickups: Pickups::new(seed, drops_from, &tuning),
            now: Time::START,
            ticked: Time::START,
            go,
            over: false,
        }
    }

    fn input(&mut self, seat: Seat, input: Input, events: &mut Events<Event>) {
        let Some(car) = self.cars.get_mut(usize::from(seat.0)) else { return };
        match input {
            Input::Steer(level) => {
                let share = f64::from(level) / f64::from(Input::FULL_LOCK);
                car.controls.steer = share.clamp(-1.0, 1.0);
            }
            Input::Throttle(level) => {
                let share = f64::from(level) / f64::from(Input::FULL_THROTTLE);
                car.controls.throttle = share.min(1.0);
            }
            Input::Brake(held) => car.controls.brake = held,
            Input::Nitro if self.now >= self.go && car.nitros > 0 && !car.is_boosting() => {
                car.nitros -= 1;
                car.nitro_left = Span::from_seconds(self.tuning.nitro_time);
                events.push(self.now, Event::Nitro { seat });
            }
            Input::Nitro => {}
        }
    }

    fn step(&mut self, dt: Span, events: &mut Events<Event>) {
        let end = self.now + dt;
        while !self.over {
            let (tick, drop) = (self.ticked + STEP, self.pickups.due());
            let now = tick.min(drop);
            self.now = now.min(end);
            let report = &mut |event| events.push(now, event);
            if now > end {
                break;
            } else if now == tick {
                self.tick(report);
            } else {
                self.pickups.drop_due(now, &self.track, &self.tuning, report);
            }
        }
    }

    fn retune(&mut self, tuning: DustupTuning) {
        self.tuning = tuning;
    }

    fn acts_from(field: &str) -> Option<&'static str> {
        variables::acts_from(field)
    }

    fn variable(&self, name: &str) -> Option<f64> {
        variables::get(self, name)
    }

    fn set_variable(&mut self, name: &str, value: f64, _: &mut Events<Event>) {
        variables::set(self, name, value);
    }

    fn tuning(&self) -> &DustupTuning {
        &self.tuning
    }

    fn now(&self) -> Time {
        self.now
    }

    fn outcome(&self) -> Outcome {
        if self.over { self.verdict(self.contenders()) } else { Outcome::Unfinished }
    }

    fn score(&self) -> u64 {
        self.contenders().map(|car| self.seat_score(car.seat)).max().unwrap_or(0)
    }

    fn merit(&self) -> Merit {
        self.contenders().map(|car| self.seat_merit(car.seat)).max().unwrap_or(Merit::Unranked)
    }

    fn seat_outcome(&self, seat: Seat) -> Outcome {
        match self.car_in(seat) {
            _ if !self.over => Outcome::Unfinished,
            Some(car) => self.verdict([car]),
            None => Outcome::Lost(vec!["Did not start"]),
        }
    }

    fn seat_score(&self, seat: Seat) -> u64 {
        self.car_in(seat).map_or(0, |car| self.placing(car).score)
    }

    fn seat_merit(&self, seat: Seat) -> Merit {
        self.car_in(seat).and_then(Car::finish_time).map_or(Merit::Unranked, Merit::time)
    }

    fn measures(&self, events: &[Timed<Event>]) -> Measures {
        super::measures::of(self, events)
    }

    fn random_input(&self, dice: &mut Dice) -> Input {
        match dice.below(10) {
            0..=3 => Input::Steer(dice.below(19) as i8 - 9),
            4..=6 => Input::Throttle(dice.below(24) as u8),
            7 | 8 => Input::Brake(dice.chance(0.25)),
            _ => Input::Nitro,
        }
    }

    fn broken_law(&self) -> Option<&'static str> {
        super::laws::broken(self)
    }

    fn positions(&self) -> Vec<f64> {
        let cars = self.cars.iter().flat_map(|car| [car.body.at.x, car.body.at.y, car.body.z]);
        cars.chain(self.pickups().iter().flat_map(|p| [p.position.x, p.position.y])).collect()
    }

    fn rivals(&self) -> Vec<(Seat, Skill)> {
        let rival = |car: &Car| match car.entry.driver {
            Driver::Rival(skill) => Some((car.seat, skill)),
            Driver::Person => None,
        };
        self.cars.iter().filter_map(rival).collect()
    }
}
