//! What the shortest search knows at one position of its path.

use super::board::Made;
use super::moves::{Move, NEVER};
use super::table::Entry;

/// The pours that the rest of a solution may still waste.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slack {
    pub total: u8,
    /// The fruits that are each proven to need one of them.
    owed: u32,
    /// How many are not owed.
    free: u8,
}

impl Slack {
    pub fn new(total: u8) -> Self {
        Self { total, owed: 0, free: total }
    }

    /// How many pours of `fruit` may be wasted.
    pub fn of(self, fruit: u8) -> u8 {
        self.free + (self.owed >> fruit & 1) as u8
    }

    /// What is left after a pour that it allows.
    pub fn after(self, pour: Move) -> Self {
        let paid = self.owed & u32::from(pour.waste()) << pour.fruit();
        let free = self.free + u8::from(paid != 0) - pour.waste();
        Self { total: self.total - pour.waste(), owed: self.owed ^ paid, free }
    }

    /// Sets one pour aside for `fruit`, which may waste one.
    fn owe(&mut self, fruit: u8) {
        self.free = self.of(fruit) - 1;
        self.owed |= 1 << fruit;
    }
}

/// A position on the path being tried.
#[derive(Clone, Copy, Debug, Default)]
pub struct Frame {
    /// The pour that led here.
    pub arrival: Move,
    pub made: Made,
    pub slack: Slack,
    /// The fruits with a pour that failed only for want of slack. With none, a failure is final.
    pub cramped: u32,
    /// Where this position's untried pours begin in the shared list.
    pub first_move: u32,
    pub entry: Option<Entry>,
}

impl Frame {
    /// Notes that `tried` leads to no solution, for want of slack if `cramped`, and says whether
    /// that proves the same of every other pour.
    #[inline(always)]
    pub fn note_failure(&mut self, tried: Move, cramped: bool) -> bool {
        let (fruit, forfeit) = (tried.fruit(), tried.forfeit());
        self.cramped |= u32::from(cramped) << fruit;
        let settled = forfeit > self.slack.of(fruit);
        if settled {
            self.cramped = u32::from(cramped || forfeit != NEVER);
        } else if forfeit > 0 {
            self.slack.owe(fruit);
        }
        settled
    }

    /// Once every pour has failed, the least that a solution from here can waste.
    pub fn least_waste(&self) -> u8 {
        if self.cramped == 0 { NEVER } else { self.slack.total + 1 }
    }
}
