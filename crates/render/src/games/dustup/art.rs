//! Drawings for Dustup's pages: maps, cars, tables, the podium and the lessons.

use super::car::livery;
use super::iso::{self, flat};
use super::scheme::Scheme;
use super::traffic::{FLAMES, Pickup};
use super::{CarFigure, PALETTE, camera, ordinal, walls};
use crate::prelude::*;
use fairstep_sim::Seat;
use fairstep_sim::dustup::{Model, PickupKind, Track};
use theme::{BODY, CORNER, CREAM, GOLD, SMALL};

/// A car's number, on a disc of its colour.
pub fn badge(pen: &mut Pen, seat: Seat, x: f32, y: f32, radius: f32) {
    pen.disc(x, y, radius, livery(seat));
    let style = Type::new((radius * 1.4).max(SMALL), PALETTE.ground).centered();
    pen.text(&(seat.0 + 1).to_string(), x, y, style);
}

/// `car` with its wheels around `at`. It is about four times `scale` long.
pub fn car(pen: &mut Pen, car: &CarFigure, at: Vec2, scale: f32) {
    pen.with(pose(at.x, at.y, 0.0, scale), |pen| {
        pen.oval(0.0, 0.1, 2.2, 0.95, Ink::BLACK.faded(0.25));
        car.draw(pen);
    });
}

/// A small map of `track`, as it lies on the screen.
pub fn map(pen: &mut Pen, track: &Track, rect: Rect) {
    let (scheme, bounds) = (Scheme::of(track), camera::bounds(track));
    let land = scheme.land(track.plan().land);
    pen.plate(rect, CORNER, land);
    let scale = ((rect.size() - 8.0) / bounds.size()).min_element().max(0.1);
    let spot =
        |at| rect.center() + (iso::spot(iso::on_ground(track, flat(at))) - bounds.center()) * scale;
    for (verge, drop) in [(1.0, 2.0), (0.8, 0.0), (-0.4, 0.0)] {
        for (index, station) in track.road().iter().enumerate().step_by(2) {
            let ink = match (verge > 0.0, drop > 0.0) {
                (true, true) => land.shade(0.4),
                (true, false) => [scheme.trim, CREAM][index / 8 % 2],
                _ => scheme.road(track, station.surface),
            };
            let ends = [station, track.station(index + 3)];
            pen.facet(&[(0, -1.0), (1, -1.0), (1, 1.0), (0, 1.0)].map(
                |(end, side): (usize, f64)| {
                    let edge = spot(ends[end].across(side * (ends[end].half_width + verge)));
                    ((edge + Vec2::Y * drop).extend(0.0), ink)
                },
            ));
        }
    }
    let line = track.station(0);
    let (left, right) = (spot(line.left()), spot(line.right()));
    pen.line(&[left, right], 3.0, Ink::WHITE);
    pen.line(&[left, left - Vec2::Y * 22.0], 1.6, PALETTE.ground);
    pen.with(pose(left.x, left.y - 22.0, 0.0, 0.5), |pen| walls::chequered_flag(pen, scheme.trim));
    for (prop, x) in scheme.props.iter().step_by(2).zip([rect.min.x + 22.0, rect.max.x - 22.0]) {
        pen.with(pose(x, rect.max.y - 10.0, 0.0, 0.62), |pen| (prop.draw)(pen, scheme.leaves[0]));
    }
}

/// One line of a table of results or standings.
#[derive(Clone, Hash)]
pub struct Line {
    /// Whose.
    pub seat: Seat,
    /// Their car.
    pub model: Model,
    /// Their name.
    pub name: &'static str,
    /// Whether it is a person's, and so stands out.
    pub person: bool,
    /// A lesser figure, such as the points just gained.
    pub aside: String,
    /// The figure that the order goes by.
    pub value: String,
}

/// `lines` in the order of their places, sharing the height of `rect`.
pub fn table(pen: &mut Pen, lines: &[Line], rect: Rect) {
    let pitch = (rect.height() + 3.0) / lines.len().max(1) as f32;
    for (place, line) in (1..).zip(lines) {
        let (left, top) = (rect.min.x, rect.min.y + pitch * (place - 1) as f32);
        let (row, y) =
            (Rect::new(left, top, rect.max.x, top + pitch - 3.0), top + pitch / 2.0 - 1.5);
        pen.plate(row, 8.0, PALETTE.raised());
        if line.person {
            pen.border(row.inflate(-1.0), 7.0, 2.0, livery(line.seat));
        }
        let ink = if place == 1 { GOLD } else { CREAM };
        pen.text(ordinal(place), left + 9.0, y, Type::new(BODY - 2.0, ink));
        badge(pen, line.seat, left + 50.0, y, 9.0);
        car(pen, &CarFigure::parked(line.seat, line.model), vec2(left + 83.0, y + 5.0), 7.0);
        pen.text(line.name, left + 108.0, y, Type::new(BODY, CREAM));
        pen.text(&line.value, row.max.x - 10.0, y, Type::new(BODY, ink).right());
        let aside_x = row.max.x - 20.0 - text::width(&line.value, BODY).max(50.0);
        pen.text(&line.aside, aside_x, y, Type::new(SMALL + 1.0, PALETTE.quiet()).right());
    }
}

