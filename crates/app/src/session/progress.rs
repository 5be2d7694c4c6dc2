//! What a game keeps between launches, beside its runs and records.

use crate::Playable;
use crate::saves::{Mergeable, Shared};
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
    pub(crate) fn shared() -> Shared<Self> {
        Shared::new(format!("progress-{}", G::ID))
    }
}

impl<G: Playable> Mergeable for Kept<G> {
    fn merge(&mut self, other: Self) {
        self.learned |= other.learned;
        G::merge(&mut self.progress, other.progress);
    }
}
