//! The HUD: score, multiplier, mugs, round, and who is still to serve.

use super::inks::{AMBER, RED};
use super::{Look, MugFigure};
use crate::prelude::*;
use fairstep_sim::Game;
use fairstep_sim::barkeep::{Barkeep, Stage as RoundStage};
use std::f32::consts::TAU;

const PALETTE: Palette = <Barkeep as View>::PALETTE;
/// The marks around the multiplier, which fill as the streak nears the next.
const PIPS: u32 = 10;

pub(super) fn show(game: &Barkeep, look: &Look, frame: &Frame, stage: &mut Stage) {
    let (strip, layout, tuning) = (frame.hud_strip(), look.layout, game.tuning());
    let start = vec2(strip.min.x, strip.center().y);
    // From the tightest phone to a stage with room to spare.
    let roomy = ease::progress(layout.sign.x - strip.min.x, 300.0, 400.0);

    let step = tuning.streak_step;
    let topped = game.multiplier() == tuning.top_multiplier;
    let glow = look.multiplier_rose.is_some_and(|at| frame.clock - at < 0.8);
    let score = Score {
        points: game.score(),
        multiplier: game.multiplier(),
        pips: if topped { PIPS } else { game.streak() % step * PIPS / step },
        badge: 112.0 + 14.0 * roomy,
        glow,
    };
    stage.show(0u8, score, Place::hud(start));

    let count = match game.phase().stage {
        RoundStage::BonusReady | RoundStage::Bonus | RoundStage::BonusTally => {
            ("Cans", format!("{}/{}", game.bonus().hits, game.bonus().cans))
        }
        _ => ("To serve", game.customers_left().to_string()),
    };
    let (round_at, count_at) = if layout.sign_has_own_row {
        (layout.sign.with_x(strip.min.x), layout.sign.with_x(frame.safe.max.x - 88.0))
    } else {
        let x = (strip.max.x - 82.0).max(layout.sign.x + 150.0);
        (start.with_x(x - 64.0 - 24.0 * roomy), start.with_x(x))
    };
    let tally = RoundStatus {
        lives: game.lives(),
        mugs: tuning.mugs.max(game.lives()),
        mugs_at: start + Vec2::X * (147.0 + 32.0 * roomy),
        mugs_width: 80.0 + 36.0 * roomy + if layout.sign_has_own_row { 18.0 } else { 0.0 },
        round: game.round(),
        round_at,
        count,
        count_at,
    };
    stage.show(0u8, tally, Place::hud(Vec2::ZERO));
}

#[derive(Component, Clone, PartialEq)]
struct Score {
    points: u64,
    multiplier: u32,
    pips: u32,
    badge: f32,
    glow: bool,
}

impl Figure for Score {
    fn draw(&self, pen: &mut Pen) {
        hud::readout(pen, "Score", "", 0.0, 0.0, PALETTE);
        let digits = Type::new(theme::LARGE, PALETTE.ink).within(self.badge - 25.0);
        pen.text(&text::grouped(self.points), 0.0, 8.0, digits);
        pen.with(pose(self.badge, 0.0, 0.0, if self.glow { 1.2 } else { 1.0 }), |pen| {
            for pip in 0..PIPS {
                let at = Vec2::from_angle(TAU * (pip as f32 / PIPS as f32 - 0.25)) * 19.0;
                let (radius, ink) =
                    if pip < self.pips { (2.6, AMBER) } else { (1.6, PALETTE.raised()) };
                pen.disc(at.x, at.y, radius, ink);
            }
            let (fill, ink) = match self.multiplier {
                1 => (PALETTE.raised(), PALETTE.ink),
                _ => (AMBER, PALETTE.ground),
            };
            pen.disc(0.0, 0.0, 14.5, fill);
            let times = Type::new(theme::BODY, ink).centered().within(25.0);
            pen.text(&format!("×{}", self.multiplier), 0.0, 0.0, times);
        });
    }
}

#[derive(Component, Clone, PartialEq)]
struct RoundStatus {
    lives: u32,
    mugs: u32,
    mugs_at: Vec2,
    mugs_width: f32,
    round: u32,
    round_at: Vec2,
    count: (&'static str, String),
    count_at: Vec2,
}

impl Figure for RoundStatus {
    fn draw(&self, pen: &mut Pen) {
        let pitch = self.mugs_width / self.mugs.max(4) as f32;
        let Vec2 { x, y } = self.mugs_at;
        hud::readout(pen, "Mugs", "", x - 6.0, y, PALETTE);
        for mug in 0..self.mugs {
            let size = (pitch / 25.0).min(0.9);
            pen.with(pose(x + 5.0 + mug as f32 * pitch, y + 19.0, 0.0, size), |pen| {
                if mug < self.lives {
                    MugFigure::Full.draw(pen);
                } else {
                    pen.icon(Icon::CROSS, -2.0, -11.0, 22.0, RED);
                }
            });
        }
        let round = self.round.to_string();
        hud::readout(pen, "Round", &round, self.round_at.x, self.round_at.y, PALETTE);
        hud::readout(pen, self.count.0, &self.count.1, self.count_at.x, self.count_at.y, PALETTE);
    }
}
