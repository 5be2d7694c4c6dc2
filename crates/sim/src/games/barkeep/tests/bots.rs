//! The difficulty curve, as the bots find it.

use super::*;

#[test]
fn a_bot_that_sees_250_ms_late_clears_round_1_with_every_mug_on_9_seeds_in_10() {
    let is_clean = |seed: &u64| {
        let (_, log) = played(Skill::Expert, *seed, 45.0);
        let verdict = log.iter().find_map(|event| match event.what {
            Event::MugLost { .. } => Some(false),
            Event::RoundCleared { .. } => Some(true),
            _ => None,
        });
        verdict == Some(true)
    };
    assert!((0..100).filter(is_clean).count() >= 90);
}

#[test]
fn no_bot_reacts_to_the_first_customer_before_it_could_have_seen_them() {
    for (skill, late) in Skill::ALL.into_iter().zip([500, 350, 250]) {
        for seed in 0..20 {
            let (run, log) = played(skill, seed, 6.0);
            let entered = log.iter().find(|event| matches!(event.what, Event::Entered { .. }));
            assert!(run.recording().acts[0].at - entered.unwrap().at >= Span::millis(late));
        }
    }
}

#[test]
fn a_newcomers_first_game_lasts_over_a_minute_on_19_seeds_in_20() {
    let lasts = |seed: &u64| !played(Skill::Newcomer, *seed, 60.0).0.is_over();
    assert!((0..100).filter(lasts).count() >= 95);
}

#[test]
fn every_bot_loses_within_ten_minutes_and_skill_pays() {
    let totals = Skill::ALL.map(|skill| {
        let scores = (0..20).map(|seed| {
            let (run, _) = played(skill, seed, 600.0);
            assert_eq!(run.game().outcome().name(), "lost", "{skill:?} on seed {seed}");
            run.game().score()
        });
        scores.sum::<u64>()
    });
    assert!(totals.is_sorted_by(|worse, better| worse * 3 < better * 2), "{totals:?}");
}
