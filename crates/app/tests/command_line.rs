//! What the real binary says when it cannot start.

use std::process::Command;
use tempfile::TempDir;

/// The exit status and the standard error, in a folder that holds `files`, with no display.
fn run(files: &[(&str, &str)], arguments: &str) -> (Option<i32>, String) {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_fairstep"));
    command.current_dir(&folder).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let output =
        command.args(arguments.split_whitespace()).args(["--data-dir", "data"]).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn bad_input_names_its_cause_and_exits_with_2() {
    let files = [
        ("range.toml", "\r\nmugs = 0"),
        ("broken.toml", "mugs = = 3"),
        ("shelf.txt", "2 AAA -"),
        ("cut.fairstep", "hello"),
    ];
    for (arguments, cause) in [
        ("pong", "there is no game `pong`; the games are barkeep, retroburn, jam-jars, dustup"),
        ("barkeep --tuning absent.toml", "absent.toml: "),
        ("barkeep --tuning broken.toml", "broken.toml, line 1: "),
        (
            "barkeep --tuning range.toml",
            "range.toml, line 2: `mugs` is 0, but must be a whole number",
        ),
        ("barkeep --level shelf.txt", "shelf.txt: this game has no level files"),
        ("jam-jars --level shelf.txt", "shelf.txt, line 1: "),
        ("barkeep --trace absent/trace", "absent/trace: "),
        ("absent.fairstep", "absent.fairstep: "),
        ("cut.fairstep", "cut.fairstep: "),
        ("--bot", "GAME"),
    ] {
        let (status, said) = run(&files, arguments);
        assert!(status == Some(2) && said.contains(cause), "{arguments}: {status:?} {said}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_gets_one_sentence() {
    let sentence = "The game cannot open a window, because no display is available.\n";
    assert_eq!(run(&[], "barkeep"), (Some(1), sentence.to_owned()));
}
