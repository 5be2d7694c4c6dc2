//! The workbench's inspector: picking things, pinning their values, and setting variables.

use bevy::ecs::entity::EntityHashMap;
use bevy::prelude::*;
use fairstep::Launch;
use fairstep_render::retroburn::Card;
use fairstep_render::{MirrorProbe, Shape};
use fairstep_sim::dustup::Dustup;
use fairstep_sim::jam_jars::JamJars;
use fairstep_sim::replay::{Notes, Replay, Unfair};
use fairstep_sim::retroburn::Retroburn;
use fairstep_sim::{Game, Run, Setup};
use fairstep_tests::Rig;
use serde_json::{Value, json};

fn inspecting(game: &str) -> Rig {
    let (game, seed) = (Some(game.into()), Some("3".into()));
    Rig::launch(Launch { game, seed, inspect: true, ..default() })
}

fn shown_number(line: &Value, label: &str) -> f64 {
    line["inspected"]["values"][label][0].as_str().unwrap().parse().unwrap()
}

fn tools_named(rig: &mut Rig, prefix: &str) -> Vec<String> {
    rig.workbench();
    let tools = rig.trace.tools().into_iter();
    tools.filter_map(|(id, _)| Some(id.strip_prefix(prefix)?.to_owned())).collect()
}

/// A mouse rests on a thing before it clicks.
fn pick(rig: &mut Rig, name: &str) -> Value {
    let place = rig.along_tool(&format!("thing-{name}"), 0.5);
    rig.point_at(place);
    rig.frames(2);
    rig.click_at(place);
    rig.workbench()
}

#[test]
fn a_click_on_a_thing_of_a_paused_game_selects_it_and_is_not_played() {
    for (game, name, label, value) in [
        ("retroburn", "Pad 2", "Multiplier", json!(["3", ""])),
        ("barkeep", "Lane 3", "Length", json!(["100", "units"])),
        ("jam-jars", "Jar 2", "Index", json!(["1", ""])),
        ("dustup", "Car 1", "Speed", json!(["0", "cells/s"])),
    ] {
        let mut rig = inspecting(game);
        rig.click_tool("Pause");
        let inputs = rig.trace.all("input");
        let inspected = pick(&mut rig, name)["inspected"].take();
        assert_eq!((&inspected["name"], &inspected["values"][label]), (&json!(name), &value));
        assert_eq!(rig.trace.all("input"), inputs, "{game}");
    }
}

#[test]
fn the_state_tab_opens_on_the_values_of_the_present_and_not_of_the_arcs_start() {
    let mut rig = inspecting("retroburn");
    rig.key(KeyCode::KeyW, true);
    rig.wait(1.5);
    rig.click_tool("Pause");
    let line = rig.click_tool("State");
    let game = rig.run::<Retroburn>().game().clone();
    assert!(game.fuel() < 232.0);
    assert!((shown_number(&line, "Fuel") - game.fuel()).abs() < 0.006);
    let speed = game.pose(game.now()).velocity.length();
    assert!((shown_number(&line, "Speed") - speed).abs() < 0.006);
}

#[test]
fn speed_pinned_after_a_crash_is_plotted_up_to_the_impact_and_outlasts_a_seek_and_a_restart() {
    let mut rig = inspecting("retroburn");
    rig.wait(12.0);
    rig.click_tool("Pause");
    rig.click_tool("State");
    let crash = &rig.trace.events("crashed")[0];
    let [x, y] = ["x", "y"].map(|axis| crash["velocity"][axis].as_f64().unwrap());
    let range = |line: Value| [0, 1].map(|end| line["time"]["pins"]["Craft: Speed"][end].as_f64());
    let [least, most] = range(rig.click_tool("pin-Craft: Speed"));
    assert!(least == Some(0.0) && (most.unwrap() - x.hypot(y)).abs() < 0.1, "{most:?}");

    let place = rig.along_tool("plot-Craft: Speed", 0.2);
    rig.click_at(place);
    let line = rig.workbench();
    assert_eq!((&line["time"]["source"], range(line.clone())), (&json!("past"), [least, most]));
    assert!(range(rig.click_tool("Restart"))[1].unwrap() < 5.0);
    assert_eq!(rig.click_tool("unpin-Craft: Speed")["time"]["pins"], json!({}));
}

#[test]
fn a_stored_time_is_pinned_in_seconds() {
    let mut rig = inspecting("retroburn");
    ["Pause", "State", "Rules"].into_iter().for_each(|id| drop(rig.click_tool(id)));
    let time = rig.click_tool("pin-Now")["time"].take();
    let [plotted, paused] = [&time["pins"]["Now"][1], &time["paused_at"]].map(Value::as_f64);
    assert!((plotted.unwrap() - paused.unwrap()).abs() < 0.001, "{time}");
}

