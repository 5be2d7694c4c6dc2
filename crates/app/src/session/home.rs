//! The cards of a game's home page, and the page that lists its runs.

use super::Desk;
use super::filing::table_of;
use super::naming::{amount, name_of};
use crate::saves::{DailyStatus, Record, SavedRun};
use crate::screens::{self, Screen};
use crate::{Card, Page, Playable};
use bevy::math::vec2;
use fairstep_render::Icon;
use fairstep_render::text::counted;
use fairstep_sim::Purpose;
use fairstep_sim::daily::Day;

const SEED_TOPIC: &str = "seed";
const LONGEST_SEED: usize = 200;
/// How many runs have a card, beside the one that Continue brings back.
const MOST_RUN_CARDS: usize = 4;

const CALENDAR: Icon = Icon::traced("M-8-6H8V8H-8zM-8-1H8M-4-9V-6M4-9V-6");
const CUP: Icon =
    Icon::traced("M-5-8H5V-2C5 5-5 5-5-2zM-5-6H-9Q-9-1-5-1M5-6H9Q9-1 5-1M0 3V8M-4 8H4");
const DIE: Icon = Icon::traced("M-8-8H8V8H-8zM-3.5-3.5v.1M0 0v.1M3.5 3.5v.1");
const FLAG: Icon = Icon::traced("M-6 9V-8H8L4-3L8 2H-6");
const GHOST: Icon = Icon::traced("M-7 8V-1C-7-11 7-11 7-1V8L3.5 5L0 8L-3.5 5zM-2.5-2v.1M2.5-2v.1");
const LIST: Icon = Icon::traced("M-8-6H8M-8 0H8M-8 6H8");
const PLUS: Icon = Icon::traced("M-7 0H7M0-7V7");

/// What the page shows, read once as it opens.
#[derive(Clone)]
pub(super) struct Overview {
    today: Day,
    daily: DailyStatus,
    /// The purpose and the name of what Play starts.
    opening: (Purpose, String),
    /// The best in that one's table, and whether its ghost can be raced.
    best: Option<(String, bool)>,
    record_count: usize,
    /// The headline of the last result, and when that came.
    last_result: Option<(String, u64)>,
}

fn detail(run: &SavedRun) -> String {
    format!("{} · {}", run.name, run.headline)
}

