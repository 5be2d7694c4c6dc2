//! All that lies behind the ground: the sky, its stars, a planet, two ridges and the wind.

use super::climate::{Climate, Planet};
use super::{DrawContext, ICE, band};
use crate::prelude::*;
use fairstep_sim::Dice;
use std::f32::consts::PI;

/// One layer of a world's backdrop, on a stage of this size.
#[derive(Component, Clone, PartialEq)]
struct Backdrop {
    world: u32,
    size: Vec2,
}

const SPARKLE: &str = "M0-6Q.7-.7 6 0Q.7 .7 0 6Q-.7 .7-6 0Q-.7-.7 0-6z";
/// The wind's streaks repeat after this many stage units.
const GUST_PERIOD: f32 = 640.0;

pub(super) fn show(context: &DrawContext, stage: &mut Stage) {
    let DrawContext { game, frame, look, climate, .. } = *context;
    let (size, arena, camera) = (frame.size, look.layout.arena, &look.camera);
    let key = Backdrop { world: game.site().world, size };
    let mut layer = |id: u8, place: Place, draw: &dyn Fn(&mut Pen, &mut Dice)| {
        let seed = u64::from(key.world) * 8 + u64::from(id);
        stage.show_with(id, key.clone(), place, |pen| draw(pen, &mut Dice::new(seed, "sky")));
    };
    layer(0, Place::fixed(Vec2::ZERO, 0.0), &|pen, dice| draw_sky(pen, dice, climate, size));
    let twinkle = Place::fixed(Vec2::ZERO, 1.0).faded(0.55 + 0.45 * context.pulse(0.3));
    layer(1, twinkle, &|pen, dice| {
        for _ in 0..12 {
            let at = scatter(dice, size * vec2(1.0, 0.5));
            let scale = dice.between(0.5, 1.1) as f32;
            pen.with(pose(at.x, at.y, 0.0, scale), |pen| pen.path(SPARKLE, ICE));
        }
    });

    let side = if key.world.is_multiple_of(2) { 0.76 } else { 0.27 };
    let at = arena.min + arena.size() * vec2(side, 0.3) - camera.centre() * vec2(0.12, 0.1);
    let radius = size.min_element() * if frame.hud { 0.16 } else { 0.21 };
    layer(2, Place::fixed(at, 2.0).scaled(radius / 100.0), &|pen, _| planet(pen, climate));

    let unit = (size.y / 540.0).clamp(0.55, 1.1);
    for (id, nearness, level) in [(3, 0.1, 0.79), (4, 0.22, 0.89)] {
        let scale = unit * (camera.zoom() / 3.5).powf(nearness);
        let shift = (camera.centre() + vec2(0.0, 45.0)) * nearness * vec2(4.0, 2.3) * scale;
        let at = vec2(size.x / 2.0, arena.min.y + arena.height() * level) - shift;
        let ink = climate.horizon.mix(climate.zenith, if id == 3 { 0.3 } else { 0.58 });
        let reach = vec2(size.x + 300.0, size.y * 2.0);
        layer(id, Place::fixed(at, id.into()).scaled(scale), &|pen, dice| {
            ridge(pen, dice, reach, game.world().plateau as f32, ink, climate.horizon);
        });
    }

    if frame.hud {
        // Keeps stars and pale peaks from behind the score.
        let place = Place::fixed(vec2(0.0, frame.safe.min.y), theme::HUD_Z - 3.0);
        layer(6, place, &|pen, _| {
            let ink = climate.zenith.faded(0.88);
            pen.rect(0.0, -size.y, size.x, size.y + 48.0, 0.0, ink);
            pen.fade(Rect::new(0.0, 48.0, size.x, 72.0), ink, ink.faded(0.0));
        });
    }

    let wind = game.pull().x as f32;
    if wind != 0.0 {
        let speed = if frame.calm { 0.0 } else { 90.0 + 260.0 * wind.abs().sqrt() };
        let blown = (frame.at.seconds() as f32 * speed) % GUST_PERIOD - GUST_PERIOD;
        let at = vec2(if wind > 0.0 { blown } else { size.x - blown }, 0.0);
        let place = Place::fixed(at, 5.0).stretched(wind.signum(), 1.0);
        layer(5, place.faded(0.5 + wind.abs() * 2.0), &|pen, dice| gusts(pen, dice, size));
    }
}

