//! No run in progress goes without the player's choosing it.

use crate::*;
use fairstep_sim::barkeep::Barkeep;
use fairstep_sim::daily::Day;
use fairstep_sim::retroburn::Retroburn;
use fairstep_tests::for_each_game;

#[test]
fn playing_again_after_a_take_over_is_practice_from_the_same_moment_and_spares_the_paused_game() {
    let mut folder = Folder::new();
    let mut rig = folder.open("retroburn");
    let paused = play_a_little::<Retroburn>(&mut rig);
    paste(&mut rig, &link::<Retroburn>(Setup::new(4), Skill::Newcomer, default()).0);
    rig.wait(3.0);
    rig.click("take-over");
    let moment = rig.run::<Retroburn>().hash();
    rig.press(KeyCode::Space);
    rig.wait_for("result");
    rig.click("try-again");
    assert_eq!(
        (run_name(&mut rig).as_str(), rig.run::<Retroburn>().game().now().seconds() > 2.9),
        ("Practice", true)
    );
    rig.press(KeyCode::Space);
    rig.wait(1.0);
    rig.follow(&["pause", "restart"]);
    assert_eq!(rig.run::<Retroburn>().hash(), moment);
    drop(rig);
    assert!(waiting_runs::<Retroburn>(&mut folder).contains(&paused));
}

#[test]
fn a_level_keeps_its_moves_through_a_code_another_level_and_endless() {
    let mut folder = Folder::new();
    let mut rig = folder.open("jam-jars/home");
    rig.follow(&["levels", "level-4"]);
    dither(&mut rig, 5);
    for way in [&["levels", "level-5"][..], &["endless"], &["enter-code"]] {
        rig.go_home();
        rig.follow(way);
        if rig.trace.screen() == "ask" {
            type_answer(&mut rig, "4 ABAB BABA - -");
        }
        pour(&mut rig);
    }
    drop(rig);
    let mut rig = folder.open("jam-jars/home");
    expect(&mut rig, "4 waiting");
    rig.follow(&["levels", "level-4"]);
    assert_eq!((run_name(&mut rig), moves(&mut rig)), ("Level 4".into(), 10));
    rig.follow(&["home", "endless"]);
    assert_eq!((run_name(&mut rig), moves(&mut rig)), ("Batch 1".into(), 1));
}

#[test]
fn a_seed_a_tuning_or_a_level_on_the_command_line_spares_the_saved_run() {
    fn check<G: Playable>() {
        let mut folder = Folder::new();
        let mut hashes = vec![play_a_little::<G>(&mut folder.open(G::ID))];
        let (game, empty) = (Some(G::ID.to_owned()), folder.dir.path().join("empty.toml"));
        std::fs::write(&empty, "").unwrap();
        let mut launches = vec![
            Launch { game: game.clone(), seed: Some("5".into()), ..default() },
            Launch { game: game.clone(), tuning: Some(empty), ..default() },
        ];
        if G::ID == JamJars::ID {
            let shelf = folder.dir.path().join("shelf.txt");
            std::fs::write(&shelf, "2 AB BA -").unwrap();
            launches.push(Launch { game, level: Some(shelf), ..default() });
        }
        for launch in launches {
            hashes.push(play_a_little::<G>(&mut folder.launch(launch)));
        }
        let kept = waiting_runs::<G>(&mut folder);
        // A level of a campaign has one run, which a seed goes on with.
        let expected = &hashes[usize::from(G::ID == JamJars::ID)..];
        assert!(expected.iter().all(|hash| kept.contains(hash)), "{}", G::ID);
    }
    for_each_game!(check);
}

#[test]
fn a_daily_a_challenge_on_it_practice_and_the_usual_game_lose_none_of_the_others() {
    let mut folder = Folder::new();
    let mut rig = folder.open("barkeep");
    let mut hashes = vec![play_a_little::<Barkeep>(&mut rig)];
    rig.follow(&["home", "daily"]);
    hashes.push(play_a_little::<Barkeep>(&mut rig));
    let setup = Setup::<Barkeep>::new(Day(20_820).seed(Barkeep::ID));
    paste(&mut rig, &link(setup, Skill::Newcomer, default()).0);
    rig.click("beat-this");
    rig.wait(1.0);
    hashes.push(play_a_little::<Barkeep>(&mut rig));
    rig.click("replay");
    rig.wait(1.0);
    rig.click("take-over");
    hashes.push(play_a_little::<Barkeep>(&mut rig));
    rig.follow(&["home", "new-game"]);
    hashes.push(play_a_little::<Barkeep>(&mut rig));
    drop(rig);
    assert_eq!(waiting_runs::<Barkeep>(&mut folder), hashes);
}

