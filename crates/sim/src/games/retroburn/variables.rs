//! What a designer may set in a game under way, and which tuning fields wait to act.

use super::{Event, Phase, Retroburn, RetroburnTuning, Site};
use crate::{Events, Tuning, Variable};

pub(super) const ALL: &[Variable] = &[
    Variable {
        name: "fuel",
        meaning: "What is in the tank, in flight.",
        unit: "fuel",
        range: 0.0..=2000.0,
        whole: false,
    },
    Variable::count("craft", "Craft left, with the one in flight.", 1, 9),
    Variable::count("site", "Launches at this site.", 1, 99),
];

pub(super) fn get(game: &Retroburn, name: &str) -> Option<f64> {
    match name {
        "fuel" if game.phase == Phase::Flying => Some(game.fuel()),
        "craft" => Some(game.craft_left.into()),
        "site" => Some(game.site.number.into()),
        _ => None,
    }
}

pub(super) fn set(game: &mut Retroburn, name: &str, value: f64, events: &mut Events<Event>) {
    match name {
        "fuel" => {
            let marks = [(game.tuning.low_fuel, Event::FuelLow), (0.0, Event::TankDry)];
            let passed = |(level, _): &(f64, _)| value <= *level && *level < game.fuel();
            if let Some((_, news)) = marks.into_iter().rfind(passed) {
                events.push(game.now, news);
            }
            game.begin_arc(value);
        }
        "craft" => game.craft_left = value as u32,
        "site" => {
            game.site = Site::new(&game.tuning, &game.worlds, game.seed, value as u32);
            game.begin_flight(false, events);
        }
        _ => {}
    }
}

pub(super) fn acts_from(field: &str) -> Option<&'static str> {
    let field = RetroburnTuning::FIELDS.iter().find(|own| own.name == field)?;
    match (field.group, field.name) {
        ("Sites", _) => Some("next site"),
        (_, "tank") => Some("next launch"),
        (_, "landing_pause" | "crash_pause") => Some("next pause"),
        _ => None,
    }
}
