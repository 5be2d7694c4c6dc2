//! The dead-end notice: whether a shelf can still be solved, and if not, how far back it could.

use super::{Budget, JamJars, Poured, Shelf, Solvability, SolvabilityTest};

/// What an [`Advisor`] found. Each claim is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The shelf can still be solved.
    Solvable,
    /// It cannot.
    DeadEnd {
        /// The fewest undos that make it solvable; none if even the start is not, or if the
        /// budget ran out first.
        undos: Option<u32>,
    },
    /// The budget ran out, so nothing is claimed.
    Unknown,
}

/// Finds the [`Advice`] for a run as it stood when asked, in slices.
///
/// No pour makes a dead shelf solvable, so the last solvable one is found by bisection.
#[derive(Clone, Debug)]
pub struct Advisor {
    shelf: Shelf,
    history: Vec<Poured>,
    budget: Budget,
    /// The answer is at least this many undos,
    fewest: usize,
    /// and at most this many, where one more than the history stands for "never".
    most: usize,
    testing: usize,
    test: SolvabilityTest,
}

impl Advisor {
    /// An advisor for `game` as it stands. `budget` holds for each shelf that it tests.
    pub fn new(game: &JamJars, budget: Budget) -> Self {
        let (shelf, history) = (*game.shelf(), game.history().to_vec());
        let test = SolvabilityTest::new(&shelf, budget);
        Self { shelf, budget, fewest: 0, most: history.len() + 1, history, testing: 0, test }
    }

    /// Searches about `nodes` further, and gives the advice once there is one.
    pub fn run(&mut self, nodes: u64) -> Option<Advice> {
        let mut left = nodes;
        while self.fewest < self.most {
            let before = self.test.nodes();
            match self.test.run(left)? {
                Solvability::Solvable => self.most = self.testing,
                Solvability::Unsolvable => self.fewest = self.testing + 1,
                Solvability::Unknown if self.testing == 0 => return Some(Advice::Unknown),
                Solvability::Unknown => return Some(Advice::DeadEnd { undos: None }),
            }
            left = left.saturating_sub(self.test.nodes() - before);
            if self.fewest < self.most {
                self.test_after(self.fewest.midpoint(self.most));
            }
        }
        Some(match self.most {
            0 => Advice::Solvable,
            most => Advice::DeadEnd { undos: (most <= self.history.len()).then_some(most as u32) },
        })
    }

    fn test_after(&mut self, undos: usize) {
        let mut shelf = self.shelf;
        for &poured in self.history.iter().rev().take(undos) {
            shelf.take_back(poured);
        }
        (self.testing, self.test) = (undos, SolvabilityTest::new(&shelf, self.budget));
    }
}
