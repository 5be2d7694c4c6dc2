use super::*;

#[test]
fn a_barrier_is_only_as_high_as_it_is_drawn() {
    for (z, clears) in [(0.0, false), (1.9, false), (2.6, true)] {
        let mut race = ring("barrier = 2", &[Model::Buggy]);
        race.launch(0, V2::new(30.0, 12.5), EAST.perp() * 20.0).z = z;
        let events = race.wait(0.25);
        let knocked = events.iter().any(|event| matches!(event, Event::Bumped { other: None, .. }));
        assert_eq!((race.cars[0].body.at.y > 14.3, knocked), (clears, !clears), "at {z}");
    }
}

#[test]
fn two_cars_keep_their_momentum_and_part_at_the_stated_bounce() {
    let mut race = ring("", &[Model::Truck, Model::Buggy]);
    (race.tuning.drag, race.tuning.rolling) = (0.0, 0.0);
    race.launch(0, V2::new(25.0, 10.0), EAST * 10.0);
    race.launch(1, V2::new(31.0, 10.0), EAST * -10.0);
    let events = race.wait(0.4);
    let [truck, buggy] = [0, 1].map(|seat| race.cars[seat].velocity().x);
    assert!((1.7 * truck + buggy - 7.0).abs() < 1e-9 && (buggy - truck - 0.45 * 20.0).abs() < 1e-9);
    assert!(matches!(events[..], [Event::Bumped { other: Some(Seat(1)), .. }]), "{events:?}");
}

#[test]
fn a_car_in_the_air_clears_one_below() {
    let mut race = ring("", &[Model::Buggy; 2]);
    race.launch(0, V2::new(25.0, 10.0), EAST * 20.0).z = 2.5;
    race.launch(1, V2::new(28.0, 10.0), V2::ZERO);
    race.wait(0.35);
    assert!(race.cars[0].body.at.x > 31.0 && race.cars[1].speed() == 0.0);
}

#[test]
fn a_car_that_pushes_at_a_barrier_is_put_back_and_one_that_idles_is_not() {
    for throttle in [0, 15] {
        let mut race = ring("", &[Model::Buggy]);
        race.launch(0, V2::new(25.0, 12.5), EAST.perp());
        race.press(Input::Throttle(throttle));
        let stuck = |event: &Event| matches!(event, Event::PutBack { mishap: Mishap::Stuck, .. });
        assert_eq!(race.wait(2.6).iter().any(stuck), throttle > 0);
    }
}

#[test]
fn a_car_beyond_the_barrier_is_put_back_at_rest_where_there_is_room() {
    let mut race = ring("", &[Model::Buggy; 2]);
    let spot = race.track.station(race.track.road().len() - 5).centre;
    race.launch(0, V2::new(25.0, 20.0), V2::ZERO);
    race.launch(1, spot, V2::ZERO);
    assert_eq!(race.wait(0.9), []);
    let from = V2::new(25.0, 20.0);
    assert_eq!(race.wait(0.2), [Event::PutBack { seat: Seat(0), mishap: Mishap::OffTrack, from }]);
    let body = race.cars[0].body;
    assert!((body.at.y - 10.0).abs() < 3.0 && (body.at - spot).length() > Car::LENGTH);
    assert!(body.velocity == V2::ZERO && (body.facing - EAST).length() < 1e-9);
}

#[test]
fn a_car_that_is_put_back_at_any_shipped_gate_can_drive_away() {
    for track in Track::shipped() {
        let tuning = DustupTuning { countdown: 0, ..DustupTuning::default() };
        let grid = Dustup::start(tuning, &Race::time_trial(track.clone(), Model::HotRod), 1);
        for (passed, gate) in (1..).zip(track.gates()) {
            let mut race = grid.clone();
            race.cars[0].progress.gates = passed;
            race.launch(0, V2::new(-5.0, -5.0), V2::ZERO);
            race.press(Input::Throttle(10));
            race.wait(1.3);
            let gone = track.station(gate.station).local(race.cars[0].body.at);
            assert!(gone.x > 2.0 && gone.length() < 15.0, "{track:?}, {gate:?}");
        }
    }
}
