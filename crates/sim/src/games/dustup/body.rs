//! How one car moves over the ground.
//!
//! The body is always in free flight, and the ground only stops it from sinking. Slopes that pull,
//! banks that hold a turn and crests that throw the car all follow from that. The tyres work while
//! the ground is within their reach.

use super::{DustupTuning, Field, Handling};
use crate::{STEP, Span, V2};
use serde::Serialize;

/// The inner step, in seconds.
pub(super) const DT: f64 = STEP.0 as f64 / Span::SECOND.0 as f64;
/// Whatever the tuning, a step moves a car well under the distance at which barriers hold it.
const SPEED_LIMIT: f64 = 42.0;
const YAW_LIMIT: f64 = 10.0;
/// Below this forward speed the brake becomes reverse gear.
const STOPPED: f64 = 0.5;
/// How quickly the body follows the ground, and in the air its own path. Only the pose shows it.
const TILT_RATES: (f64, f64) = (22.0, 2.5);

/// What the driver asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(super) struct Controls {
    /// From -1, left, to 1, right.
    pub steer: f64,
    /// From 0 to 1.
    pub throttle: f64,
    pub brake: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(super) struct Body {
    pub at: V2,
    pub z: f64,
    pub velocity: V2,
    /// Upward speed.
    pub climb: f64,
    /// The way that the nose points, as a unit vector.
    pub facing: V2,
    /// The rate of turning left.
    pub yaw: f64,
    /// Where the steering has got to, on its way to what is asked.
    pub wheel: f64,
    /// The slope of the ground below.
    pub slope: V2,
    /// The slope of the car's own floor.
    pub tilt: V2,
    pub airborne: bool,
    pub sliding: bool,
}

impl Body {
    pub fn at_rest(field: &Field, at: V2, facing: V2) -> Self {
        let (z, slope) = field.height_and_slope(at);
        Self { at, z, facing, slope, tilt: slope, ..Self::default() }
    }

    /// One inner step, with `handling` as the surface and any pickups leave it.
    /// Gives the impact, if the car landed.
    pub fn advance(
        &mut self,
        field: &Field,
        controls: Controls,
        handling: &Handling,
        tuning: &DustupTuning,
    ) -> Option<f64> {
        let centring = (controls.steer - self.wheel) * self.wheel < 0.0;
        let most = DT / tuning.steer_time * if centring { 2.0 } else { 1.0 };
        self.wheel += (controls.steer - self.wheel).clamp(-most, most);
        if self.airborne {
            self.sliding = false;
            self.yaw *= 1.0 - tuning.air_damping * DT;
            let path = self.velocity * (self.climb / (self.speed_squared() + 1.0));
            self.tilt = self.tilt.lerp(path, TILT_RATES.1 * DT);
        } else {
            self.drive(controls, handling, tuning);
            self.tilt = self.tilt.lerp(self.slope, TILT_RATES.0 * DT);
        }
        self.yaw = self.yaw.clamp(-YAW_LIMIT, YAW_LIMIT);
        // Near enough to unit length that one Newton step restores it, with no sine or root.
        let turned = self.facing + self.facing.perp() * (self.yaw * DT);
        self.facing = turned * (1.5 - 0.5 * turned.dot(turned));
        self.limit_speed_squared(SPEED_LIMIT * SPEED_LIMIT);
        self.fly(field, handling, tuning)
    }

    pub fn speed_squared(&self) -> f64 {
        self.velocity.dot(self.velocity) + self.climb * self.climb
    }

    fn limit_speed_squared(&mut self, most: f64) {
        let now = self.speed_squared();
        if now > most {
            let share = (most / now).sqrt();
            self.velocity = self.velocity * share;
            self.climb *= share;
        }
    }

