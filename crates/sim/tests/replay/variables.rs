//! Values that are set in a run under way, and tuning fields that wait to act.

use super::{REGULAR, packed, replay_of, unpacked, until};
use crate::every_game;
use fairstep_sim::barkeep::{self, Barkeep};
use fairstep_sim::replay::{Replay, ReplayError, Unfair};
use fairstep_sim::retroburn::{self, Retroburn};
use fairstep_sim::*;

fn under_way<G: Game>() -> Run<G> {
    until(Run::played_by(Setup::new(2), REGULAR), 4.0)
}

#[test]
fn a_run_with_any_value_set_is_practice_and_replays_from_its_code() {
    fn check<G: Game>() {
        for Variable { name, range, .. } in G::VARIABLES {
            for value in [*range.start(), *range.end()] {
                let mut run = under_way::<G>();
                run.set(name, value, &mut Events::default()).unwrap();
                assert_eq!(run.game().variable(name), Some(value));
                let run = until(run, 120.0);
                let read = Replay::<G>::from_code(&replay_of(&run).to_code()).unwrap();
                assert_eq!(read.verify().unwrap().hash(), run.hash(), "{name} = {value}");
                assert_eq!(read.unfair(), [Unfair::Practice]);
            }
        }
    }
    every_game!(check);
}

#[test]
fn fuel_that_is_set_low_warns_and_runs_dry_when_the_burn_rate_says() {
    let (mut run, events) =
        (until(Run::<Retroburn>::new(Setup::new(2)), 1.0), &mut Events::default());
    run.send(Seat::FIRST, retroburn::Input::Throttle(retroburn::FULL_THROTTLE), events);
    run.set("fuel", 3.0, events).unwrap();
    run.advance(Span::SECOND, events);
    let told: Vec<_> = events.iter().map(|event| (event.at.seconds(), &event.what)).collect();
    assert_eq!(told, [(1.0, &retroburn::Event::FuelLow), (1.5, &retroburn::Event::TankDry)]);
}

#[test]
fn a_round_that_is_set_begins_with_all_its_own_customers() {
    let (mut run, events) = (under_way::<Barkeep>(), &mut Events::default());
    run.set("round", 7.0, events).unwrap();
    assert_eq!(run.game().customers_left(), 12 + 6 * 4);
    run.advance(Span::SECOND * 2, events);
    let began = barkeep::Event::RoundBegan { round: 7, venue: barkeep::Venue::Station };
    assert!(events.iter().any(|event| event.what == began));
}

#[test]
fn a_race_with_one_lap_left_ends_when_that_lap_does() {
    let (mut run, events) = (under_way::<dustup::Dustup>(), &mut Events::default());
    run.set("laps_left", 1.0, events).unwrap();
    run.advance(Span::SECOND * 60, events);
    let later_lap = |it: &Timed<_>| matches!(it.what, dustup::Event::Lap { lap: 2.., .. });
    assert!(run.is_over() && !events.iter().any(later_lap));
    assert!(run.game().car(Seat::FIRST).finish_time().is_some());
}

#[test]
fn a_bad_value_is_refused_with_its_cause_and_leaves_no_trace() {
    let mut run = until(Run::<Retroburn>::new(Setup::new(2)), 12.5);
    assert_eq!(run.game().phase(), retroburn::Phase::Crashed);
    for (name, value, cause) in [
        ("oil", 1.0, "this game has no variable `oil`"),
        ("craft", 1.5, "`craft` cannot be 1.5: it must be a whole number from 1 to 9"),
        ("fuel", f64::NAN, "`fuel` cannot be NaN: it must be a number from 0 to 2000"),
        ("fuel", 5.0, "`fuel` cannot be set at this moment"),
    ] {
        assert_eq!(run.set(name, value, &mut Events::default()).unwrap_err().to_string(), cause);
    }
    assert_eq!(run.recording().acts, []);
}

#[test]
fn a_code_with_a_bad_value_is_damaged_and_one_with_an_unknown_variable_is_newer() {
    let mut run = under_way::<Barkeep>();
    run.set("mugs", 2.0, &mut Events::default()).unwrap();
    let bytes = unpacked(&replay_of(&run).to_code());
    let entry = |name: &str, value: f64| [name.as_bytes(), &value.to_le_bytes()].concat();
    let stored = entry("=mugs", 2.0);
    let at = bytes.windows(stored.len()).position(|window| window == stored).unwrap();
    let refusal = |name, value| {
        let mut bytes = bytes.clone();
        bytes.splice(at..at + stored.len(), entry(name, value));
        Replay::<Barkeep>::from_code(&packed(&bytes)).err()
    };
    assert_eq!(refusal("=mugs", 3.0), None);
    assert_eq!(refusal("=jugs", 2.0), Some(ReplayError::Newer));
    for value in [0.0, 10.0, 2.5, f64::NAN] {
        assert_eq!(refusal("=mugs", value), Some(ReplayError::Damaged));
    }
}

/// A field that acts at once does the same whether it is changed before the start or just after.
#[test]
fn a_field_whose_old_value_outlasts_a_retune_says_when_it_acts() {
    fn check<G: Game>() {
        let story = |mut run: Run<G>| {
            let mut events = Events::default();
            run.play_until(Time::from_seconds(40.0), Span::SECOND, &mut events);
            (events, run.game().positions())
        };
        for field in
            G::Tuning::FIELDS.iter().filter(|it| !it.at_start && G::acts_from(it.name).is_none())
        {
            let far = if field.default == field.max { field.min } else { field.max };
            let tuning = G::Tuning::default().with_field(field.name, far).unwrap();
            let mut retuned = Run::<G>::played_by(Setup::new(2), REGULAR);
            retuned.retune(&tuning);
            let started = Run::played_by(Setup { tuning, ..Setup::new(2) }, REGULAR);
            assert!(story(retuned) == story(started), "{}'s `{}`", G::ID, field.name);
        }
    }
    every_game!(check);
}
