//! What each target checks. A refusal is always fine; what is accepted must read back the same
//! once written, and must play. The games are compiled here once, and not into every target.

mod numbers;

pub use numbers::mutate_text;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use fairstep_sim::barkeep::Barkeep;
use fairstep_sim::conformance::plays_soundly;
use fairstep_sim::dustup::{Dustup, Race, Track};
use fairstep_sim::jam_jars::{Budget, JamJars, Shelf, Solvability, SolvabilityTest, Solver};
use fairstep_sim::replay::{Notes, Replay, game_of};
use fairstep_sim::retroburn::Retroburn;
use fairstep_sim::{Game, Level, Player, Run, Setup, Skill, Span, Time, Tuning, seed_from_text};

/// How long whatever loads is played.
const BRIEFLY: Time = Time(Span::millis(12_000).0);

/// The bytes inside a code, wrapped so that they get past its checksum, base64 and DEFLATE.
pub fn replay(bytes: &[u8]) {
    let deflated = miniz_oxide::deflate::compress_to_vec(bytes, 0);
    let code = format!("fairstep1-{}", URL_SAFE_NO_PAD.encode(deflated));
    link(&format!("{code}{:08x}", crc32fast::hash(code.as_bytes())));
}

/// A link, a code or a replay file, as it is pasted.
pub fn link(text: &str) {
    match game_of(text).as_deref() {
        Ok(Barkeep::ID) => replay_of::<Barkeep>(text),
        Ok(Retroburn::ID) => replay_of::<Retroburn>(text),
        Ok(JamJars::ID) => replay_of::<JamJars>(text),
        Ok(Dustup::ID) => replay_of::<Dustup>(text),
        _ => {}
    }
}

/// A list of shelf codes. Both searches must agree, and a solution must solve.
pub fn shelf(text: &str) {
    let budget = Budget { nodes: 5_000, ..Budget::QUICK };
    for mut shelf in Shelf::parse_list(text).flatten().take(2) {
        assert_eq!(shelf.to_string().parse(), Ok(shelf));
        let solvability = SolvabilityTest::new(&shelf, budget).run(u64::MAX);
        if let Some(pours) = Solver::new(&shelf, budget).finish().pours() {
            assert!(pours.iter().all(|&pour| shelf.pour(pour).is_ok()) && shelf.is_solved());
            assert_ne!(solvability, Some(Solvability::Unsolvable));
        }
    }
}

/// A track file.
pub fn track(text: &str) {
    let Ok(track) = Track::parse(text) else { return };
    assert_eq!(Track::parse(&track.plan().to_toml()).as_ref(), Ok(&track));
    play_with_a_bot(Setup::<Dustup> { level: Race::on(track), ..Setup::new(1) }, text);
}

/// A tuning file, read as each game's.
pub fn tuning(text: &str) {
    tuning_of::<Barkeep>(text);
    tuning_of::<Retroburn>(text);
    tuning_of::<JamJars>(text);
    tuning_of::<Dustup>(text);
}

/// A file of Retroburn's worlds, or a Jam Jars level.
pub fn level(text: &str) {
    level_of::<Retroburn>(text);
    level_of::<JamJars>(text);
}

fn replay_of<G: Game>(text: &str) {
    let Ok(replay) = Replay::<G>::from_code(text) else { return };
    let again = Replay::<G>::from_code(&replay.to_code()).expect("its own code reads back");
    assert_eq!(again.recording.setup.level, replay.recording.setup.level);
    assert_eq!(again.recording.setup.tuning, replay.recording.setup.tuning);
    assert_eq!(again.recording.acts.len(), replay.recording.acts.len());
    assert_eq!((again.end(), again.score()), (replay.end(), replay.score()));
    play(Run::replay(again.recording), replay.end().min(BRIEFLY));
    if replay.end() <= BRIEFLY {
        drop(replay.verify());
    }
}

fn tuning_of<G: Game>(text: &str) {
    let Ok(tuning) = G::Tuning::parse(text) else { return };
    assert_eq!(G::Tuning::parse(&tuning.changes_to_toml()).as_ref(), Ok(&tuning));
    if tuning != G::Tuning::default() {
        play_with_a_bot(Setup::<G> { tuning, ..Setup::new(1) }, text);
    }
}

fn level_of<G: Game>(text: &str) {
    let Ok(level) = G::Level::parse(text) else { return };
    let setup = Setup::<G> { level, ..Setup::new(1) };
    let code = Replay::of(&Run::new(setup.clone()), Notes::default()).to_code();
    let read = Replay::<G>::from_code(&code).expect("a level that loads can be shared");
    assert_eq!(read.recording.setup.level, setup.level);
    play_with_a_bot(setup, text);
}

fn play_with_a_bot<G: Game>(setup: Setup<G>, text: &str) {
    let setup = Setup { seed: seed_from_text(text), ..setup };
    play(Run::played_by(setup, Player::Bot(Skill::Regular)), BRIEFLY);
}

fn play<G: Game>(run: Run<G>, end: Time) {
    // The check of finite numbers reads the printed state, which holds the level's names.
    let level = format!("{:?}", run.recording().setup.level);
    if !level.contains("inf") && !level.contains("NaN") {
        plays_soundly(run, end).unwrap();
    }
}
