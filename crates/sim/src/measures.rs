//! What a game says about one run.

use crate::Outcome;
use serde::{Serialize, Serializer};

/// What kind of values a measure has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Each is 1 or 0, so their mean is a share.
    Rate,
    /// Amounts in this unit, which may be empty.
    Amount(&'static str),
}

impl Serialize for Scale {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(match self {
            Self::Rate => "share",
            Self::Amount(unit) => unit,
        })
    }
}

/// One measure's values in one run: one for each lap, say, or none if no lap was completed.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The measure, in words for a designer.
    pub name: &'static str,
    /// What the values are.
    pub scale: Scale,
    /// The values.
    pub values: Vec<f64>,
    /// Whether it is a total, which grows as a run goes on.
    pub grows: bool,
}

impl Reading {
    /// Whether something held, at each chance that it had.
    pub fn rate(name: &'static str, held: impl IntoIterator<Item = bool>) -> Self {
        Self {
            name,
            scale: Scale::Rate,
            values: held.into_iter().map(f64::from).collect(),
            grows: false,
        }
    }

    /// Amounts in `unit`.
    pub fn amount(
        name: &'static str,
        unit: &'static str,
        values: impl IntoIterator<Item = impl Into<f64>>,
    ) -> Self {
        let values = values.into_iter().map(Into::into).collect();
        Self { name, scale: Scale::Amount(unit), values, grows: false }
    }

    /// An amount that adds up over a run. If the run is stopped, it is only a lower bound.
    pub fn total(name: &'static str, unit: &'static str, value: f64) -> Self {
        Self { grows: true, ..Self::amount(name, unit, [value]) }
    }

    /// The mean of the values, if there are any.
    pub fn mean(&self) -> Option<f64> {
        let count = self.values.len();
        (count > 0).then(|| self.values.iter().sum::<f64>() / count as f64)
    }
}

/// What [`Game::measures`](crate::Game::measures) gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Measures {
    /// The game's own idea of success, as a [rate](Reading::rate).
    pub success: Reading,
    /// Each loss, such as a crash, with all its causes.
    pub losses: Vec<Vec<&'static str>>,
    /// The game's own measures. Every run gives the same ones, if need be with no values.
    pub own: Vec<Reading>,
}

impl Measures {
    /// The measures of a game in which success is winning, and the only loss is the outcome.
    pub fn of_outcome(outcome: Outcome) -> Self {
        let success = Reading::rate("Runs won", [outcome == Outcome::Won]);
        let losses = if let Outcome::Lost(causes) = outcome { vec![causes] } else { Vec::new() };
        Self { success, losses, own: Vec::new() }
    }
}
