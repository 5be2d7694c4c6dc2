//! Verdicts, points, and what follows a flight.

use super::*;
use crate::Outcome;

/// A flight that touches the plain at once, at `x`, with these speeds and this tilt in degrees.
fn touch(x: f64, down: f64, across: f64, tilt: f64) -> Flight {
    let mut launch = Pose { velocity: V2::new(across, -down), ..above(x, 0.0) };
    launch.angle = -tilt.to_radians();
    let [left, right] = hull::placed(hull::FEET, &launch);
    launch.position.y += 1e-9 - left.y.min(right.y);
    Flight::from(launch).wait(0.01)
}

fn faults(flight: &Flight) -> Vec<Fault> {
    flight.result().err().unwrap_or_default()
}

#[test]
fn each_limit_passes_just_under_and_fails_just_over() {
    for (past, over) in [(-1e-6, false), (1e-6, true)] {
        for side in [-1.0, 1.0] {
            for (flight, fault) in [
                (touch(0.0, 2.0 + past, 0.0, 0.0), Fault::TooFast),
                (touch(0.0, 1.0, side * (1.2 + past), 0.0), Fault::Drifting),
                (touch(0.0, 1.0, 0.0, side * (10.0 + past)), Fault::Tilted),
                (touch(side * (7.4 + past), 1.0, 0.0, 0.0), Fault::FootOffPad),
            ] {
                assert_eq!(faults(&flight), Vec::from_iter(over.then_some(fault)));
                let Readouts { descent, drift, tilt } = flight.game.readouts();
                let outside = [descent, drift, tilt].map(|readout| readout.outside);
                let shown = [Fault::TooFast, Fault::Drifting, Fault::Tilted];
                assert_eq!(outside, shown.map(|shown| over && shown == fault));
            }
        }
    }
}

#[test]
fn level_rock_is_no_pad() {
    assert_eq!(faults(&touch(20.0, 1.0, 0.0, 0.0)), [Fault::MissedPad]);
}

#[test]
fn a_landing_scores_its_four_parts_times_the_pad() {
    let flight = touch(-45.0, 0.8, 0.3, -2.0);
    let (arrival, gentleness, levelness, fuel) = (250, 210, 120, 960);
    let award = Award { pad: 2, arrival, gentleness, levelness, fuel, multiplier: 5, points: 7700 };
    assert_eq!((flight.result(), flight.game.score()), (Ok(award), 7700));
    assert_eq!(touch(37.0, 0.8, 0.3, 2.0).game.score(), 1540 * 3);
}

#[test]
fn a_landed_craft_settles_on_both_feet() {
    let pose = touch(0.0, 1.0, 0.0, 8.0).wait(1.0).pose();
    assert!((pose.position.y - LEG).abs() < 1e-12 && pose.angle == 0.0);
}

#[test]
fn after_the_pause_a_landing_leads_to_a_new_site_with_a_full_tank_and_the_held_controls() {
    let flight = Flight::from(above(0.0, 0.5)).hold(Input::Throttle(2)).wait(2.0);
    let (landed_at, fuel) = (flight.first().at, flight.game.fuel());
    assert!((fuel - (240.0 - 0.8 * landed_at.seconds())).abs() < 1e-9);
    assert_eq!(flight.result().unwrap().fuel, 239 * 4);

    let flight = flight.hold(Input::Throttle(15)).wait(1.0);
    assert_eq!((flight.game.power(), flight.game.fuel()), (0.0, fuel));
    let flight = flight.wait(2.0);
    let launched = landed_at + Span::SECOND * 3;
    let what = Event::Launched { site: 2, world: 0, retry: false };
    assert_eq!(flight.events[1], Timed { at: launched, what });
    let burnt = 6.0 * (flight.game.now() - launched).seconds();
    assert_eq!((flight.game.fuel(), flight.game.craft_left()), (240.0 - burnt, 3));
    assert_eq!(flight.game.pose(launched - Span::SECOND), flight.game.site().launch);
}

#[test]
fn a_crash_retries_the_site_and_the_third_ends_the_run_at_once_with_every_fault() {
    let first = touch(20.0, 5.0, 3.0, 30.0);
    let all = [Fault::TooFast, Fault::Drifting, Fault::Tilted, Fault::MissedPad];
    assert_eq!(faults(&first), all);
    assert_eq!((first.game.craft_left(), first.game.outcome()), (2, Outcome::Unfinished));

    let last = first.clone().wait(100.0);
    assert_eq!(last.game.site(), first.game.site());
    assert_eq!(last.events[1].what, Event::Launched { site: 1, world: 0, retry: true });
    assert_eq!((last.events.len(), last.game.now()), (5, last.events[4].at));
    assert_eq!(last.game.outcome(), Outcome::Lost(all.map(Fault::phrase).to_vec()));
}

#[test]
fn a_relaunch_cuts_short_the_pause_after_a_crash_and_no_other() {
    let crashed = touch(0.0, 5.0, 0.0, 0.0).hold(Input::Relaunch);
    let now = crashed.game.now();
    assert_eq!((crashed.game.phase(), crashed.game.phase_began()), (Phase::Flying, now));
    for flight in [touch(0.0, 1.0, 0.0, 0.0), Flight::from(above(0.0, 50.0))] {
        assert_eq!(flight.clone().hold(Input::Relaunch).events, flight.events);
    }
}

#[test]
fn a_landed_craft_is_a_third_settled_after_a_tenth_of_a_second() {
    let flight = touch(0.0, 1.0, 0.0, 9.0);
    let contact = flight.game.verdict().unwrap().contact;
    let pose = flight.game.pose(flight.first().at + Span::millis(100));
    assert!((pose.angle.to_degrees() + 6.0).abs() < 1e-9);
    assert!((pose.position.y - (2.0 * contact.position.y + LEG) / 3.0).abs() < 1e-9);
}

#[test]
fn rock_above_a_pad_is_no_landing_and_a_limit_itself_is_outside() {
    let mut flight = Flight::from(above(0.0, 0.5));
    let (site, tuning) = (&mut flight.game.site, RetroburnTuning::default());
    site.pads[0].height = 7.0;
    let judged = |height, velocity| {
        verdict::judge(Pose { velocity, ..above(0.0, height) }, 1.0, site, &tuning).result.err()
    };
    assert_eq!([7.0009, 7.0011].map(|y| judged(y, V2::ZERO)), [None, Some(vec![Fault::MissedPad])]);
    assert_eq!(judged(7.0, V2::new(1.2, -2.0)), Some(vec![Fault::TooFast, Fault::Drifting]));
    assert_eq!(Fault::TooFast.phrase(), "Came down too fast");
}
