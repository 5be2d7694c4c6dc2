//! Watching a replay, while the player's own run waits.

use super::Desk;
use super::naming::unfair_words;
use crate::input::Nav;
use crate::screens::{Screen, Transport, Wish};
use crate::{Cabinet, Page, Playable};
use fairstep_sim::replay::{Limits, Playback, Replay};
use fairstep_sim::{Purpose, STEP, Span, Time};

/// A run that is taken over at its very end goes back this far, so that there is play left.
const REWIND: Span = Span::millis(5000);
/// A moment this near the end leaves no time to act, and counts as the end.
const TOO_LATE: Span = Span::millis(500);

pub(super) struct Watching<G: Playable> {
    pub(super) playback: Playback<G>,
    transport: Transport,
    /// What it scored, and whatever sets it apart from a fair run.
    caption: String,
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
        self.own_playback().into_iter().for_each(|playback| self.watch(playback));
    }

    pub(super) fn watch_record(&mut self, code: &str) {
        match Replay::from_code_within(code, Limits::Saved).and_then(Playback::new) {
            Ok(playback) => self.watch(playback),
            Err(error) => self.notify(error.to_string()),
        }
    }

    pub(super) fn watch(&mut self, playback: Playback<G>) {
        self.stop_watching();
        self.file_if_over();
        self.keep_run(true);
        let (replay, ending) = (playback.replay(), playback.run_at(Time::NEVER));
        let mut words = vec![ending.game().headline()];
        words.extend((!ending.is_over()).then(|| "Unfinished".to_owned()));
        words.extend(replay.unfair().into_iter().map(|reason| unfair_words(reason).to_owned()));
        words.extend(replay.notes.slowed.map(|speed| format!("{speed}% speed")));
        let label = replay.notes.daily.map(|day| format!("Daily {day}"));

        let waiting = std::mem::replace(self.cabinet, Cabinet::new(playback.run_at(Time::START)));
        self.session.showings += 1;
        (self.cabinet.last_instant, self.cabinet.label) = (replay.end(), label);
        let (transport, caption) = (Transport::default(), words.join(" · "));
        self.session.watching = Some(Watching { playback, transport, caption, waiting });
        if self.shell.screen() != Screen::Replay {
            self.shell.open(Screen::Replay);
        }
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
        let run = playback.run_at(at).take_over();
        let purpose = Purpose::Practice { from: at, acts: run.recording().acts.len() as u32 };
        self.begin(purpose, run, None);
    }

    /// The code of `replay`, unless nobody could open it.
    fn code_to_share(&mut self, replay: &Replay<G>) -> Option<String> {
        let code = replay.to_code();
        let refusal = "This run is too long for a link or a file. It stays in your saves.";
        Replay::<G>::from_code(&code).map(|_| code).map_err(|_| self.notify(refusal)).ok()
    }

    pub(super) fn share_link(&mut self, replay: &Replay<G>) {
        let Some(code) = self.code_to_share(replay) else { return };
        let address = self.shell.address.as_ref().map(|address| format!("{address}#"));
        let title = if address.is_some() { "Replay link" } else { "Replay code" };
        self.share(title, address.unwrap_or_default() + &code);
    }

    pub(super) fn save_file(&mut self, replay: &Replay<G>) {
        let Some(code) = self.code_to_share(replay) else { return };
        self.shell.download(format!("{}-{}.fairstep", G::ID, replay.score()), code + "\n");
    }

    pub(super) fn replay_frame(&mut self, page: &mut Page) {
        let (frame, now) = (self.shell.frame(), self.game().now());
        let Some(Watching { playback, transport, caption, .. }) = &mut self.session.watching else {
            return;
        };
        let end = playback.replay().end();
        let was_playing = !transport.paused;
        transport.paused ^= self.shell.devices.navs == [Nav::Pause];
        let wish = transport.fill(page, &frame, G::PALETTE, caption, now.seconds(), end.seconds());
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
            (Some(Wish::Beat), Some(replay)) => self.challenge(&replay),
            (Some(Wish::TakeOver), _) => {
                if let Some(playback) = self.stop_watching() {
                    self.take_over(&playback, if now + TOO_LATE < end { now } else { end });
                }
            }
            _ => {}
        }
        if ended {
            self.report("replayed");
        }
    }
}
