//! What the workbench does with a document of any kind.

use super::disk;
use super::document::{Change, Command, Document, Stored};
use super::history::History;
use crate::editing::egui::{self, Ui};
use crate::platform::{HAS_FORMS as IN_BROWSER, Notice, Question, Redraw, Request, Storage};
use crate::saves::Store;
use crate::ui::Questions;
use bevy::prelude::Messages;
use std::path::{Path, PathBuf};

/// What a document needs of the app, to find its files and to reach the designer.
pub(crate) struct FileContext<'a> {
    pub(crate) store: &'a mut Store,
    pub(crate) questions: &'a mut Questions,
    pub(crate) notices: &'a mut Messages<Notice>,
    pub(crate) requests: &'a mut Messages<Request>,
    pub(crate) redraw: &'a mut Redraw,
}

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
    fn poll(&mut self, files: &mut FileContext);
    /// Shows undo, redo, save and load, and any fault or question.
    fn controls(&mut self, ui: &mut Ui, files: &mut FileContext);
    /// Ends a frame: closes a step of the history, and does what the controls asked.
    fn settle(&mut self, context: &egui::Context, files: &mut FileContext);
    /// Forgets the copy of its unsaved edits that would be offered at the next launch.
    fn discard_draft(&mut self, files: &mut FileContext);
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

    fn poll(&mut self, files: &mut FileContext) {
        let (Some(read), Some(file)) = (self.reload(), &self.file) else { return };
        if matches!(self.waiting, Some(Change::Reload(_))) {
            files.notices.write(Notice(format!(
                "The {} file has changed, but you have unsaved edits. Choose in the workbench.",
                self.noun()
            )));
        } else {
            files.notices.write(disk::reloaded(&file.path, read.as_ref().err()));
        }
    }

    fn discard_draft(&mut self, files: &mut FileContext) {
        self.drafts.drop_own(files.store);
    }

    fn controls(&mut self, ui: &mut Ui, files: &mut FileContext) {
        self.show(ui, &self.folder(&files.store.storage));
    }

    fn settle(&mut self, context: &egui::Context, files: &mut FileContext) {
        if !context.input(|input| input.pointer.any_down()) && !context.text_edit_focused() {
            self.history.commit(&self.value);
        }
        if std::mem::take(&mut self.unindexed) {
            files.store.storage.index_designs();
        }
        self.keep_draft(files.store);
        let parse = self.format.parse;
        let uploaded = files.questions.answer(self.noun(), |text| {
            let read = |text: &str| Ok(Stored { value: parse(text)?, text: text.to_owned() });
            fairstep_sim::file::load("The file", Ok(text.as_bytes()), read)
                .map_err(|fault| fault.to_string())
        });
        if let Some(stored) = uploaded {
            self.propose(Change::Load(stored, None));
        }
        let Some(command) = self.command.take() else { return };
        let name = self.name.as_deref().filter(|name| !name.trim().is_empty());
        let folder = self.folder(&files.store.storage);
        let path = disk::resolve(&folder, name.unwrap_or(&self.usual_name()));
        match command {
            Command::Undo => self.history.undo(&mut self.value),
            Command::Redo => self.history.redo(&mut self.value),
            Command::Save if IN_BROWSER => {
                let stored = self.to_stored();
                let (name, text) = (path.display().to_string(), stored.text.clone());
                files.requests.write(Request::Download { name, text });
                self.agree_with(stored);
            }
            Command::Save => self.save(&path),
            Command::Load if IN_BROWSER => files.questions.ask(Question {
                topic: self.noun(),
                title: format!("Load a {}", self.noun()),
                hint: "Choose a TOML file, or paste its text.".into(),
                takes_file: true,
                ..Question::default()
            }),
            Command::Load => self.load(&path),
        }
        files.redraw.request();
    }
}

impl<T> Document<T> {
    fn folder(&self, storage: &Storage) -> PathBuf {
        let designs = disk::designs(storage);
        if IN_BROWSER { designs } else { designs.join(self.game).join(self.format.folder) }
    }
}
