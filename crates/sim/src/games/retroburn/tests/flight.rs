//! Motion, fuel and the instant of contact.

use super::super::hull::{OUTLINE, placed};
use super::*;
use crate::{Dice, STEP, STEP_RATES};

const GRAVITY: f64 = 1.62;

/// The centre's height after a 4 s drop from 100 m, at `rate` steps a second.
fn exact_drop(rate: u32) -> f64 {
    let mut flight = Flight::from(above(0.0, 100.0 - LEG));
    for _ in 0..4 * rate {
        flight.game.step(Span::per_second(rate), &mut flight.events);
    }
    flight.pose().position.y
}

/// The same by the usual shortcut.
fn shortcut_drop(rate: u32) -> f64 {
    let (mut y, mut v, dt) = (100.0, 0.0, 1.0 / f64::from(rate));
    for _ in 0..4 * rate {
        v -= GRAVITY * dt;
        y += v * dt;
    }
    y
}

fn agrees_at_every_rate(drop: fn(u32) -> f64) -> bool {
    let closed_form = 100.0 - GRAVITY * 4.0 * 4.0 / 2.0;
    STEP_RATES.into_iter().all(|rate| (drop(rate) / closed_form - 1.0).abs() <= 1e-15)
}

#[test]
fn a_drop_agrees_with_the_closed_form_at_every_step_rate() {
    assert!(agrees_at_every_rate(exact_drop));
}

#[test]
fn the_usual_shortcut_fails_that_comparison_by_half_g_t_dt() {
    assert!(!agrees_at_every_rate(shortcut_drop));
    for rate in STEP_RATES {
        let error = exact_drop(rate) - shortcut_drop(rate);
        assert!((error - GRAVITY * 4.0 / f64::from(rate) / 2.0).abs() < 1e-9);
    }
    assert!((shortcut_drop(240) - shortcut_drop(30) - 0.0945).abs() < 1e-9);
}

#[test]
fn contact_is_at_the_first_clock_unit_past_the_closed_form() {
    for height in [0.3, 1.0, 17.0, 100.0] {
        let flight = Flight::from(above(0.0, height)).wait(12.0);
        let late = flight.first().at.seconds() - (2.0 * height / GRAVITY).sqrt();
        assert!((-1e-13..=Span::UNIT.seconds()).contains(&late), "{late}");
    }
}

#[test]
fn the_levels_scale_thrust_fuel_and_turning() {
    let burnt = Flight::from(above(0.0, 100.0)).hold(Input::Throttle(5)).wait(2.0);
    assert!((burnt.pose().velocity.y - 2.0 * (1.5 - GRAVITY)).abs() < 1e-12);
    assert!((burnt.game.fuel() - 236.0).abs() < 1e-12);

    let tilt = |level| {
        let flight = Flight::from(above(0.0, 100.0)).hold(Input::Turn(level)).wait(0.7);
        flight.game.readouts().tilt.value
    };
    for (level, degrees) in [(7, 42.0), (-1, -6.0), (i8::MIN, -42.0)] {
        assert!((tilt(level) - degrees).abs() < 1e-9);
    }
    let right = Flight::from(above(0.0, 100.0)).hold(Input::Turn(7)).hold(Input::Throttle(255));
    assert_eq!(right.game.controls(), (FULL_THROTTLE, FULL_TURN));
    assert!(right.wait(1.0).pose().velocity.x > 0.0);
}

#[test]
fn a_control_set_to_its_own_value_changes_nothing() {
    let flight = Flight::from(above(0.0, 100.0)).hold(Input::Throttle(15)).wait(1.0);
    let again = flight.clone().hold(Input::Throttle(15)).hold(Input::Turn(0));
    assert_eq!(format!("{:?}", again.game), format!("{:?}", flight.game));
}

#[test]
fn a_tank_that_runs_dry_inside_a_step_stops_the_engine_at_that_instant() {
    let tuning = RetroburnTuning { tank: 9.0, low_fuel: 3.0, ..Default::default() };
    let flight = Flight::tuned(above(0.0, 50.0), tuning).hold(Input::Throttle(15)).wait(4.0);
    let events: Vec<_> = flight.events.iter().map(|e| (e.at.seconds(), e.what.clone())).collect();
    assert_eq!(events, [(1.0, Event::FuelLow), (1.5, Event::TankDry)]);
    let risen = 4.5 * 1.5 * (1.5 / 2.0 + 2.5) - GRAVITY * 8.0;
    assert!((flight.game.altitude(flight.game.now()) - 50.0 - risen).abs() < 1e-12);
    assert_eq!((flight.game.fuel(), flight.game.power()), (0.0, 0.0));
    assert_eq!(flight.wait(12.0).result(), Err(vec![Fault::TooFast, Fault::OutOfFuel]));
}

#[test]
fn no_step_is_long_enough_to_pass_through_a_peak() {
    // The needle's tip is level with the craft's waist, where the hull has no corner.
    let needle = [V2::new(19.9, 0.0), V2::new(20.0, 52.0), V2::new(20.1, 0.0)];
    let launch = Pose { velocity: V2::new(80.0, 0.0), ..above(0.0, 50.0) };
    let flight = Flight::over(&needle, launch, Default::default()).wait(1.0);
    assert!((flight.first().at.seconds() - (20.0 - 2.6) / 80.0).abs() < 1e-4);
    assert_eq!(flight.result(), Err(vec![Fault::Drifting, Fault::MissedPad]));

    let flight = Flight::over(&needle, above(20.0, 53.0), Default::default()).wait(2.0);
    assert!((flight.first().at.seconds() - (2.0 / GRAVITY).sqrt()).abs() < 1e-8);
}

