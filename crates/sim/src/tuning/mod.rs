//! The numbers that a designer may change, each declared once with [`tuning!`](crate::tuning!).

#[cfg(test)]
mod tests;
mod text;

use crate::{Dice, FileError};
use serde::Serialize;
use std::any::Any;
use std::fmt::Debug;

/// The declaration of one tuning field. Sliders, file checks and the lab all read it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    /// The key in a tuning file.
    pub name: &'static str,
    /// The heading under which it is shown.
    pub group: &'static str,
    /// What it means, in one line.
    pub meaning: &'static str,
    /// Its unit, or empty for a plain ratio.
    pub unit: &'static str,
    /// Its value as shipped.
    pub default: f64,
    /// The least allowed value.
    pub min: f64,
    /// The greatest allowed value.
    pub max: f64,
    /// Whether it is a count.
    pub whole: bool,
    /// Whether it is only read when a run starts.
    pub at_start: bool,
}

impl Field {
    /// Whether the field may have `value`.
    pub fn allows(&self, value: f64) -> bool {
        (self.min..=self.max).contains(&value) && !(self.whole && value.fract() != 0.0)
    }

    /// The allowed value near `value` that a designer would type: whole, or of three figures.
    pub fn tidy(&self, value: f64) -> f64 {
        let short = format!("{value:.2e}").parse().unwrap_or(value);
        (if self.whole { libm::round(value) } else { short }).clamp(self.min, self.max)
    }

    /// The range and unit, such as `0.5 to 30 m/s`.
    pub fn range(&self) -> String {
        format!("{} to {} {}", self.min, self.max, self.unit).trim_end().to_owned()
    }
}

/// A type that a tuning field can have: `f64` or `u32`.
pub trait Number {
    /// Whether the type holds only whole numbers.
    const WHOLE: bool;
}

impl Number for f64 {
    const WHOLE: bool = false;
}

impl Number for u32 {
    const WHOLE: bool = true;
}

/// A game's tuning. Implement it with [`tuning!`](crate::tuning!).
pub trait Tuning: Clone + Debug + Default + PartialEq + Serialize + Send + Sync + 'static {
    /// Every field, in the order of declaration.
    const FIELDS: &'static [Field];

    /// The value of each of [`Tuning::FIELDS`].
    fn values(&self) -> Vec<f64>;

    /// The field at `index`, in place, for an inspector: a `u32` if it is whole, else an `f64`.
    fn number(&self, index: usize) -> Option<&dyn Any>;

    /// The same, to change. Call [`Tuning::keep_in_range`] before the rules see the change.
    fn number_mut(&mut self, index: usize) -> Option<&mut dyn Any>;

    /// The tuning in which each field has the value that `value_of` gives for its index.
    /// The caller keeps each within what the field [allows](Field::allows).
    fn from_fn(value_of: impl FnMut(usize, &Field) -> f64) -> Self;

    /// Reads a tuning file, which names only what it changes.
    fn parse(text: &str) -> Result<Self, FileError> {
        let values = text::read(Self::FIELDS, text)?;
        Ok(Self::from_fn(|index, _| values[index]))
    }

    /// The place of a field by its key in any case, or a message that lists the keys.
    fn find_field(name: &str) -> Result<usize, String> {
        let found = Self::FIELDS.iter().position(|field| crate::same_name(field.name, name));
        found.ok_or_else(|| text::unknown_key(Self::FIELDS, name))
    }

    /// This tuning with `value` in the field `name`, or why that is not allowed.
    fn with_field(&self, name: &str, value: f64) -> Result<Self, String> {
        let (changed, value) = text::check(Self::FIELDS, name, &value.into())?;
        let values = self.values();
        Ok(Self::from_fn(|index, _| if index == changed { value } else { values[index] }))
    }

    /// Gives each field that is out of range its nearest limit, or its default if it is not a
    /// number, and says what was wrong with each.
    fn keep_in_range(&mut self) -> Vec<String> {
        let mut values = self.values();
        let faults = text::clamp(Self::FIELDS, &mut values);
        *self = Self::from_fn(|index, _| values[index]);
        faults
    }

    /// Every field, as commented TOML that [`Tuning::parse`] reads back.
    fn to_toml(&self) -> String {
        text::write(Self::FIELDS.iter().zip(self.values()))
    }

    /// As [`Tuning::to_toml`], but only the fields that differ from their defaults.
    fn changes_to_toml(&self) -> String {
        let fields = Self::FIELDS.iter().zip(self.values());
        text::write(fields.filter(|(field, value)| field.default != *value))
    }

    /// `wanted`, but with this tuning's values for the fields that are only read at the start.
    fn with_live_fields_of(&self, wanted: &Self) -> Self {
        let (old, new) = (self.values(), wanted.values());
        Self::from_fn(|index, field| if field.at_start { old[index] } else { new[index] })
    }

    /// A tuning anywhere within range. Limits come up often, since that is where rules break.
    fn random(dice: &mut Dice) -> Self {
        Self::from_fn(|_, field| match dice.below(6) {
            0 => field.min,
            1 => field.max,
            2 | 3 => field.default,
            _ if field.whole => libm::round(dice.between(field.min, field.max)),
            _ => dice.between(field.min, field.max),
        })
    }
}

