//! Two bytes for everything that a jar can come to hold.
//!
//! Pours only ever change a jar's top run or uncover the next, so a jar is a *stack* (a top fruit
//! on layers that were there from the start) and a height. Equal contents get equal bytes.

use super::buried::Buried;
use crate::jam_jars::{MAX_FRUITS, MAX_JARS, Shelf};
use std::ops::{Index, IndexMut};

/// Stands for the top fruit of an empty jar.
pub const NO_FRUIT: u8 = 31;

/// A value for each jar or fruit. Masking the index spares the search a bounds check.
#[derive(Clone, Copy, Debug, Default)]
pub struct Each<T>(pub [T; MAX_JARS]);

impl<T> Index<u8> for Each<T> {
    type Output = T;
    fn index(&self, index: u8) -> &T {
        &self.0[usize::from(index) % MAX_JARS]
    }
}

impl<T> IndexMut<u8> for Each<T> {
    fn index_mut(&mut self, index: u8) -> &mut T {
        &mut self.0[usize::from(index) % MAX_JARS]
    }
}

/// A jar's contents: its stack in the high byte and its height in the low one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Jar(pub u16);

impl Jar {
    pub const EMPTY: Self = Self(0);

    fn new(stack: u8, height: u8) -> Self {
        Self(u16::from_be_bytes([stack, height]))
    }

    /// `height` layers of `fruit` and nothing else.
    pub fn unmixed(fruit: u8, height: u8) -> Self {
        Self::new(fruit + 1, height)
    }

    pub fn height(self) -> u8 {
        self.0 as u8
    }

    /// The same stack, with its top run ending at `height`.
    pub fn filled_to(self, height: u8) -> Self {
        Self::new(self.stack(), height)
    }

    /// A shelf's hash is the sum of its jars', so it ignores their order and updates in place.
    pub fn hash(self) -> u32 {
        let spread = u64::from(self.0).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        ((spread ^ spread >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 32) as u32
    }

    fn stack(self) -> u8 {
        (self.0 >> 8) as u8
    }
}

/// A top fruit and what lies under it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stack {
    pub fruit: u8,
    /// The height at which the top run begins: 0 in an unmixed jar.
    pub border: u8,
    /// The runs under the top one.
    pub depth: u8,
    /// The jar once its top run has gone.
    pub under: Jar,
    /// The fruit and the run that come to light then.
    pub next_fruit: u8,
    pub uncovers: Buried,
}

/// Every stack of one shelf: the empty one, one for each fruit, and at most seven for each jar.
#[derive(Clone, Debug)]
pub struct Stacks([Stack; 256]);

impl Stacks {
    /// The stacks of `shelf`, and its jars in their terms.
    pub fn of(shelf: &Shelf) -> (Self, Each<Jar>) {
        let empty = Stack { fruit: NO_FRUIT, next_fruit: NO_FRUIT, ..Stack::default() };
        let mut stacks = [empty; 256];
        (0..MAX_FRUITS).for_each(|fruit| stacks[fruit + 1].fruit = fruit as u8);
        let mut count = MAX_FRUITS as u8 + 1;
        // Each stack's list of those that stand on it, through which equal ones are shared.
        let (mut first_above, mut next_beside) = ([0u8; 256], [0u8; 256]);
        let mut jars = Each::<Jar>::default();
        for (jar, layers) in jars.0.iter_mut().zip(shelf.jars()) {
            for run in layers.chunk_by(|a, b| a == b) {
                let (fruit, under, border) = (run[0].0, *jar, jar.height());
                let below = usize::from(under.stack());
                let mut stack = if border == 0 { fruit + 1 } else { first_above[below] };
                let differs = |other: Stack| (other.fruit, other.border) != (fruit, border);
                while stack != 0 && differs(stacks[usize::from(stack)]) {
                    stack = next_beside[usize::from(stack)];
                }
                if stack == 0 {
                    (stack, count) = (count, count + 1);
                    let (depth, next_fruit) = (stacks[below].depth + 1, stacks[below].fruit);
                    let room = shelf.capacity() - border;
                    let uncovers = if depth == 1 { Buried::BOTTOM } else { Buried::run(room) };
                    stacks[usize::from(stack)] =
                        Stack { fruit, border, depth, under, next_fruit, uncovers };
                    next_beside[usize::from(stack)] = first_above[below];
                    first_above[below] = stack;
                }
                *jar = Jar::new(stack, border + run.len() as u8);
            }
        }
        (Self(stacks), jars)
    }

    /// What `jars` cover of each fruit.
    pub fn buried_in(&self, jars: &Each<Jar>) -> Each<Buried> {
        let mut buried = Each::<Buried>::default();
        for mut jar in jars.0 {
            while self[jar].border > 0 {
                buried[self[jar].next_fruit] += self[jar].uncovers;
                jar = self[jar].under;
            }
        }
        buried
    }
}

impl Index<Jar> for Stacks {
    type Output = Stack;
    fn index(&self, jar: Jar) -> &Stack {
        &self.0[usize::from(jar.stack())]
    }
}

/// For each fruit, the jars that it fills in the end.
pub fn quotas(shelf: &Shelf) -> Each<u8> {
    let mut quotas = Each::default();
    for (fruit, layers) in (0..).zip(shelf.layers_by_fruit()) {
        quotas[fruit] = (layers / u16::from(shelf.capacity())) as u8;
    }
    quotas
}
