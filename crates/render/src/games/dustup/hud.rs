//! The readouts, the running order and the start lights.

use super::art::badge;
use super::layout::HudSizes;
use super::{Look, NITRO, PALETTE, markers};
use crate::overlap;
use crate::prelude::*;
use fairstep_sim::Seat;
use fairstep_sim::dustup::{self as rules, Dustup, Mode};
use theme::{ALARM, CORNER, CREAM, GOLD, HUD_Z, LARGE, SMALL};

const PLATE: Ink = PALETTE.ground.faded(0.95);
/// Where the readouts start, from the left of their plate.
const LAP_X: f32 = 10.0;
const TIME_X: f32 = 64.0;
const NITRO_X: f32 = 141.0;
const BEST_X: f32 = 202.0;
/// The width that a lone player's place takes, before them.
const PLACE_WIDTH: f32 = 52.0;
const ROW: f32 = 23.0;
/// How long the lights stay after the start.
const GO_SECONDS: f32 = 0.8;
/// The share by which they grow then.
const SWELL: f32 = 0.15;
/// The width of the longest prompt that teaches a lone driver, and of a call for a missing one.
const LESSON_WIDTH: f32 = 280.0;
const CALL_WIDTH: f32 = 340.0;

/// A place as people say it, such as `2nd`.
pub fn ordinal(place: u32) -> &'static str {
    ["1st", "2nd", "3rd", "4th"][place.clamp(1, 4) as usize - 1]
}

/// How much room the HUD of `race` needs.
pub fn sizes(race: &Dustup, frame: &Frame) -> HudSizes {
    let prompt = if super::lone_person(race).is_some() { LESSON_WIDTH } else { CALL_WIDTH };
    HudSizes { readouts: Readouts::of(race, frame).width(), prompt, order: Order::of(race).size() }
}

pub fn show(race: &Dustup, look: &mut Look, frame: &Frame, stage: &mut Stage) {
    let (layout, readouts) = (&look.layout, Readouts::of(race, frame));
    let clock_at = layout.readouts + Vec2::X * (readouts.indent() + TIME_X);
    stage.show(0u8, readouts, Place::hud(layout.readouts));
    let time = super::lone_person(race).and_then(rules::Car::finish_time).unwrap_or(race.clock());
    stage.show(0u8, Clock((time.seconds() * 10.0) as u32), Place::fixed(clock_at, HUD_Z + 0.1));
    let mut taken = markers::show(race, &look.cars, stage);
    taken.extend([layout.label, layout.prompt]);
    if !look.camera.is_following() && race.cars().len() > 1 {
        let road = |corner: &&Rect| look.camera.road_under(corner.inflate(theme::GAP));
        if let Some(&corner) = layout.corners.iter().min_by_key(road) {
            stage.show(0u8, Order::of(race), Place::hud(corner.min));
            taken.push(corner);
        }
    }
    let since = race.clock().seconds() as f32;
    if since < GO_SECONDS {
        let lights = Lights { left: race.countdown(), track: race.track().plan().name.clone() };
        // Once the cars are away the lights stay put, and are not pushed about by them.
        let settled = look.lights.filter(|_| lights.left.is_none());
        let at = *look.lights.insert(settled.unwrap_or_else(|| lights.place(frame, &taken)));
        let fade = 1.0 - ease::progress(since, GO_SECONDS - 0.2, GO_SECONDS);
        let swell = if frame.calm { 0.0 } else { SWELL * ease::pop(since * 5.0) };
        let size = Lights::size(frame) * (1.0 + swell);
        stage.show(0u8, lights, Place::fixed(at, HUD_Z + 2.0).scaled(size).faded(fade));
    }
}

/// The readouts that seldom change, to the right of the origin.
#[derive(Component, Clone, PartialEq)]
struct Readouts {
    place: Option<u32>,
    lap: [u32; 2],
    nitros: Option<u32>,
    best: Option<String>,
}

