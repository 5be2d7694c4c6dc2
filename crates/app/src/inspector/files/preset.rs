//! Writing a tuning over a file that a designer has commented.

use super::Format;
use fairstep_sim::Tuning;
use toml_edit::{DocumentMut, Value};

pub(in crate::inspector) fn format<T: Tuning>() -> Format<T> {
    Format { noun: "tuning", folder: "tuning", parse: T::parse, write }
}

/// `old`, with only the values that differ changed, and new keys at its end. A key that is back
/// at its default stays, since its comments would go with it.
fn write<T: Tuning>(tuning: &T, old: &str) -> String {
    let mut file: DocumentMut = old.trim_start_matches('\u{feff}').parse().unwrap_or_default();
    let (values, before) = (tuning.values(), T::parse(old).unwrap_or_default().values());
    let unnamed = T::from_fn(|index, field| {
        let Some(entry) = file.get_mut(field.name).and_then(|item| item.as_value_mut()) else {
            return values[index];
        };
        if before[index] != values[index] {
            let decor = entry.decor().clone();
            *entry =
                if field.whole { Value::from(values[index] as i64) } else { values[index].into() };
            *entry.decor_mut() = decor;
        }
        field.default
    });
    let (mut text, added) = (file.to_string().replace("\r\n", "\n"), unnamed.changes_to_toml());
    if !text.is_empty() && !added.is_empty() {
        text = format!("{}\n\n", text.trim_end());
    }
    text += &added;
    if old.contains("\r\n") { text.replace('\n', "\r\n") } else { text }
}
