//! One contact at a time, against the laws of a rigid body's collision.

use super::*;
use crate::Dice;

/// A car's moment of inertia for each unit of its mass.
const INERTIA: f64 = 1.2;
/// The middle line of the ring's inner barrier, along its first straight.
const WALL: f64 = 14.3;
const NORTH: V2 = V2::new(0.0, 1.0);

fn settle(race: &mut Dustup) -> Vec<Event> {
    let mut events = Vec::new();
    contact::settle(&mut race.cars, &race.track, &race.tuning, &mut |event| events.push(event));
    events
}

fn velocity_of(body: &Body, arm: V2) -> V2 {
    body.velocity + arm.perp() * body.yaw
}

#[test]
fn either_end_leaves_a_barrier_at_the_stated_bounce_and_is_turned_and_dragged_by_the_knock() {
    let (dice, mut race) = (&mut Dice::new(1, "walls"), ring("", &[Model::Buggy]));
    for _ in 0..200 {
        let arm = V2::from_angle(dice.between(0.3, 2.8)) * 0.5;
        let end = V2::new(dice.between(25.0, 35.0), WALL - 1.0);
        let velocity = V2::new(dice.between(-8.0, 8.0), dice.between(-3.0, 10.0));
        let body = race.launch(0, end - arm + NORTH * dice.between(0.002, 0.1), velocity);
        body.facing = arm * [2.0, -2.0][dice.below(2) as usize];
        body.yaw = dice.between(-3.0, 3.0);
        let (before, events, after) = (*body, settle(&mut race), race.cars[0].body);
        assert_at(after.at + arm, end);

        let (closing, change) = (velocity_of(&before, arm).y, after.velocity - velocity);
        let parting = if closing > 0.0 { -0.3 * closing } else { closing };
        assert_close([velocity_of(&after, arm).y], [parting]);
        assert_close([INERTIA * (after.yaw - before.yaw)], [arm.x * change.y]);
        assert_close([-change.x], [velocity.x.abs().min(0.4 * -change.y).copysign(velocity.x)]);
        match events[..] {
            [Event::Bumped { other: None, position, impact, .. }] if closing > 1.5 => {
                assert_close([position.x, position.y, impact], [end.x, WALL - 0.3, closing]);
            }
            _ => assert!(closing <= 1.5 && events.is_empty(), "{closing}: {events:?}"),
        }
    }
}

#[test]
fn a_car_within_a_thousandth_of_clear_is_left_alone() {
    let mut race = ring("", &[Model::Buggy; 3]);
    race.launch(0, V2::new(25.0, WALL - 1.5 + 0.0009), NORTH * 9.0);
    race.launch(1, MIDDLE, EAST * 9.0);
    race.launch(2, MIDDLE + EAST * (2.4 - 0.0009), V2::ZERO);
    let before = race.positions();
    assert_eq!((settle(&mut race), race.positions()), (vec![], before));
}

#[test]
fn a_barrier_stands_on_the_ground_and_only_a_car_in_the_air_clears_it() {
    let raised = ring(
        "barrier = 0.5\nhills = [{ x = 30, y = 30, radius = 64, height = 4 }]",
        &[Model::Buggy],
    );
    let top = raised.track.field().height(V2::new(30.0, WALL)) + 0.5;
    for (z, airborne, y) in [(0.01, true, 13.5), (-0.01, true, 13.3), (0.01, false, 13.3)] {
        let mut race = raised.clone();
        let body = race.launch(0, V2::new(30.0, 13.5), V2::ZERO);
        (body.z, body.airborne) = (top + z, airborne);
        settle(&mut race);
        assert_at(race.cars[0].body.at, V2::new(30.0, y));
    }
    // One that is pushed uphill is lifted with the ground.
    let mut race = raised;
    race.launch(0, V2::new(30.0, 6.2), V2::ZERO);
    settle(&mut race);
    assert_close([race.cars[0].body.z], [race.track.field().height(V2::new(30.0, 6.7))]);
}

#[test]
fn a_car_that_comes_down_exactly_on_a_barrier_is_moved_to_its_left() {
    let mut race = ring("", &[Model::Buggy]);
    race.launch(0, V2::new(30.0, WALL), V2::ZERO);
    settle(&mut race);
    assert_at(race.cars[0].body.at, V2::new(30.0, WALL + 1.0));
}

