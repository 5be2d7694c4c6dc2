//! Retroburn in the whole app: its controls, its pages and its picture.

use bevy::ecs::system::RunSystemOnce;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use fairstep::{Launch, Playable};
use fairstep_render::retroburn::{CraftFigure, PadFigure};
use fairstep_render::{Frame, Picture, Port, Shape, Sitting, Studio, Surface, Workload, text};
use fairstep_sim::retroburn::{Phase, Retroburn};
use fairstep_sim::{Events, Game, Player, Run, Setup, Skill, Span};
use fairstep_tests::Rig;
use serde_json::json;

fn open() -> Rig {
    Rig::new(Some("retroburn"))
}

fn launch(seed: &str) -> Launch {
    Launch { game: Some("retroburn".into()), seed: Some(seed.into()), ..default() }
}

fn game(rig: &mut Rig) -> &Retroburn {
    rig.run::<Retroburn>().game()
}

#[test]
fn every_key_holds_its_control_and_a_tap_counts() {
    let mut rig = open();
    let burns = [KeyCode::Space, KeyCode::ArrowUp, KeyCode::KeyW].map(|key| (key, "throttle", 15));
    let lefts = [KeyCode::ArrowLeft, KeyCode::KeyA].map(|key| (key, "turn", -7));
    let rights = [KeyCode::ArrowRight, KeyCode::KeyD].map(|key| (key, "turn", 7));
    // A run starts by saying where the hands are.
    let mut expected = vec![json!({ "throttle": 0 }), json!({ "turn": 0 })];
    for (key, control, level) in [&burns[..], &lefts, &rights].concat() {
        rig.press(key);
        rig.frames(2);
        expected.extend([json!({ control: level }), json!({ control: 0 })]);
    }
    assert_eq!(rig.trace.inputs(), json!(expected));

    rig.key(KeyCode::ArrowRight, true);
    rig.wait(0.5);
    assert!((game(&mut rig).readouts().tilt.value - 30.0).abs() < 3.0);
}

#[test]
fn a_trigger_is_a_throttle_and_a_stick_turns_by_degrees() {
    let mut rig = open();
    let pad = rig.new_pad();
    rig.pad_button(pad, GamepadButton::RightTrigger2, 0.5);
    rig.pad_axis(pad, GamepadAxis::LeftStickX, -0.6);
    rig.frames(3);
    let (throttle, turn) = game(&mut rig).controls();
    assert!((5..=9).contains(&throttle) && (-5..=-2).contains(&turn), "{throttle} {turn}");
    rig.pad_button(pad, GamepadButton::South, 1.0);
    rig.frames(3);
    assert_eq!(game(&mut rig).controls().0, 15);
}

#[test]
fn two_fingers_turn_and_burn_at_once_and_a_mouse_works_too() {
    let mut rig = open();
    rig.resize(390.0, 844.0);
    rig.tap_at(vec2(200.0, 400.0));
    let (left, burn) = (rig.trace.place_of("left"), rig.trace.place_of("burn"));
    rig.finger(1, TouchPhase::Started, left);
    rig.finger(2, TouchPhase::Started, burn);
    rig.frames(3);
    assert_eq!(game(&mut rig).controls(), (15, -7));
    rig.finger(1, TouchPhase::Ended, left);
    rig.frames(3);
    assert_eq!(game(&mut rig).controls(), (15, 0));
    rig.finger(2, TouchPhase::Ended, burn);
    rig.wait(1.0);
    rig.click("right");
    rig.frames(2);
    assert!(
        rig.trace
            .inputs()
            .as_array()
            .unwrap()
            .ends_with(&[json!({ "turn": 7 }), json!({ "turn": 0 })])
    );
}

#[test]
fn three_crashes_end_the_game_and_one_press_starts_another() {
    let mut rig = open();
    assert_eq!((rig.count::<CraftFigure>(), rig.count::<PadFigure>()), (1, 3));
    rig.wait_for("result");
    let crashes = rig.trace.events("crashed");
    assert_eq!(crashes.len(), 3);
    assert_eq!(crashes[2]["faults"][0], "too_fast");
    assert_eq!(rig.count::<CraftFigure>(), 0);
    rig.press(KeyCode::Enter);
    assert_eq!((rig.trace.screen().as_str(), game(&mut rig).craft_left()), ("play", 3));
}

#[test]
fn r_starts_a_new_game_and_a_held_burn_carries_on() {
    let mut rig = open();
    rig.key(KeyCode::Space, true);
    rig.wait(2.0);
    rig.press(KeyCode::KeyR);
    assert_eq!(rig.trace.all("start").len(), 2);
    assert!(game(&mut rig).fuel() > 239.0);
    assert_eq!(game(&mut rig).controls(), (15, 0));
}

