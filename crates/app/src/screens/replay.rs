//! The screen of a replay: what its bar asks for.

use super::replay_bar::{Command, ReplayBar};
use crate::input::Nav;
use crate::session::{OpenGame, Playable};
use crate::ui::Page;
use fairstep_sim::{STEP, Span, Time};

/// A moment this near the end leaves no time to act, and counts as the end.
const TOO_LATE: Span = Span::millis(500);

#[derive(Default)]
pub(super) struct Player {
    bar: ReplayBar,
    /// The count of showings that the bar's state is of.
    showing: u32,
}

impl Player {
    pub(super) fn fill<G: Playable>(&mut self, game: &mut OpenGame<G>, page: &mut Page) {
        if self.showing != game.session.showings {
            *self = Self { bar: ReplayBar::default(), showing: game.session.showings };
        }
        let (frame, now, bar) = (game.viewport.frame(), game.game().now(), &mut self.bar);
        let Some(watching) = &mut game.session.watching else { return };
        watching.picture_bottom = Some(ReplayBar::top(frame.safe));
        let (replay, was_playing) = (watching.playback.replay(), !bar.paused);
        let end = replay.end();
        bar.paused ^= game.devices.navs == [Nav::Pause];
        let command =
            bar.fill(page, &frame, G::PALETTE, &watching.caption, now.seconds(), end.seconds());
        let ended = was_playing && now >= end && command.is_none();
        bar.paused |= ended || game.devices.interrupted;
        if let Some(Command::Seek(seconds)) = command {
            game.cabinet.replace(watching.playback.run_at(Time::from_seconds(seconds)));
        }
        game.cabinet.stride = Span::from_seconds(STEP.seconds() * bar.speed());
        let Some(command) = command.filter(|command| !matches!(command, Command::Seek(_))) else {
            return if ended {
                game.report("replayed")
            };
        };
        let replay = replay.clone();
        match command {
            Command::Seek(_) => {}
            Command::Close => game.navigation.back(),
            Command::Link => game.share_link(&replay),
            Command::Save => game.save_file(&replay),
            Command::Beat => game.challenge(&replay),
            Command::TakeOver => {
                if let Some(playback) = game.stop_watching() {
                    game.take_over(&playback, if now + TOO_LATE < end { now } else { end });
                }
            }
        }
    }
}
