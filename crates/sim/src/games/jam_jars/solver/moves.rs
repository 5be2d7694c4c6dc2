//! The pours of one fruit, and the order in which to try them.
//!
//! A pour either lowers [`Board::least_pours`] by one or leaves it as it is: it is then *wasted*.

use super::board::Board;
use super::members;

/// More waste than any solution has.
pub const NEVER: u8 = u8::MAX;

// How promising each kind of pour is. Lifting a run from a mixed jar adds less than 150.
const MERGE_UNMIXED: u32 = 800;
const ONTO_UNMIXED: u32 = 400;
const EMPTY_ONTO_MIXED: u32 = 300;
const INTO_EMPTY: u32 = 200;
const ONTO_MIXED: u32 = 100;

/// A pour to try, packed so that the greatest is the one to try first. From the top bit down:
/// its forfeit, whether it wastes nothing, its promise, two flags, and five bits each for the
/// jar that is tipped, the jar that receives and the fruit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move(u32);

impl Move {
    const OPENS: u32 = 1 << 15;
    const PARTIAL: u32 = 1 << 16;
    const THRIFTY: u32 = 1 << 29;
    const FORFEITS: [u8; 4] = [0, 1, 2, NEVER];

    fn new(fruit: u8, from: u8, to: u8) -> Self {
        Self(u32::from(from) << 10 | u32::from(to) << 5 | u32::from(fruit))
    }

    fn with(self, flag: u32) -> Self {
        Self(self.0 | flag)
    }

    fn ranked(self, forfeit: u8, thrifty: bool, promise: u32) -> Self {
        let thrift = if thrifty { Self::THRIFTY } else { 0 };
        self.with(u32::from(forfeit.min(3)) << 30 | thrift | promise << 17)
    }

    pub fn fruit(self) -> u8 {
        self.0 as u8 % 32
    }

    /// The jar that is tipped.
    pub fn source(self) -> u8 {
        (self.0 >> 10) as u8 % 32
    }

    /// The jar that receives, unless the pour [opens](Move::opens) one.
    pub fn target(self) -> u8 {
        (self.0 >> 5) as u8 % 32
    }

    /// Whether it goes into an empty jar, whichever is at hand.
    pub fn opens(self) -> bool {
        self.0 & Self::OPENS != 0
    }

    /// Whether part of the run stays behind.
    pub fn is_partial(self) -> bool {
        self.0 & Self::PARTIAL != 0
    }

    pub fn waste(self) -> u8 {
        u8::from(self.0 & Self::THRIFTY == 0)
    }

    /// If this pour leads to no solution, every other solution wastes this many pours of its fruit.
    pub fn forfeit(self) -> u8 {
        Self::FORFEITS[(self.0 >> 30) as usize]
    }
}

impl Board {
    /// Offers every useful pour of `fruit`. `salt` varies their order.
    #[inline(always)]
    pub fn offer_moves(&self, fruit: u8, salt: u32, mut offer: impl FnMut(Move)) {
        let tops = self.topped_by[fruit];
        let others = tops & tops.wrapping_sub(1);
        let spare = self.spare_bottoms[fruit];
        if self.empty_jars() != 0 {
            for from in members(tops & self.mixed) {
                let promise = INTO_EMPTY + self.promise(from, salt) + 16 * u32::from(others != 0);
                offer(Move::new(fruit, from, 0).with(Move::OPENS).ranked(0, spare < 0, promise));
            }
        }
        let targets = if others == 0 { 0 } else { tops & !self.full };
        // Between two jars alone, a partial pour makes no other pour possible.
        let may_split = (others & others.wrapping_sub(1) | self.empty_jars()) != 0;
        for to in members(targets) {
            let (forfeit, lifting, emptying) = match self.is_mixed(to) {
                true => (0, ONTO_MIXED, EMPTY_ONTO_MIXED),
                false => (self.forfeit(fruit), ONTO_UNMIXED, MERGE_UNMIXED),
            };
            for from in members(tops ^ 1 << to) {
                let (source, next) = (self.jars[from], Move::new(fruit, from, to));
                if source.height() - self.stacks[source].border > self.room(to) {
                    if may_split {
                        offer(next.with(Move::PARTIAL));
                    }
                } else if self.is_mixed(from) {
                    offer(next.ranked(forfeit, true, lifting + self.promise(from, salt)));
                } else if self.is_mixed(to) || (source, from) < (self.jars[to], to) {
                    // Two unmixed jars give the same shelf whichever is tipped.
                    offer(next.ranked(forfeit, spare > 0, emptying));
                }
            }
        }
    }

    /// The [`Move::forfeit`] of pouring `fruit` into an unmixed jar.
    ///
    /// Once a fruit has begun its last jar, gathering it there is as good as any other way, except
    /// one that empties that jar again onto mixed ones. This is the least that doing so wastes.
    fn forfeit(&self, fruit: u8) -> u8 {
        let (tops, buried) = (self.topped_by[fruit], self.buried[fruit]);
        let unmixed = tops & !self.mixed;
        if members(unmixed & self.full).count() + 1 != usize::from(self.quota[fruit]) {
            return 0;
        }
        let (mut gathered, mut fullest) = (0, 0);
        for jar in members(unmixed & !self.full) {
            gathered += u16::from(self.jars[jar].height());
            fullest = fullest.max(self.jars[jar].height());
        }
        let (mut room, mut fits_whole) = (buried.total_room(), buried.has_room_for(fullest));
        for jar in members(tops & self.mixed & !self.full) {
            room += u16::from(self.room(jar));
            fits_whole |= self.room(jar) >= fullest;
        }
        if gathered > room { NEVER } else { u8::from(!buried.has_bottom()) + u8::from(!fits_whole) }
    }

    /// How good it looks to lift the top run of a mixed jar: best near the bottom, and when the
    /// fruit under it has an unmixed jar to go to.
    fn promise(&self, from: u8, salt: u32) -> u32 {
        let top = self.stacks[self.jars[from]];
        let has_home = self.topped_by[top.next_fruit] & !self.mixed != 0;
        let whim = salt.wrapping_mul(u32::from(self.jars[from].0) | 1) >> 26;
        8 * u32::from(7 - top.depth) + 16 * u32::from(has_home) + whim
    }
}
