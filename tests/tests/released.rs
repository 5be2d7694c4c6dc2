//! A data folder and an export that the first release wrote open with nothing missing.
//!
//! Each game has a run in all three of that release's slots, records and a streak of two days.
//! Dustup's championship is in its third race.

use bevy::prelude::*;
use fairstep::{Launch, Playable};
use fairstep_sim::dustup::Dustup;
use fairstep_sim::replay::Replay;
use fairstep_sim::{Events, Player, STEP, Seat, Skill, Time};
use fairstep_tests::{Rig, for_each_game};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const SLOTS: [&str; 3] = ["", ".daily", ".challenge"];

/// The purpose and the name of the run in each slot.
fn names(game: &str) -> [(&'static str, String); 3] {
    // That release kept a typed seed's number, and not its words.
    let seed = format!("Seed {}", fairstep_sim::seed_from_text("plum"));
    let [usual, other] = match game {
        "barkeep" => [("arcade", "Arcade"), ("challenge", "To beat: 3,750 points")],
        "retroburn" => [("arcade", "Arcade"), ("practice", "Practice")],
        "jam-jars" => [("round", "Level 4"), ("seed", &seed)],
        _ => [("round", "Race 3 of 6"), ("challenge", "To beat: 46.42 s")],
    };
    [usual, ("daily", "Daily 2027-01-01"), other].map(|(purpose, name)| (purpose, name.to_owned()))
}

/// Each table, with its records from the top.
fn tables(game: &str) -> &'static [(&'static str, &'static [&'static str])] {
    match game {
        "barkeep" => &[
            ("Arcade", &["3,750 points, round 2", "1,625 points, round 2"]),
            ("Daily 2026-12-31", &["1,975 points, round 2"]),
            ("Daily 2027-01-01", &["2,625 points, round 2"]),
        ],
        "retroburn" => &[
            ("Arcade", &["3,927 points, site 2", "3,408 points, site 2"]),
            ("Daily 2027-01-01", &["3,456 points, site 2"]),
        ],
        "jam-jars" => &[
            ("Daily 2026-12-31", &["25 moves, par 29"]),
            ("Daily 2027-01-01", &["27 moves, par 31"]),
            // The five moves were quicker, which put them first.
            ("Level 1", &["3 moves, par 5", "5 moves, par 5"]),
            ("Level 2", &["3 moves, par 5"]),
        ],
        _ => &[
            ("Daily 2026-12-31", &["1:09.94"]),
            ("Daily 2027-01-01", &["1:05.23"]),
            ("Newcomer race · Clover Meadow", &["1st in 46.70", "1st in 49.67"]),
            ("Newcomer race · Thunder Bowl", &["1st in 1:03.72"]),
            ("Time trial · Clover Meadow", &["46.42"]),
        ],
    }
}

fn golden(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("golden").join(name)
}

fn menu(data: &TempDir) -> Rig {
    Rig::launch(Launch { data_dir: Some(data.path().into()), ..default() })
}

fn home(data: &TempDir, game: &str) -> Rig {
    let mut rig = menu(data);
    rig.click(game);
    rig.frames(2);
    assert_eq!(rig.trace.screen(), "home");
    rig
}

fn copy_of(folder: &str) -> TempDir {
    let copy = TempDir::new().unwrap();
    for file in fs::read_dir(golden(folder)).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
    }
    copy
}

/// The folder, the same with a key for each run, and an empty one that has imported the export.
fn each_way() -> [TempDir; 3] {
    let imported = TempDir::new().unwrap();
    let mut rig = menu(&imported);
    rig.drop_file(&golden("saves-1-all-slots.json"));
    let progress = "progress in Barkeep, Retroburn, Jam Jars, Dustup";
    let report = format!("Imported 18 records; 12 runs in progress; {progress}; options.");
    assert_eq!(rig.trace.notices(), [report]);
    [copy_of("data-1"), copy_of("data-1-keyed"), imported]
}

/// Gives `check` the home page of `game`, each way, at a first launch and at a second.
fn at_each_launch(game: &str, check: impl Fn(&mut Rig)) {
    for data in each_way() {
        for _ in 0..2 {
            let mut rig = home(&data, game);
            check(&mut rig);
            assert_eq!(rig.trace.notices(), [""; 0]);
        }
    }
}

