//! What holds in every state, for the conformance checks.

use super::{BARS, Barkeep, ItemKind};

/// Far more than anything moves in one clock unit.
const SLACK: f64 = 1e-3;

pub(super) fn broken(game: &Barkeep) -> Option<&'static str> {
    let within = |place: f64, end: f64| (-SLACK..=end + SLACK).contains(&place);
    let (now, door) = (game.now, game.tuning.bar_length);
    if !within(game.keeper.line.at(now), f64::from(BARS - 1)) {
        return Some("the keeper stays among the taps");
    }
    let mut nearest = [f64::MAX; BARS as usize];
    for customer in &game.customers {
        let (x, nearest) = (customer.line.at(now), &mut nearest[usize::from(customer.bar)]);
        if !within(x, door) {
            return Some("no customer passes an end of the bar");
        } else if customer.takes_drinks() {
            *nearest = nearest.min(x);
        }
    }
    game.items.iter().find_map(|item| match item.line.at(now) {
        x if !within(x, door) => Some("nothing slides past an end of the bar"),
        x if item.kind == ItemKind::Drink && !within(x, nearest[usize::from(item.bar)]) => {
            Some("no drink passes a customer who would take it")
        }
        _ => None,
    })
}
