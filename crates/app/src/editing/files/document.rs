//! A value under edit, and its file.

use super::disk::{self, Watched};
use super::drafts::Drafts;
use super::history::History;
use fairstep_sim::FileError;
use std::path::Path;

/// How one kind of file is read and written.
pub struct Format<T> {
    /// What a designer calls it, such as `track`.
    pub noun: &'static str,
    /// Its folder under `designs/GAME` in the data folder, such as `levels`.
    pub folder: &'static str,
    /// Reads a file.
    pub parse: fn(&str) -> Result<T, FileError>,
    /// Writes one. It is given the text last read or saved, so that it can keep the comments.
    pub write: fn(&T, &str) -> String,
}

/// A value as a file has it.
pub(super) struct Stored<T> {
    pub(super) value: T,
    pub(super) text: String,
}

/// A change that would lose work, and so waits for a yes.
pub(super) enum Change<T> {
    /// To a file that was chosen, or to none.
    Load(Stored<T>, Option<Watched>),
    /// To what the open file now holds.
    Reload(Stored<T>),
    Reset(T),
    Overwrite(std::path::PathBuf),
}

/// What a button or a key asked for. It waits for the frame's edits, such as a number just typed.
#[derive(Clone, Copy)]
pub(super) enum Command {
    Undo,
    Redo,
    Save,
    Load,
}

/// A value under edit, with undo and a file. Change [`Document::value`] freely: all that changes
/// during one press of the mouse is one step to undo.
pub struct Document<T> {
    /// The value, with its edits.
    pub value: T,
    pub(super) game: &'static str,
    pub(super) format: Format<T>,
    pub(super) history: History<T>,
    pub(super) stored: Stored<T>,
    pub(super) file: Option<Watched>,
    /// Whether the file holds something that `stored` does not, which saving would destroy.
    diverged: bool,
    /// The name in the box; none until it has been worked out from the file.
    pub(super) name: Option<String>,
    pub(super) fault: Option<String>,
    pub(super) waiting: Option<Change<T>>,
    pub(super) command: Option<Command>,
    /// Whether it has been saved since the folder's index was last brought up to date.
    pub(super) unindexed: bool,
    pub(super) drafts: Drafts<T>,
}

impl<T: Clone + PartialEq> Document<T> {
    /// A document of the game with the id `game`, with no file yet.
    pub fn new(game: &'static str, format: Format<T>, value: T) -> Self {
        let (history, stored) =
            (History::new(value.clone()), Stored { value: value.clone(), text: String::new() });
        let (file, diverged, name, fault, waiting, command, unindexed) = Default::default();
        Self {
            value,
            game,
            format,
            history,
            stored,
            file,
            diverged,
            name,
            fault,
            waiting,
            command,
            unindexed,
            drafts: Drafts::default(),
        }
    }

    /// Starts on `value` with no file, as for a new or a shipped level. It asks first if there
    /// are unsaved edits.
    pub fn start_from(&mut self, value: T) {
        self.propose(Change::Load(Stored { value, text: String::new() }, None));
    }

    /// Changes everything to `value`, and keeps the file. It asks first if there are unsaved edits.
    pub fn reset(&mut self, value: T) {
        self.propose(Change::Reset(value));
    }

    pub(super) fn has_edits(&self) -> bool {
        self.value != self.stored.value
    }

    pub(super) fn propose(&mut self, change: Change<T>) {
        if self.has_edits() {
            self.waiting = Some(change);
        } else {
            self.apply(change);
        }
    }

    pub(super) fn apply(&mut self, change: Change<T>) {
        self.history.commit(&self.value);
        self.waiting = None;
        match change {
            Change::Load(stored, file) => {
                (self.file, self.name) = (file, None);
                self.agree_with(stored);
            }
            Change::Reload(stored) => self.agree_with(stored),
            Change::Reset(value) => self.value = value,
            Change::Overwrite(path) => self.write(&path),
        }
        self.history.commit(&self.value);
    }

    pub(super) fn agree_with(&mut self, stored: Stored<T>) {
        self.value = stored.value.clone();
        (self.stored, self.diverged, self.fault) = (stored, false, None);
    }

    /// Leaves things as they are. A file that has changed is what the next save is merged into.
    pub(super) fn refuse(&mut self) {
        if let Some(Change::Reload(stored)) = self.waiting.take() {
            (self.stored, self.diverged) = (stored, false);
        }
    }

    pub(super) fn load(&mut self, path: &Path) {
        let file = Watched::new(path);
        match file.read(self.format.parse) {
            Ok((value, text)) => self.propose(Change::Load(Stored { value, text }, Some(file))),
            Err(fault) => self.fault = Some(fault.to_string()),
        }
    }

    /// Takes up the file if it has been saved elsewhere, and says how that went.
    pub(super) fn reload(&mut self) -> Option<Result<(), FileError>> {
        let read = self.file.as_mut()?.read_if_changed(self.format.parse)?;
        self.fault = read.as_ref().err().map(ToString::to_string);
        self.waiting.take_if(|change| matches!(change, Change::Reload(_)));
        self.diverged = true;
        Some(read.map(|(value, text)| {
            if value == self.stored.value {
                // Only its comments are new, so the edits can stay.
                (self.stored.text, self.diverged) = (text, false);
            } else if value == self.value {
                self.agree_with(Stored { value, text });
            } else {
                self.propose(Change::Reload(Stored { value, text }));
            }
        }))
    }

    /// Saves, or asks first if `path` holds anything that has not been loaded.
    pub(super) fn save(&mut self, path: &Path) {
        self.reload();
        let is_ours = self.file.as_ref().is_some_and(|file| file.is_at(path)) && !self.diverged;
        if is_ours || !path.exists() {
            self.apply(Change::Overwrite(path.to_owned()));
        } else {
            self.waiting = Some(Change::Overwrite(path.to_owned()));
        }
    }

    pub(super) fn to_stored(&self) -> Stored<T> {
        Stored {
            value: self.value.clone(),
            text: (self.format.write)(&self.value, &self.stored.text),
        }
    }

    fn write(&mut self, path: &Path) {
        let stored = self.to_stored();
        match disk::write(path, &stored.text) {
            Ok(()) => {
                (self.file, self.unindexed) = (Some(Watched::new(path)), true);
                self.agree_with(stored);
            }
            Err(error) => self.fault = Some(format!("{} was not saved: {error}", path.display())),
        }
    }
}