fn stored_hash<G: Playable>(slot: &str) -> u64 {
    let text = fs::read(golden(&format!("data-1/run-{}{slot}.json", G::ID))).unwrap();
    let document: serde_json::Value = serde_json::from_slice(&text).unwrap();
    let replay = Replay::<G>::from_code(document["data"]["replay"].as_str().unwrap());
    replay.unwrap().verify().unwrap().hash()
}

/// Clicks the home page's card for the run called `name`.
fn continue_run(rig: &mut Rig, name: &str) {
    rig.go_home();
    let words = rig.words();
    let cards = words.lines().skip_while(|line| !line.starts_with("Continue: "));
    let place = cards.take(SLOTS.len()).position(|line| line.contains(name));
    match place.unwrap_or_else(|| panic!("no `{name}` in {words}")) {
        0 => rig.click("continue"),
        place => rig.click(&format!("continue-{}", place + 1)),
    }
}

#[test]
fn every_run_goes_on_where_it_was_left_under_its_own_name() {
    fn check<G: Playable>() {
        at_each_launch(G::ID, |rig| {
            for (slot, (purpose, name)) in SLOTS.into_iter().zip(names(G::ID)) {
                assert!(rig.words().contains("All runs: 3 waiting\n"), "{}", rig.words());
                continue_run(rig, &name);
                let start = rig.trace.last("start");
                assert_eq!([&start["purpose"], &start["name"]], [purpose, &name]);
                assert_eq!(rig.run::<G>().hash(), stored_hash::<G>(slot), "{} {name}", G::ID);
                rig.go_home();
            }
        });
    }
    for_each_game!(check);
}

#[test]
fn every_record_is_in_its_table_in_the_games_order() {
    fn check<G: Playable>() {
        at_each_launch(G::ID, |rig| {
            rig.click("records");
            let mut shown = Vec::new();
            for _ in tables(G::ID) {
                let words = rig.words();
                let name = words.lines().find_map(|line| line.strip_prefix(": ")).unwrap();
                let rows = words.lines().filter_map(|line| line.split_once(".  "));
                let rows: Vec<_> = rows.map(|(_, row)| row.rsplit_once(": ").unwrap().0).collect();
                shown.push(format!("{name}: {rows:?}"));
                rig.press(KeyCode::ArrowRight);
            }
            shown.sort();
            let wanted = tables(G::ID).iter().map(|(name, rows)| format!("{name}: {rows:?}"));
            assert_eq!(shown, wanted.collect::<Vec<_>>());
        });
    }
    for_each_game!(check);
}

#[test]
fn streaks_and_todays_results_stay() {
    fn check<G: Playable>() {
        let (_, today) = tables(G::ID).iter().find(|(name, _)| name.ends_with("01-01")).unwrap();
        let card = format!("Daily · 2 in a row: {}", today[0]);
        at_each_launch(G::ID, |rig| assert!(rig.words().contains(&card), "{}", rig.words()));
    }
    for_each_game!(check);
}

#[test]
fn the_campaign_and_the_options_stay() {
    at_each_launch("jam-jars", |rig| {
        assert!(rig.words().contains("Levels: 2 of "), "{}", rig.words());
        assert!(rig.words().contains(" · 6 stars"), "{}", rig.words());
        rig.click("options");
        for option in ["Music: 3", "Effects: 8", "Reduced motion: on", "Left-handed touch: on"] {
            assert!(rig.words().contains(option), "{}", rig.words());
        }
    });
}

#[test]
fn the_championship_goes_on_and_its_half_raced_round_counts() {
    for data in each_way() {
        let mut rig = home(&data, "dustup");
        assert!(rig.words().contains("Championship: Race 3 of 6"), "{}", rig.words());
        rig.follow(&["championship", "race"]);
        assert_eq!(rig.run::<Dustup>().hash(), stored_hash::<Dustup>(""));
        rig.click("resume");
        let run = rig.run::<Dustup>();
        *run = run.clone().with_player(Seat::FIRST, Player::Bot(Skill::Expert));
        run.play_until(Time::from_seconds(600.0), STEP, &mut Events::default());
        rig.wait_for("result");
        rig.click("standings");
        assert!(rig.words().contains("After race 3 of 6"), "{}", rig.words());
        drop(rig);

        let words = home(&data, "dustup").words();
        assert!(words.contains("Championship: Race 4 of 6"), "{words}");
        assert!(words.contains("All runs: 2 waiting\n"), "{words}");
    }
}
