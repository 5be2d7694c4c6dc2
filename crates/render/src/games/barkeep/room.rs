//! The building: its walls, lamps and doors, and the light on the keeper's bar.

use super::inks::{BRASS, LAMPLIGHT, OXBLOOD, SOOT, Scheme};
use super::layout::{BASE, FLOOR, Layout};
use super::{Look, decor};
use crate::prelude::*;
use fairstep_sim::barkeep::{BARS, Barkeep, Venue};

/// The poses of a door between shut and wide open.
const DOOR_POSES: f32 = 8.0;

pub(super) fn show(game: &Barkeep, look: &Look, stage: &mut Stage) {
    let (layout, venue) = (look.layout, game.venue());
    let place = |z| Place::world(Vec2::ZERO, z);
    stage.show(0u8, Room { layout, venue }, place(0.5));
    stage.show(0u8, Light { layout, venue, bar: game.keeper().bar }, place(1.0));
    let open = look.doors.map(|pushed| {
        let age = pushed.map_or(f32::MAX.sqrt(), |at| look.clock - at);
        ((-1.7 * age).exp() * (age * 7.0).cos() * DOOR_POSES).round() as i8
    });
    stage.show(0u8, Doors { layout, venue, open }, place(2.0));
}

/// Places at most `pitch` apart that cover `from` to `to`; few enough on any stage.
fn spaced(from: f32, to: f32, pitch: f32) -> impl Iterator<Item = f32> {
    (0..400).map(move |index| from + index as f32 * pitch).take_while(move |at| *at < to)
}

/// The x of each thing on `bar`'s wall, with `None` for a lamp or else which ornament it is.
fn hangings(layout: Layout, bar: u8) -> impl Iterator<Item = (f32, Option<u32>)> {
    let (from, span) = (layout.taps + 22.0, layout.end - layout.taps - 26.0);
    // Low walls are hung more thinly, as there the ornaments are level with the faces.
    let pitch = 98.0.lerp(72.0, ease::progress(layout.headroom(), 70.0, 110.0));
    let count = (span / pitch).round().clamp(1.0, 60.0) as u32;
    (0..count).map(move |index| {
        let turn = index + u32::from(bar);
        let ornament = (turn % 3 != 1).then_some(turn - (turn + 1) / 3 + u32::from(bar) * 2);
        (from + span * (index as f32 + 0.5) / count as f32, ornament)
    })
}

/// How far above a bar its lamps hang.
fn lamp_height(layout: Layout) -> f32 {
    layout.headroom() * 0.72
}

#[derive(Component, Clone, PartialEq)]
struct Room {
    layout: Layout,
    venue: Venue,
}

impl Figure for Room {
    fn draw(&self, pen: &mut Pen) {
        let (layout, scheme) = (self.layout, Scheme::of(self.venue));
        // Beyond the stage, so that a shake shows no edge.
        let whole = layout.whole.inflate(16.0);
        pen.plate(Rect { min: whole.min.with_y(0.0), ..whole }, 0.0, scheme.wall.shade(0.5));
        for bar in 0..BARS {
            pen.at(0.0, layout.level(bar), |pen| self.storey(pen, bar, whole));
        }
        let cellar = layout.pitch * f32::from(BARS);
        if whole.max.y - cellar > 60.0 {
            for (row, y) in spaced(cellar + 34.0, whole.max.y, 47.0).take(4).enumerate() {
                let stagger = 27.0 * (row % 2) as f32;
                for x in spaced(whole.min.x + stagger, whole.max.x + 27.0, 54.0) {
                    let wood = scheme.wood.shade(0.45 + 0.1 * row as f32);
                    pen.at(x, y, |pen| decor::keg(pen, wood));
                }
            }
        }
        if !layout.is_poster {
            pen.plate(Rect { max: whole.max.with_y(0.0), ..whole }, 0.0, OXBLOOD.shade(0.35));
        }
        for (index, x) in spaced(whole.min.x, whole.max.x, 16.0).enumerate() {
            let ink = [scheme.trim, theme::CREAM.shade(0.15)][index % 2];
            pen.at(x, -3.0, |pen| pen.path("M0 0H16V2Q15 7 8 7Q1 7 0 2z", ink));
        }
    }
}

