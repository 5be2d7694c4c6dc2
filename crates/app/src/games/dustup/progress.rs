//! What is kept between launches: the choices, and the championships.

use super::championships::{Championships, Series, track_named};
use crate::Design;
use fairstep_sim::Skill;
use fairstep_sim::dustup::{Dustup, Entry, Model, Race};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// What the setup page sets up. It never says what a race counts as.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contest {
    SingleRace,
    Championship,
    TimeTrial,
}

#[derive(Serialize, Deserialize)]
#[serde(default, remote = "Self")]
pub struct Progress {
    pub contest: Contest,
    /// By name. An unknown one is the first track.
    pub track: String,
    /// The file in the designer's folder that is raced instead, while it is there.
    pub design: Option<String>,
    /// The car of the person in each seat.
    pub cars: [Model; Race::MOST_CARS],
    pub rivals: Skill,
    pub championships: Championships,
    /// A championship as it was stored when there could be only one. Reading moves it.
    #[serde(skip_serializing)]
    series: Option<Series>,
}

impl Serialize for Progress {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, to)
    }
}

impl<'de> Deserialize<'de> for Progress {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut progress = Self::deserialize(from)?;
        if let Some(series) = progress.series.take() {
            progress.championships = Championships::of(series);
        }
        Ok(progress)
    }
}

impl Default for Progress {
    fn default() -> Self {
        let (track, design, championships, series) = Default::default();
        let (contest, cars, rivals) = (Contest::SingleRace, [Model::Buggy; _], Skill::Newcomer);
        Self { contest, track, design, cars, rivals, championships, series }
    }
}

impl Progress {
    /// The place among `designs` of the chosen track, if it is one of them.
    pub fn design(&self, designs: &[Design<Dustup>]) -> Option<usize> {
        designs.iter().position(|design| Some(&design.file) == self.design.as_ref())
    }

    /// The race that the choices come to. A championship keeps the drivers that it began with.
    pub fn race(&self, contest: Contest, people: usize, designs: &[Design<Dustup>]) -> Race {
        let designed = self.design(designs).map(|index| designs[index].level.track.clone());
        let track = designed.unwrap_or_else(|| track_named(&self.track));
        let entries = Entry::lineup(&self.cars[..people.clamp(1, Race::MOST_CARS)], self.rivals);
        match contest {
            Contest::SingleRace => Race::new(track, entries),
            Contest::Championship => self.championships.next_race(entries),
            Contest::TimeTrial => Race::time_trial(track, self.cars[0]),
        }
    }
}
