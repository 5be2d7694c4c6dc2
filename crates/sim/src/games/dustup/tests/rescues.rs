//! When the marshal puts a car back, and where.

use super::*;

/// Holds the first car at `at`, and counts the inner steps until it is put back.
fn patience(race: &mut Dustup, at: impl Fn(u32) -> V2) -> Option<(u32, Mishap)> {
    (1..400).find_map(|step| {
        race.launch(0, at(step), V2::ZERO);
        let mut found = None;
        race.marshal(&mut |event| match event {
            Event::PutBack { mishap, .. } => found = Some((step, mishap)),
            other => panic!("{other:?}"),
        });
        found
    })
}

#[test]
fn a_car_has_one_second_off_the_road_or_past_a_missed_gate_and_none_off_the_field() {
    for (x, y, steps) in [
        (25.0, 14.69, None),
        (25.0, 14.71, Some(121)),
        (25.0, 5.29, Some(121)),
        (31.9, 10.0, None),
        (32.1, 10.0, Some(121)),
        (25.0, -0.1, Some(1)),
    ] {
        let mut race = ring("", &[Model::Buggy]);
        // Already over the line, so that it is never seen to cross it.
        race.cars[0].before.at.x = 31.0;
        let expected = steps.map(|steps| (steps, Mishap::OffTrack));
        assert_eq!(patience(&mut race, |_| V2::new(x, y)), expected, "{x}, {y}");
    }
}

#[test]
fn a_car_under_power_has_two_and_a_half_seconds_to_get_out_of_one_spot() {
    for (input, moved, steps) in [
        (Input::Throttle(1), 2.9, Some(302)),
        (Input::Brake(true), 2.9, Some(302)),
        (Input::Throttle(1), 3.0, None),
        (Input::Steer(7), 0.0, None),
    ] {
        let mut race = ring("", &[Model::Buggy]);
        race.tuning.stuck_reach = 3.0;
        race.press(input);
        let at = |step| V2::new(if step < 200 { 20.0 } else { 20.0 + moved }, 10.0);
        assert_eq!(patience(&mut race, at), steps.map(|steps| (steps, Mishap::Stuck)), "{input:?}");
    }
}

#[test]
fn a_car_is_put_at_its_last_gate_or_beside_or_behind_whoever_is_there() {
    let mut race = ring("", &[Model::Buggy; 4]);
    let (track, gates) = (race.track.clone(), race.track.gates().len());
    let (count, second) = (track.road().len(), track.gates()[1].station);
    for (passed, taken, station, offset) in [
        (0, &[][..], count - 5, 0.0),
        (1, &[], 0, 0.0),
        (gates + 2, &[], second, 0.0),
        (2, &[-0.5], second, 2.0),
        (2, &[0.5], second, -2.0),
        (2, &[0.0], second - 6, 0.0),
        (1, &[0.0], count - 6, 0.0),
    ] {
        for seat in 1..4 {
            let gate = track.station(track.gates()[(passed + gates - 1) % gates].station);
            let at = taken.get(seat - 1).map_or(MIDDLE, |&offset| gate.across(offset));
            race.launch(seat, at, V2::ZERO);
        }
        (race.cars[0].progress.gates, race.cars[0].nitro_left) = (passed as u32, Span::SECOND);
        assert!(patience(&mut race, |_| V2::new(-1.0, -1.0)).is_some());
        let car = &race.cars[0];
        assert_at(car.body.at, track.station(station).across(offset));
        assert_eq!((car.station(), car.before, car.is_boosting()), (station, car.body, false));
    }
}

#[test]
fn the_distance_to_a_gate_is_taken_the_short_way_round() {
    let mut race = ring("", &[Model::Buggy]);
    let (track, progress) = (&race.track, &mut race.cars[0].progress);
    let count = track.road().len() as i64;
    for (passed, gate) in (0..).zip(track.gates()) {
        for past in [-150, -30, -3, 0, 30, 150] {
            let index = (gate.station as i64 + past).rem_euclid(count) as usize;
            (progress.gates, progress.station) = (passed, index as u32);
            let station = track.station(index);
            let at = station.centre + station.forward * (0.25 * track.length() / count as f64);
            assert_close([progress.past_next_gate(track, at)], [past as f64 + 0.25]);
        }
    }
}
