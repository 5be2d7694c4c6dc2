//! Jam Jars in the whole app, headless: by keys, pad, mouse and touch.

use bevy::prelude::*;
use fairstep::{Launch, Playable};
use fairstep_render::Workload;
use fairstep_sim::jam_jars::{Budget, Campaign, JamJars, Shelf, Solver};
use fairstep_tests::Rig;
use serde_json::json;
use tempfile::TempDir;

fn open() -> Rig {
    Rig::new(Some("jam-jars"))
}

fn open_with_saves(saves: &TempDir) -> Rig {
    let (game, data_dir) = (Some("jam-jars".into()), Some(saves.path().into()));
    Rig::launch(Launch { game, data_dir, seed: Some("1".into()), ..default() })
}

fn game(rig: &mut Rig) -> JamJars {
    rig.run::<JamJars>().game().clone()
}

fn page_text(rig: &mut Rig) -> String {
    rig.trace.last("screen")["text"].to_string()
}

fn pour(rig: &mut Rig, from: u8, to: u8) {
    [from, to].iter().for_each(|jar| rig.tap(&format!("spot-{jar}")));
}

/// Plays a shortest solution as fast as taps can come, and waits for the result.
fn solve(rig: &mut Rig) {
    let answer = Solver::new(game(rig).shelf(), Budget::GAME).finish();
    answer.pours().unwrap().iter().for_each(|step| pour(rig, step.from, step.to));
    rig.wait_for("result");
}

fn open_levels(rig: &mut Rig) {
    rig.go_home();
    rig.click("levels");
}

fn enter_code(rig: &mut Rig, code: &str) {
    rig.go_home();
    rig.click("enter-code");
    rig.type_text(code);
    rig.click("ok");
    rig.frames(6);
}

#[test]
fn keys_and_a_pad_choose_put_down_pour_undo_and_restart() {
    use {GamepadButton::*, KeyCode::*};
    let controls = [(Space, South), (ArrowRight, DPadRight), (KeyZ, East), (KeyR, West)];
    for by_pad in [false, true] {
        let mut rig = open();
        let pad = rig.new_pad();
        for (key, button) in [0, 0, 0, 1, 0, 2, 2, 3].map(|index| controls[index]) {
            if by_pad { rig.pad_press(pad, button) } else { rig.press(key) }
        }
        assert_eq!(
            rig.trace.inputs(),
            json!([{ "pour": { "from": 0, "to": 1 } }, "undo", "undo", "restart"])
        );
        assert_eq!(rig.trace.events("refused")[0]["refusal"], "nothing_to_undo");
    }
}

#[test]
fn the_mouse_pours_and_a_refusal_costs_nothing() {
    let mut rig = open();
    ["spot-0", "spot-3", "spot-0", "spot-1", "undo"].iter().for_each(|id| rig.click(id));
    assert_eq!(rig.trace.events("refused")[0]["refusal"], "other_fruit");
    assert_eq!((rig.trace.events("undone").len(), game(&mut rig).moves()), (1, 2));
}

#[test]
fn the_next_level_is_one_press_away_and_two_windows_keep_each_others_marks() {
    let saves = TempDir::new().unwrap();
    let (mut first, mut second) = (open_with_saves(&saves), open_with_saves(&saves));
    solve(&mut first);
    assert!(page_text(&mut first).contains("Score: 150"));
    first.press(KeyCode::Space);
    assert_eq!(JamJars::mode(game(&mut first).level()).unwrap(), "level-2");

    open_levels(&mut second);
    second.click("level-2");
    solve(&mut second);
    let mut later = open_with_saves(&saves);
    assert_eq!(game(&mut later).level(), &Campaign::levels()[2]);
    open_levels(&mut later);
    assert!(page_text(&mut later).contains("2 of 60 sorted · 6 of 180 stars"));
}

#[test]
fn the_win_line_follows_the_last_level() {
    let mut rig = open();
    for _ in 1..Campaign::levels().len() {
        solve(&mut rig);
        rig.click("next-level");
    }
    solve(&mut rig);
    let pours: u32 = Campaign::levels().iter().filter_map(|level| level.minimum).sum();
    assert!(page_text(&mut rig).contains(&format!("All 60 shelves sorted in {pours} pours")));
    rig.click("endless");
    solve(&mut rig);
    rig.click("next-level");
    assert_eq!(game(&mut rig).level().name, "Batch 2");
}

