//! The sign over the room, which gives way to the band's stage.

use super::body::{self, Mood, SKINS};
use super::inks::{AMBER, BRASS, CREAM, LAMPLIGHT, LEATHER, OXBLOOD, RED, SOOT, Scheme, TEAL};
use super::layout::Layout;
use crate::prelude::*;
use fairstep_sim::barkeep::{Barkeep, Stage as RoundStage, Venue};
use theme::{HUD_Z, SMALL};

/// The band's bars of music in a second.
pub(super) const BEAT: f32 = 1.5;

pub(super) fn show(
    game: &Barkeep,
    layout: Layout,
    frame: &Frame,
    stage: &mut Stage,
    effects: &mut Effects,
) {
    let phase = game.phase();
    let place = Place::fixed(layout.sign, HUD_Z - 2.0);
    if phase.stage != RoundStage::Band {
        let bonus = matches!(
            phase.stage,
            RoundStage::BonusReady | RoundStage::Bonus | RoundStage::BonusTally
        );
        return stage.show(0u8, Sign { venue: game.venue(), bonus }, place);
    }
    let (age, left) = ((frame.at - phase.began).seconds(), (phase.ends - frame.at).seconds());
    let band = Band {
        pose: body::pose_at(frame.clock * BEAT),
        open: (ease::out(age.min(left) as f32 / 0.3) * 8.0) as u8,
        left: (left / (age + left).max(0.01) * 24.0).ceil() as u8,
    };
    // Between tight readouts the stage can be no wider than the sign.
    stage.show(0u8, band, place.scaled(if frame.safe.width() < 700.0 { 0.92 } else { 1.0 }));
    let at =
        vec2(effects.between(0.1, 0.9) * layout.width, effects.between(0.0, 3.5) * layout.pitch);
    let notes = Burst::of(Bit::Piece(note), at, 1.0, &[LAMPLIGHT, CREAM]);
    effects.stream(
        9.0,
        frame,
        Burst { velocity: vec2(0.0, -24.0), scatter: 12.0, life: 0.9, ..notes },
    );
}

fn note(pen: &mut Pen, ink: Ink) {
    pen.path("M-4-9L8-12V4H6V-7L-2-5V7H-4z", ink);
    pen.oval(-5.6, 7.0, 3.6, 2.8, ink);
    pen.oval(4.4, 4.0, 3.6, 2.8, ink);
}

#[derive(Component, Clone, PartialEq)]
struct Sign {
    venue: Venue,
    bonus: bool,
}

impl Figure for Sign {
    fn draw(&self, pen: &mut Pen) {
        const BOARD: &str =
            "M-66-23H66Q66-14 76-13V13Q66 14 66 23H-66Q-66 14-76 13V-13Q-66-14-66-23z";
        let name = if self.bonus { "Hit the cans" } else { self.venue.name() }.to_uppercase();
        let (first, last) = name.rsplit_once(' ').unwrap_or(("", &name));

        pen.stroke(BOARD, 4.0, BRASS);
        pen.path(BOARD, Scheme::of(self.venue).panel.shade(0.3));
        pen.text(first, 0.0, -11.5, Type::new(SMALL, CREAM).spaced().centered());
        pen.text(last, 0.0, 8.0, Type::new(22.0, LAMPLIGHT).spaced().centered().shadowed(SOOT));
        for x in [-63.0, 63.0] {
            pen.icon(Icon::STAR, x, 0.0, 12.0, BRASS);
        }
    }
}

/// A banjo, a trumpet and a drum, between curtains.
#[derive(Component, Clone, PartialEq)]
struct Band {
    pose: u8,
    /// How far the curtains are drawn, of 8.
    open: u8,
    /// The time that remains, of 24.
    left: u8,
}

impl Figure for Band {
    fn draw(&self, pen: &mut Pen) {
        pen.rect(-82.0, -28.0, 164.0, 60.0, 6.0, LAMPLIGHT);
        for (index, x) in [-46.0, 2.0, 48.0].into_iter().enumerate() {
            let swing = body::swing(self.pose + 2 * index as u8);
            pen.disc(x, 0.0, 25.0, LAMPLIGHT.lit(0.55));
            pen.with(pose(x, 27.0, swing.x * 0.09, 0.84), |pen| {
                musician(pen, index, body::swing(self.pose * 2));
            });
        }
        let width = 82.0 - 9.0 * f32::from(self.open);
        for side in [-1.0, 1.0] {
            let drawn = vec2(-side * width / 10.0, 1.0);
            pen.with(
                Affine2::from_scale_angle_translation(drawn, 0.0, vec2(side * 83.0, 0.0)),
                |pen| {
                    pen.path("M0-29H12Q11 0 8 10L10 28H0z", RED.shade(0.1));
                    pen.path("M3-29H5L4 28H2zM8-29H9.5L7 28H6z", RED.shade(0.35));
                },
            );
        }
        pen.rect(-85.0, 26.0, 170.0, 9.0, 3.0, OXBLOOD);
        pen.rect(-82.0, 28.5, 164.0 * f32::from(self.left) / 24.0, 4.0, 0.0, AMBER);
    }
}

fn musician(pen: &mut Pen, index: usize, beat: Vec2) {
    let skin = SKINS[[1, 3, 0][index]];
    pen.path("M-14 0V-14Q-14-26 0-26Q14-26 14-14V0z", RED);
    pen.stroke("M-8-22V-1M0-24V-1M8-22V-1", 2.6, CREAM);
    pen.at(0.0, -37.0 + beat.y, |pen| {
        body::head(pen, skin, Mood::Merry);
        pen.rect(-10.0, -20.0, 20.0, 10.0, 2.0, AMBER);
        pen.rect(-10.0, -14.0, 20.0, 3.5, 0.0, SOOT);
        pen.stroke("M-16-9.5H16", 3.0, AMBER.shade(0.15));
    });
    let hand = match index {
        0 => {
            pen.stroke("M0-11L27-27", 4.0, LEATHER.shade(0.4));
            pen.disc(-4.0, -10.0, 11.0, LEATHER.shade(0.4));
            pen.disc(-4.0, -10.0, 8.5, CREAM);
            pen.disc(20.0, -22.0, 3.6, skin);
            vec2(-5.0, -11.0 + beat.x * 4.0)
        }
        1 => {
            pen.with(pose(-3.0, -29.0, beat.y * 0.12, 1.0), |pen| {
                pen.path("M0-1.5H-16Q-22-2-26-9V9Q-22 2-16 1.5H0z", AMBER.shade(0.25));
                pen.stroke("M-6 1V6H-15V1M-9-1V-4M-12-1V-4", 1.6, AMBER.shade(0.25));
            });
            vec2(-12.0, -23.0)
        }
        _ => {
            pen.rect(-17.0, -13.0, 34.0, 13.0, 2.0, TEAL);
            pen.stroke("M-17-13H17M-15-11L-8-1L0-11L8-1L15-11", 1.8, CREAM);
            let other = vec2(-16.0, -22.0 - beat.x * 5.0);
            body::limb(pen, other, vec2(-4.0, -19.0 - beat.x * 5.0), 2.0, SOOT);
            pen.disc(other.x, other.y, 3.6, skin);
            let hand = vec2(17.0, -22.0 + beat.x * 5.0);
            body::limb(pen, hand, vec2(4.0, -19.0 + beat.x * 5.0), 2.0, SOOT);
            hand
        }
    };
    pen.disc(hand.x, hand.y, 3.8, skin);
}
