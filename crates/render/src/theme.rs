//! The one theme: colours, type sizes and spacing, in stage units.

use crate::Ink;

/// The colours of one game, which its screens use too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Palette {
    /// The background.
    pub ground: Ink,
    /// Text and lines on the ground.
    pub ink: Ink,
    /// The main accent. The ground colour reads on it.
    pub accent: Ink,
    /// The second accent.
    pub second: Ink,
}

impl Palette {
    /// A plate that stands a little off the ground.
    pub const fn raised(self) -> Ink {
        self.ground.mix(self.ink, 0.13)
    }

    /// Text of less importance.
    pub const fn quiet(self) -> Ink {
        self.ink.mix(self.ground, 0.18)
    }

    /// Whether all of the engine's text has a contrast of 4.5 to 1 in these colours.
    pub fn is_legible(self) -> bool {
        let pairs = [(self.quiet(), self.raised()), (self.accent, self.ground)];
        pairs.iter().all(|(text, behind)| text.contrast(*behind) >= 4.5)
    }
}

/// The ink of every dark screen.
pub const CREAM: Ink = Ink::hex(0xf6ecd4);
/// A reading that is out of its limit, on a dark ground.
pub const ALARM: Ink = Ink::hex(0xff6b5e);
/// A prize or a record.
pub const GOLD: Ink = Ink::hex(0xf2b83b);

/// The colours of the menus.
pub const MENU: Palette =
    Palette { ground: Ink::hex(0x141a2e), ink: CREAM, accent: GOLD, second: Ink::hex(0xe8604c) };

/// Type size of captions; nothing is smaller.
pub const SMALL: f32 = 13.0;
/// Type size of sentences and buttons.
pub const BODY: f32 = 17.0;
/// Type size of readouts.
pub const LARGE: f32 = 24.0;
/// Type size of titles.
pub const TITLE: f32 = 32.0;

/// The space between neighbours.
pub const GAP: f32 = 8.0;
/// The space at the edge of a screen or a panel.
pub const MARGIN: f32 = 16.0;
/// The radius of a plate's corners.
pub const CORNER: f32 = 12.0;
/// The least side of anything that a finger presses.
pub const TARGET: f32 = 44.0;
/// The height of the strip at the top of the safe area that belongs to the HUD.
pub const HUD_HEIGHT: f32 = 60.0;
/// The height of the row that a prompt of one line needs.
pub const PROMPT_HEIGHT: f32 = 38.0;

/// The depth of particles. A game's own figures lie from 0 up to here.
pub const EFFECTS_Z: f32 = 80.0;
/// The depth of the HUD.
pub const HUD_Z: f32 = 90.0;
/// Nothing on a stage is in front of this.
pub const FRONT_Z: f32 = 100.0;
