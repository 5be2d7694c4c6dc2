//! What the hardware is doing, in a form that no frame rate changes.

use super::Keyboard;
use bevy::math::Vec2;
use bevy::prelude::Resource;

/// The level of a key that is down, or of a stick or trigger at its limit.
pub(crate) const FULL: u8 = 15;
/// A stick or trigger does nothing within this share of its travel, and no more past the next.
const DEAD_ZONE: f32 = 0.15;
const OUTER_ZONE: f32 = 0.92;
/// How far past the middle between two levels a reading must be to change the level.
const HYSTERESIS: f32 = 0.3;

/// The kind of hardware that was used last, which prompts follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Hardware {
    #[default]
    Keys,
    Mouse,
    Pad,
    Touch,
}

/// A key, or a control of one gamepad, by the name that bindings store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Signal {
    pub(crate) pad: Option<u8>,
    pub(crate) name: String,
}

/// What a press means on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nav {
    Move(bevy::math::IVec2),
    Next,
    Confirm,
    Back,
    Pause,
    Help,
    Inspect,
    FullScreen,
}

impl Signal {
    /// What it means on a page. One key can mean two things, of which a screen takes one.
    pub(crate) fn navs(&self) -> &'static [Nav] {
        use bevy::math::IVec2;
        match self.name.as_str() {
            "ArrowLeft" | "KeyA" | "DPadLeft" | "StickLeft" => &[Nav::Move(IVec2::NEG_X)],
            "ArrowRight" | "KeyD" | "DPadRight" | "StickRight" => &[Nav::Move(IVec2::X)],
            "ArrowUp" | "KeyW" | "DPadUp" | "StickUp" => &[Nav::Move(IVec2::NEG_Y)],
            "ArrowDown" | "KeyS" | "DPadDown" | "StickDown" => &[Nav::Move(IVec2::Y)],
            "Tab" => &[Nav::Next],
            "Enter" | "NumpadEnter" | "Space" | "South" => &[Nav::Confirm],
            "Escape" => &[Nav::Back, Nav::Pause],
            "East" => &[Nav::Back],
            "Start" => &[Nav::Pause],
            "F2" | "Select" => &[Nav::Help],
            "F1" => &[Nav::Inspect],
            "F11" => &[Nav::FullScreen],
            _ => &[],
        }
    }

    /// Whether it works in every game, and so cannot be bound.
    pub(crate) fn is_reserved(&self) -> bool {
        let everywhere = [Nav::Pause, Nav::Help, Nav::Inspect, Nav::FullScreen];
        self.navs().iter().any(|nav| everywhere.contains(nav))
    }
}

/// Whether the key of this name is Ctrl, Alt or Cmd.
pub(super) fn is_modifier(name: &str) -> bool {
    ["Control", "Alt", "Super"].iter().any(|start| name.starts_with(start))
}

/// A finger, by its id, or the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pointer {
    Mouse,
    Finger(u64),
}

/// What a pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Down,
    Move,
    Up,
    Cancel,
}

/// A change to text being typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Insert(String),
    Erase,
    Clear,
    Paste,
}

#[derive(Resource, Default)]
pub(crate) struct Devices {
    /// What is down now, with its level.
    pub(crate) held: Vec<(Signal, u8)>,
    /// This frame's presses in order, however short they were.
    pub(crate) pressed: Vec<Signal>,
    pub(crate) navs: Vec<Nav>,
    /// The last press on this screen. One that is still held from an earlier screen never repeats.
    pub(crate) repeatable: Option<Signal>,
    /// This frame's strokes, in stage units.
    pub(crate) strokes: Vec<(Pointer, Stroke, Vec2)>,
    pub(crate) wheel: f32,
    pub(crate) edits: Vec<Edit>,
    /// Where the mouse or the latest finger is, in stage units.
    pub(crate) pointer: Option<Vec2>,
    /// The name of each file that was dropped on the window in this frame.
    pub(crate) dropped: Vec<String>,
    /// The modifiers that the open game plays with, and which so make no shortcuts.
    pub(crate) bound: Vec<String>,
    pub(crate) keyboard: Keyboard,
    /// Whether an accent has been typed, which the next letter will take.
    pub(super) awaits_letter: bool,
    pub(crate) last: Hardware,
    /// The pads that are plugged in.
    pub(crate) pads: Vec<u8>,
    /// Whether in this frame the window lost the player's attention, or a pad was unplugged.
    pub(crate) interrupted: bool,
    /// Whether the window is hidden or has lost the focus.
    pub(crate) away: bool,
    /// Whether it has come back in this frame.
    pub(crate) returned: bool,
    /// Whether anything at all was done in this frame.
    pub(crate) was_used: bool,
    /// Whether a tool has the keyboard, or the pointer.
    pub(crate) keys_taken: bool,
    pub(crate) pointer_taken: bool,
    /// The logical pixel to the right of which, and below which, the window is a tool's.
    pub(crate) tool_edge: Option<Vec2>,
}

