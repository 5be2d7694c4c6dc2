//! Whether a shelf can be solved at all, by its borders (Ito et al., "Sorting Balls and Water").
//!
//! A jar's *border* is the height at which its top run begins. Layers above the borders can be
//! moved about freely, so only the order in which the borders drop matters.

use super::route::pours_for;
use super::stacks::{Each, Jar, Stacks};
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

/// The borders, and what follows from them.
#[derive(Clone, Copy, Debug)]
struct Borders {
    /// The mixed jars, with every other one as empty.
    jars: Each<Jar>,
    /// For each fruit, its layers above the borders, less the space above those that it tops.
    homeless: Each<i16>,
    mixed: u32,
    /// The unmixed jars that no fruit needs.
    free: i16,
    hash: u32,
    /// The jar whose border dropped last.
    dropped: u8,
    untried: u32,
}

/// A search for any solution, far cheaper than one for the shortest. It runs in slices.
#[derive(Clone, Debug)]
pub struct SolvabilityTest {
    shelf: Shelf,
    stacks: Stacks,
    path: Vec<Borders>,
    seen: Table,
    nodes: u64,
    most_nodes: u64,
}

impl SolvabilityTest {
    /// A test of `shelf` that has done no work yet.
    pub fn new(shelf: &Shelf, budget: Budget) -> Self {
        let (stacks, jars) = Stacks::of(shelf);
        let mut test = Self {
            shelf: *shelf,
            stacks,
            path: Vec::new(),
            seen: Table::new(usize::from(shelf.jar_count()), budget.bytes),
            nodes: 0,
            most_nodes: budget.nodes,
        };
        let (homeless, none) = Default::default();
        let mut start =
            Borders { jars: none, homeless, mixed: 0, free: 0, hash: 0, dropped: 0, untried: 0 };
        (0..shelf.jar_count()).for_each(|index| test.uncover(&mut start, index, jars[index]));
        test.path.push(Borders { untried: start.mixed, ..start });
        test
    }

    /// The work done so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Searches about `nodes` further, and gives the verdict once there is one.
    pub fn run(&mut self, nodes: u64) -> Option<Solvability> {
        let pause = self.nodes.saturating_add(nodes);
        while let Some(here) = self.path.last() {
            if here.mixed == 0 {
                return Some(Solvability::Solvable);
            } else if self.nodes >= self.most_nodes || self.seen.is_full() {
                return Some(Solvability::Unknown);
            } else if self.nodes >= pause {
                return None;
            }
            self.nodes += 2;
            self.try_next_drop();
        }
        Some(Solvability::Unsolvable)
    }

    /// A solution, seldom the shortest, once the shelf has been found solvable.
    pub fn solution(&self) -> Option<Vec<Pour>> {
        let order = self.path.iter().skip(1).map(|borders| borders.dropped);
        (self.path.last()?.mixed == 0).then(|| pours_for(self.shelf, order))
    }

    /// Goes one drop deeper, taking first those that leave most jars free, or else backs up.
    fn try_next_drop(&mut self) {
        let Some(here) = self.path.last() else { return };
        let mut possible = 0u32;
        let ranked = members(here.untried).filter_map(|index| {
            let top = &self.stacks[here.jars[index]];
            let free = here.free - self.more_jars(here, top.fruit, self.space_above(top.border));
            possible |= u32::from(free >= 0) << index;
            (free >= 0).then_some((free, u8::MAX - top.depth, index))
        });
        let Some((.., index)) = ranked.max() else {
            self.path.pop();
            return;
        };
        let (mut next, jar) = (*here, here.jars[index]);
        let top = self.stacks[jar];
        self.add_homeless(&mut next, top.fruit, self.space_above(top.border));
        (next.jars[index], next.hash) = (Jar::EMPTY, next.hash.wrapping_sub(jar.hash()));
        next.mixed ^= 1 << index;
        self.uncover(&mut next, index, top.under);

        let depth = self.path.len() - 1;
        self.path[depth].untried = possible ^ 1 << index;
        let jars = &next.jars.0[..usize::from(self.shelf.jar_count())];
        let entry = self.seen.entry(next.hash, jars, 0);
        if std::mem::replace(self.seen.value(entry), 1) == 0 {
            self.path.push(Borders { dropped: index, untried: next.mixed, ..next });
        }
    }

    /// Counts the top run of `jar` as lying above its border.
    fn uncover(&self, borders: &mut Borders, index: u8, jar: Jar) {
        let top = self.stacks[jar];
        if top.border == 0 {
            borders.free += 1;
            self.add_homeless(borders, top.fruit, i16::from(jar.height()));
        } else {
            self.add_homeless(borders, top.fruit, -self.space_above(jar.height()));
            borders.jars[index] = jar.filled_to(0);
            borders.hash = borders.hash.wrapping_add(borders.jars[index].hash());
            borders.mixed |= 1 << index;
        }
    }

    fn add_homeless(&self, borders: &mut Borders, fruit: u8, layers: i16) {
        borders.free -= self.more_jars(borders, fruit, layers);
        borders.homeless[fruit] += layers;
    }

    /// How many more unmixed jars `fruit` needs if `layers` more of it are homeless.
    fn more_jars(&self, borders: &Borders, fruit: u8, layers: i16) -> i16 {
        let capacity = u16::from(self.shelf.capacity());
        let jars = |homeless: i16| (homeless.max(0) as u16).div_ceil(capacity) as i16;
        jars(borders.homeless[fruit] + layers) - jars(borders.homeless[fruit])
    }

    fn space_above(&self, height: u8) -> i16 {
        i16::from(self.shelf.capacity() - height)
    }
}
