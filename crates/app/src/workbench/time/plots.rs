//! Each pinned value as a curve under the timeline, as played and in the what-if.

use super::history::History;
use crate::editing::egui::{self, Color32, FontId, Rect, Sense, Ui, pos2, vec2};
use crate::editing::style::{BEFORE, INK, QUIET, WELL, YOURS};
use crate::editing::{mark, widgets};
use crate::workbench::state::{Pin, brief};
use bevy::reflect::TypeRegistry;
use fairstep_render::View;
use fairstep_sim::{Recording, Time};
use serde_json::{Value, json};

/// A plot's height, which is less where all together would take more than a share of the window.
const HEIGHT: f32 = 64.0;
const SHARE_OF_WINDOW: f32 = 0.25;

/// A recording, and when it ends.
pub(super) type Course<'a, G> = (&'a Recording<G>, Time);

pub(super) struct Plots<G: View> {
    /// What the histories are of.
    pins: Vec<Pin>,
    pub(super) played: Option<History<G>>,
    pub(super) what_if: Option<History<G>>,
}

impl<G: View> Default for Plots<G> {
    fn default() -> Self {
        Self { pins: Vec::new(), played: None, what_if: None }
    }
}

/// The least and the greatest of `values`.
fn extremes(values: impl Iterator<Item = f64>) -> Option<(f64, f64)> {
    values.map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

impl<G: View> Plots<G> {
    /// Follows the run and its what-if, and says whether the curves are whole.
    pub(super) fn update(
        &mut self,
        pins: &[Pin],
        courses: [Option<Course<G>>; 2],
        registry: &TypeRegistry,
    ) -> bool {
        if self.pins != pins {
            *self = Self { pins: pins.to_vec(), ..Self::default() };
        }
        let mut is_whole = true;
        for (history, course) in [&mut self.played, &mut self.what_if].into_iter().zip(courses) {
            match course.filter(|_| !pins.is_empty()) {
                Some(course) => {
                    let history = history.get_or_insert_with(|| History::new(course.0));
                    is_whole &= history.extend(course, pins, registry);
                }
                None => *history = None,
            }
        }
        is_whole
    }

    /// Shows the plots over `span` seconds, and gives the time scrubbed to.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        (now, span): (Time, f64),
        pins: &mut Vec<Pin>,
        present: impl Fn(&Pin) -> Option<f64>,
    ) -> Option<Time> {
        let room = ui.ctx().viewport_rect().height() * SHARE_OF_WINDOW / self.pins.len() as f32;
        let mut scrubbed = None;
        for (index, pin) in self.pins.iter().enumerate() {
            let size = vec2(ui.available_width(), room.clamp(HEIGHT / 2.0, HEIGHT));
            let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
            mark(ui, format_args!("plot-{}", pin.title()), rect);
            let x_of = |at: Time| rect.left() + rect.width() * (at.seconds() / span) as f32;
            let painter = ui.painter_at(rect);
            painter.rect_filled(rect, 4.0, WELL);
            let range = self.curves(&painter, index, x_of);
            painter.vline(x_of(now), rect.y_range(), (1.0, INK));

            let value = present(pin).map_or("not in the game".to_owned(), |it| pin.describe(it));
            let corner = rect.left_top() + vec2(24.0, 2.0);
            caption(&painter, corner, format!("{}  {value}", pin.title()), INK);
            if let Some((least, most)) = range {
                let range = format!("{} to {}", brief(least), pin.describe(most));
                caption(&painter, corner + vec2(0.0, 15.0), range, QUIET);
            }
            let place = Rect::from_min_size(rect.left_top(), vec2(20.0, 20.0));
            let mut corner = ui.new_child(egui::UiBuilder::new().max_rect(place));
            let close = egui::Button::new("×").frame(false).min_size(place.size());
            let close = widgets::add(&mut corner, format_args!("unpin-{}", pin.title()), close);
            if close.on_hover_text("Unpin").clicked() {
                pins.retain(|other| other != pin);
            }
            let share = response.interact_pointer_pos().map(|at| (at.x - rect.left()) / size.x);
            scrubbed = scrubbed.or(share.map(|it| Time::from_seconds(f64::from(it) * span)));
        }
        scrubbed
    }

    /// Draws the curves of one pin to fill the painter, and gives their range.
    fn curves(
        &self,
        painter: &egui::Painter,
        index: usize,
        x_of: impl Fn(Time) -> f32,
    ) -> Option<(f64, f64)> {
        let curves = [(&self.played, BEFORE, 2.5), (&self.what_if, YOURS, 1.5)]
            .map(|(it, color, width)| (it.as_ref().map(|it| it.of(index)), (width, color)));
        let samples = curves.iter().flat_map(|(samples, _)| samples.iter().flatten());
        let (least, most) = extremes(samples.filter_map(|(_, value)| *value))?;
        let rect = painter.clip_rect().shrink(4.0);
        let share = |value| if most > least { (value - least) / (most - least) } else { 0.5 };
        let y_of = |value| rect.bottom() - rect.height() * share(value) as f32;
        for (samples, stroke) in curves {
            for stretch in samples.unwrap_or_default().split(|(_, value)| value.is_none()) {
                let points =
                    stretch.iter().filter_map(|(at, it)| Some(pos2(x_of(*at), y_of((*it)?))));
                let mut points: Vec<_> = points.collect();
                points.dedup_by(|a, b| a.distance(*b) < 1.0);
                painter.line(points, stroke);
            }
        }
        Some((least, most))
    }

    /// Each pin's range as played, for the trace.
    pub(super) fn status(&self) -> Value {
        let range = |index| extremes(self.played.as_ref()?.of(index).iter().filter_map(|it| it.1));
        self.pins
            .iter()
            .enumerate()
            .map(|(index, pin)| (pin.title(), json!(range(index))))
            .collect()
    }
}

/// Text that begins at `corner`, on a plate, so that it can be read over a curve.
fn caption(painter: &egui::Painter, corner: egui::Pos2, text: String, color: Color32) {
    let text = painter.layout_no_wrap(text, FontId::proportional(12.0), color);
    let rect = Rect::from_min_size(corner, text.size());
    painter.rect_filled(rect, 3.0, WELL.gamma_multiply(0.7));
    painter.galley(rect.min, text, color);
}
