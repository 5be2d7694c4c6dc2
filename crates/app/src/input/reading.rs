//! Reading Bevy's input, once a frame and in the order in which it came.

use super::devices::{FULL, is_modifier, quantise};
use super::{Devices, Edit, Hardware, Nav, PadControl, Pointer, Signal, Stroke};
use crate::ArcadeSystems;
use crate::platform::{Incoming, Redraw, Viewport, WindowState};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

/// A stick counts as pressed from the first of these levels until it is back under the second.
const STICK_PRESS: u8 = 9;
const STICK_RELEASE: u8 = 5;
/// A direction held on a pad repeats after the first of these, at the second, in seconds.
const REPEAT: (f32, f32) = (0.4, 0.11);
/// The stage units that one notch of a wheel scrolls.
const NOTCH: f32 = 48.0;

#[derive(Default)]
struct Memory {
    cursor: Vec2,
    was_focused: bool,
    filled_screen: bool,
    /// Every pad seen. One that is plugged in again has the same entity, and so the same number.
    pads: Vec<Entity>,
    leaning: Vec<Signal>,
    repeating: Option<(Signal, f32)>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Devices>().add_systems(PreUpdate, read.in_set(ArcadeSystems::Input));
}

fn read(
    mut devices: ResMut<Devices>,
    (mut events, mut incoming): (MessageReader<WindowEvent>, MessageReader<Incoming>),
    (viewport, window, mut redraw): (Res<Viewport>, Res<WindowState>, ResMut<Redraw>),
    pads: Query<(Entity, &Gamepad)>,
    time: Res<Time<Virtual>>,
    mut memory: Local<Memory>,
) {
    let devices = &mut *devices;
    devices.begin_frame();
    // A browser keeps to itself the Esc that leaves full screen.
    devices.interrupted =
        std::mem::replace(&mut memory.filled_screen, window.full_screen) && !window.full_screen;
    if incoming.read().any(|message| matches!(message, Incoming::HasTouch(true))) {
        devices.last = Hardware::Touch;
    }
    for event in events.read() {
        memory.window_event(event, &viewport, devices);
    }
    let plugged_before = std::mem::take(&mut devices.pads);
    for (entity, pad) in &pads {
        memory.pad(entity, pad, devices);
    }
    for gone in plugged_before.into_iter().filter(|pad| !devices.pads.contains(pad)) {
        devices.held.retain(|(signal, _)| signal.pad != Some(gone));
        (devices.interrupted, devices.was_used) = (true, true);
    }
    memory.repeat(time.delta_secs(), devices);
    if devices.was_used {
        redraw.request();
    }
}

