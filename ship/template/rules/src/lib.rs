//! The rules: a ring closes on a target, and the player strikes as it arrives.

mod bot;

use fairstep_sim::playtest::{Measures, Reading};
use fairstep_sim::{Dice, Events, Game, NoLevel, Outcome, Seat, Span, Time, Timed, tuning};
use serde::{Deserialize, Serialize};

/// The misses that end a run.
pub const LIVES: u8 = 3;

tuning! {
    pub struct Tuning {
        "Rings" {
            /// How long a ring takes to close, at first.
            closing: f64 = 1.6, "s", 0.5..=4.0;
            /// How early or late a strike may be.
            leeway: f64 = 0.15, "s", 0.03..=0.4;
        }
    }
}

/// The player's one command.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strike;

/// How a ring ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    /// It was struck in time.
    Hit,
    /// It was struck too early, or not at all.
    Missed,
}

/// A ring keeps its instants, not a size that each step changes, so the step length is no part of
/// the rules.
#[derive(Clone, Debug, Serialize)]
struct Ring {
    began: Time,
    due: Time,
    leeway: Span,
}

impl Ring {
    fn new(began: Time, hits: u64, tuning: &Tuning, dice: &mut Dice) -> Self {
        let seconds = tuning.closing * dice.between(0.7, 1.3) * 20.0 / (20 + hits) as f64;
        let leeway = Span::from_seconds(tuning.leeway.min(seconds / 6.0));
        Self { began, due: began + Span::from_seconds(seconds.max(0.1)), leeway }
    }
}

/// The whole state of a run.
#[derive(Clone, Debug, Serialize)]
pub struct Rules {
    tuning: Tuning,
    #[serde(skip)]
    dice: Dice,
    now: Time,
    ring: Ring,
    hits: u64,
    lives: u8,
}

impl Rules {
    /// How far the ring has to go: 1 as it appears, and 0 on the target.
    pub fn distance(&self, at: Time) -> f64 {
        (self.ring.due - at).seconds() / (self.ring.due - self.ring.began).seconds()
    }

    /// The misses that are left.
    pub fn lives(&self) -> u8 {
        self.lives
    }

    fn end_ring(&mut self, event: Event, events: &mut Events<Event>) {
        match event {
            Event::Hit => self.hits += 1,
            Event::Missed => self.lives -= 1,
        }
        self.ring = Ring::new(self.now, self.hits, &self.tuning, &mut self.dice);
        events.push(self.now, event);
    }
}

impl Game for Rules {
    const ID: &'static str = "@ID@";
    type Tuning = Tuning;
    type Level = NoLevel;
    type Input = Strike;
    type Event = Event;
    type Bot = bot::Striker;

    fn start(tuning: Tuning, _: &NoLevel, seed: u64) -> Self {
        let mut dice = Dice::new(seed, "rings");
        let ring = Ring::new(Time::START, 0, &tuning, &mut dice);
        Self { tuning, dice, now: Time::START, ring, hits: 0, lives: LIVES }
    }

    fn input(&mut self, _: Seat, _: Strike, events: &mut Events<Event>) {
        let in_time = self.now + self.ring.leeway >= self.ring.due;
        self.end_ring(if in_time { Event::Hit } else { Event::Missed }, events);
    }

    fn step(&mut self, dt: Span, events: &mut Events<Event>) {
        let end = self.now + dt;
        while self.ring.due + self.ring.leeway <= end {
            self.now = self.ring.due + self.ring.leeway;
            self.end_ring(Event::Missed, events);
            if self.lives == 0 {
                return;
            }
        }
        self.now = end;
    }

    fn retune(&mut self, tuning: Tuning) {
        self.tuning = tuning;
    }

    fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    fn now(&self) -> Time {
        self.now
    }

    fn outcome(&self) -> Outcome {
        if self.lives == 0 { Outcome::Lost(vec!["Missed too often"]) } else { Outcome::Unfinished }
    }

    fn score(&self) -> u64 {
        self.hits
    }

    fn random_input(&self, _: &mut Dice) -> Strike {
        Strike
    }

    fn positions(&self) -> Vec<f64> {
        vec![self.distance(self.now)]
    }

    fn measures(&self, _: &[Timed<Event>]) -> Measures {
        let success = Reading::rate("Runs that hit ten", [self.hits >= 10]);
        Measures { success, ..Measures::of_outcome(self.outcome()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_conforms() {
        fairstep_sim::conformance::Suite::<Rules>::default().check().unwrap();
    }

    #[test]
    fn a_strike_on_the_target_scores_and_an_early_one_costs_a_life() {
        let (mut game, events) =
            (Rules::start(Tuning::default(), &NoLevel, 1), &mut Events::default());
        game.step(game.ring.due - game.now, events);
        game.input(Seat::FIRST, Strike, events);
        assert_eq!((game.score(), game.lives()), (1, LIVES));
        game.input(Seat::FIRST, Strike, events);
        assert_eq!((game.score(), game.lives()), (1, LIVES - 1));
    }
}
