//! Jam Jars' picture: a dresser in a pantry, with a [`Jar`] for each jar of the shelf.

mod fruit;
mod glass;
mod jar;
mod layout;
mod mirrors;
mod motion;
mod pantry;
mod props;
mod signs;

pub use fruit::Flavour;
pub use glass::Glass;
pub use jar::JarFigure;
pub use mirrors::Jar;
pub use motion::{TRAVEL_SECONDS, flow_seconds};
pub use signs::mark;

use crate::prelude::*;
use fairstep_sim::Timed;
use fairstep_sim::jam_jars::{Event, Fruit, Input, JamJars, Pour, Refusal, Shelf};
use layout::Layout;
use motion::Motion;
use pantry::Pantry;
use signs::{Arrow, Cursor, DeadEnd, Readouts};

const PALETTE: Palette = Palette {
    ground: Ink::hex(0xf3e6cf),
    ink: Ink::hex(0x4a2f27),
    accent: Ink::hex(0xa52c34),
    second: Ink::hex(0xe8a33e),
};
const PAPER: Ink = Ink::hex(0xfffaee);
const RED: Ink = Ink::hex(0xc93a3a);
const TEAL: Ink = Ink::hex(0x4f8580);
const TWINE: Ink = Ink::hex(0x6b4630);
const WOOD: Ink = Ink::hex(0xb57a45);

/// What the picture remembers, and what only the controls know.
#[derive(Default)]
pub struct Look {
    /// The jar that has been picked up.
    pub chosen: Option<u8>,
    /// The jar that keys or a pad would choose, while one of them is in use.
    pub cursor: Option<u8>,
    /// The pour that a hint points out.
    pub hint: Option<Pour>,
    /// Whether to show that the shelf can no longer be solved.
    pub is_dead_end: bool,
    layout: Layout,
    motion: Motion,
    /// The shelf that `motion` has been told of. Events come after the frame that they change.
    shelf: Option<Shelf>,
    /// Its jars, which are what is drawn.
    jars: Vec<Jar>,
    /// Finished jars, each to be cheered once its jam has landed.
    cheers: Vec<(u8, Fruit)>,
    /// The points of a solved shelf, likewise.
    points: Option<u64>,
}

impl Look {
    /// The jar that lies `across` and `down` from `jar` on the screen, wrapping round.
    pub fn neighbour(&self, jar: u8, across: i8, down: i8) -> u8 {
        self.layout.neighbour(jar, across, down)
    }

    /// The middle of the dresser, where the front of the counter begins under it.
    pub fn counter(&self) -> Vec2 {
        self.layout.bay.center().with_y(self.layout.bay.max.y)
    }

    /// Shows that `jar` will not do, and why.
    fn refuse(&mut self, jar: u8, refusal: Refusal, effects: &mut Effects) {
        self.motion.refuse(jar);
        let is_there = jar < self.layout.count;
        let at = if is_there { self.layout.mouth(jar) } else { self.layout.bay.center() };
        effects.float(refusal.phrase(), at, PALETTE.accent);
    }

    fn cheer(&mut self, shelf: &Shelf, frame: &Frame, effects: &mut Effects) {
        let (layout, scale) = (self.layout, self.layout.scale);
        let confetti = |effects: &mut Effects, count, jar, speed: f32, inks: &[Ink]| {
            let burst = Burst {
                velocity: Vec2::NEG_Y * speed * scale,
                scatter: speed * 0.8 * scale,
                gravity: Vec2::Y * 260.0 * scale,
                drag: 1.6,
                life: speed / 130.0,
                ..Burst::of(Bit::Confetti, layout.mouth(jar), 2.6 * scale, inks)
            };
            effects.burst(if frame.calm { count / 4 } else { count }, burst);
        };
        for (jar, fruit) in self.cheers.extract_if(.., |(jar, _)| !self.motion.is_filling(*jar)) {
            let flavour = Flavour::of(fruit);
            confetti(effects, 16, jar, 110.0, &[flavour.jam, PAPER, theme::GOLD]);
            if frame.hud && self.points.is_none() {
                effects.float(
                    flavour.name,
                    layout.mouth(jar) - Vec2::Y * 12.0 * scale,
                    PALETTE.ink,
                );
            }
        }
        if let Some(points) = self.points.take_if(|_| !self.motion.is_pouring()) {
            effects.banner("Sorted!", format!("+{points} points"));
            for jar in (0..layout.count).filter(|jar| shelf.is_complete(*jar)) {
                confetti(
                    effects,
                    160 / u32::from(layout.count),
                    jar,
                    190.0,
                    &[RED, PAPER, theme::GOLD, TEAL],
                );
            }
        }
    }
}

impl View for JamJars {
    const PALETTE: Palette = PALETTE;

    type Look = Look;

    fn mirror(&self, look: &mut Look, frame: &Frame, stage: &mut Stage, effects: &mut Effects) {
        let shelf = look.shelf.replace(*self.shelf()).unwrap_or(*self.shelf());
        let layout = Layout::of(shelf.jar_count(), shelf.capacity(), frame);
        look.layout = layout;
        look.motion.advance(&shelf, look.chosen, &layout, frame.dt);
        look.motion.splash(&layout, frame, effects);
        look.cheer(&shelf, frame, effects);

        stage.show(0u8, Pantry(layout), Place::fixed(Vec2::ZERO, 0.0));
        if look.jars.is_empty() {
            look.jars.extend(Jar::all_of(&shelf));
        }
        look.motion.show(&look.jars, &layout, frame, stage);
        look.jars.splice(.., Jar::all_of(self.shelf()));
        for jar in &look.jars {
            stage.mirror(jar.index, format_args!("Jar {}", jar.index + 1), jar);
            stage.pick_area::<Jar>(jar.index, layout.spot(jar.index));
        }
        if let Some(jar) = look.cursor.filter(|_| !shelf.is_solved()) {
            let place = Place::world(layout.foot(jar), 5.0).scaled(layout.scale);
            let lift = if look.chosen == Some(jar) { motion::LIFT - 2.0 } else { 0.0 };
            stage.show(0u8, Cursor(layout.glass.height() + lift), place);
        }
        if look.is_dead_end {
            let at = vec2(layout.bay.center().x, layout.bay.min.y + 5.0);
            stage.show(
                0u8,
                DeadEnd,
                Place::world(at, 8.0).turned(-0.03).scaled(layout.scale.clamp(0.9, 1.4)),
            );
        }
        if let Some(pour) = look.hint {
            stage.show(0u8, Arrow(layout, pour), Place::world(Vec2::ZERO, 50.0));
        }
    }

