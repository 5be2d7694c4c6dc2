//! What is drawn over the flight: the predicted path, the edge of the range, and the overlay.

use super::instruments::mark;
use super::{DrawContext, GREEN, ICE, SPACE, craft, point};
use crate::prelude::*;
use fairstep_sim::retroburn::hull::{OUTLINE, placed};
use fairstep_sim::{Span, Time};
use theme::{ALARM, GOLD};

/// The warning starts this many metres from the edge of the range.
pub const RANGE_WARNING: f64 = 25.0;
/// Stage units between the path's dots, and the most that are drawn.
const DOT_GAP: f32 = 13.0;
const MOST_DOTS: usize = 70;

/// A drawing of the flight at one instant and zoom.
#[derive(Component, Clone, PartialEq)]
struct FlightKey(Time, f32);

pub(super) fn show_path(context: &DrawContext, id: u8, ink: Ink, stage: &mut Stage) {
    let Some(path) = context.game.predicted_path(context.frame.at) else { return };
    let zoom = context.look.camera.zoom();
    let place = Place::world(Vec2::ZERO, 11.0 + f32::from(id));
    stage.show_with(id, FlightKey(context.frame.at, zoom), place, |pen| {
        let slice = Span((path.ends - context.frame.at).0 / 48 + 1);
        let points: Vec<_> = path.points(slice).map(point).collect();
        // Spaced from the far end, so that the dots stand still while the craft coasts.
        let (mut to_next, mut dots) = (DOT_GAP / zoom, Vec::new());
        for pair in points.windows(2).rev() {
            let length = pair[0].distance(pair[1]);
            while to_next < length && dots.len() < 4 * MOST_DOTS {
                dots.push(pair[1].lerp(pair[0], to_next / length));
                to_next += DOT_GAP / zoom;
            }
            to_next -= length;
        }
        let hull = 36.0 * craft::size(context);
        let clear = |at: Vec2| ease::progress(at.distance(context.craft), hull * 1.3, hull * 2.6);
        for dot in dots.iter().rev().take(MOST_DOTS) {
            pen.disc(dot.x, dot.y, 1.5 / zoom, ink.faded(0.7 * clear(*dot)));
        }
        let end = point(path.contact().position);
        pen.with(pose(end.x, end.y, 0.0, 1.0 / zoom), |pen| {
            let ink = ink.faded(clear(end));
            pen.ring(0.0, 0.0, 5.0, 1.5, ink);
            pen.stroke("M-9 0h4M5 0h4M0 5v4", 1.5, ink);
        });
    });
}

/// The edge of the range: its reach and its ceiling.
#[derive(Component, Clone, PartialEq)]
struct RangeEdge(Vec2);

impl Figure for RangeEdge {
    fn draw(&self, pen: &mut Pen) {
        let Vec2 { x: reach, y: ceiling } = self.0;
        for dash in 0..(ceiling / 4.0) as u32 + 1 {
            for x in [-reach, reach] {
                pen.rect(x - 0.3, dash as f32 * 4.0 - ceiling, 0.6, 2.4, 0.0, ALARM);
            }
        }
        for dash in 0..(reach / 2.0) as u32 {
            pen.rect(dash as f32 * 4.0 - reach, -ceiling - 0.3, 2.4, 0.6, 0.0, ALARM);
        }
        let beyond = ALARM.faded(0.14);
        pen.rect(-reach, -ceiling - 900.0, 2.0 * reach, 900.0, 0.0, beyond);
        for x in [-reach - 900.0, reach] {
            pen.rect(x, -ceiling - 900.0, 900.0, ceiling + 900.0, 0.0, beyond);
        }
    }
}

fn show_range_edge(context: &DrawContext, id: u8, opacity: f32, stage: &mut Stage) {
    let site = context.game.site();
    let place = Place::world(Vec2::ZERO, 7.0 + f32::from(id)).faded(opacity);
    stage.show(id, RangeEdge(vec2(site.reach as f32, site.ceiling as f32)), place);
}

/// The whole metres of range left.
#[derive(Component, Clone, PartialEq)]
struct Warning(u32);

impl Figure for Warning {
    fn draw(&self, pen: &mut Pen) {
        let face = Rect::new(-94.0, -15.0, 94.0, 15.0);
        pen.plate(face, 6.0, SPACE);
        pen.border(face, 6.0, 2.0, ALARM);
        mark(pen, -76.0, 0.0, true);
        pen.text("Turn back", -62.0, 0.0, Type::new(theme::BODY, ICE));
        pen.text(&format!("{} m", self.0), 84.0, 0.0, Type::new(theme::BODY, ALARM).right());
    }
}

pub(super) fn show_range(context: &DrawContext, stage: &mut Stage) {
    let DrawContext { game, frame, look, .. } = *context;
    let left = game.site().range_left(game.pose(frame.at).position);
    if left < RANGE_WARNING + 10.0 {
        show_range_edge(context, 0, ((RANGE_WARNING + 10.0 - left) / 15.0) as f32, stage);
    }
    if left < RANGE_WARNING && context.is_flying() {
        let (arena, craft) = (look.layout.arena, stage.lens().transform_point2(context.craft));
        let side = if craft.y < arena.center().y { 1.0 } else { -1.0 };
        let at = craft + Vec2::Y * side * (30.0 + 50.0 * craft::size(context) * look.camera.zoom());
        let at = at.min(arena.max - vec2(100.0, 20.0)).max(arena.min + vec2(100.0, 20.0));
        stage.show(0u8, Warning(left.ceil() as u32), Place::fixed(at, theme::HUD_Z - 2.0));
    }
}

/// The hull now and at the predicted contact, a second's travel, and the range.
pub(super) fn show_overlay(context: &DrawContext, stage: &mut Stage) {
    let DrawContext { game, frame, look, craft, .. } = *context;
    let (zoom, now) = (look.camera.zoom(), game.pose(frame.at));
    show_range_edge(context, 1, 1.0, stage);
    stage.show_with(2u8, FlightKey(frame.at, zoom), Place::world(Vec2::ZERO, 70.0), |pen| {
        let contact = game.predicted_path(frame.at).map(|path| path.contact());
        for (at, ink) in [(now, GREEN)].into_iter().chain(contact.map(|at| (at, GOLD))) {
            let corners = placed(OUTLINE, &at).map(point);
            pen.line(&[&corners[..], &corners[..1]].concat(), 1.5 / zoom, ink);
            let centre = point(at.position);
            let speed = format!("{:.1} m/s", at.velocity.length());
            let x = (4.0 * zoom + 44.0) * if ink == GREEN { 1.0 } else { -1.0 };
            pen.with(pose(centre.x, centre.y, 0.0, 1.0 / zoom), |pen| {
                pen.rect(x - 32.0, -10.0, 64.0, 20.0, 6.0, SPACE);
                pen.text(&speed, x, 0.0, Type::new(theme::SMALL, ink).centered());
            });
        }
        let tip = craft + point(now.velocity);
        pen.line(&[craft, tip], 2.0 / zoom, GREEN);
        let head = pose(tip.x, tip.y, (tip - craft).to_angle(), 1.0 / zoom);
        pen.with(head, |pen| pen.path("M-4-5L5 0L-4 5z", GREEN));
    });
}
