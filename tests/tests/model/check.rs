//! Comparing what a game's pages show with the model.

use crate::games::{Game, Mark};
use crate::ledger::{Aim, Kept, Ledger, TEN};
use fairstep_sim::daily::Day;
use std::collections::BTreeMap;

/// A run that a page brought back.
#[derive(Debug)]
pub struct Listed {
    pub mark: Mark,
    /// Its purpose and its name.
    pub label: Option<String>,
    pub is_given_up: bool,
}

/// The headlines of a table from the top, and which run is first.
pub type Table = (Vec<String>, Mark);

/// All that a fresh launch shows of one game.
#[derive(Default)]
pub struct Shown {
    pub runs: Vec<Listed>,
    pub tables: BTreeMap<String, Table>,
    pub streak: usize,
    pub levels_solved: usize,
    pub next_batch: usize,
    pub next_race: usize,
    /// The next races of the championships that can be taken back.
    pub other_races: Vec<usize>,
}

impl Listed {
    pub fn is(&self, run: &Kept) -> bool {
        self.mark == run.mark && self.label.as_ref().is_none_or(|label| run.aim.is_called(label))
    }
}

/// Also drops from the model each run that the app was free to drop, and did.
pub fn compare(game: Game, ledger: &mut Ledger, mut shown: Shown, today: Day) {
    let next_race = ledger.championships.next();
    let lists = |listed: &Listed, run: &Kept| {
        // A race that is not the next of the player's championship waits among the given up.
        let is_aside = matches!(run.aim, Aim::Race(race) if race != next_race);
        listed.is(run) && listed.is_given_up == (run.given_up.is_some() || is_aside)
    };
    ledger.runs.retain(|run| {
        let is_there = shown.runs.iter().any(|listed| lists(listed, run));
        assert!(is_there || !run.is_owed, "lost run in {game:?}: {run:?}\nof {:?}", shown.runs);
        is_there
    });
    for listed in &shown.runs {
        let is_known = ledger.runs.iter().any(|run| lists(listed, run));
        assert!(is_known, "stray run in {game:?}: {listed:?}");
    }

    let tables = ledger.tables.iter().map(|(name, results)| {
        let headlines = results.iter().take(TEN).map(|(end, _)| end.headline.clone());
        (name.clone(), (headlines.collect(), results[0].0.mark))
    });
    assert_eq!(shown.tables, tables.collect(), "wrong records in {game:?}");

    // A single day is not called a streak.
    assert_eq!(shown.streak.max(1), ledger.streak(today).max(1), "miscounted streak in {game:?}");
    if game == Game::JamJars {
        assert_eq!(shown.levels_solved, ledger.levels_solved(), "miscounted levels");
        assert_eq!(shown.next_batch, ledger.batches + 1, "miscounted batches");
    }
    if game == Game::Dustup {
        assert_eq!(shown.next_race, next_race.number, "miscounted championship");
        let mut others: Vec<_> = ledger.championships.others().iter().map(|it| it.number).collect();
        others.sort();
        shown.other_races.sort();
        assert_eq!(shown.other_races, others, "miscounted championships to take back");
    }
}
