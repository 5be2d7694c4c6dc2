//! Dustup's slow proofs. This crate runs a sample, and the workspace's `tests` the whole.

use fairstep_sim::conformance::Suite;
use fairstep_sim::dustup::*;
use fairstep_sim::*;

/// A race of the track's usual length between rivals only, with the cars going round by seed.
fn rivals(track: Track, skills: [Skill; 4], seed: u64) -> Setup<Dustup> {
    let entry = |(seat, skill): (u64, Skill)| Entry {
        model: Model::ALL[((seed + seat) % 3) as usize],
        driver: Driver::Rival(skill),
    };
    Setup { level: Race::new(track, (0..).zip(skills).map(entry).collect()), ..Setup::new(seed) }
}

/// On every track every rival finishes, and the skills' median laps are in order.
pub fn rivals_finish_in_order_of_skill(seeds: u64) {
    for track in Track::shipped() {
        let (mut laps, mut put_back, mut inputs, mut seconds) =
            ([(); 3].map(|()| vec![]), 0, 0, 0.0);
        for seed in 0..seeds {
            let skills = [0, 1, 2, (seed / 3 % 3) as usize];
            let mut run = Run::new(rivals(track.clone(), skills.map(|at| Skill::ALL[at]), seed));
            let mut events = Events::default();
            run.advance(Span::SECOND * 600, &mut events);
            for (car, skill) in run.game().cars().iter().zip(skills) {
                assert!(car.finish_time().is_some(), "{track:?}, seed {seed}: {car:?}");
                laps[skill].extend(car.lap_times().iter().map(|time| time.seconds()));
            }
            put_back += events.iter().filter(|e| matches!(e.what, Event::PutBack { .. })).count();
            inputs += run.recording().acts.len();
            seconds += 4.0 * run.game().clock().seconds();
        }
        let medians = laps.map(|mut laps| {
            laps.sort_by(f64::total_cmp);
            laps[laps.len() / 2]
        });
        let rate = inputs as f64 / seconds;
        println!("{track:?}: laps {medians:.1?} s, {put_back} put back, {rate:.1} inputs a second");
        assert!(medians.is_sorted_by(|slower, quicker| *slower > quicker + 0.3), "{track:?}");
        assert!(rate < 6.0, "{track:?}");
    }
}

/// The engine's suite, on each track in turn.
pub fn conforms(seeds: u64, seconds: i64) {
    for (seed, track) in (0..seeds).zip(Track::shipped().collect::<Vec<_>>().iter().cycle()) {
        let level = Race { laps: 1, ..Race::on(track.clone()) };
        let suite =
            Suite::<Dustup> { level, seeds: seed..seed + 1, length: Span::SECOND * seconds };
        suite.check().unwrap();
    }
}

fn cross(a: [V2; 2], b: [V2; 2]) -> bool {
    let straddles = |[from, to]: [V2; 2], [p, q]: [V2; 2]| {
        (to - from).cross(p - from) * (to - from).cross(q - from) < 0.0
    };
    straddles(a, b) && straddles(b, a)
}

/// Under any tuning, with wild drivers, no car on the ground crosses a barrier or enters a car.
pub fn nothing_passes_through(seeds: u64) {
    let tracks: Vec<_> = Track::shipped().collect();
    let mut knocks = 0;
    for (seed, track) in (0..seeds).zip(tracks.iter().cycle()) {
        let mut setup = rivals(track.clone(), [Skill::Expert; 4], seed);
        setup.tuning = DustupTuning::random(&mut Dice::new(seed, "wild"));
        setup.tuning.countdown = 0;
        let mut run = Run::played_by(setup, Player::Random).with_player(Seat(1), Player::Idle);
        let mut events = Events::default();
        run.send(Seat(1), Input::Throttle(15), &mut events);
        let mut grounded = [0; 4];
        for _ in 0..15 * 120 {
            run.advance(STEP, &mut events);
            knocks += events.drain().filter(|e| matches!(e.what, Event::Bumped { .. })).count();
            let (race, now) = (run.game(), run.game().now());
            let paths =
                [0, 1, 2, 3].map(|seat| [now - STEP, now].map(|at| race.pose(Seat(seat), at).at));
            for (seat, car) in race.cars().iter().enumerate() {
                grounded[seat] = if car.is_airborne() { 0 } else { grounded[seat] + 1 };
                // One that has just come down may have done so on top of something.
                if grounded[seat] < 3 {
                    continue;
                }
                let path = paths[seat];
                for stretch in track.barriers().iter().flat_map(|run| stretches_near(run, path[1]))
                {
                    assert!(!cross(path, [stretch[0], stretch[1]]), "seed {seed} at {now:?}");
                }
                for other in (0..seat).filter(|&other| grounded[other] >= 3) {
                    let gap = (paths[other][1] - path[1]).length();
                    assert!(gap > 0.75 * Car::WIDTH, "seed {seed} at {now:?}: {gap} apart");
                }
            }
        }
    }
    assert!(knocks as u64 > 5 * seeds, "{knocks} knocks prove little");
}

/// The pieces of `barrier` that may be near `at`. None is over a cell long, so far ones are skipped.
fn stretches_near(barrier: &Barrier, at: V2) -> impl Iterator<Item = &[V2]> {
    let mut index = 0;
    std::iter::from_fn(move || {
        let stretch = barrier.points.get(index..index + 2)?;
        index += ((stretch[0] - at).length() - 3.0).max(1.0) as usize;
        Some(stretch)
    })
}
