//! Dustup in the whole app, headless: every device, several players, and its pages.

use GamepadButton::{RightTrigger, RightTrigger2, South};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use fairstep::{Launch, Playable};
use fairstep_render::dustup::people;
use fairstep_render::{Workload, text};
use fairstep_sim::dustup::{Car, Dustup, Model, Race, Track};
use fairstep_sim::{Events, Player, Run, STEP, Seat, Setup, Skill, Time};
use fairstep_tests::Rig;
use serde_json::json;

fn racing() -> Rig {
    let mut rig = Rig::new(Some("dustup"));
    rig.wait(3.1);
    rig
}

fn car(rig: &mut Rig, seat: u8) -> Car {
    rig.run::<Dustup>().game().car(Seat(seat)).clone()
}

fn level(rig: &mut Rig) -> Race {
    rig.run::<Dustup>().recording().setup.level.clone()
}

fn table_of(race: &Race) -> Option<String> {
    <Dustup as Playable>::mode(race).map(|id| Dustup::mode_name(&id))
}

fn track_name(rig: &mut Rig) -> String {
    level(rig).track.plan().name.clone()
}

/// Clicks each control near its right end, where a choice has the arrow to its next value.
fn click_through(rig: &mut Rig, ids: &[&str]) {
    for id in ids {
        let (_, rect) = rig.trace.controls().into_iter().find(|(own, _)| own == id).expect(id);
        rig.click_at(rect.center().with_x(rect.max.x - 20.0));
        rig.wait(0.4);
    }
}

/// Has experts take every person's car to the flag, and waits for the result.
fn finish(rig: &mut Rig) {
    let run = rig.run::<Dustup>();
    let seats: Vec<_> = people(run.game()).map(Car::seat).collect();
    let own = std::mem::replace(run, Run::new(Setup::new(0)));
    *run = seats.iter().fold(own, |run, seat| run.with_player(*seat, Player::Bot(Skill::Expert)));
    run.play_until(Time::from_seconds(600.0), STEP, &mut Events::default());
    rig.wait_for("result");
}

#[test]
fn a_lone_newcomer_is_taught_and_drives_with_either_set_of_keys() {
    let mut rig = racing();
    let first = level(&mut rig);
    assert_eq!(table_of(&first).as_deref(), Some("Newcomer race · Clover Meadow"));
    assert_eq!(rig.trace.prompt(), "Hold Up to go");
    rig.key(KeyCode::KeyW, true);
    rig.wait(1.0);
    assert!(car(&mut rig, 0).speed() > 6.0);
    assert_eq!(rig.trace.prompt(), "Steer with Left and Right");
    rig.key(KeyCode::ArrowLeft, true);
    rig.wait(2.0);
    assert_eq!(car(&mut rig, 0).steer(), -1.0);
    assert!(rig.trace.prompt().contains("Press Space"));
    rig.press(KeyCode::Space);
    assert!(rig.trace.events("nitro").iter().any(|event| event["seat"] == 0));
    assert_eq!(rig.trace.prompt(), "");
    rig.key(KeyCode::ArrowDown, true);
    rig.frames(2);
    let own = rig.trace.all("input").into_iter().rfind(|line| line["seat"] == 0);
    assert_eq!(own.unwrap()["input"], json!({ "brake": true }));
}

#[test]
fn the_stick_and_the_trigger_are_analogue() {
    let mut rig = racing();
    let pad = rig.new_pad();
    rig.pad_axis(pad, GamepadAxis::LeftStickX, 0.55);
    rig.pad_button(pad, RightTrigger2, 0.55);
    rig.wait(0.5);
    let car = car(&mut rig, 0);
    assert!([car.steer(), car.throttle()].iter().all(|share| (0.35..0.7).contains(share)));
}

#[test]
fn two_thumbs_drive_and_one_slides_onto_the_nitro() {
    for (width, height) in [(390.0, 844.0), (844.0, 390.0)] {
        let mut rig = racing();
        rig.resize(width, height);
        rig.tap_at(vec2(width, height) / 2.0);
        let [gas, right, nitro] = ["throttle", "right", "nitro"].map(|id| rig.trace.place_of(id));
        rig.finger(1, TouchPhase::Started, gas);
        rig.finger(2, TouchPhase::Started, right);
        rig.wait(0.5);
        let driven = car(&mut rig, 0);
        assert_eq!((driven.throttle(), driven.steer()), (1.0, 1.0));
        rig.finger(1, TouchPhase::Moved, nitro);
        rig.frames(2);
        assert!(car(&mut rig, 0).is_boosting());
    }
}

