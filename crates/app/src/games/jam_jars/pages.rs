//! The level picker, the proof of an entered shelf code, and the home and result pages.

use super::SLICE;
use super::progress::{ENDLESS, campaign_round};
use crate::prelude::*;
use fairstep_render::jam_jars::mark;
use fairstep_sim::Game;
use fairstep_sim::jam_jars::{
    Answer, Budget, Campaign, JamJars, Level, Marks, Shelf, Solver, endless,
};
use text::counted;

const LEVELS: &str = "levels";
pub(super) const ENTRY: &str = "shelf-code";
const PALETTE: Palette = <JamJars as View>::PALETTE;

/// A shelf that the player has entered.
pub(super) enum Entry {
    Proving(Box<Shelf>, Box<Solver>),
    /// What can be played, if anything, and what the player should know first.
    Doubtful(Option<Box<Level>>, String),
}

fn earned(marks: Marks) -> [bool; 3] {
    [marks.solved, marks.par, marks.minimum]
}

fn start_level(desk: &mut Desk<JamJars>, index: usize) {
    desk.start_round(campaign_round(index), Campaign::levels()[index].clone());
}

fn start_batch(desk: &mut Desk<JamJars>, number: u32) {
    let seed = desk.next_seed();
    desk.start_round(Round::new(ENDLESS, number), endless(seed, number));
}

pub(super) fn home_items(desk: &mut Desk<JamJars>, page: &mut Page) {
    const LOOP: Icon = Icon::traced("M0 0C-4-7-10-5-10 0C-10 5-4 7 0 0C4-7 10-5 10 0C10 5 4 7 0 0");
    const JAR: Icon = Icon::traced("M-5-9H5M-4-6Q-7-5-7-2V9H7V-2Q7-5 4-6M-7 2H7");
    let (totals, count) = (desk.progress().campaign.totals(), Campaign::levels().len());
    let detail = format!("{} of {count} · {}", totals.solved, counted(totals.marks, "star"));
    if page
        .named("levels")
        .card(Card::new(Icon::STAR, "Levels", detail).progress(totals.solved as usize, count))
    {
        desk.open(LEVELS);
    }
    let batch = desk.progress().next_batch();
    if page.named("endless").card(Card::new(LOOP, "Endless", format!("Batch {batch}"))) {
        start_batch(desk, batch);
    }
    if page.named("enter-code").card(Card::new(JAR, "Enter code", "Play a friend's shelf")) {
        let hint = "The capacity, then each jar from bottom to top:\n4 ABAB BABA - -";
        desk.ask(ENTRY, "Shelf code", hint);
    }
    let read = |code: &str| code.parse::<Shelf>().map_err(|fault| sentence(&fault.to_string()));
    if let Some(shelf) = desk.answer(ENTRY, read) {
        // The search behind the page makes way, so that one budget of memory holds.
        desk.host().hints = Default::default();
        desk.host().entry =
            Some(Entry::Proving(shelf.into(), Box::new(Solver::new(&shelf, Budget::GAME))));
        desk.open(ENTRY);
    } else {
        desk.host().entry = None;
    }
}

pub(super) fn levels(desk: &mut Desk<JamJars>, page: &mut Page) {
    page.title("Levels");
    page.widen();
    designs(desk, page);
    let (levels, campaign) = (Campaign::levels(), desk.progress().campaign.clone());
    let (totals, count) = (campaign.totals(), levels.len());
    page.note(format!(
        "{} of {count} sorted · {} of {} stars",
        totals.solved,
        totals.marks,
        3 * count
    ));
    page.focus_first(format!("level-{}", campaign.next().unwrap_or(0) + 1));
    page.grid(Vec2::splat(52.0), |page| {
        for index in 0..count {
            let is_begun = desk.has_begun(&campaign_round(index));
            let art = tile(index + 1, earned(campaign.marks(index)), is_begun);
            if page.tile(format!("level-{}", index + 1), art) {
                start_level(desk, index);
            }
        }
    });
}

/// The levels of the designer's folder.
fn designs(desk: &mut Desk<JamJars>, page: &mut Page) {
    let mut chosen = None;
    for Design { file, level } in desk.designs() {
        let detail = format!("{file} · par {}", level.par);
        if page.named(format!("design-{file}")).entry(&level.name, &detail) {
            chosen = Some(level.clone());
        }
    }
    chosen.into_iter().for_each(|level| desk.start(level));
}

