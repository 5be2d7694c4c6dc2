//! The pause page.

use crate::input::Nav;
use crate::session::{OpenGame, Playable, Screen};
use crate::ui::Page;

pub(super) fn fill<G: Playable>(game: &mut OpenGame<G>, page: &mut Page) {
    page.title(if game.session.current.played { "Paused" } else { "Ready?" });
    game.cabinet.label.iter().for_each(|name| page.note(name));
    // The game's items come first in time, since they may claim this frame's presses.
    let items = page.aside(|page| G::pause_items(&mut game.desk(), page));
    let navs = &game.devices.navs;
    if page.primary("Resume") || navs.contains(&Nav::Pause) || navs.contains(&Nav::Back) {
        game.resume();
    }
    page.row(|page| {
        if page.button("Restart") {
            game.restart();
        }
        if game.restarted_run().is_some() && page.button("Undo restart") {
            game.undo_restart();
        }
    });
    page.insert(items);
    page.row(|page| {
        if page.button("Replay") {
            game.watch_own_run();
        }
        if page.button("Options") {
            game.navigation.open(Screen::Options);
        }
        if page.button("Home") {
            game.navigation.go_home();
        }
    });
}
