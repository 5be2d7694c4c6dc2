//! The way through the app's pages. Nothing else names a page or a control of one.

use crate::check::{Listed, Shown, Table};
use crate::games::Game;
use bevy::prelude::*;
use fairstep::Launch;
use fairstep_tests::Rig;
use std::collections::BTreeMap;
use std::path::Path;

pub fn launch(launch: Launch, utc_offset: i32) -> Rig {
    Rig::launch(Launch { utc_offset, ..launch })
}

/// Leaves play for the pause page, or for the result if the run is over.
pub fn pause(rig: &mut Rig) {
    rig.frames(1);
    if rig.trace.screen() == "play" {
        rig.press(KeyCode::Escape);
    }
}

/// Says whether play went on, rather than pausing again where another window has got to.
pub fn resume(rig: &mut Rig) -> bool {
    // The model plays in no time, so this could be taken for the last Resume's double click.
    if rig.trace.last("screen")["ready"] != true {
        rig.wait(0.4);
    }
    rig.click("resume");
    rig.frames(1);
    rig.trace.screen() == "play"
}

fn to_menu(rig: &mut Rig) {
    if !rig.trace.last("screen")["game"].is_null() {
        rig.go_home();
    }
    if rig.trace.screen() != "menu" {
        rig.press(KeyCode::Escape);
    }
}

/// Goes to the home page of `game`, and says whether it went into a first play instead.
pub fn enter(rig: &mut Rig, game: Game) -> bool {
    if rig.trace.last("screen")["game"] == game.id() {
        rig.go_home();
        return false;
    }
    to_menu(rig);
    rig.click(game.id());
    rig.frames(1);
    rig.trace.screen() == "play"
}

/// The purpose and the name of the run on the screen.
pub fn label(rig: &mut Rig) -> Option<String> {
    let start = rig.trace.last("start");
    Some(format!("{}: {}.", start["purpose"].as_str()?, start["name"].as_str()?))
}

pub fn shows_race_of_championship(rig: &mut Rig) -> bool {
    rig.trace.last("start")["purpose"] == "round"
}

pub fn says_new_best(rig: &mut Rig) -> bool {
    rig.words().contains("A new best!")
}

fn click_if_there(rig: &mut Rig, id: &str) -> bool {
    rig.has(id).then(|| rig.click(id)).is_some()
}

fn answer(rig: &mut Rig, id: &str, text: &str) {
    rig.click(id);
    rig.type_text(text);
    rig.click("ok");
    rig.frames(4);
}

/// Says whether the page offers one.
pub fn new_game(rig: &mut Rig) -> bool {
    click_if_there(rig, "play") || click_if_there(rig, "new-game")
}

pub fn level(rig: &mut Rig, number: usize) {
    rig.follow(&["levels", &format!("level-{number}")]);
}

pub fn endless(rig: &mut Rig) {
    rig.click("endless");
}

pub fn daily(rig: &mut Rig) {
    rig.click("daily");
}

pub fn seed(rig: &mut Rig, text: &str) {
    answer(rig, "play-a-seed", text);
}

pub fn shelf_code(rig: &mut Rig, code: &str) {
    answer(rig, "enter-code", code);
}

pub fn race(rig: &mut Rig, is_trial: bool) {
    rig.follow(&[if is_trial { "time-trial" } else { "single-race" }, "race"]);
}

/// Goes to its next race from the setup page, or `by_play` from the home page's Play, if that is
/// offered. Says whether it went by Play.
pub fn championship(rig: &mut Rig, by_play: bool) -> bool {
    if by_play {
        rig.follow(&["championship", "back"]);
        if new_game(rig) {
            return true;
        }
    }
    open_championship_setup(rig);
    rig.click("race");
    false
}

/// After a last race the card leads there by way of the podium.
fn open_championship_setup(rig: &mut Rig) {
    rig.click("championship");
    click_if_there(rig, "new-championship");
}

pub fn start_over(rig: &mut Rig) {
    rig.follow(&["championship", "start-over"]);
}

/// Turns to the championship that is at race `number`.
pub fn take_back_championship(rig: &mut Rig, number: usize) {
    open_championship_setup(rig);
    let place = numbers(rig, "Take back: At race ").iter().position(|own| *own == number);
    rig.click(&format!("take-back-{}", place.expect("lost championship") + 1));
}

/// Turns one of the setup page's choices on to its next value.
pub fn change_setup(rig: &mut Rig, which: usize) {
    rig.click("single-race");
    turn(rig, ["mode", "track", "car", "rivals"][which % 4]);
}

