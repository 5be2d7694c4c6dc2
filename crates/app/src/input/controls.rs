//! A game's actions in this frame, whatever hardware they came from.

use super::devices::FULL;
use super::{Action, Bindings, Buttons, Devices, Pointer, Set, Signal, Stroke};
use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

/// What one player holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Device {
    /// One of the keyboard's two sets of keys.
    Keys(u8),
    /// A gamepad, numbered from 0 in the order in which they were first seen.
    Pad(u8),
    /// The buttons on the screen, under fingers or the mouse.
    Screen,
}

impl Device {
    /// The set of bindings that it uses.
    pub(crate) fn set(self) -> Option<Set> {
        match self {
            Self::Keys(0) => Some(Set::FirstKeys),
            Self::Keys(_) => Some(Set::SecondKeys),
            Self::Pad(_) => Some(Set::Pad),
            Self::Screen => None,
        }
    }
}

/// The actions of this frame.
#[derive(Default)]
pub struct Controls {
    presses: Vec<(Device, Action)>,
    levels: Vec<(Device, Action, u8)>,
    /// Presses that no step has seen yet. They count as held, however soon they were let go.
    unseen: Vec<(Device, Action)>,
    /// The button that each pointer is on.
    fingers: Vec<(Pointer, Action)>,
    pub(crate) taps: Vec<Vec2>,
}

impl Controls {
    /// This frame's presses, in order. Each is here once, however short it was.
    pub fn presses(&self) -> Vec<(Device, Action)> {
        self.presses.clone()
    }

    /// Whether `action` was pressed in this frame.
    pub fn pressed(&self, action: Action) -> bool {
        self.pressed_on(None, action)
    }

    /// The same, on `device`, or with `None` on any.
    pub fn pressed_on(&self, device: Option<Device>, action: Action) -> bool {
        self.presses.iter().any(|(from, it)| *it == action && device.is_none_or(|own| own == *from))
    }

    /// How far `action` is held, from 0 to 15, on `device` or with `None` on any.
    pub fn level(&self, device: Option<Device>, action: Action) -> u8 {
        let counts =
            |from: Device, held: Action| held == action && device.is_none_or(|d| d == from);
        let held = self.levels.iter().filter(|(from, held, _)| counts(*from, *held));
        let unseen = self.unseen.iter().any(|(from, pressed)| counts(*from, *pressed));
        held.map(|(_, _, level)| *level).max().unwrap_or(if unseen { FULL } else { 0 })
    }

    /// Two opposed actions as one control from -7 to 7. Keys and pads come before fingers.
    pub fn axis(&self, device: Option<Device>, negative: Action, positive: Action) -> i8 {
        let in_use = self.levels.iter().find(|(_, held, _)| [negative, positive].contains(held));
        let fingers_yield =
            in_use.map(|(from, ..)| *from).filter(|_| self.uses_screen(negative, positive));
        let half = |action| (self.level(device.or(fingers_yield), action) / 2) as i8;
        half(positive) - half(negative)
    }

    fn uses_screen(&self, one: Action, other: Action) -> bool {
        self.fingers.iter().any(|(_, held)| [one, other].contains(held))
    }

    /// Takes in a frame. `stepped` says whether the game has stepped since the last one.
    pub(crate) fn update(
        &mut self,
        devices: &Devices,
        bindings: Bindings,
        buttons: &Buttons,
        stepped: bool,
    ) {
        self.presses =
            devices.pressed.iter().filter_map(|signal| bound(signal, bindings)).collect();
        self.taps.clear();
        if devices.interrupted {
            self.fingers.clear();
        }
        for &(pointer, stroke, at) in &devices.strokes {
            self.follow(pointer, stroke, at, buttons);
        }
        let level =
            |(signal, level): &(Signal, u8)| bound(signal, bindings).map(|(d, a)| (d, a, *level));
        self.levels = devices.held.iter().filter_map(level).collect();
        self.levels.extend(self.fingers.iter().map(|(_, action)| (Device::Screen, *action, FULL)));
        if stepped {
            self.unseen.clear();
        }
        self.unseen.extend(&self.presses);
    }

    /// Lets go of the screen and forgets short presses, as when a page opens over the game.
    pub(crate) fn let_go(&mut self) {
        self.fingers.clear();
        self.unseen.clear();
    }

    fn follow(&mut self, pointer: Pointer, stroke: Stroke, at: Vec2, buttons: &Buttons) {
        let held = self.fingers.iter_mut().find(|(own, _)| *own == pointer);
        match (stroke, buttons.at(at), held) {
            (Stroke::Down, Some(action), _) => {
                self.fingers.push((pointer, action));
                self.presses.push((Device::Screen, action));
            }
            (Stroke::Down, None, _) => self.taps.push(at),
            // A thumb may slide from one button to the next, and keeps its button if it strays.
            (Stroke::Move, Some(action), Some((_, held))) => *held = action,
            (Stroke::Move, ..) => {}
            (Stroke::Up | Stroke::Cancel, ..) => self.fingers.retain(|(own, _)| *own != pointer),
        }
    }
}

fn bound(signal: &Signal, bindings: Bindings) -> Option<(Device, Action)> {
    let devices = match signal.pad {
        Some(pad) => &[Device::Pad(pad)][..],
        None => &[Device::Keys(0), Device::Keys(1)],
    };
    devices.iter().find_map(|&device| {
        let set = device.set()?;
        let has = |action: &&Action| bindings.controls(action, set).contains(&signal.name);
        Some((device, *bindings.actions.iter().find(has)?))
    })
}
