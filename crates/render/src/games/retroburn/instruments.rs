//! The HUD: score, site and craft left; the three readouts; the fuel and the wind.

use super::craft::{CraftFigure, Mood};
use super::layout::WIND;
use super::{DrawContext, FLAME, GREEN, ICE, SPACE};
use crate::prelude::*;
use fairstep_sim::Game;
use fairstep_sim::retroburn::{Readout, Retroburn};
use theme::{ALARM, HUD_Z, LARGE, SMALL};

const PALETTE: Palette = <Retroburn as View>::PALETTE;
const PLATE: Ink = SPACE.mix(ICE, 0.07).faded(0.92);
const ALARM_PLATE: Ink = Ink::hex(0x4a1220);
const ARROW: Icon = Icon::traced("M-7 0H7M1-6L7 0L1 6");

#[derive(Component, Clone, PartialEq)]
struct GameStatus {
    width: f32,
    score: u64,
    site: u32,
    world: String,
    craft_left: u32,
}

impl Figure for GameStatus {
    fn draw(&self, pen: &mut Pen) {
        let roomy = self.width > 340.0;
        let (gap, site) = (if roomy { 30.0 } else { 14.0 }, self.site.to_string());
        let score = hud::readout(pen, "Score", &text::grouped(self.score), 0.0, 0.0, PALETTE);
        let mut x = score.max(if roomy { 76.0 } else { 0.0 }) + gap;
        let name = if roomy { self.world.len() } else { 8 };
        let world: String = self.world.chars().take(name).collect();
        x += gap + hud::readout(pen, &world, &format!("Site {site}"), x, 0.0, PALETTE);
        let fits = x + 26.0 * self.craft_left as f32 <= self.width;
        let count = if fits { String::new() } else { format!("  {}", self.craft_left) };
        hud::readout(pen, "Craft", "", x, 0.0, PALETTE);
        pen.text(&count, x + 14.0, 8.0, Type::new(LARGE, ICE));
        for index in 0..if fits { self.craft_left } else { 1 } {
            let place = pose(x + 10.0 + 25.0 * index as f32, 9.0, 0.0, 0.39);
            pen.with(place, |pen| CraftFigure { mood: Mood::Steady }.draw(pen));
        }
    }
}

/// The face of an instrument. Outside its limit it turns red, loses its corners and gains a sign.
#[derive(Component, Clone, PartialEq)]
pub struct Gauge {
    size: Vec2,
    label: &'static str,
    limit: String,
    outside: bool,
}

/// A tick in a disc, or outside a limit an exclamation mark in a triangle.
pub(super) fn mark(pen: &mut Pen, x: f32, y: f32, outside: bool) {
    pen.at(x, y, |pen| {
        if outside {
            pen.icon(Icon::solid("M0-8L9 8H-9z"), 0.0, 0.0, 17.0, ALARM);
            pen.stroke("M0-2V1.4M0 4.3v.1", 1.8, SPACE);
        } else {
            pen.disc(0.0, 0.0, 7.0, GREEN);
            pen.icon(Icon::CHECK, 0.0, 0.3, 12.0, SPACE);
        }
    });
}

impl Figure for Gauge {
    fn draw(&self, pen: &mut Pen) {
        let Vec2 { x: width, y: height } = self.size;
        if self.outside {
            let (cut, right, bottom) = (8.0, width - 1.0, height - 1.0);
            let xs = [cut, width - cut, right, right, width - cut, cut, 1.0, 1.0, cut];
            let ys = [1.0, 1.0, cut, height - cut, bottom, bottom, height - cut, cut, 1.0];
            let corners: [Vec2; 9] = std::array::from_fn(|index| vec2(xs[index], ys[index]));
            pen.facet(&corners.map(|corner| (corner.extend(0.0), ALARM_PLATE)));
            pen.line(&corners, 2.0, ALARM);
        } else {
            let face = Rect::from_corners(Vec2::ZERO, self.size);
            pen.plate(face, theme::CORNER, PLATE);
            pen.border(face.inflate(-0.5), theme::CORNER, 1.0, ICE.faded(0.25));
        }
        pen.text(self.label, 9.0, 13.0, Type::new(SMALL, ICE));
        mark(pen, width - 15.0, 13.0, self.outside);
        pen.text(&self.limit, 9.0, 50.0, Type::new(SMALL, PALETTE.quiet()).within(width - 15.0));
    }
}

/// An instrument's figure, with an arrow turned by some quarters, or a tank's level.
#[derive(Component, Clone, PartialEq)]
struct GaugeValue {
    width: f32,
    value: String,
    outside: bool,
    quarters: Option<i8>,
    percent: Option<u8>,
}

impl GaugeValue {
    /// The tank in whole units, rounded down as a landing's points count them.
    fn of_fuel(game: &Retroburn, width: f32) -> Self {
        let (units, outside) = (game.fuel().floor(), game.fuel_is_low());
        let percent = Some((units / game.tuning().tank.max(1.0) * 100.0).min(100.0) as u8);
        Self { width, value: format!("{units:.0}"), outside, quarters: None, percent }
    }
}

