//! The cards of a game's home page, and the page that lists its runs.

use super::PLUS;
use super::records::Tables;
use crate::platform::Question;
use crate::saves::{DailyStatus, SavedRun, Table};
use crate::session::{OpenGame, Playable, Screen, TUNED, amount, name_of, table_of};
use crate::ui::{Card, Page};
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
const PERSON: Icon = Icon::traced("M0-9a4 4 0 1 0 .1 0M-8 9C-8 0 8 0 8 9");

/// What the page shows, read once as it opens.
#[derive(Clone)]
struct Overview {
    /// The date, and the count of the session's refreshes, that it holds for.
    as_of: (Day, u32),
    daily: DailyStatus,
    /// The purpose and the name of what Play starts.
    opening: (Purpose, String),
    /// That one's table if it has a record, its best, and whether the ghost of that can be raced.
    best: Option<(Table, String, bool)>,
    record_count: usize,
    /// The headline of the last result, and when that came.
    last_result: Option<(String, u64)>,
}

#[derive(Default)]
pub(super) struct Cache(Option<Overview>);

fn detail(run: &SavedRun) -> String {
    format!("{} · {}", run.name, run.headline)
}

fn overview<G: Playable>(game: &mut OpenGame<G>, cache: &mut Cache) -> Overview {
    let today = game.calendar.today();
    let as_of = (today, game.session.refreshes);
    if let Some(overview) = cache.0.as_ref().filter(|it| it.as_of == as_of) {
        return overview.clone();
    }
    let ((purpose, level), offset) = (game.opening(0), game.calendar.utc_offset());
    let store = &mut *game.store;
    let best = table_of::<G>(&level, None).and_then(|table| table.best(store, G::ID));
    let overview = Overview {
        as_of,
        daily: DailyStatus::load(store, G::ID, today, offset),
        best: best.map(|best| (best.table(), amount(best.merit), G::races_ghosts(&level))),
        opening: (purpose.clone(), name_of::<G>(&purpose, &level, None)),
        record_count: game.record_count(),
        last_result: game.last_result().map(|it| (it.run.headline, it.run.saved_at)),
    };
    cache.0.insert(overview).clone()
}

pub(super) fn fill<G: Playable>(
    game: &mut OpenGame<G>,
    page: &mut Page,
    cache: &mut Cache,
    tables: &mut Tables,
) {
    let overview = overview(game, cache);
    let (purpose, name) = &overview.opening;
    let is_tuned = *game.tuning != G::Tuning::default();
    let name = &if is_tuned { format!("{name} · {TUNED}") } else { name.clone() };
    let mut runs: Vec<_> = game.in_progress().cloned().collect();
    let finished_at = overview.last_result.as_ref().map(|(_, at)| *at);
    let first = runs.iter().position(|(_, run)| {
        Some(run.saved_at) > finished_at || run.purpose == *purpose && run.touched
    });
    let first = first.map(|place| runs.remove(place));
    let has_opening = |(_, run): &(String, SavedRun)| run.purpose == *purpose;
    let is_round_listed = purpose.round().is_some() && first.iter().chain(&runs).any(has_opening);
    let offers_new = first.is_some() && !is_round_listed;
    if let Some((key, run)) = first {
        if page.named("continue").card(Card::new(Icon::PLAY, "Continue", detail(&run)).primary()) {
            game.continue_run(&key);
        }
    } else if page.named("play").card(Card::new(Icon::PLAY, "Play", name).primary()) {
        game.start_opening();
    }
    page.grid(vec2(150.0, 54.0), |page| {
        for (number, (key, run)) in (2..).zip(runs.iter().take(MOST_RUN_CARDS)) {
            let card = Card::new(Icon::PLAY, &run.name, &run.headline);
            if page.named(format!("continue-{number}")).card(card) {
                game.continue_run(key);
            }
        }
        if offers_new && page.named("new-game").card(Card::new(PLUS, "New game", name)) {
            game.start_opening();
        }
        G::home_items(&mut game.desk(), page);
        shared_cards(game, &overview, page, tables);
    });
    page.row(|page| {
        for (id, label, screen) in
            [("how-to-play", "How to play", Screen::Help), ("options", "Options", Screen::Options)]
        {
            if page.named(id).button(label) {
                game.navigation.open(screen);
            }
        }
    });

    let read = |text: &str| match text.trim() {
        "" => Err("Type any words or number.".to_owned()),
        text if text.chars().count() > LONGEST_SEED => {
            Err(format!("A seed has at most {LONGEST_SEED} characters."))
        }
        text => Ok(text.to_owned()),
    };
    if let Some(text) = game.questions.answer(SEED_TOPIC, read) {
        game.play_seed(&text);
    }
}

