//! Replays: a run as its seed and its input, in one line of text.
//!
//! ```
//! # use fairstep_sim::replay::{Notes, Replay, ReplayError};
//! # fn share<G: fairstep_sim::Game>(run: &fairstep_sim::Run<G>) -> Result<(), ReplayError> {
//! let code = Replay::of(run, Notes::default()).to_code();
//! let again = Replay::<G>::from_code(&code)?.verify()?;
//! assert_eq!(again.hash(), run.hash());
//! # Ok(())
//! # }
//! ```
//!
//! `docs/replays.md` describes the format. Only this file and `playback` are generic.

mod edition;
mod inputs;
mod patch;
mod playback;
mod stored;
mod text;

pub use playback::Playback;

use crate::daily::Day;
use crate::{Act, Events, Game, Level, Outcome, Recording, Run, Setup, Time, Timed, Tuning};
use crate::{SetError, Variable};
use edition::Editions;
use serde::{Deserialize, Serialize};
use stored::Stored;
use toml::Value;

/// The most inputs in a replay.
pub const MOST_INPUTS: usize = 250_000;
/// The most retunes and set values in a replay.
pub const MOST_RETUNES: usize = 20_000;

/// How large a replay may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limits {
    /// For a link or a file, which anyone may have sent: it must play through in a moment.
    Shared,
    /// For the player's own saves: ten times the length, the inputs and the retunes.
    Saved,
}

impl Limits {
    fn count(self, shared: usize) -> usize {
        if self == Self::Saved { 10 * shared } else { shared }
    }

    /// In a save, there is room for the most inputs and retunes at their usual sizes.
    fn bytes(self, shared: usize) -> usize {
        if self == Self::Saved { 64 * shared } else { shared }
    }

    fn end<G: Game>(self) -> Time {
        Time::START + G::LONGEST_REPLAY * self.count(1) as i64
    }
}

/// Why a run may set no record and earn no progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfair {
    /// A bot had the player's seat.
    Bot,
    /// It was played on from a moment of a replay, or its clock or a variable was tampered with.
    Practice,
    /// Some of it was played on other than the default tuning.
    Tuned,
}

/// Why a text gives no run. It displays as one sentence for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// There is no code in it.
    #[error("This is not a Fairstep replay.")]
    NotAReplay,
    /// Its checksum is wrong, or it holds something that no run could.
    #[error("This replay was cut short or altered.")]
    Damaged,
    /// It names a format, an edition, a tuning field or a variable that this version lacks.
    #[error("This replay is from a newer version of the game.")]
    Newer,
    /// It is past a limit on length, inputs, retunes or bytes.
    #[error("This replay is too large.")]
    TooLarge,
    /// It is sound, but [`game_of`] names another game.
    #[error("This replay is of another game.")]
    OtherGame,
    /// Played, it gives another outcome, score or end time than it states.
    #[error("This replay does not reproduce its result.")]
    WrongResult,
}

fn require(holds: bool, otherwise: ReplayError) -> Result<(), ReplayError> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// What the recorder says of a run. Nothing can check these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    /// A bot had the player's seat.
    pub bot: bool,
    /// It was played on from a moment of a replay.
    pub taken_over: bool,
    /// The game speed in percent, if it was slowed.
    pub slowed: Option<u8>,
    /// The day whose challenge it was.
    pub daily: Option<Day>,
}

/// The result that a replay states, as its check. A loss's causes are wording, and left out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Claim {
    /// Nothing while unfinished.
    won: Option<bool>,
    score: u64,
    end: Time,
}

impl Claim {
    fn of<G: Game>(game: &G) -> Self {
        let outcome = game.outcome();
        let won = outcome.is_over().then_some(outcome == Outcome::Won);
        Self { won, score: game.score(), end: game.now() }
    }
}

/// A run, finished or not, as it is saved and shared.
#[derive(Clone, Debug)]
pub struct Replay<G: Game> {
    /// How it started, and what was done.
    pub recording: Recording<G>,
    /// What the recorder says of it.
    pub notes: Notes,
    claim: Claim,
}

impl<G: Game> Replay<G> {
    /// The replay of `run` so far.
    pub fn of(run: &Run<G>, notes: Notes) -> Self {
        Self { recording: run.recording().clone(), notes, claim: Claim::of(run.game()) }
    }

    /// Becomes the replay of `run` so far, which must be the run that it was made of. It copies
    /// only what is new.
    pub fn catch_up(&mut self, run: &Run<G>) {
        let (own, acts) = (&mut self.recording.acts, &run.recording().acts);
        own.extend(acts.iter().skip(own.len()).cloned());
        self.claim = Claim::of(run.game());
    }

    /// Whether `later` is this very run, played as far or further.
    pub fn leads_to(&self, later: &Self) -> bool {
        let (own, other) = (&self.recording, &later.recording);
        let is_later = |act: &Timed<Act<G>>| act.at >= self.end();
        own.setup == other.setup
            && self.end() <= later.end()
            && other.acts.starts_with(&own.acts)
            && other.acts.get(own.acts.len()).is_none_or(is_later)
    }

    /// Whether the length of `run`, and its counts of inputs and retunes, are within `limits`.
    pub fn fits(run: &Run<G>, limits: Limits) -> bool {
        let (acts, most_retunes) = (&run.recording().acts, limits.count(MOST_RETUNES));
        let counts_fit = || {
            let retunes = acts.iter().filter(|act| !matches!(act.what, Act::Input(..))).count();
            retunes <= most_retunes && acts.len() - retunes <= limits.count(MOST_INPUTS)
        };
        run.game().now() <= limits.end::<G>() && (acts.len() <= most_retunes || counts_fit())
    }

    /// When it ends.
    pub fn end(&self) -> Time {
        self.claim.end
    }

