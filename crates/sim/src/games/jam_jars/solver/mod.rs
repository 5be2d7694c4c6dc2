//! The exact solver. `docs/solver.md` gives the method, and why each shortcut loses nothing.

mod board;
mod borders;
mod buried;
mod frame;
mod moves;
mod route;
mod shortest;
mod solvability;
mod stacks;
mod table;

pub use solvability::{Solvability, SolvabilityTest};

use super::{Pour, Shelf};
use shortest::ShortestSearch;

/// The nodes that the shortest search gets before solvability is settled. Most shelves need fewer,
/// and so never pay for that test.
const HEAD_START: u64 = 3_000;

/// Where a search gives up. Work is counted in nodes, so an answer never depends on the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// The most work: a node is about one pour tried.
    pub nodes: u64,
    /// The most memory, in bytes.
    pub bytes: u64,
}

impl Budget {
    /// Little enough to spend all at once, as when a level is read.
    pub const QUICK: Self = Self { nodes: 200_000, bytes: 16 << 20 };
    /// For a hint or a notice in the game, spent in slices.
    pub const GAME: Self = Self { nodes: 4_000_000, bytes: 64 << 20 };
    /// For the command line: within 10 s and 1 GiB.
    pub const LAB: Self = Self { nodes: 30_000_000, bytes: 960 << 20 };
}

/// What a [`Solver`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A solution, with proof that none is shorter.
    Shortest(Vec<Pour>),
    /// There is proof that no solution exists.
    Unsolvable,
    /// The budget ran out. If a solution is known, here it is, though it may not be the shortest.
    GaveUp(Option<Vec<Pour>>),
}

/// A pour after which the shelf can certainly still be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// What to pour.
    pub pour: Pour,
    /// The pours that finish the shelf, this one included.
    pub pours_left: u32,
    /// Whether that count is proven to be the least.
    pub shortest: bool,
}

impl Answer {
    /// The solution, shortest or not.
    pub fn pours(&self) -> Option<&[Pour]> {
        match self {
            Self::Shortest(pours) | Self::GaveUp(Some(pours)) => Some(pours),
            Self::Unsolvable | Self::GaveUp(None) => None,
        }
    }

    /// The solution's first pour.
    pub fn hint(&self) -> Option<Hint> {
        let pours = self.pours()?;
        let shortest = matches!(self, Self::Shortest(_));
        Some(Hint { pour: *pours.first()?, pours_left: pours.len() as u32, shortest })
    }
}

/// A search for a shortest solution. The answer is the same however the work is sliced.
#[derive(Clone, Debug)]
pub struct Solver {
    shelf: Shelf,
    budget: Budget,
    search: ShortestSearch,
    test: Option<Box<SolvabilityTest>>,
    stage: Stage,
}

#[derive(Clone, Debug)]
enum Stage {
    HeadStart,
    Testing,
    Searching,
    Done(Answer),
}

impl Solver {
    /// A search of `shelf` that has done no work yet.
    pub fn new(shelf: &Shelf, budget: Budget) -> Self {
        let search = ShortestSearch::new(shelf, budget.bytes);
        Self { shelf: *shelf, budget, search, test: None, stage: Stage::HeadStart }
    }

    /// The work done so far.
    pub fn nodes(&self) -> u64 {
        self.search.nodes() + self.test.as_ref().map_or(0, |test| test.nodes())
    }

    /// Searches about `nodes` further, and gives the answer once there is one.
    pub fn run(&mut self, nodes: u64) -> Option<Answer> {
        let pause = self.nodes().saturating_add(nodes);
        loop {
            if let Stage::Done(answer) = &self.stage {
                return Some(answer.clone());
            }
            let slice = pause.checked_sub(self.nodes()).filter(|&slice| slice > 0)?;
            if let Some(stage) = self.advance(slice) {
                self.stage = stage;
            }
        }
    }

    /// Searches to the end, all at once.
    pub fn finish(&mut self) -> Answer {
        self.run(u64::MAX).unwrap_or(Answer::GaveUp(None))
    }

    /// Works on the present stage, and gives the next when it is over.
    fn advance(&mut self, slice: u64) -> Option<Stage> {
        let half = Budget { nodes: self.budget.nodes / 2, ..self.budget };
        Some(match self.stage {
            Stage::HeadStart => match self.search_until(HEAD_START.min(half.nodes), slice)? {
                Answer::GaveUp(_) => Stage::Testing,
                answer => Stage::Done(answer),
            },
            Stage::Testing => {
                let test =
                    self.test.get_or_insert_with(|| SolvabilityTest::new(&self.shelf, half).into());
                let verdict = test.run(slice)?;
                test.forget();
                match verdict {
                    Solvability::Unsolvable => Stage::Done(Answer::Unsolvable),
                    Solvability::Solvable | Solvability::Unknown => Stage::Searching,
                }
            }
            Stage::Searching => Stage::Done(match self.search_until(self.budget.nodes, slice)? {
                Answer::GaveUp(_) => {
                    Answer::GaveUp(self.test.as_ref().and_then(|test| test.solution()))
                }
                answer => answer,
            }),
            Stage::Done(_) => return None,
        })
    }

    /// One slice of the shortest search, which gives up once the solver has done `limit` nodes.
    fn search_until(&mut self, limit: u64, slice: u64) -> Option<Answer> {
        let found = self.search.run(slice.min(limit.saturating_sub(self.nodes())));
        found.or((self.nodes() >= limit).then_some(Answer::GaveUp(None)))
    }
}

/// The members of a set of jars or fruits that is held as bits.
pub(super) fn members(mut set: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}
