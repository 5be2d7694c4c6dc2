//! A game's progress, and its run in progress.

use super::store::{Gathered, Store};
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
        store.gather(&Self::key(), self);
    }
}

impl<G: Playable> Gathered for Kept<G> {
    fn merge(&mut self, stored: Self) {
        self.learned |= stored.learned;
        G::merge(&mut self.progress, stored.progress);
    }
}

/// A run that was left unfinished, and the run that it was out to beat, each as a replay's code.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedRun {
    pub(crate) replay: String,
    #[serde(default)]
    pub(crate) rival: Option<String>,
    /// In milliseconds since 1970.
    #[serde(default)]
    pub(crate) saved_at: u64,
}

/// Each game keeps a run of each kind, so that taking up one kind loses no other.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Slot {
    #[default]
    Usual,
    Daily,
    /// A run to beat, a seed that was typed, or practice.
    Challenge,
}

impl Slot {
    pub(crate) const ALL: [Self; 3] = [Self::Usual, Self::Daily, Self::Challenge];

    pub(crate) fn key(self, game: &str) -> String {
        format!("run-{game}{}", ["", ".daily", ".challenge"][self as usize])
    }
}
