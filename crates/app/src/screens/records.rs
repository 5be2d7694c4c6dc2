//! The open game's tables of records.

use crate::saves::{Record, Table};
use crate::session::{Arrival, Navigation, OpenGame, Playable, Screen};
use crate::ui::Ui;
use bevy::prelude::*;

/// The records, read when the page opened, and the table being shown.
#[derive(Resource, Default)]
pub(super) struct Tables {
    /// Each with its name.
    tables: Vec<(String, Vec<Record>)>,
    shown: usize,
    /// Whether it was opened from a run that is in no table.
    is_unrelated: bool,
}

pub(super) fn plugin(app: &mut App) {
    super::add_page(app.init_resource::<Tables>(), Screen::Records, fill);
}

impl Tables {
    /// Opens the page on `wanted`, even if that is empty; or else on the table last added to.
    pub(super) fn open<G: Playable>(&mut self, game: &mut OpenGame<G>, wanted: Option<Table>) {
        let mut tables = Table::load_all(game.store, G::ID);
        let missing = wanted.clone().filter(|wanted| tables.iter().all(|(own, _)| own != wanted));
        tables.extend(missing.map(|table| (table, Vec::new())));
        let name = |table: &Table| match table {
            Table::Mode(id) => G::mode_name(id),
            Table::Daily(day) => format!("Daily {day}"),
        };
        tables.sort_by_cached_key(|(table, _)| match table {
            // Level 2 comes before Level 10, and the dailies last, from the latest back.
            Table::Mode(_) => {
                let name = name(table);
                let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
                (false, stem.to_owned(), name[stem.len()..].parse().unwrap_or(0))
            }
            Table::Daily(day) => (true, String::new(), u32::MAX - day.0),
        });
        let latest = |index: &usize| tables[*index].1.iter().map(|it| (it.set_at, it.day)).max();
        let shown = tables.iter().position(|(own, _)| Some(own) == wanted.as_ref());
        let shown = shown.or((0..tables.len()).max_by_key(latest)).unwrap_or(0);
        let tables = tables.into_iter().map(|(table, it)| (name(&table), it)).collect();
        let is_unrelated = game.session.has_run && wanted.is_none();
        *self = Tables { tables, shown, is_unrelated };
        game.navigation.open(Screen::Records);
    }
}

fn fill(mut ui: ResMut<Ui>, mut tables: ResMut<Tables>, mut navigation: ResMut<Navigation>) {
    let page = &mut ui.page;
    page.title("Records");
    let Tables { tables, shown, is_unrelated } = &mut *tables;
    if *is_unrelated {
        page.note("No table is kept for the run that you have just played.");
    }
    let names: Vec<_> = tables.iter().map(|(name, _)| name.as_str()).collect();
    match &names[..] {
        [] => {}
        [only] => page.heading(*only),
        _ => drop(page.named("mode").choice("", shown, &names)),
    }
    let records = tables.get(*shown).map_or(&[][..], |(_, records)| records);
    if records.is_empty() {
        page.text("No records yet. Your ten best will be here, each with its replay.");
        return page.note("Practice, tuned runs and races that are not finished set none.");
    }
    for (place, record) in records.iter().enumerate() {
        if place == records.len().div_ceil(2).max(4) {
            page.second_column();
        }
        let speed = record.slowed.map(|speed| format!(" at {speed}%")).unwrap_or_default();
        let label = format!("{}.  {}{speed}", place + 1, record.headline);
        if page.named(format!("record-{}", place + 1)).entry(&label, &record.day.to_string()) {
            navigation.arrival = Some(Arrival::Record(record.replay.clone()));
        }
    }
    page.note("Choose one to watch it, or to beat it.");
}
