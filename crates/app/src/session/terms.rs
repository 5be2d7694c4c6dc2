//! Runs whose seed is set: the daily challenge, a seed that was typed, and a run to beat.

use super::Desk;
use crate::Playable;
use crate::saves::Record;
use fairstep_sim::daily::Day;
use fairstep_sim::replay::{Notes, Replay};
use fairstep_sim::{Events, Level, Run, Setup, Span};

/// What every try starts from, until the player moves on.
pub(super) struct Terms<G: Playable> {
    pub(super) setup: Setup<G>,
    pub(super) daily: Option<Day>,
    /// The run to beat, and its code.
    pub(super) rival: Option<(Replay<G>, String)>,
}

impl<G: Playable> Terms<G> {
    pub(super) fn seeded(seed: u64) -> Self {
        let setup = Setup { level: G::Level::daily(seed), ..Setup::new(seed) };
        Self { setup, daily: None, rival: None }
    }

    pub(super) fn daily(day: Day) -> Self {
        Self { daily: Some(day), ..Self::seeded(day.seed(G::ID)) }
    }

    pub(super) fn against(replay: Replay<G>) -> Self {
        let code = replay.to_code();
        Self { setup: replay.recording.setup.clone(), daily: None, rival: Some((replay, code)) }
    }
}

impl<G: Playable> Desk<'_, G> {
    /// Starts the first try on `terms`.
    pub(super) fn accept(&mut self, mut terms: Terms<G>) {
        // Out to beat a friend's run of today's challenge is today's challenge too.
        let today = Terms::<G>::daily(self.shell.today());
        if (terms.setup.seed, &terms.setup.level) == (today.setup.seed, &today.setup.level) {
            terms.daily = today.daily;
        }
        self.stop_watching();
        self.session.terms = Some(terms);
        self.try_again();
        self.resume();
    }

    /// Sets up a try on the terms in force, if there are any.
    pub(super) fn try_again(&mut self) -> bool {
        let Some(terms) = &self.session.terms else { return false };
        let (mut setup, daily) = (terms.setup.clone(), terms.daily);
        if terms.rival.is_none() {
            setup.tuning = self.tuning.clone();
        }
        self.install(Run::new(setup), Notes { daily, ..Notes::default() });
        true
    }

    /// The ghost of the run to beat, at the instant of the player's own.
    pub(super) fn ghost(&self) -> Option<Run<G>> {
        let (rival, _) = self.session.terms.as_ref()?.rival.as_ref()?;
        let mut ghost = Run::replay(rival.recording.clone());
        ghost.play_until(self.game().now(), Span::SECOND, &mut Events::default());
        G::races_ghosts(&self.setup().level).then_some(ghost)
    }

    /// The table in which this run competes.
    pub(super) fn mode(&self) -> Option<String> {
        Record::mode::<G>(&self.setup().level, self.is_daily())
    }

    pub(super) fn race_best(&mut self) {
        let best = self.mode().and_then(|mode| {
            Record::table(&mut self.shell.store, G::ID, Some(&mode)).into_iter().next()
        });
        match best.map(|record| Replay::from_code(&record.replay)) {
            Some(Ok(replay)) => self.accept(Terms::against(replay)),
            Some(Err(error)) => self.notify(error.to_string()),
            None => self.notify("Set a record first, and then race its ghost."),
        }
    }
}
