//! Long runs stay light, and random input breaks nothing.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use fairstep::Launch;
use fairstep_render::{Paint, Workload};
use fairstep_sim::Dice;
use fairstep_tests::{GAMES, Rig};

const MOST_DRAW_CALLS: usize = 60;
/// The menu shows four games at once.
const MOST_DRAW_CALLS_ON_THE_MENU: usize = 150;

/// Each mesh that is shown is at most one draw call.
fn draw_calls(rig: &mut Rig) -> usize {
    rig.app.world_mut().query::<&Mesh2d>().iter(rig.app.world()).count()
}

/// Every entity, mesh and material that is alive.
fn holdings(rig: &mut Rig) -> usize {
    let world = rig.app.world_mut();
    let entities = world.query::<&Transform>().iter(world).count();
    entities + world.resource::<Assets<Mesh>>().len() + world.resource::<Assets<Paint>>().len()
}

#[test]
fn a_whole_game_stays_within_its_draw_calls_and_leaves_nothing_behind() {
    for game in GAMES {
        let mut rig = Rig::launch(Launch {
            game: Some(game.into()),
            bot: true,
            seed: Some("2".into()),
            ..default()
        });
        let (mut most, mut frames) = (0, 0);
        while rig.trace.screen() == "play" {
            rig.wait(0.1);
            most = most.max(draw_calls(&mut rig));
            frames += 1;
            assert!(holdings(&mut rig) <= 4 * MOST_DRAW_CALLS, "{game}");
        }
        let Workload { figures_drawn, paths_tessellated } = *rig.app.world().resource();
        println!(
            "{game}: {most} draw calls at most; {figures_drawn} meshes and {paths_tessellated} paths in {frames} frames"
        );
        assert!(most <= MOST_DRAW_CALLS, "{game}: {most}");
    }
}

#[test]
fn a_paused_game_draws_nothing_again() {
    for game in GAMES {
        let mut rig = Rig::new(Some(game));
        rig.wait(5.0);
        rig.press(KeyCode::Escape);
        rig.wait(1.0);
        let drawn = |rig: &Rig| rig.app.world().resource::<Workload>().figures_drawn;
        let before = drawn(&rig);
        rig.wait(2.0);
        assert_eq!(drawn(&rig), before, "{game}");
    }
}

#[test]
fn the_menu_stays_within_its_draw_calls() {
    let mut rig = Rig::new(None);
    for _ in 0..120 {
        rig.press(KeyCode::Tab);
        rig.wait(2.0);
        assert!(draw_calls(&mut rig) <= MOST_DRAW_CALLS_ON_THE_MENU);
    }
}

fn misbehave(rig: &mut Rig, pad: Entity, dice: &mut Dice) {
    use KeyCode::*;
    const KEYS: [KeyCode; 16] = [
        ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Space, Enter, Escape, Tab, KeyW, KeyA, KeyD,
        KeyZ, KeyH, KeyR, F2, ShiftLeft,
    ];
    const PHASES: [TouchPhase; 4] =
        [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled];
    let mut pick = |count: usize| dice.below(count as u32) as usize;
    let point = vec2(pick(1400) as f32, pick(900) as f32) - 50.0;
    let controls = rig.trace.controls();
    let on_control = controls.get(pick(controls.len())).map_or(point, |(_, rect)| rect.center());
    match pick(100) {
        0..30 => rig.key(KEYS[pick(16)], pick(2) == 0),
        30..45 => rig.click_at(on_control),
        45..50 => rig.tap_at(on_control),
        50..65 => rig.finger(
            pick(3) as u64,
            PHASES[pick(4)],
            if pick(2) == 0 { point } else { on_control },
        ),
        65..75 => rig.pad_button(pad, GamepadButton::all()[pick(19)], pick(3) as f32 / 2.0),
        75..80 => rig.pad_axis(pad, GamepadAxis::all()[pick(2)], pick(21) as f32 / 10.0 - 1.0),
        80 => rig.plug(pad, pick(3) > 0),
        81 => rig.focus(pick(2) == 0),
        82 => rig.resize(pick(1600) as f32, pick(1000) as f32),
        83..86 => rig.type_text(["4 ABAB BABA - -", "é∑\u{0}", "{", " "][pick(4)]),
        86 => rig.wait(pick(30) as f64),
        _ => {}
    }
}

/// `MONKEY_MINUTES` and `MONKEY_SEED` make it longer, or different.
#[test]
fn a_monkey_breaks_nothing_and_can_always_get_back_to_the_menu() {
    let setting =
        |name: &str, usual: u64| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let dice = &mut Dice::new(setting("MONKEY_SEED", 1), "monkey");
    let mut rig = Rig::new(None);
    let pad = rig.new_pad();
    for _ in 0..setting("MONKEY_MINUTES", 20) {
        for _ in 0..600 {
            misbehave(&mut rig, pad, dice);
            rig.wait(0.1);
        }
        rig.resize(1280.0, 720.0);
        for _ in 0..12 {
            match rig.trace.screen().as_str() {
                "menu" => break,
                "pause" => rig.click("menu"),
                _ => rig.press(KeyCode::Escape),
            }
        }
        assert_eq!(rig.trace.screen(), "menu", "{}", rig.trace.last("screen"));
        rig.frames(3);
        assert!(holdings(&mut rig) <= 2 * MOST_DRAW_CALLS_ON_THE_MENU);
    }
}
