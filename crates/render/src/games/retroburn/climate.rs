//! The colours and the sky of each world.

use crate::Ink;

/// What hangs in a world's sky.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Planet {
    Home,
    Ringed,
    Sun,
    Giant,
    Storm,
}

pub(super) struct Climate {
    pub(super) zenith: Ink,
    pub(super) horizon: Ink,
    pub(super) rock: Ink,
    /// The darkest of the rock's strata.
    pub(super) bedrock: Ink,
    /// The crystals in the rock.
    pub(super) ore: Ink,
    pub(super) dust: [Ink; 2],
    pub(super) planet: Planet,
    /// The planet's ground and its markings.
    pub(super) globe: [Ink; 2],
}

const fn climate(planet: Planet, inks: [u32; 7]) -> Climate {
    Climate {
        zenith: Ink::hex(inks[0]),
        horizon: Ink::hex(inks[1]),
        rock: Ink::hex(inks[2]),
        bedrock: Ink::hex(inks[3]),
        ore: Ink::hex(inks[4]),
        dust: [Ink::hex(inks[2]).lit(0.2).faded(0.4), Ink::hex(inks[2]).lit(0.5).faded(0.4)],
        planet,
        globe: [Ink::hex(inks[5]), Ink::hex(inks[6])],
    }
}

static CLIMATES: [Climate; 5] = [
    climate(Planet::Home, [0x0b1026, 0x34468a, 0x9aa3cf, 0x1c1f45, 0xcfe8ff, 0x2f74c0, 0x62b8a4]),
    climate(Planet::Ringed, [0x06182a, 0x1c6c80, 0xa5d8ea, 0x12345a, 0xe9fbff, 0x8f86c9, 0xc4b5e6]),
    climate(Planet::Sun, [0x23122e, 0xb5523c, 0xe6a057, 0x47202a, 0xffe0a0, 0xe58a4a, 0xf2ad5e]),
    climate(Planet::Giant, [0x150a16, 0x8a2426, 0x86616a, 0x1e1019, 0xff8a3c, 0xa8402f, 0xd9773f]),
    climate(Planet::Storm, [0x120e2c, 0x55408f, 0x6fa5a0, 0x161d38, 0xe8e27a, 0x8a4f9e, 0xc583b8]),
];

impl Climate {
    /// The look of the world at this place in a level. A long level meets each again.
    pub(super) fn of(world: u32) -> &'static Self {
        &CLIMATES[world as usize % CLIMATES.len()]
    }
}
