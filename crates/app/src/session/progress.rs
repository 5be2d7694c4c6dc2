//! What a game keeps between launches, beside its runs and records.

use super::Playable;
use crate::saves::{Mergeable, Shared};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
#[serde(default, bound = "")]
pub(crate) struct SavedProgress<G: Playable> {
    /// Whether the first play has taught the game.
    pub(crate) learned: bool,
    pub(crate) progress: G::Progress,
}

impl<G: Playable> Default for SavedProgress<G> {
    fn default() -> Self {
        Self { learned: false, progress: Default::default() }
    }
}

impl<G: Playable> SavedProgress<G> {
    pub(crate) fn shared() -> Shared<Self> {
        Shared::new(format!("progress-{}", G::ID))
    }
}

impl<G: Playable> Mergeable for SavedProgress<G> {
    fn merge(&mut self, other: Self) {
        self.learned |= other.learned;
        G::merge(&mut self.progress, other.progress);
    }
}
