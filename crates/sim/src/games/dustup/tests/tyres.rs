//! One inner step on the ground, against what each tuning field says that it means.

use super::rig::Axes;
use super::*;
use crate::Dice;

#[test]
fn the_wheel_reaches_full_lock_in_the_steering_time_and_returns_in_half() {
    let rate = DT / 0.11;
    for (wheel, asked, expected) in [
        (0.0, 1.0, rate),
        (0.4, 0.6, 0.4 + rate),
        (-0.4, -1.0, -0.4 - rate),
        (0.6, 0.4, 0.6 - 2.0 * rate),
        (-0.4, 1.0, -0.4 + 2.0 * rate),
        (0.39, 0.4, 0.4),
        (0.0, -1.0, -rate),
    ] {
        let mut rig = Rig::rolling_freely(10.0, 0.0);
        rig.body.wheel = wheel;
        assert_close([rig.hold(DT, asked, 0.0).wheel], [expected]);
    }
}

#[test]
fn the_pedals_and_the_drag_give_their_stated_accelerations() {
    // With this handling the engine pulls 34 from rest and nothing at 14, and the brake gives 12.
    for (speed, throttle, brake, expected) in [
        (0.0, 1.0, false, 34.0),
        (-3.0, 1.0, false, 34.0),
        (7.0, 1.0, false, 34.0 * 0.75),
        (14.0, 1.0, false, 0.0),
        (40.0, 1.0, false, -34.0),
        (10.0, 0.0, false, -2.0 - 4.5),
        (-10.0, 0.0, false, 2.0 + 4.5),
        (0.01, 0.0, false, -0.01 / DT),
        (7.0, 0.25, false, 0.25 * 25.5 - 0.75 * (2.0 + 0.45 * 7.0)),
        (10.0, 1.0, true, -12.0),
        (0.5, 0.0, true, -34.0),
        (-3.5, 0.0, true, -34.0 * 0.75),
    ] {
        let mut rig = Rig::on(|_| 0.0, MIDDLE, speed);
        rig.handling = Handling { power: 2.0, speed: 0.8, grip: 0.5, ..rig.handling };
        rig.brake = brake;
        assert_close([(rig.hold(DT, 0.0, throttle).velocity.x - speed) / DT], [expected]);
    }
}

#[test]
fn the_brake_gains_nothing_from_extra_grip_and_never_throws_the_car_backwards() {
    for (speed, expected) in [(10.0, 10.0 - 80.0 * DT), (0.6, 0.0)] {
        let mut rig = Rig::rolling_freely(speed, 0.0);
        (rig.brake, rig.tuning.brake, rig.handling.grip) = (true, 80.0, 1.5);
        assert_close([rig.hold(DT, 0.0, 0.0).velocity.x], [expected]);
    }
}

#[test]
fn tyres_cancel_sideways_motion_up_to_their_grip_and_keep_a_share_of_its_energy() {
    // A bite of 9 meets a grip of 18 at 2 cells a second.
    for (sideways, pull, slides) in [(1.5, 13.5, false), (2.0, 18.0, false), (5.0, 18.0, true)] {
        for (forward, side) in [(10.0, 1.0), (10.0, -1.0), (-6.0, 1.0)] {
            let mut rig = Rig::rolling_freely(forward, side * sideways);
            (rig.tuning.grip, rig.handling.grip) = (12.0, 1.5);
            let Body { velocity, sliding, .. } = rig.hold(DT, 0.0, 0.0);
            assert_close([side * velocity.y], [sideways - pull * DT]);
            let scrubbed = sideways * sideways - velocity.y * velocity.y;
            assert_close([velocity.x * velocity.x - forward * forward], [0.35 * scrubbed]);
            assert_eq!((sliding, velocity.x.signum()), (slides, f64::signum(forward)));
        }
    }
}

#[test]
fn a_slide_never_adds_more_forward_speed_than_it_scrubs_off() {
    let velocity = Rig::rolling_freely(0.1, 10.0).hold(DT, 0.0, 0.0).velocity;
    assert_at(velocity, V2::new(0.1 + 21.0 * DT, 10.0 - 21.0 * DT));
}

#[test]
fn drag_also_acts_on_the_speed_that_a_slide_has_just_kept() {
    let [free, dragged] = [0.0, 3.0].map(|drag| {
        let mut rig = Rig::rolling_freely(10.0, 5.0);
        rig.tuning.drag = drag;
        rig.hold(DT, 0.0, 0.0).velocity.x
    });
    assert_close([dragged], [free * (1.0 - 3.0 * DT)]);
}

#[test]
fn the_rate_of_turn_follows_the_wheel_the_speed_the_pedals_and_the_slide() {
    let full = -0.8 * 3.3 * 1.5;
    for (forward, sideways, throttle, brake, wanted) in [
        (10.0, 0.0, 0.0, false, full),
        (2.0, 0.0, 0.0, false, full * 0.4),
        (0.0, 0.0, 0.0, false, 0.0),
        (0.0, 0.0, 0.6, false, full * 0.3),
        (0.0, 0.0, 0.0, true, full * 0.5),
        (8.0, 6.0, 0.0, false, full + 2.3 * 0.6),
        (0.0, -2.0, 0.0, false, full * 0.4 - 2.3 * 0.4),
        // Reversing swings the nose the other way, unless the driver is trying to go forward.
        (-6.0, 0.0, 0.0, false, -full),
        (-6.0, 0.0, 1.0, true, -full),
        (-6.0, 0.0, 1.0, false, full),
        (-0.5, 0.0, 0.0, true, full * 0.5),
    ] {
        let mut rig = Rig::rolling_freely(forward, sideways);
        (rig.body.wheel, rig.body.yaw, rig.handling.turn, rig.brake) = (0.8, 2.0, 1.5, brake);
        assert_close([rig.hold(DT, 0.8, throttle).yaw], [2.0 + (wanted - 2.0) * 16.0 * DT]);
    }
}

#[test]
fn without_gravity_a_car_drives_on_any_plane_as_it_does_on_the_level() {
    let dice = &mut Dice::new(1, "planes");
    for _ in 0..12 {
        let facing = V2::from_angle(dice.between(-3.0, 3.0));
        let [x, y, forward, sideways] = [1.0, 1.0, 15.0, 4.0].map(|most| dice.between(-most, most));
        let [level, tilted] = [V2::ZERO, V2::new(x, y)].map(|slope| {
            let (mut rig, axes) = (Rig::weightless(slope), Axes::of(facing, slope));
            rig.body.facing = facing;
            axes.set_speeds(&mut rig.body, [forward, sideways, 0.0]);
            let body = rig.hold(DT, 1.0, 0.7);
            let [ahead, left, up] = axes.speeds(&body);
            [ahead, left, up, body.yaw]
        });
        assert_close(tilted, level);
    }
}
