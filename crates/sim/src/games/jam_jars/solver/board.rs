//! The shelf as the shortest search sees it, with every summary kept up pour by pour.

use super::buried::Buried;
use super::stacks::{Each, Jar, NO_FRUIT, Stacks, quotas};
use crate::jam_jars::Shelf;

/// A pour that has been made, with what is needed to take it back.
#[derive(Clone, Copy, Debug, Default)]
pub struct Made {
    pub from: u8,
    pub to: u8,
    /// The fruit on top of `from` afterwards.
    pub uncovered: u8,
    source: Jar,
    target: Jar,
    hash: u32,
    mixed: u32,
    full: u32,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub stacks: Stacks,
    pub capacity: u8,
    pub jars: Each<Jar>,
    pub count: usize,
    pub hash: u32,
    /// For each fruit, the jars that it tops. [`NO_FRUIT`] has the empty ones.
    pub topped_by: Each<u32>,
    /// The jars that hold more than one fruit.
    pub mixed: u32,
    /// The jars with no room.
    pub full: u32,
    /// For each fruit, the jars that it fills in the end.
    pub quota: Each<u8>,
    /// For each fruit, the jars that have it at the bottom, less its quota.
    pub spare_bottoms: Each<i8>,
    pub buried: Each<Buried>,
    /// The fruits on the shelf.
    pub fruits: u32,
}

impl Board {
    pub fn new(shelf: &Shelf) -> Self {
        let (stacks, jars) = Stacks::of(shelf);
        let mut board = Self {
            buried: stacks.buried_in(&jars),
            stacks,
            capacity: shelf.capacity(),
            jars,
            count: usize::from(shelf.jar_count()),
            hash: 0,
            topped_by: Each::default(),
            mixed: 0,
            full: 0,
            quota: quotas(shelf),
            spare_bottoms: Each::default(),
            fruits: 0,
        };
        for (fruit, quota) in (0..).zip(board.quota.0) {
            board.spare_bottoms[fruit] = -(quota as i8);
            board.fruits |= u32::from(quota > 0) << fruit;
        }
        for (index, layers) in (0..).zip(shelf.jars()) {
            let top = board.stacks[jars[index]];
            board.hash = board.hash.wrapping_add(jars[index].hash());
            board.topped_by[top.fruit] |= 1 << index;
            board.mixed |= u32::from(top.border > 0) << index;
            board.full |= u32::from(board.room(index) == 0) << index;
            if let Some(bottom) = layers.first() {
                board.spare_bottoms[bottom.0] += 1;
            }
        }
        board
    }

    /// The lower bound: every run above a bottom one must move, and so must each spare bottom.
    pub fn least_pours(&self) -> u32 {
        let above: u32 = self.jars.0.iter().map(|&jar| u32::from(self.stacks[jar].depth)).sum();
        above + self.spare_bottoms.0.iter().map(|&spare| spare.max(0) as u32).sum::<u32>()
    }

    pub fn room(&self, jar: u8) -> u8 {
        self.capacity - self.jars[jar].height()
    }

    pub fn empty_jars(&self) -> u32 {
        self.topped_by[NO_FRUIT]
    }

    pub fn is_mixed(&self, jar: u8) -> bool {
        self.mixed >> jar & 1 != 0
    }

    /// Makes a legal pour.
    pub fn pour(&mut self, from: u8, to: u8) -> Made {
        let (source, target) = (self.jars[from], self.jars[to]);
        let Self { hash, mixed, full, .. } = *self;
        let top = self.stacks[source];
        let run = source.height() - top.border;
        let count = run.min(self.room(to));
        let stack = if target == Jar::EMPTY { Jar::unmixed(top.fruit, 0) } else { target };
        let filled = stack.filled_to(target.height() + count);
        let (left, uncovered) = if count == run {
            self.buried[top.next_fruit] -= top.uncovers;
            self.mixed &= !(u32::from(top.depth == 1) << from);
            (top.under, top.next_fruit)
        } else {
            (source.filled_to(source.height() - count), top.fruit)
        };
        (self.jars[from], self.jars[to]) = (left, filled);
        self.full = full & !(1 << from) | u32::from(filled.height() == self.capacity) << to;
        let gone = source.hash().wrapping_add(target.hash());
        self.hash = hash.wrapping_add(left.hash()).wrapping_add(filled.hash()).wrapping_sub(gone);
        let made = Made { from, to, uncovered, source, target, hash, mixed, full };
        self.exchange_tops(&made, top.fruit, 1);
        made
    }

    /// Takes back the latest pour.
    pub fn take_back(&mut self, made: &Made) {
        let top = self.stacks[made.source];
        self.exchange_tops(made, top.fruit, -1);
        if made.uncovered != top.fruit {
            self.buried[top.next_fruit] += top.uncovers;
        }
        (self.jars[made.from], self.jars[made.to]) = (made.source, made.target);
        (self.hash, self.mixed, self.full) = (made.hash, made.mixed, made.full);
    }

    fn exchange_tops(&mut self, made: &Made, fruit: u8, direction: i8) {
        let (opened, emptied) = (made.target == Jar::EMPTY, made.uncovered == NO_FRUIT);
        self.topped_by[NO_FRUIT] ^= u32::from(opened) << made.to;
        self.topped_by[fruit] ^= u32::from(opened) << made.to | 1 << made.from;
        self.topped_by[made.uncovered] ^= 1 << made.from;
        self.spare_bottoms[fruit] += direction * (i8::from(opened) - i8::from(emptied));
    }
}
