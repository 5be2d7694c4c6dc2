//! Watching a replay, while the player's own run waits.

use super::{Desk, Terms};
use crate::input::Nav;
use crate::screens::{Screen, Transport, Wish};
use crate::{Cabinet, Page, Playable};
use fairstep_sim::replay::{Notes, Playback, Replay};
use fairstep_sim::{STEP, Span, Time};

/// A run that is taken over at its very end goes back this far, so that there is play left.
const REWIND: Span = Span::millis(5000);

pub(super) struct Watching<G: Playable> {
    pub(super) playback: Playback<G>,
    transport: Transport,
    /// The player's own run, with its picture as they left it.
    waiting: Cabinet<G>,
}

impl<G: Playable> Desk<'_, G> {
    /// The run so far, as a replay.
    pub(super) fn replay(&self) -> Replay<G> {
        Replay::of(&self.cabinet.run, self.session.current.notes)
    }

    fn own_playback(&mut self) -> Option<Playback<G>> {
        Playback::new(self.replay()).map_err(|error| self.notify(error.to_string())).ok()
    }

    pub(super) fn watch_own_run(&mut self) {
        if let Some(playback) = self.own_playback() {
            self.watch(playback);
            self.shell.open(Screen::Replay);
        }
    }

    pub(super) fn watch(&mut self, playback: Playback<G>) {
        self.stop_watching();
        let waiting = std::mem::replace(self.cabinet, Cabinet::new(playback.run_at(Time::START)));
        self.session.showings += 1;
        self.cabinet.last_instant = playback.replay().end();
        self.session.watching =
            Some(Watching { playback, transport: Transport::default(), waiting });
    }

    pub(super) fn stop_watching(&mut self) -> Option<Playback<G>> {
        let Watching { playback, waiting, .. } = self.session.watching.take()?;
        *self.cabinet = waiting;
        self.session.showings += 1;
        Some(playback)
    }

    /// Gives the player the controls five seconds before the end of their run.
    pub(super) fn rewind(&mut self) {
        if let Some(playback) = self.own_playback() {
            self.take_over(&playback, Time::NEVER);
        }
    }

    /// Gives the player the controls of `playback` at `at`, as practice.
    pub(super) fn take_over(&mut self, playback: &Playback<G>, at: Time) {
        let end = playback.replay().end();
        let at = if at < end { at } else { (end - REWIND).max(Time::START) };
        let notes = Notes { taken_over: true, daily: None, bot: false, ..playback.replay().notes };
        self.session.terms = None;
        self.install(playback.run_at(at).take_over(), notes);
        self.session.current.poised = true;
        self.resume();
    }

    pub(super) fn share_link(&mut self, replay: &Replay<G>) {
        let address = self.shell.address.as_ref().map(|address| format!("{address}#"));
        let title = if address.is_some() { "Replay link" } else { "Replay code" };
        self.share(title, address.unwrap_or_default() + &replay.to_code());
    }

    pub(super) fn save_file(&mut self, replay: &Replay<G>) {
        let name = format!("{}-{}.fairstep", G::ID, replay.score());
        self.shell.download(name, replay.to_code() + "\n");
    }

    pub(super) fn replay_frame(&mut self, page: &mut Page) {
        let (frame, now) = (self.shell.frame(), self.game().now());
        let Some(Watching { playback, transport, .. }) = &mut self.session.watching else { return };
        let end = playback.replay().end();
        let was_playing = !transport.paused;
        transport.paused ^= self.shell.devices.navs == [Nav::Pause];
        let wish = transport.fill(page, &frame, G::PALETTE.ground, now.seconds(), end.seconds());
        let ended = was_playing && now >= end && wish.is_none();
        transport.paused |= ended || self.shell.devices.interrupted;
        self.cabinet.stride = Span::from_seconds(STEP.seconds() * transport.speed());
        let replay = wish
            .as_ref()
            .filter(|wish| !matches!(wish, Wish::Seek(_)))
            .map(|_| playback.replay().clone());
        match (wish, replay) {
            (Some(Wish::Seek(seconds)), _) => {
                let stride = self.cabinet.stride;
                self.cabinet.replace(playback.run_at(Time::from_seconds(seconds).min(end)));
                self.cabinet.stride = stride;
            }
            (Some(Wish::Close), _) => self.back(),
            (Some(Wish::Link), Some(replay)) => self.share_link(&replay),
            (Some(Wish::Save), Some(replay)) => self.save_file(&replay),
            (Some(Wish::Beat), Some(replay)) => self.accept(Terms::against(replay)),
            (Some(Wish::TakeOver), _) => {
                if let Some(playback) = self.stop_watching() {
                    self.take_over(&playback, now);
                }
            }
            _ => {}
        }
        if ended {
            self.report("replayed");
        }
    }
}
