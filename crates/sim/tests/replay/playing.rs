//! A code gives back its run: whole, at any instant, and to play on from.

use crate::*;
use fairstep_sim::daily::Day;
use fairstep_sim::dustup::{Dustup, Model, Race, Track, TrackPlan};
use fairstep_sim::jam_jars::{self, JamJars};
use fairstep_sim::replay::{Playback, game_of};
use fairstep_sim::retroburn::{Retroburn, Worlds};

fn reads_back<G: Game>(run: &Run<G>, notes: Notes) -> Replay<G> {
    let code = Replay::of(run, notes).to_code();
    assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte)));
    assert_eq!(game_of(&code).unwrap(), G::ID);
    let read = Replay::<G>::from_code(&code).unwrap();
    assert_eq!(format!("{:?}", read.recording), format!("{:?}", run.recording()));
    assert_eq!(read.recording.setup.level, run.recording().setup.level);
    assert_eq!(
        (read.notes, read.end(), read.score()),
        (notes, run.game().now(), run.game().score())
    );
    assert_eq!(read.verify().unwrap().hash(), run.hash());
    read
}

#[test]
fn a_run_reads_back_unstarted_unfinished_retuned_or_over() {
    fn check<G: Game>() {
        let notes = Notes { bot: true, taken_over: true, slowed: Some(75), daily: Some(Day(9)) };
        reads_back(&Run::<G>::new(Setup::new(u64::MAX)), notes);
        for seed in 0..4 {
            reads_back(&eventful::<G>(seed), notes);
        }
        let whole = until(Run::<G>::played_by(Setup::new(1), Player::Bot(Skill::Newcomer)), 3600.0);
        assert!(whole.is_over());
        reads_back(&whole, Notes::default());
    }
    every_game!(check);
}

#[test]
fn a_level_of_a_players_own_reads_back() {
    fn check<G: Game>(level: G::Level) {
        reads_back(
            &until(Run::played_by(Setup::<G> { level, ..Setup::new(1) }, REGULAR), 5.0),
            Notes::default(),
        );
    }
    let mut dice = Dice::new(1, "heights");
    let heights = Some((0..4096).map(|_| dice.between(-0.01, 0.01)).collect());
    let plan =
        TrackPlan { name: "\"Ünï\" # 'x'".into(), heights, ..Track::default().plan().clone() };
    check::<Dustup>(Race::time_trial(Track::bake(plan).unwrap(), Model::Truck));
    check::<Retroburn>(Worlds::parse("[[world]]\nname = 'Io'\ngravity = 1.1\nrelief = 9").unwrap());
    // It lacks the lesson of the frozen level that it is nearest to.
    check::<JamJars>(jam_jars::Level { lesson: None, ..Default::default() });
    check::<JamJars>(jam_jars::Level::parse("4 ABAB BABA - -").unwrap());
}

#[test]
fn a_code_is_found_as_people_pass_it_on() {
    let code = replay_of(&eventful::<Retroburn>(1)).to_code();
    let lines: Vec<_> =
        code.as_bytes().chunks(7).map(|line| str::from_utf8(line).unwrap()).collect();
    for text in [
        format!("\u{feff}{code}\r\n"),
        format!("Beat #1: https://arcade.example/fairstep1-a/?trace#{code}"),
        format!(" \"file:///index.html#{code}\" "),
        format!("“{code}”"),
        format!("<`{code}`>"),
        lines.join("\r\n> "),
    ] {
        assert_eq!(Replay::<Retroburn>::from_code(&text).unwrap().to_code(), code, "{text}");
    }
}

#[test]
fn a_run_is_tuned_if_it_began_so_or_was_ever_retuned() {
    let mut setup = Setup::<Retroburn>::new(1);
    let is_tuned = |run: &Run<Retroburn>| reads_back(run, Notes::default()).is_tuned();
    let mut run = Run::new(setup.clone());
    assert!(!is_tuned(&run));
    setup.tuning.thrust += 0.5;
    run.retune(&setup.tuning);
    run.retune(&Default::default());
    assert!(is_tuned(&run) && is_tuned(&Run::new(setup)));
}

#[test]
fn seeking_equals_playing_straight_through() {
    fn check<G: Game>() {
        let whole = until(eventful::<G>(2).with_player(Seat::FIRST, REGULAR), 40.0);
        let playback = Playback::new(replay_of(&whole)).unwrap();
        let (end, dice) = (whole.game().now(), &mut Dice::new(1, "seeks"));
        let mut times = vec![Time::START, Time(end.0 / 2), end];
        times.extend((0..20).map(|_| Time::from_seconds(dice.unit() * end.seconds())));
        times.extend(whole.recording().acts.iter().step_by(20).map(|act| act.at));
        times.sort();
        let (mut straight, mut events) =
            (Run::replay(whole.recording().clone()), Events::default());
        for time in times {
            straight.play_until(time, STEP, &mut events);
            let mut sought = playback.run_at(time);
            let state = |run: &Run<G>| (run.hash(), run.recording().acts.len());
            assert_eq!(state(&sought), state(&straight));
            sought.advance(end - time, &mut Events::default());
            assert_eq!(state(&sought), state(&whole));
        }
        assert_eq!(
            [Time(-1), Time::NEVER].map(|t| playback.run_at(t).game().now()),
            [Time::START, end]
        );
    }
    every_game!(check);
}

