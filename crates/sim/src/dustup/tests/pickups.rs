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
