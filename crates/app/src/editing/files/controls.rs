//! A document's buttons, keys and questions.

use super::disk;
use super::document::{Change, Command, Document};
use crate::editing::egui::{self, Align, Key, Layout, Modifiers, Ui};
use crate::editing::style::{FAULT, YOURS};
use crate::editing::widgets::{self, banner, button, button_if, note, primary};
use crate::platform::HAS_FORMS as IN_BROWSER;
use std::path::Path;

impl<T: Clone + PartialEq> Document<T> {
    pub(super) fn show(&mut self, ui: &mut Ui, folder: &Path) {
        ui.horizontal(|ui| {
            let (undo, redo) = self.history.offers();
            for (command, offered, label, keys) in
                [(Command::Undo, undo, "Undo", "Ctrl+Z"), (Command::Redo, redo, "Redo", "Ctrl+Y")]
            {
                if button_if(ui, offered, label).on_hover_text(keys).clicked() {
                    self.command = Some(command);
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.file_row(ui, folder));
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

    pub(super) fn usual_name(&self) -> String {
        format!("my-{}", self.format.noun)
    }

    /// From the right: Load, Save and the name.
    fn file_row(&mut self, ui: &mut Ui, folder: &Path) {
        let load = button(ui, "Load");
        if !IN_BROWSER {
            egui::Popup::menu(&load).show(|ui| self.load_menu(ui, folder));
        } else if load.clicked() {
            self.command = Some(Command::Load);
        }
        let save = if self.has_edits() { primary(ui, "Save") } else { button(ui, "Save") };
        if save.on_hover_text("Ctrl+S").clicked() {
            self.command = Some(Command::Save);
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
            self.command = Some(Command::Load);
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
        if self.drafts.has_offer() {
            let text = format!("Edits to the {} were left unsaved last time.", self.format.noun);
            banner(ui, YOURS, &text, |ui| {
                for (label, restores) in [("Restore them", true), ("Forget them", false)] {
                    if button(ui, label).clicked() {
                        self.drafts.restores = Some(restores);
                    }
                }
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
            (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Command::Redo),
            (Modifiers::COMMAND, Key::Y, Command::Redo),
            (Modifiers::COMMAND, Key::Z, Command::Undo),
            (Modifiers::COMMAND, Key::S, Command::Save),
        ];
        let typing = ui.text_edit_focused();
        for (modifiers, key, command) in shortcuts {
            if (!typing || key == Key::S) && ui.input_mut(|input| input.consume_key(modifiers, key))
            {
                self.command = Some(command);
            }
        }
    }
}
