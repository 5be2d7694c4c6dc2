//! The track from above: shaded ground, the road, a rival's path and the plan's handles.

use super::edits::{self, Item, Kind};
use super::trial::Trial;
use crate::inspector::egui::{
    self, Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Shape, Ui, vec2,
};
use crate::inspector::form::{CHOSEN, FAULT, WELL};
use crate::inspector::{color, mark};
use fairstep_render::dustup::art::surface_inks;
use fairstep_sim::V2;
use fairstep_sim::dustup::{Field, Track, TrackPlan};

const DARK: Color32 = Color32::from_rgb(30, 24, 36);
const SLOW: Color32 = Color32::from_rgb(36, 40, 150);
const FAST: Color32 = Color32::from_rgb(90, 245, 255);

/// The part of the plane that is shown: the field and every point of the road, with a margin.
pub fn bounds(plan: &TrackPlan) -> Rect {
    let field = Rect::from_min_size(Pos2::ZERO, egui::Vec2::splat(Field::EXTENT as f32));
    let points =
        plan.road.iter().map(|point| Rect::from_pos(Pos2::new(point.x as f32, point.y as f32)));
    points.fold(field, Rect::union).expand(1.5)
}

/// The map on the screen, with `x` to the right and `y` up.
pub struct Map {
    painter: Painter,
    origin: Pos2,
    /// Pixels to a cell.
    pub scale: f32,
}

/// `ink` as the ground has it at `at`: lighter where it is high or faces the top left.
fn shaded(track: &Track, at: V2, ink: Color32) -> Color32 {
    let inside = |side: f64| side.clamp(0.0, Field::EXTENT - 0.01);
    let height = |x: f64, y: f64| track.field().height(V2::new(inside(at.x + x), inside(at.y + y)));
    let light = 0.09 * height(0.0, 0.0) + 0.4 * (height(0.5, -0.5) - height(-0.5, 0.5));
    let toward = if light > 0.0 { Color32::WHITE } else { Color32::BLACK };
    ink.lerp_to_gamma(toward, (light.abs() as f32).min(0.7))
}

impl Map {
    pub fn new(ui: &Ui, room: Rect, bounds: Rect) -> Self {
        let scale = (room.size() / bounds.size()).min_elem().max(0.1);
        let origin = room.center() - bounds.center().to_vec2() * vec2(scale, -scale);
        let map = Self { painter: ui.painter_at(room), origin, scale };
        map.painter.rect_filled(room, 8, WELL);
        mark(ui, "field", map.field());
        map
    }

    fn spot(&self, at: V2) -> Pos2 {
        self.origin + vec2(at.x as f32, -at.y as f32) * self.scale
    }

    pub fn cell(&self, spot: Pos2) -> V2 {
        let offset = (spot - self.origin) / self.scale;
        V2::new(offset.x.into(), (-offset.y).into())
    }

    fn field(&self) -> Rect {
        Rect::from_two_pos(self.origin, self.spot(V2::new(Field::EXTENT, Field::EXTENT)))
    }

    /// Fills a grid of `size` whose corners `corner` places and colours.
    fn sheet(
        &self,
        track: &Track,
        size: [usize; 2],
        corner: impl Fn(usize, usize) -> (V2, Color32),
    ) {
        let (mut mesh, [columns, rows]) = (Mesh::default(), size);
        for index in 0..columns * rows {
            let (at, ink) = corner(index % columns, index / columns);
            mesh.colored_vertex(self.spot(at), shaded(track, at, ink));
            if index % columns > 0 && index >= columns {
                let (here, under) = (index as u32, (index - columns) as u32);
                mesh.add_triangle(here, here - 1, under - 1);
                mesh.add_triangle(here, under - 1, under);
            }
        }
        self.painter.add(mesh);
    }

