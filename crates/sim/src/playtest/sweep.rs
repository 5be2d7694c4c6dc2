//! One tuning field, stepped over a range.

use crate::Tuning;
use std::str::FromStr;

/// A field and the values to try, read from `FIELD=FROM:TO:STEP`.
#[derive(Clone, Debug, PartialEq)]
pub struct Sweep {
    /// The field's key.
    pub field: String,
    /// `FROM`, and each step on from it that does not pass `TO`.
    pub values: Vec<f64>,
}

impl Sweep {
    /// The most values in a sweep.
    pub const MOST_VALUES: u32 = 1000;

    /// `base` with each of the values, or why the field cannot have one of them.
    pub fn tunings<T: Tuning>(&self, base: &T) -> Result<Vec<T>, String> {
        self.values.iter().map(|&value| base.with_field(&self.field, value)).collect()
    }
}

impl FromStr for Sweep {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        const FORM: &str = "a sweep is FIELD=FROM:TO:STEP, such as gravity=1:3:0.5";
        let (field, range) = text.split_once('=').ok_or(FORM)?;
        let number = |word: &str| {
            let number = word.trim().parse().ok().filter(|number: &f64| number.is_finite());
            number.ok_or_else(|| format!("`{word}` is not a number; {FORM}"))
        };
        let numbers: Vec<_> = range.split(':').map(number).collect::<Result<_, _>>()?;
        let [from, to, step] = numbers[..] else { return Err(FORM.to_owned()) };
        let steps = (to - from) / step;
        if step == 0.0 || steps < 0.0 {
            return Err(format!("a step of {step} does not lead from {from} to {to}"));
        }
        // Binary fractions must neither drop the last value nor turn 0.3 into 0.30000000000000004.
        let steps = libm::floor(steps + 1e-9);
        if steps >= f64::from(Self::MOST_VALUES) {
            return Err(format!("a sweep has at most {} values", Self::MOST_VALUES));
        }
        let value = |index| number(&format!("{:.10}", from + f64::from(index) * step));
        let values = (0..=steps as u32).map(value).collect::<Result<_, _>>()?;
        Ok(Self { field: field.trim().to_owned(), values })
    }
}
