//! What is still covered of a fruit, which bounds where its layers could ever go.

use std::ops::{AddAssign, SubAssign};

/// What lies buried of one fruit, as counters in one word: six bits for its bottom runs, six for
/// its other runs with each amount of room above them, and the sum of that room on top.
#[derive(Clone, Copy, Debug, Default)]
pub struct Buried(u64);

impl Buried {
    const SUM: u8 = 48;

    /// A run at the bottom of its jar.
    pub const BOTTOM: Self = Self(1);

    /// Any other run, with `room` above it.
    pub fn run(room: u8) -> Self {
        Self(u64::from(room > 0) << (6 * room) | u64::from(room) << Self::SUM)
    }

    /// Whether it lies covered at the bottom of some jar.
    pub fn has_bottom(self) -> bool {
        self.0 & 63 != 0
    }

    /// Whether some run will have room for `layers` above it once it is uncovered.
    pub fn has_room_for(self, layers: u8) -> bool {
        (self.0 % (1 << Self::SUM)) >> (6 * layers) != 0
    }

    /// The room above all its covered runs, bottom ones aside.
    pub fn total_room(self) -> u16 {
        (self.0 >> Self::SUM) as u16
    }
}

impl AddAssign for Buried {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Buried {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}
