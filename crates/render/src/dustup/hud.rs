//! The readouts, the running order, the start lights and the marker over each car.

use super::art::badge;
use super::car::livery;
use super::{NITRO, PALETTE, iso};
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

/// A place as people say it, such as `2nd`.
pub fn ordinal(place: u32) -> &'static str {
    ["1st", "2nd", "3rd", "4th"][place.clamp(1, 4) as usize - 1]
}

/// `seconds` to a hundredth, such as `1:07.25` or `9.80`.
pub fn stopwatch(seconds: f64) -> String {
    let hundredths = (seconds * 100.0).round() as u64;
    match hundredths / 100 {
        whole @ 0..60 => format!("{whole}.{:02}", hundredths % 100),
        whole => format!("{}.{:02}", text::minutes(whole as f64), hundredths % 100),
    }
}

/// Where a prompt covers no road: beside the readouts, if there is room.
pub fn prompt_place(frame: &Frame) -> Vec2 {
    let strip = frame.hud_strip();
    match strip.width() > 700.0 {
        true => strip.center() + Vec2::X * (PLACE_WIDTH + BEST_X + 76.0) / 2.0,
        false => vec2(frame.clear.center().x, frame.clear.max.y - 34.0),
    }
}

pub fn show(race: &Dustup, following: bool, frame: &Frame, stage: &mut Stage) {
    let (strip, hero) = (frame.hud_strip(), super::hero(race));
    let leading = race.cars().iter().map(|car| race.lap(car.seat())).max().unwrap_or(1);
    let dash = Dash {
        place: hero.filter(|_| race.mode() == Mode::Race).map(|car| race.place(car.seat())),
        lap: [hero.map_or(leading, |car| race.lap(car.seat())), race.laps()],
        nitros: hero.map(rules::Car::nitros),
        best: hero
            .and_then(rules::Car::best_lap)
            .filter(|_| strip.width() > 360.0)
            .map(|lap| stopwatch(lap.seconds())),
    };
    let corner = vec2(strip.min.x - 6.0, strip.center().y);
    let clock_at = corner + Vec2::X * (dash.indent() + TIME_X);
    stage.show(0u8, dash, Place::hud(corner));
    let time = hero.and_then(rules::Car::finish_time).unwrap_or(race.clock());
    stage.show(0u8, Clock((time.seconds() * 10.0) as u32), Place::fixed(clock_at, HUD_Z + 0.1));
    if !following && race.cars().len() > 1 {
        // The track leaves every corner free, but buttons and prompts may want the lower ones.
        let low = frame.clear == frame.safe && !frame.is_portrait();
        let top = if low {
            frame.safe.max.y - ROW * race.cars().len() as f32 - 18.0
        } else {
            corner.y + 48.0
        };
        stage.show(0u8, Order::of(race), Place::hud(corner.with_y(top)));
    }
    for car in race.cars() {
        show_marker(race, car, frame, stage);
    }
    let since = race.clock().seconds() as f32;
    if since < GO_SECONDS {
        let lights = Lights { left: race.countdown(), track: race.track().plan().name.clone() };
        let at = vec2(frame.safe.center().x, frame.field().min.y + 56.0);
        let fade = 1.0 - ease::progress(since, GO_SECONDS - 0.2, GO_SECONDS);
        let swell = if frame.calm { 0.0 } else { 0.15 * ease::pop(since * 5.0) };
        stage.show(0u8, lights, Place::fixed(at, HUD_Z + 2.0).scaled(1.0 + swell).faded(fade));
    }
}

fn show_marker(race: &Dustup, car: &rules::Car, frame: &Frame, stage: &mut Stage) {
    let (seat, person) = (car.seat(), car.entry().is_person());
    let starting = race.clock().seconds() < 2.0;
    let words = match (person, super::hero(race)) {
        (false, _) => None,
        _ if race.is_going_the_wrong_way(seat) && car.finish_time().is_none() => Some(WRONG_WAY),
        (_, Some(_)) if starting => Some("YOU"),

        _ => Some(""),
    };
    let roof = iso::spot(iso::foot(race.pose(seat, frame.at)) + Vec3::Z * 2.1);
    let z = theme::EFFECTS_Z + 0.1 + 0.05 * f32::from(seat.0) + 0.4 * f32::from(person);
    stage.show(
        seat.0,
        Marker { seat, words },
        Place::fixed(stage.lens().transform_point2(roof), z),
    );
}

