//! A tuning's file.

use super::{Format, comments};
use fairstep_sim::Tuning;

pub(crate) fn format<T: Tuning>() -> Format<T> {
    Format { noun: "tuning", folder: "tuning", parse: T::parse, write }
}

/// `old`, with only the values that differ changed, and new keys at its end. A key that is back
/// at its default stays, since its comments would go with it.
fn write<T: Tuning>(tuning: &T, old: &str) -> String {
    let mut file = comments::read(old).unwrap_or_default();
    let (values, before) = (tuning.values(), T::parse(old).unwrap_or_default().values());
    let unnamed = T::from_fn(|index, field| {
        let value = values[index];
        let Some(entry) = file.get_mut(field.name).and_then(|item| item.as_value_mut()) else {
            return value;
        };
        if before[index] != value {
            comments::replace(
                entry,
                if field.whole { (value as i64).into() } else { value.into() },
            );
        }
        field.default
    });
    let (mut text, added) = (file.to_string(), unnamed.changes_to_toml());
    if !text.is_empty() && !added.is_empty() {
        text = format!("{}\n\n", text.trim_end());
    }
    comments::with_line_ends_of(old, &(text + &added))
}
