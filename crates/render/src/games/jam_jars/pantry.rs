//! The still scenery: a papered wall, a dresser and a counter.

use super::layout::{Layout, PLANK};
use super::{PALETTE, PAPER, RED, TEAL, WOOD, props};
use crate::prelude::*;

const BOARDS: Ink = Ink::hex(0xb3c9b4);

type Prop = fn(&mut Pen);

#[derive(Component, Clone, PartialEq)]
pub(super) struct Pantry(pub(super) Layout);

impl Figure for Pantry {
    fn draw(&self, pen: &mut Pen) {
        self.wall(pen);
        self.dresser(pen);
        self.counter(pen);
        self.ornaments(pen);
        let Layout { count, scale, .. } = self.0;
        for foot in (0..count).map(|jar| self.0.foot(jar)) {
            pen.oval(foot.x, foot.y + 0.6 * scale, 21.0 * scale, 1.9 * scale, WOOD.shade(0.3));
        }
    }
}

/// The middles of equal parts of about `wanted` that fill `from` to `to`, and their width.
fn parts(from: f32, to: f32, wanted: f32) -> impl Iterator<Item = (f32, f32)> {
    let count = ((to - from) / wanted).round().clamp(1.0, 80.0);
    let width = (to - from) / count;
    (0..count as u8).map(move |index| (from + width * (f32::from(index) + 0.5), width))
}

impl Pantry {
    /// The width of the dresser's frame.
    fn post(&self) -> f32 {
        (9.0 * self.0.scale).clamp(7.0, 14.0)
    }

    fn counter_top(&self) -> f32 {
        self.0.shelf_top(self.0.rows.saturating_sub(1))
    }

    fn wall(&self, pen: &mut Pen) {
        let Layout { stage, field, .. } = self.0;
        let pattern = PALETTE.ground.mix(WOOD, 0.2);
        pen.rect(0.0, 0.0, stage.x, stage.y, 0.0, PALETTE.ground);
        for (index, (x, width)) in parts(0.0, stage.x, 34.0).enumerate() {
            if index % 2 == 0 {
                pen.rect(x - width / 2.0, 0.0, width, stage.y, 0.0, PALETTE.ground.mix(WOOD, 0.07));
                continue;
            }
            for (y, _) in parts(field.min.y, self.counter_top(), 52.0) {
                pen.at(x, y, |pen| pen.path("M0 7L-6 0L-1 2L-3-3L0-8L3-3L1 2L6 0z", pattern));
            }
        }
    }

    fn dresser(&self, pen: &mut Pen) {
        let (Layout { bay, rows, scale, pitch, .. }, post) = (self.0, self.post());
        let (Rect { min, max }, width) = (bay, bay.width());
        pen.rect(
            min.x - post + 7.0,
            min.y,
            width + 2.0 * post,
            bay.height(),
            0.0,
            WOOD.faded(0.25),
        );
        pen.rect(min.x - post, min.y, width + 2.0 * post, bay.height(), 0.0, WOOD);
        pen.plate(bay, 0.0, BOARDS);
        for (x, board) in parts(min.x, max.x, 24.0 * scale.max(0.8)).skip(1) {
            pen.rect(x - board / 2.0 - 0.7, min.y, 1.4, bay.height(), 0.0, BOARDS.shade(0.07));
        }
        for x in [min.x - 2.5, max.x] {
            pen.rect(x, min.y, 2.5, bay.height(), 0.0, WOOD.shade(0.25));
        }
        for row in 0..rows {
            let ceiling = min.y + pitch.y * f32::from(row);
            pen.rect(min.x, ceiling, width, 9.0 * scale, 0.0, TEAL.shade(0.4).faded(0.16));
            // Shelf paper, with a scalloped edge.
            for (x, scallop) in parts(min.x, max.x, 10.0 * scale.max(0.8)) {
                pen.with(pose(x, ceiling, 0.0, scallop / 10.0), |pen| {
                    pen.path("M-5 0H5V1C5 7.4-5 7.4-5 1z", PAPER);
                    pen.disc(0.0, 2.4, 1.1, RED);
                });
            }
            if row + 1 < rows {
                self.plank(pen, min.x - post - 3.0, max.x + post + 3.0, self.0.shelf_top(row));
            }
        }
        let cornice = min.y - PLANK * scale.min(1.4);
        pen.rect(
            min.x - post - 2.0,
            cornice,
            width + 2.0 * post + 4.0,
            min.y - cornice,
            0.0,
            WOOD.shade(0.15),
        );
        pen.rect(
            min.x - post - 7.0,
            cornice,
            width + 2.0 * post + 14.0,
            (min.y - cornice) * 0.6,
            2.0,
            WOOD.lit(0.15),
        );
    }

