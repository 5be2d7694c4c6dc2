//! How a game moves on: launches, controls, the tank, and the end of each flight.

use super::craft::Craft;
use super::{Event, FULL_THROTTLE, FULL_TURN, Input, Phase, Pilot, Retroburn, RetroburnTuning};
use super::{Site, Worlds, contact, variables, verdict};
use crate::motion::{Pose, Trajectory};
use crate::playtest::Measures;
use crate::{Dice, Events, Game, Outcome, Seat, Span, Time, Timed, V2, Variable};

impl Game for Retroburn {
    const ID: &'static str = "retroburn";
    const EDITIONS: &'static str = include_str!("../../../editions/retroburn.toml");
    const VARIABLES: &'static [Variable] = variables::ALL;
    type Tuning = RetroburnTuning;
    type Level = Worlds;
    type Input = Input;
    type Event = Event;
    type Bot = Pilot;

    fn start(tuning: RetroburnTuning, worlds: &Worlds, seed: u64) -> Self {
        Self::on_site(Site::new(&tuning, worlds, seed, 1), tuning, worlds, seed)
    }

    fn input(&mut self, _: Seat, input: Input, events: &mut Events<Event>) {
        let held = (self.throttle, self.turn);
        match input {
            Input::Throttle(level) => self.throttle = level.min(FULL_THROTTLE),
            Input::Turn(level) => self.turn = level.clamp(-FULL_TURN, FULL_TURN),
            Input::Relaunch if self.phase == Phase::Crashed => self.launch(events),
            Input::Relaunch => {}
        }
        if held != (self.throttle, self.turn) && self.phase == Phase::Flying {
            self.begin_arc(self.fuel());
        }
    }

    #[inline]
    fn step(&mut self, dt: Span, events: &mut Events<Event>) {
        let end = self.now + dt;
        while self.due <= end {
            self.resolve_due(events);
            if self.craft_left == 0 {
                return;
            }
        }
        self.now = end;
    }

    fn retune(&mut self, tuning: RetroburnTuning) {
        self.tuning = tuning;
        if self.phase == Phase::Flying {
            self.begin_arc(self.fuel());
        }
    }

    fn acts_from(field: &str) -> Option<&'static str> {
        variables::acts_from(field)
    }

    fn variable(&self, name: &str) -> Option<f64> {
        variables::get(self, name)
    }

    fn set_variable(&mut self, name: &str, value: f64, events: &mut Events<Event>) {
        variables::set(self, name, value, events);
    }

    fn tuning(&self) -> &RetroburnTuning {
        &self.tuning
    }

    fn now(&self) -> Time {
        self.now
    }

    #[inline]
    fn outcome(&self) -> Outcome {
        if self.craft_left > 0 { Outcome::Unfinished } else { self.loss() }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn measures(&self, events: &[Timed<Event>]) -> Measures {
        super::measures::of(self, events)
    }

    fn random_input(&self, dice: &mut Dice) -> Input {
        // Some levels lie past the ends, and the engine is off often enough to come down.
        match dice.below(4) {
            0 => Input::Throttle(0),
            1 => Input::Throttle(dice.below(18) as u8),
            _ => Input::Turn(dice.below(19) as i8 - 9),
        }
    }

    fn broken_law(&self) -> Option<&'static str> {
        super::laws::broken(self)
    }

    fn positions(&self) -> Vec<f64> {
        let Pose { position, velocity, angle } = self.pose(self.now);
        let ground = self.site.terrain.points().iter().copied();
        let points = [position, velocity].into_iter().chain(ground);
        points.flat_map(|point| [point.x, point.y]).chain([angle, self.fuel()]).collect()
    }
}

impl Retroburn {
    pub(super) fn on_site(site: Site, tuning: RetroburnTuning, worlds: &Worlds, seed: u64) -> Self {
        let mut game = Self {
            tuning,
            worlds: worlds.clone(),
            seed,
            now: Time::START,
            due: Time::START,
            look_at: Time::START,
            fuel_mark: (Time::NEVER, 0.0),
            phase: Phase::Flying,
            phase_began: Time::START,
            craft: Craft::new(Time::START, site.launch, tuning.tank),
            site,
            throttle: 0,
            turn: 0,
            craft_left: tuning.craft,
            score: 0,
            verdict: None,
        };
        game.begin_arc(tuning.tank);
        game
    }

