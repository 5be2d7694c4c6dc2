//! Keeping runs in progress: saving them, bringing them back, and giving them up.

use super::{OpenGame, Playable, Screen};
use crate::saves::{LastResult, Record, RunFile, SavedRun};
use fairstep_sim::{Purpose, Time};

pub(super) const UNPLAYABLE: &str = "cannot be played back";
/// How many of the runs that a player gave up can still be taken back.
const MOST_GIVEN_UP: usize = 10;

/// Whether `run` waits to be gone on with, rather than to be taken back.
pub(super) fn is_in_progress<G: Playable>(run: &SavedRun, progress: &G::Progress) -> bool {
    !run.given_up && run.purpose.round().is_none_or(|round| G::awaits(progress, round))
}

impl<G: Playable> OpenGame<'_, G> {
    /// Whether nothing at all is stored of this game.
    pub(super) fn is_first_play(&mut self) -> bool {
        let is_known = self.session.saved.learned || self.last_result().is_some();
        !is_known && self.session.runs.is_empty() && self.record_count() == 0
    }

    pub(crate) fn record_count(&self) -> usize {
        self.store.keys(&Record::prefix(G::ID)).len()
    }

    /// Goes back to the run that this one restarted, and says whether there was one.
    pub(crate) fn undo_restart(&mut self) -> bool {
        let Some(key) = self.restarted_run() else { return false };
        // It leaves the given-up runs first, or this one could push it out of them.
        let taken_back = |run| SavedRun { given_up: false, ..run };
        self.store.update(&key, move |run| run.map(taken_back));
        self.give_up();
        self.continue_run(&key)
    }

    pub(crate) fn restarted_run(&self) -> Option<String> {
        let key = self.session.current.file.as_ref()?.peek(|run| run.replaces.clone())?;
        self.session.runs.iter().any(|(own, run)| *own == key && run.given_up).then_some(key)
    }

    pub(crate) fn is_in_progress(&self, run: &SavedRun) -> bool {
        is_in_progress::<G>(run, self.progress())
    }

    pub(crate) fn in_progress(&self) -> impl Iterator<Item = &(String, SavedRun)> {
        self.session.runs.iter().filter(|(_, run)| self.is_in_progress(run))
    }

    pub(crate) fn begun(&self, purpose: &Purpose) -> Option<&(String, SavedRun)> {
        self.in_progress().find(|(_, run)| run.touched && run.purpose == *purpose)
    }

    pub(crate) fn last_result(&mut self) -> Option<LastResult> {
        self.store.load(&LastResult::key(G::ID))
    }

    /// Reads again what any window may have stored.
    pub(crate) fn refresh(&mut self) {
        self.session.saved.refresh(self.store);
        self.session.runs = SavedRun::all(self.store, G::ID);
        let finished_at = self.last_result().map(|result| result.run.saved_at);
        let times = self.session.runs.iter().map(|(_, run)| run.saved_at).chain(finished_at);
        self.session.latest_save = times.fold(self.session.latest_save, u64::max);
        self.session.refreshes += 1;
    }

    /// The time, or if the clock has been put back, a moment after the latest save.
    pub(crate) fn next_save_time(&mut self) -> u64 {
        let latest = &mut self.session.latest_save;
        *latest = self.calendar.unix_millis().max(latest.saturating_add(1));
        *latest
    }

    fn save_run(&mut self, given_up: bool) {
        let saved_at = self.next_save_time();
        let (current, run) = (&mut self.session.current, &self.cabinet.run);
        let Some(file) = &mut current.file else { return };
        current.saved = (run.game().now(), run.recording().acts.len());
        let fits = file.save(self.store, run, current.notes, |saved| {
            (saved.headline, saved.saved_at) = (run.game().headline(), saved_at);
            saved.name.clone_from(&current.title);
            (saved.touched, saved.given_up) = (current.touched, given_up);
        });
        if !fits && !std::mem::replace(&mut current.too_long, true) {
            self.notify("This run is too long to save any further. What is saved stays.");
        }
    }

    /// Saves a run that has just been started, in place of those that hold nothing of the player's.
    pub(crate) fn save_new_run(&mut self, replaces: Option<String>) {
        let purpose = self.purpose().clone();
        if purpose == Purpose::Bot {
            return;
        }
        let saved = SavedRun { purpose, replaces, ..SavedRun::default() };
        self.session.current.file = Some(RunFile::new(self.replay(), saved, None));
        self.save_run(false);
        let is_spare = |run: &SavedRun| match &run.purpose {
            Purpose::Arcade | Purpose::Round(_) | Purpose::Daily(_) | Purpose::Best { .. } => true,
            // These came from outside, so only the very same can stand in for one.
            other => {
                let is_same = |level: &G::Level| *level == self.setup().level;
                other == self.purpose()
                    && run.read::<G>().is_ok_and(|own| is_same(&own.recording.setup.level))
            }
        };
        let spare = self.session.runs.iter().filter(|(_, run)| !run.touched && is_spare(run));
        for (key, saved_at) in spare.map(|(key, run)| (key, run.saved_at)).collect::<Vec<_>>() {
            SavedRun::remove_unchanged(self.store, key, saved_at);
        }
    }

    /// Saves the run if it has moved on: within a second while it is played, and otherwise at once.
    pub(crate) fn keep_run(&mut self, leaving: bool) {
        if self.session.watching.is_some() || self.session.current.file.is_none() {
            return;
        }
        let (saved_clock, saved_acts) = self.session.current.saved;
        let playing = self.navigation.screen() == Screen::Play && !leaving;
        let acted = self.cabinet.run.recording().acts.len() != saved_acts;
        // A still game's clock runs on, which is not worth a write.
        let has_moved =
            acted || self.game().now() != saved_clock && !(playing && self.cabinet.is_still());
        if has_moved {
            self.save_run(false);
        }
        // As play stops, the save of its last frame may still be waiting for its second.
        if !playing && (has_moved || self.showing() == Screen::Play) {
            self.store.hurry();
        }
    }

    /// Takes the run off the screen, saved or filed.
    pub(crate) fn put_away(&mut self) {
        self.stop_watching();
        self.file_if_over();
        self.keep_run(true);
        (self.session.current, self.session.has_run) = Default::default();
        self.refresh();
    }

    /// Gives up the run on the screen, and gives the key of what can be taken back.
    pub(crate) fn give_up(&mut self) -> Option<String> {
        self.stop_watching();
        self.file_if_over();
        if self.session.current.touched {
            self.save_run(true);
        }
        let file = self.session.current.file.take()?;
        if self.session.current.touched {
            self.forget_oldest_given_up();
            return file.key().map(str::to_owned);
        }
        // A second press must not hide what the first gave up.
        let earlier = file.peek(|run| run.replaces.clone());
        file.remove(self.store);
        earlier
    }

    /// Gives up the stored run under `key`.
    pub(crate) fn discard(&mut self, key: &str) {
        let saved_at = self.next_save_time();
        let given_up = move |run| SavedRun { given_up: true, saved_at, ..run };
        self.store.update(key, move |run| run.map(given_up));
        self.forget_oldest_given_up();
    }

    fn forget_oldest_given_up(&mut self) {
        self.refresh();
        let given_up = self.session.runs.iter().filter(|(_, run)| run.given_up);
        for (key, run) in given_up.skip(MOST_GIVEN_UP) {
            SavedRun::remove_unchanged(self.store, key, run.saved_at);
        }
    }

    /// Brings back the stored run under `key`, paused, and says whether it could.
    pub(crate) fn continue_run(&mut self, key: &str) -> bool {
        let is_open = self.session.current.file.as_ref().is_some_and(|it| it.key() == Some(key));
        if !is_open {
            let Some(saved) = self.store.load::<SavedRun>(key) else { return false };
            let Ok((run, replay)) = saved.read::<G>().and_then(|it| Ok((it.verify()?, it))) else {
                self.store.set_aside(key, |_| Some(UNPLAYABLE));
                self.refresh();
                return false;
            };
            self.put_away();
            self.load(saved.purpose.clone(), run.take_over(), replay.notes);
            let is_latest = saved.saved_at == self.session.latest_save && !saved.given_up;
            let current = &mut self.session.current;
            current.touched = saved.touched;
            current.file = Some(RunFile::new(replay, saved, Some(key.to_owned())));
            if !is_latest {
                // So that a reload comes back to this one.
                self.save_run(false);
            }
            self.take_seats(false);
            G::started(&mut self.desk());
        }
        let is_unbegun = !self.session.current.touched && self.game().now() == Time::START;
        if is_unbegun || self.cabinet.run.is_over() {
            self.resume();
        } else {
            self.pause();
        }
        true
    }

    /// Takes up the run where another window has left it, if that is further on.
    pub(crate) fn follow_other_window(&mut self) {
        let Some(file) = &self.session.current.file else { return };
        let (own_key, saved_at) = (file.key(), file.peek(|run| run.saved_at));
        let own = std::cell::LazyCell::new(|| self.replay());
        let is_further = |run: &SavedRun| {
            run.read().is_ok_and(|other| own.leads_to(&other) && !other.leads_to(&own))
        };
        let mut newer = self.in_progress().filter(|(_, run)| run.saved_at > saved_at);
        let found = newer.find(|(_, run)| run.purpose == *self.purpose() && is_further(run));
        let Some((key, is_elsewhere)) = found.map(|(key, _)| (key.clone(), own_key != Some(key)))
        else {
            return;
        };
        drop(newer);
        drop(own);
        let file = self.session.current.file.take().filter(|_| is_elsewhere);
        if self.continue_run(&key) {
            file.into_iter().for_each(|file| file.remove(self.store));
            self.notify("This run went on in another window.");
        }
    }
}