impl Readouts {
    fn of(race: &Dustup, frame: &Frame) -> Self {
        let lone_person = super::lone_person(race);
        let leading = race.cars().iter().map(|car| race.lap(car.seat())).max().unwrap_or(1);
        let best = lone_person
            .and_then(rules::Car::best_lap)
            .filter(|_| frame.hud_strip().width() > 360.0);
        Self {
            place: lone_person
                .filter(|_| race.mode() == Mode::Race)
                .map(|car| race.place(car.seat())),
            lap: [lone_person.map_or(leading, |car| race.lap(car.seat())), race.laps()],
            nitros: lone_person.map(rules::Car::nitros),
            best: best.map(|lap| text::stopwatch(lap.seconds())),
        }
    }

    fn width(&self) -> f32 {
        let last = if self.best.is_some() { BEST_X + 76.0 } else { BEST_X - 8.0 };
        self.indent() + if self.nitros.is_some() { last } else { NITRO_X + 4.0 }
    }

    fn indent(&self) -> f32 {
        if self.place.is_some() { PLACE_WIDTH } else { 0.0 }
    }
}

/// Draws `count` bolts from `x` on, and faint ones up to three.
fn nitros(pen: &mut Pen, count: u32, x: f32, y: f32, size: f32) {
    let pitch = size * 0.72 * 3.0 / count.max(3) as f32;
    for index in 0..count.max(3) {
        let at = x + pitch * index as f32;
        match index < count {
            true => pen.icon(NITRO, at, y, size, Ink::hex(0x6fe0f0)),
            false => pen.disc(at, y, size * 0.1, PALETTE.ground.mix(CREAM, 0.4)),
        }
    }
}

impl Figure for Readouts {
    fn draw(&self, pen: &mut Pen) {
        pen.rect(0.0, -24.0, self.width(), 48.0, CORNER, PLATE);
        if let Some(place) = self.place {
            let ink = if place == 1 { GOLD } else { CREAM };
            let (figure, ending) = ordinal(place).split_at(1);
            pen.rect(0.0, -24.0, PLACE_WIDTH, 48.0, CORNER, ink);
            pen.text(figure, 27.0, 0.0, Type::new(36.0, PALETTE.ground).right());
            pen.text(ending, 28.0, -6.0, Type::new(SMALL + 2.0, PALETTE.ground));
        }
        pen.at(self.indent(), 0.0, |pen| {
            let [lap, laps] = self.lap;
            hud::readout(pen, "Lap", "", LAP_X, 0.0, PALETTE);
            let style = Type::new(LARGE, CREAM).within(TIME_X - LAP_X - 6.0);
            pen.text(&format!("{lap}/{laps}"), LAP_X, 8.0, style);
            hud::readout(pen, "Time", "", TIME_X, 0.0, PALETTE);
            if let Some(count) = self.nitros {
                hud::readout(pen, "Nitro", "", NITRO_X, 0.0, PALETTE);
                nitros(pen, count, NITRO_X + 7.0, 8.0, 21.0);
            }
            if let Some(best) = &self.best {
                hud::readout(pen, "Best lap", best, BEST_X, 0.0, PALETTE);
            }
        });
    }
}

/// The race's time, in tenths of a second.
#[derive(Component, Clone, PartialEq)]
struct Clock(u32);

impl Figure for Clock {
    fn draw(&self, pen: &mut Pen) {
        let time = format!("{}.{}", text::minutes(f64::from(self.0 / 10)), self.0 % 10);
        pen.text(&time, 0.0, 8.0, Type::new(LARGE, CREAM).within(NITRO_X - TIME_X - 6.0));
    }
}

