//! The workbench: headless wherever the game's clock matters, and once in a real window.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use fairstep::Launch;
use fairstep_tests::{Desktop, Rig};
use serde_json::{Value, json};
use tempfile::NamedTempFile;

const PRESET: &str = "\u{feff}# For the moon level\r\ngravity = 2 # felt right\r\n";

/// Retroburn on [`PRESET`], and that file.
fn on_the_moon(inspect: bool) -> (Rig, NamedTempFile) {
    let preset = NamedTempFile::with_suffix(".toml").unwrap();
    std::fs::write(&preset, PRESET).unwrap();
    let (game, seed, tuning) = ("retroburn".into(), "3".into(), preset.path().into());
    let launch = Launch { game: Some(game), seed: Some(seed), tuning: Some(tuning), ..default() };
    (Rig::launch(Launch { inspect, ..launch }), preset)
}

fn gravity(line: &Value) -> f64 {
    line["tuning"]["gravity"].as_f64().unwrap()
}

#[test]
fn a_number_typed_retunes_the_run_without_steering_it_and_saves_among_the_comments() {
    let (mut rig, preset) = on_the_moon(true);
    let line = rig.fill_tool("value-gravity", "0.25");
    assert_eq!(line["unsaved"], json!(["Retroburn's tuning"]));
    assert_eq!(gravity(&rig.trace.last("retune")), 0.25);

    let inputs = rig.trace.all("input");
    rig.click_tool("filter");
    rig.type_text("hard wor");
    rig.key(KeyCode::KeyW, true);
    assert!(!rig.workbench()["controls"].to_string().contains("slider-thrust"));
    rig.key(KeyCode::KeyW, false);
    rig.press(KeyCode::KeyR);
    assert_eq!(rig.click_tool("Save")["unsaved"], json!([]));
    assert_eq!((rig.trace.all("input"), rig.trace.all("start").len()), (inputs, 1));
    let saved = std::fs::read_to_string(&preset).unwrap();
    assert_eq!(saved, "# For the moon level\r\ngravity = 0.25 # felt right\r\n");

    assert_eq!(rig.click_tool("filter")["typing"], true);
    rig.click_at(vec2(250.0, 200.0));
    rig.key(KeyCode::KeyW, true);
    assert_eq!(rig.workbench()["typing"], false);
    assert!(rig.trace.last("input")["input"].to_string().contains("15"));
}

#[test]
fn a_file_reloads_with_the_workbench_closed_and_a_broken_one_leaves_the_last_good_values() {
    let (mut rig, preset) = on_the_moon(false);
    // Each text has another length, so the file's time does not matter.
    std::fs::write(&preset, "gravity = 0.5\n").unwrap();
    rig.wait(0.5);
    assert_eq!(gravity(&rig.trace.last("retune")), 0.5);
    std::fs::write(&preset, "thrust = 9\ngravity = 99\n").unwrap();
    rig.wait(0.5);
    let fault = ".toml, line 2: `gravity` is 99, but must be a number from 0.2 to 10 m/s²";
    assert!(rig.trace.last("notice")["text"].as_str().unwrap().ends_with(fault));
    rig.press(KeyCode::F1);
    let line = rig.workbench();
    assert!(line["faults"][0].as_str().unwrap().ends_with(fault));
    assert_eq!((gravity(&line), &line["tuning"]["thrust"]), (0.5, &json!(4.5)));
}

#[test]
fn a_file_that_the_workbench_has_saved_is_watched_from_then_on() {
    let mut rig = Rig::new(Some("retroburn"));
    rig.press(KeyCode::F1);
    ["Save", "Close"].into_iter().for_each(|id| drop(rig.click_tool(id)));
    let path = rig.data_dir.join("designs/retroburn/tuning/my-tuning.toml");
    std::fs::write(path, "gravity = 3").unwrap();
    rig.wait(0.5);
    assert_eq!(gravity(&rig.trace.last("retune")), 3.0);
}

