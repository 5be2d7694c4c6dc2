//! The open game's tables of records.

use crate::Page;
use crate::saves::Record;
use crate::shell::Shell;

/// The records, read when the page opened, and the mode being shown.
#[derive(Default)]
pub(crate) struct Tables {
    records: Vec<Record>,
    modes: Vec<String>,
    shown: usize,
}

/// Opens the page on `mode`, if that has any records.
pub(crate) fn open(shell: &mut Shell, game: &str, mode: Option<String>) {
    let records = Record::table(&mut shell.store, game, None);
    let mut modes: Vec<_> = records.iter().map(|record| record.mode.clone()).collect();
    // Shorter names first puts Level 2 before Level 10.
    modes.sort_by_key(|mode| (mode.len(), mode.clone()));
    modes.dedup();
    let shown = modes.iter().position(|own| Some(own) == mode.as_ref()).unwrap_or(0);
    shell.tables = Tables { records, modes, shown };
    shell.open(super::Screen::Records);
}

pub(super) fn fill(shell: &mut Shell, page: &mut Page) {
    page.title("Records");
    let Tables { records, modes, shown } = &mut shell.tables;
    let Some(mode) = modes.get(*shown) else {
        return page.text("Finish a game, and your ten best will be here, each with its replay.");
    };
    let table: Vec<_> = records.iter().filter(|record| record.mode == *mode).collect();
    if modes.len() > 1 {
        page.named("mode").choice("", shown, modes);
    } else {
        page.heading(mode);
    }
    let mut chosen = None;
    for (place, record) in table.iter().enumerate() {
        if place == table.len().div_ceil(2).max(4) {
            page.second_column();
        }
        let speed = record.slowed.map(|speed| format!(" at {speed}%")).unwrap_or_default();
        let label = format!("{}.  {}{speed}", place + 1, record.headline);
        if page.named(format!("record-{}", place + 1)).entry(&label, &record.day.to_string()) {
            chosen = Some(record.replay.clone());
        }
    }
    page.note("Choose one to watch it, or to beat it.");
    if let Some(Err(cause)) = chosen.map(|code| shell.open_replay(&code)) {
        shell.notify(cause);
    }
}
