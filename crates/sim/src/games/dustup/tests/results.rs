//! Places, points, the time limits and a championship's standings.

use super::*;
use crate::{Merit, Outcome, Skill};

/// A race of two laps, with `people` in the first seats.
fn race(people: usize) -> Dustup {
    let mut race = ring("", &[Model::Buggy; 4]);
    for car in &mut race.cars[people..] {
        car.entry.driver = Driver::Rival(Skill::Regular);
    }
    race
}

fn finish(race: &mut Dustup, seat: usize, laps: [i64; 2]) {
    let progress = &mut race.cars[seat].progress;
    progress.lap_times[..2].copy_from_slice(&laps.map(|seconds| Span::SECOND * seconds));
    (progress.laps_done, progress.finished) = (2, true);
    progress.lap_began = Span::SECOND * (laps[0] + laps[1]);
}

/// Sets the race's clock to one inner step before `seconds`, and takes that step.
fn reach(race: &mut Dustup, seconds: f64) -> Vec<Event> {
    race.pickups = crate::dustup::pickups::Pickups::new(1, crate::Time::NEVER, &race.tuning);
    race.now = race.go + Span::from_seconds(seconds) - STEP;
    race.ticked = race.now;
    race.wait(DT)
}

#[test]
fn finishers_go_by_time_and_the_rest_by_gates_and_then_by_distance() {
    let mut race = race(4);
    finish(&mut race, 2, [11, 9]);
    race.cars[3].progress.gates = 1;
    for (seat, x) in [(0, 25.0), (1, 25.1)] {
        race.launch(seat, V2::new(x, 10.0), V2::ZERO);
    }
    assert_eq!([0, 1, 2, 3].map(|seat| race.place(Seat(seat))), [4, 3, 1, 2]);
    finish(&mut race, 0, [10, 9]);
    assert_eq!(Vec::from_iter(race.results().iter().map(|placing| placing.seat.0)), [0, 2, 3, 1]);
}

#[test]
fn a_score_is_a_thousand_a_point_plus_prizes_plus_pace() {
    let mut race = race(2);
    finish(&mut race, 2, [9, 9]);
    finish(&mut race, 0, [13, 12]);
    (race.cars[0].prizes, race.cars[1].prizes) = (3, 2);
    let (time, best_lap) = (Some(Span::SECOND * 25), Some(Span::SECOND * 12));
    let score = 6_000 + 1_500 + 8_000;
    let own = Placing { seat: Seat(0), place: 2, time, best_lap, prizes: 3, points: 6, score };
    assert_eq!((race.results()[1], race.score(), race.cars[0].prizes()), (own, score, 3));
    let out = race.placing(&race.cars[1]);
    assert_eq!((out.points, out.score, out.time, out.best_lap), (0, 1_000, None, None));

    race.mode = Mode::TimeTrial;
    assert_eq!(race.score(), 1_500 + 8_000);
}

#[test]
fn the_race_ends_with_the_last_person_and_is_won_only_from_first_place() {
    for (ahead, cause) in (0..).zip([None, Some("second"), Some("third"), Some("fourth")]) {
        let mut race = race(1);
        (1..=ahead).for_each(|seat| finish(&mut race, seat, [9, 9]));
        assert_eq!((race.wait(DT), race.outcome()), (vec![], Outcome::Unfinished));
        finish(&mut race, 0, [10, 10]);
        assert_eq!(reach(&mut race, 500.0), []);
        let causes = cause.map(|place| format!("Finished {place}"));
        assert_eq!(race.outcome().causes(), causes.as_slice());
        assert!(race.outcome().is_over());
        assert_eq!(Vec::from_iter(race.results().iter().map(|p| p.points)), [10, 6, 3, 1]);
    }
}

#[test]
fn a_race_with_no_people_waits_for_every_rival() {
    let mut race = race(0);
    for seat in 0..4 {
        assert_eq!((race.wait(DT), race.outcome()), (vec![], Outcome::Unfinished));
        finish(&mut race, seat, [10, 10]);
    }
    assert_eq!((race.wait(DT), race.outcome()), (vec![], Outcome::Won));
}

#[test]
fn time_is_up_45_seconds_after_the_winner_or_after_a_minute_a_lap() {
    for (winner, limit) in [(None, 120.0), (Some(10), 65.0), (Some(50), 120.0)] {
        let mut race = race(1);
        winner.inspect(|&lap| finish(&mut race, 1, [lap; 2]));
        assert_eq!(reach(&mut race, limit - DT), []);
        assert_eq!((race.wait(1.0), race.clock().seconds()), (vec![Event::TimeUp], limit));
        assert_eq!(race.outcome(), Outcome::Lost(vec!["Ran out of time"]));
    }
}

