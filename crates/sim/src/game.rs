//! The contract between a game's rules and the engine.

use crate::measures::Measures;
use crate::pasted::same_name;
use crate::{Dice, Level, Merit, Outcome, Skill, Span, Time, Tuning, Variable};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt::Debug;

/// A game: a plain value, and the functions that move it on.
///
/// The step length is no part of the rules. Keep where and when each motion began, compute the
/// instant of each event, and resolve the events of a step in time order; then the state at any
/// instant is the same however the time before it was sliced. [`crate::conformance`] checks it.
pub trait Game: Clone + Debug + Serialize + Send + Sync + 'static {
    /// The name in commands, links and files, such as `jam-jars`.
    const ID: &'static str;
    /// The frozen default tunings and shipped levels that replays refer to, as
    /// [`replay::freeze`](crate::replay::freeze) writes them. With none, a replay holds its own whole.
    const EDITIONS: &'static str = "";
    /// How many seats there can be. An input from any other is dropped.
    const SEATS: u8 = 4;
    /// The longest replay that is opened from a link or a file, which bounds the time that playing one can take.
    const LONGEST_REPLAY: Span = Span::millis(4 * 3_600_000);
    /// What a designer may set in a run under way, to try a late or rare moment at once.
    const VARIABLES: &'static [Variable] = &[];

    /// The numbers that a designer may change.
    type Tuning: Tuning;
    /// What is played: a shelf, a track, a world.
    type Level: Level;
    /// A command, or a held control's new value. Stored in replays, so add variants at the end.
    type Input: Copy + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// Something that happened. It serialises as a map with a `kind`.
    type Event: Clone + Debug + PartialEq + Serialize + Send + Sync;
    /// The computer player.
    type Bot: Bot<Self>;

    /// The state at [`Time::START`].
    fn start(tuning: Self::Tuning, level: &Self::Level, seed: u64) -> Self;

    /// Acts once, now. Any value is safe, and a held control set to the value that it has changes
    /// nothing. Never called after the outcome.
    fn input(&mut self, seat: Seat, input: Self::Input, events: &mut Events<Self::Event>);

    /// Lets `(now, now + dt]` pass, or stops the clock early at the outcome. Never called after it.
    fn step(&mut self, dt: Span, events: &mut Events<Self::Event>);

    /// Uses `tuning` from now on, with no jump in [`Game::positions`]. Fields that are only read
    /// at the start arrive unchanged.
    fn retune(&mut self, tuning: Self::Tuning);

    /// When a retune of the field so named is first felt, such as `next round`, if that is not at once.
    fn acts_from(_field: &str) -> Option<&'static str> {
        None
    }

    /// The present value of one of [`Game::VARIABLES`], or nothing while it cannot be set.
    fn variable(&self, _name: &str) -> Option<f64> {
        None
    }

    /// Sets one of [`Game::VARIABLES`], which has a value now, to a `value` within its range.
    fn set_variable(&mut self, _name: &str, _value: f64, _events: &mut Events<Self::Event>) {}

    /// The tuning in force.
    fn tuning(&self) -> &Self::Tuning;

    /// The game's clock.
    fn now(&self) -> Time;

    /// How the run stands. Asked at every step, so keep it cheap while unfinished.
    fn outcome(&self) -> Outcome;

    /// The points so far.
    fn score(&self) -> u64;

    /// What this run is ranked by, in records and against a run to beat.
    fn merit(&self) -> Merit {
        Merit::Points(self.score())
    }

    /// How the run stands for one seat: unfinished until the run is over. Unless seats compete,
    /// all share the run's.
    fn seat_outcome(&self, _seat: Seat) -> Outcome {
        self.outcome()
    }

    /// One seat's points so far. Unless seats compete, all share the run's.
    fn seat_score(&self, _seat: Seat) -> u64 {
        self.score()
    }

    /// What one seat's result is ranked by. Unless seats compete, all share the run's.
    fn seat_merit(&self, _seat: Seat) -> Merit {
        self.merit()
    }

    /// Any input at all, sensible or not: what the `random` player sends.
    fn random_input(&self, dice: &mut Dice) -> Self::Input;

    /// Where everything is now, in any fixed order. A retune must leave these as they are.
    fn positions(&self) -> Vec<f64>;

    /// A law of the game's own that the state breaks, such as `no car passes through a barrier`.
    /// Only [`crate::conformance`] asks, after every step.
    fn broken_law(&self) -> Option<&'static str> {
        None
    }

    /// The seats that the game's own bots fill, such as a race's rivals.
    fn rivals(&self) -> Vec<(Seat, Skill)> {
        Vec::new()
    }

    /// What a play-test counts in a run that has ended or been stopped, given all its events.
    fn measures(&self, _events: &[Timed<Self::Event>]) -> Measures {
        Measures::of_outcome(self.outcome())
    }
}

/// How often a bot decides, on the game's clock and so never on the step's.
pub const THINK: Span = Span::per_second(30);

/// A game's computer player. Its memory lives here, outside the state.
pub trait Bot<G: Game>: Clone + Send + Sync {
    /// A bot for `seat`, whose mistakes are drawn from `dice`.
    fn new(skill: Skill, seat: Seat, dice: Dice) -> Self;

    /// Called every [`THINK`]. Everything sent is recorded, so send a held control only on change.
    fn decide(&mut self, game: &G, send: &mut Vec<G::Input>);
}

/// A player's place in a run, counted from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Seat(pub u8);

impl Seat {
    /// The seat of a lone player.
    pub const FIRST: Self = Self(0);
}

/// Something, and the instant at which it happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timed<T> {
    /// When.
    pub at: Time,
    /// What.
    pub what: T,
}

/// Events in time order. The caller drains it, and so can reuse its memory.
#[derive(Clone, Debug, PartialEq)]
pub struct Events<E>(Vec<Timed<E>>);

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E> Events<E> {
    /// Reports that `what` happened at `at`.
    pub fn push(&mut self, at: Time, what: E) {
        self.0.push(Timed { at, what });
    }

    /// Takes every event out, oldest first.
    pub fn drain(&mut self) -> impl Iterator<Item = Timed<E>> + '_ {
        self.0.drain(..)
    }
}

impl<E> std::ops::Deref for Events<E> {
    type Target = [Timed<E>];
    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

/// The place of `wanted` among the games' `ids`, or a message that lists them.
pub fn find_game(ids: &[&str], wanted: &str) -> Result<usize, String> {
    let found = ids.iter().position(|id| *id == wanted);
    let found = found.or_else(|| ids.iter().position(|id| same_name(id, wanted)));
    found.ok_or_else(|| format!("there is no game `{wanted}`; the games are {}", ids.join(", ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_found_by_its_id_or_the_ids_are_listed() {
        let find = |wanted| find_game(&["a", "b", "c"], wanted);
        assert_eq!(find("c"), Ok(2));
        for written in ["Jam Jars", "jamjars", "JAM_JARS", "jam–jars\r", "Jam\u{a0}Jars"] {
            assert_eq!(find_game(&["jam", "jam-jars"], written), Ok(1));
        }
        assert_eq!(find("d").unwrap_err(), "there is no game `d`; the games are a, b, c");
    }
}
