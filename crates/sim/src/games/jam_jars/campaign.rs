//! The shipped levels, and a player's way through them.

use super::{JamJars, Level};
use crate::{Game, file};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The three marks of a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marks {
    /// The shelf was sorted.
    pub solved: bool,
    /// It was done within par, with no hint.
    pub par: bool,
    /// It was done in the proven minimum, with no hint.
    pub minimum: bool,
}

impl Marks {
    /// How many were earned, from 0 to 3.
    pub fn count(self) -> u32 {
        [self.solved, self.par, self.minimum].map(u32::from).iter().sum()
    }
}

/// Sums over the levels solved so far, each at its best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Levels solved.
    pub solved: u32,
    /// Marks earned.
    pub marks: u32,
    /// Moves taken, undos included.
    pub moves: u64,
    /// Those levels' pars.
    pub par: u64,
    /// Points scored.
    pub score: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Best {
    marks: Marks,
    moves: u32,
    score: u32,
}

/// A player's progress through [`Campaign::levels`]. Levels are indexed from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Campaign {
    /// By shelf code, so that saved progress outlives a change of the levels' order.
    best: BTreeMap<String, Best>,
}

impl Campaign {
    /// The shipped levels, in order. A test proves the minimum of each.
    pub fn levels() -> &'static [Level] {
        #[derive(Deserialize)]
        struct Shipped {
            level: Vec<Level>,
        }
        static SHIPPED: LazyLock<Shipped> = LazyLock::new(|| {
            file::from_toml(include_str!("campaign.toml")).expect("the shipped levels are valid")
        });
        &SHIPPED.level
    }

    /// Where `level` stands in the campaign, if it is a shipped one.
    pub fn index_of(level: &Level) -> Option<usize> {
        Self::levels().iter().position(|shipped| shipped == level)
    }

    /// Keeps the best of `game`, if it is a solved campaign level, and gives the level to play
    /// next: the one after it, or after the last, the first that is still unsolved.
    pub fn record(&mut self, game: &JamJars) -> Option<usize> {
        let marks = game.marks();
        let index = Self::index_of(game.level()).filter(|_| marks.solved)?;
        let run = Best { marks, moves: game.moves(), score: game.score() as u32 };
        self.keep(game.level().shelf.to_string(), run);
        Some(index + 1).filter(|&next| next < Self::levels().len()).or_else(|| self.next())
    }

    /// Takes in what `other` has achieved, keeping the best of both on each level.
    pub fn merge(&mut self, other: Self) {
        other.best.into_iter().for_each(|(code, run)| self.keep(code, run));
    }

    fn keep(&mut self, code: String, run: Best) {
        let best = self.best.entry(code).or_insert(run);
        best.marks.par |= run.marks.par;
        best.marks.minimum |= run.marks.minimum;
        best.moves = best.moves.min(run.moves);
        best.score = best.score.max(run.score);
    }

    /// The first level that is still unsolved.
    pub fn next(&self) -> Option<usize> {
        (0..Self::levels().len()).find(|&index| self.best(index).is_none())
    }

    /// The marks earned on a level, over all its runs.
    pub fn marks(&self, index: usize) -> Marks {
        self.best(index).map(|best| best.marks).unwrap_or_default()
    }

    /// The fewest moves in which a level has been solved.
    pub fn best_moves(&self, index: usize) -> Option<u32> {
        self.best(index).map(|best| best.moves)
    }

    /// The sums over the solved levels.
    pub fn totals(&self) -> Totals {
        let mut totals = Totals::default();
        for (index, level) in Self::levels().iter().enumerate() {
            let Some(best) = self.best(index) else { continue };
            totals.solved += 1;
            totals.marks += best.marks.count();
            totals.moves += u64::from(best.moves);
            totals.par += u64::from(level.par);
            totals.score += u64::from(best.score);
        }
        totals
    }

    /// Total pours against total par, once every level is solved.
    pub fn win_line(&self) -> Option<String> {
        let Totals { solved, moves, par, .. } = self.totals();
        let line =
            || format!("All {solved} shelves sorted in {moves} pours, against a par of {par}");
        self.next().is_none().then(line)
    }

    fn best(&self, index: usize) -> Option<&Best> {
        self.best.get(&Self::levels().get(index)?.shelf.to_string())
    }
}
