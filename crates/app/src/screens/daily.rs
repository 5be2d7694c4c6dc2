//! Today's challenge in each game.

use crate::platform::{Calendar, Request};
use crate::saves::{DailyStatus, Refresh, Store};
use crate::session::{Arrival, Catalog, GameInfo, Navigation, Screen};
use crate::ui::Ui;
use bevy::prelude::*;
use fairstep_sim::daily::Day;

pub(super) fn plugin(app: &mut App) {
    super::add_page(app, Screen::Daily, fill);
}

/// How each game stood when it was last read, and on which date.
#[derive(Default)]
struct Statuses(Option<Day>, Vec<DailyStatus>);

fn fill(
    (mut ui, mut navigation): (ResMut<Ui>, ResMut<Navigation>),
    (mut store, mut refreshes): (ResMut<Store>, MessageReader<Refresh>),
    (catalog, calendar): (Res<Catalog>, Res<Calendar>),
    mut requests: MessageWriter<Request>,
    mut statuses: Local<Statuses>,
) {
    let (page, today) = (&mut ui.page, calendar.today());
    if refreshes.read().count() > 0 || statuses.0 != Some(today) {
        let load = |game: &GameInfo| {
            (game.upgrade)(&mut store);
            DailyStatus::load(&mut store, game.id, today, calendar.utc_offset())
        };
        *statuses = Statuses(Some(today), catalog.games.iter().map(load).collect());
    }
    page.title("Daily challenge");
    page.note(format!("{today} · the same for everyone"));
    let mut lines = Vec::new();
    for (index, (game, status)) in catalog.games.iter().zip(&statuses.1).enumerate() {
        if page.named(game.id).entry(game.title, &status.summary()) {
            navigation.enter(index, Arrival::Daily);
        }
        lines.extend(status.line(catalog.name, game.title, today));
    }
    if !lines.is_empty() && page.named("share-today-s-results").button("Share today's results") {
        requests.write(Request::Share { title: "Today's results".into(), text: lines.join("\n") });
    }
}
