//! The picture of each event, and the banners between rounds.

use super::figures::LeavingCustomer;
use super::inks::{AMBER, CREAM, GLASS, LAMPLIGHT, RED, TEAL};
use super::layout::{FLOOR, Layout};
use super::{Deed, Look, MugFigure};
use crate::prelude::*;
use fairstep_sim::Game;
use fairstep_sim::barkeep::{BARS, Barkeep, Event, Loss, Stage as RoundStage};

const GRAVITY: Vec2 = vec2(0.0, 520.0);
const DUST: [Ink; 1] = [CREAM.faded(0.45)];

/// Names the round that is about to begin, and whoever is new in it.
pub(super) fn announce(game: &Barkeep, look: &mut Look, effects: &mut Effects) {
    let (part, round, tuning) = (game.phase().stage, game.round(), game.tuning());
    if look.announced.replace((part, round)) == Some((part, round)) {
        return;
    }
    if part == RoundStage::BonusReady {
        effects.banner("Bonus round", "Pour to knock over every can");
    } else if part == RoundStage::Ready {
        let newcomers = [
            (tuning.hurried_round, "Top hats are in a hurry"),
            (tuning.thirsty_round, "Wide hats want another drink"),
            (tuning.burly_round, "Big folk are hard to push back"),
        ];
        let news = newcomers.iter().find(|(first, _)| *first == round);
        effects.banner(format!("Round {round}"), news.map_or(game.venue().name(), |news| news.1));
    }
}

pub(super) fn react(event: Event, look: &mut Look, effects: &mut Effects) {
    let (layout, clock) = (look.layout, look.clock);
    let tap = |bar| layout.on_bar(bar, 0.0);
    match event {
        Event::RoundBegan { .. } | Event::BonusBegan { .. } => look.doors.fill(Some(clock)),
        Event::Walked { bar } => dust(effects, 3, layout.keeper(bar) + Vec2::Y * FLOOR, 5.0),
        Event::Poured { bar, .. } => splash(effects, 5, tap(bar)),
        Event::Entered { bar, .. } => look.doors[usize::from(bar)] = Some(clock),
        Event::TipSent { bar, .. } => {
            sparkle(effects, 10, layout.door(bar));
            effects.float("A tip!", layout.door(bar) - 30.0, AMBER);
        }
        Event::Served { bar, x, points, .. } => {
            splash(effects, 7, layout.on_bar(bar, x));
            score(effects, look, points, layout.on_bar(bar, x), LAMPLIGHT);
        }
        Event::Left { bar, customer, who } => {
            look.doors[usize::from(bar)] = Some(clock);
            look.leavers.push(LeavingCustomer { id: customer, kind: who, bar, since: clock });
        }
        Event::EmptySent { bar, x, .. }
        | Event::CanRaised { bar, x, .. }
        | Event::CanMissed { bar, x, .. } => {
            dust(effects, 3, layout.on_bar(bar, x), 5.0);
        }
        Event::Teetered { bar, .. } => ripple(effects, tap(bar), 46.0),
        Event::Caught { bar, points, .. } => {
            look.reaction = Some((Deed::Catch, clock + 0.3));
            sparkle(effects, 5, tap(bar));
            score(effects, look, points, tap(bar) + Vec2::X * 46.0, GLASS);
        }
        Event::MugLost { bar, x, cause, .. } => {
            look.reaction = Some((Deed::Despair, clock + 0.8));
            let at = layout.on_bar(bar, x);
            let why = match cause {
                Loss::Unserved => {
                    dust(effects, 14, at + vec2(17.0, -24.0), 17.0);
                    "Not served!"
                }
                Loss::Dropped => "Dropped!",
                Loss::Spilled => {
                    splash(effects, 18, at);
                    "Spilled!"
                }
            };
            shatter(effects, at);
            let inward = if cause == Loss::Spilled { -80.0 } else { 80.0 };
            effects.float(why, at + vec2(inward, -20.0), RED.lit(0.55));
            effects.shake(7.0);
            effects.flash(RED.faded(0.55));
        }
        Event::MultiplierRose { multiplier } => {
            look.multiplier_rose = Some(clock);
            let at = vec2(layout.width / 2.0, 44.0);
            effects.float(format!("Streak ×{multiplier}"), at, AMBER);
            sparkle(effects, 14, at);
        }
        Event::TipCaught { bar, points, .. } => {
            look.reaction = Some((Deed::Cheer, clock + 0.9));
            sparkle(effects, 18, tap(bar));
            score(effects, look, points, tap(bar) + Vec2::X * 46.0, AMBER);
        }
        Event::TipMissed { bar, .. } => {
            tumble(effects, |pen, _| MugFigure::Tip.draw(pen), tap(bar), vec2(-30.0, 0.0))
        }
        Event::BandBegan | Event::BandEnded => {
            ripple(effects, layout.lens().inverse().transform_point2(layout.sign), 150.0);
        }
        Event::RoundCleared { points, .. } => {
            effects.banner("Round cleared", format!("+{}", text::grouped(points)));
            confetti(effects, look);
        }
        Event::CanHit { bar, x, points, .. } => {
            let at = layout.on_bar(bar, x);
            tumble(effects, |pen, _| MugFigure::Can.draw(pen), at, vec2(150.0, -170.0));
            splash(effects, 9, at);
            score(effects, look, points, at, LAMPLIGHT);
        }
        Event::ShotMissed { bar, x, .. } => splash(effects, 8, layout.on_bar(bar, x)),
        Event::BonusEnded { hits, cans, points, mugs } if hits == cans => {
            let prize = if mugs > 0 { " and a mug back" } else { "" };
            effects.banner("Every can!", format!("+{}{prize}", text::grouped(points)));
            look.reaction = Some((Deed::Cheer, clock + 2.0));
            confetti(effects, look);
        }
        Event::BonusEnded { hits, cans, .. } => {
            effects.banner("Bonus over", format!("{hits} of {cans} cans"))
        }
        Event::GameOver { .. } => effects.shake(12.0),
    }
}

