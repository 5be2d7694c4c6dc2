//! One figure over two swept fields.

use super::numbers::{bounded, in_full};
use super::results::{Command, Results};
use super::table::Subject;
use crate::editing::egui::{Align2, FontId, Rect, Sense, Ui, pos2, vec2};
use crate::editing::mark;
use crate::editing::style::{GROUND, INK, PLATE, QUIET, YOURS};
use fairstep_sim::tuning::Field;

/// The room for the values along the left side, and along the bottom.
const MARGINS: [f32; 2] = [44.0, 16.0];

/// `fields` are those across and up. A click sets both.
pub(super) fn show(
    ui: &mut Ui,
    subject: &Subject,
    fields: [&Field; 2],
    results: &Results,
) -> Option<Command> {
    let (whole, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    let columns = results.sweep.len() / results.rows.len();
    let origin = whole.left_bottom() + vec2(MARGINS[0], -MARGINS[1]);
    let size = (whole.size() - MARGINS.into()) / vec2(columns as f32, results.rows.len() as f32);
    let figures: Vec<_> = results.sweep.iter().map(|(_, it)| subject.figure(*it)).collect();
    let means = figures.iter().flatten().filter_map(|figure| figure.mean);
    let (least, most) = means.fold((f64::MAX, f64::MIN), |all, it| (it.min(all.0), it.max(all.1)));
    let (font, mut command) = (FontId::proportional(12.0), None);
    for (place, ((across, _), figure)) in results.sweep.iter().zip(figures).enumerate() {
        let (column, row) = (place % columns, place / columns);
        let (up, corner) = (results.rows[row], vec2(column as f32, -1.0 - row as f32) * size);
        let cell = Rect::from_min_size(origin + corner, size).shrink(1.0);
        let mean = figure.and_then(|figure| figure.mean).filter(|_| most > least);
        let heat = mean.map_or(0.0, |mean| ((mean - least) / (most - least)) as f32);
        let (painter, ink) = (ui.painter(), if heat > 0.5 { GROUND } else { INK });
        painter.rect_filled(cell, 2.0, PLATE.lerp_to_gamma(YOURS, heat));
        let clipped = painter.with_clip_rect(cell);
        clipped.text(cell.center(), Align2::CENTER_CENTER, bounded(figure), font.clone(), ink);
        if row == 0 {
            painter.text(cell.center_bottom(), Align2::CENTER_TOP, across, font.clone(), QUIET);
        }
        if column == 0 {
            let at = pos2(cell.left() - 4.0, cell.center().y);
            painter.text(at, Align2::RIGHT_CENTER, up, font.clone(), QUIET);
        }
        mark(ui, format_args!("cell-{column}-{row}"), cell);
        let response = ui.interact(cell, ui.id().with(place), Sense::click());
        if response.on_hover_text(figure.as_ref().map(in_full).unwrap_or_default()).clicked() {
            command = Some(Command::Set(vec![(fields[0].name, *across), (fields[1].name, up)]));
        }
    }
    command
}
