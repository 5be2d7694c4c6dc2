//! The model: what one device must hold of one game.

use crate::championships::{Championships, RACES, Race};
use crate::games::{Mark, Seen};
use fairstep_sim::daily::Day;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

/// How many given-up runs are kept, and how many results in a table.
pub const TEN: usize = 10;

/// What the player asked for when a run began.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Arcade,
    Level(usize),
    Batch(usize),
    Race(Race),
    Daily(Day),
    Seed(&'static str),
    /// A shelf's code, typed or in a file.
    Shelf(&'static str),
    /// To beat the link on this seed, which may be a day's challenge.
    Beat(u64, Option<Day>),
    /// Playing on from the link on this seed.
    Practice(u64),
}

impl Aim {
    /// Whether the app's `purpose: name.` for a run says this.
    pub fn is_called(self, label: &str) -> bool {
        label.starts_with(&match self {
            Self::Arcade => "arcade:".to_owned(),
            Self::Level(number) => format!("round: Level {number}."),
            Self::Batch(number) => format!("round: Batch {number}."),
            Self::Race(race) => format!("round: Race {} of {RACES}.", race.number),
            Self::Daily(day) => format!("daily: Daily {day}."),
            Self::Seed(text) => format!("seed: Seed {text}."),
            Self::Shelf(_) => "file:".to_owned(),
            Self::Beat(..) => "challenge: To beat".to_owned(),
            Self::Practice(_) => "practice: Practice.".to_owned(),
        })
    }

    /// Whether asking for it again goes on with the run that was begun.
    pub fn is_single(self) -> bool {
        !matches!(self, Self::Arcade | Self::Shelf(_) | Self::Practice(_))
    }

    /// Whether it came from outside, so that even an untouched run of it is the player's.
    fn was_brought(self) -> bool {
        matches!(self, Self::Seed(_) | Self::Shelf(_) | Self::Beat(..) | Self::Practice(_))
    }

    fn day(self) -> Option<Day> {
        if let Self::Daily(day) | Self::Beat(_, Some(day)) = self { Some(day) } else { None }
    }
}

/// An unfinished run.
#[derive(Clone, Debug)]
pub struct Kept {
    pub aim: Aim,
    pub mark: Mark,
    /// The states that it has been in before. An untouched run has none.
    pub past: Vec<Mark>,
    /// The moment at which it was given up.
    pub given_up: Option<u64>,
    /// Whether the app must have it, rather than may.
    pub is_owed: bool,
}

impl Kept {
    pub fn is_touched(&self) -> bool {
        !self.past.is_empty()
    }

    fn is(&self, other: &Self) -> bool {
        (self.aim, self.mark) == (other.aim, other.mark)
    }
}

#[derive(Clone, Default)]
pub struct Ledger {
    pub runs: Vec<Kept>,
    /// The states that finished runs went through. An import need not bring one back.
    pub outlived: Vec<Mark>,
    /// Every result with its moment, best first.
    pub tables: BTreeMap<String, Vec<(Seen, u64)>>,
    pub dailies: BTreeSet<Day>,
    pub batches: usize,
    pub championships: Championships,
}

/// Runs.
impl Ledger {
    pub fn has_begun(&self, aim: Aim) -> bool {
        self.runs.iter().any(|run| run.aim == aim && run.is_touched() && run.given_up.is_none())
    }

    /// A new run may take the place of untouched ones that a page can start again.
    pub fn begin(&mut self, aim: Aim, mark: Mark) -> Kept {
        for run in self.runs.iter_mut().filter(|run| !run.is_touched()) {
            run.is_owed &= run.aim.was_brought() && run.aim != aim;
        }
        self.hold(Kept { aim, mark, past: Vec::new(), given_up: None, is_owed: true })
    }

    /// Owes `run` as one in progress.
    pub fn hold(&mut self, run: Kept) -> Kept {
        self.release(&run);
        self.runs.push(Kept { given_up: None, is_owed: true, ..run });
        self.runs.last().unwrap().clone()
    }

    /// This state of `run` is left behind. What another window made of it may stay.
    pub fn release(&mut self, run: &Kept) {
        let is_same_list = |own: &Kept| own.given_up == run.given_up;
        self.runs.retain(|own| !(own.is(run) && own.is_owed && is_same_list(own)));
        self.runs.iter_mut().filter(|own| own.is(run)).for_each(|own| own.is_owed = false);
    }

    /// Two windows that hold one run may each have stored it.
    pub fn allow_twin(&mut self, run: &Kept) {
        self.runs.push(Kept { is_owed: false, ..run.clone() });
    }

    /// Says whether that makes more than ten.
    pub fn give_up(&mut self, run: &Kept, moment: u64) -> bool {
        self.release(run);
        self.runs.push(Kept { given_up: Some(moment), is_owed: true, ..run.clone() });
        self.runs.sort_by_key(|run| Reverse(run.given_up));
        let count = self.runs.iter().filter(|run| run.given_up.is_some()).count();
        self.runs[..count].iter_mut().skip(TEN).for_each(|run| run.is_owed = false);
        count > TEN
    }
}

/// Results.
impl Ledger {
    /// Counts the run that ended as `end`, and says whether it is a new best.
    pub fn finish(&mut self, aim: Aim, end: &Seen, moment: u64) -> bool {
        match aim {
            Aim::Practice(_) => return false,
            Aim::Race(race) => self.championships.count(race, end.mark),
            Aim::Batch(number) => self.batches = self.batches.max(number),
            _ => {}
        }
        self.dailies.extend(aim.day());
        let daily = aim.day().map(|day| format!("Daily {day}"));
        let Some(table) = daily.or(end.worth.and(end.table.clone())) else { return false };
        let best = self.tables.get(&table).and_then(|results| results[0].0.worth);
        self.rank(&table, (end.clone(), moment));
        end.worth > best && end.worth != Some(0)
    }

    fn rank(&mut self, table: &str, result: (Seen, u64)) {
        let results = self.tables.entry(table.to_owned()).or_default();
        if results.iter().all(|(own, _)| own.mark != result.0.mark) {
            results.push(result);
            results.sort_by_key(|(end, moment)| (Reverse(end.worth), *moment));
        }
    }

    pub fn levels_solved(&self) -> usize {
        self.tables.keys().filter(|table| table.starts_with("Level ")).count()
    }

    pub fn first_unsolved_level(&self) -> usize {
        (1..).find(|number| !self.tables.contains_key(&format!("Level {number}"))).unwrap()
    }

    /// Today's challenge may still be to come.
    pub fn streak(&self, today: Day) -> usize {
        let last = if self.dailies.contains(&today) { today.0 } else { today.0 - 1 };
        (0..=last).rev().take_while(|day| self.dailies.contains(&Day(*day))).count()
    }

    /// An import only adds. A run that is here already, as far on or further, need not come twice.
    pub fn import(&mut self, other: &Self) {
        let before = self.runs.clone();
        for run in &other.runs {
            let alike = |own: &&Kept| own.aim == run.aim;
            let mut all = before.iter().chain(&other.runs).filter(alike);
            let is_here = all.any(|own| own.past.contains(&run.mark))
                || self.outlived.contains(&run.mark)
                || before.iter().filter(alike).any(|own| own.is(run) || !run.is_touched());
            if !before.iter().any(|own| own.is(run) && own.given_up == run.given_up) {
                self.runs.push(Kept { is_owed: run.is_owed && !is_here, ..run.clone() });
            }
        }
        for (table, results) in &other.tables {
            results.iter().for_each(|result| self.rank(table, result.clone()));
        }
        self.dailies.extend(&other.dailies);
        self.batches = self.batches.max(other.batches);
        self.championships.import(&other.championships);
    }
}
