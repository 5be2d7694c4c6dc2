//! The craft, its pilot, its flame and its jets. Drawings are in tenths of a metre.

use super::{Craft, DrawContext, FLAME, ICE, SPACE, ground_at};
use crate::prelude::*;
use fairstep_sim::retroburn::Phase;
use theme::{CREAM, GOLD};

/// Metres to a unit of the drawings.
pub(super) const UNIT: f32 = 0.1;
/// High up, the craft is drawn as if the zoom were at least this, so that its tilt can be read.
const LEAST_ZOOM: f32 = 7.0;
const LEAST_ZOOM_ON_CARD: f32 = 12.0;
/// Under this altitude it is always its true size.
const TRUE_BELOW: f32 = 6.0;
/// How far below the centre the flame starts.
pub(super) const THROAT: f32 = 23.0;
const METAL: Ink = Ink::hex(0x59648f);

/// One part of the craft: where it sits, and its drawing about its own middle.
type Part = (Vec2, fn(&mut Pen, Ink));

/// What the craft is built from, back to front, and so what it breaks into.
pub(super) const PARTS: [Part; 7] = [
    (vec2(0.0, 19.0), nozzle),
    (vec2(18.0, 18.0), leg),
    (vec2(-18.0, 18.0), |pen, ink| {
        pen.with(Affine2::from_scale(vec2(-1.0, 1.0)), |pen| leg(pen, ink))
    }),
    (vec2(0.0, 8.0), stage),
    (vec2(-14.0, 7.0), tank),
    (vec2(14.0, 7.0), tank),
    (vec2(0.0, -12.0), cabin),
];

fn nozzle(pen: &mut Pen, _: Ink) {
    pen.path("M-3.5-6H3.5C6-3 7.5 1 8 5H-8C-7.5 1-6-3-3.5-6z", METAL.lit(0.2));
    pen.path("M1-6H3.5C6-3 7.5 1 8 5H3C3 1 2.5-3 1-6z", METAL.shade(0.15));
    pen.stroke("M-8 5H8", 1.8, ICE);
}

fn leg(pen: &mut Pen, _: Ink) {
    pen.stroke("M-9-4L3 5", 1.6, ICE.shade(0.3));
    pen.stroke("M-2-9L4 10", 2.0, ICE);
    pen.stroke("M-2-9L1 0", 3.6, CREAM);
    pen.path("M-1 12C-1 8 8 8 8 12z", FLAME);
}

fn stage(pen: &mut Pen, _: Ink) {
    pen.path("M-15-8H15V4L11 8H-11L-15 4z", GOLD);
    pen.path("M5-8H15V4L11 8H5z", GOLD.shade(0.22));
    pen.stroke("M-3.5-5V6M3.5-5V6M-3.5-2H3.5M-3.5 1.5H3.5M-3.5 5H3.5", 1.0, GOLD.shade(0.55));
    pen.rect(-15.0, -9.0, 30.0, 3.4, 1.0, METAL.shade(0.3));
}

fn tank(pen: &mut Pen, _: Ink) {
    pen.disc(0.0, 0.0, 5.6, FLAME.shade(0.28));
    pen.disc(-0.7, -0.7, 4.6, FLAME);
    pen.disc(-1.9, -2.0, 1.3, FLAME.lit(0.65));
}

fn cabin(pen: &mut Pen, _: Ink) {
    pen.rect(-17.5, -3.0, 35.0, 5.0, 1.5, METAL.lit(0.2));
    pen.path(
        "M0-18C9-18 15.5-8 15.5 2V8Q15.5 12 12 12H-12Q-15.5 12-15.5 8V2C-15.5-8-9-18 0-18z",
        CREAM,
    );
    pen.path("M0-18C9-18 15.5-8 15.5 2V8Q15.5 12 12 12H8C11 2 9-12 0-18z", CREAM.mix(METAL, 0.36));
    pen.path("M0-18C4.8-18 8.9-15.2 11.6-11Q0-13-11.6-11C-8.9-15.2-4.8-18 0-18z", FLAME);
    pen.path("M0-18C4.8-18 8.9-15.2 11.6-11L6-11.8Q4-15.5 0-18z", FLAME.shade(0.22));
    pen.disc(0.0, 0.5, 9.6, METAL);
    pen.disc(0.0, 0.5, 8.0, SPACE.mix(Ink::hex(0x2f74c0), 0.5));
}

/// How the pilot takes it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mood {
    Steady,
    Alarmed,
    Glad,
}

/// The pilot's helmet and face.
pub(super) fn pilot(pen: &mut Pen, mood: Mood) {
    pen.disc(0.0, 0.0, 6.4, Ink::WHITE);
    pen.rect(-5.0, -3.6, 10.0, 8.2, 3.8, Ink::hex(0xf0b088));
    match mood {
        Mood::Steady => pen.stroke("M-2-1v.6M2-1v.6M-1 2.2Q0 2.8 1 2.2", 1.2, SPACE),
        Mood::Glad => pen.stroke("M-3-.6Q-2-2-1-.6M1-.6Q2-2 3-.6M-2 1.6Q0 4 2 1.6", 1.0, SPACE),
        Mood::Alarmed => {
            pen.stroke("M-2.1-1v.1M2.1-1v.1", 3.2, Ink::WHITE);
            pen.stroke("M-2.1-.8v.1M2.1-.8v.1", 1.4, SPACE);
            pen.oval(0.0, 2.6, 1.1, 1.3, SPACE);
        }
    }
}

