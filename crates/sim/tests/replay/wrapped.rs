//! A game that `wrap_game!` has wrapped is the game inside it.

use fairstep_sim::replay::{Notes, Replay};
use fairstep_sim::{Events, Game, Player, Run, STEP, Seat, Setup, Span, Time, wrap_game};
use fairstep_sim::{barkeep::Barkeep, dustup::Dustup, jam_jars::JamJars, retroburn::Retroburn};

wrap_game! { struct OwnBarkeep(Barkeep); }
wrap_game! { struct OwnRetroburn(Retroburn); }
wrap_game! { struct OwnJamJars(JamJars); }
wrap_game! { struct OwnDustup(Dustup); }

/// A run's replay code, and all else that the engine can ask of it.
fn played<G: Game>(player: Player) -> (String, String) {
    let (mut run, mut events) = (Run::<G>::played_by(Setup::new(7), player), Events::default());
    run.play_until(Time::START + Span::SECOND * 200, STEP, &mut events);
    let game = run.game();
    let seats = (0..G::SEATS).map(Seat);
    let seats = seats.map(|it| (game.seat_outcome(it), game.seat_score(it), game.seat_merit(it)));
    let answers = (
        (G::ID, G::EDITIONS, G::LONGEST_REPLAY, run.hash(), seats.collect::<Vec<_>>()),
        (game.now(), game.outcome(), game.score(), game.merit(), game.positions()),
        (game.tuning(), game.rivals(), game.broken_law(), game.measures(&events), &events),
    );
    (Replay::of(&run, Notes::default()).to_code(), format!("{answers:?}"))
}

fn assert_same<Rules: Game, Wrapped: Game>() {
    for player in Player::ALL {
        let (code, answers) = played::<Rules>(player);
        Replay::<Wrapped>::from_code(&code).unwrap().verify().unwrap();
        assert!(played::<Wrapped>(player) == (code, answers), "{}, {}", Rules::ID, player.name());
    }
}

#[test]
fn every_player_gets_the_same_run_from_a_wrapped_game() {
    assert_same::<Barkeep, OwnBarkeep>();
    assert_same::<Retroburn, OwnRetroburn>();
    assert_same::<JamJars, OwnJamJars>();
    assert_same::<Dustup, OwnDustup>();
}

#[test]
fn a_wrapped_game_conforms() {
    let suite =
        fairstep_sim::conformance::Suite::<OwnBarkeep> { seeds: 0..1, ..Default::default() };
    suite.check().unwrap();
}
