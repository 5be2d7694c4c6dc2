//! Frozen default tunings and shipped levels, and a run's start as its differences from them.

use super::{ReplayError, patch, require};
use crate::file;
use crate::tuning::Field;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

/// Three times a track that gives all its heights to 17 digits.
const LONGEST_LEVEL: usize = 256 << 10;

/// Tuning values by name, so that fields can be added and reordered.
pub(super) type Changes = Vec<(String, f64)>;

/// The fields that differ, which are all of them if `old` is empty.
pub(super) fn changes(fields: &[Field], old: &[f64], new: &[f64]) -> Changes {
    let differs =
        |&index: &usize| old.get(index).map(|old| old.to_bits()) != Some(new[index].to_bits());
    (0..fields.len()).filter(differs).map(|index| (fields[index].name.into(), new[index])).collect()
}

/// Makes `changes` to `values`, each checked as in a tuning file.
pub(super) fn apply(
    fields: &[Field],
    values: &mut [f64],
    changes: &Changes,
    in_play: bool,
) -> Result<(), ReplayError> {
    for (name, value) in changes {
        let index = fields.iter().position(|field| field.name == name).ok_or(ReplayError::Newer)?;
        let field = &fields[index];
        require(field.allows(*value) && !(in_play && field.at_start), ReplayError::Damaged)?;
        values[index] = *value;
    }
    Ok(())
}

/// A run's tuning and level, as they are stored.
#[derive(Serialize, Deserialize)]
pub(super) struct Start {
    /// Counted from 1. With 0, every field is among the changes.
    pub edition: u32,
    pub tuning: Changes,
    /// Counted from 1, on through all editions. With 0, the level stands whole.
    pub frozen_level: u32,
    /// A patch in TOML, or nothing for a level that holds no data.
    pub level: Option<String>,
}

/// All of one game's editions.
pub(super) struct Editions {
    fields: &'static [Field],
    tunings: Vec<Vec<f64>>,
    levels: Vec<Value>,
}

impl Editions {
    /// Reads [`Game::EDITIONS`](crate::Game::EDITIONS), and panics at a fault in it.
    pub fn parse(fields: &'static [Field], text: &str) -> Self {
        let mut file: Table = file::from_toml(text).expect("an editions file is TOML");
        let mut editions = Self { fields, tunings: Vec::new(), levels: Vec::new() };
        for (number, mut edition) in (1..).zip(list(file.get_mut("edition"))) {
            let value_of = |field: &Field| {
                let value = edition.get("tuning")?.get(field.name)?;
                value.as_float().or(value.as_integer().map(|whole| whole as f64))
            };
            let checked = |field: &Field| {
                value_of(field).filter(|&value| field.allows(value)).unwrap_or_else(|| {
                    panic!("edition {number} needs the value of `{}` that it played by", field.name)
                })
            };
            editions.tunings.push(fields.iter().map(checked).collect());
            editions.levels.extend(list(edition.get_mut("levels")));
        }
        editions
    }

    /// The number of the newest edition with this tuning.
    pub fn with(&self, values: &[f64]) -> Option<usize> {
        self.tunings.iter().rposition(|frozen| frozen == values).map(|index| index + 1)
    }

    pub fn describe(&self, values: &[f64], level: Option<Value>) -> Start {
        let edition = self.with(values).unwrap_or(self.tunings.len());
        let frozen = self.tunings[..edition].last().map_or(&[][..], Vec::as_slice);
        // A frozen level is always used if there is one: it is what supplies later fields.
        let nearest = level.map(|level| {
            let patches =
                (1..).zip(&self.levels).map(|(n, old)| (n, patch::between(Some(old), &level)));
            patches.min_by_key(|(_, patch)| patch::weight(patch)).unwrap_or((0, level))
        });
        Start {
            edition: edition as u32,
            tuning: changes(self.fields, frozen, values),
            frozen_level: nearest.as_ref().map_or(0, |(number, _)| *number),
            level: nearest.map(|(_, patch)| patch.to_string()),
        }
    }

    /// The tuning's values, checked, and the level, still to be checked.
    pub fn restore(&self, start: &Start) -> Result<(Vec<f64>, Option<Value>), ReplayError> {
        let frozen = numbered(&self.tunings, start.edition)?;
        let mut values = frozen.unwrap_or_else(|| self.defaults());
        apply(self.fields, &mut values, &start.tuning, false)?;
        let Some(text) = &start.level else { return Ok((values, None)) };
        require(text.len() <= LONGEST_LEVEL, ReplayError::TooLarge)?;
        let patch = text.parse().or(Err(ReplayError::Damaged))?;
        Ok((values, Some(patch::apply(numbered(&self.levels, start.frozen_level)?, patch))))
    }

    /// The text of one more edition, with today's tuning and those of `shipped` that are new.
    pub fn next(&self, mut shipped: Vec<Value>) -> Option<String> {
        shipped.retain(|level| !self.levels.contains(level));
        let levels: String = shipped.iter().map(|level| format!("  {level},\n")).collect();
        let line = |field: &Field| format!("{} = {}\n", field.name, Value::Float(field.default));
        let tuning: String = self.fields.iter().map(line).collect();
        let number = self.tunings.len() + 1;
        (!shipped.is_empty() || self.tunings.last() != Some(&self.defaults())).then(|| {
            format!("\n[[edition]] # {number}\nlevels = [\n{levels}]\n\n[edition.tuning]\n{tuning}")
        })
    }

    fn defaults(&self) -> Vec<f64> {
        self.fields.iter().map(|field| field.default).collect()
    }
}

fn list(value: Option<&mut Value>) -> Vec<Value> {
    value.and_then(Value::as_array_mut).map(std::mem::take).unwrap_or_default()
}

/// The item with this number, counted from 1, or nothing for 0.
fn numbered<T: Clone>(items: &[T], number: u32) -> Result<Option<T>, ReplayError> {
    Ok(items.get(..number as usize).ok_or(ReplayError::Newer)?.last().cloned())
}