    /// The readouts have a heading and a name already, so the label is written there.
    fn show_label(&self, label: Option<&str>, _: &Look, frame: &Frame, stage: &mut Stage) {
        let strip = frame.hud_strip();
        let place = Place::hud(vec2(strip.min.x, strip.center().y - 2.0));
        stage.show(0u8, Readouts::of(self, label, strip.width()), place);
    }

    #[cfg(feature = "reflect")]
    fn register_mirrors(registry: &mut bevy::reflect::TypeRegistry) {
        registry.register::<Jar>();
    }

    fn react(&self, event: &Timed<Event>, look: &mut Look, effects: &mut Effects) {
        let layout = look.layout;
        match event.what {
            Event::Poured { layers } => look.motion.pour(layers),
            Event::Undone { layers } => {
                look.cheers.retain(|(jar, _)| *jar != layers.from);
                look.motion.pour(layers);
                effects.float("Undo", layout.foot(layers.from), PALETTE.ink);
            }
            Event::JarCompleted { jar, fruit } => look.cheers.push((jar, fruit)),
            Event::Refused { input, refusal, .. } => {
                let jar = match (input, refusal) {
                    (Input::Pour { from, .. }, Refusal::Empty) => from,
                    (Input::Pour { to, .. }, _) => to,
                    _ => u8::MAX,
                };
                look.refuse(jar, refusal, effects);
            }
            Event::Restarted => {
                look.cheers.clear();
                look.motion.restock();
                for foot in (0..layout.count).map(|jar| layout.foot(jar)) {
                    let dust = Burst::of(Bit::Puff, foot, 6.0 * layout.scale, &[PAPER]);
                    effects.burst(
                        4,
                        Burst { scatter: 60.0 * layout.scale, drag: 4.0, life: 0.4, ..dust },
                    );
                }
            }
            Event::Hinted => {
                let at = look.hint.map_or(layout.bay.center(), |pour| layout.mouth(pour.from));
                effects.burst(1, Burst::of(Bit::Ripple, at, 40.0 * layout.scale, &[theme::GOLD]));
            }
            Event::Solved { points, .. } => look.points = Some(points),
        }
    }

    fn spots(&self, look: &Look) -> Vec<Rect> {
        (0..look.layout.count).map(|jar| look.layout.spot(jar)).collect()
    }

    /// A slim gauge of this run's layers beside each jar.
    fn ghost(&self, look: &Look, _frame: &Frame, stage: &mut Stage) {
        let (layout, shelf) = (look.layout, *self.shelf());
        let place = Place::world(Vec2::ZERO, 45.0).faded(0.6);
        stage.show_with(0u8, ShelfKey(layout, shelf), place, |pen| {
            for (jar, layers) in (0..layout.count).zip(shelf.jars()) {
                let mouth = layout.mouth(jar);
                pen.with(pose(mouth.x, mouth.y, 0.0, layout.scale), |pen| {
                    for (height, fruit) in (1u8..).zip(layers) {
                        let top = layout.glass.surface(height.into());
                        pen.rect(21.5, top, 5.0, layout.glass.layer, 0.0, Flavour::of(*fruit).jam);
                    }
                });
            }
        });
    }

    /// Each jar's spot and index, its layers' letters, and how many pours it can make.
    fn overlay(&self, look: &Look, _frame: &Frame, stage: &mut Stage) {
        let (layout, shelf) = (look.layout, *self.shelf());
        stage.show_with(1u8, ShelfKey(layout, shelf), Place::world(Vec2::ZERO, 70.0), |pen| {
            let tag = |pen: &mut Pen, words: &str, at: Vec2| {
                let size = vec2(text::width(words, theme::SMALL) + 6.0, 15.0);
                pen.plate(Rect::from_center_size(at, size), 3.0, PALETTE.ink);
                pen.text(words, at.x, at.y, Type::new(theme::SMALL, PAPER).centered());
            };
            for (jar, layers) in (0..layout.count).zip(shelf.jars()) {
                let pours = shelf.pours().filter(|pour| pour.from == jar).count();
                pen.border(layout.spot(jar), 0.0, 1.0, PALETTE.accent);
                tag(pen, &format!("#{jar} ×{pours}"), layout.mouth(jar));
                for (height, fruit) in (0u8..).zip(layers) {
                    let at = vec2(-16.0, layout.glass.surface(f32::from(height) + 0.5));
                    tag(pen, &fruit.letter().to_string(), layout.mouth(jar) + at * layout.scale);
                }
            }
        });
    }

    fn is_still(&self, look: &Look) -> bool {
        look.motion.is_still() && look.cheers.is_empty() && look.points.is_none()
    }
}

/// What the ghost and the overlay are drawn from.
#[derive(Component, Clone, PartialEq)]
struct ShelfKey(Layout, Shelf);
