//! The ground: a line of mountains with level pads between them.

use super::World;
use crate::{Dice, V2};
use serde::Serialize;

/// The pads lie within this distance of `x = 0`. A view this wide each way shows the whole site.
pub const HALF_WIDTH: f64 = 100.0;
/// The mountains go on at least this far each way, to fill a wide screen.
pub const HORIZON: f64 = 280.0;

/// Flanks are broken up until no piece is wider than this.
const FACET: f64 = 5.0;

/// A level place to land.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Pad {
    /// The `x` of its left end.
    pub left: f64,
    /// The `x` of its right end.
    pub right: f64,
    /// The `y` of its surface.
    pub height: f64,
    /// What a landing's points are multiplied by.
    pub multiplier: u32,
}

impl Pad {
    /// The middle of its surface.
    pub fn centre(&self) -> V2 {
        V2::new((self.left + self.right) / 2.0, self.height)
    }

    /// From end to end.
    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    /// Whether `point` is straight above or below it.
    pub fn spans(&self, point: V2) -> bool {
        (self.left..=self.right).contains(&point.x)
    }
}

/// The ground's outline. It never overhangs and never dips below `y = 0`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Terrain {
    points: Vec<V2>,
    summit: f64,
}

impl Terrain {
    pub(super) fn through(points: Vec<V2>) -> Self {
        Self { summit: highest(&points), points }
    }

    /// Mountains in the style of `world` between and beyond `pads`.
    pub(super) fn around(mut pads: [Pad; 3], world: &World, dice: &mut Dice) -> Self {
        pads.sort_by(|a, b| a.left.total_cmp(&b.left));
        let left_end = |pad: &Pad| V2::new(pad.left, pad.height);
        let right_end = |pad: &Pad| V2::new(pad.right, pad.height);
        let mut ridge = Ridge { points: Vec::with_capacity(256), world, dice };
        ridge.range_from(left_end(&pads[0]), -1.0);
        ridge.points.reverse();
        for pair in pads.windows(2) {
            ridge.points.push(right_end(&pair[0]));
            ridge.mountain_to(left_end(&pair[1]));
        }
        ridge.range_from(right_end(&pads[2]), 1.0);
        Self::through(ridge.points)
    }

    /// Its corners, from left to right. Each pad is the piece between two of them.
    pub fn points(&self) -> &[V2] {
        &self.points
    }

    /// The height of the highest peak.
    pub fn summit(&self) -> f64 {
        self.summit
    }

    /// The ground's height at `x`; level beyond its ends.
    pub fn height_at(&self, x: f64) -> f64 {
        height_on(&self.points, x)
    }

    /// The corners of every piece that has a part between `left` and `right`.
    pub(super) fn between(&self, left: f64, right: f64) -> &[V2] {
        let rest = &self.points[self.points.partition_point(|p| p.x <= left).saturating_sub(1)..];
        rest.iter().position(|point| point.x >= right).map_or(rest, |last| &rest[..=last])
    }
}

pub(super) fn highest(points: &[V2]) -> f64 {
    points.iter().fold(0.0, |top, point| if point.y > top { point.y } else { top })
}

pub(super) fn height_on(points: &[V2], x: f64) -> f64 {
    let next = points.partition_point(|point| point.x <= x);
    let (a, b) = (points[next.saturating_sub(1)], points[next.min(points.len() - 1)]);
    if a.x == b.x { a.y } else { a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x) }
}

/// A pen that draws mountains: first their big shapes, then ever smaller crags on the flanks.
struct Ridge<'a> {
    points: Vec<V2>,
    world: &'a World,
    dice: &'a mut Dice,
}

impl Ridge<'_> {
    fn pen(&self) -> V2 {
        self.points[self.points.len() - 1]
    }

    /// Mountains and saddles from `start` to the horizon on the given `side`.
    fn range_from(&mut self, start: V2, side: f64) {
        self.points.push(start);
        while self.pen().x * side < HORIZON {
            let x = self.pen().x + side * self.dice.between(45.0, 90.0);
            let saddle = self.world.relief * self.dice.between(0.15, 0.6);
            self.mountain_to(V2::new(x, saddle));
        }
    }

    fn mountain_to(&mut self, end: V2) {
        let start = self.pen();
        // A narrow gap gets a low hill, not a needle.
        let rise = self.world.relief.min(0.8 * (end.x - start.x).abs());
        let top = start.y.max(end.y) + rise * self.dice.between(0.35, 0.75);
        let (middle, half_top) = (self.dice.between(0.38, 0.62), 0.18 * self.world.plateau);
        let at = |share: f64| V2::new(start.lerp(end, share).x, top);
        self.flank_to(at(middle - half_top));
        if half_top > 0.01 {
            // A broad top slopes, so that only pads are level.
            let dip = half_top * rise * self.dice.between(0.3, 0.8);
            self.crags_to(at(middle + half_top) - V2::new(0.0, dip));
        }
        self.flank_to(end);
    }

    /// A slope that sags, so that it is gentle at its foot and steep at its top.
    fn flank_to(&mut self, end: V2) {
        let start = self.pen();
        let sag =
            (end.y - start.y).abs() * self.dice.between(0.04, 0.14 + 0.15 * self.world.plateau);
        self.crags_to(start.lerp(end, 0.5) - V2::new(0.0, sag));
        self.crags_to(end);
    }

    fn crags_to(&mut self, end: V2) {
        let start = self.pen();
        let width = (end.x - start.x).abs();
        if width <= FACET {
            return self.points.push(end);
        }
        let middle = start.lerp(end, self.dice.between(0.35, 0.65));
        let lift = 0.5 * width * self.world.roughness * self.dice.between(-1.0, 1.0);
        self.crags_to(V2::new(middle.x, (middle.y + lift).max(0.0)));
        self.crags_to(end);
    }
}
