//! The days on which a game's daily challenge was played, and how the latest went.

use super::store::{Gathered, Store};
use fairstep_sim::daily::{Day, streak};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Daily {
    days: BTreeSet<Day>,
    /// The best run of the latest day: its day, score and headline.
    best: Option<(Day, u64, String)>,
}

impl Gathered for Daily {
    fn merge(&mut self, stored: Self) {
        self.days.extend(stored.days);
        self.best = self.best.take().max(stored.best);
    }
}

impl Daily {
    pub(super) fn key(game: &str) -> String {
        format!("daily-{game}")
    }

    pub(crate) fn load(store: &mut Store, game: &str) -> Self {
        store.load(&Self::key(game)).unwrap_or_default()
    }

    pub(crate) fn of_run(day: Day, score: u64, headline: String) -> Self {
        Self { days: [day].into(), best: Some((day, score, headline)) }
    }

    /// Adds this to what is stored, and gives the two together.
    pub(crate) fn add_to(mut self, store: &mut Store, game: &str) -> Self {
        store.gather(&Self::key(game), &mut self);
        self
    }

    pub(crate) fn streak(&self, today: Day) -> u32 {
        streak(&self.days, today)
    }

    /// The headline of the best run of `day`, if that is the latest day played.
    pub(crate) fn headline(&self, day: Day) -> Option<&str> {
        self.best.as_ref().filter(|(played, ..)| *played == day).map(|(.., text)| text.as_str())
    }

    /// A line to share about `day`.
    pub(crate) fn line(&self, title: &str, day: Day) -> Option<String> {
        let (headline, streak) = (self.headline(day)?, self.streak(day));
        Some(format!("Fairstep · {title} daily {day} · {headline} · {streak}-day streak"))
    }
}