impl Figure for GaugeValue {
    fn draw(&self, pen: &mut Pen) {
        let ink = if self.outside { ALARM.lit(0.2) } else { ICE };
        pen.text(&self.value, 9.0, 32.0, Type::new(22.0, ink).within(self.width - 32.0));
        if let Some(quarters) = self.quarters {
            let angle = f32::from(quarters) * std::f32::consts::FRAC_PI_2;
            let place = pose(self.width - 15.0, 32.0, angle, 1.0);
            pen.with(place, |pen| pen.icon(ARROW, 0.0, 0.0, 17.0, ink));
        }
        if let Some(percent) = self.percent {
            let room = self.width - 18.0;
            pen.rect(9.0, 47.0, room, 7.0, 0.0, ICE.faded(0.2));
            let level = room * f32::from(percent) / 100.0;
            pen.rect(9.0, 47.0, level, 7.0, 0.0, if self.outside { ALARM } else { FLAME });
        }
    }
}

/// The wind, as up to three chevrons; they point left if the count is negative.
#[derive(Component, Clone, PartialEq)]
struct Wind {
    width: f32,
    chevrons: i8,
}

impl Figure for Wind {
    fn draw(&self, pen: &mut Pen) {
        pen.rect(0.0, 0.0, self.width, WIND, theme::CORNER, PLATE);
        pen.text("WIND", 9.0, 12.0, Type::new(SMALL, ICE));
        let icon = if self.chevrons < 0 { Icon::LEFT } else { Icon::RIGHT };
        for index in 0..self.chevrons.abs() {
            pen.icon(icon, self.width - 13.0 - 7.0 * f32::from(index), 12.0, 16.0, theme::GOLD);
        }
    }
}

/// A readout's size, rounded toward zero so that one inside its limit never shows the limit.
pub(super) fn shown(readout: Readout, decimals: u8) -> String {
    let scale = 10f64.powi(decimals.into());
    format!("{:.*}", usize::from(decimals), (readout.value.abs() * scale).floor() / scale)
}

pub(super) fn show(context: &DrawContext, stage: &mut Stage) {
    let DrawContext { game, frame, look, .. } = *context;
    let (strip, tiles) = (frame.hud_strip(), look.layout.tiles);
    let standing = GameStatus {
        width: look.layout.standing,
        score: game.score(),
        site: game.site().number,
        world: game.world().name.clone(),
        craft_left: game.craft_left(),
    };
    stage.show(0u8, standing, Place::hud(vec2(strip.min.x, strip.center().y)));

    let (size, width) = (tiles[0].size(), tiles[0].width());
    let mut instrument = |index: usize, label, limit, reading: GaugeValue| {
        let gauge = Gauge { size, label, limit, outside: reading.outside };
        stage.show(index as u64, gauge, Place::hud(tiles[index].min));
        stage.show(index as u64, reading, Place::fixed(tiles[index].min, HUD_Z + 1.0));
    };
    let readouts = game.readouts();
    let dials = [
        ("FALL", readouts.descent, 1, "", 1),
        ("DRIFT", readouts.drift, 1, "", 0),
        ("TILT", readouts.tilt, 0, "°", 0),
    ];
    for (index, (label, readout, decimals, unit, forward)) in dials.into_iter().enumerate() {
        let value = shown(readout, decimals);
        let moving = value.contains(|digit| ('1'..='9').contains(&digit));
        let quarters = moving.then_some(if readout.value > 0.0 { forward } else { forward + 2 });
        let limit = format!("under {:.*}{unit}", usize::from(decimals), readout.limit);
        let (value, outside) = (value + unit, readout.outside);
        instrument(
            index,
            label,
            limit,
            GaugeValue { width, value, outside, quarters, percent: None },
        );
    }
    instrument(3, "FUEL", String::new(), GaugeValue::of_fuel(game, width));

    let wind = game.pull().x;
    if wind != 0.0 {
        let chevrons = (wind.abs() / 0.15).ceil().min(3.0).copysign(wind) as i8;
        stage.show(0u8, Wind { width, chevrons }, Place::hud(tiles[4].min));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fairstep_sim::retroburn::Phase;
    use fairstep_sim::{Events, Player, Run, Setup, Skill, Span};

    #[test]
    fn the_gauge_shows_the_fuel_that_a_landing_is_paid_for() {
        for seed in 1..6 {
            let mut run = Run::<Retroburn>::played_by(Setup::new(seed), Player::Bot(Skill::Expert));
            while run.game().phase() != Phase::Landed {
                assert!(!run.is_over(), "the bot never landed");
                run.advance(Span::SECOND, &mut Events::default());
            }
            let game = run.game();
            let award = game.verdict().unwrap().result.as_ref().unwrap();
            let paid_for = award.fuel / game.tuning().fuel_points;
            assert_eq!(GaugeValue::of_fuel(game, 84.0).value, paid_for.to_string());
        }
    }
}
