//! A car: a small model, turned in space and projected to facets.

use super::models::{self, Block, Paint};
use super::{Car, PALETTE, iso};
use crate::prelude::*;
use bevy::math::Mat3;
use fairstep_sim::Seat;
use fairstep_sim::dustup::Model;

/// Angles are rounded to this, so that a car on a straight is not drawn again.
const ANGLE_STEP: f32 = std::f32::consts::TAU / 128.0;
/// Cars are drawn a little larger than life, as toys are.
const SIZE: f32 = 1.18;
/// The width of the dark line round a car.
const RIM: f32 = 0.11;
const SUN: Vec3 = vec3(-0.55, 0.25, 0.8);
const GHOST: Ink = Ink::hex(0xe4faff);
const TYRE: Ink = Ink::hex(0x3a3347);

/// The colour of the car in `seat`.
pub fn livery(seat: Seat) -> Ink {
    Ink::hex([0xff5658, 0x45b8f5, 0xffd640, 0x5fe0a8][usize::from(seat.0) % 4])
}

/// One car, drawn about the point under its middle.
#[derive(Component, Clone, PartialEq)]
pub struct CarFigure {
    /// Whose it is, which gives its colour and number.
    pub seat: Seat,
    /// Its shape.
    pub model: Model,
    /// Its heading, pitch and roll, and the turn of its front wheels, in 128ths of a circle.
    pub angles: [i8; 4],
    /// Whether a nitro is burning.
    pub boosting: bool,
}

/// A convex piece of a car, as the two ends of a prism.
struct Prism {
    /// Where nothing tests depth, a later tier covers an earlier.
    tier: usize,
    ends: [Vec<Vec3>; 2],
    ink: Ink,
    /// The colour of a wheel's hub.
    hub: Option<Ink>,
}

/// How deeply a face that looks along `normal` is shaded.
fn dusk(normal: Vec3) -> f32 {
    ((0.75 - normal.dot(SUN)) * 0.3).max(0.0)
}

fn middle(points: &[Vec3]) -> Vec3 {
    points.iter().sum::<Vec3>() / points.len() as f32
}

impl Prism {
    fn centre(&self) -> Vec3 {
        middle(&self.ends[0]).midpoint(middle(&self.ends[1]))
    }

    /// The faces that the viewer sees, each with its outward normal and whether it is an end.
    fn faces(&self) -> Vec<(Vec<Vec3>, Vec3, bool)> {
        let ([low, high], centre) = (&self.ends, self.centre());
        let side = |from: usize| {
            let to = (from + 1) % low.len();
            (vec![low[from], low[to], high[to], high[from]], false)
        };
        let faces = (0..low.len()).map(side).chain(self.ends.clone().map(|end| (end, true)));
        let seen = |(face, is_end): (Vec<Vec3>, bool)| {
            let normal = (face[1] - face[0]).cross(face[2] - face[1]).normalize_or_zero();
            let normal = normal * normal.dot(face[0] - centre).signum();
            (normal.dot(iso::EYE) > 0.0).then_some((face, normal, is_end))
        };
        faces.filter_map(seen).collect()
    }
}

impl CarFigure {
    /// How `car` looks.
    pub fn of(car: &Car) -> Self {
        // The body leans out of a turn, which the rules leave to the picture.
        let lean = if car.is_airborne { 0.0 } else { car.steer * car.velocity.length() * -0.006 };
        let angles = [car.heading, car.pitch, car.roll + lean, (car.steer * -2.0).round() / 4.0];
        let angles = angles.map(|angle| (angle / ANGLE_STEP).round() as i8);
        Self { seat: Seat(car.seat), model: car.model.into(), angles, boosting: car.is_boosting }
    }

    /// A car at rest, with its nose to the right and toward the viewer.
    pub fn parked(seat: Seat, model: Model) -> Self {
        Self { seat, model, angles: [-28, 0, 0, 0], boosting: false }
    }

    fn turn(&self) -> Mat3 {
        let [heading, pitch, roll, _] = self.angles.map(|angle| f32::from(angle) * ANGLE_STEP);
        Mat3::from_rotation_z(heading)
            * Mat3::from_rotation_y(-pitch)
            * Mat3::from_rotation_x(roll)
            * SIZE
    }

