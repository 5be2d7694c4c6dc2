use super::*;
use crate::{Dice, Tuning};

#[test]
fn a_coasting_car_gains_no_energy() {
    let dice = &mut Dice::new(1, "coasting");
    for case in 0..120 {
        let mut rig = Rig::on(|_| 0.0, MIDDLE, dice.between(0.0, 30.0));
        let roughness = [0.1, 0.6, 4.0][case % 3];
        rig.field = Field::from_fn(|_, _| dice.between(0.0, roughness));
        rig.body.z = rig.field.height(MIDDLE) + dice.between(0.0, 2.0);
        rig.tuning = DustupTuning::random(dice);
        let steer = dice.between(-1.0, 1.0);
        for _ in 0..400 {
            let before = rig.energy();
            rig.tick(steer, 0.0);
            assert!(rig.energy() <= before + 1e-9, "case {case}: {before} to {}", rig.energy());
        }
    }
}

#[test]
fn a_jump_follows_the_closed_form_whatever_the_driver_does() {
    let ramp = |at: V2| if at.x <= 20.0 { 0.4 * (at.x - 12.0).max(0.0) } else { 0.0 };
    let mut rig = Rig::on(ramp, V2::new(5.0, 31.0), 17.0);
    while !rig.body.airborne {
        rig.tick(0.0, 1.0);
    }
    let (lip, gravity) = (rig.body, rig.tuning.gravity);
    let mut seconds = DT;
    while rig.tick(1.0, 1.0).is_none() {
        let z = lip.z + lip.climb * seconds - gravity * seconds * seconds / 2.0;
        assert!((rig.body.z - z).abs() < 1e-11);
        assert!((rig.body.at - lip.at - lip.velocity * seconds).length() < 1e-11);
        assert_eq!(rig.body.facing, EAST);
        seconds += DT;
    }
    let flight = (lip.climb + (lip.climb * lip.climb + 2.0 * gravity * lip.z).sqrt()) / gravity;
    assert!(flight > 0.8 && (0.0..DT).contains(&(seconds - flight)), "{seconds} for {flight}");
}

#[test]
fn a_slope_pulls_as_on_an_inclined_plane() {
    let mut rig = Rig::on(|at| -0.75 * at.x, MIDDLE, 0.0);
    (rig.tuning.drag, rig.tuning.rolling) = (0.0, 0.0);
    // The slope's sine is 0.6, and its cosine 0.8.
    let expected = rig.tuning.gravity * 0.6 * 0.8 / 2.0;
    assert!((rig.hold(1.0, 0.0, 0.0).at.x - MIDDLE.x - expected).abs() < 1e-6);
}

#[test]
fn a_bank_holds_a_turn_that_the_flat_does_not() {
    let turned = |bank: f64| {
        let mut rig = Rig::on(|at| bank * (at - MIDDLE).length(), V2::new(31.0, 19.0), 17.0);
        rig.hold(0.7, -1.0, 1.0).velocity.angle()
    };
    assert!(turned(0.4) > 1.2 * turned(0.0), "{} and {}", turned(0.4), turned(0.0));
}

#[test]
fn a_tap_of_a_key_is_a_small_correction_and_a_held_key_is_a_steady_slide() {
    let mut rig = Rig::on(|_| 0.0, V2::new(5.0, 50.0), 17.0);
    assert!(!rig.hold(0.1, 1.0, 1.0).sliding);
    let settled = rig.hold(0.5, 0.0, 1.0);
    let degrees = -settled.facing.angle().to_degrees();
    assert!((5.0..15.0).contains(&degrees) && settled.yaw.abs() < 0.02, "{degrees}°, {settled:?}");

    for _ in 0..30 {
        let body = rig.hold(0.1, 1.0, 1.0);
        assert!(body.facing.dot(body.velocity) > 0.5 * body.velocity.length(), "it spun");
    }
    assert!(rig.body.sliding && rig.body.velocity.length() > 10.0, "{:?}", rig.body);
    assert!(!rig.hold(0.6, 0.0, 1.0).sliding);
}

#[test]
fn each_car_has_its_own_top_speed_and_each_surface_its_own_grip() {
    for (model, top) in Model::ALL.into_iter().zip([17.5, 17.5 * 0.94, 17.5 * 1.12]) {
        let mut race = ring("barrier = 0", &[model]);
        race.launch(0, V2::new(2.0, 10.0), EAST * 16.0);
        race.press(Input::Throttle(15));
        race.wait(1.0);
        race.cars[0].body.at.x = 14.0;
        race.wait(1.8);
        assert!((race.cars[0].speed() - top).abs() < 0.2, "{model:?}: {}", race.cars[0].speed());
    }
    for (surface, grip) in [("dirt", 21.0), ("ice", 21.0 * 0.4), ("tarmac", 21.0 * 1.35)] {
        let mut race = ring(&format!("surface = \"{surface}\""), &[Model::Buggy]);
        race.launch(0, V2::new(20.0, 10.0), EAST * 10.0).facing = EAST.perp();
        race.wait(DT);
        assert!(race.cars[0].is_sliding());
        assert!((race.cars[0].velocity().x - (10.0 - grip * DT)).abs() < 1e-9);
    }
}

#[test]
fn the_brake_stops_the_car_and_then_reverses_it() {
    let mut race = ring("", &[Model::Buggy]);
    race.launch(0, V2::new(30.0, 10.0), EAST * 12.0);
    race.press(Input::Brake(true));
    race.wait(12.0 / 24.0);
    assert!(race.cars[0].speed() < 0.3);
    race.wait(1.5);
    assert!((race.cars[0].velocity().x + 7.0).abs() < 0.1);
}

#[test]
fn a_pose_blends_within_the_last_step_and_lies_along_the_ground() {
    let plane = (0..4096).map(|index| (0.2 * f64::from(index % 64)).to_string());
    let mut race =
        ring(&format!("heights = [{}]", Vec::from_iter(plane).join(",")), &[Model::Buggy]);
    race.launch(0, V2::new(20.0, 10.0), EAST * 12.0);
    race.wait(DT);
    let pose = |back: i64| race.pose(Seat::FIRST, race.now() - Span(STEP.0 * back / 2));
    assert_eq!((pose(2).at.x, pose(9).at.x, pose(0).at), (20.0, 20.0, race.cars[0].body.at));
    assert!((pose(1).at.x - (20.0 + pose(0).at.x) / 2.0).abs() < 1e-12);
    assert!((pose(0).pitch - libm::atan(0.2)).abs() < 1e-9 && pose(0).roll.abs() < 1e-9);

    race.launch(0, V2::new(20.0, 10.0), -EAST.perp());
    let across = race.pose(Seat::FIRST, race.now());
    assert!((across.roll - libm::atan(0.2)).abs() < 1e-9 && across.pitch.abs() < 1e-9);
}
