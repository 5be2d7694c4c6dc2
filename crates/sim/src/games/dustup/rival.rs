//! The computer driver. It has the same car and the same controls as a person, and no other help.

use super::{Car, Dustup, Input, Station};
use crate::{Bot, Dice, Seat, Skill, V2};

/// How one skill drives.
#[derive(Clone, Copy, Debug)]
struct Style {
    /// The most throttle that it dares.
    throttle: u8,
    /// The sideways pull that it plans on in a bend, as a multiple of its grip.
    daring: f64,
    /// How far ahead it aims, in seconds.
    foresight: f64,
    /// How much of the rivals' line it uses; at 0 it keeps to the middle.
    line: f64,
    /// How far it drifts to either side.
    wander: f64,
    /// The chance that it is slow to react, at each decision.
    dozing: f64,
    /// How far it goes out of its way for a pickup.
    greed: f64,
}

impl Style {
    fn of(skill: Skill) -> Self {
        match skill {
            Skill::Newcomer => Self {
                throttle: 10,
                daring: 1.1,
                foresight: 0.32,
                line: 0.3,
                wander: 1.6,
                dozing: 0.6,
                greed: 0.0,
            },
            Skill::Regular => Self {
                throttle: 12,
                daring: 1.25,
                foresight: 0.35,
                line: 0.7,
                wander: 0.9,
                dozing: 0.3,
                greed: 1.5,
            },
            Skill::Expert => Self {
                throttle: 15,
                daring: 1.4,
                foresight: 0.42,
                line: 1.0,
                wander: 0.3,
                dozing: 0.0,
                greed: 2.5,
            },
        }
    }
}

/// How far from the edge of the road it aims, at the least.
const EDGE_MARGIN: f64 = 1.5;
/// The gap that it leaves between its middle and that of a car that it passes.
const PASSING_ROOM: f64 = 2.1;
/// Corrections of fewer levels are left until they add up, which keeps recordings short.
const STEERING_SLACK: f64 = 1.9;

/// Dustup's bot.
#[derive(Clone, Debug)]
pub struct Rival {
    seat: Seat,
    style: Style,
    dice: Dice,
    /// How far to the left of its line it is drifting.
    drift: f64,
}

impl Bot<Dustup> for Rival {
    fn new(skill: Skill, seat: Seat, dice: Dice) -> Self {
        let style = Style::of(skill);
        Self { seat, style, dice, drift: 0.0 }
    }

    fn decide(&mut self, race: &Dustup, send: &mut Vec<Input>) {
        let Some(car) = race.cars.get(usize::from(self.seat.0)) else { return };
        let whim = self.dice.unit();
        if race.now < race.go || car.is_airborne() || whim < self.style.dozing {
            return;
        }
        if whim > 0.975 {
            self.drift = self.dice.between(-self.style.wander, self.style.wander);
        }
        // The controls are read from the car, so that it can take over from a person.
        let (held, lock, speed) = (car.controls, f64::from(Input::FULL_LOCK), car.speed());
        let wanted = self.steering(race, car, speed);
        let mut steer = libm::round(held.steer * lock);
        if (wanted - steer).abs() > STEERING_SLACK && steer != wanted.clamp(-lock, lock) {
            steer = libm::round(wanted.clamp(-lock, lock));
            send.push(Input::Steer(steer as i8));
        }

        let excess = speed - self.safe_speed(race, car);
        let lift = excess > if held.throttle == 0.0 { -0.5 } else { 0.5 };
        let throttle = if lift { 0 } else { self.style.throttle };
        if f64::from(throttle) / f64::from(Input::FULL_THROTTLE) != held.throttle {
            send.push(Input::Throttle(throttle));
        }
        let brake = excess > if held.brake { 1.0 } else { 3.0 };
        if brake != held.brake {
            send.push(Input::Brake(brake));
        }
        if car.nitros > 0 && !car.is_boosting() && steer.abs() < 3.0 && is_clear_run(race, car) {
            send.push(Input::Nitro);
        }
    }
}

