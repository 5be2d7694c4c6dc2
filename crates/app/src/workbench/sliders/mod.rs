//! A slider for each tuning field, from its declaration.

mod row;

pub(super) use row::{Row, number};

use crate::editing::egui::{self, Align, Layout, RichText, TextStyle, Ui};
use crate::editing::style::{INK, YOURS};
use crate::editing::widgets::{self, button_if, note, switch};
use fairstep_sim::tuning::Field;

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
    compact: bool,
    /// The rows that were changed when that was switched on, which stay while they are dragged.
    kept: Vec<bool>,
}

/// Whether every word of `filter` is in the field's name, group or meaning.
fn matches(field: &Field, filter: &str) -> bool {
    let text = format!("{} {} {}", field.name, field.group, field.meaning).to_lowercase();
    filter.to_lowercase().split_whitespace().all(|word| text.contains(word))
}

impl Sliders {
    pub(super) fn narrow_to(&mut self, field: &str) {
        (self.filter, self.only_changed) = (field.to_owned(), false);
    }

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
                let compact = switch(ui, self.compact, "Compact");
                self.compact ^= compact.on_hover_text("One line for each field").clicked();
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
        let slider = if self.compact { row::in_one_line } else { row::in_full };
        let heading = if self.compact { TextStyle::Body } else { TextStyle::Heading };
        ui.separator();
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if self.compact {
                let style = ui.style_mut();
                (style.spacing.interact_size.y, style.spacing.item_spacing) =
                    (18.0, egui::vec2(4.0, 1.0));
                (style.spacing.button_padding.y, style.drag_value_text_style) =
                    (0.0, TextStyle::Small);
            }
            if shown.is_empty() {
                ui.label(note("No field matches."));
            }
            for group in shown.chunk_by_mut(|(_, a), (_, b)| a.field.group == b.field.group) {
                let name = group[0].1.field.group;
                let color = if group.iter().any(|(_, row)| row.is_changed()) { YOURS } else { INK };
                let header = egui::CollapsingHeader::new(
                    RichText::new(name).text_style(heading.clone()).color(color),
                );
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
            row::set(&LIVES, &mut value, wanted);
            value
        });
        assert_eq!(taken, [4.0, 3.0, 3.0, 3.0, 3.0]);
    }
}
