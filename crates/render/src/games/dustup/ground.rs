//! The land and the road, in flat bands of tone that follow the slope.

use super::PALETTE;
use super::iso::{self, flat};
use super::land::{self, CELLS, Land};
use crate::prelude::*;
use bevy::math::Vec4;
use fairstep_sim::dustup::{Patch, Station};

/// A point of the picture, with a value that is blended between points.
pub type Sample = (Vec3, f32);

/// The strips that the road is cut into, from side to side.
const LANES: u8 = 10;
const KERB_WIDTH: f64 = 0.8;

/// The part of a convex polygon where `excess` of the value is not negative.
pub fn clip(polygon: &[Sample], excess: impl Fn(f32) -> f32) -> Vec<Sample> {
    let mut kept = Vec::with_capacity(polygon.len() + 1);
    for (from, to) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
        let (here, there) = (excess(from.1), excess(to.1));
        if here >= 0.0 {
            kept.push(*from);
        }
        if (here >= 0.0) != (there >= 0.0) {
            let share = here / (here - there);
            kept.push((from.0.lerp(to.0, share), from.1.lerp(to.1, share)));
        }
    }
    kept
}

fn toned(ink: Ink, tone: f32) -> Ink {
    if tone > 0.0 {
        ink.mix(Ink::hex(0xfff0c0), 0.095 * tone)
    } else {
        ink.mix(Ink::hex(0x2c1c48), -0.08 * tone)
    }
}

/// Fills a quad, cut along the lines where its light passes from one whole tone to the next.
fn banded(pen: &mut Pen, quad: [Sample; 4], ink: Ink) {
    let tones = Vec4::from_array(quad.map(|(_, light)| light.round()));
    let (darkest, lightest) = (tones.min_element(), tones.max_element());
    if darkest == lightest {
        return pen.facet(&quad.map(|(corner, _)| (corner, toned(ink, darkest))));
    }
    for triangle in [[quad[0], quad[1], quad[2]], [quad[0], quad[2], quad[3]]] {
        for tone in (darkest as i8..=lightest as i8).map(f32::from) {
            let band = clip(&clip(&triangle, |at| at - tone + 0.5), |at| tone + 0.5 - at);
            pen.facet(&band.iter().map(|(at, _)| (*at, toned(ink, tone))).collect::<Vec<_>>());
        }
    }
}

