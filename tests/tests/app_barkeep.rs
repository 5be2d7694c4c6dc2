//! Barkeep in the whole app, played by each kind of device.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use fairstep::Launch;
use fairstep_render::{Workload, barkeep};
use fairstep_sim::barkeep::{Barkeep, BarkeepTuning};
use fairstep_sim::{Game, Span};
use fairstep_tests::Rig;
use serde_json::{Value, json};

/// A game whose first round has begun.
fn serving() -> Rig {
    let mut rig = Rig::new(Some("barkeep"));
    rig.wait(BarkeepTuning::default().ready_time + 0.1);
    rig
}

fn poured_on(rig: &mut Rig) -> Value {
    rig.wait(0.4);
    rig.trace.events("poured").iter().map(|event| event["bar"].clone()).collect()
}

#[test]
fn both_sets_of_keys_walk_and_pour() {
    use KeyCode::{ArrowDown, ArrowUp, KeyS, KeyW, Space};
    let mut rig = serving();
    for key in [ArrowDown, KeyS, KeyS, ArrowUp, KeyW, Space] {
        rig.press(key);
    }
    assert_eq!(rig.trace.inputs(), json!(["down", "down", "down", "up", "up", "pour"]));
    assert_eq!(poured_on(&mut rig), json!([1]));
}

#[test]
fn a_pad_walks_by_its_cross_and_by_its_stick() {
    let mut rig = serving();
    let pad = rig.new_pad();
    rig.pad_press(pad, GamepadButton::DPadDown);
    for tilt in [-1.0, 0.0, -1.0, 0.0, 1.0, 0.0] {
        rig.pad_axis(pad, GamepadAxis::LeftStickY, tilt);
        rig.frames(3);
    }
    rig.pad_press(pad, GamepadButton::South);
    assert_eq!(rig.trace.inputs(), json!(["down", "down", "down", "up", "pour"]));
    assert_eq!(poured_on(&mut rig), json!([2]));
}

#[test]
fn a_click_on_a_bar_walks_there_and_only_the_button_pours() {
    let mut rig = serving();
    rig.click("spot-3");
    assert_eq!(poured_on(&mut rig), json!([]));
    rig.click("pour");
    assert_eq!(rig.trace.inputs(), json!([{ "walk_to": 3 }, "pour"]));
    assert_eq!(poured_on(&mut rig), json!([3]));
}

#[test]
fn two_thumbs_in_one_frame_pour_on_the_tapped_bar_on_any_phone() {
    for (width, height) in [(390.0, 844.0), (844.0, 390.0), (360.0, 640.0), (640.0, 360.0)] {
        let mut rig = serving();
        rig.resize(width, height);
        rig.tap("spot-0");
        let mut spots = rig.trace.controls();
        spots.retain(|(id, _)| id.starts_with("spot-"));
        assert_eq!(spots.len(), 4);
        assert!(spots.iter().all(|(_, spot)| spot.height() >= 44.0 && spot.width() >= width - 1.0));
        assert!(spots.windows(2).all(|pair| (pair[0].1.max.y - pair[1].1.min.y).abs() <= 1.0));
        for (finger, id) in [(1, "pour"), (2, "spot-2")] {
            let at = rig.trace.place_of(id);
            rig.finger(finger, TouchPhase::Started, at);
        }
        assert_eq!(poured_on(&mut rig), json!([2]), "{width} by {height}");
    }
}

#[test]
fn doing_what_the_prompts_say_learns_the_game_without_a_loss() {
    let mut rig = serving();
    let mut seen = Vec::new();
    while rig.run::<Barkeep>().game().streak() < 6 {
        assert!(rig.run::<Barkeep>().game().losses().is_empty(), "lost a mug after {seen:?}");
        let text = rig.trace.prompt();
        if text.contains("Space") {
            rig.press(KeyCode::Space);
        } else if text.to_lowercase().contains("go to") {
            // With no eyes, try each bar in turn.
            let lowest = rig.run::<Barkeep>().game().keeper().bar == 3;
            let keys = if lowest { &[KeyCode::ArrowUp; 3][..] } else { &[KeyCode::ArrowDown] };
            keys.iter().for_each(|key| rig.press(*key));
        }
        rig.wait(0.1);
        seen.push(text);
    }
    assert!(seen.iter().any(|text| text == "Stay to catch the empty"));
    rig.wait(4.0);
    assert_eq!(rig.trace.prompt(), "");
}

#[test]
fn a_lost_game_says_why_and_one_press_starts_the_next() {
    let mut rig = serving();
    rig.wait_for("result");
    assert_eq!(rig.trace.events("mug_lost").len(), 4);
    assert!(rig.trace.last("result").to_string().contains("A customer reached the taps"));
    rig.press(KeyCode::Enter);
    assert_eq!(rig.trace.screen(), "play");
    assert_eq!(rig.run::<Barkeep>().game().lives(), 4);
}

#[test]
fn components_mirror_the_state_at_any_size() {
    let mut rig = serving();
    rig.wait(6.0);
    rig.press(KeyCode::Space);
    for (width, height) in [(1.0, 1.0), (9000.0, 70.0), (70.0, 9000.0), (600.0, 600.0)] {
        rig.resize(width, height);
        let game = rig.run::<Barkeep>().game().clone();
        assert_eq!(rig.count::<barkeep::Customer>(), game.customers().len());
        assert_eq!(rig.count::<barkeep::Mug>(), 1);
        assert_eq!((rig.count::<barkeep::Lane>(), rig.count::<barkeep::Keeper>()), (4, 1));
    }
}

#[test]
fn a_packed_room_keeps_to_its_draw_calls_and_stops_tessellating() {
    let game = Some("barkeep".into());
    let mut rig = Rig::launch(Launch { game, bot: true, seed: Some("3".into()), ..default() });
    let run = rig.run::<Barkeep>();
    while run.game().round() < 3 {
        run.advance(Span::SECOND, &mut default());
    }
    run.retune(&BarkeepTuning { first_gap: 0.2, last_gap: 0.2, ..*run.game().tuning() });
    let mut busiest = (0, 0);
    let mut play = |seconds: u32| {
        for _ in 0..seconds * 10 {
            rig.wait(0.1);
            let customers = rig.run::<Barkeep>().game().customers().len();
            busiest = (busiest.0.max(customers), busiest.1.max(rig.draw_calls()));
        }
        rig.app.world().resource::<Workload>().paths_tessellated
    };
    let (warm, later) = (play(8), play(4));
    assert!(busiest.0 > 12 && busiest.1 <= 45, "{busiest:?}");
    assert!(later - warm < 60, "{warm} then {later}");
}
