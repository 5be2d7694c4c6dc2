//! The model of one device's championships.

use crate::games::Mark;
use std::collections::BTreeMap;

pub const RACES: usize = 6;

/// A race of a championship, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Race {
    pub series: u64,
    pub number: usize,
}

#[derive(Clone, Default)]
pub struct Championships {
    /// The races that each has counted.
    counted: BTreeMap<u64, Vec<Mark>>,
    /// The one that the player has chosen, if they ever have.
    chosen: Option<u64>,
}

impl Championships {
    fn next_of(&self, series: u64) -> Race {
        Race { series, number: self.counted.get(&series).map_or(0, Vec::len) + 1 }
    }

    /// What the player races next. A finished championship is followed by a new one.
    pub fn next(&self) -> Race {
        let mut races = (self.chosen.unwrap_or(0)..).map(|series| self.next_of(series));
        races.find(|race| race.number <= RACES).unwrap()
    }

    pub fn has_just_ended(&self) -> bool {
        self.chosen.is_some_and(|series| self.next_of(series).number > RACES)
    }

    /// The next races of the unfinished ones that can be taken back.
    pub fn others(&self) -> Vec<Race> {
        let races = self.counted.keys().map(|series| self.next_of(*series));
        races.filter(|race| race.number <= RACES && *race != self.next()).collect()
    }

    /// Turns to a new one, which `moment` tells from every other.
    pub fn start_over(&mut self, moment: u64) {
        self.chosen = Some(moment * 1000);
    }

    /// To open a race that is due is to choose its championship.
    pub fn open(&mut self, race: Race) {
        let follows_last = self.has_just_ended() && race == self.next();
        if race == self.next_of(race.series) && !follows_last {
            self.chosen = Some(race.series);
        }
    }

    /// Each race counts once, in the championship that it was started in.
    pub fn count(&mut self, race: Race, mark: Mark) {
        if race == self.next_of(race.series) {
            self.counted.entry(race.series).or_default().push(mark);
            self.chosen = Some(race.series);
        }
    }

    /// One that is further on there goes on here, and one that went two ways becomes two.
    pub fn import(&mut self, other: &Self) {
        for (series, theirs) in &other.counted {
            let mut series = *series;
            while let Some(own) = self.counted.get(&series)
                && let Some((_, mark)) = own.iter().zip(theirs).find(|(own, mark)| own != mark)
            {
                series = series.wrapping_add(*mark) / 2;
            }
            let own = self.counted.entry(series).or_default();
            own.extend(&theirs[own.len().min(theirs.len())..]);
        }
        self.chosen = self.chosen.or(other.chosen);
    }
}