fn turn(rig: &mut Rig, id: &str) {
    let (_, rect) = rig.trace.controls().into_iter().find(|(own, _)| own == id).expect(id);
    rig.click_at(rect.center().with_x(rect.max.x - 20.0));
}

pub fn restart(rig: &mut Rig) {
    rig.click("restart");
}

pub fn undo_restart(rig: &mut Rig) {
    rig.click("undo-restart");
}

pub fn open_file(rig: &mut Rig, file: &Path) {
    rig.drop_file(file);
}

pub fn beat_this(rig: &mut Rig) {
    rig.click("beat-this");
}

/// From the middle of the replay.
pub fn take_over(rig: &mut Rig) {
    rig.follow(&["scrub", "take-over"]);
}

pub fn export(rig: &mut Rig) -> String {
    rig.follow(&["options", "export-saves"]);
    rig.trace.last("download")["text"].as_str().unwrap().to_owned()
}

/// Opens the list of runs, and gives the ids of those in progress or those given up.
fn list(rig: &mut Rig, is_given_up: bool) -> Vec<String> {
    rig.go_home();
    click_if_there(rig, "all-runs");
    let ids = rig.trace.controls().into_iter().map(|(id, _)| id);
    ids.filter(|id| id.starts_with(if is_given_up { "take-back-" } else { "run-" })).collect()
}

/// Brings back the run that `choose` picks by its place among so many, unless there are none.
pub fn bring_back(rig: &mut Rig, is_given_up: bool, choose: impl FnOnce(usize) -> usize) -> bool {
    let ids = list(rig, is_given_up);
    (!ids.is_empty()).then(|| rig.click(&ids[choose(ids.len())])).is_some()
}

/// Gives up the run that was last on the screen.
pub fn give_up(rig: &mut Rig) {
    list(rig, false);
    rig.click("give-up-1");
}

/// The number that follows `start` in each line of the page.
fn numbers(rig: &mut Rig, start: &str) -> Vec<usize> {
    let number = |line: &str| line.strip_prefix(start)?.split(' ').next()?.parse().ok();
    rig.words().lines().filter_map(number).collect()
}

/// What `game` is launched with, to be read.
pub fn front_door(game: Game) -> Option<String> {
    Some(format!("{}/home", game.id()))
}

/// Reads every page of `game`. That changes the saves, so each `fresh` app must be on a copy.
pub fn read(game: Game, fresh: impl Fn() -> Rig) -> Shown {
    let rig = &mut fresh();
    let mut shown = Shown { streak: numbers(rig, "Daily · ").pop().unwrap_or(0), ..default() };
    if game == Game::JamJars {
        shown.levels_solved = numbers(rig, "Levels: ")[0];
        shown.next_batch = numbers(rig, "Endless: Batch ")[0];
    }
    if game == Game::Dustup {
        rig.click("championship");
        shown.next_race = numbers(rig, "Race ")[0];
        shown.other_races = numbers(rig, "Take back: At race ");
        rig.go_home();
    }
    shown.tables = tables(rig, game);
    let counts = [false, true].map(|is_given_up| (is_given_up, list(rig, is_given_up).len()));
    for (is_given_up, count) in counts {
        for place in (0..count).rev() {
            // A run in progress goes to the top as it is opened, and a given-up one leaves its list.
            bring_back(rig, is_given_up, |_| if is_given_up { place } else { count - 1 });
            shown.runs.push(Listed { mark: game.see(rig).mark, label: label(rig), is_given_up });
            // Turning to another championship moves its other races between the lists.
            if is_given_up && game == Game::Dustup && shows_race_of_championship(rig) {
                *rig = fresh();
            }
        }
    }
    shown
}

fn tables(rig: &mut Rig, game: Game) -> BTreeMap<String, Table> {
    let mut tables = BTreeMap::new();
    rig.click("records");
    while rig.has("record-1") {
        let words = rig.words();
        let name = words.lines().nth(1).unwrap().trim_start_matches(": ").to_owned();
        if tables.contains_key(&name) {
            break;
        }
        let headline = |line: &str| Some(line.split_once(".  ")?.1.rsplit_once(": ")?.0.to_owned());
        rig.click("record-1");
        rig.frames(1);
        rig.follow(&["link", "close"]);
        let first = game.read(rig.trace.last("share")["text"].as_str().unwrap());
        tables.insert(name, (words.lines().filter_map(headline).collect(), first.mark));
        if rig.has("mode") {
            turn(rig, "mode");
        }
    }
    tables
}
