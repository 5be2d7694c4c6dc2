//! Bot and random runs over random tuning. `SOAK_RUNS` sets how many, shared evenly among the
//! games, and `SOAK_SEED` the first seed.

use fairstep_sim::barkeep::Barkeep;
use fairstep_sim::conformance::Soak;
use fairstep_sim::dustup::Dustup;
use fairstep_sim::jam_jars::JamJars;
use fairstep_sim::retroburn::Retroburn;
use fairstep_sim::{Game, Span};
use std::sync::mpsc;
use std::time::Duration;

/// A run takes milliseconds, so one that takes this long is in an endless step.
const PATIENCE: Duration = Duration::from_secs(30);

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().expect("a whole number"))
}

fn soak<G: Game>(seconds: i64) {
    let (first, runs) = (setting("SOAK_SEED", 0), setting("SOAK_RUNS", 80).div_ceil(4));
    let (seeds, soak) = (first..first + runs, Soak::<G>::new(Span::SECOND * seconds));
    let (sender, results) = mpsc::channel();
    let mut to_play = seeds.clone();
    std::thread::spawn(move || to_play.try_for_each(|seed| sender.send(soak.run(seed))));
    let (mut hours, mut broken) = (0.0, Vec::new());
    for seed in seeds {
        match results.recv_timeout(PATIENCE) {
            Ok(Ok(played)) => hours += played.seconds() / 3600.0,
            Ok(Err(promise)) => broken.push(promise.to_string()),
            Err(_) => panic!("soak seed {seed} panicked or never ended"),
        }
    }
    println!("{}: {runs} runs, {hours:.1} hours of game time", G::ID);
    assert!(broken.is_empty(), "{} runs broke a promise:\n{}", broken.len(), broken.join("\n"));
}

#[test]
fn barkeep() {
    soak::<Barkeep>(600);
}

#[test]
fn retroburn() {
    soak::<Retroburn>(600);
}

#[test]
fn jam_jars() {
    soak::<JamJars>(60);
}

#[test]
fn dustup() {
    soak::<Dustup>(90);
}