#[test]
fn two_pads_and_a_keyboard_join_race_unplug_rejoin_and_have_a_rematch() {
    let mut rig = racing();
    let [one, two] = [rig.new_pad(), rig.new_pad()];
    rig.follow(&["pause", "home", "players"]);
    // The second set of keys joins, picks a car and thinks better of it.
    [KeyCode::ArrowUp, KeyCode::KeyW, KeyCode::KeyD].into_iter().for_each(|key| rig.press(key));
    rig.pad_press(one, South);
    rig.pad_press(one, GamepadButton::DPadLeft);
    rig.press(KeyCode::KeyS);
    rig.pad_press(two, South);
    assert!(rig.words().contains("Single race with 3 players"));
    rig.pad_press(two, South);
    rig.wait(3.2);
    let models: Vec<_> = people(rig.run::<Dustup>().game()).map(|car| car.entry().model).collect();
    assert_eq!(models[..2], [Model::Buggy, Model::HotRod]);
    assert_eq!(models.len(), 3);

    let throttles = |rig: &mut Rig| {
        rig.frames(4);
        [0, 1, 2].map(|seat| car(rig, seat).throttle())
    };
    rig.key(KeyCode::KeyW, true);
    assert_eq!(throttles(&mut rig), [0.0, 0.0, 0.0]);
    rig.pad_button(two, RightTrigger2, 1.0);
    assert_eq!(throttles(&mut rig), [0.0, 0.0, 1.0]);
    rig.key(KeyCode::ArrowUp, true);
    assert_eq!(throttles(&mut rig), [1.0, 0.0, 1.0]);
    rig.pad_press(one, RightTrigger);
    assert_eq!([0, 1, 2].map(|seat| car(&mut rig, seat).is_boosting()), [false, true, false]);

    // The same pad comes back to its car.
    rig.plug(one, false);
    assert_eq!(rig.trace.screen(), "pause");
    assert!(rig.words().contains("Player 2: press"));
    rig.plug(one, true);
    rig.pad_press(one, South);
    rig.pad_button(one, RightTrigger2, 1.0);
    assert_eq!(throttles(&mut rig), [1.0, 1.0, 1.0]);

    // Another pad takes over the third car.
    rig.plug(two, false);
    let spare = rig.new_pad();
    rig.pad_press(spare, South);
    assert_eq!(rig.trace.screen(), "pause");
    rig.pad_press(spare, South);
    assert_eq!(throttles(&mut rig), [1.0, 1.0, 0.0]);
    rig.pad_button(spare, RightTrigger2, 1.0);
    assert_eq!(throttles(&mut rig), [1.0, 1.0, 1.0]);

    let raced = level(&mut rig);
    assert_eq!(table_of(&raced), None);
    finish(&mut rig);
    rig.pad_button(one, RightTrigger2, 0.0);
    rig.pad_press(spare, South);
    assert_eq!((rig.trace.screen().as_str(), level(&mut rig)), ("play", raced));
    assert_eq!(rig.run::<Dustup>().game().countdown(), Some(3));
    assert_eq!(throttles(&mut rig), [1.0, 0.0, 1.0]);
}

#[test]
fn a_championship_is_played_through_its_pages_and_survives_quitting() {
    let saves = tempfile::TempDir::new().unwrap();
    let launch = || {
        let (game, data_dir) = (Some("dustup".into()), Some(saves.path().into()));
        Rig::launch(Launch { game, data_dir, seed: Some("1".into()), ..default() })
    };
    let mut rig = launch();
    rig.follow(&["pause", "home", "championship", "race"]);
    for (round, track) in (1..).zip(Track::shipped()) {
        assert_eq!(rig.trace.screen(), "play");
        assert_eq!(track_name(&mut rig), track.plan().name);
        finish(&mut rig);
        assert!(rig.words().contains("You win!"));
        rig.press(KeyCode::Enter);
        assert!(rig.words().contains(&format!("After race {round} of 6")));
        if round == 2 {
            drop(rig);
            rig = launch();
        } else {
            rig.press(KeyCode::Enter);
        }
    }
    assert_eq!(rig.trace.screen(), "podium");
    assert!(rig.words().contains("With 60 pts: You win!"));
    rig.follow(&["new-championship", "race"]);
    assert_eq!((rig.trace.screen(), track_name(&mut rig)), ("play".into(), "Clover Meadow".into()));
}

#[test]
fn the_setup_page_starts_a_time_trial_whose_result_gives_each_lap() {
    let mut rig = racing();
    rig.follow(&["pause", "home", "single-race"]);
    click_through(&mut rig, &["mode", "mode", "track", "car", "race"]);
    let wanted = Race::time_trial(Track::shipped().nth(1).unwrap(), Model::Truck);
    assert_eq!((rig.trace.screen().as_str(), level(&mut rig)), ("play", wanted.clone()));
    assert_eq!(table_of(&wanted).as_deref(), Some("Time trial · Thunder Bowl"));
    assert!(Dustup::races_ghosts(&wanted));
    finish(&mut rig);
    let (headline, shown) = (rig.run::<Dustup>().game().headline(), rig.words());
    assert!(shown.contains(&format!("Time: {headline}")) && shown.contains("Lap 5"), "{shown}");
    assert!(shown.lines().all(text::is_covered));

    click_through(&mut rig, &["race-setup", "track", "back"]);
    assert_eq!(rig.words(), shown, "backing out of a changed setup leaves the result");
}

#[test]
fn daily_levels_are_time_trials_over_every_track() {
    let modes: std::collections::BTreeSet<_> =
        (0..60).map(|seed| table_of(&fairstep_sim::Level::daily(seed)).unwrap()).collect();
    assert_eq!(modes.len(), Track::SHIPPED);
    assert!(modes.iter().all(|mode| mode.starts_with("Time trial · ")));
}

#[test]
fn a_race_is_cheap_to_draw_and_fits_any_window() {
    let launch =
        Launch { game: Some("dustup".into()), bot: true, seed: Some("1".into()), ..default() };
    let mut rig = Rig::launch(launch);
    rig.wait(30.0);
    let work = |rig: &Rig| *rig.app.world().resource::<Workload>();
    let before = work(&rig);
    rig.frames(120);
    assert!(work(&rig).figures_drawn - before.figures_drawn <= 120 * 8);
    assert!(work(&rig).paths_tessellated - before.paths_tessellated < 30);
    for (width, height) in [(1280.0, 720.0), (360.0, 640.0), (5000.0, 70.0), (1.0, 1.0)] {
        rig.resize(width, height);
        let world = rig.app.world_mut();
        let mut figures = world.query_filtered::<&GlobalTransform, With<fairstep_render::Shape>>();
        assert!(figures.iter(world).all(|placed| placed.affine().is_finite()));
        assert!(figures.iter(world).count() <= 45);
    }
}
