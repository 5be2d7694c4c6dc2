//! What the designer has chosen to play-test, and how the results are laid out.

use super::table::{self, Subject};
use super::{Findings, plots};
use crate::editing::egui::{self, Ui, vec2};
use crate::editing::widgets::{button, choice, in_words, note};
use crate::workbench::sliders::number;
use fairstep_sim::Skill;
use fairstep_sim::tuning::Field;

const SWEEP_VALUES: u32 = 9;
/// A narrower panel has its plot under its table.
const SIDE_BY_SIDE: f32 = 640.0;
const STACKED_PLOT: f32 = 200.0;

/// A field, and the part of its range to sweep.
#[derive(Clone, Copy)]
pub(super) struct Range {
    pub(super) field: &'static Field,
    from: f64,
    to: f64,
}

impl Range {
    /// From a quarter of `value` to nearly twice it, or the whole of a range where that is little.
    pub(super) fn around(field: &'static Field, value: f64) -> Self {
        let [from, to] = [0.25, 1.75].map(|factor| tidy(field, value * factor));
        if to - from < (field.max - field.min) / 100.0 {
            return Self { field, from: field.min, to: field.max };
        }
        Self { field, from, to }
    }

    /// Even steps, each a value that the field allows.
    pub(super) fn values(self) -> Vec<f64> {
        let (from, access) = (self.from.min(self.to), (self.to - self.from).abs());
        let value =
            |step| tidy(self.field, from + access * f64::from(step) / f64::from(SWEEP_VALUES - 1));
        let mut values: Vec<_> = (0..SWEEP_VALUES).map(value).collect();
        values.dedup();
        values
    }
}

/// The allowed value near `value` that a designer would type.
fn tidy(field: &Field, value: f64) -> f64 {
    let short = format!("{value:.2e}").parse().unwrap_or(value);
    (if field.whole { value.round() } else { short }).clamp(field.min, field.max)
}

pub(super) struct Results<'a> {
    pub(super) yours: Findings<'a>,
    pub(super) default: Findings<'a>,
    pub(super) sweep: Vec<(f64, Findings<'a>)>,
    /// The swept field's value on its slider.
    pub(super) swept_value: f64,
    pub(super) progress: f32,
}

pub(super) enum Command {
    Watch { default: bool, seed: u64 },
    Set(&'static str, f64),
}

pub(super) struct View {
    pub(super) skill: Skill,
    pub(super) runs: u32,
    pub(super) sweep: Option<Range>,
    causes: bool,
    /// The name of the row that is plotted; the first, until one is chosen.
    chosen: &'static str,
}

impl Default for View {
    fn default() -> Self {
        Self { skill: Skill::Newcomer, runs: 300, sweep: None, causes: false, chosen: "" }
    }
}

impl View {
    pub(super) fn show(&mut self, ui: &mut Ui, results: &Results) -> Option<Command> {
        if ui.available_width() < SIDE_BY_SIDE {
            let scroll = egui::ScrollArea::vertical().auto_shrink(false);
            let shown = scroll.show(ui, |ui| {
                let subjects = self.header(ui, results);
                table::show(ui, &subjects, &mut self.chosen, results);
                let size = vec2(ui.available_width(), STACKED_PLOT);
                ui.allocate_ui(size, |ui| self.plot(ui, &subjects, results)).inner
            });
            return shown.inner;
        }
        let subjects = self.header(ui, results);
        ui.columns_const(|[left, right]| {
            let scroll = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
            scroll.show(left, |ui| table::show(ui, &subjects, &mut self.chosen, results));
            self.plot(right, &subjects, results)
        })
    }

    /// Shows the choices, and gives the rows that they call for.
    fn header(&mut self, ui: &mut Ui, results: &Results) -> Vec<Subject> {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            choice(ui, &mut self.causes, [(false, "Measures"), (true, "Causes of loss")]);
            ui.add_space(16.0);
            choice(ui, &mut self.skill, Skill::ALL.map(|skill| (skill, format!("{skill:?}"))));
            ui.label(note("bot"));
            ui.add_space(16.0);
            choice(ui, &mut self.runs, [100, 300, 1000].map(|runs| (runs, runs.to_string())));
            ui.label(note("runs"));
            ui.add_space(16.0);
            let stopped = results.yours.samples.iter().filter(|run| !run.outcome.is_over()).count();
            if results.progress < 1.0 {
                ui.add(
                    egui::ProgressBar::new(results.progress)
                        .desired_width(80.0)
                        .desired_height(6.0),
                );
            } else if stopped > 0 {
                let limit = fairstep_sim::playtest::USUAL_SECONDS;
                ui.label(note(format!("{stopped} stopped at {limit} s")));
            }
        });
        Subject::all(results, self.causes)
    }

    fn plot(&mut self, ui: &mut Ui, subjects: &[Subject], results: &Results) -> Option<Command> {
        let chosen = subjects.iter().find(|subject| subject.name == self.chosen);
        let chosen = chosen.or(subjects.first());
        let Some(range) = &mut self.sweep else {
            ui.add(
                egui::Label::new(note("Each dot is a run, least to most. Click one to watch it."))
                    .truncate(),
            );
            return plots::runs(ui, chosen?, results);
        };
        let field = range.field;
        let ended = ui.horizontal(|ui| {
            ui.label(in_words(field.name));
            number(ui, "sweep-from", field, &mut range.from);
            ui.label(note("to"));
            number(ui, "sweep-to", field, &mut range.to);
            let ended = button(ui, "End sweep").clicked();
            ui.add(egui::Label::new(note("Click to set it")).truncate());
            ended
        });
        if ended.inner {
            self.sweep = None;
        }
        let curves = if self.causes { subjects } else { std::slice::from_ref(chosen?) };
        plots::sweep(ui, curves, field, results).map(|value| Command::Set(field.name, value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fairstep_sim::{Tuning, barkeep::Barkeep, dustup::Dustup};

    #[test]
    fn a_sweep_of_any_field_from_any_value_has_several_allowed_values_in_order() {
        fn fields<G: fairstep_sim::Game>() -> &'static [Field] {
            G::Tuning::FIELDS
        }
        for field in fields::<Barkeep>().iter().chain(fields::<Dustup>()) {
            for value in [field.min, field.default, field.max] {
                let values = Range::around(field, value).values();
                assert!(values.len() > 1 && values.is_sorted(), "{}: {values:?}", field.name);
                assert!(values.iter().all(|value| field.allows(*value)), "{}", field.name);
            }
        }
    }
}
