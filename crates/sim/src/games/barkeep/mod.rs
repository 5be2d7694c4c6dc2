//! Barkeep: slide drinks down four bars, and catch the empties.
//!
//! A place on a bar is its distance from the taps: 0 there, and `bar_length` at the door. Every
//! [`Customer`], [`Item`] and the [`Keeper`] has a `line`, and `line.at(time)` is its place at any
//! time close to now, so a picture can be drawn between steps.
//!
//! ```
//! use fairstep_sim::barkeep::Barkeep;
//! use fairstep_sim::{Events, Game, Run, STEP, Setup, Span};
//!
//! let mut run = Run::<Barkeep>::new(Setup::new(1));
//! run.advance(Span::SECOND * 5, &mut Events::default());
//! let (game, first) = (run.game(), run.game().customers()[0]);
//! assert!(first.line.at(game.now()) < first.line.at(game.now() - STEP));
//! ```

mod agenda;
mod bonus;
mod bot;
mod customers;
mod event;
mod items;
mod keeper;
mod laws;
mod measures;
mod phase;
mod score;
#[cfg(test)]
mod tests;
mod things;
mod tuning;
mod variables;

pub use bonus::Bonus;
pub use bot::BarkeepBot;
pub use event::{Event, Input, Loss};
pub use keeper::Keeper;
pub use phase::{Phase, Stage, Venue};
pub use things::{Customer, CustomerKind, CustomerState, Id, Item, ItemKind};
pub use tuning::BarkeepTuning;

use crate::playtest::Measures;
use crate::{Dice, Events, Game, NoLevel, Outcome, Schedule, Seat, Span, Time, Timed, Variable};
use agenda::Due;
use serde::Serialize;

/// How many bars there are.
pub const BARS: u8 = 4;

/// Room reserved in each list, so that steady play allocates nothing.
const ROOM: usize = 64;

type Log = Events<Event>;

/// One random stream for each purpose.
#[derive(Clone, Debug, Serialize)]
struct Streams {
    doors: Dice,
    kinds: Dice,
    tips: Dice,
    cans: Dice,
}

/// A game of Barkeep.
#[derive(Clone, Debug, Serialize)]
pub struct Barkeep {
    tuning: BarkeepTuning,
    now: Time,
    next: Timed<Due>,
    phase: Phase,
    round: u32,
    /// Customers, or in a bonus round cans, that have yet to appear.
    to_come: u32,
    last_cleared: Time,
    bonus: Bonus,
    keeper: Keeper,
    customers: Vec<Customer>,
    items: Vec<Item>,
    ids_used: u32,
    lives: u32,
    losses: Vec<Loss>,
    streak: u32,
    score: u64,
    arrivals: Schedule,
    tips: Schedule,
    dice: Streams,
}

impl Barkeep {
    /// The player.
    pub fn keeper(&self) -> &Keeper {
        &self.keeper
    }

    /// Everyone in the room, in the order of their ids.
    pub fn customers(&self) -> &[Customer] {
        &self.customers
    }

    /// Every mug, tip and can on the bars, in the order of their ids.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// The present part of the game.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The round, counted from 1. A bonus round keeps the number of the round before it.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Where this round is played.
    pub fn venue(&self) -> Venue {
        Venue::ALL[((self.round - 1) / self.tuning.venue_rounds) as usize % Venue::ALL.len()]
    }

    /// This round's customers who are in the room or still to come.
    pub fn customers_left(&self) -> u32 {
        let to_come = if self.phase.stage == Stage::Bonus { 0 } else { self.to_come };
        to_come + self.customers.len() as u32
    }

    /// The count of the present or latest bonus round.
    pub fn bonus(&self) -> Bonus {
        self.bonus
    }

    fn new_id(&mut self) -> Id {
        self.ids_used += 1;
        Id(self.ids_used)
    }
}

