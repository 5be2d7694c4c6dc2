//! The plots: every run of one figure, and figures along a sweep.

use super::numbers::{brief, in_full};
use super::results::{Command, Findings, Results};
use super::table::Subject;
use crate::editing::egui::{self, Color32, Ui, vec2};
use crate::editing::mark;
use crate::editing::style::{self, BEFORE, INK, QUIET, YOURS};
use crate::editing::widgets::note;
use egui_plot::{FilledArea, GridInput, GridMark, HLine, Line, LineStyle, Plot, Points, VLine};
use fairstep_sim::playtest::{Figure, Sample, Scale};
use fairstep_sim::tuning::Field;

/// How near the pointer a dot is pointed at.
const NEAR: f32 = 14.0;

/// A plot that fits its data and stays put.
fn fixed_plot<'a>(ui: &Ui, id: &str, scale: Scale) -> Plot<'a> {
    let plot = Plot::new(id).height(ui.available_height()).min_size(vec2(64.0, 40.0));
    let plot = plot.allow_zoom(false).allow_drag(false).allow_scroll(false).allow_boxed_zoom(false);
    let plot = plot.allow_axis_zoom_drag(false).show_x(false).show_y(false).y_axis_min_width(36.0);
    let plot = plot.grid_color(style::RULE).grid_spacing(8.0..=40.0).include_y(0.0);
    let plot = plot.x_grid_spacer(round_marks).y_grid_spacer(round_marks);
    let plain = |mark: GridMark, _: &_| {
        format!("{:.6}", mark.value).trim_end_matches('0').trim_end_matches('.').to_owned()
    };
    let plot = plot.x_axis_formatter(plain);
    match scale {
        Scale::Rate => {
            plot.include_y(1.0).y_axis_formatter(|mark, _| format!("{:.0}%", mark.value * 100.0))
        }
        Scale::Amount(_) => plot.y_axis_formatter(plain),
    }
}

/// A few lines at round values.
fn round_marks(GridInput { bounds: (low, high), .. }: GridInput) -> Vec<GridMark> {
    let least = (high - low) / 4.6;
    let decade = 10f64.powf(least.log10().floor());
    let mut steps = [1.0, 2.0, 2.5, 5.0, 10.0].into_iter().map(|step| step * decade);
    let Some(step) = steps.find(|step| *step >= least && step.is_normal()) else {
        return Vec::new();
    };
    let values = (0..5).map(|index| ((low / step).ceil() + f64::from(index)) * step + 0.0);
    // egui_plot fades out the numbers of small steps, and these are all wanted.
    values
        .filter(|value| *value <= high)
        .map(|value| GridMark { value, step_size: high - low })
        .collect()
}

fn band(points: &[(f64, Figure)], color: Color32) -> FilledArea {
    let known = points.iter().filter_map(|(x, figure)| Some((*x, figure.low?, figure.high?)));
    let (xs, lows, highs): (Vec<_>, Vec<_>, Vec<_>) = known.collect();
    FilledArea::new("", &xs, &lows, &highs).fill_color(color.gamma_multiply(0.22))
}

/// The runs that have a value, least first, spread from 0 to 100.
fn ranked<'a>(subject: &Subject, findings: Findings<'a>) -> Vec<([f64; 2], &'a Sample)> {
    let valued =
        findings.samples.iter().filter_map(|sample| Some((subject.in_run(sample)?, sample)));
    let mut runs: Vec<_> = valued.collect();
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let pitch = 100.0 / runs.len() as f64;
    let placed = |(rank, (value, sample))| ([(rank as f64 + 0.5) * pitch, value], sample);
    runs.into_iter().enumerate().map(placed).collect()
}

