//! The bots, and the promises that every game keeps.

use super::*;
use crate::conformance::Suite;
use crate::{Player, Run, Setup, Skill, Span, THINK, Time};

fn played(level: &Level, skill: Skill, seed: u64) -> (JamJars, Events<Event>) {
    let setup = Setup::<JamJars> { level: level.clone(), ..Setup::new(seed) };
    let (mut run, mut events) = (Run::played_by(setup, Player::Bot(skill)), Events::default());
    run.play_until(Time::from_seconds(300.0), Span::SECOND, &mut events);
    (run.game().clone(), events)
}

#[test]
fn the_game_conforms() {
    let level = Campaign::levels()[14].clone();
    Suite::<JamJars> { level, seeds: 0..2, length: Span::SECOND * 20 }.check().unwrap();
}

#[test]
fn every_bot_finishes_and_the_better_ones_take_fewer_moves() {
    let moves = Skill::ALL.map(|skill| {
        let moves = (0..).zip(Campaign::levels()).step_by(3).map(|(seed, level)| {
            let (game, _) = played(level, skill, seed);
            assert!(game.marks().solved, "{skill:?} on {}", level.name);
            assert!(game.marks().minimum || skill != Skill::Expert);
            game.moves()
        });
        moves.sum::<u32>()
    });
    assert!(moves[0] > moves[1] && moves[1] > moves[2], "{moves:?}");
}

#[test]
fn the_newcomer_undoes_and_keeps_a_watchable_pace() {
    let (_, events) = played(&Campaign::levels()[38], Skill::Newcomer, 1);
    assert!(events.iter().any(|event| matches!(event.what, Event::Undone { .. })));
    let gaps = events.windows(2).map(|pair| pair[1].at - pair[0].at);
    for gap in gaps.filter(|&gap| gap > Span::ZERO) {
        assert!((Span::millis(700)..=Span::millis(1500) + THINK).contains(&gap), "{gap:?}");
    }
}
