//! The pause and result pages.

use super::Desk;
use crate::input::Nav;
use crate::platform::{self, Errand};
use crate::screens::{self, Screen};
use crate::{Page, Playable};

/// For this long the result ignores the keys of play, which may still be being hammered.
const DEAF_SECONDS: f32 = 0.15;

pub(super) fn pause<G: Playable>(desk: &mut Desk<G>, page: &mut Page) {
    page.title("Paused");
    let navs = &desk.shell.devices.navs;
    if page.primary("Resume") || navs.contains(&Nav::Pause) || navs.contains(&Nav::Back) {
        desk.resume();
    }
    if page.button("Restart") {
        desk.restart();
    }
    G::pause_items(desk, page);
    page.second_column();
    page.row(|page| {
        if page.button("How to play") {
            screens::open_help(desk.shell);
        }
        if page.button("Options") {
            desk.shell.open(Screen::Options);
        }
    });
    page.row(|page| {
        if platform::HAS_INSPECTOR && page.button("Inspector") {
            desk.shell.errands.push(Errand::ToggleInspector);
        }
        if page.button("Menu") {
            desk.shell.leave();
        }
    });
}

pub(super) fn result<G: Playable>(desk: &mut Desk<G>, page: &mut Page, age: f32) {
    if age < DEAF_SECONDS && !desk.controls().presses().is_empty() {
        page.ignore_input();
    }
    G::result(desk, page);
    for cause in desk.game().outcome().causes() {
        page.fault(*cause);
    }
    let marks = desk.session.current.marks;
    let notes = [
        marks.bot.then(|| "Played by the bot".to_owned()),
        marks.tuned.then(|| "Tuned".to_owned()),
        marks.slowed.map(|speed| format!("Played at {speed}% speed")),
    ];
    let notes: Vec<_> = notes.into_iter().flatten().collect();
    if !notes.is_empty() {
        page.note(notes.join(" · "));
    }
    page.second_column();
    G::result_items(desk, page);
    if page.button("Menu") || desk.shell.devices.navs.contains(&Nav::Back) {
        desk.shell.leave();
    }
}
