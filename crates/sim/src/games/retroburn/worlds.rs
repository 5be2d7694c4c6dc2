//! The level: a list of worlds.
//!
//! Every check runs while deserialising, so a level from a replay is held to it as a file is.

use crate::{FileError, Level, file};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

const MOST_WORLDS: usize = 64;
const LONGEST_NAME: usize = 16;

/// A place to land: its pull, its weather and the look of its mountains.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct World {
    /// What the player sees it called.
    #[serde(deserialize_with = "name")]
    pub name: String,
    /// A factor on the tuning's gravity.
    #[serde(deserialize_with = "gravity")]
    pub gravity: f64,
    /// The steady sideways push, in m/s². Each site draws its direction.
    #[serde(default, deserialize_with = "wind")]
    pub wind: f64,
    /// About how far the peaks rise above the lowest ground, in metres.
    #[serde(deserialize_with = "relief")]
    pub relief: f64,
    /// From 0 for smooth flanks to 1 for crags.
    #[serde(default, deserialize_with = "roughness")]
    pub roughness: f64,
    /// From 0 for pointed peaks to 1 for mesas.
    #[serde(default, deserialize_with = "plateau")]
    pub plateau: f64,
}

/// The worlds of a game, in order. There is at least one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Worlds {
    #[serde(deserialize_with = "list")]
    world: Vec<World>,
}

impl std::ops::Deref for Worlds {
    type Target = [World];
    fn deref(&self) -> &[World] {
        &self.world
    }
}

impl Default for Worlds {
    fn default() -> Self {
        Self::parse(include_str!("worlds.toml")).expect("the shipped worlds are valid")
    }
}

impl Level for Worlds {
    fn parse(text: &str) -> Result<Self, FileError> {
        file::from_toml(text)
    }
}

/// Reads a `T`, and refuses it for the cause that `fault` finds.
fn checked<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    source: D,
    fault: impl FnOnce(&T) -> Option<String>,
) -> Result<T, D::Error> {
    let value = T::deserialize(source)?;
    fault(&value).map_or(Ok(value), |cause| Err(D::Error::custom(cause)))
}

macro_rules! ranges {
    ($($key:ident: $min:literal..=$max:literal),*) => {$(
        fn $key<'de, D: Deserializer<'de>>(source: D) -> Result<f64, D::Error> {
            checked(source, |value: &f64| {
                let (key, min, max) = (stringify!($key), $min, $max);
                let allowed = (min..=max).contains(value);
                (!allowed).then(|| format!("`{key}` is {value}, but must be from {min} to {max}"))
            })
        }
    )*};
}

ranges!(gravity: 0.1..=2.5, wind: 0.0..=2.0, relief: 0.0..=60.0);
ranges!(roughness: 0.0..=1.0, plateau: 0.0..=1.0);

fn name<'de, D: Deserializer<'de>>(source: D) -> Result<String, D::Error> {
    checked(source, |name: &String| {
        let fits = name.chars().count() <= LONGEST_NAME && !name.contains(char::is_control);
        (!fits || name.trim().is_empty())
            .then(|| format!("`name` must be 1 to {LONGEST_NAME} characters on one line"))
    })
}

fn list<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<World>, D::Error> {
    checked(source, |worlds: &Vec<World>| {
        let count = worlds.len();
        (!(1..=MOST_WORLDS).contains(&count))
            .then(|| format!("there are {count} worlds, but there must be 1 to {MOST_WORLDS}"))
    })
}
