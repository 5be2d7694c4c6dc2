//! A picture for each event of a race.

use super::car::livery;
use super::traffic::{FLAMES, Pickup, dust};
use super::{iso, ordinal};
use crate::prelude::*;
use crate::text::stopwatch;
use fairstep_sim::dustup::{Dustup, Event, Mishap, Mode, PickupKind};
use fairstep_sim::{Seat, Timed, V2};
use theme::{CREAM, GOLD};

/// Shows `event`. Words and shaking are only for people's cars, and only when `attended`.
pub fn to(race: &Dustup, event: &Timed<Event>, attended: bool, effects: &mut Effects) {
    let ground = |at: V2| iso::spot(iso::on_ground(race.track(), iso::flat(at)));
    let at_car = |seat: Seat| iso::spot(iso::foot(race.pose(seat, event.at)));
    let over = |seat: Seat| at_car(seat) - Vec2::Y * 6.5;
    let told = |seat: Seat| attended && race.car(seat).entry().is_person();
    let alone = super::lone_person(race).is_some();
    let cloud = |effects: &mut Effects, count: u32, at: Vec2, ink: Ink| {
        let inks = [ink];
        let puff = Burst::of(Bit::Puff, at, 0.6, &inks);
        effects.burst(count, Burst { scatter: 7.0, drag: 4.0, life: 0.55, ..puff });
    };
    let ring = |effects: &mut Effects, at: Vec2, ink: Ink| {
        effects.burst(1, Burst { life: 0.5, ..Burst::of(Bit::Ripple, at, 3.6, &[ink]) });
    };
    let sparks = |effects: &mut Effects, count: u32, at: Vec2, inks: &[Ink]| {
        let spark = Burst::of(Bit::Spark, at - Vec2::Y * 0.7, 0.34, inks);
        effects.burst(count, Burst { scatter: 16.0, drag: 4.0, life: 0.35, ..spark });
    };
    match event.what {
        // The lights are drawn from the state: these add the engines' answer to them.
        Event::Count { .. } | Event::Go => {
            for car in race.cars() {
                let count = if event.what == Event::Go { 7 } else { 2 };
                let nose = Vec2::from_angle(race.pose(car.seat(), event.at).heading as f32);
                let tail = at_car(car.seat()) - iso::spot(nose.extend(0.0)) * 1.8;
                cloud(effects, count, tail, CREAM.faded(0.5));
            }
        }
        Event::Jumped { seat } => {
            cloud(effects, 2, at_car(seat), dust(race, race.car(seat).surface()))
        }
        Event::Landed { seat, position, impact } => {
            let ink = dust(race, race.car(seat).surface());
            cloud(effects, (impact as u32).min(12), ground(position), ink);
            if told(seat) && alone && impact > 6.0 {
                effects.shake((impact as f32 * 0.3).min(4.0));
            }
        }
        Event::Bumped { seat, other, position, impact } => {
            sparks(effects, (impact as u32 + 2).min(12), ground(position), &[CREAM, GOLD]);
            if alone && (told(seat) || other.is_some_and(told)) && impact > 5.0 {
                effects.shake((impact as f32 * 0.35).min(5.0));
            }
        }
        Event::Nitro { seat } => {
            sparks(effects, 10, at_car(seat), &FLAMES);
            ring(effects, at_car(seat), FLAMES[1]);
        }
        Event::Dropped { pickup } => {
            ring(effects, ground(pickup.position) - Vec2::Y * 1.7, Pickup(pickup.kind).ink());
        }
        Event::Collected { seat, pickup, points } => {
            let ink = Pickup(pickup.kind).ink();
            sparks(effects, 12, ground(pickup.position), &[ink, Ink::WHITE]);
            let words = match pickup.kind {
                PickupKind::Nitro => "Nitro".to_owned(),
                PickupKind::Grip => "Grip".to_owned(),
                PickupKind::Prize => format!("+{}", text::grouped(points.into())),
            };
            if told(seat) {
                effects.float(words, over(seat), ink);
            }
        }
        Event::PutBack { seat, mishap, from } => {
            cloud(effects, 10, ground(from), CREAM);
            ring(effects, at_car(seat), livery(seat));
            if told(seat) {
                let why = if mishap == Mishap::Stuck { "Stuck" } else { "Off the track" };
                effects.float(why, over(seat), CREAM);
            }
        }
        Event::Lap { seat, lap, seconds } => {
            ring(effects, at_car(seat), livery(seat));
            if told(seat) && lap < race.laps() {
                let car = race.car(seat);
                let best = lap > 1 && car.best_lap() == car.lap_times().last().copied();
                let name = if lap + 1 == race.laps() {
                    "Last lap! "
                } else if best {
                    "Best "
                } else {
                    ""
                };
                let ink = if best { GOLD } else { CREAM };
                effects.float(format!("{name}{}", stopwatch(seconds)), over(seat), ink);
            }
        }
        Event::Finished { seat, place, seconds } => {
            let inks = [livery(seat), CREAM, GOLD];
            let paper = Burst::of(Bit::Confetti, at_car(seat), 0.42, &inks);
            let (velocity, gravity) = (vec2(0.0, -20.0), vec2(0.0, 22.0));
            let paper = Burst { velocity, gravity, scatter: 18.0, drag: 2.0, life: 1.6, ..paper };
            effects.burst(if place == 1 { 70 } else { 16 }, paper);
            match (told(seat), alone, race.mode()) {
                (false, ..) => {}
                (_, _, Mode::TimeTrial) => effects.banner("Finish", stopwatch(seconds)),
                (_, true, _) => {
                    effects.banner(format!("{} place", ordinal(place)), stopwatch(seconds))
                }
                _ => effects.float(format!("{} place", ordinal(place)), over(seat), livery(seat)),
            }
        }
        Event::TimeUp => effects.banner("Time up", ""),
    }
}
