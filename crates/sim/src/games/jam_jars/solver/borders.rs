//! A shelf seen only by its borders (Ito et al., "Sorting Balls and Water", 2022).
//!
//! A jar's *border* is the height at which its top run begins. Layers above the borders can be
//! moved about freely, so whether a shelf can be solved depends on the borders alone.

use super::members;
use super::stacks::{Each, Jar, Stacks, quotas};
use crate::jam_jars::{MAX_FRUITS, Shelf};

/// One fruit, with its layers above the borders packed into as few unmixed jars as they can be.
#[derive(Clone, Copy, Debug, Default)]
struct Packing {
    /// The mixed jars that it tops.
    tops: u32,
    /// The unmixed jars that it needs.
    held: u8,
    /// The room that is left in all those jars.
    room: u8,
    /// The room above its runs that are still covered.
    buried_room: u16,
}

/// Sets of jars, and the other summaries that a drop changes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Summary {
    pub mixed: u32,
    /// The jars whose top run fits in its fruit's room, and so needs no further jar.
    pub fitting: u32,
    /// Of those, the ones whose fruit holds all its jars for good: their drop can do no harm.
    pub harmless: u32,
    /// How many unmixed jars no fruit needs.
    pub free: u8,
    pub hash: u32,
}

/// A drop that has been made, with what is needed to take it back.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dropped {
    pub index: u8,
    /// The jars for which it changed anything but the number of free jars.
    pub touched: u32,
    jar: Jar,
    lifted: Packing,
    uncovered: Packing,
    summary: Summary,
}

#[derive(Clone, Debug)]
pub struct Borders {
    pub stacks: Stacks,
    /// Each mixed jar's stack, with no height. Every other jar stands as empty.
    pub jars: Each<Jar>,
    pub summary: Summary,
    capacity: u8,
    fruits: Each<Packing>,
    quota: Each<u8>,
}

impl Borders {
    pub fn new(shelf: &Shelf) -> Self {
        let (stacks, start) = Stacks::of(shelf);
        let fruits = stacks.buried_in(&start).0;
        let fruits = Each(
            fruits.map(|buried| Packing { buried_room: buried.total_room(), ..Packing::default() }),
        );
        let (jars, summary) = Default::default();
        let (capacity, quota) = (shelf.capacity(), quotas(shelf));
        let mut borders = Self { stacks, jars, summary, capacity, fruits, quota };
        for index in 0..shelf.jar_count() {
            borders.uncover(index, start[index]);
        }
        (0..MAX_FRUITS as u8).for_each(|fruit| borders.review(fruit));
        borders
    }

    /// The jars whose border can drop.
    pub fn droppable(&self) -> u32 {
        if self.summary.free > 0 { self.summary.mixed } else { self.summary.fitting }
    }

    /// Lifts the top run of a [droppable](Borders::droppable) jar.
    pub fn drop_border(&mut self, index: u8) -> Dropped {
        let (jar, summary) = (self.jars[index], self.summary);
        let top = self.stacks[jar];
        let (lifted, uncovered) = (self.fruits[top.fruit], self.fruits[top.next_fruit]);
        let takes_a_jar = u8::from(summary.fitting >> index & 1 == 0);
        self.fruits[top.fruit] = Packing {
            tops: lifted.tops ^ 1 << index,
            held: lifted.held + takes_a_jar,
            room: lifted.room + takes_a_jar * self.capacity - (self.capacity - top.border),
            ..lifted
        };
        self.fruits[top.next_fruit].buried_room -= top.uncovers.total_room();
        let touched = lifted.tops | uncovered.tops;
        self.summary = Summary {
            mixed: summary.mixed ^ 1 << index,
            fitting: summary.fitting & !touched,
            harmless: summary.harmless & !touched,
            free: summary.free - takes_a_jar,
            hash: summary.hash.wrapping_sub(jar.hash()),
        };
        self.uncover(index, top.under);
        self.review(top.fruit);
        self.review(top.next_fruit);
        Dropped { index, touched, jar, lifted, uncovered, summary }
    }

    /// Takes back the latest drop.
    pub fn take_back(&mut self, dropped: &Dropped) {
        let top = self.stacks[dropped.jar];
        (self.fruits[top.fruit], self.fruits[top.next_fruit]) = (dropped.lifted, dropped.uncovered);
        (self.jars[dropped.index], self.summary) = (dropped.jar, dropped.summary);
    }

    /// Counts the top run of `jar` as lying above its border.
    fn uncover(&mut self, index: u8, jar: Jar) {
        let top = self.stacks[jar];
        let (fruit, mixed) = (&mut self.fruits[top.fruit], top.border > 0);
        fruit.tops |= u32::from(mixed) << index;
        fruit.held += u8::from(!mixed);
        fruit.room += self.capacity - jar.height();
        let frees_a_jar = u8::from((fruit.held > 0) & (fruit.room >= self.capacity));
        fruit.held -= frees_a_jar;
        fruit.room -= frees_a_jar * self.capacity;
        self.jars[index] = if mixed { jar.filled_to(0) } else { Jar::EMPTY };
        self.summary.free += frees_a_jar;
        self.summary.mixed |= u32::from(mixed) << index;
        self.summary.hash = self.summary.hash.wrapping_add(self.jars[index].hash());
    }

    /// Adds the jars that `fruit` tops to the sets in which they belong.
    fn review(&mut self, fruit: u8) {
        let Packing { tops, held, room, buried_room } = self.fruits[fruit];
        for index in members(tops) {
            let fits = self.capacity - self.stacks[self.jars[index]].border <= room;
            self.summary.fitting |= u32::from(fits) << index;
        }
        if held == self.quota[fruit] && u16::from(room) + buried_room < self.capacity.into() {
            self.summary.harmless |= tops;
        }
    }
}
