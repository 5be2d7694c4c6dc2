//! A slider for each tuning field, from its declaration.

use crate::editing::egui::{self, Align, Layout, RichText, Ui};
use crate::editing::style::{BEFORE, INK, QUIET, YOURS};
use crate::editing::widgets::{self, button_if, in_words, note, switch};
use fairstep_sim::tuning::Field;

/// A range this many times the default, or the least value, gets a logarithmic slider.
const WIDE_RANGE: f64 = 12.0;

pub(super) struct Row {
    pub(super) field: &'static Field,
    pub(super) value: f64,
    /// Its value in the run on the screen.
    pub(super) in_run: f64,
}

impl Row {
    fn is_changed(&self) -> bool {
        self.value != self.field.default
    }
}

/// What was asked for, other than new values.
#[derive(Default)]
pub(super) struct Wishes {
    pub(super) reset_all: bool,
    pub(super) sweep: Option<usize>,
}

#[derive(Default)]
pub(super) struct Sliders {
    filter: String,
    only_changed: bool,
    /// The rows that were changed when that was switched on, which stay while they are dragged.
    kept: Vec<bool>,
}

/// Whether every word of `filter` is in the field's name, group or meaning.
fn matches(field: &Field, filter: &str) -> bool {
    let text = format!("{} {} {}", field.name, field.group, field.meaning).to_lowercase();
    filter.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

impl Sliders {
    pub(super) fn show(&mut self, ui: &mut Ui, rows: &mut [Row]) -> Wishes {
        let mut wishes = Wishes::default();
        let changed = rows.iter().filter(|row| row.is_changed()).count();
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                wishes.reset_all = button_if(ui, changed > 0, "Reset all").clicked();
                let only = switch(ui, self.only_changed, &format!("{changed} changed"));
                if only.on_hover_text("Show only what differs from the default").clicked() {
                    self.only_changed ^= true;
                    self.kept.clear();
                }
                let filter = egui::TextEdit::singleline(&mut self.filter).hint_text("Filter");
                widgets::add(ui, "filter", filter.desired_width(f32::INFINITY));
            });
        });
        self.kept.resize(rows.len(), false);
        rows.iter().zip(&mut self.kept).for_each(|(row, kept)| *kept |= row.is_changed());
        let mut shown: Vec<_> = rows.iter_mut().enumerate().collect();
        shown.retain(|(index, row)| {
            matches(row.field, &self.filter) && (!self.only_changed || self.kept[*index])
        });
        let narrowed = self.only_changed || !self.filter.is_empty();
        ui.separator();
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if shown.is_empty() {
                ui.label(note("No field matches."));
            }
            for group in shown.chunk_by_mut(|(_, a), (_, b)| a.field.group == b.field.group) {
                let name = group[0].1.field.group;
                let color = if group.iter().any(|(_, row)| row.is_changed()) { YOURS } else { INK };
                let header =
                    egui::CollapsingHeader::new(RichText::new(name).heading().color(color));
                header.default_open(true).open(narrowed.then_some(true)).show_unindented(
                    ui,
                    |ui| {
                        for (index, row) in group {
                            if ui.push_id(row.field.name, |ui| slider(ui, row)).inner {
                                wishes.sweep = Some(*index);
                            }
                        }
                    },
                );
            }
        });
        wishes
    }
}

/// A box for a value of `field`, to drag or to type in. It takes only what the field allows.
pub(super) fn number(ui: &mut Ui, id: &str, field: &Field, value: &mut f64) {
    let mut wanted = *value;
    let speed = (value.abs() / 100.0).max((field.max - field.min) / 2000.0);
    let number = egui::DragValue::new(&mut wanted).range(field.min..=field.max);
    let number = number.speed(if field.whole { speed.max(0.05) } else { speed });
    // Shown in full, or clicking in and out would round it.
    let number = number.custom_formatter(|value, _| value.to_string()).update_while_editing(false);
    let typed = |text: &str| widgets::typed_number(text, field.min..=field.max);
    let number = number.custom_parser(typed).max_decimals_opt(field.whole.then_some(0));
    widgets::add(ui, id, number).on_hover_text(field.range());
    set(field, value, wanted);
}

fn set(field: &Field, value: &mut f64, wanted: f64) {
    let wanted = if field.whole { wanted.round() } else { wanted };
    if field.allows(wanted) {
        *value = wanted;
    }
}

/// Shows one field, and says whether a sweep of it was asked for.
fn slider(ui: &mut Ui, row: &mut Row) -> bool {
    let (field, changed, name) = (row.field, row.is_changed(), row.field.name);
    let differs_in_run = row.in_run != row.value;
    let mut sweep = false;
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.horizontal(|ui| {
        let title = RichText::new(in_words(name)).color(if changed { YOURS } else { INK });
        ui.label(title).on_hover_text(format!("`{name}` in a file"));
        if field.at_start {
            ui.label(note("at start").color(BEFORE)).on_hover_text("Acts from the next run");
        }
        if differs_in_run {
            ui.label(note(format!("this run: {}", row.in_run)).color(BEFORE));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let link = |text: String| egui::Button::new(note(text)).frame(false);
            let hint = "Play-test a range of its values";
            let asked = widgets::add(ui, format_args!("sweep-{name}"), link("sweep".into()));
            sweep = asked.on_hover_text(hint).clicked();
            if changed {
                let reset = link(format!("↺ {}", field.default));
                let reset = widgets::add(ui, format_args!("reset-{name}"), reset);
                if reset.on_hover_text("Back to the default").clicked() {
                    row.value = field.default;
                }
            }
        });
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = (ui.available_width() - 124.0).max(60.0);
        ui.visuals_mut().selection.bg_fill = if changed { YOURS } else { QUIET };
        let least = if field.min > 0.0 { field.min } else { field.default };
        let wide = field.min >= 0.0 && least > 0.0 && field.max >= WIDE_RANGE * least;
        let mut wanted = row.value;
        let slider = egui::Slider::new(&mut wanted, field.min..=field.max).show_value(false);
        let slider = slider.logarithmic(wide).smallest_positive(least / WIDE_RANGE);
        let slider = slider.clamping(egui::SliderClamping::Edits).trailing_fill(true);
        ui.push_id("slider", |ui| widgets::add(ui, format_args!("slider-{name}"), slider));
        set(field, &mut row.value, wanted);
        ui.spacing_mut().interact_size.x = 56.0;
        number(ui, &format!("value-{name}"), field, &mut row.value);
        ui.add(egui::Label::new(note(field.unit)).truncate());
    });
    ui.add(egui::Label::new(note(format!("{} ({})", field.meaning, field.range()))).wrap());
    ui.add_space(5.0);
    sweep
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIVES: Field = Field {
        name: "spare_lives",
        group: "Game",
        meaning: "Tries in hand.",
        unit: "",
        default: 3.0,
        min: 1.0,
        max: 9.0,
        whole: true,
        at_start: true,
    };

    #[test]
    fn the_filter_wants_every_word_in_any_case_and_order() {
        let found = ["", "Lives spare", "game HAND", "spare_l", "lives fuel"];
        assert_eq!(found.map(|filter| matches(&LIVES, filter)), [true, true, true, true, false]);
    }

    #[test]
    fn a_field_takes_only_what_it_allows() {
        let taken = [4.4, 0.0, 10.0, f64::NAN, f64::INFINITY].map(|wanted| {
            let mut value = 3.0;
            set(&LIVES, &mut value, wanted);
            value
        });
        assert_eq!(taken, [4.0, 3.0, 3.0, 3.0, 3.0]);
    }
}
