//! Tyre walls, exactly as high as the barriers of the rules, and the flags at the start.

use super::PALETTE;
use super::iso::{self, flat};
use super::land::Land;
use crate::prelude::*;
use fairstep_sim::dustup::Barrier;

/// From one stack to the next. Stacks are squeezed together, so that the wall has no gaps.
const PITCH: f32 = 0.72;
const RADIUS: f32 = Barrier::RADIUS as f32 * 1.3;
const TYRE_HEIGHT: f32 = 0.4;

const POLE_HEIGHT: f32 = 5.2;

fn stack(pen: &mut Pen, foot: Vec3, height: f32, ink: Ink) {
    // The half of a tyre that faces the viewer, from left to right.
    const FRONT: [Vec2; 4] =
        [vec2(-0.71, 0.71), vec2(-0.97, -0.26), vec2(-0.26, -0.97), vec2(0.71, -0.71)];
    let tyres = (height / TYRE_HEIGHT).round().max(1.0);
    let at = |way: Vec2, level: f32| foot + (way * RADIUS).extend(level * height / tyres);
    for (pair, shade) in FRONT.windows(2).zip([0.08, 0.2, 0.38]) {
        let mut band = |low: f32, high: f32, ink: Ink| {
            let corners = [(0, low), (1, low), (1, high), (0, high)];
            iso::face(pen, corners.map(|(end, level)| at(pair[end], level)), ink);
        };
        for tyre in (0..tyres as u8).map(f32::from) {
            band(tyre - if tyre == 0.0 { 0.2 } else { 0.0 }, tyre + 0.2, ink.shade(shade + 0.24));
            band(tyre + 0.2, tyre + 1.0, ink.shade(shade));
        }
    }
    iso::face(pen, iso::circle(8).map(|way| at(way * 1.05, tyres)), ink.lit(0.12));
    iso::face(pen, iso::circle(6).map(|way| at(way * 0.5, tyres + 0.05)), ink.shade(0.62));
}

impl Land<'_> {
    /// Draws the walls and the start's flags, around [`iso::STANDING_Z`].
    pub fn draw_walls(&self, pen: &mut Pen) {
        // Mostly one colour, so that walls do not shout over the cars.
        let ink = |count: usize| if count % 12 < 3 { theme::CREAM } else { self.scheme.wall };
        for barrier in self.track.barriers() {
            let (mut due, mut count) = (0.0, 0);
            for pair in barrier.points.windows(2) {
                let (from, to) = (flat(pair[0]), flat(pair[1]));
                while due < from.distance(to) {
                    let foot = self.point(from.move_towards(to, due));
                    stack(pen, foot, barrier.height as f32, ink(count));
                    (due, count) = (due + PITCH, count + 1);
                }
                due -= from.distance(to);
            }
        }
        self.draw_start_flags(pen);
    }

    /// The shade at the foot of each wall, around [`iso::MARKS_Z`].
    pub fn draw_wall_shadows(&self, pen: &mut Pen) {
        for barrier in self.track.barriers() {
            let cast = vec2(0.55, -0.75) * barrier.height as f32;
            for pair in barrier.points.windows(2) {
                let (from, to) = (flat(pair[0]), flat(pair[1]));
                self.paint(pen, [from, to, to + cast, from + cast], PALETTE.ground.faded(0.2));
            }
        }
    }

    fn draw_start_flags(&self, pen: &mut Pen) {
        let line = self.track.station(0);
        let feet = [-1.0, 1.0].map(|side| flat(line.across(side * (line.half_width + 1.0))));
        let tops = feet.map(|foot| self.point(foot) + Vec3::Z * POLE_HEIGHT);
        for top in tops {
            iso::rod(pen, top - Vec3::Z * POLE_HEIGHT, top, 0.32, theme::CREAM);
            iso::upright(pen, top, 0.1, |pen| chequered_flag(pen, self.scheme.trim));
        }
        self.draw_bunting(pen, tops.map(|top| top - Vec3::Z * 1.7));
    }

    /// A string of pennants that sags between two points.
    pub fn draw_bunting(&self, pen: &mut Pen, [from, to]: [Vec3; 2]) {
        let count = from.distance(to).round().max(1.0);
        let at = |step: f32| {
            let share = step / count;
            from.lerp(to, share) - Vec3::Z * 2.4 * share * (1.0 - share)
        };
        for index in 0..count as u8 {
            let step = f32::from(index);
            let ink = [self.scheme.trim, theme::CREAM, theme::GOLD][usize::from(index % 3)];
            iso::rod(pen, at(step), at(step + 1.0), 0.1, PALETTE.ground);
            iso::face(
                pen,
                [at(step + 0.08), at(step + 0.92), at(step + 0.5) - Vec3::Z * 0.85],
                ink,
            );
        }
    }
}

/// A waving flag, 32 units by 21, that hangs to the right of the origin.
pub fn chequered_flag(pen: &mut Pen, knob: Ink) {
    for (column, row) in (0..12u8).map(|square| (square / 3, square % 3)) {
        let ink = [Ink::WHITE, PALETTE.ground][usize::from(column + row) % 2];
        pen.facet(&[(0, 0), (1, 0), (1, 1), (0, 1)].map(|(right, down)| {
            let x = f32::from(column + right);
            (vec3(1.5 + 8.0 * x, 7.0 * f32::from(row + down) - 2.0 * (x * 1.5).sin(), 0.0), ink)
        }));
    }
    pen.disc(0.0, -1.0, 3.2, knob);
}