impl Land<'_> {
    fn sample(&self, at: Vec2) -> Sample {
        (iso::view(self.point(at)), self.light(land::nearest_on_land(at)))
    }

    /// Draws the land, its cut sides and the road, around [`iso::LAND_Z`].
    pub fn draw_ground(&self, pen: &mut Pen) {
        self.draw_land(pen);
        self.draw_cliff(pen);
        for (index, station) in self.track.road().iter().enumerate() {
            self.draw_road(pen, index, [station, self.track.station(index + 1)]);
        }
        pen.set_depth(iso::ROAD_Z - iso::LAND_Z + 0.07);
        self.track.plan().patches.iter().for_each(|patch| self.draw_patch(pen, patch));
        pen.set_depth(0.0);
        self.draw_backing(pen);
    }

    /// One sheet that the land hides. It shows at a glance that the sky behind need not be drawn.
    fn draw_backing(&self, pen: &mut Pen) {
        let nodes = (0..CELLS * CELLS).map(|index| land::node(index % CELLS, index / CELLS));
        let heights = nodes.map(|at| self.point(at).z);
        let (low, high) =
            heights.fold((f32::MAX, f32::MIN), |(low, high), z| (low.min(z), high.max(z)));
        // It lies within the block: under the lowest ground, and over the foot of the highest cliff.
        let (middle, foot) = (Vec2::splat((land::NEAR + land::FAR) / 2.0), high / 2.0 - 14.0);
        let corners = iso::circle(16).map(|way| {
            let rim = land::nearest_on_land(middle + way * 45.0).move_towards(middle, 0.5);
            let point = rim.extend(if way.x + way.y > 0.0 { low } else { foot });
            (iso::spot(point).extend(-45.0), self.scheme.rock)
        });
        if low > foot {
            pen.facet(&corners.collect::<Vec<_>>());
        }
    }

    fn draw_land(&self, pen: &mut Pen) {
        let ink = self.scheme.land(self.track.plan().land);
        let dappled = |at: Vec2| {
            let (point, light) = self.sample(at);
            let Vec2 { x, y } = land::nearest_on_land(at);
            let dapple = (0.23 * x + 2.0 * (0.13 * y).sin()).sin() * (0.27 * y - 0.08 * x).sin();
            (point, 0.65 * light + 0.8 * dapple)
        };
        for (column, row) in (0..CELLS * CELLS).map(|index| (index % CELLS, index / CELLS)) {
            let corners = [(0, 0), (1, 0), (1, 1), (0, 1)];
            let corners = corners.map(|(right, up)| land::node(column + right, row + up));
            if corners.iter().any(|corner| self.clearance(*corner) > -0.3) {
                banded(pen, corners.map(dappled), ink);
            }
        }
    }

    /// The two sides that face the viewer, in layers that sink into the dusk.
    fn draw_cliff(&self, pen: &mut Pen) {
        let left = (0..=CELLS).rev().map(|row| land::node(0, row));
        let rim = left.chain((1..=CELLS).map(|column| land::node(column, 0)));
        let rim: Vec<_> = rim.map(|at| self.point(at)).collect();
        let (turf, rock) = (self.scheme.land(self.track.plan().land), self.scheme.rock);
        let layers = [
            (0.9, turf.mix(rock, 0.15).shade(0.22)),
            (2.6, rock),
            (3.3, rock.lit(0.2)),
            (5.4, rock.shade(0.14)),
            (6.0, rock.lit(0.06)),
            (8.5, rock.mix(PALETTE.ground, 0.42)),
            (11.5, rock.mix(PALETTE.ground, 0.68)),
            (15.0, rock.mix(PALETTE.ground, 0.86)),
        ];
        for pair in rim.windows(2) {
            let along = (pair[1] - pair[0]).truncate().normalize_or_zero();
            let dusk = (ease::progress(along.x + along.y, -0.8, 0.8) * 3.0).round() * 0.1;
            let mut above = [pair[0], pair[1]];
            for (depth, ink) in layers {
                let below = [pair[0], pair[1]].map(|top| {
                    let wave = ((top.x - top.y) * 0.33 + depth * 1.9).sin() * 0.26;
                    top.with_z(top.z * (1.0 - depth / 30.0) - depth + wave)
                });
                let corners = [above[0], above[1], below[1], below[0]];
                iso::face(pen, corners, ink.mix(PALETTE.ground, dusk));
                above = below;
            }
        }
    }

    fn draw_road(&self, pen: &mut Pen, index: usize, ends: [&Station; 2]) {
        // Where the road crosses itself, the later part is on top.
        let depth =
            iso::ROAD_Z - iso::LAND_Z + 0.03 * index as f32 / self.track.road().len() as f32;
        // Each side of a strip is a share of the half width, and some cells more.
        let strip = |pen: &mut Pen, sides: [(f64, f64); 2], ink: Ink| {
            let corner = |(end, side): (usize, usize)| {
                let (share, more) = sides[side];
                self.sample(flat(ends[end].across(share * ends[end].half_width + more)))
            };
            banded(pen, [(0, 0), (1, 0), (1, 1), (0, 1)].map(corner), ink);
        };
        let ink = self.scheme.road(self.track, ends[0].surface);
        pen.set_depth(depth);
        for lane in 0..LANES {
            let side = |lane: u8| (2.0 * f64::from(lane) / f64::from(LANES) - 1.0, 0.0);
            strip(pen, [side(lane), side(lane + 1)], ink);
        }
        for side in [-1.0, 1.0] {
            if self.clearance(flat(ends[0].across(side * (ends[0].half_width + 0.5)))) < 0.0 {
                continue;
            }
            strip(pen, [(side, 0.0), (side, side * 0.9)], ink.shade(0.22));
            if ends[0].curvature * side > 0.03 {
                let ink = [self.scheme.trim, theme::CREAM][index / 4 % 2];
                pen.set_depth(depth + 0.05);
                strip(pen, [(side, 0.0), (side, -side * KERB_WIDTH)], ink);
                pen.set_depth(depth);
            }
        }
    }

    fn draw_patch(&self, pen: &mut Pen, patch: &Patch) {
        let (middle, radius) = (vec2(patch.x as f32, patch.y as f32), patch.radius as f32);
        let rings = (radius * 1.5).ceil().clamp(1.0, 24.0);
        let spokes: Vec<_> = iso::circle((rings as u8 * 6).max(24)).collect();
        for (from, to) in spokes.iter().zip(spokes.iter().cycle().skip(1)) {
            for ring in (0..rings as u8).map(f32::from) {
                let corners = [*from * ring, *to * ring, *to * (ring + 1.0), *from * (ring + 1.0)];
                let corners = corners.map(|way| self.sample(middle + way * radius / rings));
                banded(pen, corners, self.scheme.land(patch.surface));
            }
        }
    }
}
