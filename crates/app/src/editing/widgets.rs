//! Buttons, notes and banners in the workbench's style. Each control tells the trace its place.

use super::egui::{self, Color32, Response, RichText, Ui};
use super::mark;
use super::style::{GROUND, PLATE, YOURS};

/// Adds `widget` as the control `id`.
pub(crate) fn add(ui: &mut Ui, id: impl std::fmt::Display, widget: impl egui::Widget) -> Response {
    let response = ui.add(widget);
    mark(ui, id, response.rect);
    response
}

/// As [`add`], greyed out and unknown to the trace unless `enabled`.
pub(crate) fn add_if(ui: &mut Ui, enabled: bool, id: &str, widget: impl egui::Widget) -> Response {
    if enabled { add(ui, id, widget) } else { ui.add_enabled(false, widget) }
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
pub(crate) fn button_if(ui: &mut Ui, enabled: bool, label: &str) -> Response {
    add_if(ui, enabled, label, egui::Button::new(label))
}

/// A button that shows whether it is on, and says whether it was clicked.
pub(crate) fn switch(ui: &mut Ui, on: bool, label: &str) -> Response {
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
pub(crate) fn banner(ui: &mut Ui, color: Color32, text: &str, buttons: impl FnOnce(&mut Ui)) {
    let frame = egui::Frame::new().fill(PLATE).stroke((1.0, color));
    frame.corner_radius(6).inner_margin(7).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(egui::Label::new(text).wrap());
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal_wrapped(buttons);
    });
}

pub(crate) fn note(text: impl Into<String>) -> RichText {
    RichText::new(text).small().weak()
}

/// A key such as `turn_rate`, as `Turn rate`.
pub(crate) fn in_words(key: &str) -> String {
    let mut letters = key.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// The number that `text` means for a field of `range`. A comma is a decimal point, except that in
/// `1,500` it may part the thousands: then only one of the two may be in range.
pub(crate) fn typed_number(text: &str, range: std::ops::RangeInclusive<f64>) -> Option<f64> {
    let text = text.replace(char::is_whitespace, "").replace('−', "-");
    let read =
        |comma: &str| text.replace(',', comma).parse().ok().filter(|it: &f64| it.is_finite());
    let parts_thousands = text.split_once(',').is_some_and(|(whole, rest)| {
        !matches!(whole.trim_start_matches('-'), "" | "0")
            && rest.split([',', '.']).next().is_some_and(|it| it.len() == 3)
    });
    match (read("."), read("").filter(|_| parts_thousands)) {
        (Some(small), Some(large)) => match (range.contains(&small), range.contains(&large)) {
            (true, true) => None,
            (is_small, _) => Some(if is_small { small } else { large }),
        },
        (small, large) => small.or(large),
    }
}

#[test]
fn a_comma_is_a_decimal_point_unless_it_can_only_part_thousands() {
    let read = |text| typed_number(text, 0.0..=10.0);
    assert_eq!(["1,5", " 1.5", "1,500", "0,125"].map(read), [1.5, 1.5, 1.5, 0.125].map(Some));
    assert_eq!(["1,5,0", "inf", ""].map(read), [None; 3]);
    assert_eq!(typed_number("1,500", 100.0..=2000.0), Some(1500.0));
    assert_eq!(typed_number("1,500", 0.0..=2000.0), None);
}
