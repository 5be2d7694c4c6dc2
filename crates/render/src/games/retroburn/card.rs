//! The verdict between flights, with its points or every fault; and the name of a new world.

use super::instruments::{mark, shown};
use super::{DrawContext, FLAME, GREEN, ICE, SPACE};
use crate::prelude::*;
use fairstep_sim::Game;
use fairstep_sim::retroburn::{Award, Fault, Readouts};
use theme::{ALARM, BODY, CORNER, GOLD, LARGE, SMALL};

const WIDTH: f32 = 320.0;
const HEADER: f32 = 36.0;
const ROW: f32 = 25.0;
/// The craft's own fate is left in view this long first.
const DELAY: f32 = 0.25;
const ARRIVAL_SECONDS: f32 = 2.6;

/// The verdict on a flight, drawn from the middle of its top edge.
#[derive(Component, Clone, PartialEq)]
pub struct Card {
    result: Result<Award, Vec<Fault>>,
    readouts: Readouts,
}

impl Figure for Card {
    fn draw(&self, pen: &mut Pen) {
        let (title, ink, body) = match &self.result {
            Ok(_) if self.readouts.descent.value < self.readouts.descent.limit * 0.3 => {
                ("FEATHER LIGHT", GREEN, 92.0)
            }
            Ok(_) => ("TOUCHDOWN", GREEN, 92.0),
            Err(faults) => {
                let title =
                    if faults.contains(&Fault::OutOfRange) { "SIGNAL LOST" } else { "CRASHED" };
                (title, ALARM, faults.len() as f32 * ROW + 16.0)
            }
        };
        let left = -WIDTH / 2.0;
        pen.rect(left, 4.0, WIDTH, HEADER + body, CORNER, Ink::BLACK.faded(0.3));
        pen.rect(left, 0.0, WIDTH, HEADER + body, CORNER, ink);
        pen.rect(left + 3.0, HEADER, WIDTH - 6.0, body - 3.0, CORNER - 3.0, SPACE);
        pen.text(title, 0.0, HEADER / 2.0, Type::new(20.0, SPACE).centered().spaced());
        pen.at(0.0, HEADER, |pen| match &self.result {
            Ok(award) => breakdown(pen, award),
            Err(faults) => self.list(pen, faults),
        });
    }
}

fn breakdown(pen: &mut Pen, award: &Award) {
    let parts = [
        ("Arrival", award.arrival),
        ("Gentle", award.gentleness),
        ("Level", award.levelness),
        ("Fuel", award.fuel),
    ];
    for (index, (label, points)) in parts.into_iter().enumerate() {
        let x = (index as f32 - 1.5) * 76.0;
        pen.text(label, x, 15.0, Type::new(SMALL, ICE.mix(SPACE, 0.2)).centered());
        pen.text(
            &text::grouped(points.into()),
            x,
            35.0,
            Type::new(20.0, ICE).centered().within(58.0),
        );
        if index > 0 {
            pen.text("+", x - 38.0, 35.0, Type::new(BODY, GREEN).centered());
        }
    }
    pen.rect(-142.0, 52.0, 284.0, 1.0, 0.0, ICE.faded(0.25));
    let sum: u32 = parts.iter().map(|(_, points)| points).sum();
    let working = format!("{} on the ×{} pad", text::grouped(sum.into()), award.multiplier);
    pen.text(&working, -142.0, 71.0, Type::new(BODY, ICE).within(180.0));
    let total = text::grouped(award.points.into());
    pen.text(&total, 142.0, 71.0, Type::new(LARGE, GOLD).right().within(96.0));
}

impl Card {
    fn list(&self, pen: &mut Pen, faults: &[Fault]) {
        for (index, fault) in faults.iter().enumerate() {
            let y = 19.0 + ROW * index as f32;
            let measured = match fault {
                Fault::TooFast => shown(self.readouts.descent, 1) + " m/s",
                Fault::Drifting => shown(self.readouts.drift, 1) + " m/s",
                Fault::Tilted => shown(self.readouts.tilt, 0) + "°",
                _ => String::new(),
            };
            mark(pen, -136.0, y, true);
            pen.text(fault.phrase(), -120.0, y, Type::new(BODY, ICE));
            pen.text(&measured, 144.0, y, Type::new(BODY, ALARM).right());
        }
    }
}

pub(super) fn show(context: &DrawContext, stage: &mut Stage) {
    let DrawContext { game, frame, look, age, .. } = *context;
    let between_flights = !context.is_flying() && game.craft_left() > 0 && age > DELAY;
    if let Some(verdict) = game.verdict().filter(|_| between_flights) {
        let (arena, arrived) = (look.layout.arena, (age - DELAY) / 0.25);
        let slide = if frame.calm { 0.0 } else { 18.0 * (1.0 - ease::pop(arrived)) };
        // In a low arena it rises as far as the readouts allow, to stay off the craft.
        let lift = (230.0 - arena.height()).clamp(0.0, 8.0);
        let top = arena.min.y + ((arena.height() - 330.0) * 0.25).max(0.0) - lift;
        let place = Place::fixed(vec2(arena.center().x, top - slide), theme::HUD_Z + 2.0);
        let card = Card { result: verdict.result.clone(), readouts: game.readouts() };
        stage.show(0u8, card, place.faded(arrived * 2.0));
    }
}

/// A world's name and its weather, drawn about their middle.
#[derive(Component, Clone, PartialEq)]
struct WorldTitle {
    name: String,
    detail: String,
}

impl Figure for WorldTitle {
    fn draw(&self, pen: &mut Pen) {
        let width = text::width(&self.detail, BODY) + 28.0;
        let title = Type::new(40.0, theme::CREAM).centered().spaced().within(WIDTH);
        pen.text(&self.name, 0.0, -18.0, title.shadowed(SPACE));
        pen.rect(-width / 2.0, 10.0, width, 28.0, 14.0, FLAME);
        pen.text(&self.detail, 0.0, 24.0, Type::new(BODY, SPACE).centered());
    }
}

/// Names each new world, below the craft. The shared banner would cover it.
pub(super) fn show_world_title(context: &DrawContext, stage: &mut Stage) {
    let DrawContext { game, look, age, .. } = *context;
    let (site, pull) = (game.site(), game.pull());
    let is_new = site.number == site.world * game.tuning().sites_per_world + 1
        && game.verdict().is_some_and(|verdict| verdict.result.is_ok());
    if is_new && context.is_flying() && age < ARRIVAL_SECONDS {
        let weather = if pull.x == 0.0 { "still" } else { "windy" };
        let detail = format!("Gravity {:.1} m/s² · {weather}", -pull.y);
        let place = Place::fixed(look.layout.arena.center(), theme::HUD_Z + 2.0);
        let arrival = WorldTitle { name: game.world().name.to_uppercase(), detail };
        stage.show(0u8, arrival, place.faded(age.min(ARRIVAL_SECONDS - age) * 4.0));
    }
}
