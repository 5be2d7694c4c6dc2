//! Curves for animation. Each takes its progress from 0 to 1, and holds still outside that.

use bevy::math::curve::{Curve, EaseFunction};

/// How far `value` has come from `from` to `to`, kept within 0 to 1.
pub fn progress(value: f32, from: f32, to: f32) -> f32 {
    if from == to { f32::from(value >= to) } else { ((value - from) / (to - from)).clamp(0.0, 1.0) }
}

/// Starts and stops gently.
pub fn smooth(progress: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped(progress)
}

/// Starts fast and stops gently.
pub fn out(progress: f32) -> f32 {
    EaseFunction::CubicOut.sample_clamped(progress)
}

/// Overshoots a little, and settles.
pub fn pop(progress: f32) -> f32 {
    EaseFunction::BackOut.sample_clamped(progress)
}

/// The share of the way to a target to go in `dt` seconds, the same at every frame rate.
pub fn chase(rate: f32, dt: f32) -> f32 {
    1.0 - (-rate * dt).exp()
}
