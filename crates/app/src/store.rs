//! What is kept between launches: small JSON documents, each written whole under its own key.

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

pub(crate) struct Store {
    pub(crate) storage: Storage,
    /// What the player has yet to be told.
    problems: Vec<String>,
    warned_of_failure: bool,
}

impl Store {
    pub(crate) fn open(launch: &Launch) -> Self {
        Self { storage: Storage::open(launch), problems: Vec::new(), warned_of_failure: false }
    }

    /// The document under `key`. One that cannot be read is set aside and reported.
    pub(crate) fn load<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let bytes = self.storage.read(key)?;
        let fault = match serde_json::from_slice::<Document<serde_json::Value>>(&bytes) {
            Ok(Document { format: FORMAT, data }) => match serde_json::from_value(data) {
                Ok(data) => return Some(data),
                Err(_) => "is damaged",
            },
            Ok(Document { format, .. }) if format > FORMAT => "is from a newer Fairstep",
            _ => "is damaged",
        };
        let mut names = (1..).map(|number| format!("{key}{SET_ASIDE}{number}"));
        let name = names.find(|name| self.storage.read(name).is_none())?;
        self.storage.rename(key, &name);
        self.problems.push(format!("The save \"{key}\" {fault}. It is kept as \"{name}\"."));
        None
    }

    /// Replaces the document under `key`, without waiting for the disk.
    pub(crate) fn save<T: Serialize + DeserializeOwned>(&mut self, key: &str, data: &T) {
        // Whatever is there now is set aside if it is not ours to replace.
        self.load::<T>(key);
        let text = serde_json::to_string(&Document { format: FORMAT, data });
        self.storage.write(key, text.expect("a save is plain data"));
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
