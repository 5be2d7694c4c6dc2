//! The controls of a car, and teaching them.

use crate::prelude::*;
use GamepadButton::{
    DPadLeft, DPadRight, LeftTrigger2, North, RightTrigger, RightTrigger2, South, West,
};
use PadControl::{Button, StickLeft, StickRight};
use fairstep_render::dustup::people;
use fairstep_sim::dustup::{Dustup, Input};
use fairstep_sim::{Game, Time};

pub const LEFT: Action = Action::new("left", "Left")
    .keys(&[KeyCode::ArrowLeft], &[KeyCode::KeyA])
    .pad(&[StickLeft, Button(DPadLeft)])
    .button(Hand::Steering, Icon::LEFT);
pub const RIGHT: Action = Action::new("right", "Right")
    .keys(&[KeyCode::ArrowRight], &[KeyCode::KeyD])
    .pad(&[StickRight, Button(DPadRight)])
    .button(Hand::Steering, Icon::RIGHT);
pub const THROTTLE: Action = Action::new("throttle", "Gas")
    .keys(&[KeyCode::ArrowUp], &[KeyCode::KeyW])
    .pad(&[Button(RightTrigger2), Button(South)])
    .button(Hand::Acting, Icon::traced("M-7 0L0-7L7 0M-7 8L0 1L7 8"));
// A pad's B is left unbound: a late press of it would close the result page.
const NITRO: Action = Action::new("nitro", "Nitro")
    .keys(&[KeyCode::Space, KeyCode::ShiftRight], &[KeyCode::KeyE, KeyCode::ShiftLeft])
    .pad(&[Button(RightTrigger), Button(North)])
    .button(Hand::Acting, fairstep_render::dustup::NITRO);
pub const BRAKE: Action = Action::new("brake", "Brake")
    .keys(&[KeyCode::ArrowDown], &[KeyCode::KeyS])
    .pad(&[Button(LeftTrigger2), Button(West)])
    .button(Hand::Acting, Icon::traced("M-3.5-8h7l4.5 4.5v7l-4.5 4.5h-7l-4.5-4.5v-7zM-3 0h6"));

pub const ACTIONS: &[Action] = &[LEFT, RIGHT, THROTTLE, NITRO, BRAKE];

/// Has each person's car do what their device says.
pub fn drive(desk: &mut Desk<Dustup>) {
    for (seat, device) in desk.players() {
        let controls = desk.controls();
        let held = [
            Input::Steer(controls.axis(device, LEFT, RIGHT)),
            Input::Throttle(controls.level(device, THROTTLE)),
            Input::Brake(controls.level(device, BRAKE) > 0),
        ];
        let (pressed, down) =
            (controls.pressed_on(device, NITRO), controls.level(device, NITRO) > 0);
        // A thumb that slides over from the throttle holds the button without pressing it.
        let was_down = std::mem::replace(&mut desk.host().nitro_held[usize::from(seat.0)], down);
        held.into_iter().for_each(|input| desk.hold(seat, input));
        if pressed || down && !was_down {
            desk.send_as(seat, Input::Nitro);
        }
    }
}

/// Whether a race of a championship is on the grid, with no foot on the gas yet.
pub fn waits_for_gas(desk: &Desk<Dustup>) -> bool {
    let is_on_grid = desk.purpose().round().is_some() && desk.game().now() == Time::START;
    is_on_grid && desk.controls().level(None, THROTTLE) == 0
}

/// What a driver must know: that the race waits for them, or is about to end without them.
pub fn warning(desk: &Desk<Dustup>) -> Option<String> {
    const NOTICE_SECONDS: f64 = 15.0;
    if waits_for_gas(desk) {
        return Some("Press {throttle} to start the race".to_owned());
    }
    let left = (desk.game().deadline() - desk.game().now()).seconds();
    (left < NOTICE_SECONDS).then(|| format!("Time is running out: {} s to finish", left.ceil()))
}

/// What a first-time driver has done so far.
#[derive(Default)]
pub struct Teaching {
    moved: bool,
    steered_for: f32,
    boosted: bool,
}

/// The next thing for a lone newcomer to try.
pub fn teach(desk: &mut Desk<Dustup>) -> Option<String> {
    if !desk.is_learning() || people(desk.game()).count() != 1 {
        return None;
    }
    let (car, dt) = (people(desk.game()).next()?.clone(), desk.frame_seconds());
    let teaching = &mut desk.host().teaching;
    teaching.moved |= car.speed() > 6.0;
    teaching.steered_for += if teaching.moved && car.steer().abs() > 0.3 { dt } else { 0.0 };
    teaching.boosted |= car.is_boosting();
    let prompt = if !teaching.moved {
        "Hold {throttle} to go"
    } else if teaching.steered_for < 1.5 {
        "Steer with {left} and {right}"
    } else if !teaching.boosted && car.nitros() > 0 && car.lap_times().len() < 2 {
        "Press {nitro} for a burst of speed"
    } else {
        desk.finish_learning();
        return None;
    };
    Some(prompt.to_owned())
}
