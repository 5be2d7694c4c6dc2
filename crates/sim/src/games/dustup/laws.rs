//! What holds in every state, for the conformance checks.

use super::{Car, Dustup, Track};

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
    } else if race.cars.iter().any(|car| crosses_a_barrier(car, track)) {
        Some("no car passes through a barrier")
    } else if grounded().any(inside_another) {
        Some("no car passes through another")
    } else {
        None
    }
}

/// Whether its last step took its middle across one, on the ground or in flight well under the top.
fn crosses_a_barrier(Car { before, body, .. }: &Car, track: &Track) -> bool {
    let path = body.at - before.at;
    track.rails_near(before.at).iter().any(|rail| {
        let offset = before.at - rail.from;
        let halfway_up = || track.field().height(rail.from) + rail.height / 2.0;
        rail.along.cross(offset) * rail.along.cross(offset + path) < 0.0
            && path.cross(offset) * path.cross(offset - rail.along) <= 0.0
            && [before, body].iter().all(|body| !body.airborne || body.z < halfway_up())
    })
}
