//! The game's name, controls and sound.

// On Windows, a release build opens no console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod picture;

use fairstep::prelude::*;
use rules::{Event, Rules, Strike};
use std::process::ExitCode;

/// On the menu and the window. It also keeps the saves apart, so a new name starts with none.
const NAME: &str = "@NAME@";

fairstep_sim::wrap_game! {
    /// The rules, as a type of this crate, which can therefore have a picture and controls.
    struct MyGame(Rules);
}

const PAD: &[PadControl] = &[PadControl::Button(GamepadButton::South)];
const STRIKE: Action = Action::new("strike", "Strike").keys(&[KeyCode::Space], &[]).pad(PAD);

impl Playable for MyGame {
    const TITLE: &'static str = NAME;
    const TAGLINE: &'static str = "Strike as the ring closes";
    const ACTIONS: &'static [Action] = &[STRIKE.button(Hand::Acting, Icon::UP)];
    type Host = ();
    type Progress = ();

    fn control(desk: &mut Desk<Self>) {
        desk.send_on(STRIKE, Strike);
    }

    fn sound(&self, event: &Event, tones: &mut Vec<Tone>) {
        let pitch = match event {
            Event::Hit => 660.0,
            Event::Missed => 80.0,
        };
        tones.push(Tone::new(Wave::Triangle, pitch, 0.2));
    }
}

fn main() -> ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    if std::env::args_os().nth(1).is_some_and(|word| word == "lab") {
        return fairstep_lab::Lab::new().game::<Rules>().main_from(std::env::args_os().skip(1));
    }
    Arcade::new().named(NAME).game::<MyGame>().run()
}
