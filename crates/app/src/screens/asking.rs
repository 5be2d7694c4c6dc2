//! The page on which the player types or pastes. In a browser a real form lies over it.

use crate::input::{Devices, Edit, Hardware, Signal};
use crate::platform::{self, Request};
use crate::session::Screen;
use crate::ui::{Page, PageInfo, Questions, Ui};
use bevy::prelude::*;
use fairstep_render::theme::TARGET;

pub(super) fn plugin(app: &mut App) {
    super::add_page(app, Screen::Ask, fill);
}

fn fill(
    (mut ui, mut questions): (ResMut<Ui>, ResMut<Questions>),
    (devices, info): (Res<Devices>, Res<PageInfo>),
    mut requests: MessageWriter<Request>,
) {
    for edit in &devices.edits {
        match edit {
            Edit::Insert(text) => questions.insert(text),
            Edit::Paste => _ = requests.write(Request::Paste),
            Edit::Erase => questions.edit(|text| _ = text.pop()),
            Edit::Clear => questions.edit(String::clear),
        }
    }
    let (page, Some(question)) = (&mut ui.page, questions.asked.clone()) else { return };
    page.title(&question.title);
    if platform::HAS_FORMS {
        return;
    }
    page.note(&question.hint);
    page.field(&question.text);
    if !question.fault.is_empty() {
        page.fault(&question.fault);
    }
    if matches!(devices.last, Hardware::Pad | Hardware::Touch) {
        letters(&mut questions, page);
    }
    page.row(|page| {
        let (pastes, clears) =
            (page.named("paste").button("Paste"), page.named("clear").button("Clear"));
        requests.write_batch(pastes.then_some(Request::Paste));
        if clears {
            questions.edit(String::clear);
        }
        if pastes || clears || info.is_typing {
            // So that Enter then answers, and does not press the last button again.
            page.hold_focus("ok");
        }
        // Enter in the same frame as the last letters is swallowed with them.
        let is_enter = |signal: &Signal| signal.name.ends_with("Enter");
        let entered = info.is_typing && devices.pressed.iter().any(is_enter);
        if page.named("ok").primary("OK") || entered {
            questions.reply(Some(question.text));
        }
    });
}

/// Keys for a player who has none.
fn letters(questions: &mut Questions, page: &mut Page) {
    page.widen();
    page.grid(Vec2::splat(TARGET), |page| {
        for letter in ('a'..='z').chain('0'..='9').chain(['-', ' ']) {
            let label = if letter == ' ' { "Space".to_owned() } else { letter.to_string() };
            if page.named(format!("key-{label}")).button(&label) {
                questions.insert(&letter.to_string());
            }
        }
        if page.named("erase").button("Erase") {
            questions.edit(|text| _ = text.pop());
        }
    });
}
