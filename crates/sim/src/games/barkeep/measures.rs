//! What a play-test measures. A round that is still open when the run stops is neither cleared
//! nor failed.

use super::{BARS, Barkeep, Event, Loss};
use crate::playtest::{Measures, Reading};
use crate::{Time, Timed};

pub(super) fn of(game: &Barkeep, events: &[Timed<Event>]) -> Measures {
    let (mut rounds, mut losses) = (Vec::new(), Vec::new());
    for event in events {
        match event.what {
            Event::RoundCleared { .. } => rounds.push(true),
            Event::GameOver { .. } => rounds.push(false),
            Event::MugLost { cause, .. } => losses.push(vec![cause.phrase()]),
            _ => {}
        }
    }
    let cleared = rounds.iter().filter(|&&cleared| cleared).count();
    let spells = (0..BARS).flat_map(|bar| empty_spells(bar, events, game.now));
    let own = vec![
        Reading::total("Rounds cleared in a game", "", cleared as f64),
        Reading::total("Mugs lost", "", losses.len() as f64),
        Reading::amount("Time a bar stands empty", "s", spells),
    ];
    Measures { success: Reading::rate("Rounds that are cleared", rounds), losses, own }
}

/// The seconds of each spell within a round in which `watched` had no customer.
fn empty_spells(watched: u8, events: &[Timed<Event>], end: Time) -> Vec<f64> {
    let (mut spells, mut customers, mut empty_since) = (Vec::new(), 0, None);
    let mut close = |since: Option<Time>, at: Time| {
        spells.extend(since.filter(|&since| since < at).map(|since| (at - since).seconds()));
    };
    for &Timed { at, what } in events {
        match what {
            Event::RoundBegan { .. } => empty_since = Some(at),
            Event::RoundCleared { .. } => close(empty_since.take(), at),
            Event::Entered { bar, .. } if bar == watched => {
                customers += 1;
                close(empty_since.take(), at);
            }
            Event::Left { bar, .. } | Event::MugLost { bar, cause: Loss::Unserved, .. }
                if bar == watched =>
            {
                customers -= 1;
                empty_since = (customers == 0).then_some(at);
            }
            _ => {}
        }
    }
    close(empty_since, end);
    spells
}