/// The first three of `lines` on their steps, under a cup and falling paper.
pub fn podium(pen: &mut Pen, lines: &[Line], rect: Rect) {
    for scrap in 0..36u8 {
        let share = (vec2(0.7549, 0.5698) * f32::from(scrap)).fract() * vec2(0.96, 0.55) + 0.02;
        let at = rect.min + share * rect.size();
        pen.with(pose(at.x, at.y, f32::from(scrap) * 2.1, 1.0), |pen| {
            pen.rect(-3.5, -1.5, 7.0, 3.0, 0.0, livery(Seat(scrap)).faded(0.8));
        });
    }
    let width = (rect.width() / 3.0).min(112.0);
    let steps =
        [(0.0, 92.0, GOLD), (-1.0, 70.0, Ink::hex(0xd5d8e2)), (1.0, 54.0, Ink::hex(0xdc9560))];
    for ((place, line), (side, height, ink)) in (1..).zip(lines).zip(steps) {
        let (x, top) = (rect.center().x + side * width, rect.max.y - height);
        pen.rect(x - width / 2.0 + 2.0, top - 12.0, width - 4.0, height + 12.0, 8.0, ink.lit(0.4));
        pen.rect(x - width / 2.0 + 2.0, top + 6.0, width - 4.0, height - 6.0, 8.0, ink);
        car(pen, &CarFigure::parked(line.seat, line.model), vec2(x, top - 12.0), width * 0.18);
        let style = |size| Type::new(size, PALETTE.ground).centered().within(width - 12.0);
        pen.text(ordinal(place), x, top + 21.0, style(BODY + 4.0));
        pen.text(line.name, x, top + 41.0, style(BODY - 2.0));
    }
    pen.at(rect.center().x, rect.max.y - 166.0, |pen| {
        pen.stroke(
            "M-15-39H-25C-25-27-20-23-12-22M15-39H25C25-27 20-23 12-22",
            3.5,
            GOLD.shade(0.2),
        );
        pen.path("M-17-45H17C17-26 12-18 3-15V-7H11V0H-11V-7H-3V-15C-12-18-17-26-17-45z", GOLD);
        pen.icon(Icon::STAR, 0.0, -32.0, 17.0, CREAM);
    });
}

fn lesson_car(pen: &mut Pen, at: Vec2, angles: [i8; 4], boosting: bool) {
    let car = CarFigure { angles, boosting, ..CarFigure::parked(Seat::FIRST, Model::Buggy) };
    pen.with(pose(at.x, at.y, 0.0, 9.0), |pen| car.draw(pen));
}

/// A car between arrows to its own left and right.
pub fn steering(pen: &mut Pen) {
    pen.stroke(
        "M-5-9Q-7-20-21-20M-16-25L-22-20L-16-15M5-9Q7-20 21-20M16-25L22-20L16-15",
        2.6,
        CREAM,
    );
    lesson_car(pen, vec2(0.0, 15.0), [16, 0, 0, 0], false);
}

/// A car sliding round a bend.
pub fn sliding(pen: &mut Pen) {
    pen.stroke("M-20-20Q-22 12 14 14", 20.0, PALETTE.accent);
    pen.stroke("M-24-22Q-25 6-6 15M-17-22Q-18 0-3 7", 2.0, PALETTE.accent.shade(0.4));
    lesson_car(pen, vec2(9.0, 12.0), [-4, 0, 0, -8], false);
}

/// A car in the air over its shadow.
pub fn jumping(pen: &mut Pen) {
    pen.path("M-28 26V20L-10 8L-4 20H28V26z", PALETTE.accent);
    pen.oval(12.0, 21.0, 13.0, 2.5, PALETTE.accent.shade(0.45));
    lesson_car(pen, vec2(8.0, -5.0), [-16, 6, 0, 0], false);
}

/// The three pickups, over a car on nitro.
pub fn pickups(pen: &mut Pen) {
    for (kind, x) in PickupKind::ALL.into_iter().zip([-20.0, 0.0, 20.0]) {
        pen.with(pose(x, -17.0, 0.0, 0.72), |pen| Pickup(kind).draw(pen));
    }
    pen.disc(-26.0, 13.0, 2.5, FLAMES[2]);
    lesson_car(pen, vec2(12.0, 19.0), [-16, 0, 0, 0], true);
}

/// The colours that `surface` has on `track`: as open ground, and as road.
pub fn surface_inks(track: &Track, surface: fairstep_sim::dustup::Surface) -> [Ink; 2] {
    let scheme = Scheme::of(track);
    [scheme.land(surface), scheme.road(track, surface)]
}
