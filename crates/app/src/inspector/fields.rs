//! A slider for each tuning field, from its declaration.

use bevy_egui::egui;
use fairstep_sim::tuning::Field;

pub(super) fn show(ui: &mut egui::Ui, fields: &[Field], values: &mut [f64]) {
    for (field, value) in fields.iter().zip(values) {
        ui.add(egui::Slider::new(value, field.min..=field.max).text(field.name));
    }
}