impl Devices {
    pub(super) fn begin_frame(&mut self) {
        self.pressed.clear();
        self.navs.clear();
        self.strokes.clear();
        self.edits.clear();
        self.dropped.clear();
        (self.wheel, self.interrupted, self.returned, self.was_used) = (0.0, false, false, false);
    }

    /// Whether the player is using a finger or a mouse, and so wants buttons on the screen.
    pub(crate) fn is_pointing(&self) -> bool {
        matches!(self.last, Hardware::Touch | Hardware::Mouse)
    }

    /// Whether a pointer at this logical pixel is a tool's.
    pub(super) fn is_tools(&self, at: Vec2) -> bool {
        self.pointer_taken || self.tool_edge.is_some_and(|edge| at.cmpge(edge).any())
    }

    pub(super) fn set_away(&mut self, away: bool) {
        self.returned |= self.away && !away;
        (self.away, self.was_used) = (away, true);
        if away {
            self.held.clear();
            self.interrupted = true;
        }
    }

    pub(super) fn level(&self, signal: &Signal) -> u8 {
        self.held.iter().find(|(held, _)| held == signal).map_or(0, |(_, level)| *level)
    }

    pub(super) fn set_level(&mut self, signal: &Signal, level: u8) {
        self.was_used |= self.level(signal) != level;
        self.held.retain(|(held, _)| held != signal);
        if level > 0 {
            self.held.push((signal.clone(), level));
        }
    }

    pub(super) fn press(&mut self, signal: Signal) {
        self.last = if signal.pad.is_some() { Hardware::Pad } else { Hardware::Keys };
        self.was_used = true;
        self.navs.extend(signal.navs());
        self.repeatable = Some(signal.clone());
        self.pressed.push(signal);
    }

    /// Moves the focus on again, for a direction that is being held.
    pub(super) fn repeat(&mut self, signal: &Signal) {
        if self.repeatable.as_ref() == Some(signal) {
            self.navs.extend(signal.navs().iter().filter(|nav| matches!(nav, Nav::Move(_))));
            self.was_used = true;
        }
    }
}

/// The level for an analogue `reading` from 0 to 1, which a trembling thumb does not flip.
pub(super) fn quantise(reading: f32, level: u8) -> u8 {
    let exact =
        ((reading - DEAD_ZONE) / (OUTER_ZONE - DEAD_ZONE)).clamp(0.0, 1.0) * f32::from(FULL);
    if (exact - f32::from(level)).abs() > 0.5 + HYSTERESIS { exact.round() as u8 } else { level }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trembling_reading_changes_the_level_at_most_once() {
        for thousandths in 0..1000 {
            let reading = thousandths as f32 / 1000.0;
            let mut levels = vec![quantise(reading, 0)];
            for tremble in [0.01, -0.01].repeat(5) {
                levels.push(quantise(reading + tremble, levels[levels.len() - 1]));
            }
            levels.dedup();
            assert!(levels.len() <= 2, "{reading}: {levels:?}");
        }
    }

    #[test]
    fn both_ends_are_reached_from_every_level() {
        assert!((0..=FULL).all(|level| quantise(0.1, level) == 0 && quantise(0.95, level) == FULL));
    }
}
