//! The shelf as the shortest search sees it, with every summary kept up pour by pour.

use super::stacks::{Each, Jar, NO_FRUIT, Stacks};
use crate::jam_jars::Shelf;

/// What lies buried of one fruit, as counters in one word: six bits for its bottom runs, six for
/// its other runs with each amount of room above them, and the sum of that room on top.
#[derive(Clone, Copy, Debug, Default)]
pub struct Buried(u64);

impl Buried {
    const SUM: u8 = 48;

    pub fn has_bottom(self) -> bool {
        self.0 & 63 != 0
    }

    /// Whether some run will have room for `layers` above it once it is uncovered.
    pub fn has_room_for(self, layers: u8) -> bool {
        (self.0 % (1 << Self::SUM)) >> (6 * layers) != 0
    }

    pub fn total_room(self) -> u32 {
        (self.0 >> Self::SUM) as u32
    }
}

/// A pour that has been made, with what is needed to take it back.
#[derive(Clone, Copy, Debug, Default)]
pub struct Made {
    pub from: u8,
    pub to: u8,
    source: Jar,
    target: Jar,
    hash: u32,
    shared: u32,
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
    /// The fruits that top two jars or more.
    pub shared: u32,
    /// The jars that hold more than one fruit.
    pub mixed: u32,
    /// For each fruit, the jars that it fills in the end.
    pub quota: Each<u8>,
    /// For each fruit, the jars that have it at the bottom, less its quota.
    pub spare_bottoms: Each<i8>,
    pub buried: Each<Buried>,
}

impl Board {
    pub fn new(shelf: &Shelf) -> Self {
        let (stacks, jars) = Stacks::of(shelf);
        let mut board = Self {
            stacks,
            capacity: shelf.capacity(),
            jars,
            count: usize::from(shelf.jar_count()),
            hash: 0,
            topped_by: Each::default(),
            shared: 0,
            mixed: 0,
            quota: Each::default(),
            spare_bottoms: Each::default(),
            buried: Each::default(),
        };
        for (fruit, layers) in (0..).zip(shelf.layers_by_fruit()) {
            board.quota[fruit] = (layers / u16::from(board.capacity)) as u8;
            board.spare_bottoms[fruit] = -(board.quota[fruit] as i8);
        }
        for index in 0..shelf.jar_count() {
            let mut jar = jars[index];
            board.hash = board.hash.wrapping_add(jar.hash());
            board.flip_top(index, board.stacks[jar].fruit);
            while board.stacks[jar].border > 0 {
                board.mixed |= 1 << index;
                jar = board.stacks[jar].under;
                board.buried[board.stacks[jar].fruit].0 += board.burial(jar);
            }
            board.spare_bottoms[board.stacks[jar].fruit] += 1;
        }
        board
    }

    /// The lower bound: every run above a bottom one must move, and so must each spare bottom.
    pub fn least_pours(&self) -> u32 {
        let above: u32 = self.jars.0.iter().map(|&jar| u32::from(self.stacks[jar].depth)).sum();
        above + (0..NO_FRUIT).map(|fruit| self.spare_bottoms[fruit].max(0) as u32).sum::<u32>()
    }

    pub fn room(&self, jar: u8) -> u8 {
        self.capacity - self.jars[jar].height()
    }

    /// Makes a legal pour.
    pub fn pour(&mut self, from: u8, to: u8) -> Made {
        let (source, target) = (self.jars[from], self.jars[to]);
        let made = Made { from, to, source, target, hash: self.hash, shared: self.shared };
        let top = self.stacks[source];
        let run = source.height() - top.border;
        let count = run.min(self.room(to));
        let filled = if target == Jar::EMPTY {
            self.flip_top(to, NO_FRUIT);
            self.flip_top(to, top.fruit);
            self.spare_bottoms[top.fruit] += 1;
            Jar::unmixed(top.fruit, count)
        } else {
            target.filled_to(target.height() + count)
        };
        let left = if count == run {
            let next = self.stacks[top.under];
            self.flip_top(from, top.fruit);
            self.flip_top(from, next.fruit);
            if top.border == 0 {
                self.spare_bottoms[top.fruit] -= 1;
            } else {
                self.buried[next.fruit].0 -= self.burial(top.under);
                self.mixed &= !(u32::from(next.border == 0) << from);
            }
            top.under
        } else {
            source.filled_to(source.height() - count)
        };
        (self.jars[from], self.jars[to]) = (left, filled);
        let gone = source.hash().wrapping_add(target.hash());
        self.hash =
            self.hash.wrapping_add(left.hash()).wrapping_add(filled.hash()).wrapping_sub(gone);
        made
    }

    /// Takes back the latest pour.
    pub fn take_back(&mut self, Made { from, to, source, target, hash, shared }: Made) {
        let top = self.stacks[source];
        if target == Jar::EMPTY {
            self.topped_by[NO_FRUIT] ^= 1 << to;
            self.topped_by[top.fruit] ^= 1 << to;
            self.spare_bottoms[top.fruit] -= 1;
        }
        if self.jars[from] == top.under {
            let next = self.stacks[top.under].fruit;
            self.topped_by[next] ^= 1 << from;
            self.topped_by[top.fruit] ^= 1 << from;
            if top.border == 0 {
                self.spare_bottoms[top.fruit] += 1;
            } else {
                self.buried[next].0 += self.burial(top.under);
                self.mixed |= 1 << from;
            }
        }
        (self.jars[from], self.jars[to]) = (source, target);
        (self.hash, self.shared) = (hash, shared);
    }

    fn flip_top(&mut self, jar: u8, fruit: u8) {
        self.topped_by[fruit] ^= 1 << jar;
        let jars = self.topped_by[fruit];
        let several = jars & jars.wrapping_sub(1) != 0 && fruit != NO_FRUIT;
        self.shared = self.shared & !(1 << fruit) | u32::from(several) << fruit;
    }

    /// What the top run of `jar` adds to [`Buried`] while it is covered.
    fn burial(&self, jar: Jar) -> u64 {
        let room = self.capacity - jar.height();
        if self.stacks[jar].border == 0 {
            1
        } else {
            1 << (6 * room) | u64::from(room) << Buried::SUM
        }
    }
}
