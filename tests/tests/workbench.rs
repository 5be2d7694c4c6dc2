//! The workbench in a real window, with real clicks and keys.

use fairstep_tests::Desktop;
use serde_json::{Value, json};
use std::path::PathBuf;

const PRESET: &str = "\u{feff}# For the moon level\r\ngravity = 2 # felt right\r\n";

/// Retroburn on [`PRESET`].
struct Designer {
    desktop: Desktop,
    preset: PathBuf,
}

impl Designer {
    fn new() -> Self {
        let mut desktop = Desktop::new(1040, 560);
        let preset = desktop.folder.path().join("moon.toml");
        std::fs::write(&preset, PRESET).unwrap();
        desktop.start(&["retroburn", "--seed", "3", "--tuning", "moon.toml"]);
        Self { desktop, preset }
    }

    /// With the workbench open and the game running.
    fn at_work() -> Self {
        let mut designer = Self::new();
        designer.desktop.press("F1");
        designer.bench(|line| line["open"] == true);
        designer
    }

    /// The workbench's last line, once `wanted` accepts it.
    fn bench(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        self.desktop.workbench(wanted)
    }

    /// Clicks `share` of the way along the workbench's control `id`.
    fn click_along(&mut self, id: &str, share: f64) {
        self.desktop.click_tool(id, [share, 0.5]);
    }

    fn click(&mut self, id: &str) {
        self.click_along(id, 0.5);
    }

    fn type_into(&mut self, id: &str, text: &str) {
        self.click(id);
        self.bench(|line| line["typing"] == true);
        self.desktop.xdotool(&["type", text]);
    }

    fn pause(&mut self) {
        self.click("Pause");
        self.bench(|line| line["time"]["paused_at"].is_number());
    }

    fn set_gravity(&mut self, value: &str) {
        self.type_into("value-gravity", value);
        self.desktop.press("Return");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_number_typed_retunes_the_run_without_steering_it_and_saves_among_the_comments() {
    let mut designer = Designer::at_work();
    designer.set_gravity("0.25");
    designer.desktop.wait_for("retune", |line| line["tuning"]["gravity"] == 0.25);
    designer.bench(|line| line["unsaved"] == json!(["Retroburn's tuning"]));

    // Each of these letters is a control, and so is the space.
    let inputs = designer.desktop.trace.all("input");
    designer.type_into("filter", "hard wor a");
    designer.bench(|line| !line["controls"].to_string().contains("slider-thrust"));
    designer.click("Save");
    designer.bench(|line| line["unsaved"] == json!([]));
    assert_eq!(designer.desktop.trace.all("input"), inputs);
    assert_eq!(designer.desktop.trace.all("start").len(), 1);
    let saved = std::fs::read_to_string(&designer.preset).unwrap();
    assert_eq!(saved, "# For the moon level\r\ngravity = 0.25 # felt right\r\n");

    designer.type_into("filter", "");
    designer.desktop.xdotool(&["mousemove", "250", "200", "click", "1"]);
    designer.bench(|line| line["typing"] == false);
    designer.desktop.xdotool(&["keydown", "w"]);
    designer.desktop.wait_for("input", |line| line["input"].to_string().contains("15"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_file_reloads_with_the_workbench_closed_and_a_broken_one_leaves_the_last_good_values() {
    let mut designer = Designer::new();
    std::fs::write(&designer.preset, "gravity = 0.5\n").unwrap();
    designer.desktop.wait_for("retune", |line| line["tuning"]["gravity"] == 0.5);
    std::fs::write(&designer.preset, "thrust = 9\ngravity = 99\n").unwrap();
    let fault = "moon.toml, line 2: `gravity` is 99, but must be a number from 0.2 to 10 m/s²";
    designer.desktop.wait_for("notice", |line| line["text"] == fault);
    designer.desktop.press("F1");
    let line = designer.bench(|line| line["faults"] == json!([fault]));
    assert_eq!((&line["tuning"]["gravity"], &line["tuning"]["thrust"]), (&json!(0.5), &json!(4.5)));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_crash_is_scrubbed_back_tried_on_other_gravity_and_played_on_from_there() {
    let mut designer = Designer::at_work();
    designer.set_gravity("10");
    let crash = designer.desktop.wait_for_event("crashed")["at"].as_f64().unwrap();
    designer.pause();
    designer.click_along("timeline", 0.05);
    let past = designer.bench(|line| line["time"]["source"] == "past");
    assert!(past["time"]["paused_at"].as_f64().unwrap() < crash);

    designer.click_along("slider-gravity", 0.0);
    let outcomes =
        designer.bench(|line| line["time"]["what_if"].is_array())["time"]["what_if"].take();
    let crashes = [0, 1].map(|run| outcomes[run].as_str().unwrap().contains("too fast"));
    assert_eq!(crashes, [true, false], "{outcomes}");

    designer.click("Go on from here");
    let retune =
        designer.desktop.wait_for("retune", |line| line["tuning"]["gravity"].as_f64() < Some(1.0));
    assert_eq!(retune["at"], past["time"]["paused_at"]);
    let lines = designer.desktop.trace.lines().iter();
    assert!(lines.skip_while(|line| line["open"] != true).all(|line| line["screen"] != "pause"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_play_test_gives_the_figures_of_whole_runs_and_its_best_run_can_be_watched() {
    use fairstep_sim::playtest::Plan;
    use fairstep_sim::retroburn::Retroburn;
    use fairstep_sim::{Player, Setup, Skill};

    let mut plan = Plan::<Retroburn>::new(Setup::new(1), Player::Bot(Skill::Newcomer));
    plan.setup.tuning.gravity = 2.0;
    let runs: Vec<_> = (1..=100).map(|seed| plan.play(seed)).collect();
    let total: u64 = runs.iter().map(|run| run.score).sum();
    let best = runs.iter().max_by_key(|run| run.score).unwrap();

    let mut designer = Designer::at_work();
    designer.pause();
    designer.click("Play-test");
    designer.click("100");
    let found = designer.desktop.wait_for("playtest", |line| line["yours"]["runs"] == 100);
    assert!(
        (found["yours"]["score"]["mean"].as_f64().unwrap() - total as f64 / 100.0).abs() < 1e-6
    );
    assert_ne!(found["yours"]["score"], found["default"]["score"]);
    designer.click("Score");
    designer.click("most-Score");
    assert_eq!(
        designer.bench(|line| line["time"]["source"] == "replay")["time"]["seed"],
        best.seed
    );
}
