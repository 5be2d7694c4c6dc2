//! Cars against barriers and each other.
//!
//! A barrier holds each round end of a car one cell from its middle line. Neither a step nor a
//! shove moves a car that far, and the barriers are settled after each, so none is ever crossed.

use super::body::Body;
use super::{Barrier, Car, DustupTuning, Event, Track};
use crate::V2;

const RADIUS: f64 = Car::WIDTH / 2.0;
/// From the middle of a car to the middle of either round end.
const SPINE: f64 = Car::LENGTH / 2.0 - RADIUS;
/// The moment of inertia for each unit of mass. It is high, so that a knock seldom spins a car.
const INERTIA: f64 = 1.2;
/// The furthest that one car moves another in one pass.
const SHOVE: f64 = 0.2;
const PASSES: usize = 6;
/// Anything softer is a rub, and no event.
const KNOCK: f64 = 1.5;

/// Parts whatever overlaps, and reports each knock.
pub(super) fn settle(
    cars: &mut [Car],
    track: &Track,
    tuning: &DustupTuning,
    report: &mut impl FnMut(Event),
) {
    for pass in 0..=PASSES {
        for car in &mut *cars {
            keep_off_barriers(car, track, tuning, report);
        }
        let mut touched = false;
        for last in (1..cars.len()).filter(|_| pass < PASSES) {
            let (earlier, rest) = cars.split_at_mut(last);
            for car in earlier {
                touched |= part(car, &mut rest[0], track, tuning, report);
            }
        }
        if !touched {
            return;
        }
    }
}

fn nearest_on(from: V2, along: V2, to: V2) -> V2 {
    from + along * ((to - from).dot(along) / along.dot(along).max(1e-12)).clamp(0.0, 1.0)
}

impl Body {
    fn speed_at(&self, arm: V2, way: V2) -> f64 {
        (self.velocity + arm.perp() * self.yaw).dot(way)
    }

    fn kick(&mut self, arm: V2, change: V2) {
        self.velocity += change;
        self.yaw += arm.cross(change) / INERTIA;
    }

    fn shift(&mut self, by: V2, track: &Track) {
        self.at += by;
        self.z = self.z.max(track.field().height(self.at));
    }
}

/// How much a unit kick along `way` at `arm` changes the speed of that point.
fn give(arm: V2, way: V2) -> f64 {
    1.0 + arm.cross(way) * arm.cross(way) / INERTIA
}

fn keep_off_barriers(
    car: &mut Car,
    track: &Track,
    tuning: &DustupTuning,
    report: &mut impl FnMut(Event),
) {
    let body = &mut car.body;
    for _ in 0..PASSES {
        let Some((arm, offset)) = deepest_rail(body, track) else { return };
        let distance = offset.length();
        let out = if distance > 1e-9 { offset / distance } else { body.facing.perp() };
        body.shift(out * (RADIUS + Barrier::RADIUS - distance), track);
        let impact = -body.speed_at(arm, out);
        if impact > 0.0 {
            let kick = (1.0 + tuning.barrier_bounce) * impact / give(arm, out);
            body.kick(arm, out * kick);
            let most = tuning.barrier_friction * kick;
            body.velocity -= out.perp() * body.velocity.dot(out.perp()).clamp(-most, most);
        }
        if impact > KNOCK {
            let position = body.at + arm - out * RADIUS;
            report(Event::Bumped { seat: car.seat, other: None, position, impact });
        }
    }
}

/// The end of the car that is deepest in a barrier, and its offset from that barrier.
fn deepest_rail(body: &Body, track: &Track) -> Option<(V2, V2)> {
    let clear = RADIUS + Barrier::RADIUS - 1e-3;
    let (mut least, mut deepest) = (clear * clear, None);
    for arm in [body.facing * SPINE, body.facing * -SPINE] {
        let end = body.at + arm;
        for rail in track.rails_near(end) {
            let foot = nearest_on(rail.from, rail.along, end);
            let offset = end - foot;
            let over = || body.airborne && body.z > track.field().height(foot) + rail.height;
            if offset.dot(offset) < least && !over() {
                (least, deepest) = (offset.dot(offset), Some((arm, offset)));
            }
        }
    }
    deepest
}

/// Whether the two touched.
fn part(
    first: &mut Car,
    second: &mut Car,
    track: &Track,
    tuning: &DustupTuning,
    report: &mut impl FnMut(Event),
) -> bool {
    let (a, b) = (&mut first.body, &mut second.body);
    let apart = a.at - b.at;
    if apart.dot(apart) > Car::LENGTH * Car::LENGTH
        || (a.airborne && a.z > b.z + Car::HEIGHT)
        || (b.airborne && b.z > a.z + Car::HEIGHT)
    {
        return false;
    }
    let on_spine = |body: &Body, to: V2| {
        body.at + body.facing * (to - body.at).dot(body.facing).clamp(-SPINE, SPINE)
    };
    let on_b = on_spine(b, on_spine(a, on_spine(b, a.at)));
    let on_a = on_spine(a, on_b);
    let distance = (on_a - on_b).length();
    if distance > Car::WIDTH - 1e-3 {
        return false;
    }

    let out = if distance > 1e-9 { (on_a - on_b) / distance } else { a.facing.perp() };
    let (arm_a, arm_b) = (on_a - a.at, on_b - b.at);
    let [mass_a, mass_b] =
        [first.entry, second.entry].map(|entry| tuning.handling(entry.model).mass);
    let share_a = mass_b / (mass_a + mass_b);
    let share_b = 1.0 - share_a;
    let depth = Car::WIDTH - distance;
    a.shift(out * (depth * share_a).min(SHOVE), track);
    b.shift(out * -(depth * share_b).min(SHOVE), track);
    let impact = b.speed_at(arm_b, out) - a.speed_at(arm_a, out);
    if impact > 0.0 {
        let give = share_a * give(arm_a, out) + share_b * give(arm_b, out);
        let kick = (1.0 + tuning.car_bounce) * impact / give;
        a.kick(arm_a, out * (kick * share_a));
        b.kick(arm_b, out * (-kick * share_b));
    }
    if impact > KNOCK {
        let position = on_a.lerp(on_b, 0.5);
        report(Event::Bumped { seat: first.seat, other: Some(second.seat), position, impact });
    }
    true
}
