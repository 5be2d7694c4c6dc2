//! Small JSON documents, each written whole under its own key.

use crate::Launch;
use crate::platform::Storage;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The version of every stored document.
const FORMAT: u32 = 1;
/// What a key is renamed to contain when its document cannot be read.
const SET_ASIDE: &str = "-set-aside-";

#[derive(Serialize, Deserialize)]
struct Document<T> {
    format: u32,
    data: T,
}

pub(super) fn encode<T: Serialize>(data: &T) -> String {
    serde_json::to_string(&Document { format: FORMAT, data }).expect("a save is plain data")
}

/// The document's data, or what is wrong with it.
pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, &'static str> {
    const DAMAGED: &str = "is damaged";
    match serde_json::from_slice::<Document<serde_json::Value>>(bytes) {
        Ok(Document { format: FORMAT, data }) => serde_json::from_value(data).or(Err(DAMAGED)),
        Ok(Document { format, .. }) if format > FORMAT => Err("is from a newer Fairstep"),
        _ => Err(DAMAGED),
    }
}

/// A document that gathers what every window achieves.
pub(crate) trait Gathered: Serialize + DeserializeOwned {
    /// Takes in what is stored.
    fn merge(&mut self, stored: Self);
}

fn merge_texts<T: Gathered>(text: &str, stored: &[u8]) -> Option<String> {
    let mut data: T = decode(text.as_bytes()).ok()?;
    data.merge(decode(stored).ok()?);
    Some(encode(&data))
}

pub(crate) struct Store {
    pub(crate) storage: Storage,
    /// What the player has yet to be told.
    problems: Vec<String>,
    warned_of_failure: bool,
}

impl Store {
    pub(crate) fn open(arcade: &str, launch: &Launch) -> Self {
        Self {
            storage: Storage::open(arcade, launch),
            problems: Vec::new(),
            warned_of_failure: false,
        }
    }

    /// The document under `key`. One that cannot be read is set aside and reported.
    pub(crate) fn load<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        decode(&self.storage.read(key)?).map_err(|fault| self.set_aside(key, fault)).ok()
    }

    /// Moves the document under `key` to where nothing will replace it, and says why.
    pub(crate) fn set_aside(&mut self, key: &str, fault: &str) {
        let mut names = (1..).map(|number| format!("{key}{SET_ASIDE}{number}"));
        let name = names.find(|name| self.storage.read(name).is_none()).unwrap_or_default();
        self.storage.rename(key, &name);
        self.problems.push(format!("The save \"{key}\" {fault}. It is kept as \"{name}\"."));
    }

    /// The keys that start with `prefix`.
    pub(crate) fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.retain(|key| key.starts_with(prefix) && !key.contains(SET_ASIDE));
        keys
    }

    pub(crate) fn remove(&mut self, key: &str) {
        self.load::<serde::de::IgnoredAny>(key);
        self.storage.write(key, None, None);
    }

    /// Replaces the document under `key`, without waiting for the disk.
    pub(crate) fn save<T: Serialize + DeserializeOwned>(&mut self, key: &str, data: &T) {
        // Whatever is there now is set aside if it is not ours to replace.
        self.load::<T>(key);
        self.storage.write(key, Some(encode(data)), None);
    }

    /// Makes `data` and the document under `key` both hold what either does.
    pub(crate) fn gather<T: Gathered>(&mut self, key: &str, data: &mut T) {
        self.load(key).into_iter().for_each(|stored| data.merge(stored));
        self.storage.write(key, Some(encode(data)), Some(merge_texts::<T>));
    }

    /// What has gone wrong since the last call. A failure to write is told once.
    pub(crate) fn take_problems(&mut self) -> Vec<String> {
        if let Some(cause) = self.storage.take_failure()
            && !std::mem::replace(&mut self.warned_of_failure, true)
        {
            self.problems.push(format!("Nothing can be saved ({cause}). You can still play."));
        }
        std::mem::take(&mut self.problems)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    impl Gathered for BTreeSet<u32> {
        fn merge(&mut self, stored: Self) {
            self.extend(stored);
        }
    }

    #[test]
    fn windows_that_write_faster_than_the_disk_lose_nothing() {
        let folder = tempfile::TempDir::new().unwrap();
        let open = || {
            Store::open("", &Launch { data_dir: Some(folder.path().into()), ..Default::default() })
        };
        let mut windows = [open(), open(), open()];
        for mark in 0..60 {
            windows[mark as usize % 3].gather("marks", &mut BTreeSet::from([mark]));
        }
        drop(windows);
        assert_eq!(open().load("marks"), Some((0..60).collect::<BTreeSet<u32>>()));
    }
}
