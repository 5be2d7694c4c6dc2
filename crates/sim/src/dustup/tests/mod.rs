//! Tests that reach inside the state. Whole races are in the crate's `tests/dustup`.

mod field;
mod knocks;
mod laps;
mod physics;
mod pickups;
mod tracks;

use super::body::Body;
use super::*;
use crate::{Events, Game, STEP, Seat, Span, V2};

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

/// People in `models` on the ring, with `keys` added to its file and no countdown.
fn ring(keys: &str, models: &[Model]) -> Dustup {
    let track = Track::parse(&format!("{RING}{keys}")).unwrap();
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
