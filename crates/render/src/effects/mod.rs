//! The kinds of effect that all games share. They have their own random stream.

mod captions;
mod particles;

pub use particles::{Bit, Burst};

use crate::theme::{FRONT_Z, Palette};
use crate::{Frame, Ink, Place, Stage, Wash};
use bevy::prelude::*;
use captions::Captions;
use fairstep_sim::Dice;
use particles::Particles;

/// How long a flash lasts, and the least time between two: never over three a second.
const FLASH_SECONDS: f32 = 0.35;

/// One cabinet's particles, floating text, banner, shake and flash.
/// Positions are in the game's world, as for [`Place::world`].
pub struct Effects {
    dice: Dice,
    particles: Particles,
    captions: Captions,
    shake: f32,
    flash: Option<(Ink, f32)>,
}

impl Default for Effects {
    fn default() -> Self {
        let dice = Dice::new(0, "effects");
        Self { dice, particles: default(), captions: default(), shake: 0.0, flash: None }
    }
}

impl Effects {
    /// A number from `low` to `high`, for a flicker or a scatter.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.dice.between(low.into(), high.into()) as f32
    }

    /// Throws `count` particles. When the pool is full, the oldest make way.
    pub fn burst(&mut self, count: u32, burst: Burst) {
        for _ in 0..count {
            self.particles.spawn(&burst, &mut self.dice);
        }
    }

    /// Throws this frame's share of `rate` particles a second.
    pub fn stream(&mut self, rate: f32, frame: &Frame, burst: Burst) {
        let count = rate * frame.dt + self.between(0.0, 1.0);
        self.burst(count as u32, burst);
    }

    /// Floats `text`, such as a score, up from `at`.
    pub fn float(&mut self, text: impl Into<String>, at: Vec2, ink: Ink) {
        self.captions.float(text.into(), at, ink);
    }

    /// Announces something for a moment, in the upper part of the stage.
    pub fn banner(&mut self, title: impl Into<String>, detail: impl Into<String>) {
        self.captions.announce(title.into(), detail.into());
    }

    /// Shakes the world by up to `strength` stage units, unless motion is reduced.
    pub fn shake(&mut self, strength: f32) {
        self.shake = self.shake.max(strength);
    }

    /// Washes the stage with `ink` for a moment, unless motion is reduced.
    pub fn flash(&mut self, ink: Ink) {
        self.flash.get_or_insert((ink, 0.0));
    }

    /// Whether nothing is left to animate.
    pub fn is_still(&self) -> bool {
        self.particles.is_empty()
            && self.captions.is_empty()
            && self.shake == 0.0
            && self.flash.is_none()
    }

    /// Lets the frame's time pass, and gives the offset of the shake.
    pub(crate) fn advance(&mut self, frame: &Frame) -> Vec2 {
        self.particles.advance(frame.dt);
        self.captions.advance(frame.dt);
        let flash = self.flash.map(|(ink, age)| (ink, age + frame.dt));
        self.flash = flash.filter(|(_, age)| *age < FLASH_SECONDS);
        self.shake = (self.shake * (-7.0 * frame.dt).exp() - frame.dt).max(0.0);
        let wobble = vec2((frame.clock * 71.0).sin(), (frame.clock * 53.0).cos());
        if frame.calm { Vec2::ZERO } else { wobble * self.shake }
    }

    pub(crate) fn show(&self, frame: &Frame, palette: Palette, stage: &mut Stage) {
        self.particles.show(stage);
        self.captions.show(frame, palette, stage);
        if let Some((ink, age)) = self.flash.filter(|_| !frame.calm) {
            let place =
                Place::fixed(Vec2::ZERO, FRONT_Z - 1.0).faded(0.3 * (1.0 - age / FLASH_SECONDS));
            stage.show(u64::MAX, Wash { size: frame.size, ink }, place);
        }
    }
}
