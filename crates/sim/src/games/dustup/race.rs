//! What is raced: the track, the mode, the laps and who takes part.

use super::Track;
use crate::{Choice, Dice, FileError, Level, Skill};
use serde::{Deserialize, Serialize};

/// A kind of car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Model {
    /// Light and even-tempered.
    #[default]
    Buggy,
    /// Heavy, sure-footed and a little slow.
    Truck,
    /// Fast and loose.
    HotRod,
}

impl Model {
    /// Every car.
    pub const ALL: [Self; 3] = [Self::Buggy, Self::Truck, Self::HotRod];

    /// The name shown to players.
    pub fn name(self) -> &'static str {
        ["Buggy", "Truck", "Hot Rod"][self as usize]
    }

    /// How it drives, in one line.
    pub fn character(self) -> &'static str {
        match self {
            Self::Buggy => "Light, nimble and good everywhere",
            Self::Truck => "Grips hard, lands softly and wins every shove",
            Self::HotRod => "Fastest on the straights, sideways in the bends",
        }
    }
}

/// Who drives a car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Driver {
    /// A player. The race waits for every one.
    #[default]
    Person,
    /// The game's own bot.
    Rival(Skill),
}

/// A car and its driver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The car.
    pub model: Model,
    /// Its driver.
    pub driver: Driver,
}

impl Entry {
    /// Whether a player drives it.
    pub fn is_person(&self) -> bool {
        self.driver == Driver::Person
    }

    /// A person in each of `models`, and then rivals of `skill` in the seats that are left.
    pub fn lineup(models: &[Model], skill: Skill) -> Vec<Self> {
        let entry = |seat: usize| match models.get(seat) {
            Some(&model) => Self { model, driver: Driver::Person },
            None => Self { model: Model::ALL[seat % 3], driver: Driver::Rival(skill) },
        };
        (0..Race::MOST_CARS).map(entry).collect()
    }

    /// The driver's name, when this entry has the seat at `index`.
    pub(super) fn name(self, index: usize) -> &'static str {
        let names = match self.driver {
            Driver::Person => ["Player 1", "Player 2", "Player 3", "Player 4"],
            Driver::Rival(Skill::Newcomer) => ["Pip", "Dot", "Wobbles", "Biscuit"],
            Driver::Rival(Skill::Regular) => ["Gus", "Dusty", "Mabel", "Sprocket"],
            Driver::Rival(Skill::Expert) => ["Flint", "Vera", "Comet", "Duchess"],
        };
        names[index]
    }
}

/// What kind of race it is. A championship is a series of [`Mode::Race`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// For places, with pickups.
    #[default]
    Race,
    /// Against the clock, with no pickups, so that every try is the same.
    TimeTrial,
}

/// Dustup's level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Race {
    /// Where.
    pub track: Track,
    /// What kind.
    pub mode: Mode,
    /// How many laps, from 1 to [`Race::MOST_LAPS`]. Any other count is taken as the nearest.
    pub laps: u32,
    /// The cars, by seat. The first four race, and with none a person drives alone.
    pub entries: Vec<Entry>,
}

impl Race {
    /// The most cars in a race.
    pub const MOST_CARS: usize = 4;
    /// The most laps in a race.
    pub const MOST_LAPS: u32 = 20;

    /// A race of the track's usual length.
    pub fn new(track: Track, entries: Vec<Entry>) -> Self {
        Self { mode: Mode::Race, laps: track.plan().laps, track, entries }
    }

    /// One person in a buggy, against a rival of each skill.
    pub fn on(track: Track) -> Self {
        Self::new(track, [vec![Entry::default()], rivals(0)].concat())
    }

    /// One person, alone against the clock.
    pub fn time_trial(track: Track, model: Model) -> Self {
        let entries = vec![Entry { model, driver: Driver::Person }];
        Self { mode: Mode::TimeTrial, ..Self::new(track, entries) }
    }

    /// How many people drive.
    pub fn people(&self) -> usize {
        Self::starters(&self.entries).iter().filter(|entry| entry.is_person()).count()
    }

    /// This race for its first person alone: regular rivals take the others' cars.
    pub fn for_one(mut self) -> Self {
        for entry in self.entries.iter_mut().filter(|entry| entry.is_person()).skip(1) {
            entry.driver = Driver::Rival(Skill::Regular);
        }
        self
    }

    /// Those of `entries` that race.
    pub(super) fn starters(entries: &[Entry]) -> Vec<Entry> {
        let count = entries.len().clamp(1, Self::MOST_CARS);
        (0..count).map(|seat| entries.get(seat).copied().unwrap_or_default()).collect()
    }
}

impl Default for Race {
    fn default() -> Self {
        Self::on(Track::default())
    }
}

const RIVALS: [&str; 5] = ["Mixed", "Newcomers", "Regulars", "Experts", "None"];

/// The seats after the first, for one of [`RIVALS`].
fn rivals(option: usize) -> Vec<Entry> {
    let skills = match option {
        0 => Skill::ALL,
        1..=3 => [Skill::ALL[option - 1]; 3],
        _ => return Vec::new(),
    };
    let rival = |(seat, skill): (usize, _)| Entry {
        model: Model::ALL[seat % 3],
        driver: Driver::Rival(skill),
    };
    (1..).zip(skills).map(rival).collect()
}

impl Level for Race {
    fn parse(text: &str) -> Result<Self, FileError> {
        Track::parse(text).map(Self::on)
    }

    /// A time trial, on a shipped track and in a car that are drawn by lot.
    fn daily(seed: u64) -> Self {
        let mut dice = Dice::new(seed, "dustup lots");
        let track = Track::shipped().nth(dice.below(Track::SHIPPED as u32) as usize);
        let model = Model::ALL[dice.below(Model::ALL.len() as u32) as usize];
        Self::time_trial(track.unwrap_or_default(), model)
    }

    fn shipped() -> Vec<Self> {
        Track::shipped().map(Self::on).collect()
    }

    fn name(&self) -> &str {
        &self.track.plan().name
    }

    fn choices(&self) -> Vec<Choice> {
        let starters = Self::starters(&self.entries);
        let drivers = |entries: &[Entry]| Vec::from_iter(entries.iter().map(|it| it.driver));
        let rivals = (0..RIVALS.len()).find(|it| drivers(&rivals(*it)) == drivers(&starters[1..]));
        let (models, model) = (Model::ALL.map(Model::name).into(), starters[0].model as usize);
        vec![
            Choice { name: "car", options: models, chosen: Some(model) },
            Choice { name: "rivals", options: RIVALS.into(), chosen: rivals },
        ]
    }

    fn choose(&mut self, choice: usize, option: usize) {
        self.entries = Self::starters(&self.entries);
        match (choice, Model::ALL.get(option)) {
            (0, Some(model)) => self.entries[0].model = *model,
            (1, _) => _ = self.entries.splice(1.., rivals(option)),
            _ => {}
        }
    }
}
