//! What a run is played on.

use crate::FileError;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt::Debug;

/// What a run is played on. The default is what a new player meets first.
///
/// A replay stores it as TOML, so it holds only what TOML can.
pub trait Level:
    Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// Reads and checks a level file.
    fn parse(text: &str) -> Result<Self, FileError>;

    /// Whether a level from a replay passes the checks of a file that deserialising has not made.
    fn is_sound(&self) -> bool {
        true
    }

    /// The level of the daily challenge, from the day's seed.
    fn daily(_seed: u64) -> Self {
        Self::default()
    }

    /// The levels that come with the game, which an edition freezes.
    fn shipped() -> Vec<Self> {
        vec![Self::default()]
    }

    /// What a designer calls it. Each shipped level has a name of its own.
    fn name(&self) -> &str {
        "Standard"
    }

    /// What can be chosen before it is played, such as a race's car.
    fn choices(&self) -> Vec<Choice> {
        Vec::new()
    }

    /// Its name and what has been chosen, such as `Clover Meadow, car: Buggy`.
    fn description(&self) -> String {
        let chosen = |it: Choice| Some(format!(", {}: {}", it.name, it.options.get(it.chosen?)?));
        self.choices().into_iter().filter_map(chosen).fold(self.name().to_owned(), |a, b| a + &b)
    }

    /// Takes an `option` of one of [`Level::choices`], each by its place.
    fn choose(&mut self, _choice: usize, _option: usize) {}
}

/// Something that a designer can choose about a level, to play-test it so.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// What is chosen, such as `car`.
    pub name: &'static str,
    /// What it can be.
    pub options: Vec<&'static str>,
    /// The place of what it is, if that is among them.
    pub chosen: Option<usize>,
}

/// The level of a game that has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NoLevel;

impl Level for NoLevel {
    fn parse(_: &str) -> Result<Self, FileError> {
        Err(FileError::new("this game has no level files"))
    }
}

#[test]
fn a_game_with_no_levels_has_one_sound_one_and_reads_no_file() {
    assert_eq!((NoLevel::shipped(), NoLevel.is_sound()), (vec![NoLevel], true));
    assert_eq!(NoLevel::parse("").unwrap_err().to_string(), "this game has no level files");
}
