//! The designer's folder, in the whole app headless.

use bevy::prelude::*;
use fairstep::Launch;
use fairstep_sim::Game;
use fairstep_sim::dustup::{Dustup, Track, TrackPlan};
use fairstep_sim::jam_jars::JamJars;
use fairstep_tests::Rig;
use tempfile::TempDir;

const DUO: &str = "\u{feff}name = 'Duo'\r\nshelf = '2 AB BA -'\r\n";

fn put(data: &TempDir, path: &str, text: &str) {
    let path = data.path().join("designs").join(path);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

fn open(data: &TempDir, game: &str) -> Rig {
    Rig::launch(Launch { game: Some(game.into()), data_dir: Some(data.path().into()), ..default() })
}

fn open_page(rig: &mut Rig, button: &str) {
    rig.go_home();
    rig.click(button);
    rig.frames(2);
}

fn listed(rig: &mut Rig) -> Vec<String> {
    let ids = rig.trace.controls().into_iter().map(|(id, _)| id);
    ids.filter_map(|id| Some(id.strip_prefix("design-")?.to_owned())).collect()
}

#[test]
fn a_folder_s_shelves_are_in_the_picker_and_a_broken_one_is_reported_once() {
    let data = TempDir::new().unwrap();
    put(&data, "jam-jars/levels/broken.toml", "name = 'Stuck'\nshelf = '2 AB BA'\n");
    put(&data, "jam-jars/levels/duo.toml", DUO);
    let mut rig = open(&data, "jam-jars");
    put(&data, "jam-jars/levels/later.toml", "3 AAB BBA -");
    open_page(&mut rig, "levels");
    assert_eq!(listed(&mut rig), ["duo.toml", "later.toml"]);
    let fault = "designs/jam-jars/levels/broken.toml, line 2: this shelf cannot be solved";
    assert_eq!(rig.trace.notices(), [fault]);
    rig.click("design-duo.toml");
    let level = rig.run::<JamJars>().game().level();
    assert_eq!((level.name.as_str(), level.minimum), ("Duo", Some(3)));
}

#[test]
fn the_index_follows_the_folder_and_keeps_what_was_done_to_it_by_hand() {
    let data = TempDir::new().unwrap();
    for name in ["a", "b", "c", "d"] {
        put(&data, &format!("jam-jars/levels/{name}.toml"), DUO);
    }
    let kept = "\u{feff}# Hardest first\r\njam-jars/levels/c.toml\r\n# jam-jars/levels/b.toml\r\n";
    put(&data, "index.txt", &format!("{kept}jam-jars/levels/gone.toml\r\njam-jars/levels/a.toml"));
    let mut rig = open(&data, "jam-jars");
    open_page(&mut rig, "levels");
    assert_eq!(listed(&mut rig), ["c.toml", "a.toml", "d.toml"]);
    let index = std::fs::read_to_string(data.path().join("designs/index.txt")).unwrap();
    assert_eq!(index, format!("{kept}jam-jars/levels/a.toml\njam-jars/levels/d.toml\n"));
}

#[test]
fn a_folder_s_track_is_chosen_even_under_a_shipped_name_and_is_raced_after_a_restart() {
    let data = TempDir::new().unwrap();
    let plan = TrackPlan { laps: 7, ..Track::default().plan().clone() };
    put(&data, "dustup/levels/long.toml", &plan.to_toml());
    let mut rig = open(&data, "dustup");
    assert_eq!(*rig.run::<Dustup>().game().track(), Track::default());
    open_page(&mut rig, "single-race");
    let (_, choice) = rig.trace.controls().into_iter().find(|(id, _)| id == "track").unwrap();
    for _ in 0..Track::SHIPPED {
        rig.click_at(choice.center().with_x(choice.max.x - 20.0));
    }
    assert!(rig.trace.last("screen")["text"].to_string().contains("From long.toml"));
    rig.click("race");
    assert_eq!(rig.run::<Dustup>().game().track().plan(), &plan);
    drop(rig);
    let new_game = || {
        let mut rig = open(&data, "dustup");
        open_page(&mut rig, "new-game");
        rig.run::<Dustup>().game().clone()
    };
    assert_eq!(new_game().laps(), 7);
    std::fs::remove_dir_all(data.path().join("designs")).unwrap();
    assert_eq!(*new_game().track(), Track::default());
}

#[test]
fn the_active_preset_tunes_runs_and_a_broken_or_misplaced_file_is_reported() {
    let data = TempDir::new().unwrap();
    put(&data, "retroburn/tuning/active.toml", "gravity = 10\n");
    put(&data, "dustup/tuning/active.toml", "\ncountdown = -1\n");
    put(&data, "jam-pots/levels/duo.toml", DUO);
    let mut rig = open(&data, "retroburn");
    assert_eq!(rig.run::<fairstep_sim::retroburn::Retroburn>().game().tuning().gravity, 10.0);
    let told = rig.trace.notices();
    assert_eq!(told.len(), 2, "{told:?}");
    assert!(
        told[0].starts_with("designs/jam-pots/levels/duo.toml: ") && told[0].contains("jam-jars")
    );
    assert!(told[1].starts_with("designs/dustup/tuning/active.toml, line 2: `countdown` is -1"));
    rig.wait_for("result");
    assert!(rig.trace.last("screen")["text"].to_string().contains("Tuned"));
}

#[cfg(unix)]
#[test]
fn names_in_any_case_are_played_and_a_line_break_in_one_leaves_the_index_whole() {
    let data = tempfile::TempDir::new().unwrap();
    let levels = data.path().join("designs/Jam_Jars/Levels");
    std::fs::create_dir_all(&levels).unwrap();
    for name in ["UPPER.TOML", "two\nlines.toml"] {
        std::fs::write(levels.join(name), "shelf = '2 AB BA -'").unwrap();
    }
    let (game, data_dir) = (Some("JamJars/home".into()), Some(data.path().into()));
    let mut rig = Rig::launch(Launch { game, data_dir, ..Launch::default() });
    rig.click("levels");
    assert!(rig.has("design-UPPER.TOML") && rig.has("design-two\nlines.toml"), "{}", rig.words());
    let index = std::fs::read_to_string(data.path().join("designs/index.txt")).unwrap();
    assert_eq!(index.lines().skip(1).collect::<Vec<_>>(), ["Jam_Jars/Levels/UPPER.TOML"]);
    assert_eq!(rig.trace.notices(), [""; 0]);
}
