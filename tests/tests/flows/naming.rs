//! Each card, label and page says what it really leads to, or is.

use crate::*;
use fairstep::Tuned;
use fairstep_sim::barkeep::Barkeep;
use fairstep_sim::jam_jars::Campaign;
use fairstep_tests::for_each_game;

#[test]
fn a_tuned_run_is_called_so_from_the_moment_that_it_is_tuned() {
    let mut rig = Rig::new(Some("barkeep"));
    play_a_little::<Barkeep>(&mut rig);
    assert!(!rig.words().contains("Tuned"));
    let tuning = fairstep_sim::Tuning::parse("first_gap = 2.8").unwrap();
    rig.app.insert_resource(Tuned::<Barkeep>(tuning));
    rig.frames(3);
    expect(&mut rig, "Tuned");
    rig.click("home");
    expect(&mut rig, "Continue: Arcade · Tuned");
    expect(&mut rig, "New game: Arcade · Tuned");
}

#[test]
fn a_daily_that_has_been_begun_is_in_progress() {
    let mut rig = Rig::new(Some("jam-jars/home"));
    expect(&mut rig, "Daily: Not played yet");
    rig.click("daily");
    pour(&mut rig);
    rig.go_home();
    expect(&mut rig, "Daily: In progress");
    rig.follow(&["back", "daily"]);
    assert_eq!(rig.words().matches("In progress").count(), 1);
}

#[test]
fn the_records_card_opens_the_table_whose_best_it_names() {
    let mut rig = Rig::new(Some("barkeep"));
    finish::<Barkeep>(&mut rig, Skill::Newcomer);
    let best = fairstep_render::text::grouped(rig.run::<Barkeep>().game().score());
    rig.follow(&["home", "daily"]);
    finish::<Barkeep>(&mut rig, Skill::Regular);
    rig.click("home");
    expect(&mut rig, &format!("Best: {best}"));
    rig.click("records");
    assert!(record_lines(&mut rig)[0].starts_with(&best), "{}", rig.words());
}

#[test]
fn a_shelf_that_was_brought_is_said_to_have_no_table() {
    let mut rig = Rig::new(None);
    paste(&mut rig, "4 ABAB BABA - -");
    solve(&mut rig, 0);
    rig.click("records");
    expect(&mut rig, "No table is kept");
}

#[test]
fn a_run_to_beat_that_never_finished_is_named_by_its_level() {
    let setup = Setup::<JamJars> { level: Campaign::levels()[2].clone(), ..Setup::new(1) };
    let mut run = Run::new(setup);
    run.play_until(Time::from_seconds(5.0), STEP, &mut Events::default());
    let mut rig = Rig::new(Some(&Replay::of(&run, Notes::default()).to_code()));
    rig.click("beat-this");
    assert_eq!(run_name(&mut rig), "To finish: Level 3");
}

#[test]
fn the_address_of_a_home_page_opens_it_when_pasted() {
    fn check<G: Playable>() {
        let mut rig = Rig::new(None);
        paste(&mut rig, &format!("{}/home", G::ID));
        assert_eq!(rig.trace.screen(), "home");
    }
    for_each_game!(check);
}

#[test]
fn how_to_play_opens_over_any_page_and_goes_back_to_it() {
    for (place, page) in [(None, "daily"), (None, "options"), (Some("dustup/home"), "records")] {
        let mut rig = Rig::new(place);
        rig.click(page);
        rig.press(KeyCode::F2);
        assert_eq!(rig.trace.screen(), "how-to-play");
        rig.press(KeyCode::Escape);
        assert_eq!(rig.trace.screen(), page);
    }
}

#[test]
fn after_clear_the_old_fault_is_gone_and_enter_answers() {
    let mut rig = Rig::new(None);
    paste(&mut rig, "4 AAAAA - -");
    let refused = rig.words().lines().count();
    rig.click("clear");
    rig.frames(2);
    assert!(rig.words().lines().count() < refused, "{}", rig.words());
    rig.type_text("barkeep/home");
    rig.frames(2);
    rig.press(KeyCode::Enter);
    rig.wait_for("home");
}