    #[cold]
    fn loss(&self) -> Outcome {
        let faults = self.verdict.iter().filter_map(|verdict| verdict.result.as_ref().err());
        Outcome::Lost(faults.flatten().map(|fault| fault.phrase()).collect())
    }

    fn resolve_due(&mut self, events: &mut Events<Event>) {
        self.now = self.due;
        if self.phase != Phase::Flying {
            return self.launch(events);
        }
        let (mark_at, level) = self.fuel_mark;
        if self.look_at == self.now {
            match contact::next_look(&self.site, &self.craft.arc, self.now) {
                Some(later) => (self.look_at, self.due) = (later, later.min(mark_at)),
                None => self.end_flight(events),
            }
        } else {
            events.push(self.now, if level > 0.0 { Event::FuelLow } else { Event::TankDry });
            self.begin_arc(level);
        }
    }

    /// Anchors a new arc here and now, under the held controls and with `fuel` in the tank.
    pub(super) fn begin_arc(&mut self, fuel: f64) {
        let tuning = &self.tuning;
        let power = self.power_with(fuel);
        let arc = Trajectory {
            since: self.now,
            start: self.craft.pose(self.now),
            pull: self.pull(),
            thrust: tuning.thrust * power,
            spin: -tuning.turn_rate.to_radians() * f64::from(self.turn) / f64::from(FULL_TURN),
        };
        self.craft.follow(arc, fuel, tuning.burn_rate * power);
        let level = if fuel > tuning.low_fuel { tuning.low_fuel } else { 0.0 };
        self.fuel_mark = (self.craft.fuel_falls_to(level), level);
        self.look_at = self.now + Span::UNIT;
        self.due = self.look_at;
    }

    /// The share of its full thrust that the engine gives.
    pub(super) fn power_with(&self, fuel: f64) -> f64 {
        if fuel > 0.0 { f64::from(self.throttle) / f64::from(FULL_THROTTLE) } else { 0.0 }
    }

    fn end_flight(&mut self, events: &mut Events<Event>) {
        let (now, contact, fuel) = (self.now, self.craft.pose(self.now), self.fuel());
        let Pose { position, velocity, .. } = contact;
        let verdict = verdict::judge(contact, fuel, &self.site, &self.tuning);
        let (phase, pause, event) = match verdict.result.clone() {
            Ok(award) => {
                self.score += u64::from(award.points);
                let event = Event::Landed { position, award, fuel_left: fuel };
                (Phase::Landed, self.tuning.landing_pause, event)
            }
            Err(faults) => {
                self.craft_left -= 1;
                let event =
                    Event::Crashed { position, velocity, faults, craft_left: self.craft_left };
                (Phase::Crashed, self.tuning.crash_pause, event)
            }
        };
        events.push(now, event);
        let still = Pose { velocity: V2::ZERO, ..contact };
        self.craft.follow(Trajectory::coasting(now, still, V2::ZERO), fuel, 0.0);
        self.verdict = Some(verdict);
        (self.phase, self.phase_began) = (phase, now);
        self.due = now + Span::from_seconds(pause);
    }

    fn launch(&mut self, events: &mut Events<Event>) {
        let retry = self.phase == Phase::Crashed;
        if !retry {
            self.site = Site::new(&self.tuning, &self.worlds, self.seed, self.site.number + 1);
        }
        self.begin_flight(retry, events);
    }

    pub(super) fn begin_flight(&mut self, retry: bool, events: &mut Events<Event>) {
        (self.phase, self.phase_began) = (Phase::Flying, self.now);
        self.craft = Craft::new(self.now, self.site.launch, self.tuning.tank);
        self.begin_arc(self.tuning.tank);
        let (site, world) = (self.site.number, self.site.world);
        events.push(self.now, Event::Launched { site, world, retry });
    }
}
