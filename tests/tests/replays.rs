//! Replays in the app: watching, links, taking over, ghosts and the daily challenge.

use bevy::prelude::*;
use fairstep::{Launch, Playable};
use fairstep_sim::Game;
use fairstep_sim::barkeep::Barkeep;
use fairstep_sim::retroburn::Retroburn;
use fairstep_tests::{Rig, for_each_game};

fn shows(rig: &mut Rig, words: &str) -> bool {
    rig.trace.last("screen")["text"].to_string().contains(words)
}

/// The result page of the bot's run, and the run's link.
fn bots_link(game: &str) -> (Rig, String) {
    let address = Some("https://example.org/arcade/".into());
    let mut rig = Rig::launch(Launch {
        game: Some(game.into()),
        bot: true,
        seed: Some("5".into()),
        address,
        ..default()
    });
    rig.wait_for("result");
    rig.click("copy-link");
    let link = rig.trace.last("share")["text"].as_str().unwrap().to_owned();
    (rig, link)
}

fn watch_to_the_end(rig: &mut Rig) -> serde_json::Value {
    let watched = rig.trace.all("replayed").len();
    (0..2).for_each(|_| rig.click("speed"));
    while rig.trace.all("replayed").len() == watched {
        rig.wait(5.0);
    }
    rig.trace.last("replayed")["hash"].clone()
}

#[test]
fn a_link_plays_to_the_same_hash_and_offers_the_same_seed_to_beat() {
    fn check<G: Playable>() {
        let (mut played, link) = bots_link(G::ID);
        assert!(
            link.starts_with("https://example.org/arcade/#") && shows(&mut played, "No record")
        );
        let mut rig = Rig::launch(Launch { game: Some(link), ..default() });
        assert_eq!(rig.trace.screen(), "replay");
        assert_eq!(watch_to_the_end(&mut rig), played.trace.last("result")["hash"]);
        rig.click("beat-this");
        assert_eq!((rig.trace.screen(), rig.run::<G>().recording().setup.seed), ("play".into(), 5));
    }
    for_each_game!(check);
}

#[test]
fn a_saved_file_opens_when_dropped_and_a_code_when_typed() {
    let mut rig = Rig::new(Some("retroburn"));
    rig.wait_for("result");
    rig.click("copy-link");
    let code = rig.trace.last("share")["text"].as_str().unwrap().to_owned();
    assert!(!code.contains(['#', '/']), "with no address, a link is a bare code");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("\u{feff}{code}\r\n")).unwrap();

    let mut rig = Rig::new(Some("barkeep"));
    rig.send(FileDragAndDrop::DroppedFile {
        window: Entity::PLACEHOLDER,
        path_buf: file.path().into(),
    });
    rig.frames(4);
    assert_eq!(
        (rig.trace.screen(), rig.trace.last("screen")["game"].clone()),
        ("replay".into(), "retroburn".into())
    );
    rig.follow(&["close", "back", "open"]);
    rig.type_text(&code[..code.len() - 3]);
    rig.click("ok");
    rig.frames(2);
    assert!(
        rig.trace.screen() == "ask" && shows(&mut rig, "cut short"),
        "{}",
        rig.trace.last("screen")
    );
    rig.type_text(&code[code.len() - 3..]);
    rig.click("ok");
    rig.frames(2);
    assert_eq!(rig.trace.screen(), "replay");
}

#[test]
fn scrubbing_equals_playing_straight_through_and_leaves_the_own_run_alone() {
    let mut rig = Rig::new(Some("barkeep"));
    rig.wait(4.0);
    rig.press(KeyCode::Space);
    rig.wait(8.0);
    rig.press(KeyCode::Escape);
    let own = rig.run::<Barkeep>().clone();
    ["replay", "play", "scrub"].into_iter().for_each(|id| rig.click(id));
    let sought = rig.run::<Barkeep>().clone();
    let mut straight = fairstep_sim::Run::replay(own.recording().clone());
    straight.play_until(sought.game().now(), fairstep_sim::STEP, &mut default());
    assert!(sought.game().now().seconds() > 4.5 && sought.hash() == straight.hash());
    rig.click("play");
    assert_eq!(watch_to_the_end(&mut rig), rig.trace.last("paused")["hash"]);
    rig.click("close");
    assert_eq!((rig.trace.screen(), rig.run::<Barkeep>().hash()), ("pause".into(), own.hash()));
}

