//! Small JSON documents, each under its own key. No call waits for the disk.

use super::document::{decode, encode};
use super::queue::{Check, Queue, SET_ASIDE};
use crate::Launch;
use crate::platform::{Storage, Writer};
use bevy::prelude::Resource;
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use std::sync::Arc;

/// How long a change that can wait does, and a failed one before it is tried again.
const WAIT_MILLIS: u64 = 1000;

fn fault_of<T: DeserializeOwned>(bytes: &[u8]) -> Option<&'static str> {
    decode::<T>(bytes).err()
}

#[derive(Resource)]
pub(crate) struct Store {
    pub(crate) storage: Storage,
    queue: Queue,
    /// It makes a last try as it is dropped, or as the page hides.
    writer: Writer,
    /// Whether there is a change that must not wait, and when the writer was last woken.
    urgent: bool,
    woken_at: u64,
    told_of_failure: bool,
}

impl Store {
    pub(crate) fn open(arcade: &str, launch: &Launch) -> Self {
        let storage = Storage::open(arcade, launch);
        let queue = Queue::new(storage.clone());
        let shared = queue.clone();
        let writer = Writer::new(move || shared.flush());
        Self { storage, queue, writer, urgent: false, woken_at: 0, told_of_failure: false }
    }

    /// The document under `key`. One that is damaged is set aside and reported.
    pub(crate) fn load<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        decode(&self.queue.read(key)?).map_err(|_| self.set_aside(key, fault_of::<T>)).ok()
    }

    /// Moves the document under `key` to where nothing will replace it, if `check` faults it.
    pub(crate) fn set_aside(&mut self, key: &str, check: Check) {
        self.queue.push(key, check, Arc::new(|kept| kept), false);
        self.urgent = true;
    }

    /// The keys that start with `prefix`. One that is about to be removed loads nothing.
    pub(crate) fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.queue.keys();
        keys.retain(|key| key.starts_with(prefix) && !key.contains(SET_ASIDE));
        keys
    }

    /// Replaces the document under `key`.
    pub(crate) fn save<T: Serialize + DeserializeOwned>(&mut self, key: &str, data: &T) {
        let bytes = encode(data).into_bytes();
        self.queue.push(key, fault_of::<T>, Arc::new(move |_| Some(bytes.clone())), true);
        self.urgent = true;
    }

    /// Replaces it within a second, with what `latest` gives then.
    pub(crate) fn save_soon<T: Serialize + DeserializeOwned>(
        &mut self,
        key: &str,
        latest: impl Fn() -> T + Send + Sync + 'static,
    ) {
        let edit = Arc::new(move |_| Some(encode(&latest()).into_bytes()));
        self.queue.push(key, fault_of::<T>, edit, true);
    }

    /// Has what [`Store::save_soon`] was given written at the end of this frame.
    pub(crate) fn hurry(&mut self) {
        self.urgent = true;
    }

    /// Changes whatever is under `key` at the moment of writing, which another window may have put
    /// there. Giving nothing removes it.
    pub(crate) fn update<T: Serialize + DeserializeOwned>(
        &mut self,
        key: &str,
        change: impl Fn(Option<T>) -> Option<T> + Send + Sync + 'static,
    ) {
        let edit = move |stored: Option<Vec<u8>>| {
            let new = change(stored.and_then(|bytes| decode(&bytes).ok()))?;
            Some(encode(&new).into_bytes())
        };
        self.queue.push(key, fault_of::<T>, Arc::new(edit), false);
        self.urgent = true;
    }

    /// Removes the document under `key`, once all that was saved before this call is stored.
    pub(crate) fn remove(&mut self, key: &str) {
        self.queue.push(key, fault_of::<IgnoredAny>, Arc::new(|_| None), true);
        self.urgent = true;
    }

    /// Wakes the writer if it is time, and gives what the player should be told. `now` is in
    /// milliseconds.
    pub(crate) fn end_frame(&mut self, now: u64) -> Vec<String> {
        let due = self.urgent || now.abs_diff(self.woken_at) >= WAIT_MILLIS;
        if due && !self.queue.is_empty() {
            (self.urgent, self.woken_at) = (false, now);
            self.writer.wake();
        }
        let (mut news, failure) = (self.queue.take_problems(), self.queue.failure());
        if std::mem::replace(&mut self.told_of_failure, failure.is_some()) != failure.is_some() {
            news.push(failure.map_or(
                "Saving works again, and nothing was lost.".into(),
                |cause| {
                    format!(
                        "Nothing can be saved ({cause}). You can play on while it is tried again."
                    )
                },
            ));
        }
        news
    }

    /// Waits until the writer has done what it was woken for.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn settle(&self) {
        self.writer.settle();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;
    use std::path::Path;

    fn open(folder: &Path) -> Store {
        Store::open("", &Launch { data_dir: Some(folder.into()), ..Default::default() })
    }

    fn flush(store: &mut Store, now: u64) {
        store.end_frame(now);
        store.settle();
    }

    #[test]
    fn windows_that_write_faster_than_the_disk_lose_nothing() {
        let folder = tempfile::TempDir::new().unwrap();
        let mut windows = [(); 3].map(|()| open(folder.path()));
        for mark in 0..60 {
            let window = &mut windows[mark as usize % 3];
            window.update("marks", move |marks: Option<BTreeSet<u32>>| {
                Some(marks.into_iter().flatten().chain([mark]).collect())
            });
            window.end_frame(0);
        }
        drop(windows);
        assert_eq!(open(folder.path()).load("marks"), Some((0..60).collect::<BTreeSet<u32>>()));
    }

    #[test]
    fn a_removal_waits_for_a_failed_write_which_is_tried_again_later_and_at_exit() {
        for exits in [false, true] {
            let folder = tempfile::TempDir::new().unwrap();
            let [old, new] = ["old.json", "new.json"].map(|name| folder.path().join(name));
            let mut store = open(folder.path());
            store.save("old", &1);
            flush(&mut store, 0);
            std::fs::create_dir(&new).unwrap();
            store.save("new", &2);
            store.remove("old");
            flush(&mut store, 0);
            assert_eq!((store.load("old"), store.load("new")), (None::<u8>, Some(2)));
            assert!(old.is_file());

            std::fs::remove_dir(&new).unwrap();
            if exits {
                drop(store)
            } else {
                flush(&mut store, WAIT_MILLIS)
            }
            assert!(new.is_file() && !old.exists());
        }
    }

    #[test]
    fn a_failed_read_hides_nothing_afterwards() {
        let folder = tempfile::TempDir::new().unwrap();
        let (path, mut store) = (folder.path().join("key.json"), open(folder.path()));
        std::fs::create_dir(&path).unwrap();
        assert_eq!(store.load::<u8>("key"), None);
        std::fs::remove_dir(&path).unwrap();
        std::fs::write(&path, encode(&7)).unwrap();
        assert_eq!(store.load("key"), Some(7));
    }
}
