//! Which pours are worth trying, and in what order.
//!
//! A pour either lowers [`Board::least_pours`] by one or leaves it as it is: it is then *wasted*.
//! `slack` is the number of pours that the rest of a solution may still waste.

use super::board::Board;
use super::members;
use super::stacks::NO_FRUIT;

/// More waste than any solution has.
pub const NEVER: u8 = u8::MAX;

/// A pour to try. Those that sort last are tried first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move(u32);

impl Move {
    fn new(from: u8, to: u8, waste: bool, partial: bool, promise: u8) -> Self {
        Self(u32::from_be_bytes([u8::from(!waste) << 7 | promise, u8::from(partial), from, to]))
    }

    pub fn jars(self) -> (u8, u8) {
        ((self.0 >> 8) as u8 % 32, self.0 as u8 % 32)
    }

    pub fn waste(self) -> u8 {
        u8::from(self.0 >> 31 == 0)
    }

    pub fn is_partial(self) -> bool {
        self.0 >> 16 & 1 != 0
    }
}

impl Board {
    /// A pour that begins some best solution, if any solution wastes less than the number given
    /// with it, which is more than `slack`.
    ///
    /// When a fruit has one jar left to fill and has begun it, pouring into that jar can only
    /// hurt a solution that empties the jar again, onto mixed ones.
    pub fn safe_move(&self, slack: u8) -> Option<(Move, u8)> {
        members(self.shared).find_map(|fruit| {
            let tops = self.topped_by[fruit];
            let (mut open, mut complete, mut gathered) = (0u32, 0, 0);
            let (mut home, mut most) = (0, 0);
            for jar in members(tops & !self.mixed) {
                let height = self.jars[jar].height();
                if height == self.capacity {
                    complete += 1;
                    continue;
                }
                open |= 1 << jar;
                gathered += u32::from(height);
                if height > most {
                    (home, most) = (jar, height);
                }
            }
            if open == 0 || complete + 1 != self.quota[fruit] {
                return None;
            }
            let from = members((tops & self.mixed | open) ^ 1 << home).next()?;
            let buried = self.buried[fruit];
            let (mut room, mut fits_whole) = (buried.total_room(), buried.has_room_for(most));
            for jar in members(tops & self.mixed) {
                room += u32::from(self.room(jar));
                fits_whole |= self.room(jar) >= most;
            }
            let to_empty_it = match gathered > room {
                true => NEVER,
                false => u8::from(!buried.has_bottom()) + u8::from(!fits_whole),
            };
            (to_empty_it > slack).then(|| (Move::new(from, home, false, false, 0), to_empty_it))
        })
    }

    /// Adds the pours that `slack` allows, of the fruit `only` unless that is [`NO_FRUIT`].
    /// Says whether any was left out for want of slack, and how many were looked at.
    pub fn list_moves(&self, slack: u8, only: u8, moves: &mut Vec<Move>) -> (bool, u64) {
        let (mut held_back, mut looked_at) = (false, 0);
        let mut offer = |next: Move| {
            looked_at += 1;
            if next.waste() > slack { held_back = true } else { moves.push(next) }
        };
        let empty = members(self.topped_by[NO_FRUIT]).next();
        let (fruits, sources) = match only {
            NO_FRUIT => (self.shared, self.mixed),
            _ => (1 << only, self.mixed & self.topped_by[only]),
        };
        for fruit in members(fruits) {
            let tops = self.topped_by[fruit];
            let two_removed = [(); 2].iter().fold(tops, |set, ()| set & set.wrapping_sub(1));
            // Between two jars alone, a partial pour makes no other pour possible.
            let may_split = two_removed != 0 || empty.is_some();
            for to in members(tops).filter(|&to| self.room(to) > 0) {
                for from in members(tops ^ 1 << to) {
                    let (source, target) = (self.jars[from], self.jars[to]);
                    let (top, into_mixed) = (self.stacks[source], self.mixed >> to & 1 != 0);
                    if source.height() - top.border > self.room(to) {
                        if may_split {
                            offer(Move::new(from, to, true, true, 0));
                        }
                    } else if top.border > 0 {
                        let promise = if into_mixed { 40 } else { 80 } + self.promise(from);
                        offer(Move::new(from, to, false, false, promise));
                    } else if into_mixed || (source, from) < (target, to) {
                        let promise = if into_mixed { 30 } else { 120 };
                        offer(Move::new(from, to, self.spare_bottoms[fruit] <= 0, false, promise));
                    }
                }
            }
        }
        if let Some(to) = empty {
            for from in members(sources) {
                let waste = self.spare_bottoms[self.stacks[self.jars[from]].fruit] >= 0;
                offer(Move::new(from, to, waste, false, self.promise(from)));
            }
        }
        (held_back, looked_at)
    }

    /// How good it looks to lift the top run of a mixed jar.
    fn promise(&self, from: u8) -> u8 {
        let top = self.stacks[self.jars[from]];
        let next = self.stacks[top.under].fruit;
        let has_home = self.topped_by[next] & !self.mixed != 0;
        let shared = self.shared >> top.fruit & 1 != 0;
        (8 - top.depth) * 2 + u8::from(has_home) * 4 + u8::from(shared) * 4
    }
}
