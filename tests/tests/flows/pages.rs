//! The home page, the result, replays and Open.

use crate::*;
use fairstep_render::Shape;
use fairstep_sim::barkeep::Barkeep;
use fairstep_sim::dustup::{Dustup, Track};
use fairstep_sim::retroburn::Retroburn;
use fairstep_tests::for_each_game;

#[test]
fn a_first_play_goes_straight_in_and_later_the_card_opens_the_home_page() {
    fn check<G: Playable>() {
        let mut rig = Rig::new(None);
        rig.click(G::ID);
        assert_eq!(rig.trace.screen(), "play");
        let paused = play_a_little::<G>(&mut rig);
        assert!(rig.trace.controls().len() <= 6, "{}", rig.words());
        rig.follow(&["home", "back", G::ID]);
        assert_eq!(rig.trace.last("screen")["focus"], "continue");
        assert!(["daily", "records", "play-a-seed"].iter().all(|id| rig.has(id)));
        rig.press(KeyCode::Enter);
        assert_eq!(rig.run::<G>().hash(), paused);
        finish::<G>(&mut rig, Skill::Regular);
        let result = rig.words();
        rig.click("home");
        assert_eq!(rig.trace.last("screen")["focus"], "play");
        assert_eq!(
            Rig::new(Some(&format!("{}/home", G::ID))).trace.last("screen")["focus"],
            "play"
        );
        rig.click("last-result");
        assert_eq!(rig.words(), result);
        rig.click("records");
        assert_eq!(record_lines(&mut rig).len(), 1, "{} is counted once", G::ID);
    }
    for_each_game!(check);
}

#[test]
fn a_result_waits_until_the_hands_have_stopped() {
    let hammers: [fn(&mut Rig, Vec2); 2] =
        [|rig, _| rig.press(KeyCode::Space), |rig, at| rig.tap_at(at)];
    for hammer in hammers {
        for gap in [0.1, 0.3, 0.6] {
            let mut rig = Rig::new(Some("barkeep"));
            rig.resize(360.0, 640.0);
            while rig.trace.all("result").is_empty() {
                hammer(&mut rig, vec2(300.0, 470.0));
                rig.press(KeyCode::Space);
                rig.wait(gap);
            }
            for _ in 0..20 {
                hammer(&mut rig, vec2(300.0, 470.0));
                rig.wait(gap);
            }
            assert_eq!(rig.trace.all("start").len(), 1, "every {gap} s");
            rig.wait(1.0);
            assert_eq!(rig.trace.screen(), "result", "every {gap} s");
            rig.press(KeyCode::Space);
            assert_eq!(rig.trace.screen(), "play");
        }
    }
}

#[test]
fn a_double_tap_presses_nothing_on_the_page_that_it_opens() {
    let mut rig = Rig::new(Some("jam-jars/home"));
    rig.resize(390.0, 844.0);
    let levels = rig.trace.place_of("levels");
    rig.tap_at(levels);
    let (_, under) = rig
        .trace
        .controls()
        .into_iter()
        .min_by_key(|(_, it)| it.center().distance(levels) as u32)
        .unwrap();
    let again = levels.clamp(under.min + 1.0, under.max - 1.0);
    rig.wait(0.15);
    rig.tap_at(again);
    assert_eq!(rig.trace.screen(), "levels");
    rig.wait(0.4);
    rig.tap_at(again);
    assert_eq!(rig.trace.screen(), "play");
}

#[test]
fn taking_over_at_the_far_right_leaves_five_seconds_to_play() {
    for seed in 0..4 {
        let (code, end) = link::<Barkeep>(Setup::new(seed), Skill::Newcomer, default());
        let mut rig = Rig::new(Some(&code));
        let (_, bar) = rig.trace.controls().into_iter().find(|(id, _)| id == "scrub").unwrap();
        rig.click_at(bar.center().with_x(bar.max.x - 2.0));
        rig.click("take-over");
        assert_eq!((end.now() - rig.run::<Barkeep>().game().now()).seconds(), 5.0);
    }
}

#[test]
fn taking_over_a_late_round_leaves_the_teaching_to_come() {
    let mut rig = Rig::new(Some(&link::<Barkeep>(Setup::new(1), Skill::Regular, default()).0));
    rig.follow(&["scrub", "take-over"]);
    assert!(rig.run::<Barkeep>().game().round() > 1);
    play_a_little::<Barkeep>(&mut rig);
    rig.follow(&["home", "new-game"]);
    rig.wait(5.0);
    assert!(rig.trace.prompt().contains("customer") || rig.trace.prompt().contains("drink"));
}

