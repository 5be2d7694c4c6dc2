//! The step length is no part of the rules, and the comparison that shows it can fail.

use super::*;
use crate::conformance::Suite;
use crate::{Act, STEP_RATES};

#[test]
fn barkeep_conforms() {
    Suite::<Barkeep> { length: Span::SECOND * 90, ..Suite::default() }.check().unwrap();
}

/// The step rates at which `step` does not reproduce an expert's first 40 s from their inputs.
fn rates_that_differ(step: fn(&mut Barkeep, Span, &mut Log)) -> Vec<u32> {
    let (run, _) = played(Skill::Expert, 1, 40.0);
    let inputs = run.recording().acts.iter().filter_map(|act| match act.what {
        Act::Input(_, input) => Some((act.at, Some(input))),
        Act::Retune(_) | Act::Set(..) => None,
    });
    let stops: Vec<_> = inputs.chain([(run.game().now(), None)]).collect();
    let result_at = |rate| {
        let mut room =
            Room { game: Barkeep::start(Default::default(), &NoLevel, 1), ..Room::new() };
        for &(at, input) in &stops {
            while room.game.now < at && room.game.lives > 0 {
                let dt = Span::per_second(rate).min(at - room.game.now);
                step(&mut room.game, dt, &mut room.log);
            }
            if let Some(input) = input.filter(|_| room.game.lives > 0) {
                room.press(input);
            }
        }
        (postcard::to_allocvec(&room.game).unwrap(), room.log)
    };
    let reference = result_at(120);
    STEP_RATES.into_iter().filter(|rate| result_at(*rate) != reference).collect()
}

#[test]
fn the_same_timed_input_gives_the_same_game_at_every_step_rate() {
    assert!(rates_that_differ(Barkeep::step).is_empty());
}

#[test]
fn the_usual_shortcut_fails_that_comparison() {
    let move_first_and_then_look = |game: &mut Barkeep, dt, log: &mut Log| {
        game.now += dt;
        while game.next.at <= game.now && game.lives > 0 {
            game.resolve_next(log);
        }
    };
    assert_eq!(rates_that_differ(move_first_and_then_look), [8, 15, 30, 60, 144, 240, 1000]);
}
