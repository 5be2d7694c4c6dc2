//! The keeper: bald, moustached and aproned.

use super::MugFigure;
use super::body::{self, Mood, SKINS};
use super::inks::{AMBER, CREAM, GLASS, RED, SOOT, TEAL};
use crate::prelude::*;

/// What the keeper is seen to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    /// Polishing a mug.
    Wait,
    /// Going from bar to bar.
    Walk,
    /// Pulling the tap.
    Pour,
    /// Holding out a hand for what slides home.
    Reach,
    /// Holding up an empty.
    Catch,
    /// Holding up a drink.
    Toast,
    /// Celebrating.
    Cheer,
    /// Mourning a mug.
    Despair,
}

/// The keeper, who faces the doors. The origin is level with the bar's top.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Keeper {
    /// Doing what.
    pub deed: Deed,
    /// The pose within it.
    pub pose: u8,
}

impl Figure for Keeper {
    fn draw(&self, pen: &mut Pen) {
        let (skin, swing) = (SKINS[0], body::swing(self.pose));
        let rub = swing * 2.5;
        // The far hand, then the near elbow and hand.
        let (mood, lean, far, elbow, near) = match self.deed {
            Deed::Wait => {
                (Mood::Calm, 0.0, vec2(20.0, -9.0), vec2(-6.0, -6.0), vec2(11.0, -14.0) + rub)
            }
            Deed::Walk => {
                (Mood::Calm, -0.08, vec2(20.0, -44.0), vec2(-20.0, -20.0), vec2(-22.0, -36.0))
            }
            Deed::Pour => (Mood::Calm, 0.14, vec2(30.0, -40.0), vec2(6.0, -9.0), vec2(24.0, -13.0)),
            Deed::Reach => (Mood::Calm, 0.08, vec2(27.0, -17.0), vec2(5.0, -7.0), vec2(24.0, -6.0)),
            Deed::Catch | Deed::Toast => {
                (Mood::Merry, -0.08, vec2(25.0, -34.0), vec2(-19.0, -10.0), vec2(-11.0, -2.0))
            }
            Deed::Cheer => (
                Mood::Merry,
                swing.x * 0.08,
                vec2(24.0, -46.0) + rub,
                vec2(-20.0, -29.0),
                vec2(-23.0, -46.0) - rub,
            ),
            Deed::Despair => {
                (Mood::Dismayed, -0.1, vec2(16.0, -46.0), vec2(-22.0, -29.0), vec2(-12.0, -46.0))
            }
        };
        let mirrored = Affine2::from_scale(vec2(-1.0, 1.0));
        let stride = if self.deed == Deed::Walk { 11.0 } else { 3.0 };
        let step = if self.deed == Deed::Walk { self.pose } else { 0 };
        pen.with(mirrored, |pen| body::legs(pen, step, stride, Ink::hex(0x3d4a66), SOOT));
        pen.with(pose(0.0, 0.0, lean, 1.0), |pen| {
            let shoulder = vec2(9.0, -21.0);
            let joints = [shoulder, shoulder.midpoint(far) + vec2(4.0, 3.0), far];
            body::arm(pen, joints, 7.5, CREAM.shade(0.16), skin);
            pen.path("M-16 6Q-20-29-1-29Q15-29 19-8Q21 0 18 6z", TEAL);
            pen.path("M-4-29H11L7-11z", CREAM);
            pen.disc(8.0, -8.0, 1.3, AMBER);
            pen.path("M-16-3Q2 0 20-3L19 21Q2 25-15 21z", CREAM);
            pen.path("M-16-3L-8-2L-7 23L-15 21z", CREAM.shade(0.14));
            pen.stroke("M-16-2Q2 1 19-2M-16-2L-22 5M-16-2L-23-3", 2.2, RED);
            pen.stroke("M2 7H13V12Q7 17 2 12z", 1.2, CREAM.shade(0.3));
            pen.with(pose(2.0, -43.0, 0.0, 1.15) * mirrored, |pen| {
                body::head(pen, skin, mood);
                pen.path("M8-9Q17-8 14 0L8-1Q10-5 8-9z", SOOT.lit(0.1));
                pen.stroke("M-6-10Q-2-11.5 2-10", 1.5, skin.lit(0.7));
                pen.stroke("M1-13Q-1-19 4-18M4-12.5Q5-16 8-15", 1.2, SOOT.lit(0.1));
                body::moustache(pen, SOOT.lit(0.1));
            });
            pen.path("M5-25L-2-29V-21zM5-25L12-29V-21z", RED);
            pen.disc(5.0, -25.0, 2.0, RED.shade(0.25));
            match self.deed {
                Deed::Wait => {
                    pen.with(pose(18.0, -8.0, -0.2, 0.75), |pen| MugFigure::Empty.draw(pen))
                }
                Deed::Catch => {
                    pen.with(pose(31.0, -28.0, 0.2, 0.9), |pen| MugFigure::Empty.draw(pen))
                }
                Deed::Toast => {
                    pen.with(pose(34.0, -26.0, 0.15, 1.15), |pen| MugFigure::Full.draw(pen))
                }
                _ => {}
            }
            let shoulder = vec2(-8.0, -20.0);
            body::arm(pen, [shoulder, elbow, near], 8.0, CREAM, skin);
            let garter = shoulder.midpoint(elbow);
            let across = (elbow - shoulder).normalize().perp() * 3.2;
            body::limb(pen, garter - across, garter + across, 2.4, RED);
            if self.deed == Deed::Wait {
                pen.at(near.x, near.y, |pen| pen.path("M0-4Q8-5 7 2L6 11L-1 9Q3 3 0-4z", GLASS));
            }
        });
        if self.deed == Deed::Pour {
            pen.stroke("M36-24V-4", 3.5, AMBER);
        }
    }
}