const PIN_POINT: &str = "M-4-8L0-2.5L4-8z";
const WRONG_WAY: &str = "WRONG WAY";

/// A rival's number, or a pin over a person's car with their number or some words.
#[derive(Component, Clone, PartialEq)]
struct Marker {
    seat: Seat,
    words: Option<&'static str>,
}

impl Figure for Marker {
    fn draw(&self, pen: &mut Pen) {
        let number = (self.seat.0 + 1).to_string();
        let Some(words) = self.words else {
            pen.disc(0.0, -6.0, 7.5, PALETTE.ground.faded(0.85));
            return pen.text(&number, 0.0, -6.0, Type::new(SMALL, livery(self.seat)).centered());
        };
        let ink = if words == WRONG_WAY { ALARM } else { livery(self.seat) };
        let (words, style) = (
            if words.is_empty() { &number } else { words },
            Type::new(SMALL + 1.0, PALETTE.ground),
        );
        let head = Rect::from_center_size(vec2(0.0, -15.0), vec2(style.width(words) + 9.0, 17.0));
        for (grown, ink) in [(2.6, PALETTE.ground), (1.6, Ink::WHITE), (0.0, ink)] {
            pen.plate(head.inflate(grown), 8.5 + grown, ink);
            pen.stroke(PIN_POINT, 1.0 + 2.0 * grown, ink);
        }
        pen.path(PIN_POINT, ink);
        pen.text(words, 0.0, -15.0, style.centered());
    }
}

/// The readouts that seldom change, to the right of the origin.
#[derive(Component, Clone, PartialEq)]
struct Dash {
    place: Option<u32>,
    lap: [u32; 2],
    nitros: Option<u32>,
    best: Option<String>,
}

impl Dash {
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

impl Figure for Dash {
    fn draw(&self, pen: &mut Pen) {
        let last = if self.best.is_some() { BEST_X + 76.0 } else { BEST_X - 8.0 };
        let width = self.indent() + if self.nitros.is_some() { last } else { NITRO_X + 4.0 };
        pen.rect(0.0, -24.0, width, 48.0, CORNER, PLATE);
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
struct Order(Vec<(Seat, &'static str, Option<u32>)>);

impl Order {
    fn of(race: &Dustup) -> Self {
        let alone = super::hero(race).is_some();
        let row = |placing: rules::Placing| {
            let car = race.car(placing.seat);
            let person = car.entry().is_person();
            let name = if person && alone { "You" } else { car.name() };
            (car.seat(), name, (person && !alone).then(|| car.nitros()))
        };
        Self(race.results().into_iter().map(row).collect())
    }
}

impl Figure for Order {
    fn draw(&self, pen: &mut Pen) {
        let width = if self.0.iter().any(|(.., count)| count.is_some()) { 168.0 } else { 132.0 };
        pen.rect(0.0, 0.0, width, ROW * self.0.len() as f32 + 8.0, CORNER, PLATE);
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
struct Lights {
    left: Option<u32>,
    track: String,
}

impl Figure for Lights {
    fn draw(&self, pen: &mut Pen) {
        let name = self.track.to_uppercase();
        let style = Type::new(SMALL + 2.0, PALETTE.ground).spaced().centered().within(260.0);
        let half = style.width(&name).min(260.0) / 2.0 + 16.0;
        pen.rect(-92.0, -34.0, 184.0, 68.0, 34.0, CREAM);
        pen.rect(-89.0, -31.0, 178.0, 62.0, 31.0, PALETTE.ground);
        pen.rect(-half, 30.0, 2.0 * half, 26.0, 8.0, CREAM);
        pen.text(&name, 0.0, 43.0, style);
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

#[test]
fn times_round_to_a_hundredth_and_carry() {
    assert_eq!([9.8, 59.996, 67.254].map(stopwatch), ["9.80", "1:00.00", "1:07.25"]);
}
