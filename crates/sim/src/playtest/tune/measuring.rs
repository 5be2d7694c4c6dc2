//! Having tunings played for a search, and reading its goals' figures off them.

use super::target::Target;
use crate::playtest::study::Bots;
use crate::playtest::{Estimate, Plan, Playtest};
use crate::{Game, Player, Time};

/// How far on from the search's own seeds those that confirm begin.
pub(super) const UNSEEN: u32 = 1_000_000;
/// For a percentile of length, a run may be stopped at this many times the goal's number.
const LONG_ENOUGH: f64 = 2.0;

/// Fields by their places in the tuning, each with a new value.
pub(super) type Changes = Vec<(usize, f64)>;

pub(super) struct Search<G: Game> {
    pub(super) bots: Bots<G>,
    pub(super) plan: Plan<G>,
    pub(super) targets: Vec<Target>,
}

impl<G: Game> Search<G> {
    pub(super) async fn measure_one(
        &self,
        purpose: &str,
        changes: &[(usize, f64)],
        first: u32,
        seeds: u32,
    ) -> Vec<Estimate> {
        self.measure(purpose, &[changes.to_vec()], first, seeds).await.concat()
    }

    /// Each goal's figure under each of `tunings`, on the `seeds` that begin `first` runs on.
    pub(super) async fn measure(
        &self,
        purpose: &str,
        tunings: &[Changes],
        first: u32,
        seeds: u32,
    ) -> Vec<Vec<Estimate>> {
        let players = self.players();
        let test = |changes: &Changes, player: Player| {
            let limit = if first >= UNSEEN { self.plan.limit } else { self.limit_for(player) };
            Playtest::new(Plan { player, limit, ..self.plan.changed(changes, first) }, seeds)
        };
        let tests = tunings.iter().flat_map(|it| players.iter().map(|player| test(it, *player)));
        let played = self.bots.play(purpose, tests.collect()).await;
        let found = |tests| self.targets.iter().map(|target| target.estimate(tests)).collect();
        played.chunks(players.len()).map(found).collect()
    }

    pub(super) fn players(&self) -> Vec<Player> {
        let is_named = |player: &Player| self.targets.iter().any(|it| it.goal.player == *player);
        Player::ALL.into_iter().filter(is_named).collect()
    }

    pub(super) fn limit_for(&self, player: Player) -> Time {
        let own = self.targets.iter().filter(|target| target.goal.player == player);
        let whole = self.plan.limit.seconds();
        let needed = |it: &Target| match it.is_length_percentile() {
            true => (it.goal.number * LONG_ENOUGH).min(whole),
            false => whole,
        };
        Time::from_seconds(own.map(needed).fold(0.0, f64::max))
    }

    pub(super) fn levels(&self, found: &[Estimate]) -> Vec<f64> {
        self.targets.iter().zip(found).map(|(target, found)| target.level_of(*found)).collect()
    }

    pub(super) fn shifts(&self, from: &[Estimate], to: &[Estimate]) -> Vec<f64> {
        self.levels(to).iter().zip(self.levels(from)).map(|(to, from)| to - from).collect()
    }

    pub(super) fn miss(&self, found: &[Estimate]) -> f64 {
        self.targets.iter().zip(self.levels(found)).map(|(target, level)| target.miss(level)).sum()
    }
}
