//! Long runs stay light.

use bevy::prelude::*;
use fairstep::Launch;
use fairstep_render::Workload;
use fairstep_tests::{GAMES, Rig};

const MOST_DRAW_CALLS: usize = 60;
const MOST_ENTITIES: usize = 120;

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
            most = most.max(rig.draw_calls());
            frames += 1;
            assert!(rig.count::<Transform>() <= MOST_ENTITIES, "{game}");
        }
        let Workload { figures_drawn, paths_tessellated, .. } = *rig.app.world().resource();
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
        assert!(rig.draw_calls() <= MOST_DRAW_CALLS);
    }
}
