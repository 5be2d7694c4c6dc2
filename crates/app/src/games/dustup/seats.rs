//! Who drives which car of a race of several people. The race waits while a car has nobody.

use super::driving::{BRAKE, LEFT, RIGHT, THROTTLE};
use super::sound;
use crate::prelude::*;
use fairstep_render::dustup::people;
use fairstep_sim::Game;
use fairstep_sim::dustup::Dustup;

/// What moves a person's car.
#[derive(Clone, Copy, PartialEq)]
pub enum Driver {
    Nobody,
    Device(Device),
    /// A bot, until the race is next opened.
    StandIn,
}

impl Driver {
    pub fn device(&self) -> Option<Device> {
        if let Self::Device(device) = self { Some(*device) } else { None }
    }
}

/// What the race's drivers are remembered under.
fn key(desk: &Desk<Dustup>) -> u64 {
    desk.purpose().round().map_or(desk.setup().seed, |round| round.series)
}

/// Seats the drivers that the race had; or in a new one, those who were just promised it.
pub fn take_seats(desk: &mut Desk<Dustup>) {
    let count = people(desk.game()).count();
    let remembered = desk.progress().drivers.get(&key(desk)).cloned();
    let host = desk.host();
    let promised = std::mem::take(&mut host.promised).into_iter().map(Some).collect::<Vec<_>>();
    let devices =
        [Some(promised), remembered, Some(host.seats.iter().map(Driver::device).collect())];
    let devices = devices.into_iter().flatten().find(|devices| devices.len() == count);
    let devices = devices.unwrap_or_else(|| vec![None; count]).into_iter();
    if count > 1 {
        host.seats = devices.map(|device| device.map_or(Driver::Nobody, Driver::Device)).collect();
        remember(desk);
    } else {
        host.seats.clear();
    }
}

fn remember(desk: &mut Desk<Dustup>) {
    let (key, devices) = (key(desk), desk.host().seats.iter().map(Driver::device).collect());
    if !desk.game().outcome().is_over() {
        desk.progress_mut().drivers.insert(key, devices);
    }
}

/// Forgets the drivers of a race that has ended, unless its championship goes on.
pub fn release(desk: &mut Desk<Dustup>) {
    if desk.purpose().round().is_none() {
        let key = key(desk);
        desk.progress_mut().drivers.remove(&key);
    }
}

/// The first of several people who has no device that works.
pub fn empty_seat(desk: &mut Desk<Dustup>) -> Option<usize> {
    desk.host().seats.clone().into_iter().position(|driver| match driver {
        Driver::Nobody => true,
        Driver::Device(device) => !desk.is_connected(device),
        Driver::StandIn => false,
    })
}

/// Gives each car that has nobody to the next free device that presses gas, and says whether any did.
pub fn fill_empty_seats(desk: &mut Desk<Dustup>) -> bool {
    let mut has_filled = false;
    for (device, action) in desk.controls().presses() {
        let is_free = !desk.host().seats.contains(&Driver::Device(device));
        if let Some(person) = empty_seat(desk).filter(|_| action == THROTTLE && is_free) {
            desk.host().seats[person] = Driver::Device(device);
            remember(desk);
            let name = device_name(desk, device);
            desk.notify(format!("Player {} is on {name}", person + 1));
            desk.play(sound::JOIN.run("E5 A5", 0.07));
            has_filled = true;
        }
    }
    has_filled
}

/// What to tell a person whose car has no device.
pub fn call_for_driver(desk: &mut Desk<Dustup>) -> Option<String> {
    let person = empty_seat(desk)?;
    Some(format!("Player {}: press gas on a free pad or keys", person + 1))
}

/// Says who has which car, and lets that be changed.
pub fn pause_items(desk: &mut Desk<Dustup>, page: &mut Page) {
    if fill_empty_seats(desk) {
        page.ignore_input();
        page.hold_focus("resume");
    }
    let seats = desk.host().seats.clone();
    let driver = |(person, driver): (usize, &Driver)| match driver {
        Driver::Device(device) => Some(format!("{}: {}", person + 1, device_name(desk, *device))),
        Driver::StandIn => Some(format!("{}: a bot", person + 1)),
        Driver::Nobody => None,
    };
    let drivers: Vec<_> = seats.iter().enumerate().filter_map(driver).collect();
    if let Some(person) = empty_seat(desk) {
        call_for_driver(desk).into_iter().for_each(|call| page.note(call));
        if page.button("Let a bot drive, as practice") {
            let seat = people(desk.game()).nth(person).map(|car| car.seat());
            seat.into_iter().for_each(|seat| desk.give_to_bot(seat));
            desk.host().seats[person] = Driver::StandIn;
        }
    } else if !seats.is_empty() {
        page.note(format!("Player {}", drivers.join(" · ")));
        if page.button("Change drivers") {
            let held = desk.host().seats.iter_mut().filter(|driver| **driver != Driver::StandIn);
            held.for_each(|driver| *driver = Driver::Nobody);
        }
    }
}

pub fn device_name(desk: &Desk<Dustup>, device: Device) -> String {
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
