//! Values of a run in progress that a designer may set, such as the fuel or the round.

use std::ops::RangeInclusive;

/// The declaration of one of [`Game::VARIABLES`](crate::Game::VARIABLES).
#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    /// Its key, such as `fuel`. Replays store it, so never rename it.
    pub name: &'static str,
    /// What setting it does, in one line.
    pub meaning: &'static str,
    /// Its unit, or empty.
    pub unit: &'static str,
    /// What it may be set to. Replays are held to this, so never narrow it.
    pub range: RangeInclusive<f64>,
    /// Whether it is a count.
    pub whole: bool,
}

impl Variable {
    /// A whole number with no unit, from `min` to `max`.
    pub const fn count(name: &'static str, meaning: &'static str, min: u32, max: u32) -> Self {
        Self { name, meaning, unit: "", range: min as f64..=max as f64, whole: true }
    }

    fn kind(&self) -> &'static str {
        if self.whole { "whole number" } else { "number" }
    }

    /// The one of `all` that is called `name`, if it may have `value`.
    pub(crate) fn checked(
        all: &'static [Self],
        name: &str,
        value: f64,
    ) -> Result<&'static Self, SetError> {
        let found = all.iter().find(|variable| variable.name == name);
        let variable = found.ok_or_else(|| SetError::Unknown(name.to_owned()))?;
        let is_allowed =
            variable.range.contains(&value) && (!variable.whole || value.fract() == 0.0);
        if is_allowed { Ok(variable) } else { Err(SetError::OutOfRange { variable, value }) }
    }
}

/// Why [`Run::set`](crate::Run::set) did nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SetError {
    /// The game has no variable of this name.
    #[error("this game has no variable `{0}`")]
    Unknown(String),
    /// The variable cannot have this value.
    #[error(
        "`{}` cannot be {}: it must be a {} from {} to {}",
        .variable.name, .value, .variable.kind(), .variable.range.start(), .variable.range.end()
    )]
    OutOfRange {
        /// What was to be set.
        variable: &'static Variable,
        /// To what.
        value: f64,
    },
    /// The run is over, or the variable has no value at this moment.
    #[error("`{0}` cannot be set at this moment")]
    NotNow(&'static str),
}
