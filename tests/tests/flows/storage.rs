//! An import only adds, and storage that fails loses nothing.

use crate::*;
use fairstep_sim::barkeep::Barkeep;
use fairstep_sim::dustup::Dustup;
use serde_json::{Value, json};

/// An export of these documents, each given as its file.
fn export_of(folder: &Folder, documents: &[(&str, &str)]) -> PathBuf {
    let data = |text: &str| serde_json::from_str::<Value>(text).unwrap()["data"].take();
    let data: serde_json::Map<_, _> =
        documents.iter().map(|(key, text)| (key.to_string(), data(text))).collect();
    let path = folder.dir.path().join("export.json");
    std::fs::write(&path, json!({ "format": 1, "data": data }).to_string()).unwrap();
    path
}

#[test]
fn an_import_leaves_a_championship_and_the_choices_that_were_made_here() {
    let mut folder = Folder::new();
    folder.put("progress-dustup.json", &sample_text("five-races-in.json"));
    folder.put("options.json", r#"{"format":1,"data":{"music":2}}"#);
    let mut rig = folder.open("");
    rig.drop_file(&sample("export-gave-up.json"));
    let options = r#"{"data":{"music":9,"effects":1}}"#;
    rig.drop_file(&export_of(&folder, &[("options", options)]));
    let mut other = Rig::new(Some("dustup/home"));
    other.follow(&["championship", "race"]);
    finish::<Dustup>(&mut other, Skill::Expert);
    other.follow(&["home", "options", "export-saves"]);
    paste(&mut rig, other.trace.last("download")["text"].as_str().unwrap());
    rig.click("options");
    expect(&mut rig, "Music: 2\nEffects: 1");
    rig.follow(&["back", "dustup", "championship"]);
    ["Race 6 of 6", "Take back: At race 2 of 6"].iter().for_each(|it| expect(&mut rig, it));
}

#[test]
fn an_import_does_not_bring_back_a_run_that_has_since_been_finished() {
    let mut rig = Rig::new(Some("barkeep"));
    play_a_little::<Barkeep>(&mut rig);
    rig.follow(&["options", "export-saves", "back"]);
    let export = rig.trace.last("download")["text"].as_str().unwrap().to_owned();
    finish::<Barkeep>(&mut rig, Skill::Newcomer);
    paste(&mut rig, &export);
    assert_eq!(last_notice(&mut rig), "Everything in that save is here already.");
    rig.click("barkeep");
    assert!(!rig.has("continue"), "{}", rig.words());
}

#[test]
fn a_beaten_record_stays_until_the_new_one_is_stored() {
    let mut folder = Folder::new();
    let mut rig = folder.open("jam-jars");
    (0..10).for_each(|round| {
        solve(&mut rig, 1);
        rig.click("play-again");
        rig.wait(f64::from(round));
    });
    let names = || {
        let files = std::fs::read_dir(folder.path()).unwrap().flatten().map(|it| it.file_name());
        files.filter(|name| name.to_string_lossy().starts_with("record-")).collect::<Vec<_>>()
    };
    let before = names();
    // Removing still works, as on a full disk, while one write does not.
    let blocked = folder.path().join("result-jam-jars.json");
    std::fs::remove_file(&blocked).unwrap();
    std::fs::create_dir(&blocked).unwrap();
    solve(&mut rig, 0);
    assert!(before.len() == 10 && before.iter().all(|name| names().contains(name)));
    std::fs::remove_dir(&blocked).unwrap();
    rig.wait(1.5);
    assert_eq!(names().len(), 10);
    drop(rig);
    let mut rig = folder.open("jam-jars/home");
    rig.click("records");
    assert!(record_lines(&mut rig)[0].starts_with("3 moves"));
}

#[test]
fn an_import_removes_no_record_and_says_which_it_left_out() {
    let mut folder = Folder::new();
    let mut rig = folder.open("");
    rig.drop_file(&sample("slow10.json"));
    assert_eq!(last_notice(&mut rig), "Imported 10 records.");
    rig.drop_file(&sample("slow10.json"));
    assert_eq!(last_notice(&mut rig), "Everything in that save is here already.");
    rig.drop_file(&sample("fast10.json"));
    assert!(last_notice(&mut rig).ends_with("Left out: 10 records outside the ten best."));
    let broken = r#"{"data":{"replay":"fairstep1-AAAA"}}"#;
    rig.drop_file(&export_of(&folder, &[("run-barkeep", broken), ("run-pong", broken)]));
    assert_eq!(
        last_notice(&mut rig),
        "Nothing was imported. Left out: 1 item that did not check out; \
         1 item of games that are not here."
    );
    assert_eq!(folder.count("record-"), 10);
}

#[test]
fn what_could_not_be_written_is_written_once_it_can_be_or_at_exit() {
    for waits in [true, false] {
        let mut folder = Folder::new();
        std::fs::write(folder.path(), "in the way").unwrap();
        let mut rig = folder.open("jam-jars");
        solve(&mut rig, 0);
        assert!(last_notice(&mut rig).starts_with("Nothing can be saved"));
        std::fs::remove_file(folder.path()).unwrap();
        if waits {
            rig.wait(1.5);
            assert!(last_notice(&mut rig).starts_with("Saving works again"));
            std::mem::forget(rig);
        } else {
            drop(rig);
        }
        let mut rig = folder.open("jam-jars/home");
        ["Play: Level 2", "1 of 60 · 3 stars", "1 record"]
            .iter()
            .for_each(|it| expect(&mut rig, it));
    }
}

#[test]
fn an_imported_run_and_an_old_daily_join_the_run_that_is_here() {
    let mut folder = Folder::new();
    let own = play_a_little::<Barkeep>(&mut folder.open("barkeep"));
    let mut rig = folder.open("");
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join("golden/saves-1.json");
    rig.drop_file(&golden);
    let file = export_of(&folder, &[("run-barkeep.daily", &sample_text("old-daily-run.json"))]);
    rig.drop_file(&file);
    assert_eq!(last_notice(&mut rig), "Imported 1 run in progress.");
    rig.drop_file(&golden);
    assert_eq!(last_notice(&mut rig), "Everything in that save is here already.");
    rig.click("barkeep");
    expect(&mut rig, "Daily 2026-12-30");
    drop(rig);
    let kept = waiting_runs::<Barkeep>(&mut folder);
    assert!(kept.len() == 3 && kept.contains(&own));
}

#[test]
fn a_day_that_was_played_with_the_clock_ahead_hides_no_other() {
    let mut folder = Folder::new();
    let daily =
        r#"{"format":1,"data":{"days":[20819,21186],"best":[21186,0,"0 points, round 1"]}}"#;
    folder.put("daily-barkeep.json", daily);
    let mut rig = folder.open("barkeep/home");
    rig.click("daily");
    finish::<Barkeep>(&mut rig, Skill::Newcomer);
    let headline = rig.run::<Barkeep>().game().headline();
    rig.follow(&["home", "back", "daily"]);
    expect(&mut rig, &format!("Barkeep: {headline} · 2-day streak"));
    rig.click("share-today-s-results");
    assert!(rig.trace.last("share")["text"].as_str().unwrap().contains(&headline));
}

#[test]
fn an_import_leaves_the_player_in_a_championship_whose_first_race_is_unfinished() {
    let mut folder = Folder::new();
    let mut rig = folder.open("dustup/home");
    rig.follow(&["championship", "back", "play"]);
    let paused = play_a_little::<Dustup>(&mut rig);
    rig.drop_file(&export_of(&folder, &[("progress-dustup", &sample_text("five-races-in.json"))]));
    rig.follow(&["dustup", "continue"]);
    assert_eq!((run_name(&mut rig), rig.run::<Dustup>().hash()), ("Race 1 of 6".into(), paused));
}

#[test]
fn an_export_says_when_it_lacks_a_save_that_cannot_be_read() {
    let mut folder = Folder::new();
    let mut rig = folder.open("");
    rig.follow(&["options", "export-saves"]);
    assert_eq!(last_notice(&mut rig), "");
    std::fs::create_dir_all(folder.path().join("progress-barkeep.json")).unwrap();
    rig.click("export-saves");
    assert!(last_notice(&mut rig).contains("not in the export"));
}
