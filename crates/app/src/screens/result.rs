//! The result page.

use super::records::Tables;
use crate::input::Nav;
use crate::session::{OpenGame, Playable, Summary};
use crate::ui::Page;

/// The page opens once nothing has been pressed for this long.
pub(super) const STILL_HANDS_SECONDS: f32 = 0.5;
/// It then takes no input for this long, and for the second after each press that it ignored.
pub(super) const DEAF_SECONDS: f32 = 0.3;
const DEAF_AGAIN_SECONDS: f32 = 0.9;

pub(super) fn fill<G: Playable>(
    game: &mut OpenGame<G>,
    page: &mut Page,
    deaf_for: &mut f32,
    tables: &mut Tables,
) {
    let Some(Summary { remarks, daily_line, has_best_to_race }) =
        game.session.current.summary.clone()
    else {
        return game.pause();
    };
    let is_deaf = *deaf_for > 0.0;
    if is_deaf {
        page.ignore_input();
        game.redraw.request();
        let is_pressed = game.session.quiet_for == 0.0;
        let left = *deaf_for - game.time.delta_secs();
        *deaf_for = if is_pressed { DEAF_AGAIN_SECONDS } else { left };
    }
    G::result(&mut game.desk(), page);
    let outcome = game.game().outcome();
    outcome.causes().iter().for_each(|cause| page.fault(*cause));
    if !remarks.is_empty() {
        page.note(remarks);
    }

    page.second_column();
    match game.purpose() {
        purpose if purpose.takes_a_new_seed() => G::result_items(&mut game.desk(), page),
        _ if page.named("try-again").primary("Try again") => game.restart(),
        _ => {}
    }
    if let Some(line) = daily_line.filter(|_| page.named("share-result").button("Share result")) {
        game.share("Daily result", line);
    }
    page.row(|page| {
        if page.named("watch").button("Watch") {
            game.watch_own_run();
        }
        if page.named("copy-link").button("Copy link") {
            game.share_link(&game.replay());
        }
        if page.named("save").button("Save") {
            game.save_file(&game.replay());
        }
    });
    let can_rewind = !outcome.causes().is_empty();
    if can_rewind || has_best_to_race {
        page.row(|page| {
            if can_rewind && page.named("rewind-5-s").button("Rewind 5 s") {
                game.rewind();
            }
            if has_best_to_race && page.named("race-your-best").button("Race your best") {
                game.race_best(game.setup().level.clone(), game.purpose().daily());
            }
        });
    }
    page.row(|page| {
        if page.named("records").button("Records") {
            let table = game.table();
            tables.open(game, table);
        }
        if page.named("home").button("Home") || !is_deaf && game.devices.navs.contains(&Nav::Back) {
            game.navigation.go_home();
        }
    });
}