#[test]
fn each_seat_has_the_result_of_its_own_line_in_the_results() {
    let lost = |cause| Outcome::Lost(vec![cause]);
    let [second, third, fourth, late] =
        ["Finished second", "Finished third", "Finished fourth", "Ran out of time"].map(lost);
    // With two people the last car is a rival, which keeps its place; with four, time runs out.
    for (people, last) in [(2, fourth), (4, late)] {
        let mut race = race(people);
        race.cars[0].prizes = 2;
        finish(&mut race, 1, [9, 9]);
        assert_eq!(race.seat_outcome(Seat(1)), Outcome::Unfinished);
        finish(&mut race, 3, [9, 10]);
        finish(&mut race, 0, [10, 11]);
        reach(&mut race, 500.0);

        let outcomes = [Outcome::Won, second.clone(), third.clone(), last];
        let times = [1800, 1900, 2100].map(Merit::Hundredths);
        let expected = outcomes.into_iter().zip(times.into_iter().chain([Merit::Unranked]));
        let results = race.results();
        assert_eq!(Vec::from_iter(results.iter().map(|placing| placing.seat.0)), [1, 3, 0, 2]);
        for (Placing { seat, score, .. }, (outcome, merit)) in results.into_iter().zip(expected) {
            let own = (race.seat_outcome(seat), race.seat_score(seat), race.seat_merit(seat));
            assert_eq!(own, (outcome, score, merit), "{seat:?} with {people} people");
        }
        assert_eq!((race.outcome(), race.merit()), (Outcome::Won, times[0]));
    }
}

#[test]
fn a_seat_with_no_car_has_no_result() {
    let mut race = ring("", &[Model::Buggy]);
    finish(&mut race, 0, [9, 9]);
    race.wait(DT);
    let own = (race.seat_outcome(Seat(1)), race.seat_score(Seat(1)), race.seat_merit(Seat(1)));
    assert_eq!(own, (Outcome::Lost(vec!["Did not start"]), 0, Merit::Unranked));
}

#[test]
fn the_lap_counts_up_until_the_flag() {
    let mut race = race(4);
    finish(&mut race, 2, [9, 9]);
    race.cars[1].progress.laps_done = 1;
    reach(&mut race, 20.0);
    let shown = [0, 1, 2].map(Seat).map(|seat| race.lap(seat));
    assert_eq!(shown, [1, 2, 2]);
}

#[test]
fn a_championship_counts_only_a_finished_race_on_its_next_track() {
    let tracks = [ring_track(""), ring_track("width = 9")];
    let entries = Entry::lineup(&[Model::Truck], Skill::Expert);
    let (mut cup, mut race) = (Championship::new(tracks.clone(), entries.clone()), race(1));
    assert!(!cup.record(&race));
    finish(&mut race, 0, [9, 9]);
    race.wait(DT);
    assert!(cup.record(&race) && !cup.record(&race));
    assert_eq!((cup.tracks(), cup.results()), (&tracks[..], &[race.results()][..]));
    assert_eq!(cup.next_race(), Some(Race::new(tracks[1].clone(), entries)));
    assert_eq!(cup.after(vec![race.results(); 2]).next_race(), None);
}

#[test]
fn standings_go_by_points_then_wins_then_the_last_race() {
    let result = |order: [(u8, u32); 4], time: Option<Span>| {
        let placing = |(place, (seat, points))| Placing {
            seat: Seat(seat),
            place,
            time,
            best_lap: time,
            prizes: 0,
            points,
            score: 7,
        };
        (1..).zip(order).map(placing).collect()
    };
    let cup = Championship::new([], vec![Entry::default(); 4]).after(vec![
        // Leading when time runs out is no win.
        result([(0, 0), (1, 0), (2, 0), (3, 0)], None),
        result([(2, 5), (0, 4), (1, 3), (3, 1)], Some(Span::SECOND)),
        result([(3, 9), (1, 3), (0, 2), (2, 1)], Some(Span::SECOND)),
    ]);
    let line = |s: &Standing| (s.seat.0, s.points, s.gained, s.wins, s.score);
    assert_eq!(
        Vec::from_iter(cup.standings().iter().map(line)),
        [(3, 10, 9, 1, 21), (2, 6, 1, 1, 21), (1, 6, 3, 0, 21), (0, 6, 2, 0, 21)]
    );
}
