//! The laws see a room that breaks them.

use super::*;
use crate::line::Line;

#[test]
fn anything_past_an_end_of_its_bar_is_seen() {
    for (x, outside) in [(-0.1, true), (0.0, false), (100.0, false), (100.1, true)] {
        let [mut seated, mut sliding, mut kept] = [(); 3].map(|()| Room::new());
        seated.seat(CustomerKind::Plain, 1, x);
        sliding.send_home(ItemKind::Tip, 1, x);
        kept.game.keeper.line = Line::wait(Time::START, 3.0 * x / 100.0, Time::START);
        let seen = [seated, sliding, kept].map(|room| room.game.broken_law().is_some());
        assert_eq!(seen, [outside; 3], "at {x}");
    }
}

#[test]
fn a_drink_beyond_a_customer_of_its_bar_is_seen() {
    for (bar, x, passed) in [(1, 49.0, false), (1, 51.0, true), (2, 51.0, false)] {
        let mut room = Room::new();
        room.seat(CustomerKind::Plain, 1, 50.0);
        room.game.slide(ItemKind::Drink, bar, x, 100.0);
        assert_eq!(room.game.broken_law().is_some(), passed, "on bar {bar} at {x}");
    }
}