    fn plank(&self, pen: &mut Pen, left: f32, right: f32, top: f32) {
        let thickness = PLANK * self.0.scale;
        pen.rect(left, top - 0.2 * thickness, right - left, 1.2 * thickness, 2.0, WOOD);
        pen.rect(left, top - 0.2 * thickness, right - left, 0.55 * thickness, 2.0, WOOD.lit(0.3));
        for (index, (x, length)) in parts(left, right, 70.0).enumerate() {
            let y = top + thickness * [0.55, 0.75, 0.62][index % 3];
            pen.rect(
                x - length * 0.3,
                y,
                length * [0.5, 0.3][index % 2],
                1.0,
                0.0,
                WOOD.shade(0.18),
            );
        }
    }

    fn counter(&self, pen: &mut Pen) {
        let Layout { stage, bay, .. } = self.0;
        let top = bay.max.y;
        pen.rect(0.0, top, stage.x, stage.y - top, 0.0, TEAL);
        pen.rect(0.0, top, stage.x, 5.0, 0.0, TEAL.shade(0.3));
        for (x, width) in parts(0.0, stage.x, 170.0) {
            let drawer =
                Rect::new(x - width / 2.0 + 8.0, top + 13.0, x + width / 2.0 - 8.0, top + 55.0);
            let door =
                Rect::new(drawer.min.x, top + 65.0, drawer.max.x, stage.y.max(top + 160.0) + 9.0);
            for panel in [drawer, door] {
                pen.plate(panel, 5.0, TEAL.shade(0.16));
                pen.plate(panel.inflate(-2.0), 4.0, TEAL.lit(0.07));
            }
            pen.plate(door.inflate(-14.0), 4.0, TEAL.shade(0.06));
            pen.disc(x, top + 35.5, 5.5, TEAL.shade(0.3));
            pen.disc(x, top + 33.5, 5.5, theme::GOLD.mix(WOOD, 0.25));
        }
        self.plank(pen, -4.0, stage.x + 4.0, self.counter_top());
    }

    /// Puts things wherever the jars leave room: beside the dresser, and on it.
    fn ornaments(&self, pen: &mut Pen) {
        let Layout { field, bay, scale, stage, .. } = self.0;
        let (counter, outer) = (self.counter_top(), bay.inflate(self.post() + 8.0));
        let crown = bay.min.y - PLANK * scale.min(1.4);
        let on_top = ((crown - field.min.y - 2.0) / 64.0).min(bay.width() / 290.0).min(1.3);
        let has_top = on_top > 0.5;
        if has_top {
            let things: [Prop; 3] = [props::teapot, props::cat, props::fruit_bowl];
            for (thing, along) in things.into_iter().zip([0.15, 0.52, 0.86]) {
                pen.with(pose(bay.min.x.lerp(bay.max.x, along), crown, 0.0, on_top), thing);
            }
        }
        // A tall wall has room over those too, unless the sides do.
        let wall = crown - 62.0 * on_top - field.min.y;
        let size = (wall / 145.0).min(stage.x / 270.0).min(1.5);
        if size > 0.7 && outer.min.x < 90.0 {
            let y = field.min.y + (wall - 130.0 * size) / 2.0;
            pen.with(pose(stage.x * 0.27, y, 0.0, size), props::window);
            pen.with(pose(stage.x * 0.75, y + 12.0 * size, 0.0, size), props::rail);
        }
        let height = counter - field.min.y;
        for (from, to, is_left) in [(0.0, outer.min.x, true), (outer.max.x, stage.x, false)] {
            // What is low or tall keeps clear of the buttons.
            let (near, far) = (from.max(field.min.x), to.min(field.max.x));
            let (hung, standing): (Prop, Prop) = match (is_left, has_top) {
                (true, false) => (props::window, props::cat),
                (true, true) => (props::window, props::flowers),
                (false, false) => (props::rail, props::fruit_bowl),
                (false, true) => (props::rail, props::scales),
            };
            let (from, to) = if height > 330.0 { (from, to) } else { (near, far) };
            let size = ((to - from) / 135.0).min(height / 225.0).min(1.7);
            if size > 0.66 {
                let y = field.min.y + (height - 205.0 * size).min(height * 0.3) * 0.45 + 8.0;
                pen.with(pose(from.midpoint(to), y, 0.0, size), hung);
            }
            let size = ((far - near) / 112.0).min(height / 240.0).min(1.4);
            if size > 0.5 {
                pen.with(pose(near.midpoint(far), counter, 0.0, size), standing);
            }
        }
    }
}
