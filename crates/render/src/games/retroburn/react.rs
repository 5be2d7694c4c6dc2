//! The particles and captions: exhaust and dust in flight, and a picture for each event.

use super::climate::Climate;
use super::craft::{self, Mood, PARTS, THROAT, UNIT};
use super::{DrawContext, FLAME, GREEN, ICE, ground_at, point};
use crate::prelude::*;
use fairstep_sim::Game;
use fairstep_sim::retroburn::{Event, Fault, Retroburn, hull};
use theme::{ALARM, CREAM, GOLD};

/// How far the exhaust raises dust, in metres.
const BLAST: f32 = 17.0;
const SMOKE: Ink = Ink::hex(0x6c6f8c);

pub(super) fn exhaust(context: &DrawContext, effects: &mut Effects) {
    let DrawContext { game, frame, .. } = *context;
    let power = context.mirror.throttle;
    if power == 0.0 {
        return;
    }
    let (down, size) = (Vec2::from_angle(context.angle).perp(), craft::size(context));
    let throat = context.craft + down * THROAT * size;
    let mut reaches = (0..34).map(|step| step as f32 * BLAST / 34.0);
    let hit = reaches.find(|reach| {
        let at = throat + down * *reach;
        at.y >= ground_at(game, at.x)
    });
    if hit.is_none_or(|reach| reach > 9.0) {
        let velocity = point(game.pose(frame.at).velocity) + down * 130.0 * size;
        let at = throat + down * 34.0 * size * power;
        let spark = Burst::of(Bit::Spark, at, 1.7 * size, &[FLAME, GOLD]);
        let spark = Burst { velocity, scatter: 40.0 * size, life: 0.35, ..spark };
        effects.stream(26.0 * power, frame, spark);
    }
    if let Some(reach) = hit {
        let rate = 64.0 * power * (1.0 - reach / BLAST);
        for side in [-1.0, 1.0] {
            effects.stream(rate, frame, dust(game, (throat + down * reach).x, side));
        }
    }
}

/// Dust that rolls along the ground from `x` toward one `side`.
fn dust(game: &Retroburn, x: f32, side: f32) -> Burst<'static> {
    let [from, to] =
        [1.2, 5.0].map(|far| x + side * far).map(|x| vec2(x, ground_at(game, x) - 0.4));
    Burst {
        velocity: (to - from).normalize_or_zero() * 13.0,
        scatter: 3.6,
        gravity: vec2(game.pull().x as f32 * 20.0, -2.0),
        drag: 1.8,
        life: 0.85,
        ..Burst::of(Bit::Puff, from, 0.65, &Climate::of(game.site().world).dust)
    }
}

pub(super) fn react(game: &Retroburn, event: &Event, effects: &mut Effects) {
    let craft = point(game.pose(game.now()).position);
    let over = craft - Vec2::Y * 5.0;
    match event {
        Event::Launched { .. } => effects.burst(1, Burst::of(Bit::Ripple, craft, 14.0, &[ICE])),
        Event::FuelLow => effects.float("Fuel low", over, GOLD),
        Event::TankDry => {
            effects.float("Out of fuel", over, ALARM);
            effects.burst(8, Burst { scatter: 4.0, ..Burst::of(Bit::Puff, craft, 1.0, &[SMOKE]) });
        }
        Event::Landed { award, .. } => {
            for side in [-1.0, 1.0] {
                effects.burst(12, dust(game, craft.x + side * hull::STANCE as f32 / 4.0, side));
            }
            let confetti = Burst {
                velocity: vec2(0.0, -9.0),
                scatter: 10.0,
                gravity: vec2(0.0, 7.0),
                drag: 1.2,
                life: 1.7,
                ..Burst::of(Bit::Confetti, craft - Vec2::Y * 3.0, 0.26, &[GREEN, GOLD, ICE, FLAME])
            };
            effects.burst(20 + 8 * award.multiplier.min(5), confetti);
            effects.float(
                format!("+{}", text::grouped(award.points.into())),
                craft - Vec2::Y * 3.5,
                GREEN,
            );
        }
        Event::Crashed { faults, .. } if faults.contains(&Fault::OutOfRange) => {
            for size in [8.0, 14.0, 20.0] {
                effects
                    .burst(1, Burst { life: 1.2, ..Burst::of(Bit::Ripple, craft, size, &[ALARM]) });
            }
        }
        Event::Crashed { velocity, .. } => wreck(game, craft, point(*velocity), effects),
    }
}

fn wreck(game: &Retroburn, craft: Vec2, velocity: Vec2, effects: &mut Effects) {
    effects.shake(6.0 + velocity.length().min(12.0));
    effects.flash(CREAM);
    let cloud = |size, life, inks| Burst {
        velocity: vec2(0.0, -2.5),
        scatter: 11.0,
        drag: 2.2,
        life,
        ..Burst::of(Bit::Puff, craft + Vec2::Y, size, inks)
    };
    effects.burst(12, Burst { gravity: vec2(0.0, -3.0), ..cloud(1.5, 1.9, &[SMOKE]) });
    effects.burst(14, cloud(1.3, 0.7, &[FLAME, GOLD]));
    effects.burst(5, cloud(1.2, 0.35, &[CREAM]));
    let sparks = Burst::of(Bit::Spark, craft, 0.35, &[GOLD, CREAM]);
    effects.burst(26, Burst { scatter: 26.0, drag: 1.5, ..sparks });

    let angle = -game.pose(game.now()).angle as f32;
    let pilot: fn(&mut Pen, Ink) = |pen, _| craft::pilot(pen, Mood::Alarmed);
    for (offset, draw) in PARTS.into_iter().chain([(vec2(8.0, -24.0), pilot)]) {
        let offset = Vec2::from_angle(angle).rotate(offset * UNIT);
        let velocity = offset * vec2(3.0, 0.8) + vec2((velocity.x * 0.3).clamp(-3.0, 3.0), -8.0);
        let at = craft + offset.clamp_length_max(2.5);
        // Each bounces at about the height of the ground where it comes down.
        let floor = Some((ground_at(game, at.x + velocity.x * 1.6) - 0.6).max(at.y));
        let piece = Burst::of(Bit::Piece(draw), at, UNIT, &[ICE]);
        let gravity = vec2(0.0, 11.0);
        effects
            .burst(1, Burst { velocity, scatter: 3.5, gravity, life: 2.4, angle, floor, ..piece });
    }
}
