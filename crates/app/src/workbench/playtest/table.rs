//! Each figure on the designer's tuning and on the baseline, with its 95% interval.

use super::numbers::{bounded, in_full, title};
use super::results::{Findings, Results};
use crate::editing::egui::{self, Align2, Color32, FontId, Rangef, Sense, Ui, pos2, vec2};
use crate::editing::mark;
use crate::editing::style::{self, BEFORE, INK, PLATE, QUIET, YOURS};
use crate::editing::widgets::note;
use fairstep_sim::playtest::{Estimate, Figure, Sample, Scale, Statistic};

const ROW: f32 = 23.0;
/// The widths of a column of numbers, and the share of a row that its intervals take.
const NUMBER: f32 = 62.0;
const INTERVALS: f32 = 0.2;

/// A measure or a cause of loss.
pub(super) struct Subject {
    pub(super) name: &'static str,
    pub(super) scale: Scale,
    is_cause: bool,
    /// What stands for an amount.
    statistic: Statistic,
}

impl Subject {
    /// Every measure, or every cause that has come up. Causes go by name, so that rows stay put.
    pub(super) fn all(results: &Results, causes: bool, statistic: Statistic) -> Vec<Self> {
        let swept = results.sweep.iter().map(|(_, findings)| findings);
        let tests = [&results.baseline, &results.yours].into_iter().chain(swept);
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
            .map(|&Figure { name, scale, .. }| Self { name, scale, is_cause: causes, statistic })
            .collect()
    }

    /// Its figure, with the chosen statistic in place of the mean.
    pub(super) fn figure(&self, findings: Findings) -> Option<Figure> {
        if self.is_cause {
            return Some(findings.summary.cause(self.name));
        }
        let figure =
            (0..).map_while(|it| findings.summary.figure(it)).find(|it| it.name == self.name)?;
        let statistic = if self.scale == Scale::Rate { Statistic::Mean } else { self.statistic };
        let Estimate { value: mean, low, high, is_lower_bound } = figure.estimate(statistic);
        Some(Figure { mean, low, high, is_lower_bound, ..figure })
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
    for ((x, color), title) in columns.into_iter().zip(["Yours", results.baseline_name]) {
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
        let title = title(subject.name, subject.scale);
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
        let figures = [results.yours, results.baseline].map(|findings| subject.figure(findings));
        for (figure, (x, color)) in figures.iter().zip(columns) {
            let text = bounded(*figure);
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
