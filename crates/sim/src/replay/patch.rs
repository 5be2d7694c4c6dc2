//! One TOML value as its differences from another.
//!
//! Tables are compared key by key, and any other value stands whole.

use toml::{Table, Value};

/// The key of the list of keys to take out. No Rust field has this name.
const REMOVED: &str = "-";

/// What [`apply`] needs to make `new` of `old`.
pub(super) fn between(old: Option<&Value>, new: &Value) -> Value {
    let (Some(Value::Table(old)), Value::Table(new)) = (old, new) else { return new.clone() };
    let mut patch = Table::new();
    for (key, value) in new.iter().filter(|(key, value)| old.get(*key) != Some(value)) {
        patch.insert(key.clone(), between(old.get(key), value));
    }
    let removed: Vec<_> = old.keys().filter(|key| !new.contains_key(*key)).cloned().collect();
    if !removed.is_empty() {
        patch.insert(REMOVED.to_owned(), removed.into());
    }
    Value::Table(patch)
}

pub(super) fn apply(old: Option<Value>, patch: Value) -> Value {
    match (old, patch) {
        (Some(Value::Table(mut table)), Value::Table(mut patch)) => {
            let removed = patch.remove(REMOVED);
            for key in
                removed.iter().filter_map(Value::as_array).flatten().filter_map(Value::as_str)
            {
                table.remove(key);
            }
            for (key, value) in patch {
                let value = apply(table.remove(&key), value);
                table.insert(key, value);
            }
            Value::Table(table)
        }
        (_, whole) => whole,
    }
}

/// How many values `value` is made of.
pub(super) fn weight(value: &Value) -> usize {
    1 + match value {
        Value::Table(table) => table.values().map(weight).sum(),
        Value::Array(items) => items.iter().map(weight).sum(),
        _ => 0,
    }
}
