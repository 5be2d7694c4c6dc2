//! The intervals, against tables and against distributions whose means are known.

use crate::playtest::percentiles::Values;
use crate::playtest::tally::{Tally, student};
use crate::playtest::{Measures, Sample, Summary};
use crate::{Dice, Outcome};

type Interval = fn(&Tally) -> Option<(f64, f64)>;

fn tally(runs: impl IntoIterator<Item = (f64, usize)>) -> Tally {
    let mut tally = Tally::default();
    runs.into_iter().for_each(|(total, count)| tally.add(total, count));
    tally
}

/// The share of 2,000 play-tests whose interval holds `truth`, good to about 0.015.
fn coverage(interval: Interval, truth: f64, mut test: impl FnMut(&mut Dice) -> Tally) -> f64 {
    let mut dice = Dice::new(1, "coverage");
    let intervals = (0..2000).map(|_| interval(&test(&mut dice)).unwrap());
    intervals.filter(|(low, high)| (*low..=*high).contains(&truth)).count() as f64 / 2000.0
}

/// The tries of a player whose chance of success is drawn once for the run, and averages 0.5.
fn streaky_run(dice: &mut Dice) -> Vec<f64> {
    let chance = dice.unit();
    (0..1 + dice.below(20)).map(|_| f64::from(dice.chance(chance))).collect()
}

#[test]
fn students_t_matches_the_tables() {
    for (freedom, t) in [(1, 12.706), (3, 3.182), (4, 2.776), (10, 2.228), (1000, 1.962)] {
        assert!((student(freedom) - t).abs() < 1e-3, "{freedom}");
    }
}

#[test]
fn one_value_a_run_gives_the_textbook_interval_however_large_the_values() {
    for base in [0.0, 1e12] {
        let runs = tally([1.0, 2.0, 3.0, 4.0, 5.0].map(|value| (base + value, 1)));
        let (low, high) = runs.amount_interval().unwrap();
        assert!((low - base - 1.037).abs() < 2e-3 && (high - base - 4.963).abs() < 2e-3);
    }
}

#[test]
fn an_interval_takes_two_runs_with_values() {
    assert_eq!(tally([(0.0, 0)]).mean(), None);
    let lone = tally([(3.0, 4), (0.0, 0)]);
    assert_eq!((lone.mean(), lone.rate_interval()), (Some(0.75), None));
}

#[test]
fn a_rate_is_covered_95_times_in_100_where_counting_tries_as_independent_is_not() {
    let runs = |dice: &mut Dice| (0..30).map(|_| streaky_run(dice)).collect::<Vec<_>>();
    let by_run = coverage(Tally::rate_interval, 0.5, |dice| {
        tally(runs(dice).iter().map(|tries| (tries.iter().sum(), tries.len())))
    });
    let by_try = coverage(Tally::rate_interval, 0.5, |dice| {
        tally(runs(dice).concat().into_iter().map(|landed| (landed, 1)))
    });
    assert!((0.93..0.97).contains(&by_run) && by_try < 0.7, "{by_run} and {by_try}");
}

#[test]
fn a_rate_near_certainty_is_still_covered() {
    for chance in [0.01, 0.9, 0.999] {
        let covered = coverage(Tally::rate_interval, chance, |dice| {
            tally((0..50).map(|_| (10.0 * f64::from(dice.chance(chance)), 10)))
        });
        assert!(covered > 0.9, "{chance}: {covered}");
    }
}

#[test]
fn an_amount_is_covered_when_runs_with_more_values_have_larger_ones() {
    // A run has n values near n, for n from 1 to 4, so the mean of all values is 30 / 10.
    let covered = coverage(Tally::amount_interval, 3.0, |dice| {
        let run = |_| {
            let count = 1 + dice.below(4);
            (f64::from(count) * (f64::from(count) + dice.between(-2.0, 2.0)), count as usize)
        };
        tally((0..60).map(run))
    });
    assert!((0.93..0.97).contains(&covered), "{covered}");
}

#[test]
fn a_cause_that_comes_up_late_is_a_share_of_all_losses() {
    let mut summary = Summary::default();
    for losses in [vec![vec!["fast"]; 3], vec![], vec![vec!["dry", "fast"]]] {
        let measures = Measures { losses, ..Measures::of_outcome(Outcome::Won) };
        summary.add(&Sample { seed: 0, outcome: Outcome::Won, score: 0, seconds: 1.0, measures });
    }
    let causes = summary.report().unwrap().causes.into_iter().chain([summary.cause("tilt")]);
    let shares: Vec<_> = causes.map(|cause| (cause.name, cause.mean.unwrap())).collect();
    assert_eq!(shares, [("fast", 1.0), ("dry", 0.25), ("tilt", 0.0)]);
}

#[test]
fn a_percentile_is_covered_when_the_values_of_a_run_go_together() {
    let (mut dice, mut covered) = (Dice::new(1, "percentiles"), [0; 3]);
    for _ in 0..1000 {
        let mut values = Values::default();
        for _ in 0..100 {
            let own = dice.unit();
            values.add(&vec![own; 1 + dice.below(9) as usize], false);
        }
        for ((found, truth), count) in
            values.percentiles().iter().zip([0.5, 0.1, 0.9]).zip(&mut covered)
        {
            *count += i32::from(found.low <= Some(truth) && Some(truth) <= found.high);
        }
    }
    assert!(covered.iter().all(|count| (910..980).contains(count)), "{covered:?}");
}
