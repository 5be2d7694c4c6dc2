//! Text that the player is asked for. In a browser a real form takes it, since a canvas raises no
//! keyboard.

use crate::ArcadeSystems;
use crate::platform::{self, Incoming, Question, Request};
use bevy::prelude::*;

#[derive(Resource, Default)]
pub(crate) struct Questions {
    /// The question on the screen.
    pub(crate) asked: Option<Question>,
    /// Whether its page has yet to open.
    is_new: bool,
    /// The question last answered, with its answer as its text.
    answered: Option<Question>,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Questions>()
        .add_systems(PreUpdate, take_replies.in_set(ArcadeSystems::Input));
    if platform::HAS_FORMS {
        app.add_systems(Update, share_by_form.in_set(ArcadeSystems::Output));
    }
}

fn take_replies(mut incoming: MessageReader<Incoming>, mut questions: ResMut<Questions>) {
    for message in incoming.read() {
        match message {
            Incoming::Reply(text) => questions.reply(text.clone()),
            Incoming::Pasted(text) => questions.insert(text),
            _ => {}
        }
    }
}

fn share_by_form(mut requests: MessageReader<Request>, mut questions: ResMut<Questions>) {
    for request in requests.read() {
        if let Request::Share { title, text } = request.clone() {
            questions.ask(Question { title, text, ..default() });
        }
    }
}

impl Questions {
    pub(crate) fn ask(&mut self, question: Question) {
        (self.asked, self.is_new) = (Some(question), true);
    }

    /// Whether a question has been asked since the last call.
    pub(crate) fn take_new(&mut self) -> bool {
        std::mem::take(&mut self.is_new)
    }

    /// Changes the text. What was wrong with it before is no longer said.
    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut String)) {
        if let Some(question) = &mut self.asked {
            change(&mut question.text);
            question.fault.clear();
        }
    }

    /// Adds typed or pasted text.
    pub(crate) fn insert(&mut self, more: &str) {
        self.edit(|text| {
            if text.len() + more.len() <= platform::LARGEST_FILE {
                text.push_str(more);
            }
        });
    }

    /// Closes the question, with `text` as its answer or with none.
    pub(crate) fn reply(&mut self, text: Option<String>) {
        if let Some(question) = self.asked.take() {
            self.answered = text.map(|text| Question { text, ..question });
        }
    }

    /// Gives the answer on `topic`, if one has come, to `read`. If that refuses it, the question
    /// is asked again with the reason, and with what was typed.
    pub(crate) fn answer<T>(
        &mut self,
        topic: &str,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        let question = self.answered.take_if(|question| question.topic == topic)?;
        read(&question.text).map_err(|fault| self.ask(Question { fault, ..question })).ok()
    }
}
