//! What the workbench does with a document of any kind.

use super::disk;
use super::document::{Change, Document, Stored, Wish};
use super::history::History;
use crate::inspector::egui::{self, Ui};
use crate::platform::HAS_FORMS as IN_BROWSER;
use crate::screens::Question;
use crate::shell::Shell;
use std::path::{Path, PathBuf};

/// A [`Document`] of any kind, as the workbench drives it.
#[expect(private_interfaces, reason = "only the workbench calls these")]
pub trait Edited: Send + Sync {
    /// What a designer calls it.
    fn noun(&self) -> &'static str;
    /// Whether it differs from what was last loaded or saved.
    fn is_unsaved(&self) -> bool;
    /// Whether it has a file to watch.
    fn has_file(&self) -> bool;
    /// Why the last load, reload or save failed.
    fn fault(&self) -> Option<&str>;
    /// Starts on the file at `path`, with nothing to undo.
    fn open(&mut self, path: &Path);
    /// Reloads its file if that has changed.
    fn poll(&mut self, shell: &mut Shell);
    /// Shows undo, redo, save and load, and any fault or question.
    fn controls(&mut self, ui: &mut Ui, shell: &mut Shell);
    /// Ends a frame: closes a step of the history, and does what the controls asked.
    fn settle(&mut self, context: &egui::Context, shell: &mut Shell);
}

#[expect(private_interfaces, reason = "as on the trait")]
impl<T: Clone + PartialEq + Send + Sync> Edited for Document<T> {
    fn noun(&self) -> &'static str {
        self.format.noun
    }

    fn is_unsaved(&self) -> bool {
        self.has_edits()
    }

    fn has_file(&self) -> bool {
        self.file.is_some()
    }

    fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    fn open(&mut self, path: &Path) {
        self.load(path);
        self.history = History::new(self.value.clone());
    }

    fn poll(&mut self, shell: &mut Shell) {
        let (Some(read), Some(file)) = (self.reload(), &self.file) else { return };
        if matches!(self.waiting, Some(Change::Reload(_))) {
            shell.stir();
            shell.notify(format!(
                "The {} file has changed, but you have unsaved edits. Choose in the workbench.",
                self.noun()
            ));
        } else {
            disk::announce(shell, &file.path, read.as_ref().err());
        }
    }

    fn controls(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.show(ui, &self.folder(shell));
    }

    fn settle(&mut self, context: &egui::Context, shell: &mut Shell) {
        if !context.input(|input| input.pointer.any_down()) && !context.text_edit_focused() {
            self.history.commit(&self.value);
        }
        if std::mem::take(&mut self.unindexed) {
            shell.store.storage.index_designs();
        }
        let parse = self.format.parse;
        let uploaded = shell.answer(self.noun(), |text| {
            let read = |text: &str| Ok(Stored { value: parse(text)?, text: text.to_owned() });
            fairstep_sim::file::load("The file", Ok(text.as_bytes()), read)
                .map_err(|fault| fault.to_string())
        });
        if let Some(stored) = uploaded {
            self.propose(Change::Load(stored, None));
        }
        let Some(wish) = self.wish.take() else { return };
        let name = self.name.as_deref().filter(|name| !name.trim().is_empty());
        let path = disk::resolve(&self.folder(shell), name.unwrap_or(&self.usual_name()));
        match wish {
            Wish::Undo => self.history.undo(&mut self.value),
            Wish::Redo => self.history.redo(&mut self.value),
            Wish::Save if IN_BROWSER => {
                let stored = self.to_stored();
                shell.download(path.display().to_string(), stored.text.clone());
                self.agree_with(stored);
            }
            Wish::Save => self.save(&path),
            Wish::Load if IN_BROWSER => shell.ask(Question {
                topic: self.noun(),
                title: format!("Load a {}", self.noun()),
                hint: "Choose a TOML file, or paste its text.".into(),
                takes_file: true,
                ..Question::default()
            }),
            Wish::Load => self.load(&path),
        }
        shell.stir();
    }
}

impl<T> Document<T> {
    fn folder(&self, shell: &Shell) -> PathBuf {
        let designs = disk::designs(shell);
        if IN_BROWSER { designs } else { designs.join(self.game).join(self.format.folder) }
    }
}