fn scatter(dice: &mut Dice, size: Vec2) -> Vec2 {
    vec2(dice.unit() as f32, dice.unit() as f32) * size
}

/// The sky in printed bands that bow like a horizon, and its fainter stars.
fn draw_sky(pen: &mut Pen, dice: &mut Dice, climate: &Climate, size: Vec2) {
    pen.rect(0.0, 0.0, size.x, size.y, 0.0, climate.zenith);
    let tops = [0.2, 0.33, 0.43, 0.51, 0.575, 0.63, 1.0];
    for (index, pair) in tops.windows(2).enumerate() {
        let ink = climate.zenith.mix(climate.horizon, ((index + 1) as f32 / 6.0).powf(1.5));
        let mut columns = (0..=32).map(|step| {
            let across = step as f32 / 32.0;
            let bow = (across - 0.5).powi(2) * size.x.min(size.y * 2.0) * 0.16;
            [across * size.x, pair[0] * size.y + bow, pair[1] * size.y + bow + 1.0]
        });
        band(pen, ink, &mut columns);
    }
    for _ in 0..((size.x * size.y / 2600.0) as u32).min(400) {
        let at = scatter(dice, size * vec2(1.0, 0.75));
        let glow = dice.unit() as f32;
        let ink = ICE.faded((0.25 + 0.6 * glow) * (1.0 - at.y / size.y));
        pen.disc(at.x, at.y, 0.6 + 0.8 * glow * glow, ink);
    }
}

/// Fills the part of a globe of radius 100 between two curves, given its half height there.
fn zone(pen: &mut Pen, ink: Ink, edges: &dyn Fn(f32, f32) -> [f32; 2]) {
    let mut columns = (0..=64).map(|step| {
        let rim = Vec2::from_angle(step as f32 * PI / 64.0) * 100.0;
        let [top, bottom] = edges(rim.x, rim.y).map(|y| y.min(rim.y).max(-rim.y));
        [rim.x, top, bottom]
    });
    band(pen, ink, &mut columns);
}

const CONTINENTS: &str = "M-62-62C-45-80-20-84-8-74C0-66-16-60-12-48C-8-38-26-36-30-24C-33-14-22-10-14-4\
    C0 2 14 8 10 24C6 40-8 46-12 66C-15 78-27 74-28 58C-29 40-44 34-42 16C-41 4-52-4-62-16C-76-30-76-48-62-62z\
    M30-70C44-78 62-66 72-52C84-36 90-16 84-4C78 6 76 30 62 36C50 40 52 14 44 4C36-6 22-8 24-24C26-38 44-36 40-48C37-56 22-62 30-70z";
const CLOUDS: &str = "M-84 6H-56M-72 19H-48M-2-30H26M8-88H22M22 54H56M10 67H36M-50-46H-30";

