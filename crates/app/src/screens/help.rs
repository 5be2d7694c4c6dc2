//! The how-to-play page.

use super::Screen;
use crate::input::Hardware;
use crate::shell::Shell;
use crate::{Art, Page};

/// Opens the page on the game that is open, or else on the card that has the focus.
pub(crate) fn open(shell: &mut Shell) {
    let focus = shell.visit().focus.clone();
    let focused = shell.listings.iter().position(|listing| Some(listing.id) == focus.as_deref());
    shell.topic = shell.game.or(focused).unwrap_or(shell.topic);
    shell.open(Screen::Help);
}

pub(super) fn fill(shell: &mut Shell, page: &mut Page) {
    page.title("How to play");
    super::choose_topic(shell, page);
    let Some(listing) = shell.listings.get(shell.topic) else { return };
    let (bindings, hardware) = (shell.bindings(shell.topic), shell.devices.last);
    let ground = listing.palette.raised();
    let controls: Vec<_> = listing
        .actions
        .iter()
        .map(|action| (action.label, bindings.labels_on(action, hardware)))
        .collect();
    let first_column = if hardware == Hardware::Touch {
        listing.lessons.len().div_ceil(2)
    } else {
        listing.lessons.len()
    };
    for (index, &lesson) in listing.lessons.iter().enumerate() {
        if index == first_column {
            page.second_column();
        }
        let picture = Art::new((listing.id, index), move |pen, rect| {
            pen.plate(rect, fairstep_render::theme::CORNER, ground);
            pen.at(rect.center().x, rect.center().y, lesson.picture);
        });
        page.lesson(picture, bindings.spell(lesson.text, hardware));
    }
    if hardware != Hardware::Touch {
        page.second_column();
        page.heading("Controls");
        for (label, controls) in controls.into_iter().filter(|(_, controls)| !controls.is_empty()) {
            page.stat(label, controls.join(" / "));
        }
        let on_pad = hardware == Hardware::Pad;
        page.stat("Pause", if on_pad { "Start" } else { "Esc" });
        page.stat("This page", if on_pad { "Select" } else { "F2" });
    }
}
