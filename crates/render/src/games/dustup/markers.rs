//! The marker over each car, which gives way to the cars around it.

use super::car::livery;
use super::{Car, PALETTE, iso};
use crate::overlap;
use crate::prelude::*;
use fairstep_sim::Seat;
use fairstep_sim::dustup::Dustup;
use theme::{ALARM, SMALL};

const PIN_POINT: &str = "M-4-8L0-2.5L4-8z";
const WRONG_WAY: &str = "WRONG WAY";
/// What a car covers in the picture's world, about the point under its wheels.
const BODY: Rect = Rect { min: vec2(-2.7, -2.7), max: vec2(2.7, 1.5) };
/// A marker fades over this many stage units as it nears another car.
const FADING: f32 = 4.0;
/// A person must always find their car, so their pin fades only this far.
const FAINTEST_PIN: f32 = 0.65;
/// How long after the start a lone player's car is still pointed out.
const POINTED_OUT_SECONDS: f64 = 2.0;

/// Shows every car's marker, and gives the rectangles that the cars and their markers take.
pub fn show(race: &Dustup, cars: &[Car], stage: &mut Stage) -> Vec<Rect> {
    let lens = stage.lens();
    let on_stage = |car: &Car| {
        let foot = iso::spot(car.position);
        let [min, max] = [BODY.min, BODY.max].map(|corner| lens.transform_point2(foot + corner));
        Rect { min, max }
    };
    let bodies: Vec<_> = cars.iter().map(on_stage).collect();
    let starting = race.clock().seconds() < POINTED_OUT_SECONDS;
    let mut taken = bodies.clone();
    for (car, body) in race.cars().iter().zip(&bodies) {
        let (seat, person) = (car.seat(), car.entry().is_person());
        let words = match (person, super::lone_person(race)) {
            (false, _) => None,
            _ if race.is_going_the_wrong_way(seat) && car.finish_time().is_none() => {
                Some(WRONG_WAY)
            }
            (_, Some(_)) if starting => Some("YOU"),
            _ => Some(""),
        };
        let placed = |hanging: bool| {
            let marker = Marker { seat, words, hanging };
            let at = body.center().with_y(if hanging { body.max.y } else { body.min.y });
            let Rect { min, max } = marker.head();
            (marker, at, Rect { min: min + at, max: max + at })
        };
        let clearance = |hanging: bool| {
            let ((.., head), others) = (placed(hanging), bodies.iter().filter(|it| *it != body));
            others.map(|other| overlap::gap(head, *other)).fold(FADING, f32::min)
        };
        // On the crowded grid a pin may hang under its car. In the race it would flit about.
        let hanging = person && starting && clearance(true) > clearance(false);
        let (marker, at, head) = placed(hanging);
        let opacity = (clearance(hanging) / FADING).max(if person { FAINTEST_PIN } else { 0.0 });
        let z = theme::EFFECTS_Z + 0.1 + 0.05 * f32::from(seat.0) + 0.4 * f32::from(person);
        stage.show(seat.0, marker, Place::fixed(at, z).faded(opacity));
        taken.push(head);
    }
    taken
}

/// A rival's number, or a pin at a person's car with their number or some words.
#[derive(Component, Clone, PartialEq)]
pub struct Marker {
    /// Whose car it marks.
    pub seat: Seat,
    /// What a pin says; if nothing, the car's number. A rival has no pin.
    words: Option<&'static str>,
    /// Whether it is under the origin, and not over it.
    hanging: bool,
}

impl Marker {
    const ON_PIN: Type = Type::new(SMALL + 1.0, PALETTE.ground).centered();

    fn text(&self) -> String {
        let words = self.words.filter(|words| !words.is_empty());
        words.map_or_else(|| (self.seat.0 + 1).to_string(), Into::into)
    }

    fn way_up(&self) -> Vec2 {
        vec2(1.0, if self.hanging { -1.0 } else { 1.0 })
    }

    /// The plate that its text is on.
    fn head(&self) -> Rect {
        let (height, size) = match self.words {
            None => (6.0, Vec2::splat(15.0)),
            Some(_) => (15.0, vec2(Self::ON_PIN.width(&self.text()) + 9.0, 17.0)),
        };
        Rect::from_center_size(vec2(0.0, -height) * self.way_up(), size)
    }
}

impl Figure for Marker {
    fn draw(&self, pen: &mut Pen) {
        let (head, text) = (self.head(), self.text());
        let y = head.center().y;
        let Some(words) = self.words else {
            pen.disc(0.0, y, head.half_size().x, PALETTE.ground.faded(0.85));
            return pen.text(&text, 0.0, y, Type::new(SMALL, livery(self.seat)).centered());
        };
        let ink = if words == WRONG_WAY { ALARM } else { livery(self.seat) };
        let way_up = Affine2::from_scale(self.way_up());
        for (grown, ink) in [(2.6, PALETTE.ground), (1.6, Ink::WHITE), (0.0, ink)] {
            pen.plate(head.inflate(grown), 8.5 + grown, ink);
            pen.with(way_up, |pen| pen.stroke(PIN_POINT, 1.0 + 2.0 * grown, ink));
        }
        pen.with(way_up, |pen| pen.path(PIN_POINT, ink));
        pen.text(&text, 0.0, y, Self::ON_PIN);
    }
}