impl Game for Barkeep {
    const ID: &'static str = "barkeep";
    const EDITIONS: &'static str = include_str!("../../../editions/barkeep.toml");
    const VARIABLES: &'static [Variable] = variables::ALL;

    type Tuning = BarkeepTuning;
    type Level = NoLevel;
    type Input = Input;
    type Event = Event;
    type Bot = BarkeepBot;

    fn start(tuning: BarkeepTuning, _: &NoLevel, seed: u64) -> Self {
        let (now, dice) = (Time::START, |purpose| Dice::new(seed, purpose));
        let mut game = Self {
            tuning,
            now,
            next: Timed { at: now, what: Due::PhaseEnd },
            phase: Phase { stage: Stage::Ready, began: now, ends: now },
            round: 0,
            to_come: 0,
            last_cleared: now,
            bonus: Bonus::default(),
            keeper: Keeper::new(),
            customers: Vec::with_capacity(ROOM),
            items: Vec::with_capacity(ROOM),
            ids_used: 0,
            lives: tuning.mugs,
            losses: Vec::with_capacity(ROOM),
            streak: 0,
            score: 0,
            arrivals: Schedule::new(dice("arrivals"), now, tuning.arrival_gap(1)),
            tips: Schedule::new(dice("tips"), now, tuning.tip_wait()),
            dice: Streams {
                doors: dice("doors"),
                kinds: dice("kinds"),
                tips: dice("tip bars"),
                cans: dice("cans"),
            },
        };
        game.announce_round();
        game.plan();
        game
    }

    fn input(&mut self, _: Seat, input: Input, events: &mut Log) {
        self.command(input, events);
        self.plan();
        self.resolve_until(self.now, events);
    }

    #[inline]
    fn step(&mut self, dt: Span, events: &mut Log) {
        let end = self.now + dt;
        if self.next.at <= end {
            self.resolve_until(end, events);
            if self.lives == 0 {
                return;
            }
        }
        self.now = end;
    }

    fn retune(&mut self, tuning: BarkeepTuning) {
        self.tuning = tuning;
        let (now, round) = (self.now, self.round);
        self.keeper.line.set_speed(now, tuning.walk_time.recip());
        for item in &mut self.items {
            item.line.set_speed(now, tuning.sliding_speed(item.kind, round));
        }
        for customer in &mut self.customers {
            let walking = tuning.walking_speed(customer.kind, round);
            let speed = if customer.holds_mug() { tuning.pushed_speed(round) } else { walking };
            customer.line.set_speed(now, speed);
        }
        self.plan();
    }

    fn acts_from(field: &str) -> Option<&'static str> {
        variables::acts_from(field)
    }

    fn variable(&self, name: &str) -> Option<f64> {
        variables::get(self, name)
    }

    fn set_variable(&mut self, name: &str, value: f64, events: &mut Log) {
        variables::set(self, name, value);
        self.plan();
        self.resolve_until(self.now, events);
    }

    fn tuning(&self) -> &BarkeepTuning {
        &self.tuning
    }

    fn now(&self) -> Time {
        self.now
    }

    #[inline]
    fn outcome(&self) -> Outcome {
        if self.lives > 0 { Outcome::Unfinished } else { Outcome::Lost(self.causes()) }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn measures(&self, events: &[Timed<Event>]) -> Measures {
        measures::of(self, events)
    }

    fn random_input(&self, dice: &mut Dice) -> Input {
        // One bar too many, to try an input that names no bar.
        let anywhere = Input::WalkTo(dice.below(u32::from(BARS) + 1) as u8);
        [Input::Up, Input::Down, anywhere, Input::Pour][dice.below(4) as usize]
    }

    fn broken_law(&self) -> Option<&'static str> {
        laws::broken(self)
    }

    fn positions(&self) -> Vec<f64> {
        let customers = self.customers.iter().map(|customer| &customer.line);
        let lines = customers.chain(self.items.iter().map(|item| &item.line));
        lines.chain([&self.keeper.line]).map(|line| line.at(self.now)).collect()
    }
}