impl Rival {
    /// The steering level that it would like, which may be past full lock.
    fn steering(&self, race: &Dustup, car: &Car, speed: f64) -> f64 {
        let body = &car.body;
        let grip = car.handling_on(car.surface(), &race.tuning).grip;
        let reach = 2.5 + speed * self.style.foresight / grip.clamp(0.3, 1.0).sqrt();
        let ahead = race.track.station(car.station() + (reach / Station::SPACING) as usize);
        let aim = ahead.across(self.lane(race, car, ahead)) - body.at;
        let aim = aim / aim.length().max(0.1);
        // The nose goes to the aim, and on past it by as much as the car's path falls short.
        let nose = bearing(body.facing, aim);
        let path = body.velocity.cross(aim) / speed.max(5.0);
        let left = 1.5 * nose + 1.4 * path - 0.08 * body.yaw;
        -left * f64::from(Input::FULL_LOCK)
    }

    /// How far to the left of the centre it means to be at `ahead`.
    fn lane(&self, race: &Dustup, car: &Car, ahead: &Station) -> f64 {
        let (track, room) = (&race.track, ahead.half_width - EDGE_MARGIN);
        let mut lane = ahead.local(ahead.line).y * self.style.line + self.drift;
        let lead = |station: usize| {
            let lead = station.checked_sub(car.station());
            lead.unwrap_or_else(|| station + track.road().len() - car.station()) as f64
                * Station::SPACING
        };
        for pickup in race.pickups() {
            let station = pickup.station as usize;
            let side = track.station(station).local(pickup.position).y;
            if (2.0..14.0).contains(&lead(station)) && (side - lane).abs() < self.style.greed {
                lane = side;
            }
        }
        for other in race.cars.iter().filter(|other| other.seat != car.seat) {
            let beside = track.station(other.station());
            let closing = (car.velocity() - other.velocity()).dot(beside.forward);
            let side = beside.local(other.body.at).y;
            if lead(other.station()) < 3.5 + 0.8 * closing && (side - lane).abs() < PASSING_ROOM {
                let own = track.station(car.station()).local(car.body.at).y;
                let pass = PASSING_ROOM.copysign(own - side);
                lane = if (side + pass).abs() <= room { side + pass } else { side - pass };
            }
        }
        lane.clamp(-room, room)
    }

    /// The most speed from which it can still slow for every bend in sight.
    fn safe_speed(&self, race: &Dustup, car: &Car) -> f64 {
        let tuning = &race.tuning;
        let squared = (0..6).map(|look| {
            let station = race.track.station(car.station() + 4 + 5 * look);
            let grip = car.handling_on(station.surface, tuning).grip;
            let bank = station.bank * station.line_curvature.signum();
            let pull = (self.style.daring * tuning.grip * grip + tuning.gravity * bank).max(1.0);
            let slowing = 0.5 * tuning.brake * grip.min(1.0);
            let distance = 5.0 * Station::SPACING * look as f64;
            pull / station.line_curvature.abs().max(1e-3) + 2.0 * slowing * distance
        });
        squared.fold(f64::MAX, f64::min).sqrt()
    }
}

/// How far `to` is to the left of `from`: the sine of the angle, and more once it is behind.
fn bearing(from: V2, to: V2) -> f64 {
    let sine = from.cross(to);
    if from.dot(to) >= 0.0 { sine } else { 2.0_f64.copysign(sine) - sine }
}

/// Whether the road ahead is straight and smooth for as long as a nitro burns.
fn is_clear_run(race: &Dustup, car: &Car) -> bool {
    let here = race.track.station(car.station());
    car.body.facing.dot(here.forward) > 0.95
        && (0..10).all(|look| {
            let station = race.track.station(car.station() + 5 * look);
            station.line_curvature.abs() < 0.05
                && race.track.field().slope(station.line).dot(station.forward).abs() < 0.2
        })
}
