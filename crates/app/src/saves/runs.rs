//! Runs in progress. Each has a key of its own, which only the window that made it writes a run
//! to, so no run ever replaces another.

use super::{Standing, Store};
use fairstep_sim::replay::{Limits, Notes, Replay, ReplayError};
use fairstep_sim::{Game, Purpose, Run, seed_from_text};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct SavedRun {
    /// Its code.
    pub(crate) replay: String,
    pub(crate) purpose: Purpose,
    /// What a list calls it, and says of how far it has got.
    pub(crate) name: String,
    pub(crate) headline: String,
    /// In milliseconds since 1970, and later than any that was saved before it.
    pub(crate) saved_at: u64,
    /// Whether a person has sent it an input.
    pub(crate) touched: bool,
    /// Whether the player restarted or discarded it. It is kept to be taken back.
    pub(crate) given_up: bool,
    /// The key of the run that was given up for this one.
    pub(crate) replaces: Option<String>,
}

impl SavedRun {
    /// Whether `key` is that of a run of `game`.
    pub(crate) fn has_key(game: &str, key: &str) -> bool {
        key.strip_prefix(&format!("run-{game}.")).is_some_and(|rest| rest.contains('.'))
    }

    /// Every run of `game` with its key, latest first.
    pub(crate) fn all(store: &mut Store, game: &str) -> Vec<(String, Self)> {
        let keys = store.keys("run-").into_iter().filter(|key| Self::has_key(game, key));
        let mut runs: Vec<(_, Self)> =
            keys.filter_map(|key| Some((key.clone(), store.load(&key)?))).collect();
        runs.sort_by_key(|(_, run)| Reverse(run.saved_at));
        runs
    }

    /// A key that no other run has.
    pub(crate) fn new_key(&self, game: &str) -> String {
        let hash = seed_from_text(&format!("{} {}", self.saved_at, self.replay));
        format!("run-{game}.{}.{hash:016x}", self.purpose.kind())
    }

    pub(crate) fn read<G: Game>(&self) -> Result<Replay<G>, ReplayError> {
        Replay::from_code_within(&self.replay, Limits::Saved)
    }

    /// Removes the run under `key`, unless another window has saved it since `saved_at`.
    pub(crate) fn remove_unchanged(store: &mut Store, key: &str, saved_at: u64) {
        store.update(key, move |run: Option<Self>| run.filter(|run| run.saved_at != saved_at));
    }
}

/// The last run of a game that was played to its end.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct LastResult {
    pub(crate) run: SavedRun,
    pub(crate) standing: Option<Standing>,
}

impl LastResult {
    pub(crate) fn key(game: &str) -> String {
        format!("result-{game}")
    }
}

/// A run as it was stored in one of three slots, with no purpose.
#[derive(Serialize, Deserialize)]
pub(crate) struct SlotRun {
    pub(crate) replay: String,
    #[serde(default)]
    pub(crate) rival: Option<String>,
    #[serde(default)]
    pub(crate) saved_at: u64,
}

impl SlotRun {
    /// The keys of the usual run, the daily one and the challenge.
    pub(crate) fn keys(game: &str) -> [String; 3] {
        ["", ".daily", ".challenge"].map(|slot| format!("run-{game}{slot}"))
    }
}

/// The run as of the last frame. The writer encodes it when it is due, or as the page closes.
#[derive(Clone)]
struct Draft<G: Game> {
    replay: Replay<G>,
    saved: SavedRun,
}

/// Where the open run is stored.
pub(crate) struct RunFile<G: Game> {
    draft: Arc<Mutex<Draft<G>>>,
    /// The key that this window writes to, once it has written.
    own: Option<String>,
    /// Where the run was read from, and when it had been saved there.
    source: Option<(String, u64)>,
}

fn lock<G: Game>(draft: &Mutex<Draft<G>>) -> MutexGuard<'_, Draft<G>> {
    draft.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<G: Game> RunFile<G> {
    /// For a run that is new, or that was read from the key `source`.
    pub(crate) fn new(replay: Replay<G>, saved: SavedRun, source: Option<String>) -> Self {
        let source = source.map(|key| (key, saved.saved_at));
        Self { draft: Arc::new(Mutex::new(Draft { replay, saved })), own: None, source }
    }

    pub(crate) fn key(&self) -> Option<&str> {
        self.own.as_deref().or(self.source.as_ref().map(|(key, _)| key.as_str()))
    }

    /// Something of the run as it was last saved.
    pub(crate) fn peek<T>(&self, read: impl FnOnce(&SavedRun) -> T) -> T {
        read(&lock(&self.draft).saved)
    }

    /// Saves `run` within a second, with what `describe` says of it. It gives false, and leaves
    /// the last save, once the run is too long to be read again.
    pub(crate) fn save(
        &mut self,
        store: &mut Store,
        run: &Run<G>,
        notes: Notes,
        describe: impl FnOnce(&mut SavedRun),
    ) -> bool {
        if !Replay::fits(run, Limits::Saved) {
            return false;
        }
        let mut draft = lock(&self.draft);
        draft.replay.catch_up(run);
        draft.replay.notes = notes;
        describe(&mut draft.saved);
        let key = self.own.get_or_insert_with(|| {
            store.hurry();
            SavedRun { replay: draft.replay.to_code(), ..draft.saved.clone() }.new_key(G::ID)
        });
        drop(draft);
        let draft = Arc::clone(&self.draft);
        store.save_soon(key, move || {
            // Copied first, so that no frame waits for the encoding.
            let Draft { replay, saved } = lock(&draft).clone();
            SavedRun { replay: replay.to_code(), ..saved }
        });
        self.remove_source(store);
        true
    }

    fn remove_source(&mut self, store: &mut Store) {
        if let Some((key, saved_at)) = self.source.take() {
            SavedRun::remove_unchanged(store, &key, saved_at);
        }
    }

    pub(crate) fn remove(mut self, store: &mut Store) {
        self.remove_source(store);
        self.own.iter().for_each(|key| store.remove(key));
    }
}
