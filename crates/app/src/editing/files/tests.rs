use super::document::Change;
use super::history::History;
use super::{Document, disk, preset_format};
use fairstep_sim::{Dice, Tuning};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

fairstep_sim::tuning! {
    struct Ball {
        "Motion" {
            /// Pull.
            gravity: f64 = 9.8, "", 0.0..=30.0;
            /// Spring.
            bounce: f64 = 0.5, "", 0.0..=1.0;
            /// In hand.
            balls: u32 = 3, "", 1..=9;
        }
    }
}

const COMMENTED: &str = "# Moon\ngravity   = 2 # low\n\n# fewer\nballs = 2\n# the end\n";

fn written(ball: Ball, old: &str) -> String {
    (preset_format().write)(&ball, old)
}

/// A document that has loaded [`COMMENTED`].
fn opened() -> (Document<Ball>, PathBuf, TempDir) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("moon.toml");
    std::fs::write(&path, COMMENTED).unwrap();
    let mut document = Document::new("ball", preset_format(), Ball::default());
    document.load(&path);
    (document, path, folder)
}

fn agree(document: &mut Document<Ball>) {
    let change = document.waiting.take().expect("it has asked");
    document.apply(change);
}

#[test]
fn saving_changes_only_the_values_that_differ() {
    let loaded = Ball::parse(COMMENTED).unwrap();
    assert_eq!(written(loaded, COMMENTED), COMMENTED);
    let edited = Ball { gravity: 1.5, bounce: 0.25, balls: 3 };
    let kept = "# Moon\ngravity   = 1.5 # low\n\n# fewer\nballs = 3\n# the end\n";
    let expected = format!("{kept}\n## Motion\n\n# Spring. (0 to 1)\nbounce = 0.25\n");
    assert_eq!(written(edited, COMMENTED), expected);
    let from_notepad = format!("\u{feff}{}", COMMENTED.replace('\n', "\r\n"));
    assert_eq!(written(edited, &from_notepad), expected.replace('\n', "\r\n"));
}

#[test]
fn any_tuning_saved_over_any_other_reads_back() {
    let (mut dice, mut text) = (Dice::new(1, "presets"), String::new());
    for round in 0..200 {
        let ball = Ball::random(&mut dice);
        text = written(ball, ["", "# only this", "balls=4", &text][round % 4]);
        assert_eq!(Ball::parse(&text), Ok(ball), "{text}");
    }
}

#[test]
fn a_drag_is_one_step_and_a_new_edit_ends_redo() {
    let (mut history, mut value) = (History::new(0), 0);
    for drag in [1..=5, 6..=9] {
        drag.for_each(|passing| value = passing);
        history.commit(&value);
    }
    let mut seen = Vec::new();
    for step in [History::undo, History::undo, History::undo, History::redo] {
        step(&mut history, &mut value);
        seen.push(value);
    }
    assert_eq!(seen, [5, 0, 0, 5]);
    history.commit(&7);
    assert_eq!(history.offers(), (true, false));
}

#[test]
fn a_broken_file_leaves_the_last_good_values_and_is_not_saved_over_unasked() {
    let (mut document, path, _folder) = opened();
    std::fs::write(&path, "gravity = 99").unwrap();
    assert_eq!(document.reload().unwrap().unwrap_err().line, Some(1));
    assert_eq!((document.value.gravity, document.reload()), (2.0, None));
    document.save(&path);
    assert!(matches!(document.waiting.take(), Some(Change::Overwrite(_))));
    std::fs::write(&path, "gravity = 3").unwrap();
    assert_eq!(document.reload(), Some(Ok(())));
    assert_eq!((document.value.gravity, document.fault), (3.0, None));
}

#[test]
fn unsaved_edits_go_only_after_a_yes_and_can_still_be_undone() {
    let threats: [fn(&mut Document<Ball>, &Path); 4] = [
        |document, path| document.load(path),
        |document, _| document.reset(Ball::default()),
        |document, _| document.start_from(Ball::default()),
        |document, path| {
            std::fs::write(path, "gravity = 4").unwrap();
            document.reload();
        },
    ];
    for threat in threats {
        let (mut document, path, _folder) = opened();
        document.value.bounce = 0.9;
        threat(&mut document, &path);
        assert_eq!(document.value.bounce, 0.9);
        agree(&mut document);
        assert_eq!(document.value.bounce, 0.5);
        document.history.undo(&mut document.value);
        assert_eq!(document.value.bounce, 0.9);
    }
}

#[test]
fn a_comment_added_in_an_editor_survives_a_save_that_has_not_seen_it() {
    let (mut document, path, _folder) = opened();
    document.value.balls = 7;
    std::fs::write(&path, format!("# new\n{COMMENTED}")).unwrap();
    std::fs::create_dir(path.with_file_name("beside")).unwrap();
    document.save(&path.with_file_name("beside/../moon.toml"));
    let expected = format!("# new\n{}", COMMENTED.replace("balls = 2", "balls = 7"));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), expected);
    assert!(!document.has_edits() && document.reload().is_none());
}

#[test]
fn another_file_is_replaced_only_after_a_yes_and_a_failed_save_stays_unsaved() {
    let (mut document, path, folder) = opened();
    let other = folder.path().join("other.toml");
    std::fs::write(&other, "balls = 9").unwrap();
    document.save(&other);
    assert_eq!(std::fs::read_to_string(&other).unwrap(), "balls = 9");
    agree(&mut document);
    assert_eq!(std::fs::read_to_string(&other).unwrap(), COMMENTED);
    document.value.balls = 5;
    document.save(&path.join("under-a-file.toml"));
    assert!(document.has_edits() && document.fault.unwrap().contains("was not saved"));
}

#[test]
fn the_name_shown_for_a_file_leads_back_to_it() {
    let folder = Path::new("data/tuning");
    for path in ["data/tuning/v1.2.toml", "data/tuning/odd.txt", "/tmp/a.toml", "up/a"] {
        let path = Path::new(path);
        assert_eq!(disk::resolve(folder, &disk::name_of(folder, path)), path);
    }
    assert_eq!(disk::name_of(folder, Path::new("here.toml")), "./here.toml");
}
