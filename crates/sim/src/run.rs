//! The one driver: it splits steps at input times, asks the bots, and records what was done.

mod snapshot;

pub use snapshot::Snapshot;

use crate::dice::hash_bytes;
use crate::player::Agent;
use crate::{Events, Game, Player, Seat, SetError, Span, THINK, Time, Timed, Tuning, Variable};
use std::collections::VecDeque;

/// All that a run starts from.
#[derive(Clone, Debug)]
pub struct Setup<G: Game> {
    /// The tuning at the start.
    pub tuning: G::Tuning,
    /// What is played.
    pub level: G::Level,
    /// The source of every random draw.
    pub seed: u64,
}

impl<G: Game> Setup<G> {
    /// The default tuning and level.
    pub fn new(seed: u64) -> Self {
        let (tuning, level) = Default::default();
        Self { tuning, level, seed }
    }
}

impl<G: Game> PartialEq for Setup<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.seed, &self.tuning, &self.level) == (other.seed, &other.tuning, &other.level)
    }
}

/// Something done to a run from outside its rules.
#[derive(Clone, Debug)]
pub enum Act<G: Game> {
    /// A seat's input.
    Input(Seat, G::Input),
    /// A designer's change.
    Retune(Box<G::Tuning>),
    /// A designer's new value for one of [`Game::VARIABLES`].
    Set(&'static str, f64),
}

impl<G: Game> PartialEq for Act<G> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Input(seat, input), Self::Input(own, same)) => (seat, input) == (own, same),
            (Self::Retune(tuning), Self::Retune(same)) => tuning == same,
            (Self::Set(name, value), Self::Set(own, same)) => (name, value) == (own, same),
            _ => false,
        }
    }
}

/// All that is needed to play a run again.
#[derive(Clone, Debug)]
pub struct Recording<G: Game> {
    /// How it started.
    pub setup: Setup<G>,
    /// What was done, by people and bots alike, in order.
    pub acts: Vec<Timed<Act<G>>>,
}

/// A game being played.
///
/// At one instant the game's own events come first, then queued acts in the order given, then the
/// bots in the order of their seats.
#[derive(Clone)]
pub struct Run<G: Game> {
    game: G,
    recording: Recording<G>,
    queued: VecDeque<Timed<Act<G>>>,
    agents: Vec<(Seat, Agent<G>)>,
    next_think: Time,
    decided: Vec<G::Input>,
}

impl<G: Game> Run<G> {
    /// A run at its start, with the game's own rivals seated and every other seat left to people.
    pub fn new(setup: Setup<G>) -> Self {
        Self::replay(Recording { setup, acts: Vec::new() }).take_over()
    }

    /// A run with `player` in the first seat.
    pub fn played_by(setup: Setup<G>, player: Player) -> Self {
        Self::new(setup).with_player(Seat::FIRST, player)
    }

    /// A run that does what `recording` did. No bot thinks: their inputs are in the recording.
    pub fn replay(recording: Recording<G>) -> Self {
        let Setup { tuning, level, seed } = &recording.setup;
        Self::midway(G::start(tuning.clone(), level, *seed), recording, 0)
    }

    /// As [`Run::replay`], from `game`: the state after the first `done` acts.
    pub(crate) fn midway(game: G, mut recording: Recording<G>, done: usize) -> Self {
        Self {
            game,
            queued: recording.acts.split_off(done).into(),
            recording,
            agents: Vec::new(),
            next_think: Time::START,
            decided: Vec::new(),
        }
    }

    /// Drops the queued acts, seats the game's own rivals afresh and leaves every other seat to
    /// people. The recording carries on, and held controls stay as they were.
    pub fn take_over(mut self) -> Self {
        self.queued.clear();
        self.agents.clear();
        let rivals = self.game.rivals().into_iter();
        rivals.fold(self, |run, (seat, skill)| run.with_player(seat, Player::Bot(skill)))
    }

    /// Gives `seat` to `player`, in place of whoever had it.
    pub fn with_player(mut self, seat: Seat, player: Player) -> Self {
        let agent = Agent::new(player, seat, self.recording.setup.seed);
        self.agents.retain(|(taken, _)| *taken != seat);
        self.agents.extend(agent.map(|agent| (seat, agent)));
        self.agents.sort_by_key(|(seat, _)| *seat);
        self.next_think = self.next_think.max(self.game.now());
        self
    }

