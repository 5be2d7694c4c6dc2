//! All the saves as one file, to take to another device. An import only adds.

use super::Playable;
use super::filing::proven_record;
use super::progress::SavedProgress;
use super::upgrade::{upgrade, with_purpose};
use crate::platform::LARGEST_FILE;
use crate::saves::{
    self, Daily, LastResult, Options, Record, SavedRun, Shared, SlotRun, Store, Table,
};
use fairstep_render::text::counted;
use fairstep_sim::replay::{Limits, Replay};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::BTreeMap;

/// The data of each document, by its key.
pub(crate) type Documents = BTreeMap<String, Value>;

/// Takes one game's documents out of an import.
pub(crate) type Importer = fn(&mut Store, &mut Import);

/// Everything that is saved, and whether all of it could be read; or why there is no export.
pub(crate) fn export(store: &mut Store) -> Result<(String, bool), &'static str> {
    // The data folder may hold files that are not ours.
    let kinds = ["progress-", "run-", "result-", "daily-", "record-"];
    let mut keys = kinds.map(|kind| store.keys(kind)).concat();
    keys.push(Options::KEY.to_owned());
    let is_whole = keys.iter().all(|key| store.storage.read(key).is_ok());
    let load = |key: String| Some((key.clone(), store.load(&key)?));
    let text = saves::encode(&keys.into_iter().filter_map(load).collect::<Documents>());
    match text.len() <= LARGEST_FILE {
        true => Ok((text, is_whole)),
        false => Err("The saves are too large to import again. Copy the data folder instead."),
    }
}

/// What is left of a file, and what has come of the rest.
#[derive(Default)]
pub(crate) struct Import {
    documents: Documents,
    records: usize,
    runs: usize,
    given_up: usize,
    /// The games whose progress or dailies it added to.
    games: Vec<&'static str>,
    outranked: usize,
    refused: usize,
}

impl Import {
    fn take<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        serde_json::from_value(self.documents.remove(key)?).inspect_err(|_| self.refused += 1).ok()
    }

    fn take_all<T: DeserializeOwned>(&mut self, wanted: impl Fn(&str) -> bool) -> Vec<T> {
        let keys: Vec<_> = self.documents.keys().filter(|key| wanted(key)).cloned().collect();
        keys.iter().filter_map(|key| self.take(key)).collect()
    }

    fn report(&self, took_options: bool) -> String {
        let some = |count: usize, noun: &str, rest: &str| {
            (count > 0).then(|| format!("{}{rest}", counted(count, noun)))
        };
        let taken = [
            some(self.records, "record", ""),
            some(self.runs, "run", " in progress"),
            some(self.given_up, "given-up run", ""),
            (!self.games.is_empty()).then(|| format!("progress in {}", self.games.join(", "))),
            took_options.then(|| "options".to_owned()),
        ];
        let left = [
            some(self.outranked, "record", " outside the ten best"),
            some(self.refused, "item", " that did not check out"),
            some(self.documents.len(), "item", " of games that are not here"),
        ];
        let list = |parts: &[Option<String>]| {
            parts.iter().flatten().map(String::as_str).collect::<Vec<_>>().join("; ")
        };
        let (taken, left) = (list(&taken), list(&left));
        let first = match (taken.is_empty(), left.is_empty()) {
            (true, true) => "Everything in that save is here already.".to_owned(),
            (true, false) => "Nothing was imported.".to_owned(),
            (false, _) => format!("Imported {taken}."),
        };
        if left.is_empty() { first } else { format!("{first} Left out: {left}.") }
    }
}

/// Adds an exported file to what is here, and says what came of it.
pub(super) fn import(
    documents: Documents,
    games: impl Iterator<Item = Importer>,
    store: &mut Store,
    options: &mut Shared<Options>,
) -> String {
    let mut import = Import { documents, ..Import::default() };
    let took_options = import.take(Options::KEY).is_some_and(|other| options.import(store, other));
    games.for_each(|import_game| import_game(store, &mut import));
    import.report(took_options)
}

/// No key of the file is ever used as a name here, and no result is taken on trust.
pub(crate) fn import_game<G: Playable>(store: &mut Store, import: &mut Import) {
    upgrade::<G>(store);
    let mut kept = SavedProgress::<G>::shared();
    let theirs: Option<SavedProgress<G>> = import.take(kept.key());
    let mut runs: Vec<SavedRun> = import.take_all(|key| SavedRun::has_key(G::ID, key));
    let none = SavedProgress::<G>::default();
    for (slot, key) in SlotRun::keys(G::ID).iter().enumerate() {
        if let Some(run) = import.take(key) {
            let run = with_purpose::<G>(run, slot > 0, &theirs.as_ref().unwrap_or(&none).progress);
            import.refused += usize::from(run.is_none());
            runs.extend(run);
        }
    }

    let progressed = theirs.is_some_and(|theirs| Shared::import(&mut kept, store, theirs));
    kept.refresh(store);
    import_runs::<G>(store, import, runs, &kept.progress);
    let daily: Option<Daily> = import.take(&Daily::key(G::ID));
    if daily.is_some_and(|daily| daily.add_to(store, G::ID)) || progressed {
        import.games.push(G::TITLE);
    }
    let key = LastResult::key(G::ID);
    if let Some(result) = import.take::<LastResult>(&key) {
        store.update(&key, move |own| own.or(Some(result.clone())));
    }

    let prefix = Record::prefix(G::ID);
    let claims: Vec<Record> = import.take_all(|key| key.starts_with(&prefix));
    let mut proven: Vec<_> = claims.iter().filter_map(proven_record::<G>).collect();
    import.refused += claims.len() - proven.len();
    proven.sort_by_key(|record| std::cmp::Reverse(record.merit));
    for record in proven {
        if !record.is_stored(store, G::ID) {
            record.add(store, G::ID);
            let is_taken = record.is_stored(store, G::ID);
            *(if is_taken { &mut import.records } else { &mut import.outranked }) += 1;
        }
    }
}

/// Adds each of `runs`, unless it is here already, as far on or further, or has been finished here.
fn import_runs<G: Playable>(
    store: &mut Store,
    import: &mut Import,
    runs: Vec<SavedRun>,
    progress: &G::Progress,
) {
    if runs.is_empty() {
        return;
    }
    let mut here: Vec<_> = SavedRun::all(store, G::ID).into_iter().map(|(_, run)| run).collect();
    let records = Table::load_all(store, G::ID).into_iter().flat_map(|(_, records)| records);
    let last = store.load::<LastResult>(&LastResult::key(G::ID)).map(|result| result.run.replay);
    let codes = records.map(|record| record.replay).chain(last);
    let finished: Vec<Replay<G>> =
        codes.filter_map(|code| Replay::from_code_within(&code, Limits::Saved).ok()).collect();
    for run in runs {
        let Some(replay) = run.read::<G>().ok().filter(|replay| replay.verify().is_ok()) else {
            import.refused += 1;
            continue;
        };
        let continues = |own: &SavedRun| {
            own.purpose == run.purpose && own.read().is_ok_and(|own| replay.leads_to(&own))
        };
        // A run with no input yet leads to every other of its seed.
        let is_finished = run.touched && finished.iter().any(|own| replay.leads_to(own));
        if !is_finished && !here.iter().any(continues) {
            let waits = super::keeping::is_in_progress::<G>(&run, progress);
            *(if waits { &mut import.runs } else { &mut import.given_up }) += 1;
            let run = SavedRun { replaces: None, ..run };
            store.save(&run.new_key(G::ID), &run);
            here.push(run);
        }
    }
}