/// The running order: each car's seat and name, and a person's nitros when there are several.
#[derive(Component, Clone, PartialEq)]
pub struct Order(Vec<(Seat, &'static str, Option<u32>)>);

impl Order {
    fn of(race: &Dustup) -> Self {
        let alone = super::lone_person(race).is_some();
        let row = |placing: rules::Placing| {
            let car = race.car(placing.seat);
            let person = car.entry().is_person();
            let name = if person && alone { "You" } else { car.name() };
            (car.seat(), name, (person && !alone).then(|| car.nitros()))
        };
        Self(race.results().into_iter().map(row).collect())
    }

    fn size(&self) -> Vec2 {
        let width = if self.0.iter().any(|(.., count)| count.is_some()) { 168.0 } else { 132.0 };
        vec2(width, ROW * self.0.len() as f32 + 8.0)
    }
}

impl Figure for Order {
    fn draw(&self, pen: &mut Pen) {
        pen.plate(Rect::from_corners(Vec2::ZERO, self.size()), CORNER, PLATE);
        for (place, (seat, name, count)) in (1..).zip(&self.0) {
            let y = 4.0 + ROW * (place as f32 - 0.5);
            pen.text(ordinal(place), 9.0, y, Type::new(SMALL, PALETTE.quiet()));
            badge(pen, *seat, 45.0, y, 9.0);
            pen.text(name, 60.0, y, Type::new(SMALL + 2.0, CREAM));
            if let Some(count) = count {
                nitros(pen, *count, 130.0, y, 17.0);
            }
        }
    }
}

/// The start lights, with the seconds that are left, over the track's name.
#[derive(Component, Clone, PartialEq)]
pub struct Lights {
    left: Option<u32>,
    track: String,
}

impl Lights {
    const LAMPS: Rect = Rect { min: vec2(-92.0, -34.0), max: vec2(92.0, 34.0) };
    const NAME_WIDTH: f32 = 260.0;
    const NAME: Type =
        Type::new(theme::BODY, PALETTE.ground).spaced().centered().within(Self::NAME_WIDTH);

    /// They are smaller on a low stage, to fit over the grid.
    fn size(frame: &Frame) -> f32 {
        (frame.field().height() / 400.0).clamp(SMALL / theme::BODY, 1.0)
    }

    fn nameplate(&self) -> Rect {
        let half = Self::NAME.width(&self.track.to_uppercase()).min(Self::NAME_WIDTH) / 2.0 + 16.0;
        Rect::new(-half, 30.0, half, 56.0)
    }

    /// Where their origin goes: at the top of the field, or as near as is free of what is `taken`.
    fn place(&self, frame: &Frame, taken: &[Rect]) -> Vec2 {
        let (field, own) = (frame.field(), Self::LAMPS.union(self.nameplate()));
        let grown = Self::size(frame) * (1.0 + SWELL);
        let top = vec2(frame.safe.center().x, field.min.y);
        let room = overlap::nearest_free(
            Rect::from_center_size(top, own.size() * grown).inflate(3.0),
            field,
            taken,
        );
        room.center() - own.center() * grown
    }
}

impl Figure for Lights {
    fn draw(&self, pen: &mut Pen) {
        pen.plate(Self::LAMPS, 34.0, CREAM);
        pen.plate(Self::LAMPS.inflate(-3.0), 31.0, PALETTE.ground);
        pen.plate(self.nameplate(), 8.0, CREAM);
        pen.text(&self.track.to_uppercase(), 0.0, 43.0, Self::NAME);
        for (lamp, x, letter) in [(3, -56.0, "G"), (2, 0.0, "O"), (1, 56.0, "!")] {
            let (ink, sign) = match self.left {
                None => (Ink::hex(0x6fe08a), letter.to_owned()),
                Some(left) if left.min(3) == lamp => (ALARM, left.to_string()),
                Some(left) if left < lamp => (ALARM, String::new()),
                Some(_) => (PALETTE.raised(), String::new()),
            };
            pen.disc(x, 0.0, 24.0, ink.shade(0.3));
            pen.disc(x, -1.0, 21.5, ink);
            pen.text(&sign, x, -1.0, Type::new(34.0, PALETTE.ground).centered());
        }
    }
}
