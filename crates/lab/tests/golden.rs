//! The golden replays, which every later version must still verify. Never record one again.

mod support;

use fairstep_sim::replay::{self, Notes, Replay};
use fairstep_sim::tuning::Field;
use fairstep_sim::*;
use serde::{Deserialize, Serialize};
use std::fs;

const FOLDER: &str = "../../tests/golden";

/// Each file, with how `verify` begins and ends. The hash between is for one version only.
const GOLDEN: &[(&str, &str, &str)] = &[
    (
        "barkeep",
        "barkeep, lost after 342.172 s, score 134700",
        ", by a bot, the challenge of 2027-01-02",
    ),
    ("dustup-own-track", "dustup, won after 41.100 s, score 5249", ", by a bot"),
    ("dustup", "dustup, won after 65.108 s, score 16940", ", by a bot"),
    ("jam-jars", "jam-jars, won after 51.600 s, score 100", ", by a bot"),
    (
        "retroburn-saved-practice",
        "retroburn, unfinished after 60.000 s, score 3384",
        ", tuned, by a bot, taken over, at 75% speed",
    ),
    ("retroburn", "retroburn, lost after 333.477 s, score 17354", ", by a bot"),
];

#[test]
fn every_golden_replay_verifies_to_its_known_result() {
    let paths = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
    let replays = paths.filter(|path| path.extension().is_some_and(|end| end == "fairstep"));
    assert_eq!(replays.count(), GOLDEN.len());
    for (name, result, remarks) in GOLDEN {
        let path = format!("{FOLDER}/{name}.fairstep");
        let ran = support::lab(&format!("verify {path}"), "");
        assert_eq!((ran.status, ran.errors.as_str()), (0, ""));
        let (before, after) = ran.out.trim_end().split_once(", hash ").unwrap();
        assert_eq!((before, &after[16..]), (&*format!("{path}: {result}"), *remarks));
        assert_eq!(
            support::lab(&format!("verify {path} --json"), "").objects()[0]["hash"],
            after[..16]
        );
    }
}

#[test]
fn they_verify_when_every_default_has_changed() {
    fn check<G: Game>() {
        let of_this_game = GOLDEN.iter().filter(|(name, ..)| name.starts_with(G::ID));
        let verified = of_this_game.map(|(name, _, remarks)| {
            let text = fs::read_to_string(format!("{FOLDER}/{name}.fairstep")).unwrap();
            let later = Replay::<Later<G, true>>::from_code(&text).unwrap();
            assert_eq!(later.is_tuned(), remarks.contains("tuned"), "{name}");
            let today = Replay::<G>::from_code(&later.to_code()).unwrap();
            assert_eq!(later.verify().unwrap().hash(), today.verify().unwrap().hash(), "{name}");
        });
        assert!(verified.count() > 0);
    }
    check::<barkeep::Barkeep>();
    check::<retroburn::Retroburn>();
    check::<jam_jars::JamJars>();
    check::<dustup::Dustup>();
}

#[test]
fn a_game_with_no_editions_stores_its_whole_start() {
    type Unfrozen = Later<retroburn::Retroburn, false>;
    let level = Unshipped(Default::default());
    let setup = Setup { tuning: Default::default(), level, seed: 1 };
    let mut run = Run::<Unfrozen>::played_by(setup, Player::Random);
    run.advance(Span::SECOND * 20, &mut Events::default());
    let replay = Replay::of(&run, Notes::default());
    assert!(!replay.is_tuned());
    // The game itself has other defaults, and editions that the code does not use.
    let read = Replay::<retroburn::Retroburn>::from_code(&replay.to_code()).unwrap();
    assert_eq!(read.verify().unwrap().hash(), run.hash());
}

#[test]
fn freezing_gives_the_changed_defaults_as_one_more_edition() {
    let text = replay::freeze::<Later<jam_jars::JamJars, true>>().unwrap();
    let (opening, tuning) = text.split_once("[edition.tuning]").unwrap();
    let number = jam_jars::JamJars::EDITIONS.matches("[[edition]]").count() + 1;
    assert_eq!(opening, format!("\n[[edition]] # {number}\nlevels = [\n]\n\n"));
    assert_eq!(jam_jars::JamTuning::parse(tuning), Ok(Retuned::default().0));
}

