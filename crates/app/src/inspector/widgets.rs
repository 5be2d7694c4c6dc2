//! Controls that tell the trace where they are.

use super::egui::{self, Color32, Id, Rect, Response, RichText, Ui};
use super::style::{GROUND, PLATE, YOURS};
use serde_json::{Value, json};

/// The controls of this frame. It is only there while the trace is on.
#[derive(Clone, Default)]
struct Marks(Vec<Value>);

pub(super) fn begin_marks(context: &egui::Context) {
    context.data_mut(|data| data.insert_temp(Id::NULL, Marks::default()));
}

/// This frame's controls, and whether the last frame had them in the same places.
pub(super) fn take_marks(context: &egui::Context) -> (Vec<Value>, bool) {
    context.data_mut(|data| {
        let Marks(marks) = data.remove_temp(Id::NULL).unwrap_or_default();
        let last = data.get_temp_mut_or_default::<Marks>(Id::new("last marks"));
        let steady = std::mem::replace(&mut last.0, marks.clone()) == marks;
        (marks, steady)
    })
}

/// Lists `rect` in the trace as the control `id`, if it is in view, so that a test can click it.
pub fn mark(ui: &Ui, id: impl std::fmt::Display, rect: Rect) {
    if !ui.clip_rect().contains(rect.center()) {
        return;
    }
    ui.data_mut(|data| {
        if let Some(Marks(mut marks)) = data.remove_temp(Id::NULL) {
            let [x, y, width, height] =
                [rect.left(), rect.top(), rect.width(), rect.height()].map(|side| side as i32);
            let id = id.to_string();
            marks.push(json!({ "id": id, "x": x, "y": y, "width": width, "height": height }));
            data.insert_temp(Id::NULL, Marks(marks));
        }
    });
}

/// Adds `widget` as the control `id`.
pub(super) fn add(ui: &mut Ui, id: impl std::fmt::Display, widget: impl egui::Widget) -> Response {
    let response = ui.add(widget);
    mark(ui, id, response.rect);
    response
}

/// A button, whose id in the trace is its `label`.
pub fn button(ui: &mut Ui, label: &str) -> Response {
    add(ui, label, egui::Button::new(label))
}

/// As [`button`], for the thing most likely to be wanted.
pub fn primary(ui: &mut Ui, label: &str) -> Response {
    add(ui, label, egui::Button::new(RichText::new(label).color(GROUND)).fill(YOURS))
}

/// As [`button`], greyed out unless `enabled`.
pub(super) fn button_if(ui: &mut Ui, enabled: bool, label: &str) -> Response {
    let response = ui.add_enabled(enabled, egui::Button::new(label));
    mark(ui, label, response.rect);
    response
}

/// A button that shows whether it is on, and says whether it was clicked.
pub(super) fn switch(ui: &mut Ui, on: bool, label: &str) -> Response {
    add(ui, label, egui::Button::selectable(on, label))
}

/// Buttons of which one is on, each with its label as its id.
pub fn choice<T: PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    options: impl IntoIterator<Item = (T, impl AsRef<str>)>,
) {
    for (option, label) in options {
        if switch(ui, *chosen == option, label.as_ref()).clicked() {
            *chosen = option;
        }
    }
}

/// A message in a box with an edge of `color`, and any buttons under it.
pub(super) fn banner(ui: &mut Ui, color: Color32, text: &str, buttons: impl FnOnce(&mut Ui)) {
    let frame = egui::Frame::new().fill(PLATE).stroke((1.0, color));
    frame.corner_radius(6).inner_margin(7).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(egui::Label::new(text).wrap());
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal_wrapped(buttons);
    });
}

pub(super) fn note(text: impl Into<String>) -> RichText {
    RichText::new(text).small().weak()
}

/// A key such as `turn_rate`, as `Turn rate`.
pub(super) fn in_words(key: &str) -> String {
    let mut letters = key.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
