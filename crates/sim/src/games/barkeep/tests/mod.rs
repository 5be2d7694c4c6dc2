//! Barkeep's proofs, mostly on a room arranged by hand.

mod bots;
mod depth;
mod details;
mod keeper;
mod laws;
mod serving;
mod step_rates;

use super::*;
use crate::{Player, Run, Setup, Skill};

/// A round in play that nobody enters, with the keeper at bar 0 and the clock at 0.
struct Room {
    game: Barkeep,
    log: Log,
}

impl Room {
    fn new() -> Self {
        let mut game = Barkeep::start(BarkeepTuning::default(), &NoLevel, 1);
        game.open(Stage::Serving);
        game.arrivals.postpone(Span::SECOND * 1_000);
        game.tips.postpone(Span::SECOND * 1_000);
        game.plan();
        Self { game, log: Log::default() }
    }

    fn seat(&mut self, kind: CustomerKind, bar: u8, x: f64) -> Id {
        let id = self.game.add_customer(kind, bar, x);
        self.game.plan();
        id
    }

    fn send_home(&mut self, kind: ItemKind, bar: u8, x: f64) -> Id {
        let id = self.game.slide(kind, bar, x, 0.0);
        self.game.plan();
        id
    }

    fn press(&mut self, input: Input) -> &mut Self {
        self.game.input(Seat::FIRST, input, &mut self.log);
        self
    }

    /// Lets `seconds` pass in one step.
    fn wait(&mut self, seconds: f64) -> &mut Self {
        self.game.step(Span::from_seconds(seconds), &mut self.log);
        self
    }

    fn place_of(&self, id: Id) -> f64 {
        let customer = self.game.customers.iter().find(|customer| customer.id == id);
        customer.expect("the customer is in the room").line.at(self.game.now)
    }

    fn times(&self, wanted: impl Fn(&Event) -> bool) -> Vec<f64> {
        self.log.iter().filter(|event| wanted(&event.what)).map(|e| e.at.seconds()).collect()
    }

    fn served(&self) -> Vec<Id> {
        let served = self.log.iter().filter_map(|event| match event.what {
            Event::Served { customer, .. } => Some(customer),
            _ => None,
        });
        served.collect()
    }
}

/// Asserts the times, in seconds, of every event in a room's log that matches a pattern.
macro_rules! assert_times {
    ($room:expr, $event:pat, $times:expr) => {
        assert_close(&$room.times(|event| matches!(event, $event)), &$times)
    };
}
use assert_times;

#[track_caller]
fn assert_close(found: &[f64], wanted: &[f64]) {
    let close = found.iter().zip(wanted).all(|(found, wanted)| (found - wanted).abs() < 1e-6);
    assert!(close && found.len() == wanted.len(), "{found:?} is not {wanted:?}");
}

/// A bot's game on the default tuning, to its end or for `seconds`.
fn played(skill: Skill, seed: u64, seconds: f64) -> (Run<Barkeep>, Log) {
    let (mut run, mut log) = (Run::played_by(Setup::new(seed), Player::Bot(skill)), Log::default());
    run.advance(Span::from_seconds(seconds), &mut log);
    (run, log)
}
