//! What a finished run counts toward: its table, its daily, and the game's own progress.

use super::naming::{comparison, unfair_words};
use super::{OpenGame, Playable, Screen};
use crate::saves::{Daily, DailyStatus, LastResult, Record, SavedRun, Standing, Table};
use fairstep_sim::daily::Day;
use fairstep_sim::replay::{Limits, Replay};
use fairstep_sim::{Merit, Purpose};

/// The table in which a run competes, if it is in one.
pub(crate) fn table_of<G: Playable>(level: &G::Level, daily: Option<Day>) -> Option<Table> {
    daily.map(Table::Daily).or_else(|| G::mode(level).map(Table::Mode))
}

/// `record` with the figures of the run that ended in `game`.
pub(crate) fn with_figures<G: Playable>(
    mut record: Record,
    replay: &Replay<G>,
    game: &G,
) -> Record {
    (record.merit, record.score, record.seconds) =
        (game.merit(), game.score(), game.now().seconds());
    (record.headline, record.slowed) = (game.headline(), replay.notes.slowed);
    record
}

/// The record of the run that ended in `game`, unless it can set none.
fn record_of<G: Playable>(replay: &Replay<G>, code: &str, game: &G, day: Day) -> Option<Record> {
    let daily = replay.notes.daily;
    let table = table_of::<G>(&replay.recording.setup.level, daily)?;
    let counts = replay.unfair().is_empty() && game.outcome().is_over();
    let record = with_figures(Record::blank(table, day, code.to_owned()), replay, game);
    (counts && (daily.is_some() || game.earns_record())).then_some(record)
}

/// The record that the replay of `claim` really sets, if any.
pub(crate) fn proven_record<G: Playable>(claim: &Record) -> Option<Record> {
    let replay = Replay::<G>::from_code_within(&claim.replay, Limits::Saved).ok()?;
    let mut record = record_of(&replay, &claim.replay, replay.verify().ok()?.game(), claim.day)?;
    record.set_at = claim.set_at;
    Some(record)
}

/// What the result page says of a run, beside the game's own figures.
#[derive(Clone)]
pub(crate) struct Summary {
    pub(crate) remarks: String,
    pub(crate) daily_line: Option<String>,
    pub(crate) has_best_to_race: bool,
}

impl<G: Playable> OpenGame<'_, G> {
    /// How the run stands among others, and whatever sets it apart from a fair one.
    fn summarise(&mut self, standing: Option<Standing>) -> Summary {
        let (unfair, merit, offset) =
            (self.replay().unfair(), self.game().merit(), self.calendar.utc_offset());
        let day = self.purpose().daily();
        let daily = day.filter(|_| unfair.is_empty());
        let daily = daily.map(|day| DailyStatus::load(self.store, G::ID, day, offset));
        let best = self.table().and_then(|table| table.best(self.store, G::ID));
        let has_merit = !matches!(merit, Merit::Unranked | Merit::Points(0));
        let current = &self.session.current;
        let remarks = [
            standing.filter(|_| has_merit).map(|standing| match standing {
                Standing { equals_best: true, .. } => "Equals your best".to_owned(),
                Standing { place: 0, .. } => "A new best!".to_owned(),
                Standing { place, .. } => format!("Number {} of your best", place + 1),
            }),
            current.rival.as_ref().map(|rival| comparison(merit, rival.merit)),
            day.map(|day| format!("Daily challenge {day}")),
            daily.as_ref().and_then(DailyStatus::streak_words),
            current.notes.slowed.map(|speed| format!("Played at {speed}% speed")),
        ];
        let flaws = unfair.iter().map(|reason| unfair_words(*reason));
        let flaws = flaws.chain((!unfair.is_empty()).then_some("No record"));
        let remarks: Vec<_> = remarks.iter().flatten().map(String::as_str).chain(flaws).collect();
        let races_best = matches!(current.purpose, Purpose::Best { .. });
        Summary {
            remarks: remarks.join(" · "),
            daily_line: daily
                .zip(day)
                .and_then(|(it, day)| it.line(self.catalog.name, G::TITLE, day)),
            has_best_to_race: best.is_some() && !races_best && G::races_ghosts(&self.setup().level),
        }
    }

    pub(crate) fn table(&self) -> Option<Table> {
        table_of::<G>(&self.setup().level, self.purpose().daily())
    }

    /// Files the player's run once, when it has ended. Its save goes last.
    pub(crate) fn file_if_over(&mut self) {
        let is_own = self.session.has_run && self.session.watching.is_none();
        if !is_own || !self.cabinet.run.is_over() || self.session.current.summary.is_some() {
            return;
        }
        self.report("result");
        self.refresh();
        let (replay, saved_at, today) =
            (self.replay(), self.next_save_time(), self.calendar.today());
        let (code, run) = (replay.to_code(), &self.cabinet.run);
        let (store, is_readable) = (&mut *self.store, Replay::fits(run, Limits::Saved));
        let record = record_of(&replay, &code, run.game(), today).filter(|_| is_readable);
        let standing = record.and_then(|mut record| {
            record.set_at = saved_at;
            if let Table::Daily(day) = record.table() {
                Daily::finished_on(day).add_to(store, G::ID);
            }
            record.file(store, G::ID)
        });
        let file = self.session.current.file.take();
        if let Some(saved) = file.as_ref().filter(|_| is_readable).map(|it| it.peek(Clone::clone)) {
            let run = SavedRun { replay: code, headline: run.game().headline(), saved_at, ..saved };
            store.save(&LastResult::key(G::ID), &LastResult { run, standing });
        }
        self.session.current.summary = Some(self.summarise(standing));
        self.release_seats();
        G::finished(&mut self.desk());
        self.session.saved.save(self.store);
        file.into_iter().for_each(|file| file.remove(self.store));
    }

    /// Shows the result page of the last run again. Nothing is counted a second time.
    pub(crate) fn reopen_result(&mut self) {
        let Some(LastResult { run: saved, standing }) = self.last_result() else { return };
        match saved.read::<G>().and_then(|replay| Ok((replay.verify()?, replay.notes))) {
            Ok((run, notes)) if run.is_over() => {
                self.put_away();
                self.load(saved.purpose, run, notes);
                self.session.current.summary = Some(self.summarise(standing));
                self.take_seats(false);
                G::started(&mut self.desk());
                self.navigation.return_to(Screen::Result);
            }
            _ => {
                let fault = |_: &[u8]| Some(super::keeping::UNPLAYABLE);
                self.store.set_aside(&LastResult::key(G::ID), fault);
                self.refresh();
            }
        }
    }
}
