//! What holds in every state, for the conformance checks.

use super::{Car, Dustup, Track};
use crate::V2;

/// Cars in a heap may overlap for a step, but their middles stay this far apart.
const CRUSH: f64 = 0.5 * Car::WIDTH;

pub(super) fn broken(race: &Dustup) -> Option<&'static str> {
    let track = &race.track;
    // One that has just come down may have done so on top of something.
    let grounded = || race.cars.iter().filter(|car| !car.body.airborne && !car.before.airborne);
    let inside_another = |car: &Car| {
        let mut earlier = grounded().take_while(|other| other.seat != car.seat);
        earlier.any(|other| (other.body.at - car.body.at).length() < CRUSH)
    };
    if race.cars.iter().any(|car| car.body.z < track.field().height(car.body.at) - 1e-9) {
        Some("no car sinks into the ground")
    } else if grounded().any(|car| crosses_a_barrier(track, car.before.at, car.body.at)) {
        Some("no car passes through a barrier")
    } else if grounded().any(inside_another) {
        Some("no car passes through another")
    } else {
        None
    }
}

fn crosses_a_barrier(track: &Track, from: V2, to: V2) -> bool {
    let path = to - from;
    track.rails_near(from).iter().any(|rail| {
        let offset = from - rail.from;
        rail.along.cross(offset) * rail.along.cross(offset + path) < 0.0
            && path.cross(offset) * path.cross(offset - rail.along) <= 0.0
    })
}