#[test]
fn a_hint_says_that_it_costs_stars_and_either_restart_wins_them_back() {
    for restart in [&["restart"][..], &["pause", "restart"]] {
        let mut rig = Rig::new(Some("jam-jars/home"));
        rig.follow(&["levels", "level-3", "hint"]);
        assert!(rig.trace.prompt().contains("costs two stars"));
        rig.follow(restart);
        solve(&mut rig, 0);
        assert_eq!(rig.run::<JamJars>().game().marks().count(), 3);
    }
}

#[test]
fn open_takes_anything_that_can_be_pasted() {
    let mut rig = Rig::new(None);
    let track = Track::shipped().nth(2).unwrap();
    let worlds = "[[world]]\nname = 'Mine'\ngravity = 1\nrelief = 30";
    let file = tempfile::NamedTempFile::new().unwrap();
    for (text, game, name) in [
        (" 4 abab baba - - ", "jam-jars", "Shared shelf"),
        ("https://example.org/arcade/#barkeep", "barkeep", "Arcade"),
        ("Fairstep · Retroburn daily 2027-01-01 · 9 points", "retroburn", "Daily 2027-01-01"),
    ] {
        paste(&mut rig, text);
        assert_eq!(
            (&rig.trace.last("start")["game"], run_name(&mut rig)),
            (&game.into(), name.into())
        );
    }
    std::fs::write(&file, track.plan().to_toml()).unwrap();
    rig.drop_file(file.path());
    assert!(*rig.run::<Dustup>().game().track() == track);
    std::fs::write(&file, worlds).unwrap();
    rig.drop_file(file.path());
    assert_eq!(rig.run::<Retroburn>().game().world().name, "Mine");

    for (text, cause) in [("4 AAAAA", "overfull"), ("hello there", "not a replay, a level")] {
        paste(&mut rig, text);
        expect(&mut rig, cause);
        rig.click("back");
    }
}

#[test]
fn records_open_on_the_table_in_hand_and_list_a_game_of_no_points() {
    let mut rig = Rig::new(Some("barkeep"));
    rig.wait_for("result");
    assert!(!rig.words().contains("best"));
    rig.click("records");
    assert!(record_lines(&mut rig)[0].starts_with("0 points"));

    let mut rig = Rig::new(Some("jam-jars/home"));
    for level in ["level-1", "level-12", "level-2"] {
        rig.follow(&["levels", level]);
        solve(&mut rig, 0);
        rig.click("home");
    }
    rig.click("records");
    expect(&mut rig, ": Level 2\n");
    rig.follow(&["back", "levels", "level-5", "pause", "replay", "take-over"]);
    solve(&mut rig, 0);
    rig.click("records");
    expect(&mut rig, ": Level 5\nNo records yet");
}

#[test]
fn left_and_right_seek_in_a_replay_that_has_just_opened_and_space_pauses_it() {
    let mut rig = Rig::new(Some(&link::<Barkeep>(Setup::new(1), Skill::Newcomer, default()).0));
    let seconds = |rig: &mut Rig| rig.run::<Barkeep>().game().now().seconds().round();
    for key in [KeyCode::Space, KeyCode::ArrowRight, KeyCode::ArrowRight] {
        rig.press(key);
    }
    assert_eq!(seconds(&mut rig), 10.0);
    rig.press(KeyCode::ArrowLeft);
    rig.wait(2.0);
    assert_eq!(seconds(&mut rig), 5.0);
}

#[test]
fn an_empty_jar_cannot_be_picked_up() {
    let mut rig = Rig::new(None);
    paste(&mut rig, "2 AB BA -");
    rig.follow(&["spot-2", "spot-0", "spot-2"]);
    assert_eq!((moves(&mut rig), rig.trace.events("refused").len()), (1, 0));
}

#[test]
fn importing_has_its_own_title_and_a_replay_heeds_the_predicted_path() {
    let code = link::<Retroburn>(Setup::new(1), Skill::Newcomer, default()).0;
    let shapes = [&[][..], &["predicted-path"]].map(|switches| {
        let mut rig = Rig::new(Some("retroburn/home"));
        rig.click("options");
        rig.follow(switches);
        rig.click("import-saves");
        assert_eq!(rig.trace.last("screen")["title"], "Import saves");
        type_answer(&mut rig, &code);
        rig.wait(1.0);
        rig.count::<Shape>()
    });
    assert_eq!(shapes[1], shapes[0] - 1);
}
