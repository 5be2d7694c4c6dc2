//! Keeping the run in progress, bringing it back, and filing its result.

use super::{Desk, Terms};
use crate::Playable;
use crate::saves::{Daily, Record, SavedRun};
use crate::screens::Screen;
use fairstep_sim::replay::Replay;

/// The least real time between two saves of a run that is being played.
const SAVE_EVERY: f32 = 1.0;

/// Where a finished run stands among others.
#[derive(Default)]
pub(super) struct Standing {
    /// Its place in its table, from 0.
    pub(super) place: Option<usize>,
    pub(super) daily: Option<Daily>,
}

impl<G: Playable> Desk<'_, G> {
    /// Saves the run if a person has touched it and it has moved on: every so often in play, and
    /// otherwise at once.
    pub(super) fn keep_run(&mut self, leaving: bool) {
        let watching = self.session.watching.is_some();
        let reached = (self.game().now(), self.cabinet.run.recording().acts.len());
        let playing = self.shell.screen() == Screen::Play && !leaving;
        let current = &mut self.session.current;
        current.unsaved_for += self.shell.dt;
        let due = !playing || current.unsaved_for >= SAVE_EVERY;
        // A still game's clock runs on, which is not worth a write every second.
        let idle = playing && current.saved.1 == reached.1 && self.cabinet.is_still();
        if !due
            || idle
            || watching
            || !current.touched
            || current.standing.is_some()
            || current.saved == reached
        {
            return;
        }
        (current.saved, current.unsaved_for) = (reached, 0.0);
        let rival =
            self.session.terms.as_ref().and_then(|terms| Some(terms.rival.as_ref()?.1.clone()));
        let run = SavedRun { replay: self.replay().to_code(), rival };
        self.shell.store.save(&SavedRun::key(G::ID), &run);
    }

    /// Brings back the saved run, if there is one, and says whether it did.
    pub(super) fn bring_back_run(&mut self) -> bool {
        let key = SavedRun::key(G::ID);
        let Some(saved) = self.shell.store.load::<SavedRun>(&key) else { return false };
        let checked = Replay::<G>::from_code(&saved.replay)
            .and_then(|replay| Ok((replay.verify()?, replay.notes)));
        let Ok((run, notes)) = checked else {
            self.shell.store.set_aside(&key, "cannot be played back");
            return false;
        };
        let setup = run.recording().setup.clone();
        if run.is_over()
            || self.shell.fixed_seed.is_some_and(|seed| seed != setup.seed && notes.daily.is_none())
        {
            return false;
        }
        let rival = saved.rival.and_then(|code| Some((Replay::from_code(&code).ok()?, code)));
        let on_terms = notes.daily.is_some() || rival.is_some();
        self.session.terms = on_terms.then_some(Terms { setup, daily: notes.daily, rival });
        self.install(run.take_over(), notes);
        self.session.current.touched = true;
        true
    }

    /// Forgets the saved run, if it is this one.
    pub(super) fn forget_run(&mut self) {
        if std::mem::take(&mut self.session.current.touched) {
            self.shell.store.remove(&SavedRun::key(G::ID));
        }
    }

    /// Files the run that has just ended.
    pub(super) fn file_result(&mut self) -> Standing {
        self.forget_run();
        let (replay, game) = (self.replay(), self.cabinet.run.game());
        let day = replay.notes.daily.filter(|_| self.is_fair());
        let record = Record::of(&replay, game, self.shell.today()).filter(|_| self.is_fair());
        let store = &mut self.shell.store;
        Standing {
            place: record.and_then(|record| record.file(store, G::ID)),
            daily: day
                .map(|day| Daily::of_run(day, game.score(), game.headline()).add_to(store, G::ID)),
        }
    }
}
