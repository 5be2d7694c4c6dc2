//! The whole app with no window, on a clock and devices that a test controls.

use crate::Trace;
use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{WindowEvent, WindowFocused};
use fairstep::{Arcade, Cabinet, Demo, Launch, Playable};
use fairstep_sim::Run;
use std::path::PathBuf;
use std::time::Duration;
use tempfile::TempDir;

/// The length of a frame, unless a test gives its own.
const FRAME: Duration = Duration::from_nanos(16_666_667);
/// When a test starts, unless it gives its own time: 2027-01-01, in milliseconds since 1970.
const NOON: u64 = 1_798_804_800_000;

/// The arcade, headless. Methods that are named for a whole gesture also run its frames.
pub struct Rig {
    /// The app.
    pub app: App,
    /// What it has traced.
    pub trace: Trace,
    /// Where it keeps its saves.
    pub data_dir: PathBuf,
    window: Entity,
    /// Where a control was last aimed at.
    aimed: Option<Vec2>,
    _scratch: TempDir,
}

impl Rig {
    /// The menu, or with a `game` that game in play, on seed 1 and with nothing saved.
    pub fn new(game: Option<&str>) -> Self {
        Self::launch(Launch { game: game.map(Into::into), seed: Some("1".into()), ..default() })
    }

    /// The arcade as `launch` starts it, with its first screen shown and no game time played.
    pub fn launch(launch: Launch) -> Self {
        Self::of(Arcade::fairstep(), launch)
    }

    /// The same for any arcade.
    pub fn of(arcade: Arcade, mut launch: Launch) -> Self {
        launch.clock.get_or_insert(NOON);
        let scratch = TempDir::new().unwrap();
        let trace = Trace::follow(launch.trace.insert(scratch.path().join("trace")).clone());
        let data_dir = launch.data_dir.get_or_insert(scratch.path().join("data")).clone();
        let mut app = arcade.headless(&launch).unwrap();
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut rig = Self { app, trace, data_dir, window, aimed: None, _scratch: scratch };
        rig.send(WindowFocused { window, focused: true });
        (0..3).for_each(|_| rig.frame_of(Duration::ZERO));
        rig
    }

