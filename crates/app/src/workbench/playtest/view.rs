//! The table of figures beside its plot, and the sweep that the designer has chosen.

use super::job::progress_bar;
use super::menu::field_menu;
use super::results::{Command, Results};
use super::table::{self, Subject};
use super::{heat_map, plots};
use crate::editing::egui::{self, Ui, vec2};
use crate::editing::widgets::{button, choice, in_words, note};
use crate::workbench::sliders::number;
use fairstep_sim::playtest::{Statistic, USUAL_SECONDS};
use fairstep_sim::tuning::Field;

/// A heat map's cells.
const COLUMNS: u32 = 7;
const ROWS: u32 = 5;
const SWEEP_VALUES: u32 = 9;
/// A narrower panel has its plot under its table.
const SIDE_BY_SIDE: f32 = 640.0;
const STACKED_PLOT: f32 = 200.0;

/// A field, and the part of its range to sweep.
#[derive(Clone, Copy)]
struct Range {
    field: &'static Field,
    from: f64,
    to: f64,
}

impl Range {
    /// From a quarter of `value` to nearly twice it, or the whole of a range where that is little.
    fn around(field: &'static Field, value: f64) -> Self {
        let [from, to] = [0.25, 1.75].map(|factor| field.tidy(value * factor));
        if to - from < (field.max - field.min) / 100.0 {
            return Self { field, from: field.min, to: field.max };
        }
        Self { field, from, to }
    }

    /// Even steps, each a value that the field allows.
    fn values(self, count: u32) -> Vec<f64> {
        let (from, span) = (self.from.min(self.to), (self.to - self.from).abs());
        let value = |step| self.field.tidy(from + span * f64::from(step) / f64::from(count - 1));
        let mut values: Vec<_> = (0..count).map(value).collect();
        values.dedup();
        values
    }

    fn edit(&mut self, ui: &mut Ui, id: &str) {
        ui.label(in_words(self.field.name));
        number(ui, &format!("{id}-from"), self.field, &mut self.from);
        ui.label(note("to"));
        number(ui, &format!("{id}-to"), self.field, &mut self.to);
    }
}

pub(super) struct View {
    fields: &'static [Field],
    /// The swept field, and a second one for a heat map.
    sweep: Option<(Range, Option<Range>)>,
    pub(super) causes: bool,
    statistic: Statistic,
    /// The name of the row that is plotted; the first, until one is chosen.
    chosen: &'static str,
}

impl View {
    pub(super) fn new(fields: &'static [Field]) -> Self {
        Self { fields, sweep: None, causes: false, statistic: Statistic::Mean, chosen: "" }
    }

    pub(super) fn sweep(&mut self, field: &'static Field, value: f64) {
        self.sweep = Some((Range::around(field, value), None));
    }

    /// The second field's values, if there is one.
    pub(super) fn rows(&self) -> Vec<f64> {
        self.sweep.and_then(|(_, up)| up).map(|up| up.values(ROWS)).unwrap_or_default()
    }

    /// The changes that make each tuning of the sweep, as [`Results::sweep`] has them.
    pub(super) fn cells(&self) -> Vec<Vec<(&'static str, f64)>> {
        let Some((across, up)) = self.sweep else { return Vec::new() };
        let row = |up: Option<(&'static str, f64)>| {
            let cell = move |value| [(across.field.name, value)].into_iter().chain(up).collect();
            across.values(if up.is_some() { COLUMNS } else { SWEEP_VALUES }).into_iter().map(cell)
        };
        match up {
            Some(up) => {
                self.rows().into_iter().flat_map(|it| row(Some((up.field.name, it)))).collect()
            }
            None => row(None).collect(),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, results: &Results) -> Option<Command> {
        let subjects = Subject::all(results, self.causes, self.statistic);
        let scroll = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        if ui.available_width() < SIDE_BY_SIDE {
            let shown = scroll.show(ui, |ui| {
                self.table(ui, &subjects, results);
                let size = vec2(ui.available_width(), STACKED_PLOT);
                ui.allocate_ui(size, |ui| self.plot(ui, &subjects, results)).inner
            });
            return shown.inner;
        }
        ui.columns_const(|[left, right]| {
            scroll.show(left, |ui| self.table(ui, &subjects, results));
            self.plot(right, &subjects, results)
        })
    }

    fn table(&mut self, ui: &mut Ui, subjects: &[Subject], results: &Results) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if !self.causes {
                choice(ui, &mut self.statistic, Statistic::ALL.map(|it| (it, it.name())));
                ui.add_space(12.0);
            }
            let stopped = results.yours.samples.iter().filter(|run| !run.outcome.is_over()).count();
            if results.progress < 1.0 {
                progress_bar(ui, results.progress);
            } else if stopped > 0 {
                ui.label(note(format!("{stopped} runs stopped at {USUAL_SECONDS} s")));
            }
        });
        table::show(ui, subjects, &mut self.chosen, results);
    }

    fn plot(&mut self, ui: &mut Ui, subjects: &[Subject], results: &Results) -> Option<Command> {
        let chosen = subjects.iter().find(|subject| subject.name == self.chosen);
        let chosen = chosen.or(subjects.first());
        // As it was when `results` were asked for.
        let Some((Range { field, .. }, up)) = self.sweep else {
            let hint = note("Each dot is a run, least to most. Click one to watch it.");
            ui.add(egui::Label::new(hint).truncate());
            return plots::runs(ui, chosen?, results);
        };
        self.edit_sweep(ui);
        if let Some(up) = up {
            return heat_map::show(ui, chosen?, [field, up.field], results);
        }
        let curves = if self.causes { subjects } else { std::slice::from_ref(chosen?) };
        plots::sweep(ui, curves, field, results).map(|it| Command::Set(vec![(field.name, it)]))
    }

    fn edit_sweep(&mut self, ui: &mut Ui) {
        let Some((across, up)) = &mut self.sweep else { return };
        let ended = ui.horizontal(|ui| {
            across.edit(ui, "sweep");
            let second =
                field_menu(ui, "second", "And", self.fields).filter(|it| *it != across.field);
            *up = second.map(|field| Range::around(field, field.default)).or(*up);
            button(ui, "End sweep").on_hover_text("A click on the plot sets the value").clicked()
        });
        if let Some(up) = up {
            ui.horizontal(|ui| up.edit(ui, "second"));
        }
        self.sweep.take_if(|_| ended.inner);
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
                let values = Range::around(field, value).values(SWEEP_VALUES);
                assert!(values.len() > 1 && values.is_sorted(), "{}: {values:?}", field.name);
                assert!(values.iter().all(|value| field.allows(*value)), "{}", field.name);
            }
        }
    }
}
