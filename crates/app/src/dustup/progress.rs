//! What is kept between launches: the choices, and the championship so far.

use crate::Design;
use fairstep_sim::Skill;
use fairstep_sim::dustup::{Championship, Dustup, Entry, Model, Placing, Race, Track};
use serde::{Deserialize, Serialize};

/// What the next race is part of.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contest {
    SingleRace,
    Championship,
    TimeTrial,
}

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub contest: Contest,
    /// By name. An unknown one is the first track.
    pub track: String,
    /// The file in the designer's folder that is raced instead, while it is there.
    pub design: Option<String>,
    /// The car of the person in each seat.
    pub cars: [Model; Race::MOST_CARS],
    pub rivals: Skill,
    /// The championship, from the end of its first race until the end of the next one's.
    series: Option<Series>,
    /// How many championships have been given up or begun, so that the latest is known.
    generation: u32,
}

/// A championship, with its tracks by name.
#[derive(Serialize, Deserialize)]
pub struct Series {
    tracks: Vec<String>,
    entries: Vec<Entry>,
    results: Vec<Vec<Placing>>,
}

impl Default for Progress {
    fn default() -> Self {
        let cars = [Model::Buggy; _];
        let (contest, rivals) = (Contest::SingleRace, Skill::Newcomer);
        Self {
            contest,
            track: String::new(),
            design: None,
            cars,
            rivals,
            series: None,
            generation: 0,
        }
    }
}

fn track_named(name: &str) -> Track {
    Track::shipped().find(|track| track.plan().name == name).unwrap_or_default()
}

impl Progress {
    /// Gives up the championship.
    pub fn start_over(&mut self) {
        (self.series, self.generation) = (None, self.generation.saturating_add(1));
    }

    /// Takes `other`'s championship, if that is a later one or further on.
    pub fn merge(&mut self, other: Self) {
        let reach = |it: &Self| (it.generation, it.series.as_ref().map(|own| own.results.len()));
        if reach(&other) > reach(self) {
            (self.series, self.generation) = (other.series, other.generation);
        }
    }

    /// The championship that was last raced in, whether or not it has ended.
    pub fn championship(&self) -> Option<Championship> {
        let Series { tracks, entries, results } = self.series.as_ref()?;
        let tracks = tracks.iter().map(|name| track_named(name));
        Some(Championship::new(tracks, entries.clone()).after(results.clone()))
    }

    /// The championship, if it is the chosen contest and has races both run and to run.
    pub fn under_way(&self) -> Option<Championship> {
        let chosen = self.championship().filter(|_| self.contest == Contest::Championship);
        chosen.filter(|series| series.next_race().is_some())
    }

    fn series_for(&self, entries: Vec<Entry>) -> Championship {
        self.under_way().unwrap_or_else(|| Championship::new(Track::shipped(), entries))
    }

    /// The place among `designs` of the chosen track, if it is one of them.
    pub fn design(&self, designs: &[Design<Dustup>]) -> Option<usize> {
        designs.iter().position(|design| Some(&design.file) == self.design.as_ref())
    }

    /// The race that these choices come to. A championship keeps the drivers that it began with.
    pub fn race(&self, people: usize, designs: &[Design<Dustup>]) -> Race {
        let designed = self.design(designs).map(|index| designs[index].level.track.clone());
        let track = designed.unwrap_or_else(|| track_named(&self.track));
        let entries = Entry::lineup(&self.cars[..people.clamp(1, Race::MOST_CARS)], self.rivals);
        match self.contest {
            Contest::SingleRace => Race::new(track, entries),
            Contest::Championship => self.series_for(entries).next_race().unwrap_or_default(),
            Contest::TimeTrial => Race::time_trial(track, self.cars[0]),
        }
    }

    /// Counts `race`, which was run on `level`, if that was the championship's next round.
    pub fn count(&mut self, level: &Race, race: &Dustup) -> bool {
        let mut series = self.series_for(level.entries.clone());
        let counts = self.contest == Contest::Championship
            && series.next_race().as_ref() == Some(level)
            && series.record(race);
        if counts {
            if series.results().len() == 1 {
                self.start_over();
            }
            self.series = Some(Series {
                tracks: series.tracks().iter().map(|track| track.plan().name.clone()).collect(),
                entries: level.entries.clone(),
                results: series.results().to_vec(),
            });
        }
        counts
    }
}
