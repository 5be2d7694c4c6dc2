//! Exact motion: the closed form of an arc, evaluated from where and when it began.
//!
//! Nothing is summed step by step, so rounding never builds up and never depends on the step.

use crate::{Time, V2};
use serde::Serialize;
use std::f64::consts::{PI, TAU};

/// Where a body is, how it moves, and how it is turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Pose {
    /// The body's centre.
    pub position: V2,
    /// Distance a second.
    pub velocity: V2,
    /// Radians from -π to π. At 0 the body's own `y` is the world's; positive is anticlockwise.
    pub angle: f64,
}

/// An arc under a steady pull, a steady thrust along the body's own `y`, and a steady spin.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Trajectory {
    /// When the arc began.
    pub since: Time,
    /// The pose then.
    pub start: Pose,
    /// The acceleration that does not turn with the body.
    pub pull: V2,
    /// The acceleration that does.
    pub thrust: f64,
    /// Radians a second.
    pub spin: f64,
}

impl Trajectory {
    /// An arc under `pull` alone.
    pub fn coasting(since: Time, start: Pose, pull: V2) -> Self {
        Self { since, start, pull, thrust: 0.0, spin: 0.0 }
    }

    /// The pose at `time`.
    pub fn at(&self, time: Time) -> Pose {
        let (start, t) = (self.start, (time - self.since).seconds());
        let turned = self.spin * t;
        let (mut for_speed, mut for_place) = (self.pull, self.pull * 0.5);
        if self.thrust != 0.0 {
            let push = V2::from_angle(start.angle).perp() * self.thrust;
            let twice_integrated = push.times(turning_weight(turned));
            for_speed += push + twice_integrated.perp() * turned;
            for_place += twice_integrated;
        }
        let angle = start.angle + turned;
        Pose {
            position: start.position + (start.velocity + for_place * t) * t,
            velocity: start.velocity + for_speed * t,
            angle: if angle.abs() <= PI { angle } else { libm::remainder(angle, TAU) },
        }
    }

    /// Seconds in which no point within `radius` of the centre can travel `distance`, counted
    /// from a moment at which the centre has `velocity`.
    pub fn least_seconds_to_cover(&self, distance: f64, velocity: V2, radius: f64) -> f64 {
        let speed = velocity.length() + self.spin.abs() * radius;
        let acceleration = self.pull.length() + self.thrust.abs();
        let end_speed = (speed * speed + 2.0 * acceleration * distance).sqrt();
        if distance > 0.0 { 2.0 * distance / (speed + end_speed) } else { 0.0 }
    }
}

/// `(e^ix - 1 - ix) / (ix)²`: a thrust that turns through `x` moves a body by this, times t².
fn turning_weight(x: f64) -> V2 {
    let square = x * x;
    if x.abs() > 0.25 {
        let turn = V2::from_angle(x);
        return V2::new(1.0 - turn.x, x - turn.y) / square;
    }
    // Those differences cancel near 0, so sum their series, whose terms are (ix)ⁿ / (n + 2)!.
    let series = |factorials: [f64; 6]| {
        factorials.iter().rev().fold(0.0, |sum, factorial| 1.0 / factorial - square * sum)
    };
    V2::new(
        series([2.0, 24.0, 720.0, 40_320.0, 3_628_800.0, 479_001_600.0]),
        series([6.0, 120.0, 5_040.0, 362_880.0, 39_916_800.0, 6_227_020_800.0]) * x,
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;

    fn random_arc(dice: &mut Dice, spin: f64) -> Trajectory {
        let mut vector = |size: f64| V2::new(dice.between(-size, size), dice.between(-size, size));
        let (position, velocity, pull) = (vector(100.0), vector(10.0), vector(2.0));
        let start = Pose { position, velocity, angle: dice.between(-PI, PI) };
        Trajectory { since: Time::START, start, pull, thrust: dice.between(1.0, 6.0), spin }
    }

    /// Position and velocity after `seconds`, by classical Runge-Kutta.
    fn runge_kutta(arc: &Trajectory, seconds: f64) -> (V2, V2) {
        let acceleration =
            |t: f64| arc.pull + V2::new(0.0, arc.thrust).rotate(arc.start.angle + arc.spin * t);
        let (mut position, mut velocity) = (arc.start.position, arc.start.velocity);
        let h = seconds / 2000.0;
        for slice in 0..2000 {
            let [a, b, c] = [0.0, 0.5, 1.0].map(|part| acceleration((f64::from(slice) + part) * h));
            position += velocity * h + (a + b * 2.0) * (h * h / 6.0);
            velocity += (a + b * 4.0 + c) * (h / 6.0);
        }
        (position, velocity)
    }

    #[test]
    fn turning_under_thrust_agrees_with_runge_kutta_at_every_size_of_spin() {
        let dice = &mut Dice::new(1, "test");
        for spin in [0.0, 1e-12, 1e-8, 1e-5, 1e-3, 0.0624, 0.0626, 0.3, 1.0, 3.0] {
            for arc in [spin, -spin].map(|spin| random_arc(dice, spin)) {
                let pose = arc.at(Time::from_seconds(4.0));
                let (position, velocity) = runge_kutta(&arc, 4.0);
                assert!((pose.position - position).length() < 1e-10, "{arc:?}");
                assert!((pose.velocity - velocity).length() < 1e-10, "{arc:?}");
                assert!(pose.angle.abs() <= PI);
            }
        }
    }

    #[test]
    fn no_point_of_a_body_outruns_the_bound() {
        let dice = &mut Dice::new(2, "test");
        for _ in 0..5000 {
            let (spin, distance) = (dice.between(-3.0, 3.0), dice.between(0.01, 30.0));
            let arc = random_arc(dice, spin);
            let corner = |pose: Pose| pose.position + V2::new(4.0, 0.0).rotate(pose.angle);
            let seconds = arc.least_seconds_to_cover(distance, arc.start.velocity, 4.0);
            let moved = corner(arc.at(Time::from_seconds(seconds))) - corner(arc.start);
            assert!(moved.length() <= distance + 1e-7, "{arc:?}");
        }
    }

    #[test]
    fn the_bound_is_met_by_a_body_that_speeds_up_in_a_straight_line() {
        let up = V2::new(0.0, 1.0);
        let start = Pose { velocity: up * 5.0, ..Pose::default() };
        let arc = Trajectory { thrust: 1.0, ..Trajectory::coasting(Time::START, start, up * 3.0) };
        // 5 m/s and 4 m/s² cover 33 m in 3 s, and so does the rim of a wheel that makes up 3 m/s.
        assert_eq!(arc.least_seconds_to_cover(33.0, up * 5.0, 6.0), 3.0);
        assert_eq!(
            Trajectory { spin: -0.5, ..arc }.least_seconds_to_cover(33.0, up * 2.0, 6.0),
            3.0
        );
        assert_eq!(arc.least_seconds_to_cover(0.0, V2::ZERO, 6.0), 0.0);
    }

    #[test]
    fn the_angle_grows_with_the_spin_and_wraps_at_half_a_turn() {
        let start = Pose { angle: 1.0, ..Pose::default() };
        let arc = Trajectory { spin: 0.5, ..Trajectory::coasting(Time::START, start, V2::ZERO) };
        assert_eq!([3.0, 6.0].map(|t| arc.at(Time::from_seconds(t)).angle), [2.5, 4.0 - TAU]);
    }
}
