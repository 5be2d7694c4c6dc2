//! Random input to the whole app, workbench included: no panic, a way out of every screen, and
//! flat memory.
//!
//! It is the only test in its program, whose folder it changes and whose memory it measures.

mod hands;
mod sights;

use bevy::prelude::*;
use fairstep::Launch;
use fairstep_tests::{GAMES, Rig};
use hands::Monkey;

/// The seconds that it stays before it must find the menu.
const BOUT: f64 = 30.0;
/// It goes on past its minutes until it has seen every sight, but not past this many.
const MOST_MINUTES: f64 = 60.0;
/// The menu holds no more entities than this.
const MOST_ENTITIES: usize = 300;
/// The most memory in MiB; and how much it may rise after the minutes in which the stores of
/// shapes and letters first fill up.
const MOST_MEMORY: f64 = 150.0;
const MOST_GROWTH: f64 = 12.0;
const FILLING_MINUTES: f64 = 30.0;

fn seconds(rig: &Rig) -> f64 {
    rig.app.world().resource::<Time<Virtual>>().elapsed_secs_f64()
}

/// This process's own resident memory in MiB, where the system tells it.
fn resident() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let size = status.lines().find_map(|line| line.strip_prefix("RssAnon:"))?;
    Some(size.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}

/// Uses only what any player would try: F1, Escape, and Home on the pause page.
fn go_to_the_menu(rig: &mut Rig) {
    rig.resize(1280.0, 720.0);
    rig.focus(true);
    for _ in 0..12 {
        match rig.trace.screen().as_str() {
            _ if rig.trace.last("workbench")["open"] == true => rig.press(KeyCode::F1),
            "menu" => return,
            "pause" => rig.click("home"),
            _ => rig.press(KeyCode::Escape),
        }
        // A result ignores presses that keep coming.
        rig.wait(1.0);
    }
    panic!("no way out of {}", rig.trace.last("screen"));
}

/// `MONKEY_MINUTES` and `MONKEY_SEED` make it longer, or different.
#[test]
fn a_monkey_gets_everywhere_breaks_nothing_and_can_always_get_back_to_the_menu() {
    let setting =
        |name: &str, usual: u64| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (seed, least_minutes) = (setting("MONKEY_SEED", 1), setting("MONKEY_MINUTES", 6) as f64);
    // A path that is the same in every run takes the same room on the screen.
    let folder = tempfile::TempDir::new().unwrap();
    std::env::set_current_dir(&folder).unwrap();
    // The clock gives the games their seeds.
    let clock = Some(seed * 86_400_000);
    let rig = Rig::launch(Launch { data_dir: Some("data".into()), clock, ..default() });
    let (mut monkey, mut when_full) = (Monkey::new(rig, seed), 0.0);

    // In turn, it starts as a designer in each game, as a player in one, and on the menu.
    let designer = GAMES.map(|game| (Some(game), true));
    let round = |game| designer.into_iter().chain([(Some(game), false), (None, false)]);
    for (game, designing) in GAMES.into_iter().cycle().flat_map(round) {
        let (minutes, sights) = (seconds(&monkey.rig) / 60.0, &monkey.sights);
        if minutes >= least_minutes {
            if sights.count() == 0 {
                break;
            } else if designing && game.is_some_and(|game| sights.leads(game).is_empty()) {
                continue;
            }
            assert!(minutes < MOST_MINUTES, "never saw {sights:?}");
        }
        game.into_iter().for_each(|game| monkey.rig.click(game));
        if designing && monkey.rig.trace.screen() == "home" {
            monkey.rig.press(KeyCode::Enter);
        }
        let end = seconds(&monkey.rig) + BOUT;
        while seconds(&monkey.rig) < end {
            let before = monkey.rig.trace.last("workbench");
            let used = monkey.misbehave(designing);
            monkey.sights.note(&mut monkey.rig.trace, &before, &used);
            monkey.rig.trace.forget();
        }
        go_to_the_menu(&mut monkey.rig);
        let entities = monkey.rig.count::<bevy::prelude::Transform>();
        assert!(entities <= MOST_ENTITIES, "{entities}");
        let (memory, unseen) = (resident().unwrap_or_default(), monkey.sights.count());
        println!("{:.3} s: {memory:.1} MiB, {unseen} sights unseen", seconds(&monkey.rig));
        if minutes < FILLING_MINUTES {
            when_full = memory.max(when_full);
        }
        assert!(memory < MOST_MEMORY.min(when_full + MOST_GROWTH), "{when_full} MiB has grown");
    }

    let made: Vec<_> = std::fs::read_dir(".").unwrap().map(|it| it.unwrap().file_name()).collect();
    assert_eq!(made, ["data"]);
}
