//! Leaving the ground, the air, and landing.

use super::rig::Axes;
use super::*;

fn aloft(velocity: V2, climb: f64) -> Rig {
    let mut rig = Rig::weightless(V2::ZERO);
    rig.body = Body { z: 9.0, velocity, climb, airborne: true, sliding: true, ..rig.body };
    rig
}

#[test]
fn a_car_is_in_the_air_once_the_ground_is_beyond_its_wheels() {
    for (height, airborne) in [(0.1, false), (0.25, false), (0.26, true)] {
        let mut rig = Rig::weightless(V2::ZERO);
        (rig.body.z, rig.tuning.wheel_reach) = (2.0 + height, 0.25);
        assert_eq!((rig.tick(0.0, 0.0), rig.body.airborne), (None, airborne), "{height}");
    }
    let mut falling = aloft(V2::ZERO, -6.0);
    falling.body.z = 2.0 + 12.0 * DT;
    assert_eq!((falling.tick(0.0, 0.0), falling.body.airborne), (None, true));
}

#[test]
fn a_spin_is_limited_and_dies_away_in_the_air_where_nothing_slides() {
    for (yaw, next) in [(3.0, 3.0 * (1.0 - 4.0 * DT)), (50.0, 10.0), (-50.0, -10.0)] {
        let mut rig = aloft(EAST, 0.0);
        rig.body.yaw = yaw;
        let body = rig.hold(DT, 1.0, 1.0);
        assert_close([body.yaw, body.facing.angle()], [next, libm::atan(next * DT)]);
        assert!((body.facing.length() - 1.0).abs() < 2e-5 && !body.sliding);
    }
}

#[test]
fn no_car_goes_faster_than_42_cells_a_second() {
    for (speed, limited) in [(35.0, 35.0), (49.0, 42.0)] {
        let way = V2::new(2.0, 3.0) / 7.0;
        let body = aloft(way * speed, speed * 6.0 / 7.0).hold(DT, 0.0, 0.0);
        assert_at(body.velocity, way * limited);
        assert_close([body.climb], [limited * 6.0 / 7.0]);
    }
}

#[test]
fn the_body_leans_quickly_to_the_ground_and_slowly_to_its_path_through_the_air() {
    let mut grounded = Rig::weightless(V2::new(0.3, -0.6));
    grounded.body.tilt = V2::ZERO;
    assert_at(grounded.hold(DT, 0.0, 0.0).tilt, V2::new(0.3, -0.6) * (22.0 * DT));
    let tilt = aloft(EAST * 12.0, 5.0).hold(DT, 0.0, 0.0).tilt;
    assert_at(tilt, EAST * (12.0 * 5.0 / 170.0 * 2.5 * DT));
}

#[test]
fn a_landing_on_any_plane_bounces_and_costs_speed_only_for_what_the_springs_cannot_take() {
    for slope in [V2::ZERO, V2::new(0.75, 0.0), V2::new(-0.4, 0.0)] {
        // These springs take 6.
        for (impact, excess) in [(5.0, 0.0), (9.0, 3.0), (16.0, 10.0)] {
            let (mut rig, axes) = (Rig::weightless(slope), Axes::of(EAST, slope));
            (rig.body.airborne, rig.handling.springs) = (true, 1.5);
            axes.set_speeds(&mut rig.body, [12.0, 0.0, -impact]);
            assert_close([rig.tick(0.0, 0.0).unwrap()], [impact]);
            assert_close(
                axes.speeds(&rig.body),
                [12.0 * (1.0 - 0.015 * excess), 0.0, 0.4 * excess],
            );
            assert_close(axes.along(rig.body.at - MIDDLE, rig.body.z - 2.0), [12.0 * DT, 0.0, 0.0]);
            assert!(!rig.body.airborne);
        }
    }
}

#[test]
fn a_hard_landing_costs_more_the_more_sideways_it_is_but_never_more_than_everything() {
    for (forward, sideways, impact, kept) in [
        (8.0, 6.0, 4.0, 1.0),
        (8.0, 6.0, 5.0, 1.0 - 0.015 - 0.8 * 0.6 * 0.25),
        (8.0, -6.0, 14.0, 1.0 - 0.15 - 0.8 * 0.6),
        (0.0, 10.0, 24.0, 0.0),
    ] {
        let mut rig = aloft(V2::new(forward, sideways), -impact);
        rig.body.z = 2.0;
        assert_at(rig.hold(DT, 0.0, 0.0).velocity, V2::new(forward, sideways) * kept);
    }
}

#[test]
fn a_car_that_is_lifted_out_of_the_ground_pays_in_speed_and_stays_put_if_it_cannot() {
    let mut rig = Rig::rolling_freely(10.0, 0.0);
    rig.body.z -= 0.9;
    let body = rig.hold(DT, 0.0, 0.0);
    assert_close([body.z, body.velocity.x], [2.0, (100.0_f64 - 2.0 * 20.0 * 0.9).sqrt()]);

    let mut rig = Rig::rolling_freely(5.0, 0.0);
    rig.body.z = 1.0;
    let body = rig.hold(DT, 0.0, 0.0);
    assert_eq!((body.at, body.z, body.velocity), (MIDDLE, 1.0, V2::ZERO));
}

#[test]
fn a_jump_is_reported_once_as_it_begins_and_once_as_it_ends() {
    let mut race = ring("", &[Model::Buggy]);
    race.launch(0, V2::new(25.0, 10.0), V2::ZERO).climb = 3.9;
    assert_eq!(race.wait(0.2), [Event::Jumped { seat: Seat::FIRST }]);
    assert!(race.cars[0].is_airborne());
    let events = race.wait(0.5);
    let [Event::Landed { position, impact, .. }] = events[..] else { panic!("{events:?}") };
    assert!(position == V2::new(25.0, 10.0) && (impact - 3.9).abs() < 20.0 * DT);
    assert!(!race.cars[0].is_airborne());
}
