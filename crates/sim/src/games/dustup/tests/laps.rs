use super::*;
use crate::Outcome;

/// Slides the first car through each of `points`, one inner step to each.
fn carry(race: &mut Dustup, points: impl IntoIterator<Item = V2>) -> Vec<Event> {
    let step = |to: V2| {
        let from = race.cars[0].body.at;
        race.cars[0].before.at = from;
        race.cars[0].body.at = to;
        race.ticked += STEP;
        race.now = race.ticked;
        let mut events = Vec::new();
        race.marshal(&mut |event| events.push(event));
        events
    };
    points.into_iter().flat_map(step).collect()
}

/// The centre line, each point a little past its station.
fn lap(race: &Dustup) -> Vec<V2> {
    race.track.road().iter().map(|station| station.centre + station.forward * 0.1).collect()
}

#[test]
fn a_lap_counts_through_every_gate_in_order() {
    let mut race = ring("", &[Model::Buggy]);
    let lap = lap(&race);
    assert_eq!(carry(&mut race, lap.clone()), []);
    assert!(matches!(carry(&mut race, lap.clone())[..], [Event::Lap { lap: 1, .. }]));
    let last = carry(&mut race, [lap[0]]);
    assert!(matches!(last[..], [Event::Lap { lap: 2, .. }, Event::Finished { place: 1, .. }]));
}

#[test]
fn driving_backwards_over_the_line_gains_no_lap() {
    let mut race = ring("", &[Model::Buggy]);
    carry(&mut race, [31.0, 29.0].repeat(50).into_iter().map(|x| V2::new(x, 10.0)));
    let backwards: Vec<_> = lap(&race).into_iter().rev().collect();
    carry(&mut race, backwards.repeat(3));
    carry(&mut race, [V2::new(29.0, 10.0), V2::new(31.0, 10.0)]);
    assert_eq!(race.cars[0].lap_times(), []);
}

#[test]
fn going_round_any_one_gate_gains_no_lap() {
    let open = ring("barrier = 0", &[Model::Buggy]);
    for gate in open.track.gates() {
        let (mut race, mut points) = (open.clone(), lap(&open));
        let count = points.len();
        for index in (count + gate.station - 3..count + gate.station + 3).map(|at| at % count) {
            points[index] = race.track.station(index).across(gate.reach + 0.5);
        }
        carry(&mut race, points.clone());
        let events = carry(&mut race, points[..3].to_vec());
        assert_eq!(race.cars[0].lap_times(), [], "{gate:?}: {events:?}");
    }
}

#[test]
fn a_car_that_cuts_across_is_put_back_at_its_last_gate() {
    let mut race = ring("barrier = 0", &[Model::Buggy]);
    carry(&mut race, [V2::new(29.0, 10.0), V2::new(31.0, 10.0), V2::new(31.0, 53.0)]);
    assert!(matches!(race.wait(1.1)[..], [Event::PutBack { mishap: Mishap::OffTrack, .. }]));
    assert!((race.cars[0].body.at - V2::new(30.0, 10.0)).length() < 1e-9);
}

#[test]
fn times_and_places_go_by_the_instant_of_crossing() {
    let mut race = ring("", &[Model::Buggy; 2]);
    (race.tuning.drag, race.tuning.rolling, race.laps) = (0.0, 0.0, 1);
    for (seat, at) in [V2::new(28.92, 8.0), V2::new(28.96, 12.0)].into_iter().enumerate() {
        race.launch(seat, at, EAST * 12.0);
        race.cars[seat].progress.gates = race.track.gates().len() as u32;
    }
    let began = race.clock().seconds();
    race.wait(1.0);
    let results = race.results();
    assert_eq!([results[0].seat, results[1].seat], [Seat(1), Seat(0)]);
    for (placing, distance) in results.iter().zip([1.04, 1.08]) {
        assert!((placing.time.unwrap().seconds() - began - distance / 12.0).abs() < 1e-8);
    }
    assert_eq!((race.outcome(), results[0].points, results[1].points), (Outcome::Won, 10, 6));
}

#[test]
fn a_gate_is_passed_on_reaching_its_line_within_two_cells_of_the_road() {
    for (from, to, passed) in [
        ((29.0, 10.0), (30.0, 10.0), 1),
        ((30.0, 10.0), (31.0, 10.0), 0),
        ((29.0, 16.0), (31.0, 16.0), 1),
        ((29.0, 3.9), (31.0, 3.9), 0),
        ((29.0, 15.0), (33.0, 18.9), 1),
        ((29.0, 15.0), (33.0, 19.1), 0),
    ] {
        let mut race = ring("", &[Model::Buggy]);
        race.launch(0, V2::new(from.0, from.1), V2::ZERO);
        carry(&mut race, [V2::new(to.0, to.1)]);
        assert_eq!(race.cars[0].progress.gates, passed, "{from:?} to {to:?}");
    }
}

#[test]
fn each_lap_has_its_own_time_and_none_counts_after_the_flag() {
    let mut race = ring("", &[Model::Buggy]);
    race.go += STEP;
    let lap = lap(&race);
    carry(&mut race, lap.repeat(4));
    let [first, second] = race.cars[0].lap_times()[..] else { panic!("{:?}", race.cars[0]) };
    // The line is crossed a tenth of a cell before the end of a step, and the first lap has one more.
    let early = 0.1 * lap.len() as f64 / race.track.length();
    assert_eq!(second, STEP * lap.len() as i64);
    assert!(((first - second).seconds() / DT - (1.0 - early)).abs() < 1e-6);
    assert_eq!(race.cars[0].finish_time(), Some(first + second));
}
