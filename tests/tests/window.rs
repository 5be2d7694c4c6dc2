//! The real binary under Xvfb: each game, played to its end and started again.

use fairstep_tests::{Desktop, fairstep_command};
use serde_json::json;

/// Small, since the software renderer draws every pixel on the CPU.
fn desktop_with(file: &str, text: &str, arguments: &[&str]) -> Desktop {
    let mut desktop = Desktop::new(640, 360);
    std::fs::write(desktop.folder.path().join(file), text).unwrap();
    desktop.start(arguments);
    desktop
}

fn expect_input(desktop: &mut Desktop, input: serde_json::Value) {
    desktop.wait_for("input", |line| line["input"] == input && line["seat"] == 0);
}

fn play_again(desktop: &mut Desktop, button: &str) {
    desktop.wait_for_screen("result");
    desktop.click(button);
    desktop.wait_for("start", |_| true);
    desktop.wait_for_screen("play");
}

#[test]
#[ignore = "needs Xvfb"]
fn barkeep_by_keys_and_mouse() {
    let mut desktop = desktop_with(
        "short.toml",
        "mugs = 2\npour_buffer = 1",
        &["barkeep", "--tuning", "short.toml", "--seed", "1"],
    );
    desktop.wait_for_event("entered");
    desktop.press("Down");
    expect_input(&mut desktop, json!("down"));
    desktop.press("space");
    desktop.wait_for_event("poured");
    desktop.click("spot-3");
    expect_input(&mut desktop, json!({ "walk_to": 3 }));
    desktop.wait_for("screen", |line| line["controls"].to_string().contains("\"pour\""));
    desktop.click("pour");
    assert_eq!(desktop.wait_for_event("poured")["bar"], 3);
    assert_eq!(desktop.wait_for("result", |_| true)["outcome"], "lost");
    play_again(&mut desktop, "play-again");
}

#[test]
#[ignore = "needs Xvfb"]
fn retroburn_turns_and_burns_at_once() {
    let tuning = "craft = 1\ngravity = 4\nstart_height = 300";
    let mut desktop =
        desktop_with("short.toml", tuning, &["retroburn", "--tuning", "short.toml", "--seed", "1"]);
    desktop.xdotool(&["keydown", "Right"]);
    expect_input(&mut desktop, json!({ "turn": 7 }));
    desktop.xdotool(&["keydown", "space"]);
    expect_input(&mut desktop, json!({ "throttle": 15 }));
    desktop.xdotool(&["keyup", "space", "keyup", "Right"]);
    expect_input(&mut desktop, json!({ "throttle": 0 }));
    desktop.wait_for_event("crashed");
    assert_ne!(desktop.wait_for("result", |_| true)["causes"], json!([]));
    play_again(&mut desktop, "play-again");
}

#[test]
#[ignore = "needs Xvfb"]
fn jam_jars_by_mouse_with_an_undo_that_outlives_being_killed() {
    let mut desktop = desktop_with("shelf.txt", "2 AB BA -", &["jam-jars", "--level", "shelf.txt"]);
    let pour = |desktop: &mut Desktop, from: &str, to: &str| {
        desktop.click(from);
        desktop.click(to);
        desktop.wait_for_event("poured");
    };
    pour(&mut desktop, "spot-1", "spot-2");
    desktop.press("Escape");
    let paused = desktop.wait_for("paused", |_| true);
    let data = desktop.folder.path().join("data");
    let is_saved = || {
        let mut files = std::fs::read_dir(&data).into_iter().flatten().flatten();
        files.any(|it| std::fs::read_to_string(it.path()).is_ok_and(|run| run.contains("1 move,")))
    };
    desktop.wait_for("screen", |line| line["screen"] == "pause");
    desktop.wait_until("the run is saved", |_| is_saved().then_some(()));
    assert_eq!(paused["outcome"], "unfinished");

    desktop.start(&["jam-jars"]);
    desktop.press("Return");
    desktop.wait_for_screen("play");
    desktop.press("z");
    desktop.wait_for_event("undone");
    pour(&mut desktop, "spot-0", "spot-2");
    pour(&mut desktop, "spot-1", "spot-0");
    pour(&mut desktop, "spot-1", "spot-2");
    assert_eq!(desktop.wait_for("result", |_| true)["outcome"], "won");
    let first_button = desktop.wait_for_screen("result")["focus"].clone();
    desktop.click(first_button.as_str().unwrap());
    desktop.wait_for_screen("play");
}

#[test]
#[ignore = "needs Xvfb"]
fn dustup_from_the_menu_and_a_lost_focus_pauses() {
    let mut desktop = desktop_with("unused", "", &[]);
    desktop.click("dustup");
    desktop.wait_for_screen("play");
    desktop.wait_for_event("go");
    desktop.xdotool(&["keydown", "Up"]);
    expect_input(&mut desktop, json!({ "throttle": 15 }));
    desktop.press("Left");
    expect_input(&mut desktop, json!({ "steer": -7 }));
    // X gives the focus to nobody when told to give it to window 0.
    desktop.xdotool(&["keyup", "Up", "windowfocus", "0"]);
    desktop.wait_for_screen("pause");
    desktop.click("home");
    desktop.wait_for_screen("home");
    // With no focus, the window gets no keys.
    desktop.click("back");
    desktop.wait_for_screen("menu");
}

#[test]
#[ignore = "needs Xvfb"]
fn no_graphics_adapter_gets_one_sentence() {
    let desktop = Desktop::new(640, 360);
    let mut command = fairstep_command();
    command.env("DISPLAY", &desktop.display).env("XDG_RUNTIME_DIR", desktop.folder.path());
    command
        .env("VK_ICD_FILENAMES", "none")
        .env("VK_DRIVER_FILES", "none")
        .env("WGPU_BACKEND", "vulkan");
    let output = command.arg("--data-dir").arg(desktop.folder.path()).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(
        said.starts_with("The game found no graphics adapter") && said.lines().count() == 1,
        "{said}"
    );
    assert_eq!(output.status.code(), Some(1));
}
