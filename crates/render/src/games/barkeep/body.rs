//! What everybody is made of: limbs, boots and a face.

use super::inks::{CREAM, RED, SOOT};
use super::layout::FLOOR;
use crate::prelude::*;
use std::f32::consts::TAU;

/// The poses in one cycle of any movement.
pub(super) const POSES: u8 = 8;
pub(super) const SKINS: [Ink; 4] =
    [Ink::hex(0xf3c49a), Ink::hex(0xd99a6c), Ink::hex(0xf6d0b0), Ink::hex(0xb0724c)];

/// What a face shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    /// Content to wait.
    Calm,
    /// Frowning.
    Impatient,
    /// Red and shouting.
    Cross,
    /// Smiling, with closed eyes.
    Merry,
    /// Aghast.
    Dismayed,
}

/// The pose that is `cycles` into a movement.
pub(super) fn pose_at(cycles: f32) -> u8 {
    (cycles.rem_euclid(1.0) * f32::from(POSES)) as u8
}

/// The cosine and sine of a pose's place in its cycle.
pub(super) fn swing(pose: u8) -> Vec2 {
    Vec2::from_angle(f32::from(pose) / f32::from(POSES) * TAU)
}

/// A straight, round-ended line that needs no tessellation.
pub(super) fn limb(pen: &mut Pen, from: Vec2, to: Vec2, width: f32, ink: Ink) {
    let side = (to - from).normalize_or_zero().perp() * width / 2.0;
    pen.facet(&[from + side, to + side, to - side, from - side].map(|at| (at.extend(0.0), ink)));
    for end in [from, to] {
        pen.disc(end.x, end.y, width / 2.0, ink);
    }
}

/// An arm through shoulder, elbow and hand.
pub(super) fn arm(pen: &mut Pen, joints: [Vec2; 3], width: f32, sleeve: Ink, skin: Ink) {
    let [shoulder, elbow, hand] = joints;
    limb(pen, shoulder, elbow, width, sleeve);
    limb(pen, elbow, hand, width * 0.9, sleeve);
    pen.disc(hand.x, hand.y, width * 0.58, skin);
}

/// Two legs that walk to the left, with feet `stride` from the middle at most.
pub(super) fn legs(pen: &mut Pen, pose: u8, stride: f32, trousers: Ink, boots: Ink) {
    for (side, depth) in [(-1.0, 0.25), (1.0, 0.0)] {
        let step = swing(pose) * side * stride;
        let foot = vec2(step.x + side * 3.0, FLOOR - (step.y * 0.4).max(0.0));
        limb(pen, vec2(side * 4.0, 8.0), foot - Vec2::Y * 6.0, 7.5, trousers.shade(depth));
        pen.at(foot.x, foot.y, |pen| {
            pen.path("M-4-8H4V0H-10Q-11-4-4-5z", boots.shade(depth));
        });
    }
}

/// A head around the origin, 13 in radius, that looks to the left.
pub(super) fn head(pen: &mut Pen, skin: Ink, mood: Mood) {
    let skin = if mood == Mood::Cross { skin.mix(RED, 0.55) } else { skin };
    pen.disc(0.0, 0.0, 13.0, skin.shade(0.14));
    pen.oval(-1.5, -0.3, 11.6, 12.4, skin);
    pen.disc(11.5, 1.5, 3.0, skin);
    pen.disc(4.0, 4.5, 2.8, skin.mix(RED, 0.3));
    if mood == Mood::Merry {
        pen.stroke("M-10-1Q-8-4.5-5.5-1M-1-1Q1.5-4.5 4-1", 1.5, SOOT);
    } else {
        for x in [-7.5, 1.0] {
            pen.oval(x, -2.0, 2.9, 3.2, Ink::WHITE);
            pen.disc(x - 0.9, -1.8, 1.7, SOOT);
        }
    }
    match mood {
        Mood::Calm => pen.stroke("M-7 7Q-3 10 1 6.5", 1.5, SOOT),
        Mood::Impatient => pen.stroke("M-7 8.5Q-3 7 1 8.5M-11-5L-5-4.5M-2-4.5L4.5-5", 1.8, SOOT),
        Mood::Cross | Mood::Dismayed => {
            let cross = mood == Mood::Cross;
            let brows = ["M-11-5.5L-6-8M0-8L5-5.5", "M-11.5-7L-5-3.5M-1.5-3.5L5-7"];
            pen.stroke(brows[usize::from(cross)], 2.2, SOOT);
            pen.path("M-8.5 11Q-9 5-3.5 5Q2.5 5 2 11Q-3 12.5-8.5 11z", SOOT);
            pen.rect(-6.0, 5.6, 5.5, 1.8, 0.0, CREAM);
        }
        Mood::Merry => pen.path("M-8 5.5H2Q1 11-3 11Q-7 11-8 5.5z", SOOT),
    }
    pen.oval(-5.5, 2.2, 3.4, 2.6, skin.mix(RED, 0.35));
}

/// A handlebar moustache, for [`head`].
pub(super) fn moustache(pen: &mut Pen, ink: Ink) {
    let half = "M0 0Q4-2 7 1Q10 3 12-1Q13 6 6 5.5Q2 5 0 2.5z";
    for side in [-0.9, 1.0] {
        let place = Affine2::from_scale_angle_translation(vec2(side, 0.85), 0.0, vec2(-5.0, 4.2));
        pen.with(place, |pen| pen.path(half, ink));
    }
}
