//! The colours of the game and of each venue.

use crate::Ink;
pub(super) use crate::theme::CREAM;
use fairstep_sim::barkeep::Venue;

pub(super) const OXBLOOD: Ink = Ink::hex(0x3a1a1c);
pub(super) const AMBER: Ink = Ink::hex(0xf2a83b);
pub(super) const TEAL: Ink = Ink::hex(0x2f9c95);
pub(super) const RED: Ink = Ink::hex(0xe2493a);
pub(super) const SOOT: Ink = Ink::hex(0x22121a);
pub(super) const GLASS: Ink = Ink::hex(0xd3eef0);
pub(super) const BRASS: Ink = Ink::hex(0xe3b558);
pub(super) const LEATHER: Ink = Ink::hex(0xb9773e);
pub(super) const LAMPLIGHT: Ink = Ink::hex(0xffd57e);

/// What a venue is built from.
#[derive(Clone, Copy)]
pub(super) struct Scheme {
    pub wall: Ink,
    pub wood: Ink,
    pub panel: Ink,
    pub trim: Ink,
    pub sky: Ink,
}

impl Scheme {
    pub fn of(venue: Venue) -> Self {
        let [wall, wood, panel, trim, sky] = match venue {
            Venue::Saloon => [0x5c2628, 0xa85c30, 0x7e3d24, 0x2f9c95, 0xee8f52],
            Venue::Harbour => [0x183c50, 0x9a6a48, 0x286c7c, 0xe2604a, 0x74b9c4],
            Venue::Lodge => [0x4a2f20, 0xb98446, 0x35603f, 0xc9483a, 0x9cc3d5],
            Venue::Station => [0x33294f, 0xb9a48c, 0x8a2f42, 0x3f9d7c, 0xe9a6a0],
        }
        .map(Ink::hex);
        Self { wall, wood, panel, trim, sky }
    }
}
