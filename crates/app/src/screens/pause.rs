//! The pause page.

use crate::input::Nav;
use crate::session::{OpenGame, Playable, Screen};
use crate::ui::Page;

pub(super) fn fill<G: Playable>(game: &mut OpenGame<G>, page: &mut Page) {
    page.title(if game.session.current.played { "Paused" } else { "Ready?" });
    game.cabinet.label.iter().for_each(|name| page.note(name));
    if game.fill_empty_seats() {
        // The keys that take a seat also work this page.
        page.ignore_input();
        page.hold_focus("resume");
    }
    let navs = &game.devices.navs;
    if page.named("resume").primary("Resume")
        || navs.contains(&Nav::Pause)
        || navs.contains(&Nav::Back)
    {
        game.resume();
    }
    page.row(|page| {
        if page.named("restart").button("Restart") {
            game.restart();
        }
        if game.restarted_run().is_some() && page.named("undo-restart").button("Undo restart") {
            game.undo_restart();
        }
    });
    super::players::add_seats(game, page);
    G::pause_items(&mut game.desk(), page);
    page.row(|page| {
        if page.named("replay").button("Replay") {
            game.watch_own_run();
        }
        if page.named("options").button("Options") {
            game.navigation.open(Screen::Options);
        }
        if page.named("home").button("Home") {
            game.navigation.go_home();
        }
    });
}