#[test]
fn the_first_flight_is_talked_through_one_control_at_a_time() {
    let mut rig = open();
    rig.key(KeyCode::Space, true);
    rig.wait(0.5);
    assert_eq!(rig.trace.last("prompt")["text"], "Hold Space to slow your fall");
    rig.key(KeyCode::Space, false);
    rig.wait(1.3);
    assert_eq!(rig.trace.last("prompt")["text"], "Lean with Left and Right");
    rig.key(KeyCode::Space, true);
    rig.wait(3.5);
    assert_eq!(rig.trace.last("prompt")["text"], "Let go of Space to come down");
}

#[test]
fn the_predicted_path_can_be_turned_off_for_good() {
    let saves = tempfile::tempdir().unwrap();
    let start = || Rig::launch(Launch { data_dir: Some(saves.path().into()), ..launch("1") });
    let mut rig = start();
    let with_path = rig.count::<Shape>();
    rig.press(KeyCode::Escape);
    rig.follow(&["options", "predicted-path"]);
    // Closing waits for the save to be written.
    drop(rig);
    let mut rig = start();
    rig.press(KeyCode::Enter);
    assert_eq!(rig.count::<Shape>(), with_path - 1);
}

#[test]
fn the_craft_stays_in_view_at_any_shape_and_drawing_stays_light() {
    for size in [vec2(360.0, 640.0), vec2(640.0, 360.0), vec2(2560.0, 720.0)] {
        let mut rig = Rig::launch(Launch { bot: true, ..launch("3") });
        rig.resize(size.x, size.y);
        for _ in 0..150 {
            rig.wait(0.2);
            let world = rig.app.world_mut();
            for craft in world.query_filtered::<&GlobalTransform, With<CraftFigure>>().iter(world) {
                let (at, height) = (craft.translation().xy(), craft.scale().x.abs() * 60.0);
                assert!(Rect::new(20.0, 70.0, size.x - 20.0, size.y - 20.0).contains(at), "{at}");
                assert!(height >= 24.0, "a craft {height} pixels high");
            }
            assert!(rig.count::<Shape>() <= 45);
        }
        assert_eq!(rig.trace.events("landed").len(), 1);
        let tessellated = |rig: &Rig| rig.app.world().resource::<Workload>().paths_tessellated;
        let before = tessellated(&rig);
        rig.frames(60);
        assert!(tessellated(&rig) - before < 30);
        for (width, height) in [(1.0, 1.0), (5000.0, 70.0), (70.0, 5000.0)] {
            rig.resize(width, height);
        }
    }
}

/// How many craft are drawn for `game` with `ghost` in it.
fn craft_drawn(game: &Retroburn, ghost: &Retroburn) -> usize {
    let (mut rig, game, ghost) = (open(), game.clone(), ghost.clone());
    let before = rig.count::<CraftFigure>();
    let world = rig.app.world_mut();
    let root = world.spawn(Surface::default()).id();
    let draw = move |mut studio: Studio| {
        let rect = Rect::new(0.0, 0.0, 960.0, 540.0);
        let port = Port { rect, scale: 1.0, pixel_ratio: 1.0, ..default() };
        let frame = Frame { size: rect.max, safe: rect, clear: rect, at: game.now(), ..default() };
        let sitting =
            Sitting { game: &game, events: &[], ghost: Some(&ghost), label: None, overlay: true };
        studio.draw(root, port, |stage| Picture::default().show(sitting, &frame, stage));
    };
    world.run_system_once(draw).unwrap();
    rig.count::<CraftFigure>() - before
}

#[test]
fn a_ghost_shows_only_on_its_own_site() {
    let mut run = Run::<Retroburn>::played_by(Setup::new(3), Player::Bot(Skill::Expert));
    let first = run.game().clone();
    assert_eq!(craft_drawn(&first, &first), 2);
    while run.game().site().number == 1 {
        run.advance(Span::SECOND, &mut Events::default());
    }
    assert_eq!(run.game().phase(), Phase::Flying);
    assert_eq!(craft_drawn(&first, run.game()), 1);
}

#[test]
fn every_event_sounds_and_the_words_are_whole() {
    let (mut run, mut events) = (Run::<Retroburn>::new(Setup::new(1)), Events::default());
    run.advance(Span::from_seconds(60.0), &mut events);
    let mut bot = Run::<Retroburn>::played_by(Setup::new(3), Player::Bot(Skill::Expert));
    bot.advance(Span::from_seconds(60.0), &mut events);
    assert!(events.len() > 5);
    for event in events.iter() {
        let mut tones = Vec::new();
        run.game().sound(&event.what, &mut tones);
        assert!(!tones.is_empty(), "{:?}", event.what);
    }
    assert!(Retroburn::LESSONS.iter().all(|lesson| text::is_covered(lesson.text)));
}

#[test]
fn one_press_launches_the_next_craft_within_a_second_of_a_crash() {
    let mut rig = open();
    while game(&mut rig).phase() != Phase::Crashed {
        rig.wait(0.1);
    }
    rig.press(KeyCode::Space);
    assert_eq!(game(&mut rig).phase(), Phase::Crashed, "that press was meant to prevent it");
    rig.wait(0.7);
    rig.press(KeyCode::Space);
    assert_eq!((game(&mut rig).phase(), game(&mut rig).craft_left()), (Phase::Flying, 2));
}
