//! An exported save, taken in by the headless app and then put to use.
//!
//! A file that starts with a space is not imported: its documents are put straight in the data
//! folder, where nothing has checked them.

#![no_main]

mod mutate;

use bevy::prelude::{FileDragAndDrop, KeyCode, default};
use fairstep::Launch;
use fairstep_tests::{GAMES, Rig};
use serde_json::{Value, json};
use std::path::Path;

/// Ways from the menu, and from a game's home page, to all that shows or uses what was saved.
const FROM_THE_MENU: [&[&str]; 2] =
    [&["daily", "share-today-s-results"], &["options", "export-saves", "keys-and-pad"]];
const FROM_THE_HOME: [&[&str]; 10] = [
    &["records", "record-1"],
    &["how-to-play"],
    &["continue", "undo-restart", "restart"],
    &["all-runs", "take-back-1"],
    &["last-result", "try-again"],
    &["race-your-best"],
    &["championship", "standings", "next-race"],
    &["championship", "take-back-1", "race"],
    &["levels"],
    &["endless"],
];
/// Noon on the day of the golden save.
const NOW: u64 = 20_820 * 86_400_000 + 43_200_000;

libfuzzer_sys::fuzz_mutator!(|file: &mut [u8], size: usize, most: usize, seed: u32| {
    match mutate::mutated(&file[..size], seed).filter(|new| new.len() <= most) {
        Some(new) => {
            file[..new.len()].copy_from_slice(&new);
            new.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(file, size, most),
    }
});

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let (folder, is_stored) = (tempfile::TempDir::new().unwrap(), file.starts_with(b" "));
    if is_stored {
        store(file, folder.path());
    }
    let data_dir = Some(folder.path().to_owned());
    let rig = &mut Rig::launch(Launch { data_dir, clock: Some(NOW), ..default() });
    if !is_stored {
        let path_buf = folder.path().join("export.txt");
        std::fs::write(&path_buf, file).unwrap();
        let window = bevy::prelude::Entity::PLACEHOLDER;
        rig.send(FileDragAndDrop::DroppedFile { window, path_buf });
        rig.frames(2);
    }
    let text = String::from_utf8_lossy(file);
    if text.contains("daily-") || text.contains("options") {
        FROM_THE_MENU.iter().for_each(|way| follow(rig, "menu", way));
    }
    for game in GAMES.into_iter().filter(|game| text.contains(game)) {
        follow(rig, "menu", &[game]);
        FROM_THE_HOME.iter().for_each(|way| follow(rig, "home", way));
    }
});

fn store(file: &[u8], folder: &Path) {
    let save: Value = serde_json::from_slice(file).unwrap_or_default();
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-.".contains(letter);
    for (key, data) in save["data"].as_object().into_iter().flatten() {
        if key.len() < 100 && key.chars().all(is_plain) {
            let document = json!({ "format": save["format"], "data": data });
            std::fs::write(folder.join(format!("{key}.json")), document.to_string()).unwrap();
        }
    }
}

fn click_if_there(rig: &mut Rig, id: &str) -> bool {
    rig.has(id).then(|| rig.click(id)).is_some()
}

/// Goes back to the screen `from`, and clicks as far along `way` as it leads.
fn follow(rig: &mut Rig, from: &str, way: &[&str]) {
    for _ in 0..6 {
        if rig.trace.screen() != from && !click_if_there(rig, "home") {
            rig.press(KeyCode::Escape);
        }
    }
    if way.iter().take_while(|id| click_if_there(rig, id)).count() > 0 {
        rig.wait(0.1);
    }
}
