//! Lower bounds, comparing, ranking and tuning, against a game with closed forms.

use super::toy::{Burning, Candle};
use crate::playtest::plan::LENGTH;
use crate::playtest::{Brief, Difference, Goal, Plan, Statistic, Summary, Tuned, rank, tune};
use crate::{Player, Setup, Time};

fn plan() -> Plan<Burning> {
    Plan::new(Setup::new(1), Player::Idle)
}

fn tuned(goals: &[&str], locked: &[&str], most: usize) -> Result<Tuned<Candle>, String> {
    let goals = goals.iter().map(|goal| goal.parse()).collect::<Result<_, _>>()?;
    let locked = locked.iter().map(ToString::to_string).collect();
    Ok(tune(plan(), &Brief { goals, locked, most })?.finish())
}

#[test]
fn a_statistic_is_its_true_value_or_else_is_marked_as_a_bound_under_it() {
    let figure = |limit: f64| {
        let plan = Plan { limit: Time::from_seconds(limit), ..plan() };
        Summary::from_iter(&Vec::from_iter((0..200).map(|seed| plan.play(seed)))).figure(LENGTH)
    };
    let whole = figure(99.0).unwrap();
    for limit in [5.0, 9.0, 11.0, 12.4, 99.0] {
        for statistic in Statistic::ALL {
            let (found, truth) =
                (figure(limit).unwrap().estimate(statistic), whole.estimate(statistic));
            assert!(found.value <= truth.value && !truth.is_lower_bound);
            assert_eq!(found.is_lower_bound, found.value != truth.value, "{limit} {statistic:?}");
            assert!(found.high.is_none() || found.high == truth.high);
        }
    }
}

#[test]
fn paired_seeds_show_a_change_that_the_two_intervals_hide() {
    let samples =
        |wax| Vec::from_iter((0..30).map(|seed| plan().changed(&[(0, wax)], 0).play(seed)));
    let (first, second) = (samples(10.0), samples(10.1));
    let [before, after] =
        [&first, &second].map(|it| Summary::from_iter(it).figure(LENGTH).unwrap());
    let change = Difference::of(&first, &second, LENGTH);
    assert!(before.high > after.low && change.is_clear);
    assert!((change.effect.unwrap() - before.mean.unwrap() / 100.0).abs() < 1e-6);
    assert_eq!(Difference::of(&first, &first, LENGTH).doubt(), Some("no effect"));
}

#[test]
fn fields_are_ranked_by_their_true_effects() {
    let effects = rank(plan(), LENGTH, 800).finish();
    let truths =
        [("rate", 10.0 / 1.2 - 10.0 / 0.8), ("wax", 4.0), ("points", 0.0), ("colour", 0.0)];
    for (found, (field, truth)) in effects.iter().zip(truths) {
        let Difference { effect, is_clear, .. } = found.change;
        assert_eq!((found.field, is_clear), (field, truth != 0.0));
        assert!((effect.unwrap() - truth).abs() < 0.1, "{found:?}");
    }
}

#[test]
fn goals_are_met_with_no_more_fields_than_they_need() {
    let (length, score) = ("idle:length:median=15", "idle:score:mean=400");
    for (goals, locked, changes) in [
        (&["idle:length:p90<30"][..], &[][..], 0),
        (&[length], &[], 1),
        (&[length, score], &[], 2),
        (&[length, "idle:score:mean=150"], &[], 1),
        (&[length, "idle:score:mean=150"], &["WAX"], 2),
    ] {
        let found = tuned(goals, locked, 4).unwrap();
        assert!(found.is_met() && found.changes.len() == changes, "{goals:?}: {found:?}");
        let Candle { wax, rate, .. } = found.tuning;
        assert!(changes == 0 || (wax / rate / 15.0 - 1.0).abs() < 0.05, "{found:?}");
        assert!(locked.is_empty() || wax == 10.0);
    }
}

#[test]
fn a_goal_out_of_reach_gets_the_nearest_tuning() {
    let found = tuned(&["idle:length:mean=30"], &["wax"], 4).unwrap();
    assert!(!found.is_met());
    assert_eq!(found.changes, [("rate", 1.0, 0.5)]);
}

#[test]
fn a_goal_reads_as_it_is_written_and_a_bad_one_gets_its_cause() {
    let goal: Goal = " Expert : success : Mean > 85% ".parse().unwrap();
    assert_eq!(goal.to_string(), "expert:success:mean>0.85");
    for (goal, cause) in [
        ("idle:length=3", "PLAYER:FIGURE:STATISTIC"),
        ("idle:length:mean", "PLAYER:FIGURE:STATISTIC"),
        ("idle:length:mean<=3", "`=3` is not a number"),
        ("pro:length:mean=3", "the players are"),
        ("idle:length:mode=3", "the statistics are mean, median, p10, p90"),
        ("idle:fun:mean=3", "the figures are success, score, length"),
        ("idle:success:median=1", "has only a mean"),
        ("idle:success:mean=85", "from 0 to 1"),
    ] {
        assert!(tuned(&[goal], &[], 1).unwrap_err().contains(cause), "{goal}");
    }
    assert!(tuned(&["idle:score:mean=1"], &["wick"], 1).unwrap_err().contains("the keys are wax"));
}
