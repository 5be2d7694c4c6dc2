//! Text that the player types, pastes or copies.
//!
//! In a browser a real HTML form lies over this page, since a canvas raises no keyboard.

use super::Screen;
use crate::Page;
use crate::input::{Edit, Hardware, Nav, Signal};
use crate::platform::{self, Errand};
use crate::shell::Shell;
use bevy::math::Vec2;
use fairstep_render::theme::TARGET;
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Question {
    /// What the answer is for; empty when there is only text to copy.
    pub(crate) topic: &'static str,
    pub(crate) title: String,
    pub(crate) hint: String,
    pub(crate) text: String,
    /// Whether a file's text will do as the answer.
    pub(crate) takes_file: bool,
    /// Why the last answer was refused.
    pub(crate) fault: String,
}

#[derive(Default)]
pub(crate) struct Asking {
    /// The question on the screen.
    pub(crate) question: Option<Question>,
    /// The question last answered, with its answer as its text.
    answered: Option<Question>,
    /// Whether this frame's keys are typing, so that Space and WASD work no page.
    typing: bool,
}

impl Asking {
    pub(crate) fn swallows(&self, nav: Nav) -> bool {
        self.typing && nav != Nav::Back
    }

    /// Notes whether this frame's keys are typing.
    pub(crate) fn listen(&mut self, screen: Screen, edits: &[Edit]) {
        if screen != Screen::Ask {
            self.question = None;
        }
        self.typing = screen == Screen::Ask && !edits.is_empty();
    }

    /// Adds typed or pasted text.
    pub(crate) fn insert(&mut self, text: &str) {
        if let Some(question) =
            self.question.as_mut().filter(|q| q.text.len() + text.len() <= platform::LARGEST_FILE)
        {
            question.text.push_str(text);
        }
    }
}

impl Shell {
    pub(crate) fn ask(&mut self, question: Question) {
        self.asking.question = Some(question);
        self.open(Screen::Ask);
    }

    /// Closes the question, with `text` as its answer or with none.
    pub(crate) fn reply(&mut self, text: Option<String>) {
        if let Some(question) = self.asking.question.take() {
            self.asking.answered = text.map(|text| Question { text, ..question });
            self.back();
        }
    }

    /// The question on `topic` with its answer as its text, if that has come.
    pub(crate) fn take_answer(&mut self, topic: &str) -> Option<Question> {
        self.asking.answered.take_if(|question| question.topic == topic)
    }

    /// Gives the answer on `topic`, if one has come, to `read`. If that refuses it, the question
    /// is asked again with the reason, and with what was typed.
    pub(crate) fn answer<T>(
        &mut self,
        topic: &str,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        let question = self.take_answer(topic)?;
        read(&question.text).map_err(|fault| self.ask(Question { fault, ..question })).ok()
    }

    /// Hands the player a text file.
    pub(crate) fn download(&mut self, name: String, text: String) {
        self.trace.write("download", || serde_json::json!({ "name": name, "text": text }));
        self.errands.push(Errand::Download { name, text });
    }

    /// Hands `text` to the player: on the clipboard, or in a browser in a form to copy or share.
    pub(crate) fn share(&mut self, title: &str, text: String) {
        self.trace.write("share", || serde_json::json!({ "title": title, "text": text }));
        if platform::HAS_FORMS {
            self.ask(Question { title: title.to_owned(), text, ..Question::default() });
        } else {
            self.errands.push(Errand::Copy { title: title.to_owned(), text });
        }
    }
}

pub(super) fn fill(shell: &mut Shell, page: &mut Page) {
    for edit in shell.devices.edits.clone() {
        match (edit, &mut shell.asking.question) {
            (Edit::Insert(text), _) => shell.asking.insert(&text),
            (Edit::Paste, _) => shell.errands.push(Errand::Paste),
            (Edit::Erase, Some(question)) => drop(question.text.pop()),
            (Edit::Clear, Some(question)) => question.text.clear(),
            (_, None) => {}
        }
    }
    let Some(question) = shell.asking.question.clone() else {
        // Something else opened over the question, which lapsed.
        return shell.back();
    };
    page.title(&question.title);
    if platform::HAS_FORMS {
        return;
    }
    page.note(&question.hint);
    page.field(&question.text);
    if !question.fault.is_empty() {
        page.fault(&question.fault);
    }
    if matches!(shell.devices.last, Hardware::Pad | Hardware::Touch) {
        letters(shell, page);
    }
    page.row(|page| {
        if page.button("Paste") {
            shell.errands.push(Errand::Paste);
        }
        if let Some(question) = shell.asking.question.as_mut().filter(|_| page.button("Clear")) {
            question.text.clear();
        }
        // Enter in the same frame as the last letters is swallowed with them.
        let is_enter = |signal: &Signal| signal.name.ends_with("Enter");
        let entered = shell.asking.typing && shell.devices.pressed.iter().any(is_enter);
        if page.primary("OK") || entered {
            shell.reply(Some(question.text));
        }
    });
}

/// Keys for a player who has none.
fn letters(shell: &mut Shell, page: &mut Page) {
    page.widen();
    page.grid(Vec2::splat(TARGET), |page| {
        for letter in ('a'..='z').chain('0'..='9').chain(['-', ' ']) {
            let label = if letter == ' ' { "Space".to_owned() } else { letter.to_string() };
            if page.named(format!("key-{label}")).button(&label) {
                shell.asking.insert(&letter.to_string());
            }
        }
        if let Some(question) = shell.asking.question.as_mut().filter(|_| page.button("Erase")) {
            question.text.pop();
        }
    });
}