#[test]
fn a_hint_says_what_is_left_and_gives_up_the_bonus() {
    let mut rig = open();
    rig.press(KeyCode::KeyH);
    assert_eq!(rig.trace.prompt(), "3 pours to go, at best. A hint costs two stars.");
    let first = Solver::new(game(&mut rig).shelf(), Budget::GAME).finish().hint().unwrap().pour;
    pour(&mut rig, first.from, first.to);
    rig.tap("hint");
    assert!(rig.trace.prompt().starts_with("2 pours to go, at best"));
    solve(&mut rig);
    assert!(page_text(&mut rig).contains("Score: 100"));
}

#[test]
fn a_dead_end_is_noticed_unless_the_player_turns_that_off() {
    let mut rig = open();
    enter_code(&mut rig, "4 CAAB BBAA BCCC -");
    let start = *game(&mut rig).shelf();
    let is_fatal = |mut shelf: Shelf, step| {
        shelf.pour(step).is_ok() && Solver::new(&shelf, Budget::GAME).finish().pours().is_none()
    };
    let fatal = start.pours().find(|step| is_fatal(start, (*step).into())).unwrap();
    pour(&mut rig, fatal.from, fatal.to);
    assert!(rig.trace.prompt().contains("Go back 1 pour"), "{}", rig.trace.prompt());

    ["pause", "options", "dead-end-notice", "back", "resume"].iter().for_each(|id| rig.tap(id));
    assert!(!rig.trace.prompt().contains("no longer"));
    rig.tap("hint");
    assert!(rig.trace.prompt().contains("Go back 1 pour") && !game(&mut rig).hinted());
}

#[test]
fn a_shelf_code_is_proven_or_refused_and_can_be_copied() {
    for (code, words) in [("4 ABAB BABA", "cannot be solved"), ("4 AAAAA", "overfull")] {
        let mut rig = open();
        enter_code(&mut rig, code);
        assert!(page_text(&mut rig).contains(words), "{}", page_text(&mut rig));
    }
    let mut rig = open();
    enter_code(&mut rig, " 4  abab baba - -");
    assert_eq!(game(&mut rig).level().minimum, Some(7));
    ["pause", "copy-code"].iter().for_each(|id| rig.click(id));
    assert_eq!(rig.trace.last("share")["text"], "4 ABAB BABA - -");
}

#[test]
fn a_search_that_gives_up_says_so_and_claims_no_minimum() {
    let mut rig = open();
    let code = "8 OTWCJTZP CJWZOUSZ XYQEJIMP NHYTZVEX WKGRSPMJ XUYQHNYW IHILAYDO ZXGDTRSV NFHXDKSN \
        KMGNEQCA IAXATHPJ CYGUBQBO XPLBENDF GMMLDMPT UQEFFHRT LWAFEZHO YKFBUWCQ SVACXFRN \
        YPELKAHV IVCKBJMW LUUAJVOG NRFKURDV GQLSZOOI BEZBKQID TSGVRMLR PBIWCDJS - - -";
    enter_code(&mut rig, code);
    assert!(page_text(&mut rig).contains("Proving"), "the search is sliced");
    rig.frames(300);
    assert!(page_text(&mut rig).contains("The search gave up"));
    rig.click("play-it");
    assert_eq!((game(&mut rig).shelf().jar_count(), game(&mut rig).level().minimum), (29, None));
    rig.tap("hint");
    rig.frames(300);
    assert!(rig.trace.prompt().contains("or maybe fewer: the search gave up"));
}

#[test]
fn thirty_two_jars_fit_a_phone_and_a_still_shelf_is_not_drawn_again() {
    let mut rig = open();
    enter_code(&mut rig, &format!("2 {}- -", "AB BA ".repeat(15)));
    for (width, height) in [(64.0, 3000.0), (3000.0, 64.0), (844.0, 390.0), (360.0, 640.0)] {
        rig.resize(width, height);
    }
    let controls = rig.trace.controls();
    let spots = controls
        .iter()
        .filter(|(id, rect)| id.starts_with("spot") && rect.size().min_element() >= 44.0);
    assert_eq!(spots.count(), 32);
    pour(&mut rig, 0, 31);
    assert_eq!(game(&mut rig).shelf().jar(31).len(), 1);
    rig.wait(3.0);
    let drawn = |rig: &Rig| rig.app.world().resource::<Workload>().figures_drawn;
    let before = drawn(&rig);
    rig.frames(30);
    assert_eq!(drawn(&rig), before);
}
