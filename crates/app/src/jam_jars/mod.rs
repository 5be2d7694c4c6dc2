//! Jam Jars' controls, sound and pages.

mod counsel;
#[cfg(feature = "inspector")]
mod editor;
mod hands;
mod lessons;
mod pages;
mod progress;
mod sound;

use crate::prelude::*;
use counsel::Counsel;
use fairstep_render::jam_jars::Look;
use fairstep_sim::Dice;
use fairstep_sim::jam_jars::{Budget, Campaign, Event, JamJars, Level, Shape, Solver};
use progress::Progress;

/// The search that one frame does, in nodes: a millisecond or two.
const SLICE: u64 = 20_000;

/// What the controls and pages remember of one run.
#[derive(Default)]
pub struct Host {
    cursor: u8,
    counsel: Counsel,
    /// The shelf code that the player has entered.
    entry: Option<pages::Entry>,
    /// The campaign level that follows the one just solved.
    next: Option<usize>,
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
        counsel::think(desk);
    }

    fn sound(&self, event: &Event, tones: &mut Vec<Tone>) {
        sound::of_event(event, self, tones);
    }

    fn opening_level(progress: &Progress, seed: u64) -> Level {
        match progress.campaign.next() {
            Some(index) => Campaign::levels()[index].clone(),
            None => progress.next_batch(seed),
        }
    }

    /// Eight jars, which fill a card in two rows.
    fn demo_level(seed: u64) -> Level {
        let deal = |shape: Shape| shape.deal(&mut Dice::new(seed, "demo"));
        let prove =
            |shelf| Level::from_answer(shelf, &Solver::new(&shelf, Budget::QUICK).finish()).ok();
        let level = Shape::new(6, 1, 4, 2).ok().map(deal).and_then(prove).unwrap_or_default();
        Level { name: "Fresh batch".to_owned(), ..level }
    }

    fn mode(level: &Level) -> Option<String> {
        Campaign::index_of(level).map(|index| format!("Level {}", index + 1))
    }

    fn headline(&self) -> String {
        let aid = if self.hinted() { ", with a hint" } else { "" };
        format!("{}, par {}{aid}", counted(self.moves(), "move"), self.level().par)
    }

    fn started(desk: &mut Desk<Self>) {
        *desk.host() = Host::default();
    }

    fn finished(desk: &mut Desk<Self>) {
        let (game, mut progress) = (desk.game().clone(), desk.progress().clone());
        desk.host().next = progress.record(&game);
        if desk.is_fair() {
            *desk.progress_mut() = progress;
            desk.finish_learning();
        }
    }

    fn prompt(desk: &mut Desk<Self>) -> Option<String> {
        counsel::prompt(desk).or_else(|| lessons::prompt(desk))
    }

    fn prompt_place(look: &Look, frame: &Frame) -> Vec2 {
        let (counter, clear) = (look.counter(), frame.clear);
        // On a narrow stage a long line needs all of the width.
        let x = if clear.width() > 800.0 { counter.x } else { clear.center().x };
        vec2(x, counter.y + ((clear.max.y - counter.y) / 2.0).min(34.0))
    }

    fn pause_items(desk: &mut Desk<Self>, page: &mut Page) {
        pages::pause_items(desk, page);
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

/// `1 move`, or `2 moves`.
fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
