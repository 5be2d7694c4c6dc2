//! How races begin and end, and what they count for.

use fairstep_sim::dustup::*;
use fairstep_sim::*;

const EXPERT: Player = Player::Bot(Skill::Expert);
const NEWCOMER: Player = Player::Bot(Skill::Newcomer);

/// Plays `level` to its end, with `people` in the first seats.
fn play(level: Race, people: &[Player]) -> (Dustup, Events<Event>) {
    let seat = |run: Run<Dustup>, (seat, &player)| run.with_player(Seat(seat), player);
    let mut run = (0..).zip(people).fold(Run::new(Setup { level, ..Setup::new(1) }), seat);
    let mut events = Events::default();
    run.advance(Span::SECOND * 3_600, &mut events);
    (run.game().clone(), events)
}

fn sprint(people: usize, rivals: Skill) -> Race {
    let entries = Entry::lineup(&vec![Model::Buggy; people], rivals);
    Race { laps: 2, ..Race::new(Track::default(), entries) }
}

#[test]
fn nothing_moves_until_the_countdown_ends() {
    let (mut run, mut events) = (Run::<Dustup>::new(Setup::new(1)), Events::default());
    let grid = run.game().positions();
    run.send(Seat::FIRST, Input::Throttle(15), &mut events);
    run.send(Seat::FIRST, Input::Nitro, &mut events);
    assert_eq!((run.game().countdown(), run.game().place(Seat::FIRST)), (Some(3), 4));
    run.advance(Span::SECOND * 3, &mut events);
    let beats: Vec<_> = events.iter().map(|e| (e.at.seconds().round(), e.what)).take(4).collect();
    let count = |left| Event::Count { left };
    assert_eq!(beats, [(0.0, count(3)), (1.0, count(2)), (2.0, count(1)), (3.0, Event::Go)]);
    assert_eq!((run.game().positions(), run.game().countdown()), (grid, None));
    run.advance(STEP, &mut events);
    assert!(run.game().car(Seat::FIRST).speed() > 0.0);
}

#[test]
fn only_first_place_wins_and_it_scores_more() {
    let (won, _) = play(sprint(1, Skill::Newcomer), &[EXPERT]);
    let (lost, _) = play(sprint(1, Skill::Expert), &[NEWCOMER]);
    assert_eq!(won.outcome(), Outcome::Won);
    assert_eq!(lost.outcome(), Outcome::Lost(vec!["Finished fourth"]));
    assert!(won.score() > lost.score());
    assert_eq!(Vec::from_iter(won.results().iter().map(|placing| placing.points)), [10, 6, 3, 1]);
}

#[test]
fn the_race_waits_for_every_person_but_not_for_ever() {
    let (both, _) = play(sprint(2, Skill::Regular), &[EXPERT, NEWCOMER]);
    assert!(both.car(Seat(1)).finish_time() > both.car(Seat(0)).finish_time());

    let (idled, events) = play(sprint(1, Skill::Regular), &[Player::Idle]);
    let (first, last) = (idled.results()[0], idled.results()[3]);
    let waited = (idled.clock() - first.time.unwrap()).seconds();
    assert!((45.0..45.01).contains(&waited) && events.last().unwrap().what == Event::TimeUp);
    assert_eq!((idled.outcome().causes(), last.points), (&["Ran out of time"][..], 0));

    let (parked, _) = play(sprint(4, Skill::Regular), &[]);
    assert_eq!(parked.clock(), Span::SECOND * 120);
}

#[test]
fn a_time_trial_has_no_drops_and_the_quicker_scores_more() {
    let trial = Race { laps: 2, ..Race::time_trial(Track::default(), Model::Truck) };
    let [(quick, events), (slow, _)] = [EXPERT, NEWCOMER].map(|who| play(trial.clone(), &[who]));
    assert!(!events.iter().any(|event| matches!(event.what, Event::Dropped { .. })));
    assert!(slow.outcome() == Outcome::Won && quick.score() > slow.score());
    let laps = quick.car(Seat::FIRST).lap_times();
    assert_eq!(quick.score(), (200_000.0 / (laps[0] + laps[1]).seconds()) as u64);
}

#[test]
fn a_championship_adds_up_its_races() {
    let entries = Entry::lineup(&[Model::Buggy], Skill::Regular);
    let mut cup = Championship::new(Track::shipped().take(2), entries);
    let unfinished = Dustup::start(DustupTuning::default(), &cup.next_race().unwrap(), 1);
    assert!(!cup.record(&unfinished));
    for player in [EXPERT, NEWCOMER] {
        let (race, _) = play(cup.next_race().unwrap(), &[player]);
        assert!(cup.record(&race) && !cup.record(&race));
    }
    let standings = cup.standings();
    assert!(cup.next_race().is_none() && standings.is_sorted_by(|a, b| a.points >= b.points));
    assert_eq!(standings.iter().map(|line| line.points).sum::<u32>(), 40);
    let own = standings.iter().find(|line| line.name == "Player 1").unwrap();
    assert_eq!((own.points, own.gained, own.wins), (11, 1, 1));
}

#[test]
fn a_bot_takes_over_from_a_person_who_left_the_brake_on() {
    let (mut run, mut events) = (Run::<Dustup>::new(Setup::new(1)), Events::default());
    run.send(Seat::FIRST, Input::Brake(true), &mut events);
    run.advance(Span::SECOND * 4, &mut events);
    run = run.with_player(Seat::FIRST, EXPERT);
    run.advance(Span::SECOND * 16, &mut events);
    assert_eq!(run.game().lap(Seat::FIRST), 2);
}
