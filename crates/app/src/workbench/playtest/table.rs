//! Each figure on the designer's tuning and on the default, with its 95% interval.

use super::Findings;
use super::view::Results;
use crate::editing::egui::{self, Align2, Color32, FontId, Rangef, Sense, Ui, pos2, vec2};
use crate::editing::mark;
use crate::editing::style::{self, BEFORE, INK, PLATE, QUIET, YOURS};
use crate::editing::widgets::note;
use fairstep_render::text::grouped;
use fairstep_sim::playtest::{Figure, Sample, Scale};

const ROW: f32 = 23.0;
/// The widths of a column of numbers, and the share of a row that its intervals take.
const NUMBER: f32 = 62.0;
const INTERVALS: f32 = 0.2;

/// A measure or a cause of loss.
pub(super) struct Subject {
    pub(super) name: &'static str,
    pub(super) scale: Scale,
    is_cause: bool,
}

impl Subject {
    /// Every measure, or every cause that has come up. Causes go by name, so that rows stay put.
    pub(super) fn all(results: &Results, causes: bool) -> Vec<Self> {
        let swept = results.sweep.iter().map(|(_, findings)| findings);
        let tests = [&results.default, &results.yours].into_iter().chain(swept);
        let mut reports = tests.filter_map(|findings| findings.summary.report());
        let mut figures: Vec<Figure>;
        if causes {
            figures = reports.flat_map(|report| report.causes).collect();
            figures.sort_by_key(|figure| figure.name);
            figures.dedup_by_key(|figure| figure.name);
        } else {
            figures = reports
                .next()
                .map(|report| report.figures().copied().collect())
                .unwrap_or_default();
        }
        figures
            .iter()
            .map(|&Figure { name, scale, .. }| Self { name, scale, is_cause: causes })
            .collect()
    }

    pub(super) fn figure(&self, findings: Findings) -> Option<Figure> {
        if self.is_cause {
            return Some(findings.summary.cause(self.name));
        }
        findings.summary.report()?.figures().find(|figure| figure.name == self.name).copied()
    }

    /// Its mean within one run.
    pub(super) fn in_run(&self, sample: &Sample) -> Option<f64> {
        if !self.is_cause {
            return sample.readings().iter().find(|reading| reading.name == self.name)?.mean();
        }
        let losses = &sample.measures.losses;
        let with_cause = losses.iter().filter(|causes| causes.contains(&self.name)).count();
        (!losses.is_empty()).then(|| with_cause as f64 / losses.len() as f64)
    }
}

/// A value to about three figures, with no unit but `%`.
pub(super) fn brief(value: f64, scale: Scale) -> String {
    match (scale, value.abs()) {
        (Scale::Rate, _) => format!("{:.1}%", value * 100.0),
        _ if value >= 1000.0 => grouped(value.round() as u64),
        (_, 100.0..) => format!("{value:.0}"),
        (_, 10.0..) => format!("{value:.1}"),
        _ => format!("{value:.2}"),
    }
}

/// A figure with its interval.
pub(super) fn in_full(figure: &Figure) -> String {
    let [mean, low, high] = [figure.mean, figure.low, figure.high]
        .map(|value| value.map_or("?".to_owned(), |value| brief(value, figure.scale)));
    format!("{mean} (95% sure: {low} to {high}; {} values)", grouped(figure.count))
}

pub(super) fn show(
    ui: &mut Ui,
    subjects: &[Subject],
    chosen: &mut &'static str,
    results: &Results,
) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (head, _) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    let intervals = Rangef::new(head.right() - head.width() * INTERVALS, head.right() - 10.0);
    let columns = [(intervals.min - 14.0 - NUMBER, YOURS), (intervals.min - 14.0, BEFORE)];
    let small = FontId::proportional(12.5);
    for ((x, color), title) in columns.into_iter().zip(["Yours", "Default"]) {
        ui.painter().text(
            pos2(x, head.center().y),
            Align2::RIGHT_CENTER,
            title,
            small.clone(),
            color,
        );
    }
    let middle = pos2(intervals.center(), head.center().y);
    ui.painter().text(middle, Align2::CENTER_CENTER, "95% interval", small, QUIET);
    if subjects.is_empty() && results.progress >= 1.0 {
        ui.label(note("The bots lost nothing."));
    }
    let plotted = subjects.iter().position(|subject| subject.name == *chosen).unwrap_or(0);
    for (index, subject) in subjects.iter().enumerate() {
        let title = match subject.scale {
            Scale::Amount(unit) if !unit.is_empty() => format!("{}, {unit}", subject.name),
            _ => subject.name.to_owned(),
        };
        // In a sweep the table is the key to the causes' curves.
        let color =
            if subject.is_cause && !results.sweep.is_empty() { style::series(index) } else { INK };
        let (font, room) = (FontId::proportional(14.0), columns[0].0 - NUMBER - head.left());
        let name = ui.painter().layout(title.clone(), font.clone(), color, room.max(NUMBER));
        let size = vec2(head.width(), ROW.max(name.size().y + 3.0));
        let (row, response) = ui.allocate_exact_size(size, Sense::click());
        mark(ui, subject.name, row);
        if response.clicked() {
            *chosen = subject.name;
        }
        let (painter, y) = (ui.painter(), row.center().y);
        if index == plotted || response.hovered() {
            painter.rect_filled(row, 4.0, PLATE);
        }
        painter.galley(pos2(row.left() + 5.0, y - name.size().y / 2.0), name, color);
        let figures = [results.yours, results.default].map(|findings| subject.figure(findings));
        for (figure, (x, color)) in figures.iter().zip(columns) {
            let mean = figure.and_then(|figure| figure.mean);
            let text = mean.map_or("–".to_owned(), |mean| brief(mean, subject.scale));
            painter.text(pos2(x, y), Align2::RIGHT_CENTER, text, font.clone(), color);
        }
        whiskers(painter, intervals, figures, [(y - 4.0, YOURS), (y + 4.0, BEFORE)]);
        response.on_hover_ui(|ui| {
            ui.label(title);
            for (figure, (_, color)) in figures.iter().zip(columns) {
                ui.colored_label(color, figure.as_ref().map(in_full).unwrap_or_default());
            }
        });
    }
}

/// Two intervals on a scale that just holds them: if they overlap, the difference may be luck.
fn whiskers(
    painter: &egui::Painter,
    room: Rangef,
    figures: [Option<Figure>; 2],
    lanes: [(f32, Color32); 2],
) {
    let spans = figures.map(|figure| Some([figure?.low?, figure?.mean?, figure?.high?]));
    let ends = spans.iter().flatten().flatten();
    let (least, most) =
        ends.fold((f64::MAX, f64::MIN), |(least, most), end| (end.min(least), end.max(most)));
    let share = |value: f64| if most > least { (value - least) / (most - least) } else { 0.5 };
    for (span, (y, color)) in spans.into_iter().zip(lanes) {
        if let Some(span) = span {
            let [low, mean, high] = span.map(|value| egui::lerp(room, share(value) as f32));
            painter.hline(Rangef::new(low, high), y, (2.0, color.gamma_multiply(0.7)));
            painter.circle_filled(pos2(mean, y), 3.0, color);
        }
    }
}
