//! Whether a shelf can be solved at all: a search for an order in which every border can drop.

use super::borders::{Borders, Dropped};
use super::route::pours_for;
use super::table::Table;
use super::{Budget, members};
use crate::jam_jars::{Pour, Shelf};

/// What a [`SolvabilityTest`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solvability {
    /// There is a solution.
    Solvable,
    /// There is none.
    Unsolvable,
    /// The budget ran out.
    Unknown,
}

/// The drops from one set of borders.
#[derive(Clone, Copy, Debug)]
struct Choices {
    untried: u32,
    /// Those known to lead nowhere, here or before drops that have nothing to do with them.
    failed: u32,
}

/// A search for any solution, far cheaper than one for the shortest. It runs in slices.
#[derive(Clone, Debug)]
pub struct SolvabilityTest {
    shelf: Shelf,
    borders: Borders,
    choices: Choices,
    /// Each drop made, with the choices that were left before it.
    path: Vec<(Dropped, Choices)>,
    seen: Table,
    nodes: u64,
    most_nodes: u64,
}

impl SolvabilityTest {
    /// A test of `shelf` that has done no work yet.
    pub fn new(shelf: &Shelf, budget: Budget) -> Self {
        let borders = Borders::new(shelf);
        Self {
            shelf: *shelf,
            choices: Choices::at(&borders, 0),
            borders,
            path: Vec::new(),
            seen: Table::new(usize::from(shelf.jar_count()), budget.bytes),
            nodes: 0,
            most_nodes: budget.nodes,
        }
    }

    /// The work done so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Searches about `nodes` further, and gives the verdict once there is one.
    pub fn run(&mut self, nodes: u64) -> Option<Solvability> {
        let pause = self.nodes.saturating_add(nodes);
        while self.borders.summary.mixed != 0 {
            let Some(index) = self.likeliest_drop() else {
                let Some((dropped, choices)) = self.path.pop() else {
                    return Some(Solvability::Unsolvable);
                };
                self.borders.take_back(&dropped);
                self.choices = choices;
                continue;
            };
            if self.nodes >= self.most_nodes || self.seen.is_full() {
                return Some(Solvability::Unknown);
            } else if self.nodes >= pause {
                return None;
            }
            self.try_drop(index);
        }
        Some(Solvability::Solvable)
    }

    /// A solution, seldom the shortest, once the shelf has been found solvable.
    pub fn solution(&self) -> Option<Vec<Pour>> {
        let order = self.path.iter().map(|(dropped, _)| dropped.index);
        (self.borders.summary.mixed == 0).then(|| pours_for(self.shelf, order))
    }

    /// Frees the memory of a finished test, which still has its [`SolvabilityTest::solution`].
    pub(super) fn forget(&mut self) {
        self.seen = Table::new(0, 0);
    }

    /// A drop that needs no further jar, or else the one nearest to the bottom of its jar.
    fn likeliest_drop(&self) -> Option<u8> {
        let (borders, untried) = (&self.borders, self.choices.untried);
        let depth = |&index: &u8| borders.stacks[borders.jars[index]].depth;
        let fitting = members(untried & borders.summary.fitting).next();
        fitting.or_else(|| members(untried).min_by_key(depth))
    }

    fn try_drop(&mut self, index: u8) {
        self.nodes += 1;
        let Choices { untried, failed } = self.choices;
        let before = Choices { untried: untried ^ 1 << index, failed: failed | 1 << index };
        // Two drops that each take a jar may not be possible in either order.
        let fitting = self.borders.summary.fitting;
        let unaffected = if fitting >> index & 1 != 0 { u32::MAX } else { fitting };
        let dropped = self.borders.drop_border(index);
        self.path.push((dropped, before));
        self.choices = Choices::at(&self.borders, failed & unaffected & !dropped.touched);
        if self.choices.untried != 0 {
            let jars = &self.borders.jars.0[..usize::from(self.shelf.jar_count())];
            let entry = self.seen.entry(self.borders.summary.hash, jars, 0);
            if std::mem::replace(self.seen.value(entry), 1) != 0 {
                self.choices.untried = 0;
            }
        }
    }
}

impl Choices {
    fn at(borders: &Borders, failed: u32) -> Self {
        let harmless = members(borders.summary.harmless).next();
        let worth_trying = harmless.map_or(borders.droppable(), |index| 1 << index);
        Self { untried: worth_trying & !failed, failed }
    }
}
