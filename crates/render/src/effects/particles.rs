//! Particles, from a bounded pool and in one mesh.

use crate::theme::EFFECTS_Z;
use crate::{Ink, Pen, Place, Stage, ease, pose};
use bevy::prelude::*;
use fairstep_sim::Dice;
use std::collections::VecDeque;
use std::f32::consts::{PI, TAU};

const POOL: usize = 320;

/// What a particle looks like.
#[derive(Clone, Copy, Debug)]
pub enum Bit {
    /// A drop that shrinks.
    Drop,
    /// A cloud that grows and thins.
    Puff,
    /// A tumbling sliver.
    Shard,
    /// A tumbling scrap of paper.
    Confetti,
    /// A streak along its own path.
    Spark,
    /// A circle that widens.
    Ripple,
    /// A tumbling drawing, such as a part of something broken. It starts at the burst's `angle`
    /// and exact `size`.
    Piece(fn(&mut Pen, Ink)),
}

/// How particles are thrown. Lengths are in the game's world units.
#[derive(Clone, Copy, Debug)]
pub struct Burst<'a> {
    /// What they look like.
    pub bit: Bit,
    /// Where they start.
    pub at: Vec2,
    /// Each takes one of these.
    pub inks: &'a [Ink],
    /// About their radius.
    pub size: f32,
    /// The velocity that they share.
    pub velocity: Vec2,
    /// The most speed that each adds, in any direction.
    pub scatter: f32,
    /// Their acceleration.
    pub gravity: Vec2,
    /// The share of their speed that they lose in a second, as a rate.
    pub drag: f32,
    /// About how many seconds they last.
    pub life: f32,
    /// The turn at which a [`Bit::Piece`] starts.
    pub angle: f32,
    /// The y at which they bounce, on the side that gravity pulls toward.
    pub floor: Option<f32>,
}

impl<'a> Burst<'a> {
    /// Particles that stay where they start for 0.7 s. Set other fields to move them.
    pub fn of(bit: Bit, at: Vec2, size: f32, inks: &'a [Ink]) -> Self {
        let (velocity, gravity) = (Vec2::ZERO, Vec2::ZERO);
        let (scatter, drag, life, angle) = (0.0, 0.0, 0.7, 0.0);
        Self { bit, at, inks, size, velocity, scatter, gravity, drag, life, angle, floor: None }
    }
}

struct Particle {
    /// Its own position, size, velocity, life and angle, in the burst's fields.
    state: Burst<'static>,
    ink: Ink,
    spin: f32,
    age: f32,
}

#[derive(Default)]
pub(super) struct Particles {
    live: VecDeque<Particle>,
    moves: u32,
}

/// All of a cabinet's particles; the count of moves says when to draw them again.
#[derive(Component, Clone, PartialEq)]
struct ParticlesKey(u32);

impl Particles {
    pub(super) fn is_empty(&self) -> bool {
        self.live.is_empty()
    }

    pub(super) fn spawn(&mut self, burst: &Burst, dice: &mut Dice) {
        let Some(&ink) = burst.inks.get(dice.below(burst.inks.len() as u32) as usize) else {
            return;
        };
        let mut between = |low: f32, high: f32| dice.between(low.into(), high.into()) as f32;
        let Burst {
            bit,
            at,
            mut size,
            velocity,
            scatter,
            gravity,
            drag,
            life,
            mut angle,
            floor,
            ..
        } = *burst;
        let velocity = velocity + Vec2::from_angle(between(0.0, TAU)) * scatter * between(0.2, 1.0);
        let mut spin = between(-3.0, 3.0);
        if !matches!(bit, Bit::Piece(_) | Bit::Ripple) {
            (size, angle, spin) = (size * between(0.6, 1.3), between(-PI, PI), spin * 4.0);
        }
        let life = life * between(0.75, 1.25);
        let state = Burst {
            bit,
            at,
            inks: &[],
            size,
            velocity,
            scatter,
            gravity,
            drag,
            life,
            angle,
            floor,
        };
        if self.live.len() == POOL {
            self.live.pop_front();
        }
        self.live.push_back(Particle { state, ink, spin, age: 0.0 });
        self.moves = self.moves.wrapping_add(1);
    }

    pub(super) fn advance(&mut self, dt: f32) {
        if dt > 0.0 {
            self.live.retain_mut(|particle| particle.advance(dt));
            self.moves = self.moves.wrapping_add(1);
        }
    }

    pub(super) fn show(&self, stage: &mut Stage) {
        if !self.is_empty() {
            stage.show_with(
                0u8,
                ParticlesKey(self.moves),
                Place::world(Vec2::ZERO, EFFECTS_Z),
                |pen| {
                    self.live.iter().for_each(|particle| particle.draw(pen));
                },
            );
        }
    }
}

impl Particle {
    fn advance(&mut self, dt: f32) -> bool {
        let Burst { at, velocity, gravity, drag, angle, floor, life, .. } = &mut self.state;
        *at += (*velocity + *gravity * dt / 2.0) * dt;
        *velocity = (*velocity + *gravity * dt) * (-*drag * dt).exp();
        *angle += self.spin * dt;
        if let Some(floor) = floor.filter(|floor| (at.y - floor) * gravity.y > 0.0) {
            at.y = floor;
            *velocity = vec2(velocity.x * 0.6, -gravity.y.signum() * velocity.y.abs() * 0.35);
            self.spin *= 0.5;
        }
        self.age += dt;
        self.age < *life
    }

    fn draw(&self, pen: &mut Pen) {
        let Burst { bit, at, size, velocity, angle, life, .. } = self.state;
        let spent = self.age / life;
        let ink = self.ink.faded(1.0 - ease::progress(spent, 0.6, 1.0));
        let thinning = self.ink.faded(1.0 - spent);
        let angle = if matches!(bit, Bit::Spark) { velocity.to_angle() } else { angle };
        let scale = match bit {
            Bit::Drop | Bit::Spark => 1.0 - 0.6 * spent,
            Bit::Puff => 0.6 + 1.2 * ease::out(spent),
            Bit::Ripple => 0.2 + 0.8 * ease::out(spent),
            Bit::Piece(_) => 1.0 - ease::progress(spent, 0.85, 1.0),
            Bit::Shard | Bit::Confetti => 1.0,
        };
        pen.with(pose(at.x, at.y, angle, size * scale), |pen| match bit {
            Bit::Drop => pen.disc(0.0, 0.0, 1.0, ink),
            Bit::Puff => pen.disc(0.0, 0.0, 1.0, thinning),
            Bit::Shard => pen.path("M-1-.5L1.3-.2L-.4 .8z", ink),
            Bit::Confetti => pen.rect(-1.0, -0.5, 2.0, (angle * 1.7).cos(), 0.0, ink),
            Bit::Spark => pen.path("M-2.5 0L0-.45L1 0L0 .45z", ink),
            Bit::Ripple => pen.ring(0.0, 0.0, 1.0, 0.1, thinning),
            Bit::Piece(draw) => draw(pen, self.ink),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pool_is_bounded_and_empties() {
        let (mut particles, dice) = (Particles::default(), &mut Dice::new(1, "test"));
        let burst = Burst::of(Bit::Drop, Vec2::ZERO, 1.0, &[Ink::WHITE]);
        (0..10 * POOL).for_each(|_| particles.spawn(&burst, dice));
        assert_eq!(particles.live.len(), POOL);
        particles.advance(burst.life * 1.3);
        assert!(particles.is_empty());
    }
}
