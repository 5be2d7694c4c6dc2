//! What lies between the features: leaving half-way, switching, reloading and pressing twice.

mod championship;
mod devices;
mod naming;
mod pages;
mod results;
mod runs;
mod storage;

use bevy::prelude::*;
use fairstep::{Launch, Playable};
use fairstep_sim::jam_jars::{Budget, JamJars, Solver};
use fairstep_sim::replay::{Notes, Replay};
use fairstep_sim::{Events, Game, Player, Run, STEP, Seat, Setup, Skill, Time};
use fairstep_tests::Rig;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const HOUR: u64 = 3_600_000;
/// The start of 2027-01-02 in UTC.
const MIDNIGHT: u64 = 20_820 * 24 * HOUR;

/// A data folder, and the time at which its next window opens.
struct Folder {
    dir: TempDir,
    clock: u64,
    utc_offset: i32,
}

impl Folder {
    fn new() -> Self {
        Self { dir: TempDir::new().unwrap(), clock: MIDNIGHT + 12 * HOUR, utc_offset: 0 }
    }

    fn path(&self) -> PathBuf {
        self.dir.path().join("data")
    }

    fn put(&self, name: &str, text: &str) {
        std::fs::create_dir_all(self.path()).unwrap();
        std::fs::write(self.path().join(name), text).unwrap();
    }

    fn count(&self, prefix: &str) -> usize {
        let files = std::fs::read_dir(self.path()).unwrap().flatten();
        files.filter(|file| file.file_name().to_string_lossy().starts_with(prefix)).count()
    }

    fn launch(&mut self, launch: Launch) -> Rig {
        self.clock += 1000;
        let (data_dir, clock, utc_offset) = (Some(self.path()), Some(self.clock), self.utc_offset);
        Rig::launch(Launch { data_dir, clock, utc_offset, ..launch })
    }

    /// A window at `place`: a game, its `/home`, a link, or with none the menu.
    fn open(&mut self, place: &str) -> Rig {
        self.launch(Launch { game: (!place.is_empty()).then(|| place.into()), ..default() })
    }
}

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(name)
}

fn sample_text(name: &str) -> String {
    std::fs::read_to_string(sample(name)).unwrap()
}

#[track_caller]
fn expect(rig: &mut Rig, wanted: &str) {
    let words = rig.words();
    assert!(words.contains(wanted), "no `{wanted}` in:\n{words}");
}

/// What the run on the screen is called.
fn run_name(rig: &mut Rig) -> String {
    rig.trace.last("start")["name"].as_str().unwrap().to_owned()
}

fn last_notice(rig: &mut Rig) -> String {
    rig.trace.notices().pop().unwrap_or_default()
}

/// Plays a little and pauses, and gives the hash of the state.
fn play_a_little<G: Playable>(rig: &mut Rig) -> u64 {
    if rig.trace.screen() == "pause" {
        rig.click("resume");
    }
    rig.wait(0.5);
    rig.key(KeyCode::ArrowUp, true);
    rig.press(KeyCode::KeyH);
    rig.wait(1.0);
    rig.key(KeyCode::ArrowUp, false);
    rig.press(KeyCode::Escape);
    rig.run::<G>().hash()
}

/// The hash of each run in progress, as a new window continues it.
fn waiting_runs<G: Playable>(folder: &mut Folder) -> Vec<u64> {
    let mut rig = folder.open(&format!("{}/home", G::ID));
    rig.click("all-runs");
    let count = (1..).take_while(|number| rig.has(&format!("run-{number}"))).count();
    // Each becomes the latest as it is opened, so the last of the list is always another.
    let mut hashes = Vec::new();
    for _ in 0..count {
        rig.click(&format!("run-{count}"));
        hashes.push(rig.run::<G>().hash());
        rig.follow(&["home", "all-runs"]);
    }
    hashes
}

/// Has a bot of `skill` play the people's seats to the end, and waits for the result.
fn finish<G: Playable>(rig: &mut Rig, skill: Skill) {
    if rig.trace.screen() == "pause" {
        rig.click("resume");
    }
    let run = rig.run::<G>();
    let rivals = run.game().rivals();
    let own = (0..G::SEATS).map(Seat).filter(|seat| {
        *seat == Seat::FIRST || !rivals.is_empty() && rivals.iter().all(|(it, _)| it != seat)
    });
    *run = own.fold(run.clone(), |run, seat| run.with_player(seat, Player::Bot(skill)));
    run.play_until(Time::from_seconds(3600.0), STEP, &mut Events::default());
    rig.wait_for("result");
}

/// A bot's whole run of `setup`, with these notes.
fn link<G: Game>(setup: Setup<G>, skill: Skill, notes: Notes) -> (String, G) {
    let mut run = Run::played_by(setup, Player::Bot(skill));
    run.play_until(Time::from_seconds(3600.0), STEP, &mut Events::default());
    (Replay::of(&run, notes).to_code(), run.game().clone())
}

/// Makes the next pour of a shortest solution.
fn pour(rig: &mut Rig) {
    let answer = Solver::new(rig.run::<JamJars>().game().shelf(), Budget::GAME).finish();
    let pour = answer.pours().unwrap()[0];
    rig.follow(&[&format!("spot-{}", pour.from), &format!("spot-{}", pour.to)]);
}

/// Wastes two moves `detours` times.
fn dither(rig: &mut Rig, detours: u32) {
    for _ in 0..detours {
        pour(rig);
        rig.press(KeyCode::KeyZ);
    }
}

fn moves(rig: &mut Rig) -> u32 {
    rig.run::<JamJars>().game().moves()
}

/// Solves the shelf in two moves over the minimum for each of `detours`, and gives the moves.
fn solve(rig: &mut Rig, detours: u32) -> u32 {
    dither(rig, detours);
    while !rig.run::<JamJars>().is_over() {
        pour(rig);
    }
    rig.wait_for("result");
    moves(rig)
}

fn type_answer(rig: &mut Rig, text: &str) {
    rig.type_text(text);
    rig.click("ok");
    rig.frames(6);
}

/// Pastes `text` into the menu's Open.
fn paste(rig: &mut Rig, text: &str) {
    if rig.trace.screen() != "menu" {
        rig.go_home();
        rig.click("back");
    }
    rig.click("open");
    type_answer(rig, text);
}

/// The lines of the table of records that is showing.
fn record_lines(rig: &mut Rig) -> Vec<String> {
    let words = rig.words();
    words.lines().filter_map(|line| Some(line.split_once(".  ")?.1.to_owned())).collect()
}
