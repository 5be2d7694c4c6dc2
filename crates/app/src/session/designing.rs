//! What the workbench and a game's editor may do to the open run.

use super::drafting::Preview;
use super::state::Order;
use super::{OpenGame, Playable, Screen, Session};
use fairstep_sim::replay::{Playback, Replay};
use fairstep_sim::{Purpose, Recording, SetError, Time};

impl<G: Playable> Session<G> {
    /// Has the game start on `level` when it is next opened.
    pub(crate) fn open_on(&mut self, level: G::Level) {
        self.order = Some(Order { level: Some(level) });
    }
}

impl<G: Playable> OpenGame<'_, G> {
    pub(crate) fn try_out(&mut self, level: G::Level) {
        // One try follows another, and they must not pile up as runs in progress.
        if *self.purpose() == Purpose::File {
            self.give_up();
        }
        self.start_level(Purpose::File, level);
        if self.devices.away {
            self.pause();
        }
    }

    /// The replay being watched.
    pub(crate) fn playback(&self) -> Option<&Playback<G>> {
        self.session.watching.as_ref().map(|watching| &watching.playback)
    }

    /// The whole of what is being played or watched.
    pub(crate) fn recording(&self) -> &Recording<G> {
        self.playback()
            .map_or(self.cabinet.run.recording(), |playback| &playback.replay().recording)
    }

    pub(crate) fn is_on_rivals_terms(&self) -> bool {
        self.session.watching.is_none() && self.purpose().rival().is_some()
    }

    /// Keeps the player's own run, if that is what is showing, out of the records.
    pub(crate) fn mark_as_practice(&mut self) {
        if self.session.watching.is_none() && !self.session.current.notes.taken_over {
            self.session.current.notes.taken_over = true;
            self.relabel();
        }
    }

    /// Sets one of the game's variables in the player's own run.
    pub(crate) fn set_variable(&mut self, name: &str, value: f64) -> Result<(), SetError> {
        self.cabinet.run.set(name, value, &mut self.cabinet.events)?;
        self.session.current.touched = true;
        self.mark_as_practice();
        self.redraw.request();
        Ok(())
    }

    pub(crate) fn show_level(&mut self, level: G::Level) {
        match &mut self.cabinet.preview {
            Some(preview) if preview.level == level => preview.still_wanted = true,
            _ => {
                let game = G::start(self.tuning.clone(), &level, self.setup().seed);
                let picture = Default::default();
                self.cabinet.preview = Some(Preview { level, game, picture, still_wanted: true });
                self.redraw.request();
            }
        }
    }

    pub(crate) fn restore_ghost(&mut self) {
        self.cabinet.ghost = self.ghost().filter(|_| self.session.watching.is_none());
    }

    /// Watches the player's own run, which waits meanwhile.
    pub(crate) fn review(&mut self) {
        self.show_replay(self.replay());
    }

    pub(crate) fn show_replay(&mut self, replay: Replay<G>) {
        match Playback::new(replay) {
            Ok(playback) => {
                if self.navigation.screen() != Screen::Replay {
                    self.resume();
                }
                self.watch(playback);
            }
            Err(error) => self.notify(error.to_string()),
        }
    }

    /// Shows the replay being watched as it was at `time`.
    pub(crate) fn seek(&mut self, time: Time) {
        if let Some(run) = self.playback().map(|playback| playback.run_at(time)) {
            self.cabinet.replace(run);
        }
    }

    /// Stops watching, and plays on: the player's `own` run, or else the replay from here.
    pub(crate) fn go_on(&mut self, own: bool) {
        let now = self.game().now();
        if let Some(playback) = self.stop_watching().filter(|_| !own) {
            self.take_over(&playback, now);
            (self.session.retune_due, self.session.current.poised) = (true, false);
        }
        self.resume();
    }

    /// Starts again: the player's own run, or the level of the replay being watched.
    pub(crate) fn start_over(&mut self) {
        if self.session.watching.is_some() || matches!(self.purpose(), Purpose::Practice { .. }) {
            self.try_out(self.setup().level.clone());
        } else {
            self.restart();
        }
    }
}