impl<G: Playable> Desk<'_, G> {
    /// Whether nothing at all is stored of this game.
    pub(super) fn is_first_play(&mut self) -> bool {
        let is_known = !self.is_learning() || self.last_result().is_some();
        !is_known && self.session.runs.is_empty() && self.record_count() == 0
    }

    fn record_count(&self) -> usize {
        self.shell.store.keys(&Record::prefix(G::ID)).len()
    }

    fn overview(&mut self) -> Overview {
        let today = self.shell.today();
        if let Some(overview) = self.session.home.as_ref().filter(|it| it.today == today) {
            return overview.clone();
        }
        let ((purpose, level), offset) = (self.opening(0), self.shell.utc_offset());
        let store = &mut self.shell.store;
        let best = table_of::<G>(&level, None).and_then(|table| table.best(store, G::ID));
        let overview = Overview {
            today,
            daily: DailyStatus::load(store, G::ID, today, offset),
            best: best.map(|best| (amount(best.merit), G::races_ghosts(&level))),
            opening: (purpose.clone(), name_of::<G>(&purpose, &level, None)),
            record_count: self.record_count(),
            last_result: self.last_result().map(|it| (it.run.headline, it.run.saved_at)),
        };
        self.session.home.insert(overview).clone()
    }

    pub(super) fn home_page(&mut self, page: &mut Page) {
        let overview = self.overview();
        let (purpose, name) = &overview.opening;
        let mut runs: Vec<_> = self.in_progress().cloned().collect();
        let finished_at = overview.last_result.as_ref().map(|(_, at)| *at);
        let first = runs.iter().position(|(_, run)| {
            Some(run.saved_at) > finished_at || run.purpose == *purpose && run.touched
        });
        let first = first.map(|place| runs.remove(place));
        let has_opening = |(_, run): &(String, SavedRun)| run.purpose == *purpose;
        let is_round_listed =
            purpose.round().is_some() && first.iter().chain(&runs).any(has_opening);
        let offers_new = first.is_some() && !is_round_listed;
        if let Some((key, run)) = first {
            if page.card(Card::new(Icon::PLAY, "Continue", detail(&run)).primary()) {
                self.continue_run(&key);
            }
        } else if page.card(Card::new(Icon::PLAY, "Play", name).primary()) {
            self.start_opening();
        }
        page.grid(vec2(150.0, 54.0), |page| {
            for (number, (key, run)) in (2..).zip(runs.iter().take(MOST_RUN_CARDS)) {
                let card = Card::new(Icon::PLAY, &run.name, &run.headline);
                if page.named(format!("continue-{number}")).card(card) {
                    self.continue_run(key);
                }
            }
            if offers_new && page.card(Card::new(PLUS, "New game", name)) {
                self.start_opening();
            }
            G::home_items(self, page);
            self.shared_cards(&overview, page);
        });
        screens::add_home_tools(self.shell, page);

        let read = |text: &str| match text.trim() {
            "" => Err("Type any words or number.".to_owned()),
            text if text.chars().count() > LONGEST_SEED => {
                Err(format!("A seed has at most {LONGEST_SEED} characters."))
            }
            text => Ok(text.to_owned()),
        };
        if let Some(text) = self.answer(SEED_TOPIC, read) {
            self.play_seed(&text);
        }
    }

    fn shared_cards(&mut self, overview: &Overview, page: &mut Page) {
        let label = match overview.daily.streak {
            0 | 1 => "Daily".to_owned(),
            days => format!("Daily · {days} in a row"),
        };
        if page.named("daily").card(Card::new(CALENDAR, label, overview.daily.result())) {
            self.play_daily();
        }
        let records = match (&overview.best, overview.record_count) {
            (Some((best, _)), _) => format!("Best: {best}"),
            (None, 0) => "None yet".to_owned(),
            (None, count) => counted(count, "record"),
        };
        if page.card(Card::new(CUP, "Records", records)) {
            screens::open_records(self.shell, G::ID, None);
        }
        if let Some((best, true)) = &overview.best
            && page.card(Card::new(GHOST, "Race your best", best))
        {
            self.race_best(self.opening(0).1);
        }
        if page.card(Card::new(DIE, "Play a seed", "The same for everyone")) {
            let hint = "Any words or number. The same seed gives everyone the same game.";
            self.ask(SEED_TOPIC, "Play a seed", hint);
        }
        if let Some((headline, _)) = &overview.last_result
            && page.card(Card::new(FLAG, "Last result", headline))
        {
            self.reopen_result();
        }
        let (waiting, all) = (self.in_progress().count(), self.session.runs.len());
        let counts = [(waiting, "waiting"), (all - waiting, "given up")];
        let counts = counts.iter().filter(|(count, _)| *count > 0);
        let counts: Vec<_> = counts.map(|(count, state)| format!("{count} {state}")).collect();
        if all > 0 && page.card(Card::new(LIST, "All runs", counts.join(", "))) {
            self.shell.open(Screen::Runs);
        }
    }

    pub(super) fn runs_page(&mut self, page: &mut Page) {
        page.title("All runs");
        let (waiting, given_up): (Vec<_>, Vec<_>) =
            self.session.runs.iter().cloned().partition(|(_, run)| self.is_in_progress(run));
        page.heading("In progress");
        if waiting.is_empty() {
            page.note("No run is waiting.");
        }
        for (number, (key, run)) in (1..).zip(&waiting) {
            page.row(|page| {
                let card = Card::new(Icon::PLAY, &run.name, &run.headline);
                if page.named(format!("run-{number}")).card(card) {
                    self.continue_run(key);
                }
                if page.icon_button(&format!("Give up {number}"), Icon::CROSS) {
                    self.discard(key);
                }
            });
        }
        if !given_up.is_empty() {
            page.second_column();
            page.heading("Given up");
            page.note("Choose one to take it back. The last ten are kept.");
        }
        for (number, (key, run)) in (1..).zip(&given_up) {
            let card = Card::new(Icon::UNDO, &run.name, &run.headline);
            if page.named(format!("take-back-{number}")).card(card) {
                self.continue_run(key);
            }
        }
    }
}
