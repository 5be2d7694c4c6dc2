//! The printed sky behind the diorama, and the dusk that it stands in.

use super::PALETTE;
use super::scheme::Scheme;
use crate::prelude::*;
use fairstep_sim::dustup::Track;

const BANDS: u8 = 7;
const CLOUD: &str = "M-46 0C-52-8-42-15-33-12C-30-26-8-29-1-17C8-24 22-19 23-10C34-14 46-8 44 0z";

#[derive(Component, Clone, PartialEq)]
struct Sky {
    track: Track,
    size: Vec2,
}

pub fn show(track: &Track, frame: &Frame, stage: &mut Stage) {
    stage.show(0u8, Sky { track: track.clone(), size: frame.size }, Place::fixed(Vec2::ZERO, 0.0));
}

impl Figure for Sky {
    fn draw(&self, pen: &mut Pen) {
        let (scheme, size) = (Scheme::of(&self.track), self.size);
        let ([high, low], horizon) = (scheme.sky, size.y * 0.4);
        let unit = (size.y / 540.0).clamp(0.6, 1.2);
        // All of this is covered, but it shows at a glance that nothing behind need be drawn.
        pen.rect(0.0, 0.0, size.x, size.y, 0.0, PALETTE.ground);
        for band in (0..BANDS).map(f32::from) {
            let (top, share) =
                (horizon * 0.8 * band / f32::from(BANDS), band / f32::from(BANDS - 1));
            pen.rect(0.0, top, size.x, horizon - top, 0.0, high.mix(low, share));
        }
        let sun = vec2(size.x * 0.94, horizon - 66.0 * unit);
        pen.disc(sun.x, sun.y, 54.0 * unit, theme::CREAM.faded(0.2));
        pen.disc(sun.x, sun.y, 38.0 * unit, low.lit(0.65));
        for (x, y, scale) in
            [(0.24, 0.42, 0.8), (0.72, 0.3, 1.0), (0.88, 0.42, 0.7), (0.05, 0.56, 0.6)]
        {
            let place = pose(size.x * x, horizon * y, 0.0, scale * unit);
            pen.with(place, |pen| pen.path(CLOUD, low.lit(0.5).faded(0.55)));
        }
        let hills = high.mix(scheme.rock, 0.3);
        let ranges = [
            (0.0, 0.85, hills.mix(low, 0.42)),
            (0.09, 0.7, hills),
            (0.2, 0.8, hills.mix(PALETTE.ground, 0.4)),
            (0.34, 0.9, hills.mix(PALETTE.ground, 0.72)),
            (0.5, 1.0, PALETTE.ground),
        ];
        for (drop, scale, ink) in ranges {
            let (foot, scale) = (horizon + drop * size.y, scale * unit);
            let pitch = 399.0 * scale;
            for repeat in 0..((size.x / pitch) as u8).saturating_add(2) {
                let left = (f32::from(repeat) - (drop * 7.3).fract()) * pitch;
                pen.with(pose(left, foot, 0.0, scale), |pen| pen.path(scheme.skyline, ink));
            }
            pen.rect(0.0, foot - 1.0, size.x, (size.y * 0.17).max(2.0), 0.0, ink);
        }
    }
}
