//! Every championship that has had a race, so that starting another loses none.

use fairstep_sim::dustup::{Championship, Dustup, Entry, Placing, Race, Track};
use fairstep_sim::{Round, seed_from_text};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MODE: &str = "championship";

/// A championship, with its tracks by name.
#[derive(Clone, Serialize, Deserialize)]
pub struct Series {
    tracks: Vec<String>,
    entries: Vec<Entry>,
    results: Vec<Vec<Placing>>,
    /// Whether it began on a designer's tuning, and so counts tuned races.
    #[serde(default)]
    tuned: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Championships {
    /// By their ids.
    all: BTreeMap<u64, Series>,
    /// The id of the one that the player is in, or last finished. An import only fills a blank.
    current: Option<u64>,
}

/// An unknown name is the first track.
pub fn track_named(name: &str) -> Track {
    Track::shipped().find(|track| track.plan().name == name).unwrap_or_default()
}

/// An id that depends only on `source`, and that JSON's readers hold exactly.
fn id_from(source: impl Serialize) -> u64 {
    seed_from_text(&serde_json::json!([source]).to_string()) >> 11
}

impl Series {
    fn is_over(&self) -> bool {
        self.results.len() >= self.tracks.len()
    }
}

impl Championships {
    /// Holding only `series`, which was stored with no id.
    pub fn of(series: Series) -> Self {
        let id = id_from(series.results.first());
        Self { all: [(id, series)].into(), current: Some(id) }
    }

    pub fn get(&self, id: u64) -> Option<Championship> {
        let Series { tracks, entries, results, .. } = self.all.get(&id)?;
        let tracks = tracks.iter().map(|name| track_named(name));
        Some(Championship::new(tracks, entries.clone()).after(results.clone()))
    }

    /// The id of the player's championship, if it is over.
    pub fn finished(&self) -> Option<u64> {
        self.current.filter(|id| self.all.get(id).is_some_and(Series::is_over))
    }

    /// The round that the championship `series` has reached.
    pub fn next_of(&self, series: u64) -> Round {
        let done = self.all.get(&series).map_or(0, |series| series.results.len());
        Round { series, ..Round::new(MODE, done as u32 + 1) }
    }

    /// The round to race next. After a last one, it is the first of a new championship.
    pub fn next_round(&self) -> Round {
        let mut id = self.current.unwrap_or(0);
        while self.all.get(&id).is_some_and(Series::is_over) {
            id = id_from(id);
        }
        self.next_of(id)
    }

    /// The race of the next round, with `entries` if it is the first.
    pub fn next_race(&self, entries: Vec<Entry>) -> Race {
        let begun = self.get(self.next_round().series);
        let series = begun.unwrap_or_else(|| Championship::new(Track::shipped(), entries));
        series.next_race().unwrap_or_default()
    }

    /// The next rounds of the unfinished championships that the player is not in.
    pub fn others(&self) -> Vec<Round> {
        let own = self.next_round().series;
        let others = self.all.iter().filter(|(id, series)| **id != own && !series.is_over());
        others.map(|(id, _)| self.next_of(*id)).collect()
    }

    /// Turns to a new championship. The one that was under way is among the [others](Self::others).
    pub fn start_over(&mut self, seed: u64) {
        self.current = Some(id_from((self.current, self.all.len(), seed)));
    }

    /// Turns to the championship that `round` is next in, if there is one.
    pub fn turn_to(&mut self, round: &Round) {
        // A finished one stays the player's until its successor has had a race.
        let is_successor = self.finished().is_some() && *round == self.next_round();
        if *round == self.next_of(round.series) && !is_successor {
            self.current = Some(round.series);
        }
    }

    /// Whether `race` is what was counted as `round`.
    pub fn has_counted(&self, round: &Round, race: &Dustup) -> bool {
        let counted = |series: &Series| {
            series.results.get((round.number as usize).wrapping_sub(1)) == Some(&race.results())
        };
        self.all.get(&round.series).is_some_and(counted)
    }

    /// Counts `race`, which was run on `level`, if `round` has yet to be run.
    pub fn count(&mut self, round: &Round, level: &Race, race: &Dustup, tuned: bool) {
        let takes_tuned = self.all.get(&round.series).map_or(tuned, |series| series.tuned);
        let fresh = || Championship::new(Track::shipped(), level.entries.clone());
        let mut series = self.get(round.series).unwrap_or_else(fresh);
        let is_next =
            *round == self.next_of(round.series) && series.next_race().as_ref() == Some(level);
        if is_next && (takes_tuned || !tuned) && series.record(race) {
            let tracks = series.tracks().iter().map(|track| track.plan().name.clone()).collect();
            let (entries, results) = (level.entries.clone(), series.results().to_vec());
            self.all.insert(round.series, Series { tracks, entries, results, tuned: takes_tuned });
            self.current = Some(round.series);
        }
    }

    /// Takes in each of `other`'s. One that went two ways on two devices becomes two.
    pub fn merge(&mut self, other: Self) {
        for (mut id, theirs) in other.all {
            let parts_from = |own: &Series| {
                let mut rounds = own.results.iter().zip(&theirs.results);
                rounds.find(|(own, theirs)| own != theirs).map(|(_, theirs)| theirs)
            };
            while let Some(race) = self.all.get(&id).and_then(parts_from) {
                id = id_from((id, race));
            }
            if self.all.get(&id).is_none_or(|own| own.results.len() < theirs.results.len()) {
                self.all.insert(id, theirs);
            }
        }
    }
}