    /// The state.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What has been done so far.
    pub fn recording(&self) -> &Recording<G> {
        &self.recording
    }

    /// Whether the run has reached its outcome.
    pub fn is_over(&self) -> bool {
        self.game.outcome().is_over()
    }

    /// A hash of the whole state, the same on every platform. It compares runs of one version.
    pub fn hash(&self) -> u64 {
        let bytes = postcard::to_allocvec(&self.game);
        hash_bytes(&bytes.expect("a game's state is plain data"))
    }

    /// Has `input` act when the clock reaches `at`, or at the next advance if that has passed.
    pub fn queue(&mut self, at: Time, seat: Seat, input: G::Input) {
        let at = at.max(self.game.now());
        let place = self.queued.partition_point(|queued| queued.at <= at);
        self.queued.insert(place, Timed { at, what: Act::Input(seat, input) });
    }

    /// Has `input` act now.
    pub fn send(&mut self, seat: Seat, input: G::Input, events: &mut Events<G::Event>) {
        self.act(Act::Input(seat, input), events);
    }

    /// Uses `wanted` from now on, except for the fields that are only read at the start.
    pub fn retune(&mut self, wanted: &G::Tuning) {
        let tuning = self.game.tuning().with_live_fields_of(wanted);
        if tuning != *self.game.tuning() {
            self.act(Act::Retune(Box::new(tuning)), &mut Events::default());
        }
    }

    /// Gives one of [`Game::VARIABLES`] a new value now, which makes the run practice.
    pub fn set(
        &mut self,
        name: &str,
        value: f64,
        events: &mut Events<G::Event>,
    ) -> Result<(), SetError> {
        let name = Variable::checked(G::VARIABLES, name, value)?.name;
        self.game.variable(name).filter(|_| !self.is_over()).ok_or(SetError::NotNow(name))?;
        self.act(Act::Set(name, value), events);
        Ok(())
    }

    /// Queues what has been added to `recording`, which this run is a [replay](Run::replay) of.
    pub fn catch_up(&mut self, recording: &Recording<G>) {
        let known = self.recording.acts.len() + self.queued.len();
        self.queued.extend(recording.acts.iter().skip(known).cloned());
    }

    /// Lets `dt` pass, or less if the run ends.
    pub fn advance(&mut self, dt: Span, events: &mut Events<G::Event>) {
        let end = self.game.now() + dt;
        while !self.is_over() {
            let now = self.game.now();
            let next_act = self.queued.front().map_or(Time::NEVER, |act| act.at);
            let next_think = if self.agents.is_empty() { Time::NEVER } else { self.next_think };
            if let Some(act) = self.queued.pop_front_if(|act| act.at <= now) {
                self.act(act.what, events);
            } else if next_think <= now {
                self.think(events);
            } else if now < end {
                self.game.step(end.min(next_act).min(next_think) - now, events);
            } else {
                break;
            }
        }
    }

    /// Advances in steps of `step` until the clock reads `end` or the run ends.
    pub fn play_until(&mut self, end: Time, step: Span, events: &mut Events<G::Event>) {
        loop {
            let left = (end - self.game.now()).max(Span::ZERO);
            self.advance(step.min(left), events);
            if left <= step || self.is_over() {
                break;
            }
        }
    }

    fn think(&mut self, events: &mut Events<G::Event>) {
        self.next_think += THINK;
        let mut decided = std::mem::take(&mut self.decided);
        for index in 0..self.agents.len() {
            let (seat, agent) = &mut self.agents[index];
            let seat = *seat;
            agent.decide(&self.game, &mut decided);
            for input in decided.drain(..) {
                self.send(seat, input, events);
            }
        }
        self.decided = decided;
    }

    fn act(&mut self, what: Act<G>, events: &mut Events<G::Event>) {
        if self.is_over() {
            return;
        }
        match &what {
            Act::Input(seat, _) if seat.0 >= G::SEATS => return,
            Act::Input(seat, input) => self.game.input(*seat, *input, events),
            Act::Retune(tuning) => self.game.retune((**tuning).clone()),
            // On another tuning, a recorded one can come at a moment that does not allow it.
            Act::Set(name, _) if self.game.variable(name).is_none() => return,
            Act::Set(name, value) => self.game.set_variable(name, *value, events),
        }
        self.recording.acts.push(Timed { at: self.game.now(), what });
    }
}

#[cfg(test)]
mod tests;
