//! What is kept between launches.

use fairstep_sim::Round;
use fairstep_sim::jam_jars::{Campaign, Level, endless};
use serde::{Deserialize, Serialize};

/// The ids of the modes.
pub(super) const CAMPAIGN: &str = "campaign";
pub(super) const ENDLESS: &str = "endless";

/// A player's way through the campaign and endless play, and their one option.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub(super) campaign: Campaign,
    /// The furthest level of endless play that has been solved.
    pub(super) batches: u32,
    pub(super) hides_dead_ends: bool,
}

impl Progress {
    pub(super) fn next_batch(&self) -> u32 {
        self.batches.saturating_add(1)
    }

    pub(super) fn next_level(&self, seed: u64) -> Level {
        match self.campaign.next() {
            Some(index) => Campaign::levels()[index].clone(),
            None => endless(seed, self.next_batch()),
        }
    }

    pub(super) fn round_of(level: &Level) -> Option<Round> {
        let campaign =
            Campaign::index_of(level).map(|index| Round::new(CAMPAIGN, index as u32 + 1));
        // An endless level holds nothing but its name to tell which it is.
        campaign
            .or_else(|| Some(Round::new(ENDLESS, level.name.strip_prefix("Batch ")?.parse().ok()?)))
    }

    /// Takes the best of both. The option stays as this window has it.
    pub(super) fn merge(&mut self, other: Self) {
        self.campaign.merge(other.campaign);
        self.batches = self.batches.max(other.batches);
    }
}
