//! A championship counts its own rounds, and each car keeps its driver.

use crate::*;
use fairstep_sim::dustup::{Dustup, Entry, Model, Race, Track};

/// A folder whose championship has had five races, and its window on the home page.
fn five_races_in() -> (Folder, Rig) {
    let mut folder = Folder::new();
    folder.put("progress-dustup.json", &sample_text("five-races-in.json"));
    let rig = folder.open("dustup/home");
    (folder, rig)
}

fn level(rig: &mut Rig) -> Race {
    rig.run::<Dustup>().recording().setup.level.clone()
}

fn join_two(rig: &mut Rig) {
    rig.click("players");
    [KeyCode::KeyW, KeyCode::ArrowUp].into_iter().for_each(|key| rig.press(key));
}

#[test]
fn a_race_counts_as_what_it_was_started_as_whatever_the_setup_page_says() {
    let mut rig = Rig::new(Some("dustup/home"));
    rig.follow(&["single-race", "race"]);
    play_a_little::<Dustup>(&mut rig);
    rig.follow(&["home", "championship", "back", "continue"]);
    finish::<Dustup>(&mut rig, Skill::Expert);
    rig.follow(&["copy-link", "home", "championship", "back"]);
    let code = rig.trace.last("share")["text"].as_str().unwrap().to_owned();
    paste(&mut rig, &code);
    rig.click("beat-this");
    finish::<Dustup>(&mut rig, Skill::Expert);
    rig.click("home");
    expect(&mut rig, "Championship: 6 races for points");

    rig.follow(&["championship", "race"]);
    play_a_little::<Dustup>(&mut rig);
    rig.follow(&["home", "championship", "mode", "back", "continue"]);
    finish::<Dustup>(&mut rig, Skill::Expert);
    rig.click("standings");
    expect(&mut rig, "After race 1 of 6");
}

#[test]
fn continue_goes_on_with_the_round() {
    let (_folder, mut rig) = five_races_in();
    rig.click("play");
    let paused = play_a_little::<Dustup>(&mut rig);
    rig.follow(&["home", "championship", "race"]);
    assert_eq!(rig.run::<Dustup>().hash(), paused);
}

#[test]
fn the_podium_can_be_reached_after_a_reload_and_after_other_runs() {
    let (mut folder, mut rig) = five_races_in();
    rig.click("play");
    finish::<Dustup>(&mut rig, Skill::Newcomer);
    drop(rig);
    let mut rig = folder.open("dustup/home");
    rig.follow(&["last-result", "standings", "to-the-podium"]);
    let podium = rig.words();
    rig.follow(&["back", "back", "watch", "take-over"]);
    finish::<Dustup>(&mut rig, Skill::Expert);
    drop(rig);
    let mut rig = folder.open("dustup");
    assert_eq!(run_name(&mut rig), "Race 1 of 6");
    rig.follow(&["pause", "home", "championship"]);
    assert_eq!(rig.words(), podium);
    rig.follow(&["new-championship", "final-standings", "to-the-podium"]);
    assert_eq!(rig.words(), podium);
}

#[test]
fn a_race_of_two_keeps_its_drivers_over_a_reload_and_waits_for_one_who_is_missing() {
    let mut folder = Folder::new();
    let mut rig = folder.open("dustup/home");
    let pad = rig.new_pad();
    rig.click("players");
    rig.pad_press(pad, GamepadButton::RightTrigger2);
    rig.press(KeyCode::ArrowUp);
    rig.click("start");
    rig.wait(3.0);
    play_a_little::<Dustup>(&mut rig);
    drop(rig);

    let mut rig = folder.open("dustup");
    let stopped = rig.run::<Dustup>().game().now();
    expect(&mut rig, "Player 1: press gas");
    rig.click("resume");
    rig.press(KeyCode::ArrowUp);
    rig.wait(2.0);
    assert_eq!(rig.run::<Dustup>().game().now(), stopped, "Player 2 cannot start it");
    rig.click("pause");
    rig.press(KeyCode::KeyW);
    expect(&mut rig, "Player 1: W A S D · 2: Arrows");
    rig.press(KeyCode::Enter);
    rig.key(KeyCode::ArrowUp, true);
    rig.wait(0.3);
    let throttles = [0, 1].map(|seat| rig.run::<Dustup>().game().car(Seat(seat)).throttle());
    assert_eq!(throttles, [0.0, 1.0]);
}

#[test]
fn each_button_starts_the_race_that_it_promises() {
    let (_folder, mut rig) = five_races_in();
    rig.follow(&["time-trial", "back"]);
    join_two(&mut rig);
    expect(&mut rig, "Single race with 2 players");
    rig.click("start");
    assert_eq!(run_name(&mut rig), "2 players · Clover Meadow");
    for (mode, promise, name) in [
        ("time-trial", "Race, Player 1 alone", "Time trial · Clover Meadow"),
        ("championship", "keeps the cars and drivers", "Race 6 of 6"),
    ] {
        rig.follow(&["pause", "home", mode]);
        expect(&mut rig, promise);
        rig.click("race");
        assert_eq!((run_name(&mut rig).as_str(), level(&mut rig).people()), (name, 1));
    }
}

