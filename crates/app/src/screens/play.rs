//! The screen of play: its two corner buttons, pausing, and the wait for the result.

use super::result::{DEAF_SECONDS, STILL_HANDS_SECONDS};
use crate::input::Nav;
use crate::session::{OpenGame, Playable, Screen};
use crate::ui::Page;
use bevy::prelude::*;
use fairstep_render::Icon;
use fairstep_render::theme::{GAP, HUD_HEIGHT, TARGET};

pub(super) fn fill<G: Playable>(game: &mut OpenGame<G>, page: &mut Page, deaf_for: &mut f32) {
    let safe = game.viewport.safe();
    let corner = |place: f32| {
        let center = vec2(safe.max.x - GAP - TARGET * (place + 0.5), safe.min.y + HUD_HEIGHT / 2.0);
        Rect::from_center_size(center, Vec2::splat(TARGET))
    };
    let is_interrupted = game.devices.interrupted && !game.session.current.notes.bot;
    let mut pause = game.devices.navs.contains(&Nav::Pause) || is_interrupted;
    page.at(corner(1.0), |page| {
        if page.icon_button("how-to-play", Icon::HELP) {
            game.navigation.open(Screen::Help);
        }
    });
    page.at(corner(0.0), |page| pause |= page.icon_button("pause", Icon::PAUSE));
    game.session.controls.taps.retain(|tap| !corner(0.0).union(corner(1.0)).contains(*tap));
    if game.navigation.screen() != Screen::Play {
        // Something has opened over it, and this frame's controls were not meant for that.
        return;
    }

    if game.cabinet.run.is_over() {
        game.session.current.prompt = None;
        let is_seen = game.cabinet.over_for >= G::OUTCOME_SECONDS;
        if pause || is_seen && game.session.quiet_for >= STILL_HANDS_SECONDS {
            *deaf_for = if pause { 0.0 } else { DEAF_SECONDS };
            game.navigation.return_to(Screen::Result);
        }
        return game.redraw.request();
    }
    game.control();
    if pause && game.navigation.screen() == Screen::Play {
        game.report("paused");
        game.navigation.open(Screen::Pause);
    }
    game.run_clock();
}