/// `T` with its fields in the opposite order, and every default moved to a limit.
#[derive(Clone, Debug, PartialEq, Serialize)]
struct Retuned<T>(T);

impl<T: Tuning> Retuned<T> {
    const PADDED: [Field; 256] = {
        let (mut fields, mut index) = ([T::FIELDS[0]; 256], 0);
        while index < T::FIELDS.len() {
            let field = T::FIELDS[T::FIELDS.len() - 1 - index];
            let default = if field.default == field.max { field.min } else { field.max };
            fields[index] = Field { default, ..field };
            index += 1;
        }
        fields
    };
}

impl<T: Tuning> Default for Retuned<T> {
    fn default() -> Self {
        Self::from_fn(|_, field| field.default)
    }
}

impl<T: Tuning> Tuning for Retuned<T> {
    const FIELDS: &'static [Field] = Self::PADDED.split_at(T::FIELDS.len()).0;

    fn values(&self) -> Vec<f64> {
        self.0.values().into_iter().rev().collect()
    }

    fn number(&self, index: usize) -> Option<&dyn std::any::Any> {
        self.0.number(T::FIELDS.len().checked_sub(index + 1)?)
    }

    fn number_mut(&mut self, index: usize) -> Option<&mut dyn std::any::Any> {
        self.0.number_mut(T::FIELDS.len().checked_sub(index + 1)?)
    }

    fn from_fn(mut value_of: impl FnMut(usize, &Field) -> f64) -> Self {
        let last = T::FIELDS.len() - 1;
        Self(T::from_fn(|index, _| value_of(last - index, &Self::FIELDS[last - index])))
    }
}

/// `L`, with none of its levels shipped any more.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct Unshipped<L>(L);

impl<L: Level> Default for Unshipped<L> {
    fn default() -> Self {
        assert_eq!(size_of::<L>(), 0, "a replay depends on today's default level");
        Self(L::default())
    }
}

impl<L: Level> Level for Unshipped<L> {
    fn parse(text: &str) -> Result<Self, FileError> {
        L::parse(text).map(Self)
    }

    fn shipped() -> Vec<Self> {
        Vec::new()
    }
}

/// `G` as a later version might have it: the same rules, with other defaults and other bots.
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "")]
struct Later<G: Game, const FROZEN: bool>(G, #[serde(skip)] Retuned<G::Tuning>);

#[derive(Clone)]
struct Asleep;

impl<G: Game> Bot<G> for Asleep {
    fn new(_: Skill, _: Seat, _: Dice) -> Self {
        Self
    }
    fn decide(&mut self, _: &G, _: &mut Vec<G::Input>) {}
}

impl<G: Game, const FROZEN: bool> Game for Later<G, FROZEN> {
    const ID: &'static str = G::ID;
    const EDITIONS: &'static str = if FROZEN { G::EDITIONS } else { "" };
    type Tuning = Retuned<G::Tuning>;
    type Level = Unshipped<G::Level>;
    type Input = G::Input;
    type Event = G::Event;
    type Bot = Asleep;

    fn start(tuning: Self::Tuning, level: &Self::Level, seed: u64) -> Self {
        Self(G::start(tuning.0.clone(), &level.0, seed), tuning)
    }
    fn input(&mut self, seat: Seat, input: G::Input, events: &mut Events<G::Event>) {
        self.0.input(seat, input, events);
    }
    fn step(&mut self, dt: Span, events: &mut Events<G::Event>) {
        self.0.step(dt, events);
    }
    fn retune(&mut self, tuning: Self::Tuning) {
        self.0.retune(tuning.0.clone());
        self.1 = tuning;
    }
    fn tuning(&self) -> &Self::Tuning {
        &self.1
    }
    fn now(&self) -> Time {
        self.0.now()
    }
    fn outcome(&self) -> Outcome {
        self.0.outcome()
    }
    fn score(&self) -> u64 {
        self.0.score()
    }
    fn random_input(&self, dice: &mut Dice) -> G::Input {
        self.0.random_input(dice)
    }
    fn positions(&self) -> Vec<f64> {
        self.0.positions()
    }
}
