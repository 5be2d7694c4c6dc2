//! What is kept between launches.

use fairstep_sim::jam_jars::{Campaign, JamJars, Level, endless};
use serde::{Deserialize, Serialize};

/// A player's way through the campaign and endless play, and their one option.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub(super) campaign: Campaign,
    /// The furthest level of endless play that has been solved.
    pub(super) batches: u32,
    pub(super) hides_dead_ends: bool,
}

/// Where `level` stands in endless play, which names its levels by their number.
pub(super) fn batch_number(level: &Level) -> Option<u32> {
    level.name.strip_prefix("Batch ")?.parse().ok()
}

impl Progress {
    /// Keeps a solved run, and gives the campaign level that follows it.
    pub(super) fn record(&mut self, game: &JamJars) -> Option<usize> {
        // A designer's shelf may have any name.
        let next = batch_number(game.level()).filter(|it| *it == self.batches.saturating_add(1));
        self.batches = next.unwrap_or(self.batches);
        self.campaign.record(game)
    }

    pub(super) fn next_batch(&self, seed: u64) -> Level {
        endless(seed, self.batches.saturating_add(1))
    }

    /// Takes the best of both. The option stays as this window has it.
    pub(super) fn merge(&mut self, other: Self) {
        self.campaign.merge(other.campaign);
        self.batches = self.batches.max(other.batches);
    }
}
