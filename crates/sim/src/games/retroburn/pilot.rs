//! The bot. It glances at the craft a few times a second, misjudges a little, and corrects.

use super::hull::{LEG, RADIUS, STANCE};
use super::terrain::highest;
use super::{FULL_THROTTLE, FULL_TURN, Input, Pad, Phase, Retroburn, RetroburnTuning};
use crate::motion::Pose;
use crate::{Bot, Dice, Game, Seat, Skill, THINK, Time, V2};

/// The steepest lean, as sideways push over upward push.
const LEAN: f64 = 0.7;

/// How a pilot of one skill flies.
#[derive(Clone, Copy, Debug)]
struct Habits {
    /// Thoughts from one glance to the next.
    glance: u32,
    /// Whether it has only keys, which are on or off.
    keys: bool,
    /// It goes for the best-paying pad that has this much room, in metres.
    room_wanted: f64,
    /// The most by which it misplaces the pad for a whole flight, in metres.
    aim_error: f64,
    /// The most by which it misreads a speed at a glance, in m/s.
    speed_error: f64,
    /// The least and the most speed at which it means to touch, as shares of the limit.
    touch: (f64, f64),
    /// The share of the engine's spare thrust that it counts on for braking.
    braking: f64,
}

impl Habits {
    fn of(skill: Skill) -> Self {
        match skill {
            Skill::Newcomer => Self {
                glance: 9,
                keys: true,
                room_wanted: 12.0,
                aim_error: 5.0,
                speed_error: 0.8,
                touch: (0.4, 1.4),
                braking: 0.12,
            },
            Skill::Regular => Self {
                glance: 8,
                keys: true,
                room_wanted: 6.0,
                aim_error: 2.8,
                speed_error: 0.35,
                touch: (0.35, 0.95),
                braking: 0.35,
            },
            Skill::Expert => Self {
                glance: 8,
                keys: false,
                room_wanted: 3.0,
                aim_error: 1.2,
                speed_error: 0.1,
                touch: (0.45, 0.7),
                braking: 0.82,
            },
        }
    }
}

/// What a pilot means to do in one flight.
#[derive(Clone, Copy, Debug)]
struct Plan {
    launched: Time,
    pad: Pad,
    aim: f64,
    touch: f64,
}

/// Retroburn's computer player.
#[derive(Clone, Debug)]
pub struct Pilot {
    habits: Habits,
    dice: Dice,
    sent_to: Option<usize>,
    plan: Option<Plan>,
    /// Thoughts until the next glance, and until the stick is let go.
    wait: u32,
    tap: u32,
}

impl Bot<Retroburn> for Pilot {
    fn new(skill: Skill, _: Seat, dice: Dice) -> Self {
        Self { habits: Habits::of(skill), dice, sent_to: None, plan: None, wait: 0, tap: 0 }
    }

    #[inline]
    fn decide(&mut self, game: &Retroburn, send: &mut Vec<Input>) {
        (self.wait, self.tap) = (self.wait.saturating_sub(1), self.tap.saturating_sub(1));
        let held = game.controls();
        let (throttle, turn) = match game.phase() {
            Phase::Flying if self.wait == 0 => self.glance(game),
            Phase::Flying if self.tap > 0 => held,
            Phase::Flying => (held.0, 0),
            Phase::Landed | Phase::Crashed => (0, 0),
        };
        if throttle != held.0 {
            send.push(Input::Throttle(throttle));
        }
        if turn != held.1 {
            send.push(Input::Turn(turn));
        }
    }
}

impl Pilot {
    /// The same pilot, going always for the pad at this place in [`super::Site::pads`].
    /// With no such pad it chooses for itself.
    pub fn sent_to(self, pad: usize) -> Self {
        Self { sent_to: Some(pad), ..self }
    }

    fn plan(&mut self, game: &Retroburn) -> Plan {
        let launched = game.phase_began();
        if let Some(plan) = self.plan.filter(|plan| plan.launched == launched) {
            return plan;
        }
        let (habits, pads) = (self.habits, &game.site().pads);
        let roomy = pads.iter().filter(|pad| pad.width() - STANCE >= habits.room_wanted);
        let ordered = self.sent_to.and_then(|index| pads.get(index));
        let pad = *ordered.or(roomy.max_by_key(|pad| pad.multiplier)).unwrap_or(&pads[0]);
        let aim = pad.centre().x + habits.aim_error * self.dice.between(-1.0, 1.0);
        // Nobody comes down harder because the limit is kinder, or no limit could ever help.
        let limit = game.tuning().safe_descent.min(RetroburnTuning::default().safe_descent);
        let touch = limit * self.dice.between(habits.touch.0, habits.touch.1);
        *self.plan.insert(Plan { launched, pad, aim, touch })
    }

