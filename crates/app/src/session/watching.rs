//! Watching a replay, while the player's own run waits.

use super::naming::unfair_words;
use super::{Cabinet, OpenGame, Playable, Screen};
use crate::platform::Request;
use fairstep_sim::replay::{Limits, Playback, Replay};
use fairstep_sim::{Purpose, Span, Time};

/// A run that is taken over at its very end goes back this far, so that there is play left.
const REWIND: Span = Span::millis(5000);

pub(crate) struct Watching<G: Playable> {
    pub(crate) playback: Playback<G>,
    /// Where the picture ends, if a bar lies under it.
    pub(crate) picture_bottom: Option<f32>,
    /// What it scored, and whatever sets it apart from a fair run.
    pub(crate) caption: String,
    /// The player's own run, with its picture as they left it.
    waiting: Cabinet<G>,
}

impl<G: Playable> OpenGame<'_, G> {
    fn own_playback(&mut self) -> Option<Playback<G>> {
        Playback::new(self.replay()).map_err(|error| self.notify(error.to_string())).ok()
    }

    pub(crate) fn watch_own_run(&mut self) {
        self.own_playback().into_iter().for_each(|playback| self.watch(playback));
    }

    pub(crate) fn watch_record(&mut self, code: &str) {
        match Replay::from_code_within(code, Limits::Saved).and_then(Playback::new) {
            Ok(playback) => self.watch(playback),
            Err(error) => self.notify(error.to_string()),
        }
    }

    pub(crate) fn watch(&mut self, playback: Playback<G>) {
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
        let (picture_bottom, caption) = (None, words.join(" · "));
        self.session.watching = Some(Watching { playback, picture_bottom, caption, waiting });
        if self.navigation.screen() != Screen::Replay {
            self.navigation.open(Screen::Replay);
        }
    }

    pub(crate) fn stop_watching(&mut self) -> Option<Playback<G>> {
        let Watching { playback, waiting, .. } = self.session.watching.take()?;
        *self.cabinet = waiting;
        self.session.showings += 1;
        Some(playback)
    }

    /// Gives the player the controls five seconds before the end of their run.
    pub(crate) fn rewind(&mut self) {
        if let Some(playback) = self.own_playback() {
            self.take_over(&playback, Time::NEVER);
        }
    }

    /// Gives the player the controls of `playback` at `at`, as practice.
    pub(crate) fn take_over(&mut self, playback: &Playback<G>, at: Time) {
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

    pub(crate) fn share_link(&mut self, replay: &Replay<G>) {
        let Some(code) = self.code_to_share(replay) else { return };
        let address = self.catalog.address.as_ref().map(|address| format!("{address}#"));
        let title = if address.is_some() { "Replay link" } else { "Replay code" };
        self.share(title, address.unwrap_or_default() + &code);
    }

    pub(crate) fn save_file(&mut self, replay: &Replay<G>) {
        let Some(code) = self.code_to_share(replay) else { return };
        let name = format!("{}-{}.fairstep", G::ID, replay.score());
        self.requests.write(Request::Download { name, text: code + "\n" });
    }
}
