//! What the bots show about the game's fairness and its curve.

use super::*;
use crate::{Bot, Dice, Player, Run, Setup, Skill, THINK};

/// Flies the first site of `seed` once, and gives the points with the fuel burnt if it lands.
fn first_try(worlds: &Worlds, skill: Skill, pad: Option<usize>, seed: u64) -> Option<(Award, f64)> {
    let pilot = Pilot::new(skill, Seat::FIRST, Dice::new(seed, "test"));
    let mut pilot = pad.into_iter().fold(pilot, Pilot::sent_to);
    let mut game = Retroburn::start(Default::default(), worlds, seed);
    let (mut events, mut inputs) = (Events::default(), Vec::new());
    while game.phase() == Phase::Flying {
        pilot.decide(&game, &mut inputs);
        inputs.drain(..).for_each(|input| game.input(Seat::FIRST, input, &mut events));
        game.step(THINK, &mut events);
    }
    let award = game.verdict()?.result.clone().ok()?;
    Some((award, game.tuning().tank - game.fuel()))
}

fn landings(skill: Skill, pad: Option<usize>, seeds: u64) -> Vec<(Award, f64)> {
    let worlds = Worlds::default();
    (0..seeds).filter_map(|seed| first_try(&worlds, skill, pad, seed)).collect()
}

/// Whole games, cut off at the lab's default of 600 s.
fn games(player: Player) -> impl Iterator<Item = Run<Retroburn>> {
    (0..20).map(move |seed| {
        let mut run = Run::played_by(Setup::new(seed), player);
        run.advance(Span::SECOND * 600, &mut Events::default());
        run
    })
}

#[test]
fn the_newcomer_lands_a_little_over_half() {
    let in_25 = landings(Skill::Newcomer, None, 500).len() as f64 / 20.0;
    assert!((12.5..15.5).contains(&in_25), "{in_25}");
}

#[test]
fn a_kinder_limit_on_descent_helps_the_newcomer() {
    let lands = |seed: &u64| {
        let mut setup = Setup::<Retroburn>::new(*seed);
        setup.tuning.safe_descent = 3.5;
        let mut run = Run::played_by(setup, Player::Bot(Skill::Newcomer));
        while run.game().phase() == Phase::Flying {
            run.advance(Span::SECOND, &mut Events::default());
        }
        run.game().phase() == Phase::Landed
    };
    assert!((0..50).filter(lands).count() >= 45);
}

#[test]
fn the_expert_lands_on_whichever_pad_it_is_sent_to_on_99_seeds_in_100() {
    for pad in 0..3 {
        let landed = landings(Skill::Expert, Some(pad), 200);
        let on_it = landed.iter().filter(|(award, _)| usize::from(award.pad) == pad).count();
        assert!(on_it >= 198, "pad {pad}: {on_it}");
    }
}

#[test]
fn a_tidy_descent_burns_about_53() {
    let landed = landings(Skill::Expert, None, 200);
    let mean = landed.iter().map(|(_, burnt)| burnt).sum::<f64>() / landed.len() as f64;
    assert!((50.0..56.0).contains(&mean), "{mean}");
}

#[test]
fn a_newcomers_game_lasts_over_a_minute() {
    for run in games(Player::Bot(Skill::Newcomer)) {
        assert!(run.game().now().seconds() > 60.0);
    }
}

#[test]
fn every_players_game_ends_and_the_better_player_scores_more() {
    let totals = Player::ALL.map(|player| {
        let score = |run: Run<Retroburn>| {
            assert!(run.is_over(), "{player:?}");
            let rate = run.recording().acts.len() as f64 / run.game().now().seconds();
            assert!(rate < 6.5, "{player:?} sends {rate} inputs a second");
            run.game().score()
        };
        games(player).map(score).sum::<u64>()
    });
    assert_eq!(totals[0], 0);
    assert!(totals[1..].is_sorted_by(|worse, better| worse * 3 < better * 2), "{totals:?}");
}
