//! Nothing is lost: records, runs in progress, and each way in which storage can fail.

use bevy::prelude::*;
use fairstep::{Launch, Playable};
use fairstep_sim::barkeep::{self, Barkeep};
use fairstep_sim::{Game, Seat};
use fairstep_tests::{Rig, for_each_game};
use serde_json::Value;
use std::path::Path;
use tempfile::TempDir;

fn open(data: &Path, game: Option<&str>) -> Rig {
    Rig::launch(Launch { game: game.map(Into::into), data_dir: Some(data.into()), ..default() })
}

/// Serves `count` customers and then lets the game be lost; gives the score.
fn play_barkeep(rig: &mut Rig, count: usize) -> u64 {
    for _ in 0..count {
        let next = loop {
            rig.wait(0.6);
            if let Some(customer) = rig.run::<Barkeep>().game().customers().last() {
                break customer.bar;
            }
        };
        let run = rig.run::<Barkeep>();
        for input in [barkeep::Input::WalkTo(next), barkeep::Input::Pour] {
            run.send(Seat::FIRST, input, &mut default());
        }
    }
    rig.wait_for("result");
    rig.run::<Barkeep>().game().score()
}

/// The lines of the records page.
fn records(data: &Path, game: &str) -> Vec<String> {
    let mut rig = open(data, Some(game));
    rig.go_home();
    rig.click("records");
    let words = rig.trace.last("screen")["text"].as_array().unwrap().clone();
    let lines = words.iter().map(|line| line.as_str().unwrap().to_owned());
    lines.filter(|line| line.starts_with(char::is_numeric)).collect()
}

#[test]
fn a_run_in_progress_is_there_again_after_quitting() {
    fn check<G: Playable>() {
        let data = TempDir::new().unwrap();
        let mut rig = open(data.path(), Some(G::ID));
        rig.wait(3.0);
        rig.key(KeyCode::ArrowUp, true);
        rig.press(KeyCode::KeyH);
        rig.wait(1.55);
        rig.app.world_mut().write_message(AppExit::Success);
        rig.frames(1);
        let (hash, acts) = (rig.run::<G>().hash(), rig.run::<G>().recording().acts.len());
        drop(rig);
        let mut rig = open(data.path(), Some(G::ID));
        assert_eq!(rig.trace.screen(), "pause", "{}", G::ID);
        assert_eq!(
            (rig.run::<G>().hash(), rig.run::<G>().recording().acts.len()),
            (hash, acts),
            "{}",
            G::ID
        );
    }
    for_each_game!(check);
}

#[test]
fn two_windows_at_once_keep_the_ten_best_of_both() {
    let data = TempDir::new().unwrap();
    let mut windows = [(); 2].map(|()| open(data.path(), Some("barkeep/home")));
    windows.iter_mut().for_each(|rig| rig.click("play"));
    let mut scores = Vec::new();
    for game in 0..14 {
        let rig = &mut windows[game % 2];
        scores.push(play_barkeep(rig, 1 + game % 5));
        rig.click("play-again");
    }
    drop(windows);
    scores.sort_by(|a, b| b.cmp(a));
    let table = records(data.path(), "barkeep");
    assert_eq!(table.len(), 10);
    for (place, (line, score)) in table.iter().zip(scores).enumerate() {
        assert!(line.starts_with(&format!("{}.  {score} points", place + 1)), "{line} for {score}");
    }
}

