//! Tests that reach inside the state. Whole races are in the crate's `tests/dustup`.

mod cars;
mod field;
mod flight;
mod impulses;
mod knocks;
mod laps;
mod laws;
mod limits;
mod physics;
mod pickups;
mod rescues;
mod results;
mod rig;
mod roads;
mod shaping;
mod tracks;
mod tyres;
mod unchanged;

use super::body::{Body, Controls, DT};
use super::*;
use crate::{Events, Game, STEP, Seat, Span, V2};
use rig::{MIDDLE, Rig};
use std::sync::LazyLock;

/// A flat ring, driven anticlockwise, whose first straight is `y` from 6 to 14.
const RING: &str = "name = \"Ring\"
laps = 2
road = [
  { x = 30, y = 10 },
  { x = 53, y = 10, radius = 8 },
  { x = 53, y = 53, radius = 8 },
  { x = 10, y = 53, radius = 8 },
  { x = 10, y = 10, radius = 8 },
  { x = 30, y = 10 },
]
";
const EAST: V2 = V2::new(1.0, 0.0);

/// The ring, with `keys` added to its file.
fn ring_track(keys: &str) -> Track {
    static PLAIN: LazyLock<Track> = LazyLock::new(|| Track::parse(RING).unwrap());
    if keys.is_empty() { PLAIN.clone() } else { Track::parse(&format!("{RING}{keys}")).unwrap() }
}

#[track_caller]
fn assert_close<const N: usize>(found: [f64; N], wanted: [f64; N]) {
    let close = found.iter().zip(wanted).all(|(found, wanted)| (found - wanted).abs() < 1e-9);
    assert!(close, "{found:?} is not {wanted:?}");
}

#[track_caller]
fn assert_at(found: V2, wanted: V2) {
    assert_close([found.x, found.y], [wanted.x, wanted.y]);
}

/// People in `models` on the ring, with `keys` added to its file and no countdown.
fn ring(keys: &str, models: &[Model]) -> Dustup {
    let track = ring_track(keys);
    let entries = models.iter().map(|&model| Entry { model, driver: Driver::Person }).collect();
    let tuning = DustupTuning { countdown: 0, ..DustupTuning::default() };
    let mut race = Dustup::start(tuning, &Race::new(track, entries), 1);
    race.step(STEP, &mut Events::default());
    race
}

impl Dustup {
    fn launch(&mut self, seat: usize, at: V2, velocity: V2) -> &mut Body {
        let facing = V2::from_angle(velocity.angle());
        self.cars[seat].body = Body { velocity, ..Body::at_rest(self.track.field(), at, facing) };
        &mut self.cars[seat].body
    }

    fn press(&mut self, input: Input) {
        self.input(Seat::FIRST, input, &mut Events::default());
    }

    fn wait(&mut self, seconds: f64) -> Vec<Event> {
        let mut events = Events::default();
        self.step(Span::from_seconds(seconds), &mut events);
        events.drain().map(|event| event.what).collect()
    }
}
