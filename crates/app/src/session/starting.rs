//! Starting a run for each purpose, and what "again" means for it.

use super::filing::table_of;
use super::naming::{Rival, name_of};
use super::state::Current;
use super::{OpenGame, Playable};
use crate::saves::SavedRun;
use fairstep_sim::daily::Day;
use fairstep_sim::replay::{Limits, Notes, Replay};
use fairstep_sim::{Events, Level, Player, Purpose, Run, Seat, Setup, Skill, Span, seed_from_text};

const UNDO_PROMPT_SECONDS: f32 = 2.5;

impl<G: Playable> OpenGame<'_, G> {
    /// Starts a run on `level` against the ghost of the best in its table, if there is one.
    pub(crate) fn race_best(&mut self, level: G::Level, daily: Option<Day>) {
        match self.against_best(level, daily) {
            Some((purpose, setup)) => self.take_up(purpose, setup),
            None => self.notify("Set a record first, and then race its ghost."),
        }
    }

    pub(crate) fn restart(&mut self) {
        let (purpose, run) = self.another_try();
        let replaces = self.give_up();
        let tells = replaces.is_some() && !std::mem::replace(&mut self.session.knows_undo, true);
        self.begin(purpose, run, replaces);
        self.session.current.tells_of_undo_for = if tells { UNDO_PROMPT_SECONDS } else { 0.0 };
    }

    /// The purpose and the run of the next try.
    fn another_try(&mut self) -> (Purpose, Run<G>) {
        let (mut purpose, mut setup) = (self.purpose().clone(), self.setup().clone());
        match purpose {
            _ if purpose.takes_a_new_seed() => setup = self.setup_on(setup.level),
            Purpose::Daily(_) | Purpose::Seed(_) => setup.tuning = self.tuning.clone(),
            Purpose::Best { daily, .. } => {
                let latest = self.against_best(setup.level.clone(), daily);
                (purpose, setup) = latest.unwrap_or((purpose, setup));
            }
            Purpose::Practice { from, acts } => {
                let mut recording = self.cabinet.run.recording().clone();
                recording.acts.truncate(acts as usize);
                let mut run = Run::replay(recording);
                run.play_until(from, Span::SECOND, &mut Events::default());
                return (purpose, run.take_over());
            }
            _ => {}
        }
        (purpose, Run::new(setup))
    }

    fn setup_on(&mut self, level: G::Level) -> Setup<G> {
        Setup { tuning: self.tuning.clone(), level, seed: self.seeds.draw() }
    }

    pub(super) fn start_level(&mut self, purpose: Purpose, level: G::Level) {
        let setup = self.setup_on(level);
        self.take_up(if self.session.bot { Purpose::Bot } else { purpose }, setup);
    }

    /// The purpose and the level of what Play starts.
    pub(crate) fn opening(&self, seed: u64) -> (Purpose, G::Level) {
        let level = G::opening_design(self.progress(), &self.session.designs.sound);
        let level = level.unwrap_or_else(|| G::opening_level(self.progress(), seed));
        (G::round_of(self.progress(), &level).map_or(Purpose::Arcade, Purpose::Round), level)
    }

    pub(crate) fn start_opening(&mut self) {
        let seed = self.seeds.draw();
        let (purpose, level) = self.opening(seed);
        self.start_level(purpose, level);
    }

    /// Goes straight into play: what the command line said, or what was played last, or else what
    /// comes next.
    pub(crate) fn play_at_once(&mut self) {
        if let Some(order) = self.session.order.take() {
            let seed = self.seeds.draw();
            let level = order.level.unwrap_or_else(|| self.opening(seed).1);
            return self.start_level(Purpose::File, level);
        }
        let (seed, tuning) = (self.seeds.fixed, self.tuning.clone());
        let suits = |run: &SavedRun| {
            let setup = run.read::<G>().map(|replay| replay.recording.setup);
            let is_spare =
                !run.touched && matches!(run.purpose, Purpose::Arcade | Purpose::Round(_));
            let is_stale = |setup: Setup<G>| {
                seed.is_some_and(|seed| seed != setup.seed) || is_spare && setup.tuning != tuning
            };
            !setup.is_ok_and(is_stale)
        };
        let finished_at = self.last_result().map(|result| result.run.saved_at);
        let mut waiting = self.in_progress().filter(|(_, run)| suits(run));
        let latest = waiting
            .find(|(_, run)| Some(run.saved_at) > finished_at || run.purpose == Purpose::Arcade);
        let key = latest.filter(|_| !self.session.bot).map(|(key, _)| key.clone());
        drop(waiting);
        if !key.is_some_and(|key| self.continue_run(&key)) {
            self.start_opening();
        }
    }

    fn seeded(&self, seed: u64) -> Setup<G> {
        Setup { tuning: self.tuning.clone(), level: G::Level::daily(seed), seed }
    }

    pub(crate) fn play_daily(&mut self) {
        let today = self.calendar.today();
        self.take_up(Purpose::Daily(today), self.seeded(today.seed(G::ID)));
    }

    pub(crate) fn play_seed(&mut self, text: &str) {
        self.take_up(Purpose::Seed(text.to_owned()), self.seeded(seed_from_text(text)));
    }

    /// Sets out to beat `rival`. A run of today's challenge makes this today's challenge too.
    pub(crate) fn challenge(&mut self, rival: &Replay<G>) {
        let (mut setup, today) = (rival.recording.setup.clone(), self.calendar.today());
        setup.level = G::level_for_one(setup.level);
        let is_todays =
            setup.seed == today.seed(G::ID) && setup.level == G::Level::daily(setup.seed);
        let daily = (is_todays && !rival.is_tuned()).then_some(today);
        self.take_up(Purpose::Challenge { rival: rival.to_code(), daily }, setup);
    }

    /// A try on the player's own `level`, and on the seed and the tuning of their best.
    fn against_best(&mut self, level: G::Level, daily: Option<Day>) -> Option<(Purpose, Setup<G>)> {
        let table = table_of::<G>(&level, daily)?;
        let rival = table.best(self.store, G::ID)?.replay;
        let best = Replay::<G>::from_code_within(&rival, Limits::Saved).ok()?;
        Some((Purpose::Best { rival, daily }, Setup { level, ..best.recording.setup }))
    }

    /// Goes on with the run in progress for `purpose`, if that can have but one; or starts `setup`.
    pub(crate) fn take_up(&mut self, purpose: Purpose, setup: Setup<G>) {
        self.put_away();
        let begun =
            self.begun(&purpose).filter(|_| !purpose.is_plain()).map(|(key, _)| key.clone());
        if !begun.is_some_and(|key| self.continue_run(&key)) {
            self.begin(purpose, Run::new(setup), None);
        }
    }

    /// Puts a new run in play, and saves it.
    pub(crate) fn begin(&mut self, purpose: Purpose, mut run: Run<G>, replaces: Option<String>) {
        self.put_away();
        if purpose == Purpose::Bot {
            run = run.with_player(Seat::FIRST, Player::Bot(Skill::Regular));
        }
        let (notes, poised) = (purpose.notes(), matches!(purpose, Purpose::Practice { .. }));
        self.load(purpose, run, notes);
        self.session.current.poised = poised;
        self.save_new_run(replaces);
        self.resume();
        self.take_seats(true);
        G::started(&mut self.desk());
    }

    /// Puts `run` in the cabinet.
    pub(crate) fn load(&mut self, purpose: Purpose, run: Run<G>, notes: Notes) {
        let (rival, recording) = (Rival::of(&purpose), run.recording());
        let name = name_of::<G>(&purpose, &recording.setup.level, rival.as_ref());
        let (seed, traced) = (recording.setup.seed, recording.acts.len());
        let line = || {
            serde_json::json!({
                "game": G::ID, "seed": seed, "purpose": purpose.kind(), "name": name,
            })
        };
        self.trace.write("start", line);
        let saved = (run.game().now(), traced);
        self.cabinet.replace(run);
        self.session.current =
            Current { purpose, notes, name, rival, traced, saved, ..Current::default() };
        self.relabel();
        (self.session.has_run, self.session.retune_due) = (true, false);
        self.session.showings += 1;
        self.cabinet.ghost = self.ghost();
        self.redraw.request();
    }

    /// The ghost of the run to beat, at the instant of the player's own.
    pub(crate) fn ghost(&self) -> Option<Run<G>> {
        let rival = self.session.current.rival.as_ref();
        let rival = rival.filter(|_| G::races_ghosts(&self.setup().level))?;
        let mut ghost = Run::replay(rival.replay.recording.clone());
        ghost.play_until(self.game().now(), Span::SECOND, &mut Events::default());
        Some(ghost)
    }
}