impl Memory {
    fn window_event(&mut self, event: &WindowEvent, viewport: &Viewport, devices: &mut Devices) {
        let scale = viewport.scale;
        let mut stroke = |pointer, stroke, at: Vec2| {
            devices.was_used = true;
            if stroke == Stroke::Down {
                // The keys follow the press at once: the tool only has its say after this frame.
                devices.keys_taken = devices.is_tools(at);
                if devices.keys_taken {
                    return;
                }
                devices.last =
                    if pointer == Pointer::Mouse { Hardware::Mouse } else { Hardware::Touch };
            }
            devices.pointer = Some(at / scale);
            devices.strokes.push((pointer, stroke, at / scale));
        };
        match event {
            WindowEvent::KeyboardInput(key) => key_event(key, devices),
            WindowEvent::CursorMoved(moved) if moved.position != self.cursor => {
                self.cursor = moved.position;
                stroke(Pointer::Mouse, Stroke::Move, self.cursor);
            }
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                let kind = if input.state.is_pressed() { Stroke::Down } else { Stroke::Up };
                stroke(Pointer::Mouse, kind, self.cursor);
            }
            WindowEvent::TouchInput(touch) => {
                let kind = match touch.phase {
                    TouchPhase::Started => Stroke::Down,
                    TouchPhase::Moved => Stroke::Move,
                    TouchPhase::Ended => Stroke::Up,
                    TouchPhase::Canceled => Stroke::Cancel,
                };
                stroke(Pointer::Finger(touch.id), kind, touch.position);
            }
            WindowEvent::MouseWheel(wheel) if !devices.is_tools(self.cursor) => {
                let unit = if wheel.unit == MouseScrollUnit::Line {
                    NOTCH
                } else {
                    1.0 / (scale * viewport.pixel_ratio)
                };
                devices.wheel -= wheel.y * unit;
                devices.was_used = true;
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                devices.dropped.push(path_buf.to_string_lossy().into_owned());
            }
            // A window may open without the focus, which it has not lost.
            WindowEvent::WindowFocused(focus) if focus.focused || self.was_focused => {
                self.was_focused = true;
                devices.set_away(!focus.focused);
            }
            WindowEvent::WindowOccluded(cover) => devices.set_away(cover.occluded),
            _ => {}
        }
    }

    fn pad(&mut self, entity: Entity, pad: &Gamepad, devices: &mut Devices) {
        let number = self.pads.iter().position(|seen| *seen == entity).unwrap_or_else(|| {
            self.pads.push(entity);
            self.pads.len() - 1
        }) as u8;
        devices.pads.push(number);
        // Unlike keys, a pad speaks to every window.
        if devices.away {
            return;
        }
        let signal = |control: PadControl| Signal { pad: Some(number), name: control.name() };
        for button in GamepadButton::all() {
            let signal = signal(PadControl::Button(button));
            let level = quantise(pad.get(button).unwrap_or(0.0), devices.level(&signal));
            devices.set_level(&signal, level);
            if pad.just_pressed(button) {
                devices.press(signal);
            }
        }
        let stick = pad.left_stick();
        for (control, reading) in [
            (PadControl::StickLeft, -stick.x),
            (PadControl::StickRight, stick.x),
            (PadControl::StickUp, stick.y),
            (PadControl::StickDown, -stick.y),
        ] {
            let signal = signal(control);
            let level = quantise(reading, devices.level(&signal));
            devices.set_level(&signal, level);
            if level < STICK_RELEASE {
                self.leaning.retain(|leaning| *leaning != signal);
            } else if level >= STICK_PRESS && !self.leaning.contains(&signal) {
                self.leaning.push(signal.clone());
                devices.press(signal);
            }
        }
    }

    /// A keyboard repeats by itself, and a pad does not.
    fn repeat(&mut self, dt: f32, devices: &mut Devices) {
        let moves =
            |signal: &&Signal| signal.pad.is_some() && matches!(signal.navs(), [Nav::Move(_)]);
        if let Some(signal) = devices.pressed.iter().rfind(moves) {
            self.repeating = Some((signal.clone(), REPEAT.0 + dt));
        }
        self.repeating.take_if(|(signal, _)| devices.level(signal) < STICK_RELEASE);
        if let Some((signal, wait)) = &mut self.repeating {
            *wait -= dt;
            if *wait <= 0.0 {
                *wait = REPEAT.1;
                devices.repeat(signal);
            }
        }
    }
}

fn key_event(key: &KeyboardInput, devices: &mut Devices) {
    let signal = Signal { pad: None, name: format!("{:?}", key.key_code) };
    if !key.state.is_pressed() {
        return devices.set_level(&signal, 0);
    }
    devices.was_used = true;
    if devices.keys_taken && signal.navs() != [Nav::Inspect] {
        return;
    }
    let is_held = |start: &str| devices.held.iter().any(|(held, _)| held.name.starts_with(start));
    // A modifier, or an accent that was typed first, may change the character.
    let is_plain = !["Shift", "Control", "Alt", "Super"].into_iter().any(is_held);
    if let Key::Character(text) = &key.logical_key
        && is_plain
        && !std::mem::take(&mut devices.awaits_letter)
    {
        devices.keyboard.learn([(signal.name.as_str(), text.as_str())]);
    }
    devices.awaits_letter |= matches!(key.logical_key, Key::Dead(_) | Key::Compose);
    // Windows reports AltGr as Ctrl with the right Alt.
    let command = (is_held("Control") || is_held("Super")) && !is_held("AltRight");
    let is_shortcut =
        |(held, _): &(Signal, u8)| is_modifier(&held.name) && !devices.bound.contains(&held.name);
    let is_shortcut = devices.held.iter().any(is_shortcut) && !is_modifier(&signal.name);
    let typed = key.text.as_ref().filter(|text| !text.contains(char::is_control));
    devices.edits.extend(match (&key.logical_key, command) {
        (Key::Backspace, false) => Some(Edit::Erase),
        (Key::Backspace, true) => Some(Edit::Clear),
        (Key::Character(letter), true) => letter.eq_ignore_ascii_case("v").then_some(Edit::Paste),
        _ => typed.map(|text| Edit::Insert(text.to_string())),
    });
    if is_shortcut {
        return;
    }
    if key.repeat {
        devices.repeat(&signal);
    } else {
        devices.set_level(&signal, FULL);
        devices.press(signal);
    }
}
