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
    /// What lamplight makes of the wall.
    pub glow: Ink,
}

impl Scheme {
    pub fn of(venue: Venue) -> Self {
        let [wall, wood, panel, trim, sky, glow] = match venue {
            Venue::Saloon => [0x62282a, 0xc47238, 0x96482a, 0x2f9c95, 0xee8f52, 0xff7a40],
            Venue::Harbour => [0x1a4258, 0xb47c50, 0x2a7484, 0xe2604a, 0x74b9c4, 0x5fe0d0],
            Venue::Lodge => [0x523422, 0xc8924e, 0x386a44, 0xc9483a, 0x9cc3d5, 0xffa040],
            Venue::Station => [0x3a2e5a, 0xc4ae94, 0x962f46, 0x3f9d7c, 0xe9a6a0, 0xe890d8],
        }
        .map(Ink::hex);
        Self { wall, wood, panel, trim, sky, glow }
    }
}