/// The least height above the ground of 240 points around the hull.
fn sampled_clearance(site: &Site, pose: &Pose) -> f64 {
    let hull = placed(OUTLINE, pose);
    let around =
        (0..240).map(|i| hull[i / 40].lerp(hull[(i / 40 + 1) % 6], (i % 40) as f64 / 40.0));
    around.map(|point| point.y - site.terrain.height_at(point.x)).fold(f64::MAX, f64::min)
}

#[test]
fn tumbling_flights_end_where_a_fine_walk_first_meets_the_ground() {
    let (tuning, worlds) = (RetroburnTuning::default(), Worlds::default());
    let dice = &mut Dice::new(1, "test");
    for seed in 0..60 {
        let mut site = Site::new(&tuning, &worlds, seed, 1 + dice.below(10));
        site.launch.position.y = site.terrain.summit() + 5.0;
        let game = Retroburn::on_site(site.clone(), tuning, &worlds, seed);
        let mut flight = Flight { game, events: Events::default() }
            .hold(Input::Throttle(dice.below(3) as u8))
            .hold(Input::Turn(dice.below(15) as i8 - 7));
        while flight.game.phase() == Phase::Flying {
            assert!(sampled_clearance(&site, &flight.pose()) > 0.0, "seed {seed}");
            flight = flight.wait(0.05);
        }
        let contact = flight.game.verdict().unwrap().contact;
        assert!((-1e-6..0.2).contains(&sampled_clearance(&site, &contact)), "seed {seed}");
    }
}

#[test]
fn leaving_by_a_side_or_the_top_is_a_loss_that_says_so() {
    let up = Flight::from(above(0.0, 100.0)).hold(Input::Throttle(15)).wait(7.0);
    assert!((up.first().at.seconds() - (2.0 * 50.0 / (4.5 - GRAVITY)).sqrt()).abs() < 1e-8);
    let side = Flight::from(Pose { velocity: V2::new(-60.0, 0.0), ..above(0.0, 100.0) }).wait(3.0);
    assert!((side.first().at.seconds() - 2.0).abs() < 1e-8);
    for flight in [up, side] {
        assert_eq!(flight.result(), Err(vec![Fault::OutOfRange]));
    }
}

#[test]
fn the_predicted_path_is_the_one_flown_with_the_engine_off() {
    let flight = Flight::from(above(0.0, 60.0)).hold(Input::Turn(3)).hold(Input::Throttle(9));
    let flight = flight.wait(2.0);
    let path = flight.game.predicted_path(flight.game.now()).unwrap();
    let points: Vec<_> = path.points(Span::SECOND).collect();
    let mut flight = flight.hold(Input::Turn(0)).hold(Input::Throttle(0));
    for point in points {
        assert_eq!(flight.pose().position, point);
        flight = flight.wait(1.0);
    }
    assert_eq!(flight.first().at, path.ends);
    assert_eq!(flight.game.verdict().unwrap().contact, path.contact());
    assert_eq!(flight.game.predicted_path(flight.game.now()), None);
}

#[test]
fn the_pose_of_a_step_ago_survives_an_input_and_a_touchdown() {
    let before = Flight::from(above(0.0, 1.0)).wait(1.11);
    let (then, pose) = (before.game.now(), before.pose());
    let steered = before.clone().wait(0.0005).hold(Input::Turn(7)).hold(Input::Throttle(15));
    let landed = before.wait(STEP.seconds());
    assert_eq!(landed.game.phase(), Phase::Landed);
    assert_eq!([steered.game.pose(then), landed.game.pose(then)], [pose; 2]);
}

#[test]
fn a_retune_bends_the_arc_from_that_instant_and_leaves_a_landed_craft_alone() {
    let heavy = RetroburnTuning { gravity: 5.0, ..Default::default() };
    let mut flight = Flight::from(above(0.0, 100.0)).wait(1.0);
    flight.game.retune(heavy);
    let flight = flight.wait(2.0);
    assert!((flight.pose().velocity.y + GRAVITY + 10.0).abs() < 1e-12);
    let Pose { position, velocity, .. } = flight.pose();
    let expected = [0.0, position.y, 0.0, velocity.y, -HORIZON, 0.0, HORIZON, 0.0, 0.0, 240.0];
    assert_eq!((flight.game.positions(), flight.game.tuning()), (expected.to_vec(), &heavy));

    let mut landed = Flight::from(above(0.0, 0.5)).wait(1.0);
    landed.game.retune(heavy);
    assert_eq!(landed.wait(1.0).events.len(), 1);
}

#[test]
fn the_warning_comes_once_as_the_fuel_falls_to_its_level() {
    let tuning = RetroburnTuning { tank: 54.0, ..Default::default() };
    let flight = Flight::tuned(above(0.0, 50.0), tuning).hold(Input::Throttle(15)).wait(0.99);
    assert_eq!((flight.game.fuel_is_low(), flight.game.power()), (false, 1.0));
    let flight = flight.wait(0.01);
    assert!(flight.game.fuel_is_low());
    let flight = flight.hold(Input::Throttle(3)).wait(1.0);
    assert_eq!(flight.events[..], [Timed { at: Time::from_seconds(1.0), what: Event::FuelLow }]);
    assert_eq!(flight.game.power(), 0.2);
}

#[test]
fn the_altitude_is_that_of_the_lowest_corner_above_the_ground_beneath_it() {
    let slope = [V2::new(-10.0, 0.0), V2::new(10.0, 20.0)];
    let game = Flight::over(&slope, above(0.0, 30.0), Default::default()).game;
    assert!((game.altitude(Time::START) - (30.0 - 12.6)).abs() < 1e-12);
}

#[test]
fn a_flight_lasts_at_least_one_clock_unit() {
    assert_eq!(Flight::from(above(0.0, -0.1)).wait(0.1).first().at, Time::START + Span::UNIT);
}
