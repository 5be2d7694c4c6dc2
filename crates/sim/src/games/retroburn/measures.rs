//! What a play-test measures. A try that is still in the air when the run stops counts for nothing.

use super::{Event, Retroburn};
use crate::Timed;
use crate::playtest::{Measures, Reading};

pub(super) fn of(game: &Retroburn, events: &[Timed<Event>]) -> Measures {
    // The fuel used by each try that landed, and `None` for each that crashed.
    let mut tries = Vec::new();
    let mut losses = Vec::new();
    for event in events {
        match &event.what {
            Event::Landed { fuel_left, .. } => tries.push(Some(game.tuning.tank - fuel_left)),
            Event::Crashed { faults, .. } => {
                tries.push(None);
                losses.push(faults.iter().map(|fault| fault.phrase()).collect());
            }
            _ => {}
        }
    }
    let (first, landings) = (tries.first().copied(), tries.iter().flatten().copied());
    Measures {
        success: Reading::rate("Tries that land", tries.iter().map(Option::is_some)),
        losses,
        own: vec![
            Reading::rate("First tries that land", first.map(|fuel| fuel.is_some())),
            Reading::total("Sites landed", "", landings.clone().count() as f64),
            Reading::amount("Fuel used to land", "", landings),
            Reading::amount("Fuel used to land first try", "", first.flatten()),
        ],
    }
}
