//! What a player can do in a game, and its default controls.

use bevy::prelude::*;
use fairstep_render::Icon;

/// A control on a gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadControl {
    /// A button or a trigger.
    Button(GamepadButton),
    /// The left stick, pushed left.
    StickLeft,
    /// The left stick, pushed right.
    StickRight,
    /// The left stick, pushed up.
    StickUp,
    /// The left stick, pushed down.
    StickDown,
}

impl PadControl {
    /// The name under which a binding to it is stored.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Button(button) => format!("{button:?}"),
            stick => format!("{stick:?}"),
        }
    }
}

/// Where an action's on-screen button goes. The left-handed option swaps the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    /// Under the left thumb, side by side, while a finger or the mouse is in use.
    Steering,
    /// Under the right thumb, the first nearest the corner, while a finger or the mouse is in use.
    Acting,
    /// Smaller, and always there, labelled with its key: for such things as undo.
    Tool,
}

/// Something that a player can do.
#[derive(Clone, Copy, Debug)]
pub struct Action {
    pub(crate) id: &'static str,
    pub(crate) label: &'static str,
    pub(crate) keys: [&'static [KeyCode]; 2],
    pub(crate) follows_letters: bool,
    pub(crate) pad: &'static [PadControl],
    pub(crate) button: Option<(Hand, Icon)>,
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Action {
    /// An action with no controls yet. Saves and prompts use the `id`, and players see the `label`.
    pub const fn new(id: &'static str, label: &'static str) -> Self {
        Self { id, label, keys: [&[], &[]], follows_letters: false, pad: &[], button: None }
    }

    /// With keys in two sets, which two players can share: by custom the arrows, and WASD.
    /// They stay at these places in every layout, and are labelled with what is printed there.
    pub const fn keys(self, first: &'static [KeyCode], second: &'static [KeyCode]) -> Self {
        Self { keys: [first, second], ..self }
    }

    /// With keys that were chosen for their letters, as Z is for undo. Each follows its letter to
    /// wherever the player's layout has it.
    pub const fn by_letter(self) -> Self {
        Self { follows_letters: true, ..self }
    }

    /// With controls on a gamepad.
    pub const fn pad(self, pad: &'static [PadControl]) -> Self {
        Self { pad, ..self }
    }

    /// With a button on the screen.
    pub const fn button(self, hand: Hand, icon: Icon) -> Self {
        Self { button: Some((hand, icon)), ..self }
    }
}