/// Floats `points` up from `at`, or from beside it if the last are still there. A card has none.
fn score(effects: &mut Effects, look: &mut Look, points: u64, mut at: Vec2, ink: Ink) {
    let Layout { scale, width, is_poster, .. } = look.layout;
    if is_poster {
        return;
    }
    let room = 66.0 / scale;
    let in_the_way = |(when, last): &(f32, Vec2)| {
        look.clock - when < 0.8 && last.y == at.y && (last.x - at.x).abs() < room
    };
    if let Some((_, last)) = look.scored.filter(in_the_way) {
        at.x = last.x + room.copysign(width / 2.0 - at.x);
    }
    look.scored = Some((look.clock, at));
    effects.float(format!("+{}", text::grouped(points)), at - Vec2::Y * 24.0, ink);
}

fn dust(effects: &mut Effects, count: u32, at: Vec2, size: f32) {
    let puffs = Burst::of(Bit::Puff, at, size, &DUST);
    effects.burst(count, Burst { scatter: size * 12.0, drag: 4.0, life: 0.4, ..puffs });
}

fn splash(effects: &mut Effects, count: u32, at: Vec2) {
    let drops = Burst::of(Bit::Drop, at - Vec2::Y * 22.0, 2.6, &[CREAM, CREAM, AMBER]);
    let velocity = vec2(15.0, -80.0);
    effects.burst(count, Burst { velocity, scatter: 75.0, gravity: GRAVITY, life: 0.45, ..drops });
}

fn sparkle(effects: &mut Effects, count: u32, at: Vec2) {
    let sparks = Burst::of(Bit::Spark, at - Vec2::Y * 24.0, 4.0, &[LAMPLIGHT, CREAM]);
    effects.burst(count, Burst { scatter: 170.0, drag: 4.0, life: 0.4, ..sparks });
}

fn ripple(effects: &mut Effects, at: Vec2, size: f32) {
    effects.burst(
        1,
        Burst { life: 0.4, ..Burst::of(Bit::Ripple, at - Vec2::Y * 11.0, size, &[CREAM]) },
    );
}

fn tumble(effects: &mut Effects, draw: fn(&mut Pen, Ink), at: Vec2, velocity: Vec2) {
    let piece = Burst::of(Bit::Piece(draw), at, 1.1, &[GLASS]);
    effects.burst(1, Burst { velocity, gravity: GRAVITY, floor: Some(at.y + FLOOR), ..piece });
}

fn shatter(effects: &mut Effects, at: Vec2) {
    let shards = Burst::of(Bit::Shard, at, 4.8, &[GLASS, Ink::WHITE]);
    let (velocity, floor) = (vec2(0.0, -90.0), Some(at.y + FLOOR));
    effects.burst(
        18,
        Burst { velocity, scatter: 220.0, gravity: GRAVITY, life: 1.1, floor, ..shards },
    );
    tumble(
        effects,
        |pen, ink| pen.stroke("M3-5H0Q-3-5-3-2V2Q-3 5 0 5H3", 2.6, ink),
        at,
        vec2(-30.0, -150.0),
    );
}

fn confetti(effects: &mut Effects, look: &Look) {
    for bar in 0..BARS {
        let scraps =
            Burst::of(Bit::Confetti, look.layout.door(bar), 4.0, &[AMBER, TEAL, CREAM, RED]);
        let (velocity, gravity) = (vec2(-look.layout.width * 0.9, -130.0), GRAVITY * 0.3);
        let scatter = look.layout.width * 0.55;
        effects.burst(26, Burst { velocity, scatter, gravity, drag: 2.0, life: 1.6, ..scraps });
    }
}
