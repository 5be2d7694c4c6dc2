//! A shelf of jars, and the one move that changes it.

use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The most jars on a shelf.
pub const MAX_JARS: usize = 32;
/// The most fruits on a shelf: one for each letter.
pub const MAX_FRUITS: usize = 26;
/// How many layers a shelf's jars may hold.
pub const CAPACITIES: RangeInclusive<u8> = 2..=8;

const MAX_LAYERS: usize = *CAPACITIES.end() as usize;

/// A kind of fruit, from 0 (`A`) to 25 (`Z`).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Fruit(pub u8);

impl Fruit {
    /// Its letter in a shelf code.
    pub fn letter(self) -> char {
        char::from(b'A' + self.0)
    }
}

/// A pour from one jar into another. Jars are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pour {
    /// The jar that is tipped.
    pub from: u8,
    /// The jar that receives.
    pub to: u8,
}

/// Layers that moved from one jar to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Poured {
    /// The jar that they left.
    pub from: u8,
    /// The jar that they went into.
    pub to: u8,
    /// Their fruit.
    pub fruit: Fruit,
    /// How many moved.
    pub count: u8,
    /// The layers left in `from`.
    pub left: u8,
    /// The layers now in `to`.
    pub level: u8,
}

/// Why a move is not allowed. It prints as a phrase for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[error("{}", self.phrase())]
pub enum Refusal {
    /// One of the jars is not on the shelf.
    NoSuchJar,
    /// Both jars are the same one.
    SameJar,
    /// The jar to pour from is empty.
    Empty,
    /// The jar to pour into is full.
    Full,
    /// The jar to pour into has another fruit on top.
    OtherFruit,
    /// No pour has been made since the start.
    NothingToUndo,
}

impl Refusal {
    /// The reason, for the player.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::NoSuchJar => "There is no such jar",
            Self::SameJar => "A jar cannot pour into itself",
            Self::Empty => "That jar is empty",
            Self::Full => "That jar is full",
            Self::OtherFruit => "Another fruit is on top",
            Self::NothingToUndo => "There is nothing to undo",
        }
    }
}

/// Jars of one capacity, in which every fruit's layers add up to whole jars.
///
/// It parses from, prints as and is stored as a shelf code, such as `4 ABAB BABA - -`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Shelf {
    capacity: u8,
    count: u8,
    heights: [u8; MAX_JARS],
    /// Zero above each jar's height, so that equal shelves compare equal.
    layers: [[Fruit; MAX_LAYERS]; MAX_JARS],
}

impl Shelf {
    /// The caller keeps within the limits, and adds whole jars' worth of each fruit.
    pub(super) fn of_empty_jars(capacity: u8, count: u8) -> Self {
        Self { capacity, count, heights: [0; MAX_JARS], layers: Default::default() }
    }

    pub(super) fn push(&mut self, jar: usize, fruit: Fruit) {
        self.layers[jar][usize::from(self.heights[jar])] = fruit;
        self.heights[jar] += 1;
    }

    /// How many layers a jar holds.
    pub fn capacity(&self) -> u8 {
        self.capacity
    }

    /// How many jars there are, empty ones included.
    pub fn jar_count(&self) -> u8 {
        self.count
    }

    /// A jar's layers from bottom to top; none for a jar that is not on the shelf.
    pub fn jar(&self, jar: u8) -> &[Fruit] {
        let jar = usize::from(jar);
        self.layers.get(jar).map_or(&[], |layers| &layers[..usize::from(self.heights[jar])])
    }

    /// Every jar's layers.
    pub fn jars(&self) -> impl Iterator<Item = &[Fruit]> {
        (0..self.count).map(|jar| self.jar(jar))
    }

    /// How many matching layers lie on top of a jar.
    pub fn top_run(&self, jar: u8) -> u8 {
        let layers = self.jar(jar);
        layers.iter().rev().take_while(|&fruit| Some(fruit) == layers.last()).count() as u8
    }

    /// Whether a jar holds more than one fruit.
    pub fn is_mixed(&self, jar: u8) -> bool {
        usize::from(self.top_run(jar)) < self.jar(jar).len()
    }

    /// Whether a jar is full of one fruit.
    pub fn is_complete(&self, jar: u8) -> bool {
        self.top_run(jar) == self.capacity
    }

    /// Whether every jar is empty or full of one fruit.
    pub fn is_solved(&self) -> bool {
        (0..self.count).all(|jar| self.jar(jar).is_empty() || self.is_complete(jar))
    }

    /// The layers of each fruit.
    pub(super) fn layers_by_fruit(&self) -> [u16; MAX_FRUITS] {
        let mut layers = [0; MAX_FRUITS];
        self.jars().flatten().for_each(|fruit| layers[usize::from(fruit.0)] += 1);
        layers
    }

    /// What `pour` would move, or why it is refused.
    pub fn preview(&self, Pour { from, to }: Pour) -> Result<Poured, Refusal> {
        if from.max(to) >= self.count {
            return Err(Refusal::NoSuchJar);
        }
        if from == to {
            return Err(Refusal::SameJar);
        }
        let (source, target) = (self.jar(from), self.jar(to));
        let &fruit = source.last().ok_or(Refusal::Empty)?;
        let room = self.capacity - target.len() as u8;
        if room == 0 {
            return Err(Refusal::Full);
        }
        if target.last().is_some_and(|&top| top != fruit) {
            return Err(Refusal::OtherFruit);
        }
        let count = self.top_run(from).min(room);
        let (left, level) = (source.len() as u8 - count, target.len() as u8 + count);
        Ok(Poured { from, to, fruit, count, left, level })
    }

    /// Moves the top run of matching layers, as many as fit.
    pub fn pour(&mut self, pour: Pour) -> Result<Poured, Refusal> {
        self.preview(pour).inspect(|&poured| self.carry(poured))
    }

    /// Every pour that is allowed.
    pub fn pours(&self) -> impl Iterator<Item = Poured> {
        let into_each = move |from| (0..self.count).map(move |to| Pour { from, to });
        (0..self.count).flat_map(into_each).filter_map(|pour| self.preview(pour).ok())
    }

    /// Reverses the latest pour, and gives the layers' way back.
    pub(super) fn take_back(&mut self, poured: Poured) -> Poured {
        let Poured { from, to, count, left, level, .. } = poured;
        let back =
            Poured { from: to, to: from, left: level - count, level: left + count, ..poured };
        self.carry(back);
        back
    }

    fn carry(&mut self, Poured { from, to, fruit, count, left, .. }: Poured) {
        self.heights[usize::from(from)] = left;
        self.layers[usize::from(from)][usize::from(left)..].fill(Fruit::default());
        (0..count).for_each(|_| self.push(usize::from(to), fruit));
    }
}

impl From<Poured> for Pour {
    fn from(Poured { from, to, .. }: Poured) -> Self {
        Self { from, to }
    }
}