#[test]
fn a_race_taken_over_has_live_rivals_and_one_whole_recording() {
    let race = until(Run::<Dustup>::played_by(Setup::new(1), REGULAR), 20.0);
    let moment = Time::from_seconds(8.123_456);
    let run = until(Playback::new(replay_of(&race)).unwrap().run_at(moment).take_over(), 30.0);
    let sent = |run: &Run<Dustup>, seat, later: bool| {
        let acts = run.recording().acts.iter().filter(|act| (act.at > moment) == later);
        acts.filter(|act| matches!(act.what, Act::Input(by, _) if by == Seat(seat))).count()
    };
    assert_eq!((sent(&run, 0, false), sent(&run, 0, true)), (sent(&race, 0, false), 0));
    assert!((1..4).all(|seat| sent(&run, seat, true) > 20));
    reads_back(&run, Notes::default());
}

#[test]
fn a_replay_that_catches_up_is_the_whole_runs_and_every_earlier_one_leads_to_it() {
    fn check<G: Game>() {
        let mut run = Run::<G>::played_by(Setup::new(3), Player::Random);
        let (mut draft, mut earlier) = (replay_of(&run), Vec::new());
        for seconds in 1..=4 {
            earlier.push(draft.clone());
            run = until(run, seconds.into());
            draft.catch_up(&run);
            assert_eq!(draft.to_code(), replay_of(&run).to_code());
        }
        assert!(draft.leads_to(&draft) && earlier.iter().all(|it| it.leads_to(&draft)));
        assert!(!draft.leads_to(&earlier[0]));
        // One has other inputs, one has none where this has some, and one has another seed.
        let others = [(3, REGULAR), (3, Player::Idle), (4, Player::Random)];
        for (seed, player) in others {
            let other = until(Run::<G>::played_by(Setup::new(seed), player), 2.0);
            assert!(!replay_of(&other).leads_to(&draft), "{} {player:?}", G::ID);
        }
    }
    every_game!(check);
}

#[test]
fn a_run_fits_exactly_the_limits_within_which_it_is_read() {
    use fairstep_sim::replay::{Limits, MOST_INPUTS};
    let lasting = |lengths: i64, more: i64| {
        let mut run = Run::<JamJars>::new(Setup::new(1));
        run.advance(Span((JamJars::LONGEST_REPLAY * lengths).0 + more), &mut Events::default());
        run
    };
    let busy = |inputs: usize| {
        let mut run = Run::<JamJars>::new(Setup::new(1));
        let hint = |_| run.send(Seat::FIRST, jam_jars::Input::Hint, &mut Events::default());
        (0..inputs).for_each(hint);
        run
    };
    for (run, expected) in [
        (lasting(1, 0), [true, true]),
        (lasting(1, 1), [false, true]),
        (lasting(10, 0), [false, true]),
        (lasting(10, 1), [false, false]),
        (busy(MOST_INPUTS), [true, true]),
        (busy(10 * MOST_INPUTS), [false, true]),
        (busy(10 * MOST_INPUTS + 1), [false, false]),
    ] {
        let (code, limits) = (replay_of(&run).to_code(), [Limits::Shared, Limits::Saved]);
        assert_eq!(limits.map(|limits| Replay::fits(&run, limits)), expected);
        assert_eq!(
            limits.map(|it| Replay::<JamJars>::from_code_within(&code, it).is_ok()),
            expected
        );
    }
}

#[test]
fn each_game_ranks_a_finished_run_in_its_own_unit() {
    fn ended<G: Game>(player: Player) -> G {
        until(Run::<G>::played_by(Setup::new(1), player), 3600.0).game().clone()
    }
    let (shelf, race) = (ended::<JamJars>(REGULAR), ended::<Dustup>(REGULAR));
    let time = race.car(Seat::FIRST).finish_time().unwrap().seconds();
    assert_eq!(shelf.merit(), Merit::Moves(shelf.moves()));
    assert_eq!(race.merit(), Merit::Hundredths((time * 100.0).round() as u64));
    let flight = ended::<Retroburn>(REGULAR);
    assert_eq!(flight.merit(), Merit::Points(flight.score()));
    let idle = [ended::<JamJars>(Player::Idle).merit(), ended::<Dustup>(Player::Idle).merit()];
    assert_eq!(idle, [Merit::Unranked; 2]);
}
