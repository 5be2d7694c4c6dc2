//! A document's buttons, keys and questions.

use super::disk;
use super::document::{Change, Document, Stored, Wish};
use super::history::History;
use crate::inspector::egui::{self, Align, Key, Layout, Modifiers, Ui};
use crate::inspector::style::{FAULT, YOURS};
use crate::inspector::widgets::{self, banner, button, button_if, note, primary};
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

impl<T: Clone + PartialEq + Send + Sync> Edited for Document<T> {
    fn noun(&self) -> &'static str {
        self.format.noun
    }

    fn is_unsaved(&self) -> bool {
        self.has_edits()
    }

    fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    fn open(&mut self, path: &Path) {
        self.load(path);
        self.history = History::new(self.value.clone());
    }

    #[expect(private_interfaces, reason = "as on the trait")]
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

    #[expect(private_interfaces, reason = "as on the trait")]
    fn controls(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let folder = self.folder(shell);
        ui.horizontal(|ui| {
            let (undo, redo) = self.history.offers();
            for (wish, offered, label, keys) in
                [(Wish::Undo, undo, "Undo", "Ctrl+Z"), (Wish::Redo, redo, "Redo", "Ctrl+Y")]
            {
                if button_if(ui, offered, label).on_hover_text(keys).clicked() {
                    self.wish = Some(wish);
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.file_row(ui, &folder));
        });
        let place = match &self.file {
            Some(file) => file.path.display().to_string(),
            None if IN_BROWSER => "Save downloads a file".to_owned(),
            None => "No file yet".to_owned(),
        };
        let status = if self.has_edits() {
            note(format!("Unsaved edits · {place}")).color(YOURS)
        } else {
            note(place)
        };
        ui.add(egui::Label::new(status).truncate());
        self.questions(ui);
        self.listen(ui);
    }

    #[expect(private_interfaces, reason = "as on the trait")]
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

impl<T: Clone + PartialEq + Send + Sync> Document<T> {
    fn folder(&self, shell: &Shell) -> PathBuf {
        let designs = disk::designs(shell);
        if IN_BROWSER { designs } else { designs.join(self.game).join(self.format.folder) }
    }

    fn usual_name(&self) -> String {
        format!("my-{}", self.noun())
    }

    /// From the right: Load, Save and the name.
    fn file_row(&mut self, ui: &mut Ui, folder: &Path) {
        let load = button(ui, "Load");
        if !IN_BROWSER {
            egui::Popup::menu(&load).show(|ui| self.load_menu(ui, folder));
        } else if load.clicked() {
            self.wish = Some(Wish::Load);
        }
        let save = if self.has_edits() { primary(ui, "Save") } else { button(ui, "Save") };
        if save.on_hover_text("Ctrl+S").clicked() {
            self.wish = Some(Wish::Save);
        }
        let usual = self.usual_name();
        let name = self.name.get_or_insert_with(|| {
            self.file.as_ref().map(|file| disk::name_of(folder, &file.path)).unwrap_or_default()
        });
        let name = egui::TextEdit::singleline(name).hint_text(usual).desired_width(f32::INFINITY);
        widgets::add(ui, "name", name).on_hover_text("A name, or a path");
    }

    fn load_menu(&mut self, ui: &mut Ui, folder: &Path) {
        let files = disk::list(folder);
        let typed = self.name.clone().filter(|name| !name.trim().is_empty());
        let typed = typed.filter(|name| !files.contains(&disk::resolve(folder, name)));
        if typed.is_some_and(|name| button(ui, &name).clicked()) {
            self.wish = Some(Wish::Load);
        }
        egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
            for path in &files {
                if button(ui, &disk::name_of(folder, path)).clicked() {
                    self.load(path);
                }
            }
        });
        let hint = "For a file that is not listed, type its path.";
        ui.label(note(hint)).on_hover_text(folder.display().to_string());
    }

    fn questions(&mut self, ui: &mut Ui) {
        if let Some(fault) = self.fault.clone() {
            banner(ui, FAULT, &fault, |ui| {
                self.fault.take_if(|_| button(ui, "Dismiss").clicked());
            });
        }
        let (text, yes, no) = match &self.waiting {
            None => return,
            Some(Change::Load(..)) => {
                ("This would drop your unsaved edits.".into(), "Drop them", "Cancel")
            }
            Some(Change::Reset(_)) => {
                ("Resetting would drop your unsaved edits.".into(), "Drop them", "Cancel")
            }
            Some(Change::Reload(_)) => (
                "The file has changed, and you have unsaved edits.".into(),
                "Take the file",
                "Keep mine",
            ),
            Some(Change::Overwrite(path)) => {
                (format!("{} holds something else.", path.display()), "Replace it", "Cancel")
            }
        };
        banner(ui, YOURS, &text, |ui| {
            if let Some(change) = self.waiting.take_if(|_| button(ui, yes).clicked()) {
                self.apply(change);
            }
            if button(ui, no).clicked() {
                self.refuse();
            }
        });
    }

    fn listen(&mut self, ui: &Ui) {
        // Shift comes first, since a shortcut without it also matches with it.
        let shortcuts = [
            (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Wish::Redo),
            (Modifiers::COMMAND, Key::Y, Wish::Redo),
            (Modifiers::COMMAND, Key::Z, Wish::Undo),
            (Modifiers::COMMAND, Key::S, Wish::Save),
        ];
        let typing = ui.text_edit_focused();
        for (modifiers, key, wish) in shortcuts {
            if (!typing || key == Key::S) && ui.input_mut(|input| input.consume_key(modifiers, key))
            {
                self.wish = Some(wish);
            }
        }
    }
}