#[test]
fn a_restart_can_be_taken_back_even_pressed_twice_and_after_a_relaunch() {
    fn check<G: Playable>() {
        let mut folder = Folder::new();
        let mut rig = folder.open(G::ID);
        let played = play_a_little::<G>(&mut rig);
        rig.follow(&["restart", "pause", "restart"]);
        assert!(rig.trace.screen() == "play" && rig.run::<G>().hash() != played);
        drop(rig);
        let mut rig = folder.open(G::ID);
        if rig.has("pause") {
            rig.click("pause");
        }
        rig.click("undo-restart");
        assert_eq!(rig.run::<G>().hash(), played, "{}", G::ID);

        rig.follow(&["home", "all-runs", "give-up-1"]);
        assert!(!rig.has("run-1"));
        rig.click("take-back-1");
        assert_eq!(rig.run::<G>().hash(), played, "{}", G::ID);
    }
    for_each_game!(check);
}

#[test]
fn the_restart_keys_can_be_taken_back_too() {
    let mut rig = Rig::new(Some("retroburn"));
    play_a_little::<Retroburn>(&mut rig);
    rig.click("resume");
    let played = rig.run::<Retroburn>().hash();
    rig.press(KeyCode::KeyR);
    rig.press(KeyCode::KeyR);
    rig.follow(&["pause", "undo-restart"]);
    assert_eq!(rig.run::<Retroburn>().hash(), played);

    let mut rig = Rig::new(Some("jam-jars"));
    dither(&mut rig, 2);
    rig.follow(&["restart", "restart"]);
    assert_eq!(moves(&mut rig), 0);
    rig.click("undo");
    assert_eq!((rig.trace.screen(), moves(&mut rig)), ("play".into(), 4));
}

#[test]
fn a_challenge_practice_and_a_shelf_code_outlive_a_reload_before_the_first_press() {
    let (code, _) = link::<Barkeep>(Setup::new(77), Skill::Newcomer, default());
    for button in ["beat-this", "take-over"] {
        let mut folder = Folder::new();
        play_a_little::<Barkeep>(&mut folder.open("barkeep"));
        let mut rig = folder.open(&code);
        rig.click(button);
        let name = run_name(&mut rig);
        // It is killed, and has no last frame.
        std::mem::forget(rig);
        let mut rig = folder.open("barkeep");
        assert_eq!((run_name(&mut rig), rig.run::<Barkeep>().recording().setup.seed), (name, 77));
    }
    let mut folder = Folder::new();
    paste(&mut folder.open(""), "3 AAB BBA -");
    let shelf = *folder.open("jam-jars").run::<JamJars>().game().shelf();
    assert_eq!(shelf.to_string(), "3 AAB BBA -");
}

#[test]
fn a_window_that_closes_with_no_further_frame_keeps_its_last_one() {
    let mut folder = Folder::new();
    let mut rig = folder.open("retroburn");
    rig.key(KeyCode::Space, true);
    rig.wait(2.35);
    let last = rig.run::<Retroburn>().hash();
    drop(rig);
    assert_eq!(folder.open("retroburn").run::<Retroburn>().hash(), last);
}

