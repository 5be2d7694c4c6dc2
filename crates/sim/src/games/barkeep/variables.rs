//! What a designer may set in a game under way, and which tuning fields wait to act.

use super::Barkeep;
use crate::Variable;

pub(super) const ALL: &[Variable] = &[
    Variable::count("mugs", "Mugs (lives) left.", 1, 9),
    Variable::count("round", "Clears the bars, and begins this round.", 1, 99),
];

pub(super) fn get(game: &Barkeep, name: &str) -> Option<f64> {
    match name {
        "mugs" => Some(game.lives.into()),
        "round" => Some(game.round.into()),
        _ => None,
    }
}

pub(super) fn set(game: &mut Barkeep, name: &str, value: f64) {
    match name {
        "mugs" => game.lives = value as u32,
        "round" => {
            if game.phase.stage.is_serving() {
                game.last_cleared = game.now;
            }
            game.customers.clear();
            game.items.clear();
            game.round = value as u32 - 1;
            game.announce_round();
        }
        _ => {}
    }
}

pub(super) fn acts_from(field: &str) -> Option<&'static str> {
    Some(match field {
        "first_customers" | "more_customers" => "next round",
        "first_gap" | "last_gap" | "gap_closing" | "gap_spread" | "thirsty_drinks" => {
            "next arrival"
        }
        "ready_time" | "tally_time" => "next pause",
        "tip_gap" | "tip_spread" | "band_time" => "next tip",
        "cans" => "next bonus",
        "can_gap" | "can_time" | "can_nearest" | "can_farthest" => "next can",
        _ => return None,
    })
}
