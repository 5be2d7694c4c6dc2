//! A series of races, with standings.

use super::{Dustup, Entry, Placing, Race, Track};
use crate::{Game, Seat};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The same cars over several tracks. It is a plain value, so it can be saved between races.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Championship {
    tracks: Vec<Track>,
    entries: Vec<Entry>,
    results: Vec<Vec<Placing>>,
}

/// One line of the standings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Whose.
    pub seat: Seat,
    /// The driver's name.
    pub name: &'static str,
    /// The car and its driver.
    pub entry: Entry,
    /// The points from every race so far.
    pub points: u32,
    /// Those from the last race.
    pub gained: u32,
    /// The races won.
    pub wins: u32,
    /// The score from every race so far.
    pub score: u64,
}

impl Championship {
    /// One race on each of `tracks`, such as [`Track::shipped`].
    pub fn new(tracks: impl IntoIterator<Item = Track>, entries: Vec<Entry>) -> Self {
        Self { tracks: tracks.into_iter().collect(), entries, results: Vec::new() }
    }

    /// This one part-way through, after the races that gave these [`results`](Self::results).
    pub fn after(self, results: Vec<Vec<Placing>>) -> Self {
        Self { results, ..self }
    }

    /// The tracks, in order.
    pub fn tracks(&self) -> &[Track] {
        &self.tracks
    }

    /// The results of each race so far.
    pub fn results(&self) -> &[Vec<Placing>] {
        &self.results
    }

    /// The race to run next, or none when all have been run.
    pub fn next_race(&self) -> Option<Race> {
        let track = self.tracks.get(self.results.len())?;
        Some(Race::new(track.clone(), self.entries.clone()))
    }

    /// Counts `race` if it is over and was on the next track, and says whether it did.
    pub fn record(&mut self, race: &Dustup) -> bool {
        let counts =
            race.outcome().is_over() && self.tracks.get(self.results.len()) == Some(race.track());
        if counts {
            self.results.push(race.results());
        }
        counts
    }

    /// The leader first: by points, then wins, then the place in the last race.
    pub fn standings(&self) -> Vec<Standing> {
        let line = |(index, entry): (usize, Entry)| {
            let seat = Seat(index as u8);
            let own = self.results.iter().flatten().filter(|placing| placing.seat == seat);
            let last = own.clone().next_back();
            // The results may come from a save, which can hold any numbers.
            let standing = Standing {
                seat,
                name: entry.name(index),
                entry,
                points: own.clone().map(|placing| placing.points).fold(0, u32::saturating_add),
                gained: last.map_or(0, |placing| placing.points),
                wins: own.clone().filter(|p| p.place == 1 && p.time.is_some()).count() as u32,
                score: own.map(|placing| placing.score).fold(0, u64::saturating_add),
            };
            (standing, last.map(|placing| placing.place))
        };
        let mut lines: Vec<_> =
            Race::starters(&self.entries).into_iter().enumerate().map(line).collect();
        lines.sort_by_key(|(standing, last)| (Reverse((standing.points, standing.wins)), *last));
        lines.into_iter().map(|(standing, _)| standing).collect()
    }
}