#[test]
fn a_link_to_a_race_of_two_can_be_played_alone() {
    let pair = Race::new(Track::default(), Entry::lineup(&[Model::Buggy; 2], Skill::Newcomer));
    let (code, _) =
        link::<Dustup>(Setup { level: pair, ..Setup::new(1) }, Skill::Expert, default());
    let mut rig = Rig::new(Some(&code));
    rig.tap("beat-this");
    rig.wait(1.0);
    assert!(level(&mut rig).people() == 1 && rig.run::<Dustup>().game().now().seconds() > 0.9);

    let mut rig = Rig::new(Some(&code));
    ["take-over", "throttle", "pause", "seat-bot", "resume"].into_iter().for_each(|id| rig.tap(id));
    rig.wait(6.0);
    assert!(rig.run::<Dustup>().game().car(Seat(1)).speed() > 1.0);
}

#[test]
fn a_round_says_which_it_is_waits_for_its_driver_and_warns_before_time_is_up() {
    let (mut folder, mut rig) = five_races_in();
    expect(&mut rig, "Play: Race 6 of 6");
    rig = folder.open("dustup");
    rig.wait(400.0);
    assert_eq!(rig.run::<Dustup>().game().now(), Time::START);
    assert_eq!(run_name(&mut rig), "Race 6 of 6");
    assert_eq!(rig.trace.prompt(), "Press Up to start the race");
    rig.press(KeyCode::ArrowUp);
    rig.wait_for("result");
    let prompts = rig.trace.all("prompt");
    assert!(prompts.iter().any(|line| line["text"] == "Time is running out: 10 s to finish"));
}

#[test]
fn the_game_comes_back_to_the_championship_and_not_to_an_older_daily() {
    let mut folder = Folder::new();
    let mut rig = folder.open("dustup/home");
    rig.click("daily");
    play_a_little::<Dustup>(&mut rig);
    rig.follow(&["home", "championship", "race"]);
    finish::<Dustup>(&mut rig, Skill::Expert);
    drop(rig);
    expect(&mut folder.open("dustup/home"), "Play: Race 2 of 6\nDaily 2027-01-02");
    assert_eq!(run_name(&mut folder.open("dustup")), "Race 2 of 6");
}

#[test]
fn starting_over_hides_the_old_round_and_can_be_taken_back_whole() {
    let (mut folder, mut rig) = five_races_in();
    rig.click("play");
    let paused = play_a_little::<Dustup>(&mut rig);
    rig.follow(&["home", "championship", "start-over"]);
    drop(rig);
    let mut rig = folder.open("dustup");
    assert_eq!(run_name(&mut rig), "Race 1 of 6");
    finish::<Dustup>(&mut rig, Skill::Expert);
    rig.follow(&["home", "championship", "take-back-1"]);
    expect(&mut rig, "Take back: At race 2 of 6");
    rig.click("race");
    assert_eq!((run_name(&mut rig), rig.run::<Dustup>().hash()), ("Race 6 of 6".into(), paused));
}

#[test]
fn a_tuned_race_does_not_count_in_a_championship_that_began_fair() {
    let (mut folder, _) = five_races_in();
    std::fs::create_dir_all(folder.path().join("designs/dustup/tuning")).unwrap();
    folder.put("designs/dustup/tuning/active.toml", "countdown = 1");
    let mut rig = folder.open("dustup");
    finish::<Dustup>(&mut rig, Skill::Expert);
    expect(&mut rig, "does not count");
    rig.follow(&["home", "championship", "start-over", "race"]);
    finish::<Dustup>(&mut rig, Skill::Expert);
    assert!(rig.has("standings"));
}

#[test]
fn the_players_page_works_by_mouse_and_by_finger() {
    for by_finger in [false, true] {
        let mut rig = Rig::new(Some("dustup/home"));
        rig.click("players");
        let press = |rig: &mut Rig, id: &str, share: Vec2| {
            rig.wait(0.4);
            let (_, rect) = rig.trace.controls().into_iter().find(|(own, _)| own == id).unwrap();
            let at = rect.min + rect.size() * share;
            if by_finger { rig.tap_at(at) } else { rig.click_at(at) }
        };
        let [middle, left, right, cross] =
            [(0.5, 0.5), (0.1, 0.85), (0.9, 0.85), (0.9, 0.12)].map(Vec2::from);
        press(&mut rig, "seat-1", middle);
        press(&mut rig, "seat-2", middle);
        press(&mut rig, "seat-2", cross);
        expect(&mut rig, "Done");
        press(&mut rig, "seat-2", middle);
        press(&mut rig, "seat-1", right);
        press(&mut rig, "seat-2", left);
        press(&mut rig, "start", middle);
        let race = level(&mut rig);
        let models = [0, 1].map(|seat| race.entries[seat].model);
        assert_eq!((race.people(), models), (2, [Model::Truck, Model::HotRod]));
        rig.press(KeyCode::ArrowUp);
        assert_eq!(rig.has("throttle"), by_finger, "the screen's player keeps their buttons");
    }
}