/// A little jar with the level's number, full once it is solved, and its marks. A bright lid says
/// that a run of it is in progress.
fn tile(number: usize, marks: [bool; 3], is_begun: bool) -> Art {
    Art::new((number, marks, is_begun), move |pen, rect| {
        let (fill, ink) = if marks[0] {
            (PALETTE.accent, PALETTE.ground)
        } else {
            (PALETTE.raised(), PALETTE.ink)
        };
        let lid = if is_begun { PALETTE.second } else { PALETTE.ground.mix(PALETTE.ink, 0.45) };
        let (Rect { min, max }, x) = (rect, rect.center().x);
        pen.plate(Rect { min: min + Vec2::Y * 6.0, max }, 11.0, fill);
        pen.rect(min.x + 7.0, min.y, rect.width() - 14.0, 7.0, 3.0, lid);
        pen.text(
            &number.to_string(),
            x,
            min.y + 21.0,
            Type::new(theme::BODY + 2.0, ink).centered(),
        );
        for (place, is_earned) in [-15.0, 0.0, 15.0].into_iter().zip(marks) {
            if is_earned || !marks[0] {
                mark(pen, vec2(x + place, max.y - 12.0), 15.0, is_earned);
            } else {
                pen.disc(x + place, max.y - 12.0, 2.5, fill.shade(0.4));
            }
        }
    })
}

/// `phrase` with a capital and a full stop.
pub(super) fn sentence(phrase: &str) -> String {
    let (first, rest) = phrase.split_at_checked(1).unwrap_or(("", phrase));
    format!("{}{}.", first.to_uppercase(), rest.replace('`', "\""))
}

pub(super) fn entry(desk: &mut Desk<JamJars>, page: &mut Page) {
    page.title("Shelf code");
    if let Some(Entry::Proving(shelf, solver)) = &mut desk.host().entry
        && let Some(answer) = solver.run(SLICE)
    {
        let verdict = match Level::from_answer(**shelf, &answer) {
            Ok(level) if level.minimum.is_some() => return desk.start_brought(level),
            Ok(level) => {
                let doubt = match answer {
                    Answer::GaveUp(None) => "This shelf may have no solution",
                    _ => "This shelf can be solved",
                };
                let words = format!("The search gave up. {doubt}, and no minimum is claimed.");
                Entry::Doubtful(Some(Box::new(level)), words)
            }
            Err(cause) => Entry::Doubtful(None, sentence(cause)),
        };
        desk.host().entry = Some(verdict);
    }
    match &desk.host().entry {
        Some(Entry::Proving(..)) => {
            page.text("Proving the fewest pours…");
            desk.stay_awake();
        }
        Some(Entry::Doubtful(Some(level), words)) => {
            page.text(words);
            if page.named("play-it").primary("Play it") {
                let level = Level::clone(level);
                desk.start_brought(level);
            }
        }
        Some(Entry::Doubtful(None, words)) => page.fault(words),
        None => desk.back(),
    }
}

pub(super) fn result(desk: &mut Desk<JamJars>, page: &mut Page) {
    let game = desk.game();
    let (level, marks) = (game.level(), earned(game.marks()));
    let is_campaign = Campaign::index_of(level).is_some();
    let win_line = desk.progress().campaign.win_line().filter(|_| is_campaign);
    page.title(if win_line.is_some() { "Pantry complete" } else { "Sorted!" });
    let minimum = level.minimum.map(|least| format!("Minimum {least}"));
    let goals: Vec<_> =
        ["Solved".to_owned(), format!("Par {}", level.par)].into_iter().chain(minimum).collect();
    let stars = Art::new((marks, goals.clone()), move |pen, rect| {
        let pitch = rect.width() / goals.len() as f32;
        for (index, (goal, is_earned)) in goals.iter().zip(marks).enumerate() {
            let x = rect.min.x + pitch * (index as f32 + 0.5);
            mark(pen, vec2(x, rect.min.y + 26.0), 56.0, is_earned);
            pen.text(
                goal,
                x,
                rect.max.y - 12.0,
                Type::new(theme::BODY - 2.0, PALETTE.ink).centered(),
            );
        }
    });
    page.art(76.0, stars);
    page.row(|page| {
        page.figure("Moves", game.moves().to_string());
        page.figure("Score", text::grouped(game.score()));
    });
    if let Some(line) = win_line {
        page.text(line);
    } else if game.hinted() {
        page.note("A hint gave up two stars and the par bonus. Play again to earn them.");
    } else if game.moves() > level.par {
        page.note(format!("{} over par.", counted(game.moves() - level.par, "move")));
    }
}

pub(super) fn result_items(desk: &mut Desk<JamJars>, page: &mut Page) {
    let batch = desk.purpose().round().filter(|round| round.mode == ENDLESS).map(|it| it.number);
    let (id, label) = batch.map_or(("endless", "Endless"), |_| ("next-level", "Next level"));
    if let Some(next) = desk.progress().campaign.clone().record(desk.game()) {
        if page.named("next-level").primary("Next level") {
            start_level(desk, next);
        }
    } else if page.named(id).primary(label) {
        start_batch(desk, batch.unwrap_or(desk.progress().batches).saturating_add(1));
    }
    page.row(|page| {
        if page.named("play-again").button("Play again") {
            desk.restart();
        }
        if page.named("levels").button("Levels") {
            desk.open(LEVELS);
        }
    });
}
