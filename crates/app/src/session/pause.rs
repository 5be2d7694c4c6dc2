//! The pause page.

use super::Desk;
use crate::input::Nav;
use crate::screens::Screen;
use crate::{Page, Playable};

impl<G: Playable> Desk<'_, G> {
    pub(super) fn pause_page(&mut self, page: &mut Page) {
        page.title(if self.session.current.played { "Paused" } else { "Ready?" });
        self.cabinet.label.iter().for_each(|name| page.note(name));
        // The game's items come first in time, since they may claim this frame's presses.
        let items = page.aside(|page| G::pause_items(self, page));
        let navs = &self.shell.devices.navs;
        if page.primary("Resume") || navs.contains(&Nav::Pause) || navs.contains(&Nav::Back) {
            self.resume();
        }
        page.row(|page| {
            if page.button("Restart") {
                self.restart();
            }
            if self.restarted_run().is_some() && page.button("Undo restart") {
                self.undo_restart();
            }
        });
        page.insert(items);
        page.row(|page| {
            if page.button("Replay") {
                self.watch_own_run();
            }
            if page.button("Options") {
                self.shell.open(Screen::Options);
            }
            if page.button("Home") {
                self.shell.go_home();
            }
        });
    }
}
