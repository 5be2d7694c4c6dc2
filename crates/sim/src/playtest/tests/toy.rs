//! A game whose figures have closed forms.

use crate::{Bot, Dice, Events, Game, NoLevel, Outcome, Seat, Skill, Span, Time};
use serde::Serialize;

crate::tuning! {
    pub struct Candle {
        "Candle" {
            /// It burns for this over the rate, give or take a quarter.
            wax: f64 = 10.0, "g", 1.0..=100.0;
            /// How fast it burns.
            rate: f64 = 1.0, "g/s", 0.5..=2.0;
            /// Points for each gram.
            points: u32 = 10, "points", 1..=1000;
            /// Changes nothing.
            colour: f64 = 0.0, "", 0.0..=1.0;
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Burning {
    tuning: Candle,
    now: Time,
    end: Time,
}

#[derive(Clone)]
pub struct Watcher;

impl Bot<Burning> for Watcher {
    fn new(_: Skill, _: Seat, _: Dice) -> Self {
        Self
    }
    fn decide(&mut self, _: &Burning, _: &mut Vec<()>) {}
}

impl Game for Burning {
    const ID: &'static str = "candle";
    type Tuning = Candle;
    type Level = NoLevel;
    type Input = ();
    type Event = ();
    type Bot = Watcher;

    fn start(tuning: Candle, _: &NoLevel, seed: u64) -> Self {
        let seconds = tuning.wax / tuning.rate * Dice::new(seed, "wick").between(0.75, 1.25);
        Self { tuning, now: Time::START, end: Time::from_seconds(seconds) }
    }
    fn input(&mut self, _: Seat, (): (), _: &mut Events<()>) {}
    fn step(&mut self, dt: Span, _: &mut Events<()>) {
        self.now = self.end.min(self.now + dt);
    }
    fn retune(&mut self, _: Candle) {}
    fn tuning(&self) -> &Candle {
        &self.tuning
    }
    fn now(&self) -> Time {
        self.now
    }
    fn outcome(&self) -> Outcome {
        if self.now < self.end { Outcome::Unfinished } else { Outcome::Won }
    }
    fn score(&self) -> u64 {
        (self.now.seconds() * self.tuning.rate * f64::from(self.tuning.points)) as u64
    }
    fn random_input(&self, _: &mut Dice) {}
    fn positions(&self) -> Vec<f64> {
        Vec::new()
    }
}
