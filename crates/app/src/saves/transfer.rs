//! All the saves as one file, to take to another device.

use super::store::{self, Store};
use super::{Daily, Kept, Record, SavedRun, Slot};
use crate::Playable;
use crate::options::Options;
use crate::shell::Shell;
use fairstep_sim::replay::Replay;
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;

/// The data of each document, by its key.
type Documents = BTreeMap<String, Value>;

/// Takes in one game's documents, and gives the count of those that it had to refuse.
pub(crate) type Import = fn(&mut Store, &Documents) -> usize;

pub(crate) fn export(store: &mut Store) -> String {
    // The data folder may hold files that are not ours.
    let keys = ["progress-", "run-", "daily-", "record-"].map(|kind| store.keys(kind)).concat();
    let keys = keys.into_iter().chain([Options::KEY.to_owned()]);
    store::encode(
        &keys.filter_map(|key| Some((key.clone(), store.load(&key)?))).collect::<Documents>(),
    )
}

/// Adds an exported file to what is here. Only the options are replaced.
pub(crate) fn import(shell: &mut Shell, text: &str) -> Result<(), String> {
    let documents: Documents =
        store::decode(text.as_bytes()).map_err(|fault| format!("That save {fault}."))?;
    let mut refused = 0;
    shell.options = read(&documents, Options::KEY, &mut refused).unwrap_or(shell.options.clone());
    refused += shell
        .listings
        .iter()
        .map(|game| (game.import)(&mut shell.store, &documents))
        .sum::<usize>();
    shell.leave();
    shell.notify(match refused {
        0 => "The saves were imported.".to_owned(),
        _ => format!("The saves were imported, except for {refused} that did not check out."),
    });
    Ok(())
}

fn read<'a, T: Deserialize<'a>>(
    documents: &'a Documents,
    key: &str,
    refused: &mut usize,
) -> Option<T> {
    T::deserialize(documents.get(key)?).inspect_err(|_| *refused += 1).ok()
}

/// No key of the file is ever used as a name here, and no score is taken on trust.
pub(crate) fn import_game<G: Playable>(store: &mut Store, documents: &Documents) -> usize {
    let mut refused = 0;
    if let Some(mut kept) = read::<Kept<G>>(documents, &Kept::<G>::key(), &mut refused) {
        kept.save(store);
    }
    if let Some(daily) = read::<Daily>(documents, &Daily::key(G::ID), &mut refused) {
        daily.add_to(store, G::ID);
    }
    for key in Slot::ALL.map(|slot| slot.key(G::ID)) {
        if let Some(run) = read::<SavedRun>(documents, &key, &mut refused)
            && store.load::<SavedRun>(&key).is_none()
        {
            store.save(&key, &run);
        }
    }
    let prefix = Record::prefix(G::ID, None);
    for claim in documents.iter().filter(|(key, _)| key.starts_with(&prefix)) {
        let proven = Record::deserialize(claim.1).ok().and_then(|claim| {
            let replay = Replay::<G>::from_code(&claim.replay).ok()?;
            let record = Record::of(&replay, replay.verify().ok()?.game(), claim.day)?;
            Some(Record { replay: claim.replay, ..record })
        });
        match proven {
            Some(record) => drop(record.file(store, G::ID)),
            None => refused += 1,
        }
    }
    refused
}
