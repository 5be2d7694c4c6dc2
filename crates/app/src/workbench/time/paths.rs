//! A what-if's path beside the one that was played.

use crate::editing::egui::{self, Pos2, Rect};
use crate::editing::style::{BEFORE, WELL, YOURS};
use fairstep_sim::Time;

/// A move of more than this share of the picture between two points is a new start, not travel.
const JUMP: f32 = 0.15;

type Path = Vec<(Time, Pos2)>;

/// Draws the stretch of `old` that leads through `now`, and `new` over the same time.
pub(super) fn draw(context: &egui::Context, stage: Rect, now: Time, old: Path, new: Path) {
    let longest = stage.size().min_elem() * JUMP;
    let joined = |a: &(Time, Pos2), b: &(Time, Pos2)| a.1.distance(b.1) <= longest;
    let Some(stretch) = old.chunk_by(joined).rfind(|stretch| stretch[0].0 <= now) else { return };
    let new = &new[new.partition_point(|(at, _)| *at < stretch[0].0)..];
    let painter = context.layer_painter(egui::LayerId::background()).with_clip_rect(stage);
    for (path, color, width) in
        [(Some(stretch), BEFORE, 4.0), (new.chunk_by(joined).next(), YOURS, 2.0)]
    {
        let mut points: Vec<_> = path.into_iter().flatten().map(|(_, point)| *point).collect();
        points.dedup_by(|a, b| a.distance(*b) < 1.0);
        painter.line(points.clone(), (width + 1.5, WELL.gamma_multiply(0.5)));
        painter.line(points.clone(), (width, color));
        if let Some(end) = points.last() {
            painter.circle(*end, 3.5, color, (1.0, WELL));
        }
    }
}
