//! The stands along the two far sides, and the people in them and by the road.

use super::PALETTE;
use super::iso::{self, flat};
use super::land::{self, Land};
use crate::prelude::*;
use fairstep_sim::Dice;

const SHIRTS: [u32; 6] = [0xe8604c, 0xf2b83b, 0x4aa8c8, 0xf6ecd4, 0x7a5aa6, 0x3f9f78];
const SKINS: [u32; 4] = [0xf4c9a0, 0xdba270, 0xa66e48, 0x70482f];

/// A stand runs between these along its side, and has its front row this far back.
const SPAN: [f32; 2] = [22.0, 44.0];
const FRONT: f32 = 64.6;
const ROWS: u8 = 3;
const ROW_DEPTH: f32 = 1.3;
const ROW_RISE: f32 = 0.9;

fn fan(pen: &mut Pen, point: Vec3, dice: &mut Dice) {
    let [shirt, skin] = [&SHIRTS[..], &SKINS].map(|inks| Ink::hex(land::pick(dice, inks)));
    let cheering = dice.chance(0.4);
    iso::upright(pen, point, land::between(dice, 0.095, 0.115), |pen| {
        pen.path("M-3 0V-5H3V0H.7L0-3L-.7 0z", PALETTE.ground);
        if cheering {
            pen.path("M-2-8L-7-16L-5.4-17L0-10L5.4-17L7-16L2-8z", skin);
        }
        pen.path("M-4-4V-9L-2-11H2L4-9V-4z", shirt);
        pen.disc(0.0, -13.4, 3.0, skin);
    });
}

/// From a stand's own space (along it, back from the field, up) to the field's.
fn stand_space(land: &Land, left: bool) -> impl Fn(f32, f32, f32) -> Vec3 {
    let place = move |along: f32, back: f32| match left {
        true => vec2(along, FRONT + back),
        false => vec2(FRONT + back, along),
    };
    let ground =
        (SPAN[0] as u8..=SPAN[1] as u8).map(|along| land.point(place(along.into(), 0.0)).z);
    let floor = ground.fold(0.0, f32::max) + 0.8;
    // Anything below the floor goes right down to the foot of the land.
    move |along, back, up| place(along, back).extend(if up < 0.0 { -0.5 } else { floor + up })
}

/// Whether a stand takes up the ground at `at`, or would be hidden by what stood there.
pub fn is_reserved(at: Vec2) -> bool {
    at.max_element() > FRONT - 3.0 && (SPAN[0] - 4.0..SPAN[1] + 2.0).contains(&at.min_element())
}

impl Land<'_> {
    /// Draws both stands, around [`iso::STANDING_Z`].
    pub fn draw_stands(&self, pen: &mut Pen) {
        let ([from, to], trim) = (SPAN, self.scheme.trim);
        let (depth, top) = (f32::from(ROWS) * ROW_DEPTH, f32::from(ROWS) * ROW_RISE + 2.6);
        for (left, front_shade, end_shade) in [(true, 0.3, 0.08), (false, 0.08, 0.3)] {
            let at = stand_space(self, left);
            // A sheet between two lines that run along the stand, each given as (back, up).
            let sheet = |pen: &mut Pen, [from, to]: [f32; 2], a: (f32, f32), b: (f32, f32), ink| {
                let corners = [(from, a), (to, a), (to, b), (from, b)];
                iso::face(pen, corners.map(|(along, (back, up))| at(along, back, up)), ink);
            };
            let wood = theme::CREAM.mix(self.scheme.rock, 0.35);
            for row in (0..ROWS).map(f32::from) {
                let (near, far, up) = (row * ROW_DEPTH, (row + 1.0) * ROW_DEPTH, row * ROW_RISE);
                sheet(pen, SPAN, (near, -1.0), (near, up), wood.shade(front_shade + 0.1));
                sheet(pen, SPAN, (near, up), (far, up), wood);
                let end = [(near, -1.0), (far, -1.0), (far, up), (near, up)];
                iso::face(pen, end.map(|(back, up)| at(from, back, up)), wood.shade(end_shade));
            }
            sheet(pen, SPAN, (depth, 0.0), (depth, top), self.scheme.rock.shade(0.45));
            for stripe in 0..11u8 {
                let width = (to - from) / 11.0;
                let span = [0.0, 1.0].map(|end| from + (f32::from(stripe) + end) * width);
                let ink = [trim, theme::CREAM][usize::from(stripe % 2)];
                sheet(pen, span, (1.9, top - 0.3), (depth + 0.4, top + 0.3), ink);
                sheet(pen, span, (1.9, top - 0.3), (1.9, top - 0.8), ink.shade(front_shade + 0.1));
            }
            for along in [from, (from + to) / 2.0, to] {
                iso::rod(pen, at(along, 2.0, 0.0), at(along, 2.0, top + 2.2), 0.22, theme::CREAM);
                iso::upright(pen, at(along, 2.0, top + 2.2), 0.1, |pen| {
                    pen.path("M1 0Q10-1 21 6Q10 8 1 12z", theme::GOLD);
                });
            }
            self.draw_bunting(pen, [at(from, -0.2, 0.2), at((from + to) / 2.0, -0.2, 0.2)]);
            self.draw_bunting(pen, [at((from + to) / 2.0, -0.2, 0.2), at(to, -0.2, 0.2)]);
        }
    }

    /// Draws one of the crowd's two halves, which jump in turn.
    pub fn draw_fans(&self, pen: &mut Pen, half: u8) {
        let dice = &mut self.dice(["fans", "more fans"][usize::from(half)]);
        for at in [true, false].map(|left| stand_space(self, left)) {
            for row in 0..ROWS {
                for place in (1 + (half + row) % 2..(SPAN[1] - SPAN[0]) as u8).step_by(2) {
                    let along = SPAN[0] + f32::from(place) + land::between(dice, -0.2, 0.2);
                    let row = f32::from(row);
                    if dice.chance(0.88) {
                        fan(pen, at(along, (row + 0.5) * ROW_DEPTH, row * ROW_RISE), dice);
                    }
                }
            }
        }
        // Knots of people at the roadside, the same knots for both halves.
        let knots = &mut self.dice("knots");
        for _ in 0..12 {
            let first = knots.below(self.track.road().len() as u32) as usize;
            let side = land::pick(knots, &[-1.0, 1.0]);
            for place in 0..3 {
                let station = self.track.station(first + 4 * place + 2 * usize::from(half));
                let at = flat(station.across(side * (station.half_width + dice.between(1.7, 2.7))));
                if self.is_open(at, 1.4) && !is_reserved(at) {
                    fan(pen, self.point(at), dice);
                }
            }
        }
    }
}
