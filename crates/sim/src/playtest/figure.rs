//! What a play-test finds of one measure.

use super::Scale;
use super::tally::Tally;
use serde::{Serialize, Serializer};
use std::str::FromStr;

/// One number that stands for all of a measure's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statistic {
    /// Their mean, which for a rate is the share that held.
    Mean,
    /// Half are less.
    Median,
    /// A tenth are less.
    P10,
    /// A tenth are more.
    P90,
}

impl Statistic {
    /// Every statistic. All but the first are percentiles.
    pub const ALL: [Self; 4] = [Self::Mean, Self::Median, Self::P10, Self::P90];

    /// Its name in goals, JSON and CSV.
    pub fn name(self) -> &'static str {
        ["mean", "median", "p10", "p90"][self as usize]
    }
}

impl FromStr for Statistic {
    type Err = String;
    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|it| crate::same_name(it.name(), name));
        found.ok_or_else(|| format!("the statistics are {}", Self::ALL.map(Self::name).join(", ")))
    }
}

/// A statistic's value, with its 95% confidence interval.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Estimate {
    /// None if there are no values.
    pub value: Option<f64>,
    /// The interval's lower end. None until two runs have values.
    pub low: Option<f64>,
    /// Its upper end. None also if runs that were stopped leave that open.
    pub high: Option<f64>,
    /// Whether it would be greater, or might, had no run been stopped.
    pub is_lower_bound: bool,
}

/// A mean over all runs, with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Figure {
    /// What it is, in words for a designer.
    pub name: &'static str,
    /// A share from 0 to 1, or an amount and its unit.
    #[serde(rename = "unit")]
    pub scale: Scale,
    /// How many values it is the mean of.
    pub count: u64,
    /// None if there are no values.
    pub mean: Option<f64>,
    /// The interval's lower end. None until two runs have values.
    pub low: Option<f64>,
    /// Its upper end. A lower bound has none.
    pub high: Option<f64>,
    /// Whether the mean is only a lower bound, since runs were stopped while it still grew.
    pub is_lower_bound: bool,
    /// An amount's median, 10th and 90th percentiles.
    #[serde(flatten, serialize_with = "write_percentiles")]
    pub percentiles: Option<[Estimate; 3]>,
}

fn write_percentiles<S: Serializer>(all: &Option<[Estimate; 3]>, to: S) -> Result<S::Ok, S::Error> {
    use serde::ser::SerializeMap;
    let mut map = to.serialize_map(None)?;
    for (statistic, estimate) in Statistic::ALL[1..].iter().zip(all.iter().flatten()) {
        let name = statistic.name();
        map.serialize_entry(name, &estimate.value)?;
        map.serialize_entry(&format!("{name}_low"), &estimate.low)?;
        map.serialize_entry(&format!("{name}_high"), &estimate.high)?;
        map.serialize_entry(&format!("{name}_is_lower_bound"), &estimate.is_lower_bound)?;
    }
    map.end()
}

impl Figure {
    pub(super) fn of(name: &'static str, scale: Scale, tally: &Tally) -> Self {
        let (low, high) = match scale {
            Scale::Rate => tally.rate_interval().unzip(),
            Scale::Amount(_) => tally.amount_interval().unzip(),
        };
        let (count, mean) = (tally.count(), tally.mean());
        Self { name, scale, count, mean, low, high, is_lower_bound: false, percentiles: None }
    }

    /// One of its statistics. A rate has only a mean.
    pub fn estimate(&self, statistic: Statistic) -> Estimate {
        let Self { mean: value, low, high, is_lower_bound, percentiles, .. } = *self;
        match statistic {
            Statistic::Mean => Estimate { value, low, high, is_lower_bound },
            _ => percentiles.unwrap_or_default()[statistic as usize - 1],
        }
    }
}

/// A measure's name as commands and CSV headings have it, such as `mugs_lost`.
pub fn key_of(name: &str) -> String {
    name.to_lowercase().replace(' ', "_")
}
