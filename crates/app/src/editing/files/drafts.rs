//! Unsaved edits, kept among the saves so that they outlive any way of quitting.

use super::disk::Watched;
use super::document::{Change, Document, Stored};
use crate::platform::unix_millis;
use crate::saves::Store;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::PathBuf;

#[derive(Clone, Serialize, Deserialize)]
struct Draft {
    text: String,
    /// The file that was being edited.
    file: Option<PathBuf>,
}

/// One document's drafts in the store. Each launch has a key of its own, so none replaces another's.
pub(super) struct Drafts<T> {
    /// This launch's key, and the value that is under it.
    own: Option<(String, T)>,
    /// The keys that earlier launches left; none until the store has been looked in.
    left: Option<Vec<String>>,
    /// Whether the designer has chosen to restore the last of those, or to drop it.
    pub(super) restores: Option<bool>,
}

impl<T> Default for Drafts<T> {
    fn default() -> Self {
        Self { own: None, left: None, restores: None }
    }
}

impl<T> Drafts<T> {
    /// Whether an earlier launch left edits.
    pub(super) fn has_offer(&self) -> bool {
        self.left.as_ref().is_some_and(|keys| !keys.is_empty())
    }

    pub(super) fn drop_own(&mut self, store: &mut Store) {
        self.own.take().into_iter().for_each(|(key, _)| store.remove(&key));
    }
}

impl<T: Clone + PartialEq> Document<T> {
    /// Brings the store up to date with the edits, and with the designer's choice.
    pub(super) fn keep_draft(&mut self, store: &mut Store) {
        let prefix = format!("draft-{}.{}.", self.game, self.format.folder);
        let left = self.drafts.left.get_or_insert_with(|| {
            // Their numbers are times of one length, so the newest comes last.
            BTreeSet::from_iter(store.keys(&prefix)).into_iter().collect()
        });
        let chosen = self.drafts.restores.take().and_then(|yes| Some((yes, left.pop()?)));
        let is_dealt_with = |(restores, key): &(bool, String)| {
            !restores || store.load(key).is_none_or(|draft| self.restore(draft))
        };
        let finished = chosen.filter(is_dealt_with);
        if !self.has_edits() {
            self.drafts.drop_own(store);
        } else if self.drafts.own.as_ref().is_none_or(|(_, kept)| *kept != self.value) {
            let new_key = || format!("{prefix}{}", unix_millis());
            let key = self.drafts.own.take().map_or_else(new_key, |(key, _)| key);
            let file = self.file.as_ref().and_then(|file| std::path::absolute(&file.path).ok());
            let draft = Draft { text: self.to_stored().text, file };
            store.save_soon(&key, move || draft.clone());
            self.drafts.own = Some((key, self.value.clone()));
        }
        finished.into_iter().for_each(|(_, key)| store.remove(&key));
    }

    /// Takes up `draft` as unsaved edits to its file, in one step to undo. It says whether it could.
    fn restore(&mut self, draft: Draft) -> bool {
        let value = match (self.format.parse)(&draft.text) {
            Ok(value) => value,
            Err(fault) => {
                self.fault = Some(format!("Those edits cannot be read: {fault}"));
                return false;
            }
        };
        self.apply(Change::Reset(value));
        self.file = draft.file.as_deref().map(Watched::new);
        if let Some(Ok((value, text))) = self.file.as_ref().map(|it| it.read(self.format.parse)) {
            self.stored = Stored { value, text };
        }
        self.name = None;
        true
    }
}
