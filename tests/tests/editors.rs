//! The level editors in a real window, with real clicks.

use fairstep_sim::Level;
use fairstep_sim::dustup::Track;
use fairstep_sim::jam_jars;
use fairstep_tests::Desktop;

const MIDDLE: [f64; 2] = [0.5, 0.5];

/// The workbench opens once the window has its size, so that its controls are where it says.
fn workbench_of(game: &str) -> Desktop {
    let mut desktop = Desktop::new(900, 560);
    desktop.start(&[game]);
    desktop.press("F1");
    desktop
}

/// Clicks a control, and waits until the workbench's line holds `outcome`.
fn work(desktop: &mut Desktop, id: &str, place: [f64; 2], outcome: &str) {
    desktop.click_tool(id, place);
    desktop.workbench(|line| line.to_string().contains(outcome));
}

/// Saves and plays the level, and gives the file at `path` in the designer's folder.
fn save_and_play(desktop: &mut Desktop, play: &str, path: &str) -> String {
    work(desktop, "Save", MIDDLE, r#""unsaved":[]"#);
    desktop.click_tool(play, MIDDLE);
    while desktop.trace.all("start").len() < 2 {
        desktop.wait_for("start", |_| true);
    }
    let folder = desktop.folder.path().join("data/designs");
    let read = |path| std::fs::read_to_string(folder.join(path)).unwrap();
    assert_eq!(read("index.txt").lines().last(), Some(path));
    read(path)
}

#[test]
#[ignore = "needs Xvfb"]
fn a_track_is_drawn_mended_saved_and_raced() {
    let mut desktop = workbench_of("dustup");
    work(&mut desktop, "Track", MIDDLE, "A lap is 155 cells. The expert rival takes");
    work(&mut desktop, "field", [0.99, 0.5], "Point 3: the road leaves the field");
    work(&mut desktop, "Undo", MIDDLE, "A lap is 155 cells");
    work(&mut desktop, "field", [0.5, 0.3], "handle-6");
    let file = save_and_play(&mut desktop, "Race", "dustup/levels/my-track.toml");
    let point = Track::parse(&file).unwrap().plan().road[3];
    assert!((point.x - 31.5).abs() <= 1.0 && (point.y - 44.1).abs() <= 1.0, "{point:?}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_shelf_is_painted_proven_saved_and_played() {
    let mut desktop = workbench_of("jam-jars");
    work(&mut desktop, "Shelf", MIDDLE, "The jars are empty");
    work(&mut desktop, "layer-1-3", MIDDLE, "(A) has 3 layers");
    work(&mut desktop, "layer-2-1", MIDDLE, "Solvable in 1 pour,");
    let file = save_and_play(&mut desktop, "Play it", "jam-jars/levels/my-shelf.toml");
    assert_eq!(jam_jars::Level::parse(&file).unwrap().shelf.to_string(), "4 AAA A - - -");
    desktop.wait_for("screen", |line| line["controls"].to_string().contains("spot-4"));
}