    pub fn track(&self, track: &Track) {
        let ink =
            |surface, on_road: bool| color(surface_inks(track, surface)[usize::from(on_road)]);
        let land = ink(track.plan().land, false);
        self.sheet(track, [Field::SIDE; 2], |x, y| (V2::new(x as f64, y as f64), land));
        self.sheet(track, [9, track.road().len() + 1], |across, along| {
            let station = track.station(along);
            let offset = station.half_width * (across as f64 / 4.0 - 1.0);
            (station.across(offset), ink(station.surface, true))
        });
        for patch in &track.plan().patches {
            let (at, radius) = (self.spot(V2::new(patch.x, patch.y)), patch.radius as f32);
            let painter = self.painter.with_clip_rect(self.field());
            painter.circle_filled(at, radius * self.scale, ink(patch.surface, false));
        }
        for barrier in track.barriers() {
            let points = barrier.points.iter().map(|&at| self.spot(at)).collect();
            self.painter.line(points, (2.0, DARK));
        }
        let start = track.station(0);
        let line = [start.left(), start.right()].map(|at| self.spot(at));
        self.painter.line_segment(line, (5.0, Color32::WHITE));
        self.painter.extend(Shape::dashed_line(&line, (5.0, DARK), 4.0, 4.0));
        for side in [-0.6, 0.6] {
            let tail = start.across(side * start.half_width) + start.forward;
            let shaft = self.spot(tail + start.forward * 3.0) - self.spot(tail);
            self.painter.arrow(self.spot(tail), shaft, (1.5, Color32::WHITE));
        }
    }

    /// Dims what has been drawn, as no longer what the plan says.
    pub fn veil(&self) {
        self.painter.rect_filled(self.field(), 0, WELL.gamma_multiply(0.65));
    }

    pub fn path(&self, trial: &Trial) {
        // By rank, so that one burst of nitro does not make all the rest look slow.
        let mut speeds: Vec<_> = trial.path.iter().map(|sample| sample.speed).collect();
        speeds.sort_by(f64::total_cmp);
        let rank =
            |speed| speeds.partition_point(|&other| other < speed) as f32 / speeds.len() as f32;
        // A car that is put back does not drive there.
        for pair in trial.path.windows(2).filter(|pair| (pair[1].at - pair[0].at).length() < 3.0) {
            let ink = SLOW.lerp_to_gamma(FAST, rank(pair[1].speed));
            let stroke = if pair[1].airborne { (4.0, Color32::WHITE) } else { (2.5, ink) };
            self.painter.line_segment([self.spot(pair[0].at), self.spot(pair[1].at)], stroke);
        }
        for at in trial.mishaps.iter().map(|&at| self.spot(at)) {
            for arm in [vec2(5.0, 5.0), vec2(5.0, -5.0)] {
                self.painter.line_segment([at - arm, at + arm], (3.0, FAULT));
            }
        }
    }

    /// The handles of the items of one kind, each of which is the control `handle-NUMBER`.
    pub fn handles(&self, ui: &Ui, plan: &TrackPlan, kind: Kind, chosen: Option<Item>) {
        let spots: Vec<_> = edits::places(plan, kind).into_iter().map(|at| self.spot(at)).collect();
        if kind == Kind::Point {
            let round = [&spots[..], &spots[..1]].concat();
            let faint = Color32::from_white_alpha(150);
            self.painter.extend(Shape::dashed_line(&round, (1.0, faint), 5.0, 4.0));
        }
        for (index, &at) in spots.iter().enumerate() {
            let fill = if chosen == Some((kind, index)) { CHOSEN } else { Color32::WHITE };
            if kind == Kind::Hill {
                self.painter.circle(at, 2.5, fill, (1.0, DARK));
                continue;
            }
            self.painter.circle(at, 8.0, fill, (1.5, DARK));
            self.painter.text(
                at,
                Align2::CENTER_CENTER,
                index + 1,
                FontId::proportional(11.0),
                DARK,
            );
            mark(
                ui,
                format_args!("handle-{}", index + 1),
                Rect::from_center_size(at, vec2(16.0, 16.0)),
            );
        }
    }

    pub fn ring(&self, at: V2, pixels: f32, ink: Color32) {
        self.painter.circle_stroke(self.spot(at), pixels, (2.5, ink));
    }

    /// A line of text in the corner.
    pub fn caption(&self, text: String) {
        let words = self.painter.layout_no_wrap(text, FontId::proportional(12.0), Color32::WHITE);
        let plate = Align2::LEFT_BOTTOM
            .anchor_size(self.painter.clip_rect().left_bottom(), words.size() + vec2(10.0, 2.0));
        self.painter.rect_filled(plate, 4, WELL);
        self.painter.galley(plate.min + vec2(5.0, 1.0), words, Color32::WHITE);
    }
}