#[test]
fn tuned_runs_and_the_bots_set_no_record() {
    let data = TempDir::new().unwrap();
    let tuning = data.path().join("tuning.toml");
    std::fs::write(&tuning, "serve_points = 500").unwrap();
    let launch =
        Launch { game: Some("barkeep".into()), data_dir: Some(data.path().into()), ..default() };
    assert!(
        play_barkeep(&mut Rig::launch(Launch { tuning: Some(tuning), ..launch.clone() }), 2) > 0
    );
    assert!(play_barkeep(&mut Rig::launch(Launch { bot: true, ..launch }), 0) > 0);
    assert_eq!(records(data.path(), "barkeep"), [""; 0]);
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_and_reported() {
    for (contents, fault) in [
        (&b"{\"format\":1,\"data\":{\"mus"[..], "is damaged"),
        (b"\xff\xfe\0", "is damaged"),
        (b"{\"format\":1,\"data\":{\"music\":\"loud\"}}", "is damaged"),
        (b"{\"format\":2,\"data\":{}}", "is from a newer version"),
    ] {
        let data = TempDir::new().unwrap();
        std::fs::write(data.path().join("options.json"), contents).unwrap();
        std::fs::write(data.path().join("options-set-aside-1.json"), "earlier").unwrap();
        let mut rig = open(data.path(), None);
        ["options", "reduced-motion"].into_iter().for_each(|id| rig.click(id));
        assert!(rig.trace.notices().concat().contains(fault));
        drop(rig);
        let read = |name: &str| std::fs::read(data.path().join(name)).unwrap();
        assert_eq!(
            (read("options-set-aside-1.json"), read("options-set-aside-2.json")),
            (b"earlier".into(), contents.into())
        );
        assert_eq!(
            serde_json::from_slice::<Value>(&read("options.json")).unwrap()["data"]["reduced_motion"],
            true
        );
    }
}

#[test]
fn with_nowhere_to_save_play_goes_on_and_the_player_is_told_once() {
    let in_the_way = tempfile::NamedTempFile::new().unwrap();
    let mut rig = open(&in_the_way.path().join("data"), Some("barkeep"));
    assert!(play_barkeep(&mut rig, 2) > 0);
    assert_eq!(rig.trace.notices().concat().matches("Nothing can be saved").count(), 1);
    rig.click("records");
    assert!(rig.trace.controls().iter().any(|(id, _)| id == "record-1"));
}

#[test]
fn a_save_is_whole_at_every_moment_at_which_the_game_could_be_killed() {
    let data = TempDir::new().unwrap();
    let path = data.path().join("options.json");
    let mut rig = open(data.path(), None);
    rig.click("options");
    std::thread::scope(|scope| {
        let (_playing, over) = std::sync::mpsc::channel::<()>();
        let path = &path;
        scope.spawn(move || {
            while over.try_recv() == Err(std::sync::mpsc::TryRecvError::Empty) {
                // What a reader sees at any instant is what a kill at that instant would leave.
                let left = std::fs::read(path).map(|bytes| serde_json::from_slice::<Value>(&bytes));
                assert!(!matches!(left, Ok(Err(_))));
            }
        });
        (0..300).for_each(|_| rig.click("left-handed-touch"));
    });
    drop(rig);
    assert!(path.exists());
}

#[test]
fn an_export_carries_the_records_over_and_no_score_is_taken_on_trust() {
    let [from, to, cheat] = [(); 3].map(|()| TempDir::new().unwrap());
    let mut rig = open(from.path(), Some("barkeep"));
    let score = play_barkeep(&mut rig, 3);
    rig.follow(&["home", "options", "export-saves"]);
    let exported = rig.trace.last("download")["text"].as_str().unwrap().to_owned();
    drop(rig);

    let forged = exported
        .replace(&format!("\"score\":{score}"), "\"score\":999999")
        .replace(" points", "000 points");
    for (data, text) in [(&to, exported), (&cheat, forged)] {
        let file = data.path().join("export.txt");
        std::fs::write(&file, text).unwrap();
        open(data.path(), None).drop_file(&file);
        assert_eq!(records(data.path(), "barkeep"), records(from.path(), "barkeep"));
    }
}

#[test]
fn the_sample_save_of_format_1_opens_whole() {
    let data = TempDir::new().unwrap();
    let mut rig = open(data.path(), None);
    rig.drop_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join("golden/saves-1.json"));
    assert_eq!(
        rig.trace.notices().concat(),
        "Imported 6 records; 4 runs in progress; progress in Barkeep, Retroburn, Jam Jars, Dustup; \
         options."
    );
    rig.click("options");
    assert!(rig.trace.last("screen")["text"].to_string().contains("Left-handed touch: on"));
    drop(rig);
    for game in fairstep_tests::GAMES {
        assert!(!records(data.path(), game).is_empty(), "{game}");
        let mut rig = open(data.path(), Some(game));
        assert_eq!(
            (rig.trace.screen(), rig.trace.notices().concat()),
            ("pause".into(), String::new()),
            "{game}"
        );
    }
}

#[test]
fn a_championship_of_absurd_numbers_still_has_standings() {
    let placing = serde_json::json!({
        "seat": 0, "place": 1, "points": u32::MAX, "score": u64::MAX, "prizes": 0,
    });
    let series =
        format!(r#"{{"tracks":["","",""],"entries":[],"results":[[{placing}],[{placing}]]}}"#);
    let progress = format!(r#"{{"progress":{{"contest":"championship","series":{series}}}}}"#);
    let data = TempDir::new().unwrap();
    let document = format!(r#"{{"format":1,"data":{progress}}}"#);
    std::fs::write(data.path().join("progress-dustup.json"), document).unwrap();
    let mut rig = open(data.path(), Some("dustup"));
    rig.follow(&["pause", "home", "championship", "standings"]);
    assert!(rig.trace.last("screen")["text"].to_string().contains("After race 2 of 3"));
}

#[test]
fn a_race_that_was_not_finished_sets_no_record_and_an_export_leaves_other_files_alone() {
    let data = TempDir::new().unwrap();
    std::fs::write(data.path().join("package.json"), "{}").unwrap();
    let mut rig = open(data.path(), Some("dustup"));
    rig.wait_for("result");
    rig.follow(&["home", "options", "export-saves"]);
    assert!(!rig.trace.last("download")["text"].to_string().contains("record-"));
    assert!(data.path().join("package.json").exists());
}
