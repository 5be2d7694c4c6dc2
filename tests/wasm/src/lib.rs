//! The rules alone as WebAssembly, for the browser tests to compare with the native lab.
//!
//! The game itself plays in real time, which is too slow for whole runs of every player.
#![cfg(target_arch = "wasm32")]

use fairstep_sim::jam_jars::JamJars;
use fairstep_sim::replay::Replay;
use fairstep_sim::report::RunReport;
use fairstep_sim::{Events, Game, Run, STEP, Setup, Time};
use fairstep_sim::{barkeep::Barkeep, dustup::Dustup, retroburn::Retroburn};
use wasm_bindgen::prelude::wasm_bindgen;

macro_rules! for_game {
    ($id:expr, $function:ident $arguments:tt) => {
        match $id {
            Barkeep::ID => $function::<Barkeep> $arguments,
            Retroburn::ID => $function::<Retroburn> $arguments,
            JamJars::ID => $function::<JamJars> $arguments,
            _ => $function::<Dustup> $arguments,
        }
    };
}

/// The hash that `fairstep-lab run GAME --player PLAYER --seed SEED --seconds SECONDS` prints.
#[wasm_bindgen]
pub fn run_hash(game: &str, player: &str, seed: u32, seconds: f64) -> String {
    fn play<G: Game>(player: &str, seed: u32, seconds: f64) -> String {
        let mut run = Run::<G>::played_by(Setup::new(seed.into()), player.parse().unwrap());
        run.play_until(Time::from_seconds(seconds), STEP, &mut Events::default());
        RunReport::of(&run).hash
    }
    for_game!(game, play(player, seed, seconds))
}

/// The hash of the state in which a replay ends, if it reproduces its result.
#[wasm_bindgen]
pub fn replay_hash(game: &str, code: &str) -> Option<String> {
    fn verify<G: Game>(code: &str) -> Option<String> {
        Some(RunReport::of(&Replay::<G>::from_code(code).ok()?.verify().ok()?).hash)
    }
    for_game!(game, verify(code))
}
