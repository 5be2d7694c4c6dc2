use super::*;
use crate::Time;
use crate::dustup::pickups::Pickups;

#[test]
fn gaps_between_drops_stay_within_mean_and_spread_over_10_000_drops() {
    let (track, tuning) = (Track::parse(RING).unwrap(), DustupTuning::default());
    let mut pickups = Pickups::new(1, Time::START, &tuning);
    let mut times = [(); 3].map(|()| vec![0.0]);
    while times.iter().any(|times| times.len() <= 10_000) {
        let now = pickups.due();
        pickups.drop_due(now, &track, &tuning, &mut |event| {
            let Event::Dropped { pickup } = event else { panic!("{event:?}") };
            assert_eq!(track.surface_at(pickup.position), Surface::Dirt);
            times[pickup.kind as usize].push(now.seconds());
        });
        assert!(pickups.lying.len() <= 4 && pickups.lying.is_sorted_by(|a, b| a.id < b.id));
    }
    for (times, (mean, spread)) in times.iter().zip([(8.0, 3.0), (18.0, 6.0), (30.0, 10.0)]) {
        let widest = times.windows(2).map(|t| (t[1] - t[0] - mean).abs()).fold(0.0, f64::max);
        assert!(widest <= spread + 1e-6 && widest > 0.99 * spread, "{widest} of {spread}");
    }
}

#[test]
fn each_pickup_does_what_it_says() {
    let mut race = ring("", &[Model::Buggy]);
    let position = race.cars[0].body.at;
    let lying = PickupKind::ALL.map(|kind| Pickup { id: kind as u32, kind, position, station: 0 });
    race.pickups.lying = lying.to_vec();
    assert_eq!(race.wait(STEP.seconds()).len(), 3);
    let car = &race.cars[0];
    assert_eq!((car.nitros(), car.grip_left(), race.score()), (2, Span::SECOND * 7, 500));
    assert_eq!(car.handling_on(Surface::Dirt, &race.tuning).grip, 1.5);
    assert_eq!(race.pickups(), []);
}

#[test]
fn a_nitro_passes_the_top_speed_and_a_second_press_wastes_none() {
    let mut race = ring("", &[Model::Buggy]);
    race.cars[0].nitros = 2;
    race.launch(0, V2::new(18.0, 10.0), EAST * 17.0);
    race.press(Input::Nitro);
    race.wait(0.5);
    race.press(Input::Nitro);
    race.wait(0.6);
    let car = &race.cars[0];
    assert!(car.speed() > 23.0 && car.nitros() == 1 && !car.is_boosting(), "{}", car.speed());
}

fn lay(race: &mut Dustup, kind: PickupKind, position: V2) {
    race.pickups.lying = vec![Pickup { id: 0, kind, position, station: 0 }];
}

#[test]
fn a_pickup_goes_to_the_nearest_car_within_reach_that_is_still_racing() {
    let grid = ring("hills = [{ x = 31, y = 31, radius = 9, height = 2 }]", &[Model::Buggy; 2]);
    for (gaps, z, finished, taker) in [
        ([1.4, 1.3], 2.0, false, Some(1)),
        ([1.49, 9.0], 3.49, false, Some(0)),
        ([1.5, 9.0], 2.0, false, None),
        ([1.0, 9.0], 3.5, false, None),
        ([1.0, 1.4], 2.0, true, Some(1)),
    ] {
        let mut race = grid.clone();
        (race.tuning.pickup_reach, race.cars[0].progress.finished) = (1.5, finished);
        lay(&mut race, PickupKind::Prize, MIDDLE);
        race.launch(0, MIDDLE + EAST * gaps[0], V2::ZERO).z = z;
        race.launch(1, MIDDLE - EAST * gaps[1], V2::ZERO);
        race.pickups.collect(&mut race.cars, &race.track, &race.tuning, &mut |_| {});
        assert_eq!(race.cars.iter().position(|car| car.prizes() == 1), taker, "{gaps:?} at {z}");
        assert_eq!(race.pickups().is_empty(), taker.is_some());
    }
}

#[test]
fn a_car_holds_three_nitros() {
    let mut race = ring("", &[Model::Buggy]);
    let held = [(); 3].map(|()| {
        let at = race.cars[0].body.at;
        lay(&mut race, PickupKind::Nitro, at);
        race.wait(DT);
        race.cars[0].nitros()
    });
    assert_eq!(held, [2, 3, 3]);
}

#[test]
fn drops_come_on_time_across_the_road_and_a_fifth_replaces_the_oldest() {
    let (track, tuning) = (ring_track(""), DustupTuning::default());
    let (mut pickups, mut sides) = (Pickups::new(1, Time::START, &tuning), Vec::new());
    for id in 0..200_u32 {
        pickups.drop_due(pickups.due(), &track, &tuning, &mut |_| {});
        assert!(pickups.lying.iter().map(|pickup| pickup.id).eq(id.saturating_sub(3)..=id));
        let newest = pickups.lying.last().unwrap();
        sides.push(track.station(newest.station as usize).local(newest.position).y);
    }
    sides.sort_by(f64::total_cmp);
    assert!((-2.6..-2.4).contains(&sides[0]) && (2.4..2.6).contains(&sides[199]), "{sides:?}");

    let (mut race, mut events) = (ring("", &[Model::Buggy]), Events::default());
    let due = race.pickups.due();
    race.step(due - race.now(), &mut events);
    assert!(
        matches!(&events[..], [crate::Timed { at, what: Event::Dropped { .. } }] if *at == due)
    );
}