    /// Its pieces, from the back of the picture to the front.
    fn parts(&self) -> Vec<Prism> {
        let (shape, turn) = (models::shape(self.model), self.turn());
        let block = |Block(finish, low, high): &Block| {
            let deck = |&[back, front, half, z]: &[f32; 4]| {
                let corners = [(back, -half), (front, -half), (front, half), (back, half)];
                corners.map(|(x, y)| turn * vec3(x, y, z)).to_vec()
            };
            let ink = match finish {
                Paint::Livery => livery(self.seat),
                Paint::Cream => theme::CREAM,
                Paint::Glass => Ink::hex(0xa9dcef),
                Paint::Iron => TYRE.lit(0.1),
                Paint::Flame => Ink::hex(0xffb030),
            };
            let tier = if low[3] > 0.95 { 4 } else { 1 + 2 * usize::from(low[3] > 0.5) };
            Prism { tier, ends: [deck(low), deck(high)], ink, hub: None }
        };
        let flame = self.boosting.then_some(&models::NITRO_FLAME);
        let mut parts: Vec<_> = shape.blocks.iter().chain(flame).map(block).collect();
        let Block(_, [_, _, chassis, _], _) = shape.blocks[0];
        for (axle, steer) in shape.axles.into_iter().zip([0, self.angles[3]]) {
            let [forward, radius, width] = axle.to_array();
            let steer = Mat3::from_rotation_z(f32::from(steer) * ANGLE_STEP);
            for side in [-1.0, 1.0] {
                let hub = vec3(forward, side * (chassis + width / 2.0 - 0.04), radius);
                let ends = [-0.5, 0.5].map(|end| {
                    let rim = iso::circle(10)
                        .map(|way| vec3(way.x * radius, end * width, way.y * radius));
                    rim.map(|point| turn * (hub + steer * point)).collect()
                });
                let tier = if (turn.y_axis * side).dot(iso::EYE) > 0.0 { 2 } else { 0 };
                parts.push(Prism { tier, ends, ink: TYRE, hub: Some(theme::CREAM) });
            }
        }
        let order = |part: &Prism| part.tier as f32 * 10.0 + iso::view(part.centre()).z;
        parts.sort_by(|a, b| order(a).total_cmp(&order(b)));
        parts
    }

    fn draw_number(&self, pen: &mut Pen) {
        let Some(&Block(_, _, [back, front, _, z])) = models::shape(self.model).blocks.last()
        else {
            return;
        };
        let turn = self.turn();
        let at = iso::view(turn * vec3((back + front) / 2.0, 0.0, z));
        // It lies on the roof, and is kept upright so that it can be read.
        let level = |way: Vec3| iso::spot(way.reject_from(turn.z_axis).normalize_or_zero()) * 0.1;
        let (right, down) = (level(vec3(1.0, -1.0, 0.0)), level(vec3(-1.0, -1.0, 0.0)));
        pen.set_depth(at.z + 0.22);
        pen.with(Affine2::from_cols(right, down, at.truncate()), |pen| {
            pen.disc(0.0, 0.0, 4.0, Ink::WHITE);
            let number = (self.seat.0 + 1).to_string();
            pen.text(&number, 0.0, 0.0, Type::new(9.5, PALETTE.ground).centered());
        });
        pen.set_depth(0.0);
    }
}

impl Figure for CarFigure {
    const SOLID: bool = true;

    fn draw(&self, pen: &mut Pen) {
        let parts: Vec<_> = self.parts().into_iter().map(|part| (part.faces(), part)).collect();
        for (faces, part) in &parts {
            let centre = iso::spot(part.centre());
            let widened = |corner: &Vec3| {
                let out = (iso::spot(*corner) - centre).normalize_or_zero() * RIM;
                (iso::view(*corner) + out.extend(-0.14), PALETTE.ground.shade(0.3))
            };
            for (face, ..) in faces {
                pen.facet(&face.iter().map(widened).collect::<Vec<_>>());
            }
        }
        for (faces, part) in parts {
            for (face, normal, is_end) in faces {
                let dusk = dusk(normal);
                iso::face(pen, face.iter().copied(), part.ink.shade(dusk));
                if let Some(hub) = part.hub.filter(|_| is_end) {
                    let centre = middle(&face);
                    let cap = face.iter().map(|rim| centre.lerp(*rim, 0.48) + normal * 0.03);
                    iso::face(pen, cap, hub.shade(dusk * 0.6));
                }
            }
        }
        self.draw_number(pen);
    }
}

/// A car of another run, which hides nothing.
#[derive(Component, Clone, PartialEq)]
struct Ghost(CarFigure);

pub fn show_ghost(car: &Car, stage: &mut Stage) {
    let figure = CarFigure::of(car);
    stage.show_with(0u8, Ghost(figure.clone()), iso::standing(car.position).faded(0.62), |pen| {
        for part in figure.parts() {
            for (face, normal, _) in part.faces() {
                iso::face(
                    pen,
                    face,
                    part.ink.mix(GHOST, part.hub.map_or(0.8, |_| 0.2)).shade(dusk(normal)),
                );
            }
        }
    });
}
