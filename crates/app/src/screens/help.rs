//! The how-to-play page.

use crate::input::{Devices, Hardware};
use crate::saves::{Options, Shared};
use crate::session::{Catalog, Navigation, Screen};
use crate::ui::{Art, Ui};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    super::add_page(app, Screen::Help, fill);
}

/// Opens the page from the menu, on the game whose card has the `focus`.
pub(super) fn open_on_card(navigation: &mut Navigation, catalog: &Catalog, focus: Option<&str>) {
    let focused = catalog.games.iter().position(|game| Some(game.id) == focus);
    navigation.topic = focused.unwrap_or(navigation.topic);
    navigation.open(Screen::Help);
}

fn fill(
    (mut ui, mut navigation): (ResMut<Ui>, ResMut<Navigation>),
    (catalog, options, devices): (Res<Catalog>, Res<Shared<Options>>, Res<Devices>),
) {
    let page = &mut ui.page;
    page.title("How to play");
    super::choose_topic(&mut navigation, &catalog, page);
    let Some(game) = catalog.games.get(navigation.topic) else { return };
    let (bindings, hardware) = (game.bindings(&options, &devices), devices.last);
    let ground = game.palette.raised();
    let controls: Vec<_> = game
        .actions
        .iter()
        .map(|action| (action.label, bindings.labels_on(action, hardware)))
        .collect();
    let first_column = if hardware == Hardware::Touch {
        game.lessons.len().div_ceil(2)
    } else {
        game.lessons.len()
    };
    for (index, &lesson) in game.lessons.iter().enumerate() {
        if index == first_column {
            page.second_column();
        }
        let picture = Art::new((game.id, index), move |pen, rect| {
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