#[test]
fn a_crash_can_be_retried_from_five_seconds_before_as_practice() {
    let mut rig = Rig::new(Some("retroburn"));
    rig.wait_for("result");
    let end = rig.run::<Retroburn>().game().now();
    rig.click("rewind-5-s");
    assert_eq!((end - rig.run::<Retroburn>().game().now()).seconds(), 5.0);
    rig.wait(2.0);
    assert_eq!((end - rig.run::<Retroburn>().game().now()).seconds(), 5.0, "it waits for a press");
    rig.key(KeyCode::Space, true);
    rig.wait(3.0);
    rig.key(KeyCode::Space, false);
    rig.wait_for("result");
    assert!(rig.run::<Retroburn>().game().now() > end && shows(&mut rig, "Practice · No record"));
    rig.click("watch");
    assert_eq!(watch_to_the_end(&mut rig), rig.trace.last("result")["hash"]);
}

#[test]
fn a_run_to_beat_flies_beside_the_player_as_a_ghost() {
    let meshes = |rig: &mut Rig| {
        rig.wait(3.0);
        rig.count::<fairstep_render::Shape>()
    };
    let mut haunted = Rig::launch(Launch { game: Some(bots_link("retroburn").1), ..default() });
    haunted.click("beat-this");
    let mut alone =
        Rig::launch(Launch { game: Some("retroburn".into()), seed: Some("5".into()), ..default() });
    alone.click_at(vec2(600.0, 300.0));
    assert!(meshes(&mut haunted) > meshes(&mut alone));
    haunted.wait_for("result");
    assert!(shows(&mut haunted, "points short"));
}

#[test]
fn the_daily_challenge_is_the_same_for_all_and_gives_a_line_to_share() {
    let mut seeds = ["one", "two"].map(|seed| {
        let mut rig = Rig::launch(Launch { seed: Some(seed.into()), ..default() });
        ["daily", "barkeep"].into_iter().for_each(|id| rig.click(id));
        rig.wait_for("result");
        rig.click("share-result");
        let line = rig.trace.last("share")["text"].as_str().unwrap().to_owned();
        assert!(
            line.starts_with("Fairstep · Barkeep daily 20") && line.ends_with("1-day streak"),
            "{line}"
        );
        let seed = rig.run::<Barkeep>().recording().setup.seed;
        rig.click("try-again");
        assert_eq!(rig.run::<Barkeep>().recording().setup.seed, seed);
        (line, seed)
    });
    seeds.sort();
    // The two differ only if midnight came between them, and then their lines say so.
    assert_eq!(seeds[0].0 == seeds[1].0, seeds[0].1 == seeds[1].1);
}

#[test]
fn any_text_is_a_seed() {
    let mut rig = Rig::new(Some("barkeep"));
    rig.follow(&["pause", "home", "play-a-seed"]);
    rig.type_text("Friday night");
    rig.press(KeyCode::Enter);
    assert_eq!(
        rig.run::<Barkeep>().recording().setup.seed,
        fairstep_sim::seed_from_text("Friday night")
    );
}

#[test]
fn a_seed_can_be_typed_with_no_keyboard() {
    let mut rig = Rig::new(Some("barkeep"));
    ["pause", "home", "play-a-seed", "key-4", "key-x", "erase", "key-2", "ok"]
        .into_iter()
        .for_each(|id| rig.tap(id));
    assert_eq!(rig.run::<Barkeep>().recording().setup.seed, 42);
}
