//! The level picker, the proof of an entered shelf code, and the pause and result pages.

use super::progress::batch_number;
use super::{SLICE, counted};
use crate::prelude::*;
use fairstep_render::jam_jars::mark;
use fairstep_sim::Game;
use fairstep_sim::jam_jars::{
    Answer, Budget, Campaign, JamJars, Level, Marks, Shelf, Solver, endless,
};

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

pub(super) fn pause_items(desk: &mut Desk<JamJars>, page: &mut Page) {
    page.row(|page| {
        if page.button("Levels") {
            desk.open(LEVELS);
        }
        if page.button("Copy code") {
            desk.share("Shelf code", desk.game().level().shelf.to_string());
        }
    });
    let mut shows = !desk.progress().hides_dead_ends;
    if page.toggle("Dead-end notice", &mut shows) {
        desk.progress_mut().hides_dead_ends = !shows;
    }
}

pub(super) fn levels(desk: &mut Desk<JamJars>, page: &mut Page) {
    page.title("Levels");
    page.widen();
    page.row(|page| {
        if page.button("Endless") {
            let seed = desk.next_seed();
            desk.start(desk.progress().next_batch(seed));
        }
        if page.button("Enter code") {
            let hint = "The capacity, then each jar from bottom to top: 4 ABAB BABA - -";
            desk.ask(ENTRY, "Shelf code", hint);
        }
    });
    let read = |code: &str| code.parse::<Shelf>().map_err(|fault| sentence(&fault.to_string()));
    if let Some(shelf) = desk.answer(ENTRY, read) {
        // The search behind the page makes way, so that one budget of memory holds.
        desk.host().counsel = Default::default();
        desk.host().entry =
            Some(Entry::Proving(shelf.into(), Box::new(Solver::new(&shelf, Budget::GAME))));
        desk.open(ENTRY);
    } else {
        desk.host().entry = None;
    }

    designs(desk, page);
    let (levels, campaign) = (Campaign::levels(), desk.progress().campaign.clone());
    let (totals, count) = (campaign.totals(), levels.len());
    page.note(format!(
        "{} of {count} sorted · {} of {} stars",
        totals.solved,
        totals.marks,
        3 * count
    ));
    let playing = Campaign::index_of(desk.game().level());
    page.focus_first(format!("level-{}", playing.or(campaign.next()).unwrap_or(0) + 1));
    page.grid(Vec2::splat(52.0), |page| {
        for (index, level) in levels.iter().enumerate() {
            let art = tile(index + 1, earned(campaign.marks(index)), playing == Some(index));
            if page.tile(format!("level-{}", index + 1), art) {
                desk.start(level.clone());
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

/// A little jar with the level's number, full once it is solved, and its marks.
fn tile(number: usize, marks: [bool; 3], is_playing: bool) -> Art {
    Art::new((number, marks, is_playing), move |pen, rect| {
        let (fill, ink) = if marks[0] {
            (PALETTE.accent, PALETTE.ground)
        } else {
            (PALETTE.raised(), PALETTE.ink)
        };
        let lid = if is_playing { PALETTE.second } else { PALETTE.ground.mix(PALETTE.ink, 0.45) };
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
            Ok(level) if level.minimum.is_some() => return desk.start(level),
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
            if page.primary("Play it") {
                let level = Level::clone(level);
                desk.start(level);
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
        page.note("A hint gave up the par bonus.");
    } else if game.moves() > level.par {
        page.note(format!("{} over par.", counted(game.moves() - level.par, "move")));
    }
}

pub(super) fn result_items(desk: &mut Desk<JamJars>, page: &mut Page) {
    if let Some(next) = desk.host().next {
        if page.primary("Next level") {
            desk.start(Campaign::levels()[next].clone());
        }
    } else {
        let batch = batch_number(desk.game().level());
        if page.primary(if batch.is_some() { "Next level" } else { "Endless" }) {
            let (seed, solved) = (desk.next_seed(), batch.unwrap_or(desk.progress().batches));
            desk.start(endless(seed, solved.saturating_add(1)));
        }
    }
    page.row(|page| {
        if page.button("Play again") {
            desk.restart();
        }
        if page.button("Levels") {
            desk.open(LEVELS);
        }
    });
}
