//! What is written or marked over the pantry: the HUD, the cursor, a hint and a level's marks.

use super::layout::Layout;
use super::{PALETTE, PAPER};
use crate::prelude::*;
use fairstep_sim::jam_jars::{Campaign, JamJars, Pour};
use theme::{GOLD, SMALL};

/// Draws one of a level's marks: a gold star, or the hollow where one would go.
pub fn mark(pen: &mut Pen, at: Vec2, size: f32, is_earned: bool) {
    if is_earned {
        pen.with(pose(at.x, at.y, 0.0, size / 24.0), |pen| {
            pen.stroke(Icon::STAR.fill, 5.5, PALETTE.ink)
        });
        pen.icon(Icon::STAR, at.x, at.y, size, GOLD);
    } else {
        pen.icon(Icon::STAR, at.x, at.y, size * 0.8, PALETTE.ground.mix(PALETTE.ink, 0.3));
    }
}

#[derive(Component, Clone, PartialEq)]
pub(super) struct Readouts {
    width: f32,
    heading: String,
    name: String,
    moves: u32,
    par: u32,
    minimum: Option<u32>,
    hinted: bool,
}

impl Readouts {
    pub(super) fn of(game: &JamJars, width: f32) -> Self {
        let level = game.level();
        let heading = Campaign::index_of(level).map(|index| format!("LEVEL {}", index + 1));
        let (heading, name) = (heading.unwrap_or("JAM JARS".into()), level.name.clone());
        let (moves, hinted) = (game.moves(), game.hinted());
        Self { width, heading, name, moves, par: level.par, minimum: level.minimum, hinted }
    }
}

impl Figure for Readouts {
    fn draw(&self, pen: &mut Pen) {
        let is_narrow = self.width < 420.0;
        let minimum = self.minimum.map(|least| (if is_narrow { "Min" } else { "Minimum" }, least));
        let figures = [Some(("Moves", self.moves)), Some(("Par", self.par)), minimum];
        let (gap, name_room) =
            if is_narrow { (9.0, self.width - 136.0) } else { (26.0, self.width - 230.0) };
        let size = if is_narrow { SMALL + 2.0 } else { theme::LARGE };
        let name = Type::new(size, PALETTE.accent);
        // A name too long for a phone gives way, rather than shrink past reading.
        let mut letters = self.name.clone();
        while text::width(&letters, SMALL) > name_room && letters.chars().count() > 2 {
            letters =
                letters.chars().take(letters.chars().count().min(60) - 2).chain(['…']).collect();
        }
        pen.text(&self.heading, 0.0, -13.0, Type::new(SMALL, PALETTE.quiet()).spaced());
        pen.text(&letters, 0.0, 8.0, name.within(name_room));
        let mut x = name.width(&letters).max(80.0).min(name_room) + gap;
        for (index, (label, value)) in figures.into_iter().flatten().enumerate() {
            let value = value.to_string();
            let width = hud::readout(pen, label, &value, x, 0.0, PALETTE);
            if index > 0 && self.hinted {
                let length = text::width(&value, theme::LARGE) + 6.0;
                pen.rect(x - 3.0, 7.0, length, 2.5, 0.0, PALETTE.accent);
            }
            x += width + gap;
        }
    }
}

/// A pool of light behind the jar that keys or a pad would choose, around the middle of its base.
#[derive(Component, Clone, PartialEq)]
pub(super) struct Cursor(pub(super) f32);

impl Figure for Cursor {
    fn draw(&self, pen: &mut Pen) {
        let halo = Rect::new(-25.0, -self.0 - 7.0, 25.0, 1.0);
        pen.plate(halo, 9.0, PAPER.faded(0.6));
        pen.border(halo, 9.0, 2.0, PALETTE.accent);
        pen.stroke("M0 1.5L6 8H-6z", 3.4, PAPER);
        pen.path("M0 1L6.6 8.4H-6.6z", PALETTE.accent);
    }
}

/// A dotted arrow from one jar to another.
#[derive(Component, Clone, PartialEq)]
pub(super) struct Arrow(pub(super) Layout, pub(super) Pour);

impl Figure for Arrow {
    fn draw(&self, pen: &mut Pen) {
        let Self(layout, Pour { from, to }) = *self;
        let unit = layout.scale.max(0.9);
        let (start, end) = (layout.mouth(from), layout.mouth(to) - Vec2::Y * 7.0 * unit);
        let bow = if (start.x - end.x).abs() < 1.0 { 34.0 * unit } else { 0.0 };
        let top = start.y.min(end.y) - 24.0 * unit;
        let (rise, fall) = (
            vec2(start.x + bow, top.midpoint(start.y - 24.0 * unit)),
            vec2(end.x + bow * 0.3, top),
        );
        let along = |t: f32| {
            let middle = rise.lerp(fall, t);
            start.lerp(rise, t).lerp(middle, t).lerp(middle.lerp(fall.lerp(end, t), t), t)
        };
        for (grow, ink) in [(1.3, PALETTE.ink), (0.0, GOLD)] {
            let mut last = start;
            for at in (0..400).map(|step| along(step as f32 / 400.0)) {
                if at.distance(last) > 8.5 * unit {
                    pen.disc(at.x, at.y, (2.0 + grow) * unit, ink);
                    last = at;
                }
            }
            pen.disc(start.x, start.y, (5.0 + grow) * unit, ink);
            pen.with(pose(end.x, end.y, 0.0, unit), |pen| {
                pen.stroke("M-7-1H7L0 9z", 1.5 + 2.0 * grow, ink);
                pen.path("M-7-1H7L0 9z", ink);
            });
        }
    }
}
