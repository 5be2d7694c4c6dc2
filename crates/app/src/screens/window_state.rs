//! Telling the desktop, or the page around the canvas, where the player is.

use crate::ArcadeSystems;
use crate::platform::WindowState;
use crate::session::{Catalog, HOME, Navigation, Screen};
use crate::ui::Questions;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(ArcadeSystems::Output));
}

fn describe(
    mut state: ResMut<WindowState>,
    (navigation, catalog, questions): (Res<Navigation>, Res<Catalog>, Res<Questions>),
) {
    let game = catalog.get(navigation.game);
    let page = if navigation.has_open(Screen::Play) { "" } else { HOME };
    state.title = game.map(|game| game.title);
    state.place = game.map(|game| format!("{}{page}", game.id));
    (state.depth, state.watching) = (navigation.depth(), navigation.has_open(Screen::Replay));
    state.playing = matches!(navigation.screen(), Screen::Play | Screen::Replay);
    state.question.clone_from(&questions.asked);
}
