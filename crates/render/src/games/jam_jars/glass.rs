//! The shape of a jar, and where jam lies in it at any tilt.

use crate::prelude::*;

/// How far below the mouth a full jar's jam begins, and how thick its base is.
pub(super) const SHOULDER: f32 = 17.0;
pub(super) const BASE: f32 = 3.5;
pub(super) const WIDTH: f32 = 40.0;
/// The point of the mouth over which jam leaves a jar that tilts clockwise.
pub(super) const LIP: Vec2 = vec2(13.5, 3.0);
const STEEPEST: f32 = 1.85;

/// A jar's size, in units of which it is 40 wide. The origin is the middle of its mouth.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Glass {
    /// How many layers it holds.
    pub capacity: u8,
    /// The height of one.
    pub layer: f32,
}

impl Glass {
    /// From its mouth to the shelf.
    pub fn height(self) -> f32 {
        self.surface(0.0) + BASE
    }

    /// The y of the top of `fill` layers, while it is upright.
    pub(super) fn surface(self, fill: f32) -> f32 {
        SHOULDER + (f32::from(self.capacity) - fill) * self.layer
    }

    /// The room inside, which is convex.
    pub(super) fn inside(self) -> Vec<Vec2> {
        let floor = self.surface(0.0);
        let foot = [(17.6, 6.0), (17.1, 3.6), (15.8, 1.7), (13.9, 0.5), (11.6, 0.0)];
        let foot = foot.into_iter().map(|(x, rise)| vec2(x, floor - rise));
        let right = [LIP, vec2(17.6, 14.5)].into_iter().chain(foot);
        right.clone().chain(right.rev().map(|corner| corner * vec2(-1.0, 1.0))).collect()
    }

    fn volume(self, fill: f32) -> f32 {
        area(&below(&self.inside(), Vec2::Y, self.surface(fill)))
    }

    /// How far along [`down`] the top of `fill` layers lies.
    pub(super) fn level(self, fill: f32, tilt: f32) -> f32 {
        if tilt == 0.0 {
            return self.surface(fill);
        }
        let (inside, volume, reach) = (self.inside(), self.volume(fill), self.height() + WIDTH);
        bisect(-reach, reach, |level| area(&below(&inside, down(tilt), level)) > volume)
    }

    /// The tilt at which `fill` layers just reach the lip.
    pub(super) fn pouring_tilt(self, fill: f32) -> f32 {
        let (inside, volume) = (self.inside(), self.volume(fill));
        bisect(0.0, STEEPEST, |tilt| {
            area(&below(&inside, down(tilt), LIP.dot(down(tilt)))) > volume
        })
    }
}

/// Which way things fall, as a jar that is turned by `tilt` has it.
pub(super) fn down(tilt: f32) -> Vec2 {
    vec2(tilt.sin(), tilt.cos())
}

/// The part of a convex `shape` that is at least `level` along `down`.
pub(super) fn below(shape: &[Vec2], down: Vec2, level: f32) -> Vec<Vec2> {
    let mut kept = Vec::new();
    for (&one, &next) in shape.iter().zip(shape.iter().cycle().skip(1)) {
        let [depth, next_depth] = [one, next].map(|corner| corner.dot(down) - level);
        if depth >= 0.0 {
            kept.push(one);
        }
        if (depth >= 0.0) != (next_depth >= 0.0) {
            kept.push(one.lerp(next, depth / (depth - next_depth)));
        }
    }
    kept
}

fn area(shape: &[Vec2]) -> f32 {
    let edges = shape.iter().zip(shape.iter().cycle().skip(1));
    edges.map(|(one, next)| one.perp_dot(*next)).sum::<f32>().abs() / 2.0
}

fn bisect(mut low: f32, mut high: f32, is_too_low: impl Fn(f32) -> bool) -> f32 {
    for _ in 0..14 {
        let middle = low.midpoint(high);
        *(if is_too_low(middle) { &mut low } else { &mut high }) = middle;
    }
    low.midpoint(high)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tilted_jam_keeps_its_volume_and_pours_from_the_lip() {
        let glass = Glass { capacity: 4, layer: 20.0 };
        // Between the straight walls, a level surface turns about its middle.
        assert!((glass.level(2.0, 0.4) - glass.surface(2.0) * 0.4f32.cos()).abs() < 0.05);
        for fill in [1.0, 2.5, 4.0] {
            let tilt = glass.pouring_tilt(fill);
            assert!((glass.level(fill, tilt) - LIP.dot(down(tilt))).abs() < 0.05);
        }
    }
}
