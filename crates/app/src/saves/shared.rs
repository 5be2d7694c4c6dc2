//! A document that every window holds a copy of, and writes only its own changes to.

use super::Store;
use bevy::prelude::Resource;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::ops::{Deref, DerefMut};

pub(crate) trait Mergeable:
    Default + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// Takes in what `other` has achieved. Choices stay as they are.
    fn merge(&mut self, _other: Self) {}
}

#[derive(Resource)]
pub(crate) struct Shared<T: Mergeable> {
    key: String,
    value: T,
    /// The value as it was last read or written.
    base: Value,
    may_differ: bool,
}

fn json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("a save is plain data")
}

/// Makes in `theirs` the changes that led from `base` to `mine`, field by field.
fn repeat_changes(base: &Value, mine: &Value, theirs: &mut Value) {
    match (base, mine, theirs) {
        _ if base == mine => {}
        (Value::Object(base), Value::Object(mine), Value::Object(theirs)) => {
            theirs.retain(|key, _| mine.contains_key(key) || !base.contains_key(key));
            for (key, value) in mine.iter().filter(|(key, value)| base.get(*key) != Some(value)) {
                let old = base.get(key).unwrap_or(&Value::Null);
                repeat_changes(old, value, theirs.entry(key).or_insert_with(|| value.clone()));
            }
        }
        (_, _, theirs) => *theirs = mine.clone(),
    }
}

/// `theirs` with the choices that led from `base` to `mine`, and with what both have achieved.
fn combine<T: Mergeable>(base: &Value, mine: &Value, theirs: T) -> T {
    let read = |value: &Value| serde_json::from_value::<T>(value.clone());
    let mut both = json(&theirs);
    repeat_changes(base, mine, &mut both);
    // Fields of two variants of one enum do not add up to a value.
    let mut both = read(&both).or_else(|_| read(mine)).unwrap_or_default();
    read(mine).into_iter().chain([theirs]).for_each(|side| both.merge(side));
    both
}

impl<T: Mergeable> Shared<T> {
    /// The default, until it is [refreshed](Shared::refresh).
    pub(crate) fn new(key: impl Into<String>) -> Self {
        let value = T::default();
        Self { key: key.into(), base: json(&value), value, may_differ: false }
    }

    pub(crate) fn key(&self) -> &str {
        &self.key
    }

    /// Writes what has been changed here, if anything has.
    pub(crate) fn save(&mut self, store: &mut Store) {
        if !std::mem::take(&mut self.may_differ) {
            return;
        }
        let mine = json(&self.value);
        let base = std::mem::replace(&mut self.base, mine.clone());
        if base != mine {
            store.update(&self.key, move |stored| {
                let stored = stored.or_else(|| serde_json::from_value(base.clone()).ok());
                Some(combine::<T>(&base, &mine, stored.unwrap_or_default()))
            });
        }
    }

    /// Saves, and takes up what other windows have written.
    pub(crate) fn refresh(&mut self, store: &mut Store) {
        self.save(store);
        if let Some(stored) = store.load(&self.key) {
            (self.base, self.value) = (json(&stored), stored);
        }
    }

    /// Changes this window's copy alone.
    pub(crate) fn adjust(&mut self, change: impl FnOnce(&mut T)) {
        change(&mut self.value);
        self.base = json(&self.value);
    }

    /// Adds what another device has achieved, and its choices wherever none was made here. It says
    /// whether that changed anything.
    pub(crate) fn import(&mut self, store: &mut Store, other: T) -> bool {
        self.refresh(store);
        let before = self.base.clone();
        **self = combine(&json(&T::default()), &before, other);
        self.save(store);
        self.base != before
    }
}

impl<T: Mergeable> Deref for Shared<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Mergeable> DerefMut for Shared<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.may_differ = true;
        &mut self.value
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn only_what_was_changed_added_or_removed_is_repeated() {
        let base = json!({ "a": 1, "b": 1, "keys": { "gone": 1, "theirs-gone": 1 } });
        let mine = json!({ "a": 2, "b": 1, "keys": { "new": [1], "theirs-gone": 1 } });
        let mut theirs = json!({ "a": 3, "b": 3, "keys": { "gone": 1, "other": 3 } });
        repeat_changes(&base, &mine, &mut theirs);
        assert_eq!(theirs, json!({ "a": 2, "b": 3, "keys": { "new": [1], "other": 3 } }));
    }
}
