//! Choosing jars, by any device.

use super::{hints, sound};
use crate::prelude::*;
use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, East, North, South, West};
use PadControl::{Button, StickDown, StickLeft, StickRight, StickUp};
use fairstep_sim::Seat;
use fairstep_sim::jam_jars::{Input, JamJars};

const BULB: Icon =
    Icon::traced("M-3 4C-3 1-6.5 0-6.5-4C-6.5-12 6.5-12 6.5-4C6.5 0 3 1 3 4zM-2 8.5H2");

const LEFT: Action = Action::new("left", "Left")
    .keys(&[KeyCode::ArrowLeft], &[KeyCode::KeyA])
    .pad(&[Button(DPadLeft), StickLeft]);
const RIGHT: Action = Action::new("right", "Right")
    .keys(&[KeyCode::ArrowRight], &[KeyCode::KeyD])
    .pad(&[Button(DPadRight), StickRight]);
const UP: Action = Action::new("up", "Up")
    .keys(&[KeyCode::ArrowUp], &[KeyCode::KeyW])
    .pad(&[Button(DPadUp), StickUp]);
const DOWN: Action = Action::new("down", "Down")
    .keys(&[KeyCode::ArrowDown], &[KeyCode::KeyS])
    .pad(&[Button(DPadDown), StickDown]);
const CHOOSE: Action = Action::new("choose", "Choose")
    .keys(&[KeyCode::Space], &[KeyCode::Enter])
    .pad(&[Button(South)]);
const UNDO: Action = Action::new("undo", "Undo")
    .keys(&[KeyCode::KeyZ], &[])
    .by_letter()
    .pad(&[Button(East)])
    .button(Hand::Tool, Icon::UNDO);
const RESTART: Action = Action::new("restart", "Restart")
    .keys(&[KeyCode::KeyR], &[])
    .by_letter()
    .pad(&[Button(West)])
    .button(Hand::Tool, Icon::AGAIN);
const HINT: Action = Action::new("hint", "Hint")
    .keys(&[KeyCode::KeyH], &[])
    .by_letter()
    .pad(&[Button(North)])
    .button(Hand::Tool, BULB);

pub(super) const ACTIONS: &[Action] = &[LEFT, RIGHT, UP, DOWN, CHOOSE, UNDO, RESTART, HINT];

pub(super) fn control(desk: &mut Desk<JamJars>) {
    for (_, action) in desk.controls().presses() {
        let cursor = desk.host().cursor;
        let step = |back, forth| i8::from(action == forth) - i8::from(action == back);
        if action == CHOOSE {
            choose(desk, cursor);
        } else if action == HINT {
            hints::ask_for_hint(desk);
        } else if action == RESTART {
            desk.restart();
            // Only for its picture and its sound: a first held input does not count as playing.
            return desk.hold(Seat::FIRST, Input::Restart);
        } else if action == UNDO {
            if desk.game().moves() == 0 && desk.undo_restart() {
                return desk.resume();
            }
            desk.host().chosen = None;
            desk.send(Input::Undo);
        } else {
            desk.host().cursor = desk.look().neighbour(cursor, step(LEFT, RIGHT), step(UP, DOWN));
            desk.play([sound::STEP]);
        }
    }
    for jar in desk.tapped() {
        desk.host().cursor = jar as u8;
        choose(desk, jar as u8);
    }
}

fn choose(desk: &mut Desk<JamJars>, jar: u8) {
    match desk.host().chosen.take() {
        Some(from) if from == jar => desk.play(sound::PUT_DOWN),
        Some(from) => desk.send(Input::Pour { from, to: jar }),
        None if desk.game().shelf().jar(jar).is_empty() => desk.play(sound::REFUSAL),
        None => {
            desk.host().chosen = Some(jar);
            desk.play(sound::LIFT);
        }
    }
}
