//! The parts that level editors share: a canvas with a form beside it, and the form's rows.

use super::egui::{self, Rect, Ui, UiBuilder, emath::Numeric, vec2};
use super::{button, color, mark, style, widgets};
use fairstep_render::Ink;
use std::ops::RangeInclusive;

pub use style::{FAULT, QUIET, WELL, YOURS as CHOSEN};

const FORM_WIDTH: f32 = 204.0;
const LABEL_WIDTH: f32 = 84.0;
const GAP: f32 = 10.0;

/// What an editor has to say of its level.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// It plays well.
    Good(String),
    /// It can be played, but is still being judged, or is in doubt.
    Open(String),
    /// It cannot be played.
    Bad(String),
}

/// Shows the button that plays the level and, in a box that never changes size, the `verdict`.
/// Says whether to play. The trace has the verdict as the control `verdict: TEXT`.
pub fn play_bar(ui: &mut Ui, label: &str, verdict: &Verdict) -> bool {
    let (ink, text) = match verdict {
        Verdict::Good(text) => (color(Ink::hex(0x9bd36a)), text),
        Verdict::Open(text) => (QUIET, text),
        Verdict::Bad(text) => (FAULT, text),
    };
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), egui::Sense::hover());
    let (left, right) = bar.split_left_right_at_x(bar.right() - 72.0);
    let plate = left.with_max_x(left.right() - 6.0);
    ui.painter().rect(plate, 6, style::PLATE, (1.0, ink), egui::StrokeKind::Inside);
    let mut words = egui::text::LayoutJob::simple(
        text.replace('`', ""),
        egui::FontId::proportional(13.5),
        style::INK,
        plate.width() - 16.0,
    );
    words.wrap.max_rows = 2;
    let words = ui.painter().layout_job(words);
    let corner = plate.left_center() + vec2(8.0, -words.size().y / 2.0);
    ui.painter().galley(corner, words, style::INK);
    ui.interact(plate, ui.id().with("verdict"), egui::Sense::hover()).on_hover_text(text);
    mark(ui, format_args!("verdict: {text}"), plate);

    let filled = egui::Layout::centered_and_justified(egui::Direction::TopDown);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(right).layout(filled));
    let play = egui::Button::new(egui::RichText::new(label).color(style::GROUND)).fill(CHOSEN);
    widgets::add_if(&mut ui, !matches!(verdict, Verdict::Bad(_)), label, play).clicked()
}

/// Shares the rest of the tab between a canvas, whose place it gives, and the form that `fill`
/// fills: beside the canvas, or in a narrow tab under it.
pub fn beside_canvas(ui: &mut Ui, fill: impl FnOnce(&mut Ui)) -> Rect {
    let room = ui.available_rect_before_wrap();
    let (canvas, form) = if room.width() > 2.2 * FORM_WIDTH {
        let (canvas, form) = room.split_left_right_at_x(room.right() - FORM_WIDTH);
        (canvas.with_max_x(canvas.right() - GAP), form)
    } else {
        let (canvas, form) = room.split_top_bottom_at_fraction(0.66);
        (canvas.with_max_y(canvas.bottom() - GAP), form)
    };
    let mut ui = ui.new_child(UiBuilder::new().max_rect(form));
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.spacing_mut().interact_size.y = 22.0;
    egui::ScrollArea::vertical().auto_shrink(false).show(&mut ui, fill);
    canvas
}

/// A heading in a form.
pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(3.0);
    ui.colored_label(CHOSEN, text);
}

/// A paragraph in small, quiet type.
pub fn hint(ui: &mut Ui, text: &str) {
    ui.add(egui::Label::new(widgets::note(text)).wrap());
}

/// A row of a form: `label`, and then what `fill` adds.
pub fn row<R>(ui: &mut Ui, label: &str, fill: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        let width = ui.label(label).rect.width();
        ui.add_space((LABEL_WIDTH - width - GAP).max(0.0));
        ui.push_id(label, fill).inner
    });
    row.inner
}

fn dial<N: Numeric>(ui: &mut Ui, label: &str, value: &mut N, range: RangeInclusive<N>) {
    let (least, most) = (range.start().to_f64(), range.end().to_f64());
    let span = most - least;
    let (speed, decimals) = if N::INTEGRAL { (0.05, 0) } else { ((span / 300.0).min(0.1), 2) };
    let dial = egui::DragValue::new(value).range(range).speed(speed).max_decimals(decimals);
    let dial = dial.custom_parser(|text| widgets::typed_number(text, least..=most));
    let dial = dial.update_while_editing(false).clamp_existing_to_range(false);
    widgets::add(ui, format_args!("value-{label}"), dial);
}

/// A row with a number to drag or type, which is the control `value-LABEL`.
pub fn number<N: Numeric>(ui: &mut Ui, label: &str, value: &mut N, range: RangeInclusive<N>) {
    row(ui, label, |ui| dial(ui, label, value, range));
}

/// As [`number`], for one that is `usual` until it is set.
pub fn optional<N: Numeric>(
    ui: &mut Ui,
    label: &str,
    value: &mut Option<N>,
    usual: N,
    range: RangeInclusive<N>,
) {
    row(ui, label, |ui| {
        let mut shown = value.unwrap_or(usual);
        dial(ui, label, &mut shown, range);
        if shown != value.unwrap_or(usual) {
            *value = Some(shown);
        }
        if value.is_none() {
            ui.label(widgets::note("auto"));
        } else if ui.small_button("×").on_hover_text("Back to auto").clicked() {
            *value = None;
        }
    });
}

/// A row with one line of at most `most` characters, which is the control `text-LABEL`.
pub fn line(ui: &mut Ui, label: &str, text: &mut String, most: usize) {
    let edit = egui::TextEdit::singleline(text).char_limit(most).desired_width(f32::INFINITY);
    row(ui, label, |ui| widgets::add(ui, format_args!("text-{label}"), edit));
    text.retain(|letter| !letter.is_control());
}

/// A button that opens a list of `names`, and gives the place of the one that was picked.
pub fn menu<S: AsRef<str>>(
    ui: &mut Ui,
    label: &str,
    names: impl IntoIterator<Item = S>,
) -> Option<usize> {
    let mut picked = None;
    egui::Popup::menu(&button(ui, label)).show(|ui| {
        egui::ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            for (index, name) in names.into_iter().enumerate() {
                picked = button(ui, name.as_ref()).clicked().then_some(index).or(picked);
            }
        });
    });
    picked
}
