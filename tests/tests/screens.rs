//! The screens that all games share, by every device.

use bevy::prelude::*;
use fairstep::{Demo, Launch, Playable};
use fairstep_render::{text, theme};
use fairstep_sim::Game;
use fairstep_sim::barkeep::Barkeep;
use fairstep_tests::{GAMES, Rig, for_each_game};
use serde_json::json;
use std::collections::BTreeSet;

const DIRECTIONS: [(KeyCode, GamepadButton); 4] = [
    (KeyCode::ArrowDown, GamepadButton::DPadDown),
    (KeyCode::ArrowRight, GamepadButton::DPadRight),
    (KeyCode::ArrowUp, GamepadButton::DPadUp),
    (KeyCode::ArrowLeft, GamepadButton::DPadLeft),
];

/// Each shared page, as the game to open (if any) and the controls that lead there.
const PAGES: [(Option<&str>, &[&str]); 15] = [
    (None, &[]),
    (None, &["options"]),
    (None, &["options", "keys-and-pad"]),
    (None, &["help"]),
    (None, &["daily"]),
    (None, &["open"]),
    (Some("retroburn"), &["pause"]),
    (Some("jam-jars"), &["pause"]),
    (Some("dustup"), &["pause"]),
    (Some("barkeep"), &["pause", "replay"]),
    (Some("barkeep"), &["pause", "home"]),
    (Some("retroburn"), &["pause", "home"]),
    (Some("jam-jars"), &["pause", "home"]),
    (Some("dustup"), &["pause", "home"]),
    (Some("barkeep"), &["pause", "home", "all-runs"]),
];

fn each_page_on_each_screen(check: impl Fn(&mut Rig, Rect)) {
    for (width, height) in [(1280.0, 720.0), (390.0, 844.0), (844.0, 390.0)] {
        for (game, path) in PAGES {
            let mut rig = Rig::new(game);
            rig.resize(width, height);
            path.iter().for_each(|id| rig.tap(id));
            check(&mut rig, Rect::new(0.0, 0.0, width, height));
        }
    }
}

#[test]
fn every_control_is_on_the_screen_large_enough_for_a_finger_and_in_the_font() {
    each_page_on_each_screen(|rig, window| {
        let screen = rig.trace.last("screen");
        let controls = rig.trace.controls();
        // A home page holds any number of runs, and so is the one that may scroll.
        rig.wheel(if screen["screen"] == "home" { -20.0 } else { 0.0 });
        rig.frames(2);
        for ((id, rect), (_, scrolled)) in controls.into_iter().zip(rig.trace.controls()) {
            let is_in_view = [rect, scrolled].iter().any(|rect| window.union(*rect) == window);
            assert!(is_in_view, "{id} is off {screen}");
            assert!(rect.size().min_element() >= theme::TARGET, "{id} is small on {screen}");
        }
        let mut words = screen["text"].as_array().unwrap().iter();
        assert!(words.all(|words| text::is_covered(words.as_str().unwrap())), "{screen}");
    });
}

#[test]
fn every_control_can_be_reached_by_keys_alone_and_by_pad_alone() {
    each_page_on_each_screen(|rig, _| {
        let pad = rig.new_pad();
        let dice = &mut fairstep_sim::Dice::new(1, "walk");
        for on_pad in [false, true] {
            let mut unseen: BTreeSet<_> =
                rig.trace.controls().into_iter().map(|(id, _)| id).collect();
            for _ in 0..3000 {
                let (key, button) = DIRECTIONS[dice.below(4) as usize];
                if on_pad {
                    rig.pad_press(pad, button)
                } else {
                    rig.press(key)
                }
                unseen.remove(rig.trace.last("screen")["focus"].as_str().unwrap());
                let present = rig.trace.controls();
                unseen.retain(|id| present.iter().any(|(own, _)| own == id));
                if unseen.is_empty() {
                    break;
                }
            }
            assert!(unseen.is_empty(), "{unseen:?} on {}", rig.trace.last("screen"));
        }
    });
}

#[test]
fn every_palette_is_legible() {
    fn check<G: Playable>() {
        assert!(G::PALETTE.is_legible(), "{}", G::ID);
    }
    for_each_game!(check);
    assert!(theme::MENU.is_legible());
}