    /// Runs one frame of the given length.
    pub fn frame_of(&mut self, length: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(length));
        self.app.update();
    }

    /// Runs `count` frames at 60 a second.
    pub fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.frame_of(FRAME));
    }

    /// Lets `seconds` pass, in frames of up to a tenth of a second.
    pub fn wait(&mut self, seconds: f64) {
        let count = (seconds * 10.0).ceil();
        (0..count as u32).for_each(|_| self.frame_of(Duration::from_secs_f64(seconds / count)));
    }

    /// Waits until `screen` has been showing for a moment.
    ///
    /// # Panics
    /// If that takes over 20 minutes of game time.
    pub fn wait_for(&mut self, screen: &str) {
        let arrived = (0..2400).any(|_| {
            let arrived = self.trace.screen() == screen;
            self.wait(0.5);
            arrived
        });
        assert!(arrived, "never reached {screen}: {}", self.trace.last("screen"));
    }

    /// The player's run.
    pub fn run<G: Playable>(&mut self) -> &mut Run<G> {
        let world = self.app.world_mut();
        let mut query = world.query_filtered::<Entity, (With<Cabinet<G>>, Without<Demo>)>();
        let entity = query.single(world).expect("the game is open");
        &mut world.get_mut::<Cabinet<G>>(entity).unwrap().into_inner().run
    }

    /// The draw calls of the last frame.
    pub fn draw_calls(&self) -> usize {
        self.app.world().resource::<fairstep_render::Workload>().draw_calls
    }

    /// How many entities have the component `C`.
    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }

    /// Resizes the window, in logical pixels.
    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.frames(2);
    }

    /// Gives the next frame an event of the window.
    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        let (world, event) = (self.app.world_mut(), event.into());
        // A real window sends each event by itself too, which is what the workbench reads.
        match event.clone() {
            WindowEvent::KeyboardInput(event) => _ = world.write_message(event),
            WindowEvent::CursorMoved(event) => _ = world.write_message(event),
            WindowEvent::MouseButtonInput(event) => _ = world.write_message(event),
            WindowEvent::MouseWheel(event) => _ = world.write_message(event),
            WindowEvent::TouchInput(event) => _ = world.write_message(event),
            _ => {}
        }
        world.write_message(event);
    }

    /// Gives or takes the window's focus.
    pub fn focus(&mut self, focused: bool) {
        self.send(WindowFocused { window: self.window, focused });
        self.frames(2);
    }

    /// Puts a key down or lets it up, for the next frame.
    pub fn key(&mut self, key_code: KeyCode, down: bool) {
        self.keyboard(key_code, down, None, false);
    }

    /// Repeats a key that is down, as the system does.
    pub fn repeat(&mut self, key_code: KeyCode) {
        self.keyboard(key_code, true, None, true);
        self.frames(2);
    }

    fn keyboard(&mut self, key_code: KeyCode, down: bool, text: Option<&str>, repeat: bool) {
        let logical_key = match (text, key_code) {
            (Some(text), _) => Key::Character(text.into()),
            (_, KeyCode::ControlLeft) => Key::Control,
            (_, KeyCode::ShiftLeft) => Key::Shift,
            (_, KeyCode::Backspace) => Key::Backspace,
            _ => Key::Unidentified(NativeKey::Unidentified),
        };
        let (state, text, window) = (state(down), text.map(Into::into), self.window);
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat, window });
    }

    /// Presses and releases a key within one frame.
    pub fn press(&mut self, key_code: KeyCode) {
        self.key(key_code, true);
        self.key(key_code, false);
        self.frames(2);
    }

    /// Presses the key at `place`, in a layout where it types `text`.
    pub fn press_typing(&mut self, place: KeyCode, text: &str) {
        self.keyboard(place, true, Some(text), false);
        self.key(place, false);
        self.frames(2);
    }

    /// Types `text`.
    pub fn type_text(&mut self, text: &str) {
        self.press_typing(KeyCode::Digit1, text);
    }

    /// The middle of the control `id`, scrolled into view. It waits if a press there now would
    /// be the second half of a double tap.
    fn aim(&mut self, id: &str) -> Vec2 {
        let height = self.trace.last("screen")["size"][1].as_f64().unwrap_or(0.0) as f32;
        let below = self.trace.place_of(id).y - (height - 30.0);
        if below > 0.0 && !["play", "replay", "menu"].contains(&self.trace.screen().as_str()) {
            self.wheel(-below / 48.0 - 1.0);
            self.frames(2);
        }
        let (position, is_ready) =
            (self.trace.place_of(id), self.trace.last("screen")["ready"] == true);
        if self.aimed.replace(position).is_some_and(|at| !is_ready && at.distance(position) < 50.0)
        {
            self.wait(0.4);
        }
        position
    }

    /// Whether the screen has the control `id`.
    pub fn has(&mut self, id: &str) -> bool {
        self.trace.controls().iter().any(|(own, _)| own == id)
    }

    /// The title and all the words of the page.
    pub fn words(&mut self) -> String {
        let screen = self.trace.last("screen");
        let lines = screen["text"].as_array().into_iter().flatten();
        let lines = [&screen["title"]].into_iter().chain(lines).filter_map(|line| line.as_str());
        lines.collect::<Vec<_>>().join("\n")
    }

    /// Clicks each of these controls in turn.
    pub fn follow(&mut self, ids: &[&str]) {
        ids.iter().for_each(|id| self.click(id));
    }

    /// Goes from any page of the open game to its home page.
    ///
    /// # Panics
    /// If Pause, Home and Back do not lead there.
    pub fn go_home(&mut self) {
        for _ in 0..8 {
            match self.trace.screen().as_str() {
                "home" => return,
                "pause" | "result" => self.click("home"),
                _ => self.press(KeyCode::Escape),
            }
        }
        panic!("no way home from {}", self.trace.last("screen"));
    }

    /// Drops the file at `path` on the window.
    pub fn drop_file(&mut self, path: &std::path::Path) {
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf: path.into() });
        self.frames(4);
    }

    /// Clicks the control `id` with the mouse.
    pub fn click(&mut self, id: &str) {
        let position = self.aim(id);
        self.click_at(position);
    }

    /// Clicks a point with the mouse.
    pub fn click_at(&mut self, position: Vec2) {
        self.point_at(position);
        self.mouse(MouseButton::Left, true);
        self.mouse(MouseButton::Left, false);
        self.frames(2);
    }

    /// Moves the mouse, for the next frame.
    pub fn point_at(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    /// Puts a button of the mouse down or lets it up, for the next frame.
    pub fn mouse(&mut self, button: MouseButton, down: bool) {
        self.send(MouseButtonInput { button, state: state(down), window: self.window });
    }

    /// Turns the wheel up by `notches`, for the next frame.
    pub fn wheel(&mut self, notches: f32) {
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.send(MouseWheel { unit, x: 0.0, y: notches, window: self.window, phase });
    }

    /// Has finger `id` do something at `position`, for the next frame.
    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
    }

    /// Taps the control `id` with a finger.
    pub fn tap(&mut self, id: &str) {
        let position = self.aim(id);
        self.tap_at(position);
    }

    /// Taps a point with a finger.
    pub fn tap_at(&mut self, position: Vec2) {
        self.finger(99, TouchPhase::Started, position);
        self.finger(99, TouchPhase::Ended, position);
        self.frames(2);
    }

    /// Plugs in a new gamepad.
    pub fn new_pad(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.plug(pad, true);
        pad
    }

    /// Plugs `pad` in again, or pulls it out.
    pub fn plug(&mut self, pad: Entity, plugged: bool) {
        let connected =
            GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        let connection = if plugged { connected } else { GamepadConnection::Disconnected };
        self.app.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        self.frames(2);
    }

    /// Sets a button or trigger of `pad`, from 0 to 1, for the next frame.
    pub fn pad_button(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        let event = RawGamepadButtonChangedEvent::new(pad, button, value);
        self.app.world_mut().write_message(RawGamepadEvent::Button(event));
    }

    /// Sets an axis of `pad`, from -1 to 1, for the next frame.
    pub fn pad_axis(&mut self, pad: Entity, axis: GamepadAxis, value: f32) {
        let event = RawGamepadAxisChangedEvent::new(pad, axis, value);
        self.app.world_mut().write_message(RawGamepadEvent::Axis(event));
    }

    /// Presses and releases a button of `pad` within one frame.
    pub fn pad_press(&mut self, pad: Entity, button: GamepadButton) {
        self.pad_button(pad, button, 1.0);
        self.pad_button(pad, button, 0.0);
        self.frames(2);
    }
}

fn state(down: bool) -> ButtonState {
    if down { ButtonState::Pressed } else { ButtonState::Released }
}
