//! What a play-test measures, for the car in the first seat.

use super::{Dustup, Event, PickupKind};
use crate::playtest::{Measures, Reading};
use crate::{Game, Seat, Timed};

pub(super) fn of(race: &Dustup, events: &[Timed<Event>]) -> Measures {
    let car = race.car(Seat::FIRST);
    let place = race.over.then(|| race.place(Seat::FIRST));
    let put_back =
        |event: &&Timed<_>| matches!(event.what, Event::PutBack { seat: Seat::FIRST, .. });
    let mut measures = Measures::of_outcome(race.seat_outcome(Seat::FIRST));
    measures.success.name = "Races won";
    measures.own = vec![
        Reading::amount("Place", "", place),
        Reading::amount("Lap time", "s", car.lap_times().iter().map(|lap| lap.seconds())),
        Reading::amount("Best lap", "s", car.best_lap().map(|lap| lap.seconds())),
        Reading::total("Times put back", "", events.iter().filter(put_back).count() as f64),
    ];
    measures.own.extend(PickupKind::ALL.map(|kind| gaps(kind, race, events)));
    measures
}

/// The wait for each drop of `kind`, the first of them from the start signal.
fn gaps(kind: PickupKind, race: &Dustup, events: &[Timed<Event>]) -> Reading {
    let name = match kind {
        PickupKind::Nitro => "Gap between nitro drops",
        PickupKind::Grip => "Gap between grip drops",
        PickupKind::Prize => "Gap between prize drops",
    };
    let is_drop =
        |event: &&Timed<_>| matches!(event.what, Event::Dropped { pickup } if pickup.kind == kind);
    let mut last = race.go;
    let drops = events.iter().filter(is_drop);
    let gaps = drops.map(|drop| (drop.at - std::mem::replace(&mut last, drop.at)).seconds());
    Reading::amount(name, "s", gaps)
}