pub(super) fn planet(pen: &mut Pen, climate: &Climate) {
    let [ground, marks] = climate.globe;
    for radius in [150.0, 128.0, 111.0] {
        pen.disc(0.0, 0.0, radius, ground.faded(0.08));
    }
    let ring = |pen: &mut Pen, side: f32| {
        pen.with(Affine2::from_scale(vec2(1.0, side)), |pen| {
            let half = "M-190 0C-190 58 190 58 190 0H140C140 36-140 36-140 0z";
            pen.path(half, marks.mix(climate.horizon, 0.3));
            pen.stroke("M-166 0C-166 47 166 47 166 0", 2.0, ground.shade(0.3));
        });
    };
    pen.with(pose(0.0, 0.0, -0.32, 1.0), |pen| {
        if climate.planet == Planet::Ringed {
            ring(pen, -1.0);
        }
        pen.disc(0.0, 0.0, 100.0, ground);
        match climate.planet {
            Planet::Home => {
                pen.path(CONTINENTS, marks);
                pen.stroke(CLOUDS, 7.0, ICE.faded(0.75));
            }
            Planet::Sun => {
                pen.disc(0.0, 0.0, 82.0, ground.mix(marks, 0.5));
                pen.disc(0.0, 0.0, 62.0, marks);
            }
            Planet::Ringed | Planet::Giant | Planet::Storm => {
                let swirl = if climate.planet == Planet::Ringed { 0.0 } else { 2.5 };
                for (top, depth) in
                    [(-78.0, 9.0), (-54.0, 20.0), (-16.0, 8.0), (8.0, 24.0), (52.0, 9.0)]
                {
                    zone(pen, marks, &|x, half| {
                        [top, top + depth].map(|y| y + half * 0.14 + swirl * (x / 13.0 + y).sin())
                    });
                }
            }
        }
        if climate.planet == Planet::Storm {
            for (radius, ink) in [(30.0, ground), (21.0, climate.ore), (10.0, ground)] {
                pen.oval(-28.0, 30.0, radius, radius * 0.6, ink.mix(marks, 0.25));
            }
        }
        if climate.planet != Planet::Sun {
            pen.with(pose(0.0, 0.0, -0.6, 1.0), |pen| {
                for edge in [0.3, 0.62] {
                    zone(pen, climate.zenith.faded(0.25), &|_, half| [half * edge, half]);
                }
            });
        }
        if climate.planet == Planet::Ringed {
            ring(pen, 1.0);
        }
    });
    let moon = climate.rock.mix(climate.horizon, 0.35);
    pen.at(-76.0, -74.0, |pen| {
        pen.disc(0.0, 0.0, 19.0, moon.shade(0.4));
        pen.disc(-3.0, -2.6, 15.0, moon);
        pen.disc(-7.0, -6.0, 4.0, moon.shade(0.2));
        pen.disc(3.0, 2.0, 2.6, moon.shade(0.2));
    });
}

/// A far range of mountains, each with a lit face, standing on `y = 0`.
fn ridge(pen: &mut Pen, dice: &mut Dice, reach: Vec2, plateau: f32, ink: Ink, light: Ink) {
    pen.rect(-reach.x, 0.0, 2.0 * reach.x, reach.y, 0.0, ink);
    let mut x = -reach.x;
    while x < reach.x {
        let mut roll = |low: f64, high: f64| dice.between(low, high) as f32;
        let (height, half) = (roll(38.0, 112.0), roll(85.0, 140.0));
        let (top, kink) = (plateau * half * 0.36, roll(0.35, 0.6));
        let at = |across: f32, up: f32| vec2(x + across, 1.0 - up * height);
        let waist = top + (half - top) * 0.42;
        let lit = [at(-half, 0.0), at(-waist, kink), at(-top, 1.0)];
        let shaded = [at(top, 1.0), at(waist, 1.0 - kink), at(half, 0.0)];
        pen.polygon(&[lit, shaded].concat(), ink);
        let spine = [at(8.0 - top, 0.66), at(-14.0 - top, 0.42), at(-half * 0.35, -0.3)];
        pen.polygon(&[lit, spine].concat(), ink.mix(light, 0.24));
        x += half * roll(0.7, 1.3);
    }
}

fn gusts(pen: &mut Pen, dice: &mut Dice, size: Vec2) {
    for row in 0..14 {
        let start = scatter(dice, vec2(GUST_PERIOD, size.y / 16.0));
        let (y, scale) = (start.y + size.y * (row + 1) as f32 / 16.0, dice.between(0.6, 1.2));
        let gust =
            ["M-70 0H0C14 0 14-14 4-14C-2-14-4-9-1-6M-50 7H-14", "M-60 0H0M-84 0h12"][row % 2];
        for repeat in -1..=(size.x / GUST_PERIOD) as i32 + 2 {
            let x = start.x + repeat as f32 * GUST_PERIOD;
            pen.with(pose(x, y, 0.0, scale as f32), |pen| pen.stroke(gust, 1.6, ICE.faded(0.3)));
        }
    }
}