    /// The tyres, which push along two directions at right angles in the plane of the ground.
    fn drive(&mut self, controls: Controls, handling: &Handling, tuning: &DustupTuning) {
        let left = self.facing.perp();
        let (rise, lean) = (self.slope.dot(self.facing), self.slope.dot(left));
        let stretch = 1.0 + rise * rise;
        let scale = 1.0 / stretch.sqrt();
        let (ahead, ahead_up) = (self.facing * scale, rise * scale);
        let scale = scale / (stretch + lean * lean).sqrt();
        let (aside, aside_up) =
            ((left * stretch - self.facing * (rise * lean)) * scale, lean * scale);
        let forward = self.velocity.dot(ahead) + self.climb * ahead_up;
        let sideways = self.velocity.dot(aside) + self.climb * aside_up;
        let speed = V2::new(forward, sideways).length();

        let (wanted, grip) = (sideways * tuning.bite, tuning.grip * handling.grip);
        self.sliding = wanted.abs() > grip;
        let scrub = wanted.clamp(-grip, grip) * DT;
        // Tyres that only turned the car's path would keep the whole speed: these keep a share.
        let kept =
            (forward * forward + tuning.slide_carry * scrub * (2.0 * sideways - scrub)).sqrt();
        let carried = (kept - forward.abs()).min(scrub.abs()) * forward.signum();
        let push = carried + pull(forward + carried, controls, handling, tuning) * DT;
        self.velocity += ahead * push - aside * scrub;
        self.climb += ahead_up * push - aside_up * scrub;

        let pedal = if controls.brake { 1.0 } else { controls.throttle };
        let effect = (speed / tuning.turn_speed).clamp(pedal * tuning.pivot, 1.0);
        let backing = forward < -STOPPED && (controls.brake || controls.throttle == 0.0);
        let steered = -self.wheel * tuning.turn_rate * handling.turn * effect;
        let righted = tuning.straightening * sideways / speed.max(tuning.turn_speed);
        let wanted = (steered + righted) * if backing { -1.0 } else { 1.0 };
        self.yaw += (wanted - self.yaw) * tuning.turn_response * DT;
    }

    /// An exact arc, cut short by the ground.
    fn fly(&mut self, field: &Field, handling: &Handling, tuning: &DustupTuning) -> Option<f64> {
        let (before, gravity) = (*self, tuning.gravity);
        self.at += self.velocity * DT;
        self.z += (self.climb - 0.5 * gravity * DT) * DT;
        self.climb -= gravity * DT;
        let (ground, slope) = field.height_and_slope(self.at);
        self.slope = slope;
        if self.z > ground {
            self.airborne |= self.z > ground + tuning.wheel_reach;
            return None;
        }

        // Out of the ground along its normal, which is (-slope, 1) scaled by `upright`.
        let upright_squared = 1.0 / (1.0 + slope.dot(slope));
        self.at -= slope * ((ground - self.z) * upright_squared);
        (self.z, self.slope) = field.height_and_slope(self.at);
        let sinking = (self.velocity.dot(slope) - self.climb).max(0.0) * upright_squared;
        self.velocity -= slope * sinking;
        self.climb += sinking;
        let landed = std::mem::take(&mut self.airborne).then(|| {
            let upright = upright_squared.sqrt();
            let impact = sinking / upright;
            let rebound = self.absorb(impact, handling, tuning) * upright;
            self.velocity -= slope * rebound;
            self.climb += rebound;
            impact
        });

        // Where two cells meet at an angle, lifting the car out could hand it energy.
        let budget = before.speed_squared() + 2.0 * gravity * (before.z - self.z);
        if budget < 0.0 {
            (self.at, self.z, self.slope) = (before.at, before.z, before.slope);
        }
        self.limit_speed_squared(budget.max(0.0));
        landed
    }

    /// Takes the cost of a landing, and gives the speed of the bounce.
    fn absorb(&mut self, impact: f64, handling: &Handling, tuning: &DustupTuning) -> f64 {
        let soft = tuning.soft_landing * handling.springs;
        let excess = (impact - soft).max(0.0);
        let crooked = self.facing.cross(self.velocity).abs() / self.velocity.length().max(1.0);
        let loss =
            tuning.landing_loss * excess + tuning.crooked_loss * crooked * (excess / soft).min(1.0);
        let kept = (1.0 - loss).max(0.0);
        self.velocity = self.velocity * kept;
        self.climb *= kept;
        excess * tuning.bounce
    }
}

/// The engine, the brake and rolling resistance, as one forward acceleration.
fn pull(forward: f64, controls: Controls, handling: &Handling, tuning: &DustupTuning) -> f64 {
    let engine = |speed: f64, top: f64| {
        let share = speed.max(0.0) / top;
        tuning.power * handling.power * (1.0 - share * share).max(-1.0)
    };
    let to_stop = forward / DT;
    if controls.brake && forward > STOPPED {
        -(tuning.brake * handling.grip.min(1.0)).min(to_stop)
    } else if controls.brake {
        -engine(-forward, tuning.reverse_speed)
    } else {
        let most = tuning.rolling + tuning.drag * forward.abs();
        controls.throttle * engine(forward, tuning.top_speed * handling.speed)
            - (1.0 - controls.throttle) * to_stop.clamp(-most, most)
    }
}
