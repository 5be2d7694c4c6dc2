//! Keeping the run in progress, bringing it back, and filing its result.

use super::{Desk, Terms};
use crate::Playable;
use crate::saves::{Daily, Record, SavedRun, Slot};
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
    /// Saves the run if a person has touched it and it has moved on: every so often while it is
    /// moving, and otherwise at once.
    pub(super) fn keep_run(&mut self, leaving: bool) {
        let reached = (self.game().now(), self.cabinet.run.recording().acts.len());
        let playing = self.shell.screen() == Screen::Play && !leaving;
        let wanted = self.is_under_way() && self.session.watching.is_none();
        let current = &mut self.session.current;
        current.unsaved_for += self.shell.dt;
        let due = match (playing, self.cabinet.is_still()) {
            (false, _) => current.saved != reached,
            (true, false) => current.unsaved_for >= SAVE_EVERY,
            // A still game's clock runs on, which is not worth a write.
            (true, true) => current.saved.1 != reached.1,
        };
        if due && wanted {
            (current.saved, current.unsaved_for) = (reached, 0.0);
            let rival = self.session.terms.as_ref().and_then(|terms| terms.rival.as_ref());
            let (replay, rival) = (self.replay().to_code(), rival.map(|(_, code)| code.clone()));
            let run = SavedRun { replay, rival, saved_at: self.shell.unix_millis() };
            self.shell.store.save(&self.session.current.slot.key(G::ID), &run);
        }
    }

    /// Brings back the run that was last saved in any of `slots`, and says whether there was one.
    pub(super) fn bring_back_run(&mut self, slots: &[Slot]) -> bool {
        let load =
            |slot: &Slot| Some((*slot, self.shell.store.load::<SavedRun>(&slot.key(G::ID))?));
        let mut saved: Vec<_> = slots.iter().filter_map(load).collect();
        saved.sort_by_key(|(_, run)| run.saved_at);
        saved.into_iter().rev().any(|(slot, run)| self.bring_back(slot, run))
    }

    fn bring_back(&mut self, slot: Slot, saved: SavedRun) -> bool {
        let checked = Replay::<G>::from_code(&saved.replay)
            .and_then(|replay| Ok((replay.verify()?, replay.notes)));
        let Ok((run, notes)) = checked else {
            self.shell.store.set_aside(&slot.key(G::ID), "cannot be played back");
            return false;
        };
        let setup = run.recording().setup.clone();
        let wanted = match notes.daily {
            Some(day) => day == self.shell.today(),
            None => self.shell.fixed_seed.is_none_or(|seed| seed == setup.seed),
        };
        if run.is_over() || !wanted {
            return false;
        }
        let rival = saved.rival.and_then(|code| Some((Replay::from_code(&code).ok()?, code)));
        let on_terms = slot != Slot::Usual && !notes.taken_over;
        self.stop_watching();
        self.session.terms = on_terms.then_some(Terms { setup, daily: notes.daily, rival });
        self.install(run.take_over(), notes);
        (self.session.current.touched, self.session.current.slot) = (true, slot);
        self.wait_for_player();
        true
    }

    /// Goes on with today's challenge, or else starts it.
    pub(super) fn play_daily(&mut self) {
        if !self.bring_back_run(&[Slot::Daily]) {
            self.accept(Terms::daily(self.shell.today()));
        }
    }

    /// Leaves a daily run, a challenge or practice, for the player's usual game.
    pub(super) fn play_as_usual(&mut self) {
        if self.session.current.slot == Slot::Challenge {
            self.forget_run();
        }
        if !self.bring_back_run(&[Slot::Usual]) {
            self.start_afresh();
            self.resume();
        }
    }

    /// Forgets the saved run, if it is this one.
    pub(super) fn forget_run(&mut self) {
        if std::mem::take(&mut self.session.current.touched) {
            self.shell.store.remove(&self.session.current.slot.key(G::ID));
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
