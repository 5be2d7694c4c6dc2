//! Today's challenge in each game.

use crate::Page;
use crate::saves::Daily;
use crate::shell::{Arrival, Shell};

pub(super) fn open(shell: &mut Shell) {
    shell.dailies =
        shell.listings.iter().map(|game| Daily::load(&mut shell.store, game.id)).collect();
    shell.open(super::Screen::Daily);
}

pub(super) fn fill(shell: &mut Shell, page: &mut Page) {
    let today = shell.today();
    page.title("Daily challenge");
    page.note(format!("{today} UTC · the same for everyone"));
    let mut lines = Vec::new();
    for (game, (listing, daily)) in
        shell.listings.clone().iter().zip(shell.dailies.clone()).enumerate()
    {
        let streak = Some(daily.streak(today))
            .filter(|days| *days > 0)
            .map(|days| format!("{days}-day streak"));
        let status = [Some(daily.headline(today).unwrap_or("Not played yet").to_owned()), streak];
        let status: Vec<_> = status.into_iter().flatten().collect();
        if page.named(listing.id).entry(listing.title, &status.join(" · ")) {
            shell.enter(game);
            shell.arrival = Some(Arrival::Daily);
        }
        lines.extend(daily.line(listing.title, today));
    }
    if !lines.is_empty() && page.button("Share today's results") {
        shell.share("Today's results", lines.join("\n"));
    }
}