#[test]
fn a_daily_that_was_begun_is_finished_for_its_own_day() {
    let mut folder = Folder::new();
    folder.put("daily-barkeep.json", r#"{"format":1,"data":{"days":[20818,20819]}}"#);
    folder.clock = MIDNIGHT + 24 * HOUR - 300_000;
    let mut rig = folder.open("barkeep/home");
    rig.click("daily");
    play_a_little::<Barkeep>(&mut rig);
    drop(rig);
    folder.clock += 600_000;
    let mut rig = folder.open("barkeep");
    expect(&mut rig, "Daily 2027-01-02");
    finish::<Barkeep>(&mut rig, Skill::Newcomer);
    expect(&mut rig, "Daily challenge 2027-01-02 · 3-day streak");
    rig.click("home");
    expect(&mut rig, "Daily · 3 in a row: Not played yet");
    rig.click("daily");
    assert_eq!(run_name(&mut rig), "Daily 2027-01-03");
}

#[test]
fn a_window_takes_up_what_another_has_played_and_rolls_nothing_back() {
    let mut folder = Folder::new();
    let mut first = folder.open("jam-jars/home");
    first.follow(&["levels", "level-9"]);
    pour(&mut first);
    first.click("pause");
    let mut second = folder.open("jam-jars");
    second.click("resume");
    (0..5).for_each(|_| pour(&mut second));
    drop(second);
    first.click("resume");
    first.frames(2);
    assert_eq!(last_notice(&mut first), "This run went on in another window.");
    first.follow(&["resume", "pause"]);
    assert_eq!(moves(&mut first), 6);
    drop(first);
    assert_eq!((folder.count("run-"), moves(&mut folder.open("jam-jars"))), (1, 6));
}

#[test]
fn a_restart_in_one_window_spares_the_others_paused_run() {
    let mut folder = Folder::new();
    let [mut first, mut second] = [(); 2].map(|()| folder.open("barkeep/home"));
    [&mut first, &mut second].into_iter().for_each(|rig| rig.click("play"));
    let paused = play_a_little::<Barkeep>(&mut first);
    play_a_little::<Barkeep>(&mut second);
    second.click("restart");
    drop((first, second));
    assert!(waiting_runs::<Barkeep>(&mut folder).contains(&paused));
}

#[test]
fn each_window_writes_only_the_options_that_it_changed() {
    let mut folder = Folder::new();
    let [mut first, mut second] = [(); 2].map(|()| folder.open("retroburn"));
    first.follow(&["pause", "options"]);
    second.follow(&["pause", "options", "predicted-path", "keys-and-pad", "burn-keys"]);
    second.press(KeyCode::KeyP);
    first.follow(&["music", "left-handed-touch"]);
    drop((first, second));
    let mut rig = folder.open("retroburn/home");
    rig.click("options");
    ["Left-handed touch: on", "Predicted path: off"].iter().for_each(|it| expect(&mut rig, it));
    rig.click("keys-and-pad");
    expect(&mut rig, "Burn\nP\n");
}

#[test]
fn a_run_too_long_for_a_link_is_saved_exported_and_read_again() {
    let mut folder = Folder::new();
    folder.put("run-retroburn.json", &sample_text("four-hour-run.json"));
    let mut rig = folder.open("retroburn");
    play_a_little::<Retroburn>(&mut rig);
    let hash = play_a_little::<Retroburn>(&mut rig);
    assert!(rig.run::<Retroburn>().game().now() > Time::START + Retroburn::LONGEST_REPLAY);
    rig.follow(&["replay", "link"]);
    assert!(last_notice(&mut rig).contains("too long for a link"));
    assert!(rig.trace.all("share").is_empty());
    rig.follow(&["close", "options", "export-saves"]);
    let export = rig.trace.last("download")["text"].as_str().unwrap().to_owned();
    drop(rig);
    assert_eq!(folder.open("retroburn").run::<Retroburn>().hash(), hash);

    let mut other = Folder::new();
    let file = other.dir.path().join("export.json");
    std::fs::write(&file, export + &" ".repeat(9 << 20)).unwrap();
    other.open("").drop_file(&file);
    assert_eq!(other.open("retroburn").run::<Retroburn>().hash(), hash);
}

#[test]
fn a_seed_on_the_command_line_is_played_whatever_was_played_last() {
    let mut folder = Folder::new();
    let mut rig = folder.open("barkeep/home");
    rig.click("daily");
    play_a_little::<Barkeep>(&mut rig);
    drop(rig);
    let launch = Launch { game: Some("barkeep".into()), seed: Some("5".into()), ..default() };
    assert_eq!(folder.launch(launch).run::<Barkeep>().recording().setup.seed, 5);
}