    /// Looks at the craft, and gives the throttle and the stick.
    fn glance(&mut self, game: &Retroburn) -> (u8, i8) {
        self.wait = self.habits.glance;
        let plan = self.plan(game);
        let mut seen = game.pose(game.now());
        let mut misread = || self.habits.speed_error * self.dice.between(-1.0, 1.0);
        seen.velocity += V2::new(misread(), misread());

        let (push, facing) = self.wanted_push(game, &plan, &seen);
        // It comes upright for the last moment, whatever the wind does.
        let height = (seen.position.y - LEG - plan.pad.height - 1.0).max(0.0);
        let allowed = game.tuning().safe_tilt.to_radians() * 0.7 + 0.08 * height;
        let lean = if facing.y > 0.0 { libm::atan(-facing.x / facing.y) } else { 0.0 };
        let turn = self.tap_through(seen.angle - lean.clamp(-allowed, allowed), game);
        (self.throttle_for(push, &seen, game), turn)
    }

    /// The acceleration that it wants of the engine, and the way that it wants to face.
    fn wanted_push(&self, game: &Retroburn, plan: &Plan, seen: &Pose) -> (V2, V2) {
        let (V2 { x, y }, velocity, pull) = (seen.position, seen.velocity, game.pull());
        let (offset, gravity) = (plan.aim - x, -pull.y);

        // Across: as fast as it can still stop from, easing off over the last metres.
        let slowing = (0.45 * gravity).min(0.9);
        let ease = slowing / 0.55;
        let root = (2.0 * slowing * offset.abs() + ease * ease).sqrt();
        let wanted_across = (root - ease).copysign(offset);
        let across = (wanted_across - velocity.x) * 0.9 - velocity.x * slowing / root - pull.x;

        // Down: toward a floor that clears the ridges on the way, until it is over the pad.
        let astray = (offset.abs() + velocity.x.abs() - 1.5).max(0.0);
        let mut floor = plan.pad.height + (0.8 * astray).min(10.0);
        if offset.abs() > 2.0 {
            let beyond = x - RADIUS.copysign(offset);
            let ground = game.site().terrain.between(beyond.min(plan.aim), beyond.max(plan.aim));
            floor = floor.max(highest(ground) + 2.0);
        }
        let height = y - LEG - floor;
        let braking = (self.habits.braking * (game.tuning().thrust - gravity)).max(0.05);
        let touch = if astray > 1.0 { 0.0 } else { plan.touch };
        let root = (2.0 * braking * (height - touch).max(0.0) + 4.0 * braking * braking).sqrt();
        let wanted_down = touch + root - 2.0 * braking + (0.5 * height).clamp(-3.0, 0.0);
        let easing = if height > touch { -velocity.y * braking / root } else { 0.0 };
        let up = gravity + (-wanted_down - velocity.y) * 1.6 + easing;

        // High up and sinking, it will burn for the sake of steering alone. It stays turned for that
        // while it rises, or each burn would be upright and only lift it again.
        let spare = if height > 5.0 { (across.abs() / LEAN).min(1.2 * gravity) } else { 0.0 };
        let push = |up: f64| V2::new(across.clamp(-LEAN * up, LEAN * up), up);
        (push(up.max(if velocity.y < 0.0 { spare } else { 0.0 })), push(up.max(spare)))
    }

    fn throttle_for(&self, push: V2, seen: &Pose, game: &Retroburn) -> u8 {
        let (held, full) = (game.controls().0, f64::from(FULL_THROTTLE));
        let useful = push.dot(V2::from_angle(seen.angle).perp());
        let level = (full * useful / game.tuning().thrust.max(0.01)).clamp(0.0, full);
        if self.habits.keys {
            if level > 0.45 * full { FULL_THROTTLE } else { 0 }
        } else if (level - f64::from(held)).abs() < 0.9 {
            held
        } else {
            (level + 0.5) as u8
        }
    }

    /// Starts a tap that turns the craft `angle` to the right, and gives the stick's level.
    fn tap_through(&mut self, angle: f64, game: &Retroburn) -> i8 {
        let (full, glance) = (f64::from(FULL_TURN), f64::from(self.habits.glance));
        let thoughts = angle / (game.tuning().turn_rate.to_radians() * THINK.seconds());
        if self.habits.keys {
            // No finger taps for less than two thoughts.
            self.tap = (thoughts.abs() + 0.5) as u32;
            if self.tap < 2 { 0 } else { full.copysign(angle) as i8 }
        } else {
            self.tap = self.habits.glance;
            (full * thoughts / glance + 0.3_f64.copysign(angle)).clamp(-full, full) as i8
        }
    }
}
