//! The checks that every game must pass.
//!
//! One test holds a game to all of them: `Suite::<MyGame>::default().check().unwrap()`.
//! [`Soak`] makes the cheaper ones on many more runs.

mod soak;

pub use soak::Soak;

use crate::replay::{Notes, Replay};
use crate::{
    Dice, Events, Game, Player, Run, STEP, STEP_RATES, Seat, Setup, Skill, Span, THINK, Time,
    Tuning, Variable,
};
use std::ops::Range;

/// A promise that a game broke.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{promise}: {case}")]
pub struct Broken {
    /// What should hold.
    pub promise: &'static str,
    /// Where it did not.
    pub case: String,
}

type Checked = Result<(), Broken>;

fn require(holds: bool, promise: &'static str, case: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(Broken { promise, case: case() }) }
}

/// A run, with the events that it has given.
#[derive(Clone)]
struct Witness<G: Game> {
    run: Run<G>,
    events: Events<G::Event>,
}

impl<G: Game> Witness<G> {
    fn of(run: Run<G>) -> Self {
        Self { run, events: Events::default() }
    }

    fn until(mut self, end: Time, step: Span) -> Self {
        self.run.play_until(end, step, &mut self.events);
        self
    }

    /// Plays on at the app's step, and holds the state to the game's own laws after each.
    fn watched_until(mut self, end: Time) -> Result<Self, Broken> {
        loop {
            let step = STEP.min(end - self.run.game().now()).max(Span::ZERO);
            self.run.advance(step, &mut self.events);
            let game = self.run.game();
            if let Some(promise) = game.broken_law() {
                return Err(Broken { promise, case: format!("at {} s", game.now().seconds()) });
            }
            if game.now() >= end || self.run.is_over() {
                return Ok(self);
            }
        }
    }

    fn agrees_with(&self, other: &Self) -> bool {
        self.run.hash() == other.run.hash() && self.events == other.events
    }
}

/// How much of a game to check.
#[derive(Clone, Debug)]
pub struct Suite<G: Game> {
    /// The level to play.
    pub level: G::Level,
    /// Each seed is played by every player on the default tuning, and by two on a random one.
    pub seeds: Range<u64>,
    /// The longest that a run is played.
    pub length: Span,
}

impl<G: Game> Default for Suite<G> {
    fn default() -> Self {
        Self { level: G::Level::default(), seeds: 0..3, length: Span::SECOND * 30 }
    }
}

impl<G: Game> Suite<G> {
    /// Runs every check, and stops at the first broken promise.
    pub fn check(&self) -> Checked {
        for seed in self.seeds.clone() {
            let dice = &mut Dice::new(seed, "conformance");
            let random = G::Tuning::random(dice);
            let usual = Player::ALL.map(|player| (G::Tuning::default(), player));
            let odd = [Player::Random, Player::Bot(Skill::Regular)].map(|p| (random.clone(), p));
            for (tuning, player) in usual.into_iter().chain(odd) {
                let changes = tuning.changes_to_toml();
                let setup = Setup { tuning, level: self.level.clone(), seed };
                self.check_run(setup, player, dice).map_err(|broken| Broken {
                    case: format!("{}, seed {seed}, {}\n{changes}", broken.case, player.name()),
                    ..broken
                })?;
            }
        }
        Ok(())
    }

    fn check_run(&self, setup: Setup<G>, player: Player, dice: &mut Dice) -> Checked {
        tuning_loads_back(&setup.tuning)?;
        let (end, first_seed) = (Time::START + self.length, setup.seed == self.seeds.start);
        let start = Witness::of(Run::played_by(setup, player));
        let whole = start.clone().watched_until(end)?;
        stays_sane(&whole, end)?;
        same_at_every_rate(&start, &whole, end)?;
        replays(&whole)?;

        let midway = Time::from_seconds(dice.unit() * whole.run.game().now().seconds());
        let half = start.until(midway, STEP);
        let carried_on = half.clone().until(end, STEP);
        require(carried_on.agrees_with(&whole), "a clone carries on as the original", || {
            format!("cloned at {} s", midway.seconds())
        })?;
        carries_on_after_a_restore(half.clone(), &whole, end)?;

        plays_on_from_any_value(&half, end)?;

        let retuned = retunes_without_a_jump(half, &G::Tuning::random(dice))?.watched_until(end)?;
        stays_sane(&retuned, end)?;
        if first_seed && player == Player::Random {
            survives_as_a_code(&retuned.run)?;
        }
        replays(&retuned)
    }
}

