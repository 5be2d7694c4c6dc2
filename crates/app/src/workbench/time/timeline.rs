//! A run's events along its time, to scrub through.

use crate::editing::egui::{self, Align2, FontId, Rangef, Sense, Ui, pos2, vec2};
use crate::editing::mark;
use crate::editing::style::{self, BEFORE, INK, PLATE, QUIET, RULE, WELL, YOURS};
use crate::editing::widgets::{in_words, note};
use fairstep_sim::{Time, Timed};
use serde_json::Value;

const HEIGHT: f32 = 38.0;
const RULER: f32 = 14.0;
/// How near the pointer an event is pointed at, and how many are then described.
const NEAR: f32 = 4.0;
const MOST_DESCRIBED: usize = 5;
/// A kind of event is common when there are more than this many.
const COMMON: usize = 12;

pub(super) struct Mark {
    pub(super) at: Time,
    event: Value,
}

impl Mark {
    pub(super) fn of<E: serde::Serialize>(event: &Timed<E>) -> Self {
        Self { at: event.at, event: serde_json::to_value(&event.what).unwrap_or_default() }
    }

    pub(super) fn kind(&self) -> &str {
        self.event["kind"].as_str().unwrap_or_default()
    }

    /// Its fields, with no more digits than are worth reading.
    fn details(&self) -> String {
        fn brief(value: &Value) -> String {
            let parts: Vec<_> = match value {
                Value::Object(fields) => {
                    let fields = fields.iter().filter(|(key, _)| *key != "kind");
                    fields.map(|(key, value)| format!("{key} {}", brief(value))).collect()
                }
                Value::Array(items) => items.iter().map(brief).collect(),
                Value::String(text) => return text.clone(),
                _ if value.is_f64() => return format!("{:.2}", value.as_f64().unwrap_or_default()),
                _ => return value.to_string(),
            };
            format!("({})", parts.join(", "))
        }
        let whole = brief(&self.event);
        whole.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(&whole).to_owned()
    }
}

#[derive(Default)]
pub(super) struct Timeline {
    pub(super) marks: Vec<Mark>,
    /// The kinds of event in the order in which they came up, which gives them their colours.
    kinds: Vec<String>,
    /// The seconds from edge to edge, as it was last shown.
    pub(super) span: f64,
}

/// The seconds between the ruler's numbers, for about `count` of them over `seconds`.
fn pitch(seconds: f64, count: f32) -> f64 {
    let least = seconds / f64::from(count.max(1.0));
    let pitches = [1.0, 2.0, 5.0, 10.0, 20.0, 30.0, 60.0, 120.0, 300.0, 600.0];
    pitches.into_iter().find(|pitch| *pitch >= least).unwrap_or((least / 600.0).ceil() * 600.0)
}

/// Draws each kind of event in its colour. Common kinds are short, so that rare ones stand out.
fn draw_marks(
    kinds: &mut Vec<String>,
    painter: &egui::Painter,
    marks: &[Mark],
    lane: Rangef,
    x_of: impl Fn(f64) -> f32,
) {
    let mut places = vec![Vec::new(); kinds.len()];
    for mark in marks {
        let kind = kinds.iter().position(|kind| kind == mark.kind()).unwrap_or_else(|| {
            kinds.push(mark.kind().to_owned());
            places.push(Vec::new());
            kinds.len() - 1
        });
        places[kind].push(x_of(mark.at.seconds()).round());
    }
    let mut places: Vec<_> = places.into_iter().enumerate().collect();
    places.sort_by_key(|(_, places)| std::cmp::Reverse(places.len()));
    for (kind, mut places) in places {
        let (width, span) =
            if places.len() > COMMON { (1.0, lane.shrink(lane.span() / 3.0)) } else { (2.0, lane) };
        places.dedup();
        for x in places {
            painter.vline(x, span, (width, style::series(kind)));
        }
    }
}

impl Timeline {
    /// Shows the run, with a what-if's events under its own, and gives the time scrubbed to.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        now: Time,
        end: Time,
        other: Option<&[Mark]>,
    ) -> Option<Time> {
        let size = vec2(ui.available_width(), HEIGHT);
        let (whole, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
        let last = other.and_then(<[Mark]>::last).map_or(end, |mark| mark.at.max(end));
        let pitch = pitch(last.seconds().max(10.0), whole.width() / 70.0);
        let span = (last.seconds() / pitch).ceil().max(10.0 / pitch) * pitch;
        self.span = span;
        let x_of = |seconds: f64| whole.left() + whole.width() * (seconds / span) as f32;
        let (painter, track) =
            (ui.painter_at(whole.expand(2.0)), whole.with_max_y(whole.bottom() - RULER));
        let played = track.with_max_x(x_of(end.seconds()));
        mark(ui, "timeline", track);
        painter.rect_filled(track, 4.0, WELL);
        painter.rect_filled(played, 4.0, PLATE);
        for seconds in (0..(span / pitch) as u32).map(|tick| f64::from(tick) * pitch) {
            let (x, font) = (x_of(seconds), FontId::proportional(11.0));
            painter.vline(x, Rangef::new(track.bottom(), whole.bottom() - 2.0), (1.0, RULE));
            painter.text(
                pos2(x + 3.0, whole.bottom()),
                Align2::LEFT_BOTTOM,
                format!("{seconds} s"),
                font,
                QUIET,
            );
        }

        let rows: Vec<_> = [(self.marks.as_slice(), BEFORE)]
            .into_iter()
            .chain(other.map(|marks| (marks, YOURS)))
            .collect();
        let (height, mut near) = (track.height() / rows.len() as f32, Vec::new());
        for (row, (marks, color)) in rows.iter().enumerate() {
            let lane = Rangef::new(0.0, height).shrink(2.0);
            let top = track.top() + height * row as f32;
            let lane = Rangef::new(top + lane.min, top + lane.max);
            if other.is_some() {
                painter.hline(played.x_range(), lane.center(), (1.0, *color));
            }
            draw_marks(&mut self.kinds, &painter, marks, lane, x_of);
            if let Some(pointer) = response.hover_pos() {
                let is_near = |mark: &&Mark| (pointer.x - x_of(mark.at.seconds())).abs() <= NEAR;
                near.extend(marks.iter().filter(is_near).map(|mark| (mark, *color)));
            }
        }
        painter.vline(x_of(now.seconds()), track.y_range().expand(2.0), (2.0, INK));
        painter.circle(pos2(x_of(now.seconds()), track.bottom()), 4.0, INK, (1.0, WELL));

        let pointer = response.interact_pointer_pos();
        let time_at =
            |x: f32| Time::from_seconds(f64::from((x - whole.left()) / whole.width()) * span);
        // A click lands on the event that it points at; a drag goes smoothly past.
        let snapped = near.first().filter(|_| response.clicked()).map(|(mark, _)| mark.at);
        let to =
            pointer.map(|pointer| snapped.unwrap_or(time_at(pointer.x)).clamp(Time::START, end));
        if !near.is_empty() {
            response.on_hover_ui_at_pointer(|ui| {
                for (mark, color) in near.iter().take(MOST_DESCRIBED) {
                    let title = format!("{:.3} s  {}", mark.at.seconds(), in_words(mark.kind()));
                    ui.label(egui::RichText::new(title).color(*color));
                    ui.label(note(mark.details()));
                }
            });
        }
        to.filter(|to| *to != now)
    }
}
