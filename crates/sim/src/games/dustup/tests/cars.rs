//! The entries, the grid, a car's controls, and what a race shows of it.

use super::*;
use crate::{Level, Skill, Time};

fn on_the_grid(entries: Vec<Entry>, seed: u64) -> Dustup {
    Dustup::start(DustupTuning::default(), &Race::new(ring_track(""), entries), seed)
}

#[test]
fn people_take_the_first_seats_and_named_rivals_in_each_model_the_rest() {
    let race = on_the_grid(Entry::lineup(&[Model::Truck], Skill::Expert), 1);
    let cars = race.cars().iter().map(|car| (car.number(), car.name(), car.entry().model.name()));
    assert_eq!(
        Vec::from_iter(cars),
        [
            (1, "Player 1", "Truck"),
            (2, "Vera", "Truck"),
            (3, "Comet", "Hot Rod"),
            (4, "Duchess", "Buggy")
        ]
    );
    assert_eq!(race.rivals(), [1, 2, 3].map(|seat| (Seat(seat), Skill::Expert)));
    assert!(Model::HotRod.character().starts_with("Fastest"));
    assert_eq!(
        [0, 9].map(|count| on_the_grid(vec![Entry::default(); count], 1).cars().len()),
        [1, 4]
    );
}

#[test]
fn a_shipped_race_has_a_rival_of_each_skill_and_a_time_trial_has_nobody_and_no_drops() {
    let level = Race::parse(RING).unwrap();
    let drivers = Vec::from_iter(level.entries.iter().map(|entry| entry.driver));
    assert_eq!((drivers[0], &drivers[1..]), (Driver::Person, &Skill::ALL.map(Driver::Rival)[..]));
    let race = Dustup::start(DustupTuning::default(), &level, 1);
    assert_eq!((race.mode(), race.laps(), race.track()), (Mode::Race, 2, &level.track));
    assert!((8.0..=14.0).contains(&race.pickups.due().seconds()));

    let level = Race::time_trial(level.track, Model::Truck);
    let trial = Dustup::start(DustupTuning::default(), &level, 1);
    assert_eq!(
        (trial.mode(), trial.cars().len(), trial.pickups.due()),
        (Mode::TimeTrial, 1, Time::NEVER)
    );
}

#[test]
fn the_grid_is_staggered_behind_the_line_and_drawn_by_lot_with_people_last() {
    let mut poles = [0; 4];
    for seed in 0..12 {
        let race = on_the_grid(Entry::lineup(&[Model::Buggy], Skill::Regular), seed);
        let spacing = race.track.length() / race.track.road().len() as f64;
        for (slot, placing) in race.results().iter().enumerate() {
            let (car, back) = (race.car(placing.seat), 5 + 3 * slot);
            assert_at(car.body.at, V2::new(30.0 - back as f64 * spacing, [11.68, 8.32][slot % 2]));
            assert_eq!(car.station(), race.track.road().len() - back);
        }
        assert_eq!(race.place(Seat::FIRST), 4);
        poles[usize::from(race.results()[0].seat.0)] += 1;
    }
    assert!(!poles[1..].contains(&0), "{poles:?}");
}

#[test]
fn the_countdown_beats_each_second_and_holds_the_cars_and_their_nitros() {
    let mut race = on_the_grid(Vec::new(), 1);
    race.press(Input::Throttle(15));
    assert_eq!(race.wait(0.5), [Event::Count { left: 3 }]);
    race.press(Input::Nitro);
    assert_eq!((race.countdown(), race.clock(), race.cars[0].nitros()), (Some(3), Span::ZERO, 1));
    assert_eq!(race.wait(2.5), [Event::Count { left: 2 }, Event::Count { left: 1 }, Event::Go]);
    assert_eq!((race.countdown(), race.cars[0].speed()), (None, 0.0));
    race.press(Input::Nitro);
    race.wait(0.25);
    assert!(race.cars[0].is_boosting() && race.cars[0].speed() > 0.0);
    assert_eq!((race.now().seconds(), race.clock().seconds()), (3.25, 0.25));
}

#[test]
fn a_level_is_its_share_of_full_lock_or_full_throttle() {
    let mut race = ring("", &[Model::Buggy]);
    for (steer, throttle, brake, expected) in [
        (-2, 3, true, [-2.0 / 7.0, 0.2]),
        (127, 255, false, [1.0, 1.0]),
        (-128, 0, false, [-1.0, 0.0]),
    ] {
        for input in [Input::Steer(steer), Input::Throttle(throttle), Input::Brake(brake)] {
            race.press(input);
        }
        race.wait(0.2);
        assert_close([race.cars[0].steer(), race.cars[0].throttle()], expected);
        assert_eq!(race.cars[0].is_braking(), brake);
    }
}

#[test]
fn the_model_the_surface_and_the_pickups_multiply() {
    let mut race =
        ring("patches = [{ x = 25, y = 10, radius = 3, surface = \"mud\" }]", &[Model::Truck]);
    race.launch(0, V2::new(25.0, 10.0), V2::ZERO);
    race.wait(DT);
    assert_eq!((race.cars[0].surface(), race.cars[0].is_sliding()), (Surface::Mud, false));
    let handling = |race: &Dustup| {
        let Handling { speed, power, grip, .. } =
            race.cars[0].handling_on(Surface::Mud, race.tuning());
        [speed, power, grip]
    };
    assert_close(handling(&race), [0.94 * 0.55, 1.05, 1.2 * 0.75]);
    race.retune(DustupTuning { mud_grip: 0.5, ..race.tuning });
    race.cars[0].grip_left = STEP;
    race.press(Input::Nitro);
    assert_close(handling(&race), [0.94 * 0.55 * 1.4, 1.05 * 1.8, 1.2 * 0.5 * 1.5]);
    race.wait(1.1);
    race.press(Input::Nitro);
    assert_close(handling(&race), [0.94 * 0.55, 1.05, 1.2 * 0.5]);
}

#[test]
fn a_pose_blends_the_height_and_lies_on_a_plane_that_slopes_both_ways() {
    let mut race = ring("", &[Model::Buggy]);
    let (facing, tilt) = (V2::from_angle(2.0), V2::new(0.3, -0.7));
    let car = &mut race.cars[0];
    car.before = Body { z: 2.0, facing, tilt, ..car.body };
    car.body = Body { z: 6.0, ..car.before };
    let pose = race.pose(Seat::FIRST, race.now() - Span(STEP.0 / 4));
    let [ahead, left, _] = rig::Axes::of(facing, tilt).along(V2::ZERO, 1.0);
    assert_close([pose.z, pose.heading, libm::sin(pose.pitch)], [5.0, 2.0, ahead]);
    assert_close([libm::sin(pose.roll) * libm::cos(pose.pitch)], [left]);
    let at = race.cars[0].body.at;
    assert_eq!(race.positions(), [at.x, at.y, 6.0]);
}

#[test]
fn a_car_goes_the_wrong_way_only_when_it_both_faces_and_moves_against_the_race() {
    let mut race = ring("", &[Model::Buggy]);
    for (facing, speed, wrong) in
        [(-0.31, -2.1, true), (-0.3, -9.0, false), (-0.1, -9.0, false), (-1.0, -2.0, false)]
    {
        race.launch(0, V2::new(25.0, 10.0), EAST * speed).facing.x = facing;
        assert_eq!(race.is_going_the_wrong_way(Seat::FIRST), wrong, "{facing}, {speed}");
    }
}