#[test]
fn a_crash_is_scrubbed_back_tried_on_other_gravity_and_played_on_from_there() {
    let (mut rig, _preset) = on_the_moon(true);
    rig.fill_tool("value-gravity", "10");
    rig.wait(5.0);
    let crash = rig.trace.events("crashed")[0]["at"].as_f64().unwrap();
    rig.click_tool("Pause");
    for (id, share) in [("timeline", 0.05), ("slider-gravity", 0.0)] {
        let place = rig.along_tool(id, share);
        rig.click_at(place);
    }
    let time = rig.workbench()["time"].take();
    assert!(time["source"] == "past" && time["paused_at"].as_f64().unwrap() < crash, "{time}");
    let [played, what_if] = [0, 1].map(|run| time["what_if"][run].as_str().unwrap());
    assert!(played.starts_with(&format!("a loss at {crash:.1} s, ")), "{time}");
    assert!(what_if.contains("if left alone") && what_if.contains("(1 lost"), "{time}");

    rig.click_tool("Go on from here");
    let retune = rig.trace.last("retune");
    assert!(gravity(&retune) < 1.0 && retune["at"] == time["paused_at"], "{retune}");
    assert!(rig.trace.all("screen").iter().all(|line| line["screen"] != "pause"));
}

#[test]
fn what_is_held_as_the_workbench_closes_is_not_held_when_it_opens_again() {
    for by_finger in [false, true] {
        let (mut rig, _preset) = on_the_moon(true);
        let [from, to] = [0.2, 0.8].map(|share| rig.along_tool("slider-gravity", share));
        let hold = |rig: &mut Rig, down| match (by_finger, down) {
            (true, true) => rig.finger(1, TouchPhase::Started, from),
            (true, false) => rig.finger(1, TouchPhase::Ended, from),
            (false, _) => rig.mouse(MouseButton::Left, down),
        };
        rig.point_at(from);
        hold(&mut rig, true);
        let held = gravity(&rig.workbench());
        rig.press(KeyCode::F1);
        hold(&mut rig, false);
        rig.wait(0.5);
        rig.press(KeyCode::F1);
        rig.point_at(to);
        assert_eq!(gravity(&rig.workbench()), held);
        rig.tap_at(to);
        assert!(gravity(&rig.workbench()) > held);
    }
}

#[test]
fn a_click_is_a_click_however_slow_its_frames_are() {
    let (mut rig, _preset) = on_the_moon(true);
    let place = rig.along_tool("Pause", 0.5);
    rig.point_at(place);
    for down in [true, false] {
        rig.mouse(MouseButton::Left, down);
        rig.frame_of(std::time::Duration::from_secs(3));
    }
    assert!(rig.workbench()["time"]["paused_at"].is_number());
}

#[test]
fn the_window_closes_on_unsaved_edits_only_after_a_yes() {
    let (mut rig, _preset) = on_the_moon(true);
    rig.fill_tool("value-gravity", "3");
    rig.click_tool("Close");
    // As `DefaultPlugins` has in a developer's own `App`, where it must not see the request.
    let close = |requests: MessageReader<bevy::window::WindowCloseRequested>| {
        assert!(requests.is_empty(), "Bevy would close the window");
    };
    rig.app.add_systems(Last, close);
    for (answer, closes) in [("Keep working", false), ("Discard and quit", true)] {
        let request = bevy::window::WindowCloseRequested { window: Entity::PLACEHOLDER };
        rig.app.world_mut().write_message(request);
        rig.frames(1);
        assert_eq!(rig.app.should_exit(), None);
        rig.click_tool(answer);
        assert_eq!(rig.app.should_exit().is_some(), closes);
    }
}

