//! Who drives which car: joining, leaving, and taking over from an unplugged pad.

use super::driving::{BRAKE, LEFT, RIGHT, THROTTLE};
use super::progress::Contest;
use super::setup::chosen_race;
use super::sound;
use crate::prelude::*;
use fairstep_render::dustup::{Car, art, people};
use fairstep_sim::Seat;
use fairstep_sim::dustup::{Dustup, Model, Race};
use theme::{BODY, CORNER, SMALL};

/// The first of several people who has no device that works.
fn empty_seat(desk: &mut Desk<Dustup>) -> Option<usize> {
    let (count, seats) = (people(desk.game()).count(), desk.host().seats.clone());
    let driven = |person: &usize| matches!(seats.get(*person), Some(Some(device)) if desk.is_connected(*device));
    (0..count).filter(|_| count > 1).find(|person| !driven(person))
}

/// Gives each car that has lost its driver to the next free device that is pressed and `welcome`.
pub fn fill_empty_seats(desk: &mut Desk<Dustup>, welcome: fn(Device) -> bool) {
    for (device, _) in desk.controls().presses() {
        let count = people(desk.game()).count();
        let busy = desk.host().seats.iter().take(count).any(|seat| *seat == Some(device));
        if let Some(person) = empty_seat(desk).filter(|_| welcome(device) && !busy) {
            let seats = &mut desk.host().seats;
            seats.retain(|seat| *seat != Some(device));
            seats.resize(seats.len().max(count), None);
            seats[person] = Some(device);
            let name = device_name(desk, device);
            desk.notify(format!("Player {} is on {name}", person + 1));
            desk.play(sound::JOIN.run("E5 A5", 0.07));
        }
    }
}

/// What to tell a person whose car has no device.
pub fn call_for_driver(desk: &mut Desk<Dustup>) -> Option<String> {
    let person = empty_seat(desk)?;
    Some(format!("Player {}: press gas on a free pad or keys", person + 1))
}

fn device_name(desk: &Desk<Dustup>, device: Device) -> String {
    match device {
        Device::Keys(_) => {
            let keys =
                [THROTTLE, LEFT, BRAKE, RIGHT].map(|action| desk.control_name(device, action));
            if keys == ["Up", "Left", "Down", "Right"] {
                "Arrows".to_owned()
            } else {
                keys.join(" ")
            }
        }
        Device::Pad(pad) => format!("Pad {}", u32::from(pad) + 1),
        Device::Screen => "the screen".to_owned(),
    }
}

/// Acts on one press, and says whether it changed who has joined.
fn heed(desk: &mut Desk<Dustup>, device: Device, action: Action) -> bool {
    let seats = &mut desk.host().seats;
    match seats.iter().position(|seat| *seat == Some(device)) {
        None if action != BRAKE && seats.len() < Race::MOST_CARS => {
            seats.push(Some(device));
            if seats.len() > 1 && desk.progress().contest == Contest::TimeTrial {
                desk.progress_mut().contest = Contest::SingleRace;
            }
            desk.play(sound::JOIN.run("E5 A5", 0.07));
            true
        }
        Some(person) if action == BRAKE => {
            leave(desk, person);
            true
        }
        Some(person) if action == LEFT || action == RIGHT => {
            let step = if action == LEFT { Model::ALL.len() - 1 } else { 1 };
            let car = &mut desk.progress_mut().cars[person];
            *car = Model::ALL[(*car as usize + step) % Model::ALL.len()];
            desk.play(sound::JOIN.run("A4", 0.0));
            false
        }
        _ => false,
    }
}

/// Those in later seats move up, and keep their cars.
fn leave(desk: &mut Desk<Dustup>, person: usize) {
    let joined = desk.host().seats.len();
    desk.host().seats.remove(person);
    desk.progress_mut().cars[person..joined].rotate_left(1);
    desk.play(sound::JOIN.run("A4 E4", 0.07));
}

pub fn fill(desk: &mut Desk<Dustup>, page: &mut Page) {
    page.title("Players");
    page.widen();
    // The keys that choose a car must not also move the focus.
    page.hold_focus("race");
    for person in (0..desk.host().seats.len()).rev() {
        if !desk.host().seats[person].is_some_and(|device| desk.is_connected(device)) {
            leave(desk, person);
        }
    }
    for (device, action) in desk.controls().presses() {
        if heed(desk, device, action) {
            page.ignore_input();
        }
    }

    let (seats, cars) = (desk.host().seats.clone(), desk.progress().cars);
    let gas = [Device::Keys(0), Device::Keys(1), Device::Pad(0)];
    let [first, second, pad] = gas.map(|device| desk.control_name(device, THROTTLE));
    page.grid(vec2(140.0, 148.0), |page| {
        for (person, model) in cars.into_iter().enumerate() {
            let device =
                seats.get(person).copied().flatten().map(|device| device_name(desk, device));
            let seat = Seat(person as u8);
            let key = (seat, model, device.clone());
            page.art(
                0.0,
                Art::new(key, move |pen, rect| card(pen, seat, model, device.as_deref(), rect)),
            );
        }
    });
    page.text(format!("Press gas to join: {first}, {second}, or {pad} on a pad."));
    page.note("Steer to choose your car, and brake to leave. Rivals take the empty seats.");
    if desk.progress().under_way().is_some() {
        if page.named("race").primary("Done") {
            desk.back();
        }
    } else if page.named("race").primary(&match seats.len() {
        0 | 1 => "Race".to_owned(),
        count => format!("Race with {count} players"),
    }) {
        let race = chosen_race(desk);
        desk.start(race);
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
    pen.text(device, max.x - 12.0, min.y + 20.0, words(SMALL + 2.0, palette.ink).right());
    art::car(pen, &Car::parked(seat, model), middle + vec2(0.0, 13.0), 19.5);
    pen.text(model.name(), middle.x, max.y - 22.0, words(BODY, palette.ink));
    pen.icon(Icon::LEFT, min.x + 18.0, max.y - 22.0, 18.0, palette.accent);
    pen.icon(Icon::RIGHT, max.x - 18.0, max.y - 22.0, 18.0, palette.accent);
}
