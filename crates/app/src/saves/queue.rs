//! The changes that storage has yet to take. Each stays here until it has.

use crate::platform::Storage;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// What a key is renamed to contain when its document cannot be read.
pub(super) const SET_ASIDE: &str = "-set-aside-";

/// What is stored under a key, if anything is.
type Contents = Option<Vec<u8>>;
/// Makes a key's new contents of its old. Done twice, it must give what it gives once.
pub(super) type Edit = Arc<dyn Fn(Contents) -> Contents + Send + Sync>;
/// Says what is wrong with stored contents, which are then set aside and never replaced.
pub(super) type Check = fn(&[u8]) -> Option<&'static str>;

#[derive(Clone)]
struct Pending {
    check: Check,
    edits: Vec<Edit>,
    /// Tells this state of the entry from every other.
    version: u64,
}

impl Pending {
    fn apply(&self, stored: Contents) -> Contents {
        self.edits.iter().fold(stored, |contents, edit| edit(contents))
    }
}

#[derive(Default)]
struct State {
    pending: BTreeMap<String, Pending>,
    versions: u64,
    /// Why the last pass left something unwritten.
    failure: Option<String>,
    /// What the player has yet to be told.
    problems: Vec<String>,
}

/// Shared by the game, which adds to it, and the writer.
#[derive(Clone)]
pub(super) struct Queue {
    storage: Storage,
    state: Arc<Mutex<State>>,
}

impl Queue {
    pub(super) fn new(storage: Storage) -> Self {
        Self { storage, state: Arc::default() }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds `edit`. One that `replaces` ignores the old contents, so earlier ones are dropped.
    pub(super) fn push(&self, key: &str, check: Check, edit: Edit, replaces: bool) {
        let mut state = self.state();
        state.versions += 1;
        let earlier = state.pending.remove(key).filter(|_| !replaces);
        let mut edits = earlier.map_or_else(Vec::new, |pending| pending.edits);
        edits.push(edit);
        let version = state.versions;
        state.pending.insert(key.to_owned(), Pending { check, edits, version });
    }

    pub(super) fn is_empty(&self) -> bool {
        self.state().pending.is_empty()
    }

    /// The contents as they will be once every change is made.
    pub(super) fn read(&self, key: &str) -> Contents {
        // The queue is read first: a change that lands in between is then in one of the two.
        let pending = self.state().pending.get(key).cloned();
        let stored = self.storage.read(key).ok().flatten();
        let Some(pending) = pending else { return stored };
        pending.apply(stored.filter(|bytes| (pending.check)(bytes).is_none()))
    }

    /// Every key that may have contents, in order.
    pub(super) fn keys(&self) -> Vec<String> {
        let mut keys: Vec<_> = self.state().pending.keys().cloned().collect();
        keys.extend(self.storage.keys());
        keys.sort();
        keys.dedup();
        keys
    }

    pub(super) fn failure(&self) -> Option<String> {
        self.state().failure.clone()
    }

    pub(super) fn take_problems(&self) -> Vec<String> {
        std::mem::take(&mut self.state().problems)
    }

    /// Tries every change. Removals come last, and wait while any write has failed, so that
    /// nothing goes before what replaces it is stored.
    pub(super) fn flush(&self) {
        let pending = self.state().pending.clone();
        if pending.is_empty() {
            return;
        }
        let _turn = self.storage.take_turn();
        let (mut failure, mut removals) = (None, Vec::new());
        for (key, pending) in &pending {
            match self.write(key, pending) {
                Ok(true) => self.forget(key, pending),
                Ok(false) => removals.push((key, pending)),
                Err(cause) => failure = Some(cause),
            }
        }
        if failure.is_none() {
            for (key, pending) in removals {
                match self.storage.remove(key) {
                    Ok(()) => self.forget(key, pending),
                    Err(cause) => failure = Some(cause),
                }
            }
        }
        self.state().failure = failure;
    }

    /// Makes the change and gives true, or gives false if it is a removal.
    fn write(&self, key: &str, pending: &Pending) -> Result<bool, String> {
        let mut stored = self.storage.read(key)?;
        if let Some(fault) = stored.as_deref().and_then(pending.check) {
            self.set_aside(key, fault)?;
            stored = None;
        }
        match pending.apply(stored.clone()) {
            same if same == stored => Ok(true),
            Some(bytes) => self.storage.write(key, &bytes).map(|()| true),
            None => Ok(false),
        }
    }

    fn set_aside(&self, key: &str, fault: &str) -> Result<(), String> {
        let taken = self.storage.keys();
        let mut names = (1..).map(|number| format!("{key}{SET_ASIDE}{number}"));
        let name = names.find(|name| !taken.contains(name)).unwrap_or_default();
        self.storage.rename(key, &name)?;
        self.state()
            .problems
            .push(format!("The save \"{key}\" {fault}. It is kept as \"{name}\"."));
        Ok(())
    }

    /// Drops the edits of `done`, and keeps any that have come since.
    fn forget(&self, key: &str, done: &Pending) {
        let mut state = self.state();
        let Some(now) = state.pending.get_mut(key) else { return };
        if now.version == done.version {
            state.pending.remove(key);
        } else {
            now.edits.retain(|edit| !done.edits.iter().any(|old| Arc::ptr_eq(old, edit)));
        }
    }
}