/// Nothing here minds how far the game has got meanwhile.
#[test]
#[ignore = "needs Xvfb"]
fn in_a_window_a_play_test_gives_the_figures_of_whole_runs_and_its_best_can_be_watched() {
    use fairstep_sim::playtest::Plan;
    use fairstep_sim::retroburn::Retroburn;
    use fairstep_sim::{Player, Setup, Skill};

    let mut plan = Plan::<Retroburn>::new(Setup::new(1), Player::Bot(Skill::Newcomer));
    plan.setup.tuning.gravity = 2.5;
    let runs: Vec<_> = (1..=100).map(|seed| plan.play(seed)).collect();
    let mean = runs.iter().map(|run| run.score as f64).sum::<f64>() / 100.0;
    let best = runs.iter().max_by_key(|run| run.score).unwrap();

    let mut desktop = Desktop::new(1040, 560);
    let click = |desktop: &mut Desktop, ids: [&str; 2]| {
        ids.into_iter().for_each(|id| desktop.click_tool(id, [0.5, 0.5]));
    };
    desktop.start(&["retroburn"]);
    desktop.press("F1");
    click(&mut desktop, ["Pause", "value-gravity"]);
    desktop.workbench(|line| line["typing"] == true);
    desktop.xdotool(&["type", "2.5"]);
    desktop.press("Return");
    desktop.workbench(|line| gravity(line) == 2.5);
    click(&mut desktop, ["Play-test", "100"]);
    let found = desktop.wait_for("playtest", |line| line["yours"]["runs"] == 100);
    assert!((found["yours"]["score"]["mean"].as_f64().unwrap() - mean).abs() < 1e-6);
    assert_ne!(found["yours"]["score"], found["default"]["score"]);
    click(&mut desktop, ["Score", "most-Score"]);
    let time = json!(["replay", best.seed]);
    desktop.workbench(|line| json!([line["time"]["source"], line["time"]["seed"]]) == time);
}

#[test]
fn unsaved_edits_outlive_quitting_with_no_further_frame_until_they_are_saved_or_forgotten() {
    let (data, preset) =
        (tempfile::tempdir().unwrap(), NamedTempFile::with_suffix(".toml").unwrap());
    std::fs::write(&preset, PRESET).unwrap();
    let launch = |tuning: Option<&NamedTempFile>| {
        let (game, data_dir) = (Some("retroburn".into()), Some(data.path().into()));
        let tuning = tuning.map(|file| file.path().into());
        Rig::launch(Launch { game, data_dir, tuning, inspect: true, ..default() })
    };
    let is_offered = |rig: &mut Rig| rig.workbench()["controls"].to_string().contains("Restore");
    launch(Some(&preset)).fill_tool("value-gravity", "0.25");

    // Other edits replace none, and nothing is put in force unasked.
    let mut rig = launch(None);
    assert_eq!(rig.workbench()["unsaved"], json!([]));
    rig.fill_tool("value-gravity", "3");
    drop(rig);

    let mut rig = launch(None);
    rig.click_tool("Forget them");
    let line = rig.click_tool("Restore them");
    assert_eq!((gravity(&line), &line["unsaved"]), (0.25, &json!(["Retroburn's tuning"])));
    rig.click_tool("Save");
    assert!(std::fs::read_to_string(&preset).unwrap().ends_with("= 0.25 # felt right\r\n"));
    drop(rig);

    let mut rig = launch(None);
    assert!(!is_offered(&mut rig));
    rig.fill_tool("value-gravity", "3");
    let window = Entity::PLACEHOLDER;
    rig.app.world_mut().write_message(bevy::window::WindowCloseRequested { window });
    rig.click_tool("Discard and quit");
    drop(rig);
    assert!(!is_offered(&mut launch(None)));
}

#[test]
#[ignore = "needs Xvfb"]
fn in_a_window_a_goal_is_met_in_one_undo_and_a_bar_leads_to_its_slider() {
    let mut desktop = Desktop::new(1040, 560);
    let click = |desktop: &mut Desktop, ids: &[&str]| {
        ids.iter().for_each(|id| desktop.click_tool(id, [0.5, 0.5]));
    };
    desktop.start(&["retroburn"]);
    desktop.press("F1");
    click(&mut desktop, &["Pause", "Play-test", "Goals"]);
    let before = desktop.workbench(|_| true)["tuning"].clone();
    click(&mut desktop, &["Find the numbers", "Stop", "Find the numbers"]);
    let found = desktop.wait_for("tune", |_| true);
    assert!(found["met"] == true && found["tuning"] != before);
    desktop.workbench(|line| line["tuning"] == found["tuning"]);
    click(&mut desktop, &["Undo"]);
    desktop.workbench(|line| line["tuning"] == before);

    click(&mut desktop, &["Rank", "Rank the fields"]);
    let first = desktop.wait_for("rank", |_| true)["effects"][0]["field"].clone();
    assert_eq!(first, "safe_descent");
    click(&mut desktop, &["bar-safe_descent"]);
    desktop.workbench(|line| line["controls"].to_string().contains("slider-safe_descent"));
}
