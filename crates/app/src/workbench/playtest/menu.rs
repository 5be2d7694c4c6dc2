//! A button that opens a list.

use crate::editing::egui::{self, Ui};
use crate::editing::widgets::{add, in_words};
use fairstep_sim::tuning::Field;

const TALLEST: f32 = 320.0;

/// Shows `label`, and gives the place of an option when it is picked. In the trace the button is
/// `id`, and each option `id-OPTION`.
pub(super) fn menu(
    ui: &mut Ui,
    id: &str,
    label: &str,
    options: impl IntoIterator<Item = impl AsRef<str>>,
) -> Option<usize> {
    let button = add(ui, id, egui::Button::new(format!("{label} ⏷")));
    let list = |ui: &mut Ui| {
        let mut picked = None;
        for (place, option) in options.into_iter().enumerate() {
            let option = option.as_ref();
            let button =
                egui::Button::selectable(label.rsplit(": ").next() == Some(option), option);
            if add(ui, format_args!("{id}-{option}"), button).clicked() {
                picked = Some(place);
            }
        }
        picked
    };
    let scrolled = |ui: &mut Ui| egui::ScrollArea::vertical().max_height(TALLEST).show(ui, list);
    egui::Popup::menu(&button).show(scrolled)?.inner.inner
}

/// The same, for one of `fields`.
pub(super) fn field_menu(
    ui: &mut Ui,
    id: &str,
    label: &str,
    fields: &'static [Field],
) -> Option<&'static Field> {
    menu(ui, id, label, fields.iter().map(|it| in_words(it.name))).map(|place| &fields[place])
}
