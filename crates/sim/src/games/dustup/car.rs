//! One car in a race.

use super::body::{Body, Controls};
use super::marshal::Progress;
use super::{DustupTuning, Entry, Event, Handling, Surface, Track};
use crate::{STEP, Seat, Span, V2};
use serde::Serialize;

/// Where a car is, and how it lies. Turn a model by `roll`, then `pitch`, then `heading`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// Its middle, seen from above.
    pub at: V2,
    /// The height of the bottom of its wheels.
    pub z: f64,
    /// The angle of its nose, from `x` toward `y`.
    pub heading: f64,
    /// The angle by which its nose is raised.
    pub pitch: f64,
    /// The angle by which its left side is raised.
    pub roll: f64,
}

/// A car, its driver's controls and its race so far.
#[derive(Clone, Debug, Serialize)]
pub struct Car {
    pub(super) seat: Seat,
    pub(super) entry: Entry,
    pub(super) body: Body,
    /// The body one inner step ago.
    pub(super) before: Body,
    pub(super) controls: Controls,
    pub(super) progress: Progress,
    pub(super) nitros: u32,
    pub(super) nitro_left: Span,
    pub(super) grip_left: Span,
    pub(super) prizes: u32,
    surface: Surface,
}

impl Car {
    /// From nose to tail. Both ends are round.
    pub const LENGTH: f64 = 2.4;
    /// From side to side.
    pub const WIDTH: f64 = 1.4;
    /// A car that flies this far above another clears it.
    pub const HEIGHT: f64 = 1.0;

    pub(super) fn new(seat: Seat, entry: Entry, track: &Track, slot: usize, nitros: u32) -> Self {
        let (body, progress) = Progress::on_grid(track, slot);
        Self {
            seat,
            entry,
            body,
            before: body,
            controls: Controls::default(),
            progress,
            nitros,
            nitro_left: Span::ZERO,
            grip_left: Span::ZERO,
            prizes: 0,
            surface: track.surface_at(body.at),
        }
    }

    /// One inner step of driving, before any contact.
    pub(super) fn advance(
        &mut self,
        track: &Track,
        tuning: &DustupTuning,
        report: &mut impl FnMut(Event),
    ) {
        self.before = self.body;
        self.surface = track.surface_at(self.body.at);
        let throttle = if self.is_boosting() { 1.0 } else { self.controls.throttle };
        let controls = Controls { throttle, ..self.controls };
        let handling = self.handling_on(self.surface, tuning);
        if let Some(impact) = self.body.advance(track.field(), controls, &handling, tuning) {
            report(Event::Landed { seat: self.seat, position: self.body.at, impact });
        } else if self.body.airborne && !self.before.airborne {
            report(Event::Jumped { seat: self.seat });
        }
        for left in [&mut self.nitro_left, &mut self.grip_left] {
            *left = (*left - STEP).max(Span::ZERO);
        }
    }

    /// How it would drive on `surface`, with the pickups that are at work now.
    pub(super) fn handling_on(&self, surface: Surface, tuning: &DustupTuning) -> Handling {
        let mut handling = tuning.handling(self.entry.model);
        let (grip, speed) = tuning.footing(surface);
        handling.grip *= grip * if self.grip_left > Span::ZERO { tuning.grip_boost } else { 1.0 };
        handling.speed *= speed;
        if self.is_boosting() {
            handling.speed *= tuning.nitro_speed;
            handling.power *= tuning.nitro_power;
        }
        handling
    }

    /// The pose at `share` of the way through the last inner step.
    pub(super) fn pose(&self, share: f64) -> Pose {
        let (from, to) = (&self.before, &self.body);
        let (facing, tilt) = (from.facing.lerp(to.facing, share), from.tilt.lerp(to.tilt, share));
        let rise = tilt.dot(facing);
        Pose {
            at: from.at.lerp(to.at, share),
            z: from.z + (to.z - from.z) * share,
            heading: facing.angle(),
            pitch: libm::atan(rise),
            roll: libm::atan(facing.cross(tilt) / (1.0 + rise * rise).sqrt()),
        }
    }

    /// Whose it is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Its model and its driver.
    pub fn entry(&self) -> Entry {
        self.entry
    }

    /// The driver's name.
    pub fn name(&self) -> &'static str {
        self.entry.name(self.seat.0.into())
    }

    /// The number on its roof, from 1 to 4.
    pub fn number(&self) -> u8 {
        self.seat.0 + 1
    }

    /// Its motion seen from above, in cells a second.
    pub fn velocity(&self) -> V2 {
        self.body.velocity
    }

    /// Its speed seen from above.
    pub fn speed(&self) -> f64 {
        self.body.velocity.length()
    }

    /// How far the front wheels are turned, from -1, left, to 1, right.
    pub fn steer(&self) -> f64 {
        self.body.wheel
    }

    /// The throttle, from 0 to 1.
    pub fn throttle(&self) -> f64 {
        self.controls.throttle
    }

    /// Whether the brake is held.
    pub fn is_braking(&self) -> bool {
        self.controls.brake
    }

    /// Whether its wheels are off the ground.
    pub fn is_airborne(&self) -> bool {
        self.body.airborne
    }

    /// Whether it is past its grip, and so leaves skid marks.
    pub fn is_sliding(&self) -> bool {
        self.body.sliding
    }

    /// What it is on, or over.
    pub fn surface(&self) -> Surface {
        self.surface
    }

    /// The nitros in hand.
    pub fn nitros(&self) -> u32 {
        self.nitros
    }

    /// Whether a nitro is burning.
    pub fn is_boosting(&self) -> bool {
        self.nitro_left > Span::ZERO
    }

    /// How much longer a grip pickup lasts.
    pub fn grip_left(&self) -> Span {
        self.grip_left
    }

    /// The prizes taken.
    pub fn prizes(&self) -> u32 {
        self.prizes
    }

    /// The time of each lap completed. The first counts from the start signal.
    pub fn lap_times(&self) -> &[Span] {
        &self.progress.lap_times[..self.progress.laps_done as usize]
    }

    /// The quickest of them.
    pub fn best_lap(&self) -> Option<Span> {
        self.lap_times().iter().min().copied()
    }

    /// Its time from the start signal to the flag, once it has finished.
    pub fn finish_time(&self) -> Option<Span> {
        self.progress.finished.then_some(self.progress.lap_began)
    }

    /// The place in [`Track::road`] that it is beside.
    pub fn station(&self) -> usize {
        self.progress.station as usize
    }
}
