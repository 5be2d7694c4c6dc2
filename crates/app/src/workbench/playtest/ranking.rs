//! A bar chart of the fields, by their effect on one figure.

use super::bots::Pace;
use super::job::Job;
use super::menu::menu;
use super::numbers::{change_in_full, signed};
use super::terms::is_same;
use crate::editing::egui::{self, Align2, FontId, Rangef, Rect, Sense, Ui, pos2, vec2};
use crate::editing::mark;
use crate::editing::style::{INK, PLATE, QUIET, RULE, YOURS};
use crate::editing::widgets::{in_words, note, primary};
use fairstep_sim::Game;
use fairstep_sim::playtest::{Effect, Plan, RANKING_RUNS, Reading, Scale, rank};

const ROW: f32 = 20.0;
/// The widths of a field's name with its two values, and of its effect.
const NAME: f32 = 230.0;
const NUMBER: f32 = 64.0;

pub(super) struct Ranking<G: Game> {
    pace: Pace,
    figure: usize,
    job: Option<Job<G, Vec<Effect>>>,
    /// What the last ranking was of, and what it found.
    asked: Option<(Plan<G>, usize)>,
    effects: Vec<Effect>,
}

impl<G: Game> Ranking<G> {
    pub(super) fn new(pace: Pace) -> Self {
        Self { pace, figure: 0, job: None, asked: None, effects: Vec::new() }
    }

    /// Gives the field whose bar was clicked. `report` is given a ranking as it ends.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        (plan, figures): (Plan<G>, &[Reading]),
        report: impl FnOnce(&[Effect]),
    ) -> Option<&'static str> {
        ui.horizontal_wrapped(|ui| {
            ui.label("What changes");
            let picked =
                menu(ui, "figure", figures[self.figure].name, figures.iter().map(|it| it.name));
            self.figure = picked.unwrap_or(self.figure);
            let is_current =
                |(own, figure): &(Plan<G>, usize)| is_same(own, &plan) && *figure == self.figure;
            let is_current = self.asked.as_ref().is_some_and(is_current);
            self.job.take_if(|_| !is_current);
            if self.job.is_none() && primary(ui, "Rank the fields").clicked() {
                self.job = Some(Job::new(rank(plan.clone(), self.figure, RANKING_RUNS), self.pace));
                (self.asked, self.effects) = (Some((plan, self.figure)), Vec::new());
            }
            if let Some(effects) = Job::show(&mut self.job, ui) {
                report(&effects);
                self.effects = effects;
            }
            if !self.effects.is_empty() {
                ui.label(note(match is_current {
                    true => "Click a bar for its slider. A grey one may be luck.",
                    false => "These bars are from before your last change.",
                }));
            }
        });
        let scale = figures[self.asked.as_ref()?.1].scale;
        let scroll = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        scroll.show(ui, |ui| bars(ui, &self.effects, scale)).inner
    }
}

fn bars(ui: &mut Ui, effects: &[Effect], scale: Scale) -> Option<&'static str> {
    ui.spacing_mut().item_spacing.y = 0.0;
    let ends = effects.iter().flat_map(|it| [it.change.low, it.change.high]).flatten();
    let (least, most) = ends.fold((0.0, 1e-9), |(least, most), it| (it.min(least), it.max(most)));
    let (font, mut clicked) = (FontId::proportional(14.0), None);
    for Effect { field, change, from, to, .. } in effects {
        let (row, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
        mark(ui, format_args!("bar-{field}"), row);
        let (painter, y) = (ui.painter(), row.center().y);
        if response.hovered() {
            painter.rect_filled(row, 4.0, PLATE);
        }
        let (ink, bar) = if change.doubt().is_some() { (QUIET, RULE) } else { (INK, YOURS) };
        let name = format!("{}, {from} to {to}", in_words(field));
        painter.text(pos2(row.left() + 5.0, y), Align2::LEFT_CENTER, name, font.clone(), ink);
        let number = pos2(row.left() + NAME + NUMBER, y);
        painter.text(number, Align2::RIGHT_CENTER, signed(*change, scale), font.clone(), ink);
        let room = Rangef::new(number.x + 12.0, row.right() - 14.0);
        let x = |value: f64| egui::lerp(room, ((value - least) / (most - least)) as f32);
        let [zero, end] = [0.0, change.effect.unwrap_or(0.0)].map(x);
        painter.rect_filled(Rect::from_two_pos(pos2(zero, y - 6.0), pos2(end, y + 6.0)), 2.0, bar);
        painter.vline(zero, row.y_range(), (1.0, QUIET));
        if let Some((low, high)) = change.low.zip(change.high) {
            painter.hline(Rangef::new(x(low), x(high)), y, (1.5, ink));
        }
        if response.on_hover_text(change_in_full(*change, scale)).clicked() {
            clicked = Some(*field);
        }
    }
    clicked
}
