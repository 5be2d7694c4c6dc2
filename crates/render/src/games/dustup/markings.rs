//! What is printed on the ground: each surface's pattern, ruts, arrows and the start line.

use super::PALETTE;
use super::iso::{self, flat};
use super::land::{self, Land};
use crate::prelude::*;
use fairstep_sim::V2;
use fairstep_sim::dustup::{Station, Surface};

const SPECKS: u32 = 2600;
/// A crest is a big jump if the road three cells before and after it is this much lower in all.
const BRINK: f64 = 1.3;

/// Draws one small mark of the pattern by which a surface is known, about 10 units across.
fn speck(pen: &mut Pen, surface: Surface, light: bool) {
    let (dark, bright) = (PALETTE.ground.faded(0.2), Ink::WHITE.faded(0.55));
    match (surface, light) {
        (Surface::Grass, false) => pen.path("M-3 0L-5-5L-1.5-2L0-7L1.5-2L5-5L3 0z", dark),
        (Surface::Grass, true) => pen.path("M-2 0L-3-5L0-2L3-6L2 0z", theme::CREAM.faded(0.25)),
        (Surface::Dirt, false) => {
            pen.path("M-3 0L-1-1.4L2-1L2 1L-1 1.2zM4 2l2-.8l1 1l-2 .8z", dark)
        }
        (Surface::Dirt, true) => pen.path("M-2 0L0-1.2L2 0L0 1.2z", theme::CREAM.faded(0.3)),
        (Surface::Sand, false) => pen.path("M-9 0Q-4-4 0-1T9-1Q4 4 0 .4T-9 0z", dark.faded(0.7)),
        (Surface::Mud, false) => pen.oval(0.0, 0.0, 8.0, 3.5, PALETTE.ground.faded(0.35)),
        (Surface::Mud, true) => pen.path("M-6 0Q0-5 6 0Q0-2.5-6 0z", bright),
        (Surface::Snow, false) => {
            pen.path("M-7 0Q0-4 7 0Q0-1.6-7 0z", Ink::hex(0x6c86b8).faded(0.4))
        }
        (Surface::Snow, true) => pen.path("M0-3L1-1L3 0L1 1L0 3L-1 1L-3 0L-1-1z", bright),
        (Surface::Ice, true) => pen.path("M-9 4L7-5H10L-6 4zM0 4L8-.5H9.5L1.5 4z", bright),
        (Surface::Ice, false) => pen.path("M-10-2L-3-1L1-4L-2-.2L3 2L10 1L3 3L-3.5 0z", dark),
        (Surface::Tarmac | Surface::Sand, _) => {}
    }
}

impl Land<'_> {
    /// Fills a convex polygon that lies on the ground.
    pub fn paint(&self, pen: &mut Pen, corners: impl IntoIterator<Item = Vec2>, ink: Ink) {
        iso::face(pen, corners.into_iter().map(|corner| self.point(corner)), ink);
    }

    /// Draws every mark, around [`iso::MARKS_Z`].
    pub fn draw_markings(&self, pen: &mut Pen) {
        self.draw_ruts(pen);
        let dice = &mut self.dice("specks");
        for _ in 0..SPECKS {
            let (at, light) = (land::anywhere(dice), dice.chance(0.4));
            if self.is_open(at, 1.0) || self.clearance(at) < -1.0 {
                let surface = self.track.surface_at(V2::new(at.x.into(), at.y.into()));
                let scale = land::between(dice, 0.07, 0.12);
                iso::upright(pen, self.point(at), scale, |pen| speck(pen, surface, light));
            }
        }
        for gate in self.track.gates().iter().step_by(2) {
            self.draw_arrow(pen, self.track.station(gate.station + 12));
        }
        self.draw_lips(pen);
        self.draw_start(pen);
    }

    /// A striped warning on the brink of each big jump, whose far side may be out of sight.
    fn draw_lips(&self, pen: &mut Pen) {
        let count = self.track.road().len();
        let height = |index: usize| self.track.field().height(self.track.station(index).centre);
        let brink = |index: usize| 2.0 * height(index) - height(index - 6) - height(index + 6);
        for index in (count..2 * count).filter(|index| brink(*index) > BRINK) {
            if (index - 6..index).any(|near| brink(near) >= brink(index))
                || (index..index + 6).any(|near| brink(near) > brink(index))
            {
                continue;
            }
            let ends = [self.track.station(index - 2), self.track.station(index)];
            for stripe in 0..10u8 {
                let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(end, side): (usize, u8)| {
                    flat(
                        ends[end]
                            .across((f64::from(stripe + side) / 5.0 - 1.0) * ends[end].half_width),
                    )
                });
                self.paint(
                    pen,
                    corners,
                    [theme::GOLD, PALETTE.ground][usize::from(stripe % 2)].faded(0.8),
                );
            }
        }
    }

    /// Wheel tracks on loose ground, which bend over each bump, and a dashed line on tarmac.
    fn draw_ruts(&self, pen: &mut Pen) {
        for (index, station) in self.track.road().iter().enumerate() {
            let ends = [station, self.track.station(index + 1)];
            let mut line = |follow: f64, offset: f64, half: f64, ink: Ink| {
                let corner = |(end, side): (usize, f64)| {
                    let worn = ends[end].local(ends[end].line).y * follow;
                    flat(ends[end].across(worn + offset + side * half))
                };
                self.paint(pen, [(0, -1.0), (1, -1.0), (1, 1.0), (0, 1.0)].map(corner), ink);
            };
            match station.surface {
                Surface::Tarmac if index % 8 < 4 => line(0.0, 0.0, 0.14, theme::CREAM.faded(0.8)),
                Surface::Tarmac | Surface::Ice => {}
                _ => {
                    for (share, beat) in [(-0.52, 0.11), (-0.2, 0.07), (0.14, 0.09), (0.5, 0.13)] {
                        let half = 0.1 + 0.1 * (index as f64 * beat + share * 9.0).sin();
                        line(0.4, share * station.half_width, half, PALETTE.ground.faded(0.09));
                    }
                }
            }
        }
    }

    fn draw_arrow(&self, pen: &mut Pen, station: &Station) {
        let (middle, forward) = (flat(station.centre), flat(station.forward));
        for (back, side) in [(0.0, -1.2), (0.0, 1.2), (1.3, -1.2), (1.3, 1.2)] {
            let corners = [vec2(1.2, 0.0), vec2(0.2, side), vec2(-0.4, side), vec2(0.6, 0.0)];
            let corners = corners.map(|corner| middle + forward.rotate(corner - Vec2::X * back));
            self.paint(pen, corners, Ink::WHITE.faded(0.42));
        }
    }

    fn draw_start(&self, pen: &mut Pen) {
        let line = self.track.station(0);
        let across = (2.0 * line.half_width / 0.9).round();
        let side = (2.0 * line.half_width / across) as f32;
        for (row, column) in (0..3 * across as u8).map(|square| (square % 3, square / 3)) {
            let first = vec2(f32::from(row) - 1.5, f32::from(column));
            let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| {
                flat(line.right()) + flat(line.forward).rotate(first + corner) * side
            });
            self.paint(pen, corners, [theme::CREAM, PALETTE.ground][usize::from(row + column) % 2]);
        }
    }
}
