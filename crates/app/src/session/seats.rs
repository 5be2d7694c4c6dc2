//! Several people at one machine: who has joined, and who plays which seat of the run.

use super::{OpenGame, Playable};
use crate::input::{Action, Device};
use crate::sound::{Tone, Wave};
use fairstep_sim::Seat;

pub(crate) const SEAT_TONE: Tone = Tone::new(Wave::Triangle, 440.0, 0.14).gain(0.22);

pub(crate) fn join_tones() -> impl Iterator<Item = Tone> {
    SEAT_TONE.run("E5 A5", 0.07)
}

/// How people join a game that several can play at one machine.
#[derive(Clone, Copy)]
pub struct Seating {
    pub(crate) most: usize,
    pub(crate) join: Action,
    pub(crate) leave: Option<Action>,
    pub(crate) choose: Option<[Action; 2]>,
    pub(crate) start: &'static str,
}

impl Seating {
    /// Up to `most` people, each of whom joins by pressing `join` on a pad or a set of keys.
    pub const fn new(most: usize, join: Action) -> Self {
        Self { most, join, leave: None, choose: None, start: "Play" }
    }

    /// With an action that leaves again.
    pub const fn leave(self, action: Action) -> Self {
        Self { leave: Some(action), ..self }
    }

    /// With actions that step a person's [choice](Playable::change_choice) back and on.
    pub const fn choose(self, back: Action, on: Action) -> Self {
        Self { choose: Some([back, on]), ..self }
    }

    /// With this in place of `Play`, on the button that starts a run for those who have joined.
    pub const fn start(self, label: &'static str) -> Self {
        Self { start: label, ..self }
    }
}

/// What plays a person's seat, in a run of several.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Occupant {
    Nobody,
    Device(Device),
    /// Until the run is next opened.
    Bot,
}

impl Occupant {
    pub(crate) fn device(&self) -> Option<Device> {
        if let Self::Device(device) = self { Some(*device) } else { None }
    }
}

impl<G: Playable> OpenGame<'_, G> {
    /// What the run's devices are remembered under: a series keeps them from round to round.
    fn seats_key(&self) -> u64 {
        self.purpose().round().map_or(self.setup().seed, |round| round.series)
    }

    /// Gives each person's seat the device that it had; or in a new run, those that have joined.
    pub(super) fn take_seats(&mut self, is_new: bool) {
        let (count, session) = (self.game().people().len(), &*self.session);
        let keeps_own = !is_new || self.purpose().round().is_some();
        let remembered = session.saved.devices.get(&self.seats_key()).filter(|_| keeps_own);
        let joined = session.joined.iter().copied().map(Some).collect();
        let previous = session.seats.iter().map(Occupant::device).collect();
        let mut lists = remembered.cloned().into_iter().chain([joined, previous]);
        let devices = lists.find(|list| list.len() == count).unwrap_or_else(|| vec![None; count]);
        let occupant = |device: Option<Device>| device.map_or(Occupant::Nobody, Occupant::Device);
        self.session.seats = devices.into_iter().filter(|_| count > 1).map(occupant).collect();
        if count > 1 && !self.cabinet.run.is_over() {
            self.remember_seats();
        }
    }

    fn remember_seats(&mut self) {
        let (key, devices) = (self.seats_key(), self.session.seats.iter().map(Occupant::device));
        let devices: Vec<_> = devices.collect();
        if let Some(all) = devices.iter().copied().collect::<Option<Vec<_>>>()
            && all.len() == self.session.joined.len()
        {
            self.session.joined = all;
        }
        self.session.saved.devices.insert(key, devices);
    }

    /// Forgets the devices of a run that has ended, unless its series goes on.
    pub(super) fn release_seats(&mut self) {
        if self.purpose().round().is_none() && !self.session.seats.is_empty() {
            let key = self.seats_key();
            self.session.saved.devices.remove(&key);
        }
    }

    pub(crate) fn is_connected(&self, device: Device) -> bool {
        !matches!(device, Device::Pad(pad) if !self.devices.pads.contains(&pad))
    }

    /// Each person's seat that has a device, with that device; a lone person plays with any.
    pub(super) fn players(&self) -> Vec<(Seat, Option<Device>)> {
        let (people, seats) = (self.game().people().into_iter(), &self.session.seats);
        if seats.is_empty() {
            return people.map(|seat| (seat, None)).collect();
        }
        people.zip(seats).filter_map(|(seat, it)| Some((seat, Some(it.device()?)))).collect()
    }

    /// The first of several people who has no device that works. The clock waits for them.
    pub(crate) fn empty_seat(&self) -> Option<usize> {
        self.session.seats.iter().position(|occupant| match occupant {
            Occupant::Nobody => true,
            Occupant::Device(device) => !self.is_connected(*device),
            Occupant::Bot => false,
        })
    }

    /// Gives each empty seat to the next free device that joins, and says whether any did.
    pub(crate) fn fill_empty_seats(&mut self) -> bool {
        let mut has_filled = false;
        for (device, action) in self.session.controls.presses() {
            let joins = G::SEATING.is_none_or(|seating| seating.join == action);
            let is_free = !self.session.seats.contains(&Occupant::Device(device));
            if let Some(person) = self.empty_seat().filter(|_| joins && is_free) {
                self.session.seats[person] = Occupant::Device(device);
                self.remember_seats();
                self.notify(format!("Player {} is on {}", person + 1, self.device_name(device)));
                self.speaker.tones.extend(join_tones());
                has_filled = true;
            }
        }
        has_filled
    }

    /// What to tell a person whose seat has no device.
    pub(crate) fn call_to_empty_seat(&self) -> Option<String> {
        let action = G::SEATING.map_or("anything".to_owned(), |it| it.join.label.to_lowercase());
        Some(format!("Player {}: press {action} on a free pad or keys", self.empty_seat()? + 1))
    }

    /// Has the bot play for `person`, which makes the run practice.
    pub(crate) fn seat_bot(&mut self, person: usize) {
        let player = fairstep_sim::Player::Bot(fairstep_sim::Skill::Regular);
        self.cabinet.run =
            self.cabinet.run.clone().with_player(self.game().people()[person], player);
        (self.session.seats[person], self.session.current.notes.taken_over) = (Occupant::Bot, true);
    }

    pub(crate) fn device_name(&self, device: Device) -> String {
        match (device, G::SEATING) {
            (Device::Keys(_), Some(Seating { join, leave, choose, .. })) => {
                let [back, on] = choose.map_or([None; 2], |pair| pair.map(Some));
                let actions = [Some(join), back, leave, on].into_iter().flatten();
                let keys: Vec<_> =
                    actions.map(|it| self.bindings().first_label(&it, device)).collect();
                if keys == ["Up", "Left", "Down", "Right"] {
                    "Arrows".into()
                } else {
                    keys.join(" ")
                }
            }
            (Device::Keys(set), None) => format!("Keys {}", u32::from(set) + 1),
            (Device::Pad(pad), _) => format!("Pad {}", u32::from(pad) + 1),
            (Device::Screen, _) => "the screen".to_owned(),
        }
    }
}