    /// The score that it states. Trust it only after [`Replay::verify`].
    pub fn score(&self) -> u64 {
        self.claim.score
    }

    /// Whether it was retuned, or began with a tuning that is not, and never was, the default.
    pub fn is_tuned(&self) -> bool {
        let Recording { setup: Setup { tuning, .. }, acts } = &self.recording;
        acts.iter().any(|act| matches!(act.what, Act::Retune(_)))
            || *tuning != G::Tuning::default() && editions::<G>().with(&tuning.values()).is_none()
    }

    /// Every reason for which it may set no record. A fair run has none.
    pub fn unfair(&self) -> Vec<Unfair> {
        let Notes { bot, taken_over, .. } = self.notes;
        let is_set = |act: &Timed<Act<G>>| matches!(act.what, Act::Set(..));
        let practice = taken_over || self.recording.acts.iter().any(is_set);
        let reasons =
            [(bot, Unfair::Bot), (practice, Unfair::Practice), (self.is_tuned(), Unfair::Tuned)];
        reasons.into_iter().filter(|(holds, _)| *holds).map(|(_, reason)| reason).collect()
    }

    /// The one stored form: a `.fairstep` file is this and a newline, and a link is an address,
    /// `#` and this.
    pub fn to_code(&self) -> String {
        let Recording { setup: Setup { tuning, level, seed }, acts } = &self.recording;
        let start = editions::<G>().describe(&tuning.values(), Value::try_from(level).ok());
        let mut stored = Stored::new(G::ID, *seed, start, self.notes, self.claim);
        let (mut in_force, mut bytes) = (tuning.values(), Vec::new());
        for Timed { at, what } in acts {
            match what {
                Act::Input(seat, input) => {
                    bytes.clear();
                    bytes = postcard::to_extend(input, bytes).expect("an input is plain data");
                    stored.inputs.push(*at, *seat, &bytes);
                }
                Act::Retune(tuning) => {
                    let before = std::mem::replace(&mut in_force, tuning.values());
                    stored
                        .push_retune(*at, edition::changes(G::Tuning::FIELDS, &before, &in_force));
                }
                Act::Set(name, value) => stored.push_set(*at, name, *value),
            }
        }
        stored.to_code()
    }

    /// Reads and checks a code, a file's text or a link. It does not play it.
    pub fn from_code(text: &str) -> Result<Self, ReplayError> {
        Self::from_code_within(text, Limits::Shared)
    }

    /// As [`Replay::from_code`], with these limits.
    pub fn from_code_within(text: &str, limits: Limits) -> Result<Self, ReplayError> {
        let stored = Stored::from_code(text, limits)?;
        let header = &stored.header;
        require(header.game == G::ID, ReplayError::OtherGame)?;
        require(header.claim.end <= limits.end::<G>(), ReplayError::TooLarge)?;
        let (mut values, level) = editions::<G>().restore(&header.start)?;
        let level = level.map_or_else(|| Ok(G::Level::default()), Value::try_into);
        let level = level.ok().filter(Level::is_sound).ok_or(ReplayError::Damaged)?;
        let tuning_of = |values: &[f64]| G::Tuning::from_fn(|index, _| values[index]);
        let setup = Setup { tuning: tuning_of(&values), level, seed: header.seed };

        let mut acts = Vec::new();
        stored.each_act(&mut |at, act| {
            let what = match act {
                stored::Act::Input(seat, bytes) => {
                    let input = postcard::from_bytes(bytes).ok().filter(|_| seat.0 < G::SEATS);
                    Act::Input(seat, input.ok_or(ReplayError::Damaged)?)
                }
                stored::Act::Retune(changes) => {
                    edition::apply(G::Tuning::FIELDS, &mut values, changes, true)?;
                    Act::Retune(Box::new(tuning_of(&values)))
                }
                stored::Act::Set(name, value) => match Variable::checked(G::VARIABLES, name, value)
                {
                    Ok(variable) => Act::Set(variable.name, value),
                    Err(SetError::Unknown(_)) => return Err(ReplayError::Newer),
                    Err(_) => return Err(ReplayError::Damaged),
                },
            };
            acts.push(Timed { at, what });
            Ok(())
        })?;
        Ok(Self { recording: Recording { setup, acts }, notes: header.notes, claim: header.claim })
    }

    /// Plays it to its end, and compares the outcome, the score and the end time with its own.
    pub fn verify(&self) -> Result<Run<G>, ReplayError> {
        self.play(|_| {})
    }

    /// As [`Replay::verify`], showing `watch` the run at even intervals.
    fn play(&self, mut watch: impl FnMut(&Run<G>)) -> Result<Run<G>, ReplayError> {
        let mut run = Run::replay(self.recording.clone());
        for stop in playback::stops(self.end()) {
            run.advance(stop - run.game().now(), &mut Events::default());
            watch(&run);
        }
        let all_done = run.recording().acts.len() == self.recording.acts.len();
        require(all_done && Claim::of(run.game()) == self.claim, ReplayError::WrongResult)?;
        Ok(run)
    }
}

/// The id of the game that a code, a file's text or a link is a replay of.
pub fn game_of(text: &str) -> Result<String, ReplayError> {
    Stored::from_code(text, Limits::Shared).map(|stored| stored.header.game)
}

/// The text to append to [`Game::EDITIONS`] to freeze today's default tuning and shipped levels,
/// or nothing if they are frozen already.
pub fn freeze<G: Game>() -> Option<String> {
    let levels = G::Level::shipped().into_iter().filter_map(|level| Value::try_from(level).ok());
    editions::<G>().next(levels.collect())
}

fn editions<G: Game>() -> Editions {
    Editions::parse(G::Tuning::FIELDS, G::EDITIONS)
}
