//! Today's challenge in each game.

use crate::Page;
use crate::saves::DailyStatus;
use crate::shell::{Arrival, Shell};

pub(super) fn fill(shell: &mut Shell, page: &mut Page) {
    let (today, offset) = (shell.today(), shell.utc_offset());
    if shell.is_new_screen || shell.dailies.as_ref().is_none_or(|(day, _)| *day != today) {
        let store = &mut shell.store;
        let load = |game: &super::Listing| {
            (game.upgrade)(store);
            DailyStatus::load(store, game.id, today, offset)
        };
        shell.dailies = Some((today, shell.listings.iter().map(load).collect()));
    }
    page.title("Daily challenge");
    page.note(format!("{today} · the same for everyone"));
    let mut lines = Vec::new();
    let statuses = shell.dailies.clone().into_iter().flat_map(|(_, statuses)| statuses);
    for (game, (listing, status)) in shell.listings.clone().iter().zip(statuses).enumerate() {
        if page.named(listing.id).entry(listing.title, &status.summary()) {
            shell.enter(game, Arrival::Daily);
        }
        lines.extend(status.line(shell.name, listing.title, today));
    }
    if !lines.is_empty() && page.button("Share today's results") {
        shell.share("Today's results", lines.join("\n"));
    }
}
