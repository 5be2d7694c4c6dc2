//! Retroburn's proofs, and the hand-made flights that they share.

mod bots;
mod flight;
mod ground;
mod landing;
mod laws;
mod sites;
mod unchanged;

use super::hull::LEG;
use super::*;
use crate::conformance::Suite;
use crate::motion::Pose;
use crate::{Events, Game, Seat, Span, Timed};

/// The pads of a hand-made site: on a plain at height 0, paying 1, 3 and 5.
const PADS: [Pad; 3] = [
    Pad { left: -10.0, right: 10.0, height: 0.0, multiplier: 1 },
    Pad { left: 30.0, right: 45.0, height: 0.0, multiplier: 3 },
    Pad { left: -50.0, right: -40.0, height: 0.0, multiplier: 5 },
];

/// A game on a hand-made site, with the events that it has given.
#[derive(Clone)]
struct Flight {
    game: Retroburn,
    events: Events<Event>,
}

/// A still, upright craft whose feet are at `height`.
fn above(x: f64, height: f64) -> Pose {
    Pose { position: V2::new(x, height + LEG), ..Pose::default() }
}

impl Flight {
    fn from(launch: Pose) -> Self {
        Self::tuned(launch, RetroburnTuning::default())
    }

    fn tuned(launch: Pose, tuning: RetroburnTuning) -> Self {
        Self::over(&[], launch, tuning)
    }

    /// With `peaks` as further corners of the plain.
    fn over(peaks: &[V2], launch: Pose, tuning: RetroburnTuning) -> Self {
        let worlds = Worlds::default();
        let mut site = Site::new(&tuning, &worlds, 1, 1);
        let ground = [&[V2::new(-HORIZON, 0.0)], peaks, &[V2::new(HORIZON, 0.0)]].concat();
        (site.pads, site.terrain, site.launch) = (PADS, Terrain::through(ground), launch);
        Self { game: Retroburn::on_site(site, tuning, &worlds, 1), events: Events::default() }
    }

    fn hold(mut self, input: Input) -> Self {
        self.game.input(Seat::FIRST, input, &mut self.events);
        self
    }

    /// Lets `seconds` pass in one step.
    fn wait(mut self, seconds: f64) -> Self {
        self.game.step(Span::from_seconds(seconds), &mut self.events);
        self
    }

    fn pose(&self) -> Pose {
        self.game.pose(self.game.now())
    }

    fn first(&self) -> &Timed<Event> {
        &self.events[0]
    }

    fn result(&self) -> Result<Award, Vec<Fault>> {
        self.game.verdict().expect("the flight has ended").result.clone()
    }
}

#[test]
fn it_keeps_the_engines_promises() {
    Suite::<Retroburn> { seeds: 0..8, length: Span::SECOND * 60, ..Suite::default() }
        .check()
        .unwrap();
}
