//! The driver, on a game that only notes what is done to it.

use super::*;
use crate::{Bot, Dice, Merit, NoLevel, Outcome, Skill};
use serde::Serialize;

crate::tuning! {
    struct Shift {
        "Clerk" {
            /// When the game ends.
            length: u32 = 10, "s", 1..=60, at_start;
            /// Anything.
            pay: f64 = 1.0, "", 0.0..=9.0;
        }
    }
}

/// Reports each input as an event, and keeps the length of each step.
#[derive(Clone, Debug, Serialize)]
struct Clerk {
    tuning: Shift,
    now: Time,
    steps: Vec<Span>,
}

impl Clerk {
    fn end(&self) -> Time {
        Time::from_seconds(self.tuning.length.into())
    }
}

/// Sends its skill's initial at every thought.
#[derive(Clone)]
struct Parrot(char);

impl Bot<Clerk> for Parrot {
    fn new(skill: Skill, _: Seat, _: Dice) -> Self {
        Self(['n', 'r', 'e'][skill as usize])
    }
    fn decide(&mut self, _: &Clerk, send: &mut Vec<char>) {
        send.push(self.0);
    }
}

impl Game for Clerk {
    const ID: &'static str = "clerk";
    type Tuning = Shift;
    type Level = NoLevel;
    type Input = char;
    type Event = (u8, char);
    type Bot = Parrot;

    fn start(tuning: Shift, _: &NoLevel, _: u64) -> Self {
        Self { tuning, now: Time::START, steps: Vec::new() }
    }
    fn input(&mut self, seat: Seat, input: char, events: &mut Log) {
        events.push(self.now, (seat.0, input));
    }
    fn step(&mut self, dt: Span, _: &mut Log) {
        self.steps.push(dt);
        self.now = self.end().min(self.now + dt);
    }
    fn retune(&mut self, tuning: Shift) {
        self.tuning = tuning;
    }
    fn tuning(&self) -> &Shift {
        &self.tuning
    }
    fn now(&self) -> Time {
        self.now
    }
    fn outcome(&self) -> Outcome {
        if self.now < self.end() { Outcome::Unfinished } else { Outcome::Won }
    }
    fn score(&self) -> u64 {
        self.now.seconds() as u64
    }
    fn random_input(&self, _: &mut Dice) -> char {
        '?'
    }
    fn positions(&self) -> Vec<f64> {
        Vec::new()
    }
}

type Log = Events<(u8, char)>;

fn fresh() -> (Run<Clerk>, Log) {
    (Run::new(Setup::new(1)), Log::default())
}

fn ms(count: i64) -> Time {
    Time::START + Span::millis(count)
}

fn heard(log: &mut Log) -> Vec<(Time, u8, char)> {
    log.drain().map(|Timed { at, what: (seat, input) }| (at, seat, input)).collect()
}

#[test]
fn a_step_is_split_at_queued_inputs_which_act_by_time_and_then_in_the_order_given() {
    let (mut run, mut log) = fresh();
    for (at, input) in [(70, 'c'), (20, 'a'), (70, 'd'), (20, 'b'), (100, 'e'), (101, 'f')] {
        run.queue(ms(at), Seat::FIRST, input);
    }
    run.advance(Span::millis(100), &mut log);
    let expected = [(20, 'a'), (20, 'b'), (70, 'c'), (70, 'd'), (100, 'e')];
    assert_eq!(heard(&mut log), expected.map(|(at, input)| (ms(at), 0, input)));
    assert_eq!(run.game().steps, [20, 50, 30].map(Span::millis));

    run.queue(ms(5), Seat(1), 'g');
    run.advance(Span::ZERO, &mut log);
    assert_eq!(heard(&mut log), [(ms(100), 1, 'g')]);
}

#[test]
fn bots_think_thirty_times_a_second_after_queued_inputs_and_in_the_order_of_their_seats() {
    let (run, mut log) = fresh();
    let seats = [(2, Skill::Newcomer), (0, Skill::Regular), (2, Skill::Expert)];
    let seated = |run: Run<_>, (seat, skill)| run.with_player(Seat(seat), Player::Bot(skill));
    let mut run = seats.into_iter().fold(run, seated);
    let (first, second) = (Time::START, Time::START + Span::per_second(30));
    run.queue(second, Seat(3), 'q');
    run.advance(Span::millis(50), &mut log);
    let thought = |at| [(at, 0, 'r'), (at, 2, 'e')];
    assert_eq!(
        heard(&mut log),
        [&thought(first)[..], &[(second, 3, 'q')], &thought(second)].concat()
    );
}

#[test]
fn a_bot_that_is_seated_late_thinks_from_then_on() {
    let (mut run, mut log) = fresh();
    run.advance(Span::SECOND, &mut log);
    run.with_player(Seat::FIRST, Player::Bot(Skill::Expert)).advance(Span::UNIT, &mut log);
    assert_eq!(heard(&mut log), [(ms(1_000), 0, 'e')]);
}

