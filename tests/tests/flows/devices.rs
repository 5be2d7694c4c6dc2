//! Shortcuts, full screen and pads, as a desktop and a browser really give them.

use crate::*;
use KeyCode::{AltLeft, ControlLeft, KeyH, SuperLeft};

fn press_with(rig: &mut Rig, modifier: KeyCode, key: KeyCode) {
    rig.key(modifier, true);
    rig.press(key);
    rig.key(modifier, false);
    rig.frames(10);
}

#[test]
fn a_press_with_ctrl_alt_or_cmd_is_not_play_unless_the_player_plays_with_that_key() {
    let mut rig = Rig::new(Some("jam-jars"));
    for modifier in [ControlLeft, AltLeft, SuperLeft] {
        press_with(&mut rig, modifier, KeyH);
    }
    assert!(!rig.run::<JamJars>().game().hinted());

    let mut folder = Folder::new();
    let bound = r#"{"format":1,"data":{"bindings":{"jam-jars.left.keys":["ControlLeft"]}}}"#;
    folder.put("options.json", bound);
    let mut rig = folder.open("jam-jars");
    press_with(&mut rig, ControlLeft, KeyH);
    assert!(rig.run::<JamJars>().game().hinted());
}

#[test]
fn z_undoes_at_its_first_press_in_any_layout_and_the_keys_are_named_as_printed_ever_after() {
    use KeyCode::{KeyW, KeyY, KeyZ, Slash};
    for (place_of_z, at_us_place, left) in [(KeyY, "y", "A"), (KeyW, "w", "Q"), (Slash, ";", "A")] {
        let mut folder = Folder::new();
        let mut rig = folder.open("jam-jars");
        pour(&mut rig);
        rig.press_typing(KeyZ, at_us_place);
        assert_eq!(rig.trace.events("undone").len(), 0, "{place_of_z:?}");
        rig.press_typing(place_of_z, "z");
        assert_eq!(rig.trace.events("undone").len(), 1, "{place_of_z:?}");
        drop(rig);

        let mut rig = folder.open("jam-jars");
        rig.press(KeyCode::F2);
        rig.frames(2);
        expect(&mut rig, &format!("Left: Left / {left}"));
        expect(&mut rig, "Undo: Z");
    }
}

#[test]
fn leaving_full_screen_pauses_and_entering_it_does_not() {
    let mut rig = Rig::new(Some("barkeep"));
    for screen in ["play", "pause"] {
        rig.press(KeyCode::F11);
        rig.frames(4);
        assert_eq!(rig.trace.screen(), screen);
    }
}

#[test]
fn a_pad_does_nothing_while_another_window_has_the_focus() {
    let mut rig = Rig::new(Some("barkeep"));
    let pad = rig.new_pad();
    rig.focus(true);
    for (has_focus, screen) in [(false, "pause"), (true, "play")] {
        rig.focus(has_focus);
        rig.frames(3);
        rig.pad_press(pad, GamepadButton::Start);
        assert_eq!(rig.trace.screen(), screen);
    }
}

#[test]
fn a_trace_is_not_written_over_a_file_of_another_kind() {
    let folder = Folder::new();
    folder.put("mine.fairstep", "fairstep1-abc");
    let trace = folder.path().join("mine.fairstep");
    let launch = Launch { trace: Some(trace.clone()), data_dir: Some(folder.path()), ..default() };
    let refusal = fairstep::Arcade::fairstep().headless(&launch).err().unwrap().to_string();
    assert!(refusal.contains("it is not a trace"), "{refusal}");
    assert_eq!(std::fs::read_to_string(trace).unwrap(), "fairstep1-abc");
}

#[test]
fn open_takes_a_shelf_in_braces() {
    let mut rig = Rig::new(None);
    paste(&mut rig, r#"{"abab", "baba", "", ""}"#);
    assert_eq!(rig.run::<JamJars>().game().shelf().to_string(), "4 ABAB BABA - -");
}

#[test]
fn open_takes_a_link_to_a_game_as_chat_leaves_it() {
    let links = ["https://a.example/#dustup.", "(https://a.example/#Dustup) is fun", "a/%23dustup"];
    for link in links {
        let mut rig = Rig::new(None);
        paste(&mut rig, link);
        assert_eq!(rig.trace.last("screen")["game"], "dustup", "{link}");
    }
}
