//! The shipped levels, and the way through them.

use super::*;
use std::collections::BTreeSet;

fn solved(level: &Level, first: &[Input]) -> JamJars {
    let mut game = start(level);
    send(&mut game, first.iter().copied());
    send(&mut game, shortest(&level.shelf));
    game
}

#[test]
fn every_minimum_is_proven_and_the_solvers_pours_meet_par() {
    for level in Campaign::levels() {
        let game = solved(level, &[]);
        assert_eq!(Some(game.moves()), level.minimum, "{}", level.name);
        assert_eq!(game.marks().count(), 3, "{}", level.name);
    }
}

#[test]
fn sixty_different_levels_teach_first_and_then_climb() {
    let levels = Campaign::levels();
    let names: BTreeSet<_> = levels.iter().map(|level| &level.name).collect();
    let codes: BTreeSet<_> = levels.iter().map(|level| level.shelf.to_string()).collect();
    assert_eq!((levels.len(), names.len(), codes.len()), (60, 60, 60));
    assert!(levels[..10].iter().all(|level| level.lesson.is_some()));
    assert!(levels.iter().all(|level| level.shelf.jars().flatten().all(|fruit| fruit.0 < 16)));
    let rate = |ten: &[Level]| ten.iter().map(|level| difficulty(&level.shelf)).sum::<u32>();
    let tens: Vec<_> = levels[10..].chunks(10).map(rate).collect();
    assert!(tens.is_sorted(), "{tens:?}");
}

#[test]
fn each_solved_level_leads_to_the_next_and_the_last_to_the_win_line() {
    let levels = Campaign::levels();
    let mut campaign = Campaign::default();
    assert_eq!(campaign.record(&start(&levels[0])), None);
    for (index, level) in levels.iter().enumerate() {
        assert_eq!((campaign.next(), campaign.win_line()), (Some(index), None));
        let slip = [shortest(&level.shelf)[0].into(), Input::Undo];
        assert_eq!(campaign.record(&solved(level, &slip)), (index < 59).then_some(index + 1));
    }
    let pours: u32 = levels.iter().map(|level| level.minimum.unwrap() + 2).sum();
    let par: u32 = levels.iter().map(|level| level.par).sum();
    let line = format!("All 60 shelves sorted in {pours} pours, against a par of {par}");
    assert_eq!(campaign.win_line(), Some(line));
    assert_eq!((campaign.totals().marks, campaign.totals().score), (120, 9_000));
}

#[test]
fn a_level_played_out_of_turn_leads_to_the_one_after_it() {
    assert_eq!(Campaign::default().record(&solved(&Campaign::levels()[2], &[])), Some(3));
}

#[test]
fn a_worse_run_or_another_level_takes_nothing_away() {
    let last = &Campaign::levels()[59];
    let mut campaign = Campaign::default();
    assert_eq!(campaign.record(&solved(last, &[])), Some(0));
    let best = campaign.clone();
    campaign.record(&solved(last, &[Input::Hint]));
    campaign.record(&solved(&Level { par: 99, ..Level::default() }, &[]));
    assert_eq!(campaign, best);
    assert_eq!((campaign.marks(59).count(), campaign.best_moves(59)), (3, last.minimum));
    assert_eq!(campaign.marks(60), Marks::default());
}

#[test]
fn merging_two_campaigns_equals_playing_the_runs_of_both() {
    let levels = Campaign::levels();
    let runs = [(0, &[][..]), (1, &[Input::Hint]), (1, &[]), (2, &[Input::Hint])];
    let after = |runs: &[(usize, &[Input])]| {
        let mut campaign = Campaign::default();
        for (index, first) in runs {
            campaign.record(&solved(&levels[*index], first));
        }
        campaign
    };
    for (own, other) in [(&runs[..2], &runs[2..]), (&runs[2..], &runs[..2])] {
        let mut merged = after(own);
        merged.merge(after(other));
        assert_eq!(merged, after(&runs));
    }
}