#[test]
fn a_replay_repeats_the_recording_until_it_is_taken_over() {
    let mut run = Run::<Clerk>::played_by(Setup::new(1), Player::Bot(Skill::Expert));
    let (mut first, mut again) = (Log::default(), Log::default());
    run.advance(Span::SECOND, &mut first);
    let mut replay = Run::replay(run.recording().clone());
    replay.advance(Span::millis(500), &mut again);
    replay.clone().take_over().advance(Span::SECOND, &mut again);
    assert_eq!(again[..], first[..16]);
    replay.advance(Span::millis(500), &mut again);
    assert_eq!((again, first.len()), (first, 31));
}

#[test]
fn an_input_from_no_seat_or_after_the_end_is_neither_played_nor_recorded() {
    let (mut run, mut log) = fresh();
    for seat in [3, 4, 255] {
        run.send(Seat(seat), 'a', &mut log);
    }
    assert!(!run.is_over());
    run.advance(Span::SECOND * 60, &mut log);
    run.send(Seat::FIRST, 'b', &mut log);
    assert!(run.is_over() && run.game().steps.len() == 1);
    assert_eq!((heard(&mut log), run.recording().acts.len()), (vec![(ms(0), 3, 'a')], 1));
}

#[test]
fn a_retune_is_recorded_only_if_it_changes_a_field_that_is_still_read() {
    let (mut run, _) = fresh();
    run.retune(&Shift { length: 5, pay: 1.0 });
    assert!(run.recording().acts.is_empty());
    run.retune(&Shift { length: 5, pay: 2.0 });
    assert_eq!(
        (run.game().tuning, run.recording().acts.len()),
        (Shift { length: 10, pay: 2.0 }, 1)
    );
}

#[test]
fn playing_until_a_time_takes_whole_steps_and_then_the_rest() {
    let steps = |end, step| {
        let (mut run, mut log) = fresh();
        run.play_until(ms(end), Span::millis(step), &mut log);
        run.game.steps
    };
    assert_eq!(steps(100, 40), [40, 40, 20].map(Span::millis));
    assert_eq!(steps(-1, 40), []);
    assert_eq!(steps(60_000, 6_000), [Span::SECOND * 6; 2]);
}

#[test]
fn a_restore_undoes_what_was_done_queued_and_seated_since_the_snapshot() {
    let (mut run, mut log) = fresh();
    run.send(Seat::FIRST, 'a', &mut log);
    run.queue(ms(30), Seat::FIRST, 'b');
    run.advance(Span::millis(10), &mut log);
    let snapshot = run.snapshot();
    assert_eq!(snapshot.game().now(), ms(10));

    for late in ['x', 'y'] {
        run = run.with_player(Seat(2), Player::Bot(Skill::Expert));
        run.retune(&Shift { length: 10, pay: 2.0 });
        run.queue(ms(50_000), Seat::FIRST, 'z');
        run.advance(Span::SECOND * 60, &mut log);
        assert!(run.is_over());

        run.restore(&snapshot);
        run.queue(ms(20), Seat(1), late);
        run.advance(Span::millis(90), &mut log);
        let acts = [(0, 0, 'a'), (20, 1, late), (30, 0, 'b')]
            .map(|(at, seat, input)| Timed { at: ms(at), what: Act::Input(Seat(seat), input) });
        assert_eq!(run.recording().acts, acts);
        assert_eq!(run.game().steps, [10, 10, 10, 70].map(Span::millis));
        assert_eq!((run.game().tuning.pay, run.queued.len()), (1.0, 0));
    }
}

#[test]
#[should_panic(expected = "not of this run's past")]
fn a_snapshot_of_acts_that_have_been_dropped_is_refused() {
    let (mut run, mut log) = fresh();
    let earlier = run.snapshot();
    run.send(Seat::FIRST, 'a', &mut log);
    let later = run.snapshot();
    run.restore(&earlier);
    run.restore(&later);
}

#[test]
fn the_hash_follows_the_state() {
    let after = |count| {
        let (mut run, mut log) = fresh();
        run.advance(Span(count), &mut log);
        run.hash()
    };
    assert!(after(1) == after(1) && after(1) != after(2));
}

#[test]
fn a_game_has_no_rivals_and_replays_of_four_hours_unless_it_says_otherwise() {
    assert_eq!((fresh().0.game().rivals(), Clerk::LONGEST_REPLAY.seconds()), (vec![], 14_400.0));
}

#[test]
fn every_seat_shares_the_result_of_the_run_unless_a_game_says_otherwise() {
    let (mut run, mut log) = fresh();
    run.advance(Span::SECOND * 60, &mut log);
    let (game, seat) = (run.game(), Seat(2));
    let own = (game.seat_outcome(seat), game.seat_score(seat), game.seat_merit(seat));
    assert_eq!(own, (Outcome::Won, 10, Merit::Points(10)));
}