fn shared_cards<G: Playable>(
    game: &mut OpenGame<G>,
    overview: &Overview,
    page: &mut Page,
    tables: &mut Tables,
) {
    if let Some(seating) = G::SEATING {
        let joined = match game.session.joined.len() {
            0 | 1 => format!("Up to {} at once", seating.most),
            count => format!("{count} have joined"),
        };
        if page.named("players").card(Card::new(PERSON, "Players", joined)) {
            game.navigation.open(Screen::Players);
        }
    }
    let label = match overview.daily.streak {
        0 | 1 => "Daily".to_owned(),
        days => format!("Daily · {days} in a row"),
    };
    if page.named("daily").card(Card::new(CALENDAR, label, overview.daily.result())) {
        game.play_daily();
    }
    let records = match (&overview.best, overview.record_count) {
        (Some((_, best, _)), _) => format!("Best: {best}"),
        (None, 0) => "None yet".to_owned(),
        (None, count) => counted(count, "record"),
    };
    if page.named("records").card(Card::new(CUP, "Records", records)) {
        tables.open(game, overview.best.as_ref().map(|(table, ..)| table.clone()));
    }
    if let Some((_, best, true)) = &overview.best
        && page.named("race-your-best").card(Card::new(GHOST, "Race your best", best))
    {
        game.race_best(game.opening(0).1, None);
    }
    if page.named("play-a-seed").card(Card::new(DIE, "Play a seed", "The same for everyone")) {
        let hint =
            "Any words or number. The seed alone chooses the game, so it is the same for everyone.";
        let (title, hint) = ("Play a seed".to_owned(), hint.to_owned());
        game.questions.ask(Question { topic: SEED_TOPIC, title, hint, ..Question::default() });
    }
    if let Some((headline, _)) = &overview.last_result
        && page.named("last-result").card(Card::new(FLAG, "Last result", headline))
    {
        game.reopen_result();
    }
    let (waiting, all) = (game.in_progress().count(), game.session.runs.len());
    let counts = [(waiting, "waiting"), (all - waiting, "given up")];
    let counts = counts.iter().filter(|(count, _)| *count > 0);
    let counts: Vec<_> = counts.map(|(count, state)| format!("{count} {state}")).collect();
    if all > 0 && page.named("all-runs").card(Card::new(LIST, "All runs", counts.join(", "))) {
        game.navigation.open(Screen::Runs);
    }
}

pub(super) fn fill_runs<G: Playable>(game: &mut OpenGame<G>, page: &mut Page) {
    page.title("All runs");
    let (waiting, given_up): (Vec<_>, Vec<_>) =
        game.session.runs.iter().cloned().partition(|(_, run)| game.is_in_progress(run));
    page.heading("In progress");
    if waiting.is_empty() {
        page.note("No run is waiting.");
    }
    for (number, (key, run)) in (1..).zip(&waiting) {
        page.row(|page| {
            let card = Card::new(Icon::PLAY, &run.name, &run.headline);
            if page.named(format!("run-{number}")).card(card) {
                game.continue_run(key);
            }
            if page.icon_button(&format!("give-up-{number}"), Icon::CROSS) {
                game.discard(key);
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
            game.continue_run(key);
        }
    }
}