/// The craft, drawn about its centre.
#[derive(Component, Clone, PartialEq)]
pub struct CraftFigure {
    pub(super) mood: Mood,
}

impl Figure for CraftFigure {
    fn draw(&self, pen: &mut Pen) {
        for (at, draw) in PARTS {
            pen.at(at.x, at.y, |pen| draw(pen, ICE));
        }
        pen.at(0.0, -10.6, |pen| pilot(pen, self.mood));
    }
}

/// The engine's flame at full throttle, from the nozzle down.
#[derive(Component, Clone, PartialEq)]
pub(super) struct Flame;

impl Figure for Flame {
    fn draw(&self, pen: &mut Pen) {
        pen.oval(0.0, 20.0, 19.0, 32.0, FLAME.faded(0.1));
        pen.oval(0.0, 17.0, 14.0, 24.0, FLAME.faded(0.14));
        pen.path(
            "M-7 0C-12 10-11 22-8 33L-6 27C-5 38-2 47 0 56C2 48 5 40 6 31L8 36C11 22 12 10 7 0z",
            FLAME,
        );
        pen.path("M-5.5 0C-9 12-4 27 0 39C4 27 9 12 5.5 0z", GOLD.lit(0.2));
        pen.path("M-3.5 0C-5 7-2 15 0 21C2 15 5 7 3.5 0z", CREAM.lit(0.6));
    }
}

/// The pair of jets that turn the craft clockwise.
#[derive(Component, Clone, PartialEq)]
struct Jets;

impl Figure for Jets {
    fn draw(&self, pen: &mut Pen) {
        pen.path("M-18-12.5L-31-17Q-37-12.5-31-8zM20 7L31 3Q36 7 31 11z", ICE.faded(0.55));
        pen.path("M-18-12.5L-26-14.5Q-30-12.5-26-10.5zM20 7L26 5.3Q29 7 26 8.7z", Ink::WHITE);
    }
}

/// What a crash leaves on the ground.
#[derive(Component, Clone, PartialEq)]
struct Embers;

impl Figure for Embers {
    fn draw(&self, pen: &mut Pen) {
        for (x, scale) in [(-11.0, 0.26), (12.0, 0.32), (0.0, 0.5)] {
            pen.with(pose(x, 5.0, std::f32::consts::PI, scale), |pen| Flame.draw(pen));
        }
    }
}

/// Metres to a unit of the drawings: true to the hull wherever the ground is near.
pub(super) fn size(context: &DrawContext) -> f32 {
    let least = if context.frame.hud { LEAST_ZOOM } else { LEAST_ZOOM_ON_CARD };
    let most = 1.0 + (context.mirror.altitude - TRUE_BELOW).max(0.0) / 14.0;
    UNIT * (least / context.look.camera.zoom()).min(most).max(1.0)
}

fn mood(craft: &Craft) -> Mood {
    let doomed = craft.is_too_fast && craft.altitude < 2.5 * -craft.velocity.y;
    match craft.phase.into() {
        Phase::Landed => Mood::Glad,
        Phase::Flying if !doomed && craft.fuel > 0.0 => Mood::Steady,
        _ => Mood::Alarmed,
    }
}

fn place(context: &DrawContext, z: f32) -> Place {
    Place::world(context.craft, z).turned(context.angle).scaled(size(context))
}

/// Where a flame of `length`, from 0 to 1, goes. It lies behind the rock, which cuts it off.
fn flame_place(context: &DrawContext, length: f32, z: f32) -> Place {
    let throat = context.craft + Vec2::from_angle(context.angle).perp() * THROAT * size(context);
    let place = Place::world(throat, z).turned(context.angle).scaled(size(context));
    place.stretched(0.65 + 0.35 * length, (0.2 + 0.8 * length) * flicker(context))
}

fn flicker(context: &DrawContext) -> f32 {
    let clock = if context.frame.calm { 0.0 } else { context.frame.clock };
    1.0 + 0.08 * (clock * 43.0).sin() + 0.06 * (clock * 67.0).sin()
}

pub(super) fn show(context: &DrawContext, stage: &mut Stage) {
    let DrawContext { game, look, craft, mirror, .. } = *context;
    let mut opacity = 1.0;
    if mirror.phase == Phase::Crashed {
        if !mirror.is_out_of_range {
            let place = Place::world(craft.with_y(ground_at(game, craft.x)), 14.0).scaled(UNIT);
            return stage.show(0u8, Embers, place.stretched(1.0, flicker(context)));
        }
        opacity = 0.35;
    }
    stage.show(
        0u8,
        CraftFigure { mood: mood(&context.mirror) },
        place(context, 34.0).faded(opacity),
    );
    if look.flame > 0.03 {
        stage.show(0u8, Flame, flame_place(context, look.flame, 14.0).faded(look.flame * 8.0));
    }
    let turn = f32::from(mirror.turn);
    if turn != 0.0 && context.is_flying() {
        let place = place(context, 33.0).stretched(turn.signum() * flicker(context).sqrt(), 1.0);
        stage.show(0u8, Jets, place.faded(0.4 + turn.abs() * 0.1));
    }
}

pub(super) fn show_ghost(context: &DrawContext, stage: &mut Stage) {
    stage.show(1u8, CraftFigure { mood: mood(&context.mirror) }, place(context, 30.0).faded(0.3));
    let power = context.mirror.throttle;
    if power > 0.0 {
        stage.show(1u8, Flame, flame_place(context, power, 13.0).faded(0.25));
    }
}
