//! What a game keeps between launches, beside its runs and records.

use super::Playable;
use crate::input::Device;
use crate::saves::{Mergeable, Shared};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize)]
#[serde(default, bound = "")]
pub(crate) struct SavedProgress<G: Playable> {
    /// Whether the first play has taught the game.
    pub(crate) learned: bool,
    pub(crate) progress: G::Progress,
    /// The device in each seat of an unfinished run of several, by its series or else its seed.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) devices: BTreeMap<u64, Vec<Option<Device>>>,
}

impl<G: Playable> Default for SavedProgress<G> {
    fn default() -> Self {
        Self { learned: false, progress: Default::default(), devices: BTreeMap::new() }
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
