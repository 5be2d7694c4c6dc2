//! Jam Jars' controls, sound and pages.

#[cfg(feature = "inspector")]
mod editor;
mod hands;
mod hints;
mod lessons;
mod pages;
mod progress;
mod sound;

use crate::prelude::*;
use fairstep_render::jam_jars::Look;
use fairstep_sim::Dice;
use fairstep_sim::jam_jars::{
    Budget, Campaign, Event, JamJars, Level, Shape, Shelf, ShelfError, Solver,
};
use hints::Hints;
use progress::{ENDLESS, Progress};
use text::counted;

/// The search that one frame does, in nodes: a millisecond or two.
const SLICE: u64 = 20_000;

/// What the controls and pages remember of one run.
#[derive(Default)]
pub struct Host {
    cursor: u8,
    /// The jar that has been picked up.
    chosen: Option<u8>,
    hints: Hints,
    /// The shelf code that the player has entered.
    entry: Option<pages::Entry>,
}

impl Playable for JamJars {
    const TITLE: &'static str = "Jam Jars";
    const TAGLINE: &'static str = "Pour, sort and seal";
    const ACTIONS: &'static [Action] = hands::ACTIONS;
    const LESSONS: &'static [Lesson] = lessons::LESSONS;
    const TUNE: Tune = sound::TUNE;
    /// The last pour lands, and its jar is sealed.
    const OUTCOME_SECONDS: f32 = 1.6;

    type Host = Host;
    type Progress = Progress;

    fn control(desk: &mut Desk<Self>) {
        hands::control(desk);
        hints::think(desk);
        let Host { cursor, chosen, .. } = *desk.host();
        let cursor = Some(cursor).filter(|_| !desk.is_pointing());
        let look = desk.look();
        (look.cursor, look.chosen) = (cursor, chosen);
    }

    fn sound(&self, event: &Event, tones: &mut Vec<Tone>) {
        sound::of_event(event, self, tones);
    }

    fn opening_level(progress: &Progress, seed: u64) -> Level {
        progress.next_level(seed)
    }

    fn round_of(progress: &Progress, _: &Level) -> Option<Round> {
        Some(progress.next_round())
    }

    fn round_of_old_run(_: &Progress, level: &Level) -> Option<Round> {
        progress::round_of_old_run(level)
    }

    fn run_name(level: &Level, round: Option<&Round>) -> String {
        match round {
            Some(round) if round.mode == ENDLESS => format!("Batch {}", round.number),
            _ => Self::mode(level).map_or_else(|| level.name.clone(), |id| Self::mode_name(&id)),
        }
    }

    fn resembles_level(text: &str) -> bool {
        let is_capacity = |word: &str| word.parse::<u8>().is_ok();
        let is_of_a_shelf = |mark: char| mark.is_ascii_uppercase() || " ,-".contains(mark);
        text.split_once(' ').is_some_and(|(first, _)| is_capacity(first))
            || text.contains([',', '-']) && text.chars().all(is_of_a_shelf)
            || text.starts_with(['[', '{']) && !text.contains('=')
            || matches!(text.parse::<Shelf>(), Err(ShelfError::EitherCapacity(..)))
            || text.lines().any(|line| line.trim_start().starts_with("shelf"))
    }

    /// Eight jars, which fill a card in two rows.
    fn demo_level(seed: u64) -> Level {
        let deal = |shape: Shape| shape.deal(&mut Dice::new(seed, "demo"));
        let prove =
            |shelf| Level::from_answer(shelf, &Solver::new(&shelf, Budget::QUICK).finish()).ok();
        let level = Shape::new(6, 1, 4, 2).ok().map(deal).and_then(prove).unwrap_or_default();
        Level { name: Level::GENERATED.to_owned(), ..level }
    }

    fn mode(level: &Level) -> Option<String> {
        Campaign::index_of(level).map(|index| format!("level-{}", index + 1))
    }

    fn mode_name(id: &str) -> String {
        id.strip_prefix("level-").map_or(id.to_owned(), |number| format!("Level {number}"))
    }

    fn headline(&self) -> String {
        let aid = if self.hinted() { ", with a hint" } else { "" };
        format!("{}, par {}{aid}", counted(self.moves(), "move"), self.level().par)
    }

    fn started(desk: &mut Desk<Self>) {
        *desk.host() = Host::default();
    }

    fn finished(desk: &mut Desk<Self>) {
        if !desk.is_fair() {
            return;
        }
        let (game, round) = (desk.game().clone(), desk.purpose().round().cloned());
        let progress = desk.progress_mut();
        progress.campaign.record(&game);
        if round == Some(Round::new(ENDLESS, progress.next_batch())) {
            progress.batches = progress.next_batch();
        }
        desk.finish_learning();
    }

    fn prompt(desk: &mut Desk<Self>) -> Option<String> {
        hints::prompt(desk).or_else(|| lessons::prompt(desk))
    }

    fn prompt_place(look: &Look, frame: &Frame) -> Vec2 {
        let (counter, clear) = (look.counter(), frame.clear);
        // On a narrow stage a long line needs all of the width.
        let x = if clear.width() > 800.0 { counter.x } else { clear.center().x };
        vec2(x, counter.y + ((clear.max.y - counter.y) / 2.0).min(34.0))
    }

    fn home_items(desk: &mut Desk<Self>, page: &mut Page) {
        pages::home_items(desk, page);
    }

    fn option_items(desk: &mut Desk<Self>, page: &mut Page) {
        let mut shows = !desk.progress().hides_dead_ends;
        if page.named("dead-end-notice").toggle("Dead-end notice", &mut shows) {
            desk.progress_mut().hides_dead_ends = !shows;
        }
    }

    fn pause_items(desk: &mut Desk<Self>, page: &mut Page) {
        if page.named("copy-code").button("Copy code") {
            desk.share("Shelf code", desk.game().level().shelf.to_string());
        }
    }

    fn page(name: &'static str, desk: &mut Desk<Self>, page: &mut Page) {
        if name == pages::ENTRY { pages::entry(desk, page) } else { pages::levels(desk, page) }
    }

    fn result(desk: &mut Desk<Self>, page: &mut Page) {
        pages::result(desk, page);
    }

    fn result_items(desk: &mut Desk<Self>, page: &mut Page) {
        pages::result_items(desk, page);
    }

    #[cfg(feature = "inspector")]
    fn editor() -> Option<Box<dyn crate::inspector::Editor<Self>>> {
        Some(Box::new(editor::ShelfEditor::new()))
    }

    fn merge(progress: &mut Progress, other: Progress) {
        progress.merge(other);
    }
}