impl Room {
    fn storey(&self, pen: &mut Pen, bar: u8, whole: Rect) {
        let (layout, venue) = (self.layout, self.venue);
        let Scheme { wall, wood, trim, .. } = Scheme::of(venue);
        let (top, left, width) = (-layout.headroom(), whole.min.x, whole.width());
        self.wall(pen, Rect::new(left, top, whole.max.x, 0.0));
        pen.rect(left, -12.0, width, FLOOR + 12.0, 0.0, wall.shade(0.35));
        pen.rect(left, -14.0, width, 2.5, 0.0, wall.mix(wood, 0.3));
        pen.fade(Rect::new(left, top, whole.max.x, top + 14.0), SOOT.faded(0.45), SOOT.faded(0.0));

        let size = (layout.headroom() / 82.0).min(1.2);
        for (x, ornament) in hangings(layout, bar) {
            if let Some(which) = ornament {
                let y = (top - 12.0) / 2.0 - (layout.headroom() - 68.0) * 0.16;
                pen.with(pose(x, y, 0.0, size), |pen| decor::ornament(pen, venue, which));
            } else {
                let y = -lamp_height(layout);
                pen.rect(x - 0.7, top, 1.4, y - top, 0.0, BRASS.shade(0.4));
                pen.with(pose(x, y, 0.0, size), |pen| decor::lamp(pen, venue, trim));
            }
        }

        let ladder = layout.keeper(bar).x;
        let rungs = layout.pitch / (layout.pitch / 15.0).round();
        for y in spaced(top + 6.0, FLOOR, rungs) {
            pen.rect(ladder - 14.0, y, 28.0, 3.0, 0.0, wood.mix(wall, 0.62));
        }
        let beside = spaced(52.0 - ladder, 8.0 - left, 50.0).map(|x| -x);
        for x in beside.chain(spaced(layout.end + 88.0, whole.max.x + 20.0, 50.0)) {
            for y in [10.0, -35.0] {
                pen.with(pose(x, y, 0.0, 0.88), |pen| decor::keg(pen, wood.shade(0.25)));
            }
        }
        pen.at(layout.door(bar).x, 0.0, |pen| decor::doorway(pen, venue));
        pen.rect(left, FLOOR, width, BASE - FLOOR, 0.0, wood.shade(0.5));
        pen.rect(left, FLOOR, width, 1.5, 0.0, wood.shade(0.2));
        for side in [-16.0, 13.0] {
            pen.rect(ladder + side, top, 3.0, layout.pitch, 0.0, wood.mix(wall, 0.5));
        }
    }

    /// Striped paper, planks, logs or tiles.
    fn wall(&self, pen: &mut Pen, area: Rect) {
        let wall = Scheme::of(self.venue).wall;
        let Rect { min, max } = area;
        pen.plate(area, 0.0, wall);
        let (across, down) = match self.venue {
            Venue::Saloon => (Some((22.0, 9.0)), None),
            Venue::Harbour => (Some((17.0, 1.5)), None),
            Venue::Lodge => (None, Some((15.0, 4.5))),
            Venue::Station => (Some((20.0, 1.0)), Some((12.0, 1.0))),
        };
        if let Some((pitch, thickness)) = across {
            for x in spaced(min.x, max.x, pitch) {
                pen.rect(x, min.y, thickness, area.height(), 0.0, wall.shade(0.16));
            }
        }
        if let Some((pitch, thickness)) = down {
            for y in spaced(min.y, max.y, pitch) {
                pen.rect(min.x, y, area.width(), thickness, 0.0, wall.shade(0.25));
                pen.rect(min.x, y + thickness, area.width(), thickness / 2.0, 0.0, wall.lit(0.04));
            }
        }
    }
}

/// The lamps burn on the keeper's storey, and the others lie in shade.
#[derive(Component, Clone, PartialEq)]
struct Light {
    layout: Layout,
    venue: Venue,
    bar: u8,
}

impl Figure for Light {
    fn draw(&self, pen: &mut Pen) {
        let Self { layout, venue, bar: lit } = *self;
        let whole = layout.whole.inflate(16.0);
        for bar in 0..BARS {
            let level = layout.level(bar);
            let storey =
                Rect::new(whole.min.x, level - layout.headroom(), whole.max.x, level + FLOOR);
            let glow = Scheme::of(venue).glow.faded(0.18);
            pen.plate(storey, 0.0, if bar == lit { glow } else { SOOT.faded(0.22) });
        }
        let (level, height) = (layout.level(lit), lamp_height(layout));
        for (x, _) in hangings(layout, lit).filter(|(_, ornament)| ornament.is_none()) {
            let corner = |x, y, glow| (vec3(x, level + y, 0.0), LAMPLIGHT.faded(glow));
            let (y, spread) = (6.0 - height, 14.0 + height * 0.6);
            pen.facet(&[
                corner(x - 9.0, y, 0.42),
                corner(x + 9.0, y, 0.42),
                corner(x + spread, 0.0, 0.08),
                corner(x - spread, 0.0, 0.08),
            ]);
            pen.disc(x, level + y, 4.5, LAMPLIGHT.lit(0.7));
        }
    }
}

#[derive(Component, Clone, PartialEq)]
struct Doors {
    layout: Layout,
    venue: Venue,
    /// How far each pair has swung, in or out.
    open: [i8; BARS as usize],
}

impl Figure for Doors {
    fn draw(&self, pen: &mut Pen) {
        let paint = Scheme::of(self.venue).trim;
        for (bar, open) in (0..).zip(self.open) {
            let turn = Vec2::from_angle(f32::from(open) / DOOR_POSES * 1.35);
            let paint = paint.shade(0.1 + turn.y.abs() * 0.3);
            for side in [-1.0, 1.0] {
                let hinge = self.layout.door(bar) - Vec2::X * side * 19.0;
                let leaf = Affine2::from_cols(vec2(side * turn.x, turn.y * 0.35), Vec2::Y, hinge);
                pen.with(leaf, |pen| {
                    pen.path("M0-20Q9-20 12-27Q14-31 18.3-31V20Q10 20 7 16Q4 13 0 13z", paint);
                    let slats = "M4-13H14M4-8H14M4-3H14M4 2H14M4 7H14";
                    pen.stroke(slats, 2.0, paint.shade(0.35));
                });
            }
        }
    }
}