#[test]
fn a_glancing_blow_keeps_momentum_and_parts_the_cars_by_their_weights() {
    let (dice, mut race) = (&mut Dice::new(2, "cars"), ring("", &[Model::Truck, Model::HotRod]));
    let masses = [1.7, 1.15];
    for _ in 0..200 {
        // The first car's end meets the second's along `way`.
        let (way, depth) = (V2::from_angle(dice.between(-3.0, 3.0)), dice.between(0.002, 0.2));
        let ends = [-0.5, 0.5].map(|side| MIDDLE + way * (side * (1.4 - depth)));
        let arms = [0.5, -0.5].map(|reach| way.rotate(dice.between(-0.7, 0.7)) * reach);
        let before = [0, 1].map(|seat| {
            let velocity = V2::new(dice.between(-6.0, 6.0), dice.between(-6.0, 6.0));
            let body = race.launch(seat, ends[seat] - arms[seat], velocity);
            body.facing = arms[seat] * [2.0, -2.0][dice.below(2) as usize];
            body.yaw = dice.between(-3.0, 3.0);
            *body
        });
        let (events, after) = (settle(&mut race), [0, 1].map(|seat| race.cars[seat].body));
        assert_at(after[0].at - before[0].at, way * (-depth * 1.15 / 2.85));
        assert_at(after[1].at - before[1].at, way * (depth * 1.7 / 2.85));

        let [closing, parting] = [before, after]
            .map(|[a, b]| (velocity_of(&a, arms[0]) - velocity_of(&b, arms[1])).dot(way));
        assert_close([parting], [if closing > 0.0 { -0.45 * closing } else { closing }]);
        let changes = [0, 1].map(|seat| after[seat].velocity - before[seat].velocity);
        assert_at(changes[0] * masses[0], -changes[1] * masses[1]);
        for seat in [0, 1] {
            let turned = INERTIA * (after[seat].yaw - before[seat].yaw);
            assert_close(
                [turned, way.cross(changes[seat])],
                [arms[seat].cross(changes[seat]), 0.0],
            );
        }
        match events[..] {
            [Event::Bumped { position, impact, .. }] if closing > 1.5 => {
                assert_close([position.x, position.y, impact], [MIDDLE.x, MIDDLE.y, closing]);
            }
            _ => assert!(closing <= 1.5 && events.is_empty(), "{closing}: {events:?}"),
        }
    }
}

#[test]
fn a_closing_speed_of_just_one_and_a_half_is_a_rub() {
    let mut race = ring("", &[Model::Buggy; 3]);
    race.launch(0, V2::new(25.0, 13.0), NORTH * 1.5).facing = NORTH;
    race.launch(1, MIDDLE, EAST * 1.5);
    race.launch(2, MIDDLE + EAST * 2.25, V2::ZERO);
    assert_eq!(settle(&mut race), []);
    assert_close([race.cars[0].velocity().y, race.cars[2].speed()], [-0.45, 1.5 * 1.45 / 2.0]);
}

#[test]
fn cars_on_one_spot_part_sideways_by_at_most_a_fifth_of_a_cell_a_pass() {
    let mut race = ring("", &[Model::Truck, Model::Buggy]);
    race.launch(0, MIDDLE, V2::ZERO);
    race.launch(1, MIDDLE, V2::ZERO);
    settle(&mut race);
    // Three whole shoves each, and the last fifth shared by weight.
    assert_at(race.cars[0].body.at, MIDDLE + NORTH * (0.6 + 0.2 / 2.7));
    assert_at(race.cars[1].body.at, MIDDLE - NORTH * (0.6 + 0.2 * 1.7 / 2.7));
}

#[test]
fn a_car_that_is_squeezed_against_a_barrier_stays_out_of_it_and_the_other_gives_way() {
    let mut race = ring("", &[Model::Buggy; 2]);
    race.launch(0, V2::new(30.0, WALL - 1.0), V2::ZERO);
    race.launch(1, V2::new(30.0, WALL - 2.2), V2::ZERO);
    settle(&mut race);
    // Each of six passes halves the overlap.
    let places = [0, 1].map(|seat| race.cars[seat].body.at.y);
    assert_close(places, [WALL - 1.0, WALL - 2.4 + 0.2 / 64.0]);
}

#[test]
fn a_car_clears_another_only_in_the_air_and_more_than_a_cell_above_it() {
    for (z, airborne, clears) in [(4.01, true, true), (4.0, true, false), (4.01, false, false)] {
        for upper in [0, 1] {
            let mut race = ring("", &[Model::Buggy; 2]);
            race.launch(1 - upper, MIDDLE, V2::ZERO).z = 3.0;
            let body = race.launch(upper, MIDDLE + NORTH, V2::ZERO);
            (body.z, body.airborne) = (z, airborne);
            settle(&mut race);
            assert_eq!(race.cars[1 - upper].body.at == MIDDLE, clears, "{z}, {airborne}, {upper}");
        }
    }
}
