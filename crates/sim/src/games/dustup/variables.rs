//! What a designer may set in a race under way, and which tuning fields wait to act.

use super::{Dustup, Race};
use crate::Variable;

const MOST_LAPS_LEFT: u32 = 3;

pub(super) const ALL: &[Variable] = &[
    Variable::count("nitros", "The first car's nitros.", 0, 9),
    Variable::count("laps_left", "The leader's laps to go, with this one.", 1, MOST_LAPS_LEFT),
];

fn leaders_laps(race: &Dustup) -> u32 {
    race.cars.iter().map(|car| car.progress.laps_done).max().unwrap_or(0)
}

pub(super) fn get(race: &Dustup, name: &str) -> Option<f64> {
    let done = leaders_laps(race);
    match name {
        "nitros" => race.cars.first().map(|car| car.nitros.into()),
        "laps_left" if done < race.laps && done + MOST_LAPS_LEFT <= Race::MOST_LAPS => {
            Some((race.laps - done).into())
        }
        _ => None,
    }
}

pub(super) fn set(race: &mut Dustup, name: &str, value: f64) {
    match (name, race.cars.first_mut()) {
        ("nitros", Some(car)) => car.nitros = value as u32,
        ("laps_left", _) => race.laps = leaders_laps(race) + value as u32,
        _ => {}
    }
}

pub(super) fn acts_from(field: &str) -> Option<&'static str> {
    Some(match field {
        "nitro_time" => "next nitro",
        "grip_time" | "most_nitros" => "next pickup",
        "nitro_gap" | "nitro_spread" | "grip_gap" | "grip_spread" | "prize_gap"
        | "prize_spread" | "most_pickups" => "next drop",
        _ => return None,
    })
}
