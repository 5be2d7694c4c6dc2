//! All that moves on the road: cars, pickups, their shadows and dust.

use super::scheme::Scheme;
use super::{Car, CarFigure, PALETTE, iso};
use crate::prelude::*;
use fairstep_sim::dustup::{self as rules, Dustup, PickupKind, Surface};
use fairstep_sim::{Game, Time};

/// The sign of a nitro: a bolt.
pub const NITRO: Icon = Icon::solid("M2.5-9L-5.5 1.5H-.5L-2.5 9L5.5-1.5H.5z");
/// The sign of extra grip: a studded tyre.
pub const GRIP: Icon = Icon::traced(
    "M0-6A6 6 0 0 0 0 6A6 6 0 0 0 0-6M0-7V-9.5M0 7V9.5M-7 0H-9.5M7 0H9.5M5 5L6.7 6.7M-5 5L-6.7 6.7M5-5L6.7-6.7M-5-5L-6.7-6.7M0 0v.1",
);
pub const FLAMES: [Ink; 3] = [Ink::hex(0xfff0b0), Ink::hex(0xffb030), Ink::hex(0xff6a30)];

/// A pickup: a token about 24 units across.
#[derive(Component, Clone, PartialEq)]
pub struct Pickup(pub PickupKind);

impl Pickup {
    pub fn ink(&self) -> Ink {
        [Ink::hex(0x6fe0f0), Ink::hex(0xb4ea62), theme::GOLD][self.0 as usize]
    }
}

impl Figure for Pickup {
    fn draw(&self, pen: &mut Pen) {
        pen.disc(0.0, 0.0, 13.0, Ink::WHITE);
        pen.disc(0.0, 0.0, 11.2, PALETTE.ground);
        pen.icon([NITRO, GRIP, Icon::STAR][self.0 as usize], 0.0, 0.0, 19.0, self.ink());
    }
}

/// The shadows of all that moves, as they lie at an instant.
#[derive(Component, Clone, PartialEq)]
struct Shadows(Time);

pub fn show(race: &Dustup, cars: &[Car], frame: &Frame, stage: &mut Stage) {
    let ground = |at: Vec2| iso::on_ground(race.track(), at);
    for car in cars {
        stage.mirror(car.seat, format_args!("Car {}", car.seat + 1), car);
        let middle = iso::spot(car.position + Vec3::Z * 0.5);
        stage.pick_area::<Car>(car.seat, Rect::from_center_size(middle, vec2(4.0, 3.0)));
        stage.show(car.seat, CarFigure::of(car), iso::standing(car.position));
    }
    for pickup in race.pickups() {
        let bob = if frame.calm { 0.0 } else { (frame.clock * 4.0 + pickup.id as f32).sin() };
        let point =
            ground(iso::flat(pickup.position)) + Vec3::Z * (1.4 + 0.045 * (4.0 * bob).round());
        stage.show(pickup.id, Pickup(pickup.kind), iso::standing(point).scaled(0.1));
    }
    stage.show_with(0u8, Shadows(frame.at), Place::world(Vec2::ZERO, iso::SHADOW_Z), |pen| {
        let mut blot = |at: Vec2, facing: Vec2, half: Vec2, ink: Ink| {
            // Halfway between an oval and a box, and fanned from its middle to lie on the ground.
            let rim = iso::circle(12).map(|way| way.lerp(way / way.abs().max_element(), 0.4));
            let points = rim.map(|way| at + facing.rotate(way * half)).cycle().take(13);
            iso::face(pen, [at].into_iter().chain(points).map(ground), ink);
        };
        let shade = PALETTE.ground.faded(0.42);
        for pickup in race.pickups() {
            blot(iso::flat(pickup.position), Vec2::X, Vec2::splat(0.55), shade);
        }
        for car in cars {
            let (at, facing) = (car.position.truncate(), Vec2::from_angle(car.heading));
            if car.has_extra_grip && !car.is_airborne {
                blot(at, facing, vec2(2.0, 1.5), Pickup(PickupKind::Grip).ink().faded(0.55));
            }
            blot(at + vec2(0.08, -0.2), facing, vec2(1.6, 1.1), shade);
        }
    });
}

/// The colour of what a wheel throws up from `surface`.
pub fn dust(race: &Dustup, surface: Surface) -> Ink {
    let ink = Scheme::of(race.track()).land(surface);
    if surface == Surface::Mud { ink } else { ink.lit(0.6).faded(0.7) }
}

pub fn raise_dust(race: &Dustup, cars: &[Car], frame: &Frame, effects: &mut Effects) {
    for (car, of_rules) in cars.iter().zip(race.cars()).filter(|_| !race.outcome().is_over()) {
        let back = -Vec2::from_angle(car.heading).extend(0.0);
        let tail = |reach: f32, up: f32| iso::spot(car.position + back * reach + Vec3::Z * up);
        if car.is_boosting {
            let flame = Burst::of(Bit::Drop, tail(2.3, 0.7), 0.5, &FLAMES);
            effects.stream(60.0, frame, Burst { scatter: 2.5, life: 0.28, ..flame });
        }
        let inks = [dust(race, of_rules.surface())];
        let puff = Burst::of(Bit::Puff, tail(1.8, 0.2), 0.5, &inks);
        let puff = Burst { velocity: vec2(0.0, -1.0), scatter: 1.6, drag: 1.5, life: 0.6, ..puff };
        effects.stream(dust_rate(of_rules), frame, puff);
    }
}

/// In puffs a second.
fn dust_rate(car: &rules::Car) -> f32 {
    let firm = matches!(car.surface(), Surface::Tarmac | Surface::Ice);
    match (car.is_airborne(), car.is_sliding(), firm) {
        (true, ..) | (_, false, true) => 0.0,
        (_, true, _) => 30.0,
        _ => (car.speed() * car.throttle()) as f32,
    }
}
