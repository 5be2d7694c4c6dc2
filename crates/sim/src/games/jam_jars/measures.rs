//! What a play-test measures.

use super::{Event, JamJars};
use crate::Timed;
use crate::playtest::{Measures, Reading};

pub(super) fn of(game: &JamJars, events: &[Timed<Event>]) -> Measures {
    let marks = game.marks();
    let moves = marks.solved.then(|| f64::from(game.moves()));
    let excess = moves.zip(game.level().minimum).map(|(moves, least)| moves - f64::from(least));
    let undos = events.iter().filter(|event| matches!(event.what, Event::Undone { .. })).count();
    Measures {
        success: Reading::rate("Shelves solved within par", [marks.par]),
        losses: Vec::new(),
        own: vec![
            Reading::rate("Shelves solved", [marks.solved]),
            Reading::amount("Moves to solve", "", moves),
            Reading::amount("Moves over the minimum", "", excess),
            Reading::total("Undos", "", undos as f64),
        ],
    }
}