/// Declares a game's tuning: each field's meaning, type, default, unit and range, in groups.
/// `at_start` marks a field that is only read when a run starts.
///
/// ```
/// fairstep_sim::tuning! {
///     /// The tuning of a ball game.
///     pub struct Ball {
///         "Motion" {
///             /// How hard the ground pulls.
///             gravity: f64 = 9.8, "m/s²", 0.0..=30.0;
///         }
///         "Game" {
///             /// Balls in hand.
///             balls: u32 = 3, "balls", 1..=9, at_start;
///         }
///     }
/// }
/// use fairstep_sim::Tuning;
/// assert_eq!(Ball::parse("gravity = 2"), Ok(Ball { gravity: 2.0, balls: 3 }));
/// ```
#[macro_export]
macro_rules! tuning {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $tuning:ident {
            $($group:literal {$(
                #[doc = $meaning:literal]
                $name:ident: $number:ty = $default:expr, $unit:literal,
                    $min:literal..=$max:literal $(, $mark:ident)?;
            )*})*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, ::serde::Serialize)]
        $visibility struct $tuning {
            $($(#[doc = $meaning] pub $name: $number,)*)*
        }

        impl Default for $tuning {
            fn default() -> Self {
                Self { $($($name: $default,)*)* }
            }
        }

        impl $crate::Tuning for $tuning {
            const FIELDS: &'static [$crate::tuning::Field] = &[$($($crate::tuning::Field {
                name: stringify!($name),
                group: $group,
                meaning: $meaning.trim_ascii(),
                unit: $unit,
                default: $default as f64,
                min: $min as f64,
                max: $max as f64,
                whole: <$number as $crate::tuning::Number>::WHOLE,
                at_start: $crate::tuning!(@mark $($mark)?),
            },)*)*];

            fn values(&self) -> Vec<f64> {
                vec![$($(f64::from(self.$name),)*)*]
            }

            fn number(&self, index: usize) -> Option<&dyn ::std::any::Any> {
                let numbers: [&dyn ::std::any::Any; _] = [$($(&self.$name,)*)*];
                numbers.into_iter().nth(index)
            }

            fn number_mut(&mut self, index: usize) -> Option<&mut dyn ::std::any::Any> {
                let numbers: [&mut dyn ::std::any::Any; _] = [$($(&mut self.$name,)*)*];
                numbers.into_iter().nth(index)
            }

            fn from_fn(mut value_of: impl FnMut(usize, &$crate::tuning::Field) -> f64) -> Self {
                let mut index = 0;
                let mut next = || {
                    index += 1;
                    value_of(index - 1, &Self::FIELDS[index - 1])
                };
                Self { $($($name: next() as $number,)*)* }
            }
        }
    };
    (@mark) => { false };
    (@mark at_start) => { true };
}
