//! A track as TOML.

use super::{Fault, Track, TrackPlan};
use crate::FileError;
use crate::dustup::Field;
use crate::file::{from_toml, plain_toml};
use serde::Serialize;
use toml::Value;
use toml::de::DeTable;

/// The keys of a list's items in the order written, each with the value that goes unsaid.
const ITEM_KEYS: [(&str, Option<&str>); 13] = [
    ("x", None),
    ("y", None),
    ("radius", None),
    ("z", Some("0")),
    ("bank", Some("0")),
    ("width", None),
    ("barrier", None),
    ("height", None),
    ("rise", None),
    ("top", Some("0")),
    ("fall", None),
    ("count", Some("1")),
    ("surface", None),
];

impl Track {
    /// Reads, checks and bakes a track file.
    pub fn parse(text: &str) -> Result<Self, FileError> {
        Self::bake(from_toml(text)?).map_err(|fault| match place_of(&fault, text) {
            Some(span) => FileError::at(text, span, fault),
            None => FileError::new(fault),
        })
    }
}

fn place_of(fault: &Fault, text: &str) -> Option<std::ops::Range<usize>> {
    let text = plain_toml(text);
    let table = DeTable::parse(&text).ok()?;
    let value = table.get_ref().get(fault.key)?;
    Some(fault.index.and_then(|index| value.get_ref().get(index)).unwrap_or(value).span())
}

impl TrackPlan {
    /// The track file that [`Track::parse`] reads back as this plan.
    pub fn to_toml(&self) -> String {
        let plan = value_of(self);
        let mut text = String::new();
        for key in ["name", "idea", "laps", "width", "barrier", "surface", "land"] {
            text += &format!("{key} = {}\n", written(&plan[key]));
        }
        for key in ["road", "hills", "bumps", "patches"] {
            text += &list(key, plan[key].as_array().into_iter().flatten().map(item));
        }
        let rows = self.heights.iter().flat_map(|heights| heights.chunks(Field::SIDE));
        let row = |row: &[f64]| row.iter().map(f64::to_string).collect::<Vec<_>>().join(", ");
        text + &list("heights", rows.map(row))
    }
}

fn value_of(plan: &impl Serialize) -> Value {
    Value::try_from(plan).expect("a plan is plain data")
}

fn written(value: &Value) -> String {
    value.as_float().map_or_else(|| value.to_string(), |number| number.to_string())
}

fn item(table: &Value) -> String {
    let pairs = ITEM_KEYS.iter().filter_map(|&(key, unsaid)| {
        let value = written(table.get(key)?);
        (unsaid != Some(&value)).then(|| format!("{key} = {value}"))
    });
    format!("{{ {} }}", pairs.collect::<Vec<_>>().join(", "))
}

fn list(key: &str, lines: impl Iterator<Item = String>) -> String {
    let lines: String = lines.map(|line| format!("  {line},\n")).collect();
    if lines.is_empty() { lines } else { format!("\n{key} = [\n{lines}]\n") }
}