pub(super) fn runs(ui: &mut Ui, subject: &Subject, results: &Results) -> Option<Command> {
    let sides = [(results.baseline, BEFORE, true), (results.yours, YOURS, false)];
    let dots = sides.map(|(findings, ..)| ranked(subject, findings));
    let plot = fixed_plot(ui, "runs", subject.scale).include_x(0.0).include_x(100.0);
    let shown = plot.show_axes([false, true]).show_grid([false, true]).show(ui, |plot| {
        for ((findings, color, _), dots) in sides.into_iter().zip(&dots) {
            if let Some(figure @ Figure { mean: Some(mean), .. }) = subject.figure(findings) {
                plot.add(band(&[(0.0, figure), (100.0, figure)], color));
                plot.hline(HLine::new("", mean).color(color).width(1.0));
            }
            let points: Vec<_> = dots.iter().map(|(point, _)| *point).collect();
            plot.points(Points::new("", points).color(color).radius(2.0));
        }
    });
    let place = |point: [f64; 2]| shown.transform.position_from_point(&point.into());
    for (id, dot) in [("least", dots[1].first()), ("most", dots[1].last())] {
        if let Some((point, _)) = dot {
            mark(
                ui,
                format_args!("{id}-{}", subject.name),
                egui::Rect::from_center_size(place(*point), vec2(2.0, 2.0)),
            );
        }
    }
    let pointer = shown.response.hover_pos().or(shown.response.interact_pointer_pos())?;
    // Of two dots in one place, the designer's own is chosen.
    let all = sides
        .iter()
        .zip(&dots)
        .rev()
        .flat_map(|(side, dots)| dots.iter().map(move |dot| (side, dot)));
    let away = |point: [f64; 2]| place(point).distance(pointer);
    let nearest = all.min_by(|(_, a), (_, b)| away(a.0).total_cmp(&away(b.0)));
    let (&(_, color, is_baseline), &(point, run)) =
        nearest.filter(|(_, dot)| away(dot.0) <= NEAR)?;
    ui.painter().circle(place(point), 4.5, color, (1.5, INK));
    let response = shown.response.on_hover_cursor(egui::CursorIcon::PointingHand);
    let response = response.on_hover_ui_at_pointer(|ui| {
        ui.colored_label(color, format!("{}: {}", subject.name, brief(point[1], subject.scale)));
        let Sample { seed, score, seconds, outcome, .. } = run;
        ui.label(note(format!(
            "Seed {seed}: {} at {seconds:.0} s, {score} points",
            outcome.name()
        )));
    });
    response.clicked().then_some(Command::Watch { is_baseline, seed: run.seed })
}

/// Shows each of `subjects` along the sweep, and gives the value that was clicked.
pub(super) fn sweep(
    ui: &mut Ui,
    subjects: &[Subject],
    field: &Field,
    results: &Results,
) -> Option<f64> {
    let curve = |subject: &Subject| -> Vec<_> {
        let point =
            |(value, findings): &(f64, Findings)| Some((*value, subject.figure(*findings)?));
        results.sweep.iter().filter_map(point).collect()
    };
    let curves: Vec<_> = subjects.iter().map(curve).collect();
    let values = results.sweep.iter().map(|(value, _)| *value);
    let plot =
        values.clone().fold(fixed_plot(ui, "sweep", subjects.first()?.scale), Plot::include_x);
    let shown = plot.show(ui, |plot| {
        for (value, color) in [(field.default, BEFORE), (results.swept_value, INK)] {
            plot.vline(VLine::new("", value).color(color).style(LineStyle::dashed_dense()));
        }
        for (index, curve) in curves.iter().enumerate() {
            let color = style::series(index);
            let means: Vec<_> =
                curve.iter().filter_map(|(x, figure)| Some([*x, figure.mean?])).collect();
            plot.add(band(curve, color));
            plot.line(Line::new("", means.clone()).color(color).width(2.0));
            plot.points(Points::new("", means).color(color).radius(3.0));
        }
    });
    let (frame, x_of) =
        (*shown.transform.frame(), |value| shown.transform.position_from_point_x(value));
    for (index, value) in values.clone().enumerate() {
        let column = egui::Rect::from_x_y_ranges(
            egui::Rangef::point(x_of(value)).expand(2.0),
            frame.y_range(),
        );
        mark(ui, format_args!("sweep-value-{index}"), column);
    }
    let pointer = shown.response.hover_pos().or(shown.response.interact_pointer_pos())?;
    let away = |value: &f64| (x_of(*value) - pointer.x).abs();
    let value = values.min_by(|a, b| away(a).total_cmp(&away(b)))?;
    ui.painter().vline(x_of(value), frame.y_range(), (1.0, QUIET));
    let response = shown.response.on_hover_ui_at_pointer(|ui| {
        ui.label(format!("At {value} {}", field.unit));
        for (index, curve) in curves.iter().enumerate() {
            for (_, figure) in curve.iter().filter(|(x, _)| *x == value) {
                ui.label(
                    note(format!("{}: {}", figure.name, in_full(figure)))
                        .color(style::series(index)),
                );
            }
        }
    });
    response.clicked().then_some(value)
}
