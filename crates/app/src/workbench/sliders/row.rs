//! One tuning field's slider, in full or in one line.

use crate::editing::egui::{self, Align, Layout, RichText, Ui};
use crate::editing::style::{BEFORE, INK, QUIET, YOURS};
use crate::editing::widgets::{self, in_words, note};
use fairstep_sim::tuning::Field;

/// A range this many times the default, or the least value, gets a logarithmic slider.
const WIDE_RANGE: f64 = 12.0;

pub(in crate::workbench) struct Row {
    pub(in crate::workbench) field: &'static Field,
    pub(in crate::workbench) value: f64,
    /// Its value in the run on the screen.
    pub(in crate::workbench) in_run: f64,
    /// When a change is first felt, if that is later in the run.
    pub(in crate::workbench) acts_from: Option<&'static str>,
}

impl Row {
    pub(super) fn is_changed(&self) -> bool {
        self.value != self.field.default
    }

    /// When a change is first felt, if not at once.
    fn delay(&self) -> Option<&'static str> {
        self.field.at_start.then_some("at start").or(self.acts_from)
    }

    fn title(&self) -> RichText {
        RichText::new(in_words(self.field.name)).color(if self.is_changed() { YOURS } else { INK })
    }

    fn summary(&self) -> String {
        format!("{} ({})", self.field.meaning, self.field.range())
    }
}

/// A box for a value of `field`, to drag or to type in. It takes only what the field allows.
pub(in crate::workbench) fn number(ui: &mut Ui, id: &str, field: &Field, value: &mut f64) {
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

pub(super) fn set(field: &Field, value: &mut f64, wanted: f64) {
    let wanted = if field.whole { wanted.round() } else { wanted };
    if field.allows(wanted) {
        *value = wanted;
    }
}

/// Shows one field, and says whether a sweep of it was asked for.
pub(super) fn in_full(ui: &mut Ui, row: &mut Row) -> bool {
    let mut sweep = false;
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.horizontal(|ui| {
        ui.label(row.title()).on_hover_text(format!("`{}` in a file", row.field.name));
        delay(ui, row, row.delay().unwrap_or_default());
        if row.in_run != row.value {
            ui.label(note(format!("this run: {}", row.in_run)).color(BEFORE));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            sweep = link(ui, "sweep", row, "sweep", "Play-test a range of its values");
            reset(ui, row, &format!("↺ {}", row.field.default));
        });
    });
    ui.horizontal(|ui| {
        controls(ui, row, 124.0);
        ui.add(egui::Label::new(note(row.field.unit)).truncate());
    });
    ui.add(egui::Label::new(note(row.summary())).wrap());
    ui.add_space(5.0);
    sweep
}

/// As [`in_full`], with the rest shown on pointing at the name, and a sweep on clicking it.
pub(super) fn in_one_line(ui: &mut Ui, row: &mut Row) -> bool {
    let mut sweep = false;
    ui.horizontal(|ui| {
        let size = egui::vec2(ui.available_width() * 0.36, 18.0);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_width(size.x);
            delay(ui, row, "⏳");
            let title =
                egui::Label::new(row.title().small()).truncate().show_tooltip_when_elided(false);
            let hint = format!("{}\nThis run: {}. Click to sweep it.", row.summary(), row.in_run);
            let title = title.sense(egui::Sense::click());
            sweep = widgets::add(ui, format_args!("sweep-{}", row.field.name), title)
                .on_hover_text(hint)
                .clicked();
        });
        controls(ui, row, 120.0);
        reset(ui, row, "↺");
        ui.add(egui::Label::new(note(row.field.unit)).truncate());
    });
    sweep
}

/// Shows `sign` if a change to the field waits to act.
fn delay(ui: &mut Ui, row: &Row, sign: &str) {
    if row.delay().is_some() {
        let sign = egui::Label::new(note(sign).color(BEFORE));
        let hint = format!("Acts from the {}", row.acts_from.unwrap_or("next run"));
        widgets::add(ui, format_args!("delay-{}", row.field.name), sign).on_hover_text(hint);
    }
}

fn link(ui: &mut Ui, id: &str, row: &Row, text: &str, hint: &str) -> bool {
    let link = egui::Button::new(note(text)).frame(false);
    widgets::add(ui, format_args!("{id}-{}", row.field.name), link).on_hover_text(hint).clicked()
}

fn reset(ui: &mut Ui, row: &mut Row, text: &str) {
    if row.is_changed() && link(ui, "reset", row, text, "Back to the default") {
        row.value = row.field.default;
    }
}

/// The slider and the number. The slider takes all the width but what is `kept`.
fn controls(ui: &mut Ui, row: &mut Row, kept: f32) {
    let (field, name) = (row.field, row.field.name);
    ui.spacing_mut().slider_width = (ui.available_width() - kept).max(50.0);
    ui.visuals_mut().selection.bg_fill = if row.is_changed() { YOURS } else { QUIET };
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
}
