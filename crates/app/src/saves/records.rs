//! The ten best results for each game and mode, each with its replay.

use super::Store;
use crate::Playable;
use fairstep_sim::daily::Day;
use fairstep_sim::replay::Replay;
use fairstep_sim::seed_from_text;
use serde::{Deserialize, Serialize};

const TABLE_LENGTH: usize = 10;
const DAILY_MODE: &str = "Daily";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) mode: String,
    pub(crate) score: u64,
    pub(crate) seconds: f64,
    pub(crate) headline: String,
    pub(crate) day: Day,
    /// The game speed in percent, if it was under 100.
    pub(crate) slowed: Option<u8>,
    pub(crate) replay: String,
}

impl Record {
    /// The table in which a run competes, if it is in one.
    pub(crate) fn mode<G: Playable>(level: &G::Level, daily: bool) -> Option<String> {
        if daily { Some(DAILY_MODE.to_owned()) } else { G::mode(level) }
    }

    /// The record of a run that ended in `game`, unless it can set none.
    pub(crate) fn of<G: Playable>(replay: &Replay<G>, game: &G, day: Day) -> Option<Self> {
        let notes = replay.notes;
        let fair = !notes.bot && !notes.taken_over && !replay.is_tuned();
        let mode = Self::mode::<G>(&replay.recording.setup.level, notes.daily.is_some());
        Some(Self {
            mode: mode.filter(|_| fair && game.outcome().is_over() && game.earns_record())?,
            score: game.score(),
            seconds: game.now().seconds(),
            headline: game.headline(),
            day,
            slowed: notes.slowed,
            replay: replay.to_code(),
        })
    }

    pub(super) fn prefix(game: &str, mode: Option<&str>) -> String {
        let mode = mode.map(|mode| format!("{:016x}.", seed_from_text(mode)));
        format!("record-{game}.{}", mode.unwrap_or_default())
    }

    fn key(&self, game: &str) -> String {
        format!("{}{:016x}", Self::prefix(game, Some(&self.mode)), seed_from_text(&self.replay))
    }

    /// The records of one mode, or of all; best first, and among equals the quickest.
    pub(crate) fn table(store: &mut Store, game: &str, mode: Option<&str>) -> Vec<Self> {
        let keys = store.keys(&Self::prefix(game, mode));
        let mut records: Vec<Self> = keys.iter().filter_map(|key| store.load(key)).collect();
        records.sort_by(|a, b| b.score.cmp(&a.score).then(a.seconds.total_cmp(&b.seconds)));
        records
    }

    /// Files this if it is among the best, and gives its place, from 0.
    pub(crate) fn file(&self, store: &mut Store, game: &str) -> Option<usize> {
        let mut table = Self::table(store, game, Some(&self.mode));
        table.retain(|other| other.replay != self.replay);
        let beats = |other: &Self| (other.score, self.seconds) >= (self.score, other.seconds);
        let place = Some(table.partition_point(beats)).filter(|place| *place < TABLE_LENGTH)?;
        store.save(&self.key(game), self);
        table.iter().skip(TABLE_LENGTH - 1).for_each(|beaten| store.remove(&beaten.key(game)));
        Some(place)
    }
}
