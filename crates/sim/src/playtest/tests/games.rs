//! Each game's measures, against what can be seen by watching its state.

use crate::barkeep::{BARS, Barkeep};
use crate::dustup::Dustup;
use crate::jam_jars::{Input, JamJars};
use crate::playtest::{Measures, Plan};
use crate::retroburn::{Phase, Retroburn};
use crate::{Act, Events, Game, Outcome, Player, Run, STEP, Seat, Setup, Skill};

/// Plays a newcomer's whole game, and shows `watch` the state after each step.
fn watched<G: Game>(seed: u64, mut watch: impl FnMut(&G)) -> (Run<G>, Measures) {
    let plan = Plan::new(Setup::<G>::new(seed), Player::Bot(Skill::Newcomer));
    let mut run = plan.start(seed);
    while !run.is_over() {
        run.advance(STEP, &mut Events::default());
        watch(run.game());
    }
    (run, plan.play(seed).measures)
}

fn values<'a>(measures: &'a Measures, name: &str) -> &'a [f64] {
    &measures.own.iter().find(|reading| reading.name == name).unwrap().values
}

#[test]
fn retroburn_counts_each_try_and_its_fuel() {
    for seed in 0..8 {
        let (mut last, mut landed, mut fuel) = (Phase::Flying, Vec::new(), Vec::new());
        let (_, measures) = watched(seed, |game: &Retroburn| {
            if std::mem::replace(&mut last, game.phase()) == Phase::Flying && last != Phase::Flying
            {
                landed.push(f64::from(last == Phase::Landed));
                fuel.extend((last == Phase::Landed).then(|| 240.0 - game.fuel()));
            }
        });
        assert_eq!(measures.success.values, landed);
        assert_eq!(values(&measures, "First tries that land"), &landed[..1]);
        assert_eq!(values(&measures, "Fuel used to land"), fuel);
        assert_eq!(values(&measures, "Fuel used to land first try"), &fuel[..landed[0] as usize]);
        assert_eq!(measures.losses.len(), 3);
    }
}

#[test]
fn barkeep_times_its_empty_bars_and_counts_its_rounds() {
    for seed in 0..4 {
        let mut empty_steps = 0;
        let (run, measures) = watched(seed, |game: &Barkeep| {
            let is_empty = |bar: &u8| game.customers().iter().all(|customer| customer.bar != *bar);
            if game.phase().stage.is_serving() {
                empty_steps += (0..BARS).filter(is_empty).count();
            }
        });
        let spells = values(&measures, "Time a bar stands empty");
        let error = spells.iter().sum::<f64>() - empty_steps as f64 * STEP.seconds();
        assert!(error.abs() < spells.len() as f64 * STEP.seconds(), "{error}");
        let rounds = run.game().round();
        assert_eq!(measures.success.mean(), Some(f64::from(rounds - 1) / f64::from(rounds)));
        assert!(measures.losses.len() >= 4);
        assert!(
            measures.losses.iter().all(|loss| run.game().outcome().causes().contains(&loss[0]))
        );
    }
}

#[test]
fn jam_jars_counts_undos_and_moves_over_the_minimum() {
    let mut all_undos = 0;
    for seed in 0..20 {
        let (run, measures) = watched(seed, |_: &JamJars| {});
        let acts = run.recording().acts.iter();
        let undos = acts.filter(|act| matches!(act.what, Act::Input(_, Input::Undo))).count();
        let (moves, level) = (run.game().moves(), run.game().level());
        assert_eq!(values(&measures, "Undos"), [undos as f64]);
        let excess = f64::from(moves - level.minimum.unwrap());
        assert_eq!(values(&measures, "Moves over the minimum"), [excess]);
        assert_eq!(measures.success.values, [f64::from(moves <= level.par)]);
        all_undos += undos;
    }
    assert!(all_undos > 0);
}

#[test]
fn dustup_times_the_first_seat_and_the_drops() {
    let (run, measures) = watched(1, |_: &Dustup| {});
    let (race, tuning) = (run.game(), run.game().tuning());
    let time = race.car(Seat::FIRST).finish_time().unwrap().seconds();
    assert!((values(&measures, "Lap time").iter().sum::<f64>() - time).abs() < 1e-9);
    let won = race.outcome() == Outcome::Won;
    assert_eq!(measures.success.values, [f64::from(won)]);
    assert_eq!(values(&measures, "Place") == [1.0], won);
    let gaps = values(&measures, "Gap between nitro drops");
    assert!(!gaps.is_empty());
    assert!(gaps.iter().all(|gap| (gap - tuning.nitro_gap).abs() <= tuning.nitro_spread));
}