/// Plays `run` on to `end`, with the checks that need no second run.
pub fn plays_soundly<G: Game>(run: Run<G>, end: Time) -> Result<(), Broken> {
    stays_sane(&Witness::of(run).watched_until(end)?, end)
}

fn tuning_loads_back<T: Tuning>(tuning: &T) -> Checked {
    let loaded = T::parse(&tuning.to_toml());
    require(loaded.as_ref() == Ok(tuning), "a tuning loads back", || format!("{loaded:?}"))
}

fn same_at_every_rate<G: Game>(start: &Witness<G>, whole: &Witness<G>, end: Time) -> Checked {
    STEP_RATES.into_iter().try_for_each(|rate| {
        let other = start.clone().until(end, Span::per_second(rate));
        require(other.agrees_with(whole), "the same result at every step rate", || {
            let first = other.events.iter().zip(&*whole.events).find(|(a, b)| a != b);
            format!("{rate} steps a second against 120, first different events {first:?}")
        })
    })
}

/// Between the snapshot and the restore the run goes astray, as after a wrong guess at an input.
fn carries_on_after_a_restore<G: Game>(
    mut half: Witness<G>,
    whole: &Witness<G>,
    end: Time,
) -> Checked {
    let (run, dropped) = (&mut half.run, &mut Events::default());
    let snapshot = run.snapshot();
    let guess = run.game().random_input(&mut Dice::new(run.recording().setup.seed, "guess"));
    run.send(Seat::FIRST, guess, dropped);
    run.advance(Span::SECOND * 2, dropped);
    run.restore(&snapshot);

    let restored = half.until(end, STEP);
    let same_acts = restored.run.recording().acts == whole.run.recording().acts;
    require(
        restored.agrees_with(whole) && same_acts,
        "a restored run carries on as the original",
        || format!("restored to {} s", snapshot.game().now().seconds()),
    )
}

/// With no bot to split them, the replay's steps are far longer than any that the run took.
fn replays<G: Game>(played: &Witness<G>) -> Checked {
    let replay = Witness::of(Run::replay(played.run.recording().clone()));
    let replay = replay.until(played.run.game().now(), THINK * 100);
    require(replay.agrees_with(played), "a replay reproduces its run", || {
        format!("ended at {} s", replay.run.game().now().seconds())
    })
}

fn survives_as_a_code<G: Game>(run: &Run<G>) -> Checked {
    let code = Replay::of(run, Notes::default()).to_code();
    let hash = Replay::<G>::from_code(&code).and_then(|read| read.verify()).map(|run| run.hash());
    require(hash == Ok(run.hash()), "a replay's code reads back", || format!("{hash:?}"))
}

fn retunes_without_a_jump<G: Game>(
    mut witness: Witness<G>,
    tuning: &G::Tuning,
) -> Result<Witness<G>, Broken> {
    let before = witness.run.game().positions();
    witness.run.retune(tuning);
    let after = witness.run.game().positions();
    require(before == after, "nothing jumps at a retune", || format!("{before:?} to {after:?}"))?;
    Ok(witness)
}

/// One variable is tried in each run, at one end of its range.
fn plays_on_from_any_value<G: Game>(half: &Witness<G>, end: Time) -> Checked {
    if G::VARIABLES.is_empty() {
        return Ok(());
    }
    let dice = &mut Dice::new(half.run.hash(), "variables");
    let Variable { name, range, .. } =
        &G::VARIABLES[dice.below(G::VARIABLES.len() as u32) as usize];
    let value = *if dice.chance(0.5) { range.start() } else { range.end() };
    let mut set = half.clone();
    if set.run.set(name, value, &mut set.events).is_err() {
        return Ok(());
    }
    let read = set.run.game().variable(name);
    require(read == Some(value), "a variable reads as set", || format!("{name} is {read:?}"))?;
    let set = set.watched_until(end)?;
    stays_sane(&set, end)?;
    replays(&set)
}

fn stays_sane<G: Game>(witness: &Witness<G>, end: Time) -> Checked {
    let (game, events) = (witness.run.game(), &witness.events);
    let printed = format!("{game:?} {events:?}");
    let mut words = printed.split(|letter: char| !letter.is_alphanumeric());
    let finite = !words.any(|word| word == "NaN" || word == "inf");
    require(finite, "every number is finite", || printed.clone())?;

    let in_order = events.iter().map(|event| event.at).chain([game.now(), end]).is_sorted();
    require(in_order, "events come in time order", || format!("{events:?}"))?;

    let outcome = game.outcome();
    let explained = outcome.name() != "lost" || !outcome.causes().is_empty();
    require(explained, "a loss says why", String::new)
}