#[test]
fn one_choice_starts_a_game_and_one_press_tries_again() {
    let mut rig = Rig::new(None);
    assert_eq!(
        rig.app
            .world_mut()
            .query::<(&Demo, &fairstep_render::Surface)>()
            .iter(rig.app.world())
            .count(),
        GAMES.len()
    );
    rig.press(KeyCode::Enter);
    assert_eq!(
        (rig.trace.screen(), &rig.trace.last("screen")["game"]),
        ("play".into(), &json!("barkeep"))
    );
    rig.wait_for("result");
    let cause = rig.trace.last("result")["causes"][0].clone();
    assert!(rig.trace.last("screen")["text"].as_array().unwrap().contains(&cause));
    rig.press(KeyCode::Enter);
    assert_eq!(rig.trace.screen(), "play");
    assert!(!rig.run::<Barkeep>().is_over());
}

#[test]
fn escape_start_the_button_a_lost_focus_and_an_unplugged_pad_all_pause() {
    let ways: [fn(&mut Rig, Entity); 5] = [
        |rig, _| rig.press(KeyCode::Escape),
        |rig, pad| rig.pad_press(pad, GamepadButton::Start),
        |rig, _| rig.tap("pause"),
        |rig, _| rig.focus(false),
        |rig, pad| rig.plug(pad, false),
    ];
    for pause in ways {
        let mut rig = Rig::new(Some("barkeep"));
        let pad = rig.new_pad();
        pause(&mut rig, pad);
        let paused_at = rig.run::<Barkeep>().game().now();
        rig.wait(1.0);
        assert_eq!(
            (rig.trace.screen(), rig.run::<Barkeep>().game().now()),
            ("pause".into(), paused_at)
        );
        rig.press(KeyCode::Space);
        assert_eq!(rig.trace.screen(), "play");
        assert!(rig.trace.all("input").is_empty(), "the press that resumes is not a pour");
    }
}

#[test]
fn an_idle_menu_drifts_into_the_attract_mode_which_any_input_ends() {
    let mut rig = Rig::new(None);
    let ways: [fn(&mut Rig); 2] =
        [|rig| rig.press(KeyCode::Enter), |rig| rig.tap_at(vec2(200.0, 400.0))];
    for end in ways {
        rig.wait_for("attract");
        end(&mut rig);
        rig.frames(3);
        assert_eq!(rig.trace.screen(), "menu");
    }
}

#[test]
fn how_to_play_is_one_press_away_and_leads_back_to_a_paused_game() {
    let mut rig = Rig::new(Some("retroburn"));
    rig.press(KeyCode::F2);
    assert_eq!(rig.trace.screen(), "how-to-play");
    rig.press(KeyCode::Escape);
    assert_eq!(rig.trace.screen(), "pause");
}

#[test]
fn a_rebound_key_and_a_slower_speed_take_effect_and_are_kept() {
    let data = tempfile::TempDir::new().unwrap();
    let launch = Launch { data_dir: Some(data.path().into()), ..default() };
    let mut rig = Rig::launch(launch.clone());
    ["options", "game-speed", "keys-and-pad", "pour-keys"].into_iter().for_each(|id| rig.click(id));
    rig.press(KeyCode::KeyP);
    drop(rig);

    let mut rig = Rig::launch(Launch { game: Some("barkeep".into()), ..launch });
    rig.wait(4.0);
    assert_eq!(rig.run::<Barkeep>().game().now().seconds(), 3.0);
    rig.press(KeyCode::Space);
    assert!(rig.trace.all("input").is_empty());
    rig.press(KeyCode::KeyP);
    assert_eq!(rig.trace.last("input")["input"], "pour");
    rig.wait_for("result");
    assert!(rig.trace.last("screen")["text"].to_string().contains("Played at 75% speed"));
}

#[test]
fn left_handed_touch_swaps_the_thumbs() {
    let mut rig = Rig::new(Some("retroburn"));
    ["pause", "options", "left-handed-touch", "back", "resume"]
        .into_iter()
        .for_each(|id| rig.tap(id));
    assert!(["burn", "left", "right"].map(|id| rig.trace.place_of(id).x).is_sorted());
}

#[test]
fn a_direction_held_from_play_moves_no_focus_but_a_fresh_one_repeats() {
    let mut rig = Rig::new(Some("dustup"));
    let pad = rig.new_pad();
    rig.key(KeyCode::ArrowDown, true);
    rig.frames(2);
    rig.tap("pause");
    rig.repeat(KeyCode::ArrowDown);
    assert_eq!(rig.trace.last("screen")["focus"], "resume");
    rig.press(KeyCode::ArrowDown);
    rig.repeat(KeyCode::ArrowDown);
    assert_eq!(rig.trace.last("screen")["focus"], "options");

    rig.tap("resume");
    rig.pad_axis(pad, GamepadAxis::LeftStickY, -1.0);
    rig.frames(2);
    rig.tap("pause");
    rig.wait(1.0);
    assert_eq!(rig.trace.last("screen")["focus"], "resume");
}
