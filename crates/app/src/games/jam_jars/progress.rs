//! What is kept between launches.

use fairstep_sim::Round;
use fairstep_sim::jam_jars::{Campaign, Level, endless};
use serde::{Deserialize, Serialize};

/// The ids of the modes.
pub(super) const CAMPAIGN: &str = "campaign";
pub(super) const ENDLESS: &str = "endless";

pub(super) fn campaign_round(index: usize) -> Round {
    Round::new(CAMPAIGN, index as u32 + 1)
}

/// The round of a level in a run that release 0.1 saved. An endless one has only its stored name.
pub(super) fn round_of_old_run(level: &Level) -> Option<Round> {
    let batch = || Some(Round::new(ENDLESS, level.name.strip_prefix("Batch ")?.parse().ok()?));
    Campaign::index_of(level).map(campaign_round).or_else(batch)
}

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

    /// The round that [`Progress::next_level`] is.
    pub(super) fn next_round(&self) -> Round {
        self.campaign.next().map_or(Round::new(ENDLESS, self.next_batch()), campaign_round)
    }

    /// Takes the best of both. The option stays as this window has it.
    pub(super) fn merge(&mut self, other: Self) {
        self.campaign.merge(other.campaign);
        self.batches = self.batches.max(other.batches);
    }
}
