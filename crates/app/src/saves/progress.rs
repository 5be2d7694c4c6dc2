//! A game's progress, and its run in progress.

use super::Store;
use crate::Playable;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(default, bound = "")]
pub(crate) struct Kept<G: Playable> {
    /// Whether the first play has taught the game.
    pub(crate) learned: bool,
    pub(crate) progress: G::Progress,
}

impl<G: Playable> Default for Kept<G> {
    fn default() -> Self {
        Self { learned: false, progress: Default::default() }
    }
}

impl<G: Playable> Kept<G> {
    pub(super) fn key() -> String {
        format!("progress-{}", G::ID)
    }

    pub(crate) fn load(store: &mut Store) -> Self {
        store.load(&Self::key()).unwrap_or_default()
    }

    /// Saves this, together with what any other window has achieved meanwhile.
    pub(crate) fn save(&mut self, store: &mut Store) {
        if let Some(stored) = store.load::<Self>(&Self::key()) {
            self.learned |= stored.learned;
            G::merge(&mut self.progress, stored.progress);
        }
        store.save(&Self::key(), self);
    }
}

/// A run that was left unfinished, and the run that it was out to beat, each as a replay's code.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedRun {
    pub(crate) replay: String,
    #[serde(default)]
    pub(crate) rival: Option<String>,
}

impl SavedRun {
    pub(crate) fn key(game: &str) -> String {
        format!("run-{game}")
    }
}