#[test]
fn fuel_is_set_only_to_what_is_allowed_and_the_run_is_practice_that_replays() {
    let mut rig = inspecting("retroburn");
    ["Pause", "State"].into_iter().for_each(|id| drop(rig.click_tool(id)));
    for refused in ["2001", "lots"] {
        assert_eq!(shown_number(&rig.fill_tool("variable-fuel", refused), "Fuel"), 240.0);
    }
    assert_eq!(shown_number(&rig.fill_tool("variable-fuel", "3"), "Fuel"), 3.0);
    assert_eq!(rig.trace.all("set").len(), 1);
    rig.click_tool("Play");
    rig.key(KeyCode::KeyW, true);
    rig.wait(1.0);
    assert_eq!(rig.trace.events("tank_dry").len(), 1);

    let run = rig.run::<Retroburn>().clone();
    let read = Replay::<Retroburn>::from_code(&Replay::of(&run, Notes::default()).to_code());
    let read = read.unwrap();
    assert_eq!(
        (read.verify().unwrap().hash(), read.unfair()),
        (run.hash(), vec![Unfair::Practice])
    );
    // The past is only watched.
    rig.click_tool("Step back");
    assert_eq!(tools_named(&mut rig, "variable-"), [""; 0]);
}

#[test]
fn a_what_ifs_paths_lie_under_the_card() {
    let mut rig = inspecting("retroburn");
    while rig.count::<Card>() == 0 {
        rig.wait(0.1);
    }
    rig.click_tool("Pause");
    let depths = |rig: &mut Rig| -> EntityHashMap<f32> {
        let world = rig.app.world_mut();
        let mut shapes = world.query_filtered::<(Entity, &Transform), With<Shape>>();
        shapes.iter(world).map(|(entity, it)| (entity, it.translation.z)).collect()
    };
    let before = depths(&mut rig);
    let what_if = rig.fill_tool("value-gravity", "1.2")["time"]["what_if"].take();
    assert!(what_if[1].as_str().unwrap().starts_with("a loss at"), "{what_if}");
    let mut added = depths(&mut rig);
    added.retain(|entity, _| !before.contains_key(entity));
    let world = rig.app.world_mut();
    let card = world.query_filtered::<&Transform, With<Card>>().single(world).unwrap().translation;
    // Between the game and its HUD, the what-if has only its two paths.
    assert_eq!(
        added.values().filter(|z| (card.z - 5.5..card.z - 2.0).contains(z)).count(),
        2,
        "{added:?}"
    );
}

#[test]
fn a_field_that_waits_to_act_is_marked_and_compact_sliders_show_three_times_as_many() {
    let mut rig = inspecting("retroburn");
    assert_eq!(tools_named(&mut rig, "delay-"), ["tank"]);
    let mut rig = inspecting("dustup");
    let full = tools_named(&mut rig, "slider-");
    rig.click_tool("Compact");
    assert!(tools_named(&mut rig, "slider-").len() >= 3 * full.len());
    let place = rig.along_tool(&format!("slider-{}", full[0]), 0.9);
    rig.click_at(place);
    assert_eq!(tools_named(&mut rig, "reset-"), full[..1]);
}

#[test]
fn the_track_being_drawn_takes_the_games_view_until_it_is_raced_or_left() {
    let mut rig = inspecting("dustup");
    let cars = |rig: &mut Rig| {
        let world = rig.app.world_mut();
        let mut cars =
            world.query_filtered::<&fairstep_render::dustup::Car, Without<fairstep::Demo>>();
        cars.iter(world).find(|car| car.seat == 0).unwrap().position
    };
    rig.workbench();
    let (on_grid, track) = (cars(&mut rig), rig.run::<Dustup>().game().track().clone());
    let line = rig.click_tool("Track");
    assert!(line["preview"] == true && line["time"]["paused_at"].is_number());
    assert_ne!(cars(&mut rig), on_grid);
    assert_eq!(rig.click_tool("Tuning")["preview"], false);
    assert!(cars(&mut rig) == on_grid && *rig.run::<Dustup>().game().track() == track);

    rig.click_tool("Track");
    rig.press(KeyCode::F1);
    rig.wait(0.5);
    assert_eq!(cars(&mut rig), on_grid);
    rig.press(KeyCode::F1);
    let line = rig.click_tool("Race");
    assert!(line["preview"] == false && line["time"]["paused_at"].is_null(), "{line}");
    assert_ne!(*rig.run::<Dustup>().game().track(), track);
}

#[test]
fn a_probe_finds_a_mirror_by_name_and_draws_nothing() {
    let mut probe = MirrorProbe::<JamJars>::default();
    let run = Run::<JamJars>::new(Setup::new(1));
    probe.mirror(run.game());
    let (world, jar) = probe.find("Jar 2").unwrap();
    let fruits: Vec<_> = jar.get::<fairstep_render::jam_jars::Jar>().unwrap().fruits().collect();
    assert_eq!(fruits, run.game().shelf().jar(1));
    assert!(
        world
            .component_id::<Shape>()
            .is_none_or(|id| world.archetypes().iter().all(|it| !it.contains(id)))
    );
    assert!(probe.find("Jar 99").is_none());
}
