//! The page on which people join, choose their cars and leave.

use super::driving::{BRAKE, LEFT, RIGHT, THROTTLE};
use super::progress::Contest;
use super::seats::device_name;
use super::{setup, sound};
use crate::prelude::*;
use fairstep_render::dustup::{Car, art};
use fairstep_sim::Seat;
use fairstep_sim::dustup::{Dustup, Model, Race};
use theme::{BODY, CORNER, SMALL};

fn join(desk: &mut Desk<Dustup>, device: Device) {
    desk.host().joined.push(device);
    desk.play(sound::JOIN.run("E5 A5", 0.07));
}

/// Those in later seats move up, and keep their cars.
fn leave(desk: &mut Desk<Dustup>, person: usize) {
    let joined = desk.host().joined.len();
    desk.host().joined.remove(person);
    desk.progress_mut().cars[person..joined].rotate_left(1);
    desk.play(sound::JOIN.run("A4 E4", 0.07));
}

fn change_car(desk: &mut Desk<Dustup>, person: usize, backward: bool) {
    let step = if backward { Model::ALL.len() - 1 } else { 1 };
    let car = &mut desk.progress_mut().cars[person];
    *car = Model::ALL[(*car as usize + step) % Model::ALL.len()];
    desk.play(sound::JOIN.run("A4", 0.0));
}

/// Acts on one press, and says whether it changed who has joined.
fn take_press(desk: &mut Desk<Dustup>, device: Device, action: Action) -> bool {
    let joined = &desk.host().joined;
    let before = joined.len();
    match joined.iter().position(|own| *own == device) {
        None if action != BRAKE && before < Race::MOST_CARS => join(desk, device),
        Some(person) if action == BRAKE => leave(desk, person),
        Some(person) if action == LEFT || action == RIGHT => {
            change_car(desk, person, action == LEFT)
        }
        _ => {}
    }
    desk.host().joined.len() != before
}

/// Acts on a tap `at` these shares of the card of `person`.
fn take_tap(desk: &mut Desk<Dustup>, person: usize, at: Vec2) {
    let joined = desk.host().joined.clone();
    if person >= joined.len() {
        let screen = desk.is_touching().then_some(Device::Screen);
        let others = [Device::Keys(0), Device::Keys(1)].into_iter().chain((0..8).map(Device::Pad));
        let mut devices = screen.into_iter().chain(others).chain([Device::Screen]);
        match devices.find(|device| desk.is_connected(*device) && !joined.contains(device)) {
            Some(device) => join(desk, device),
            None => desk.notify("Plug in a pad for another player."),
        }
    } else if at.x > 0.66 && at.y < 0.33 {
        leave(desk, person);
    } else {
        change_car(desk, person, at.x < 0.4);
    }
}

pub fn fill(desk: &mut Desk<Dustup>, page: &mut Page) {
    page.title("Players");
    page.widen();
    // The keys that choose a car must not also move the focus.
    page.hold_focus("race");
    for (person, device) in desk.host().joined.clone().into_iter().enumerate().rev() {
        if !desk.is_connected(device) {
            leave(desk, person);
        }
    }
    for (device, action) in desk.controls().presses() {
        if take_press(desk, device, action) {
            page.ignore_input();
        }
    }

    let (joined, cars) = (desk.host().joined.clone(), desk.progress().cars);
    let gas = [Device::Keys(0), Device::Keys(1), Device::Pad(0)];
    let [first, second, pad] = gas.map(|device| desk.control_name(device, THROTTLE));
    page.grid(vec2(140.0, 148.0), |page| {
        for (person, model) in cars.into_iter().enumerate() {
            let device = joined.get(person).map(|device| device_name(desk, *device));
            let seat = Seat(person as u8);
            let key = (seat, model, device.clone());
            let art =
                Art::new(key, move |pen, rect| card(pen, seat, model, device.as_deref(), rect));
            if let Some(at) = page.tile_with_parts(format!("seat-{}", person + 1), art) {
                take_tap(desk, person, at);
            }
        }
    });
    page.text(format!("Choose a free seat, or press gas: {first}, {second}, or {pad} on a pad."));
    page.note("Steer to choose your car, and brake to leave. Rivals take the empty seats.");
    if joined.len() < 2 {
        if page.named("race").primary("Done") {
            desk.back();
        }
    } else if page.named("race").primary(&format!("Single race with {} players", joined.len())) {
        setup::start(desk, Contest::SingleRace);
    }
}

/// One seat: who has it, with what and in which car.
fn card(pen: &mut Pen, seat: Seat, model: Model, device: Option<&str>, rect: Rect) {
    let (palette, Rect { min, max }, middle) = (Dustup::PALETTE, rect, rect.center());
    let words = |size, ink| Type::new(size, ink).centered().within(rect.width() - 52.0);
    let Some(device) = device else {
        pen.border(rect.inflate(-1.0), CORNER, 2.0, palette.raised());
        art::badge(pen, seat, min.x + 20.0, min.y + 20.0, 11.0);
        pen.disc(middle.x, middle.y - 6.0, 24.0, palette.raised());
        pen.icon(Icon::traced("M-7 0H7M0-7V7"), middle.x, middle.y - 6.0, 28.0, palette.accent);
        return pen.text("Free seat", middle.x, max.y - 22.0, words(BODY, palette.quiet()));
    };
    pen.plate(rect, CORNER, palette.raised());
    pen.oval(middle.x, middle.y + 12.0, 58.0, 24.0, palette.accent);
    art::badge(pen, seat, min.x + 20.0, min.y + 20.0, 11.0);
    let name = Type::new(SMALL + 2.0, palette.ink).centered().within(rect.width() - 72.0);
    pen.text(device, middle.x, min.y + 20.0, name);
    pen.icon(Icon::CROSS, max.x - 20.0, min.y + 20.0, 16.0, palette.accent);
    art::car(pen, &Car::parked(seat, model), middle + vec2(0.0, 13.0), 19.5);
    pen.text(model.name(), middle.x, max.y - 22.0, words(BODY, palette.ink));
    pen.icon(Icon::LEFT, min.x + 18.0, max.y - 22.0, 18.0, palette.accent);
    pen.icon(Icon::RIGHT, max.x - 18.0, max.y - 22.0, 18.0, palette.accent);
}
