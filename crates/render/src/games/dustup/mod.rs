//! Dustup's picture: a diorama of the track, seen from the corner at the field's origin.
//!
//! The land, all that stands on it and the cars are solid meshes with a depth for each vertex, so
//! each hides what is behind it. Marks and shadows are clear ink, laid just over the ground.

pub mod art;

mod camera;
mod car;
mod crowd;
mod ground;
mod hud;
mod iso;
mod land;
mod layout;
mod markers;
mod markings;
mod mirrors;
mod models;
mod overlay;
mod props;
mod react;
mod scenery;
mod scheme;
mod skids;
mod sky;
mod traffic;
mod walls;

pub use car::CarFigure;
pub use hud::{Lights, Order, ordinal};
pub use markers::Marker;
pub use mirrors::{Car, ModelMirror};
pub use traffic::{GRIP, NITRO};

use crate::Label;
use crate::prelude::*;
use fairstep_sim::dustup::{self as rules, Dustup, Event};
use fairstep_sim::{Seat, Timed};

const PALETTE: Palette = Palette {
    ground: Ink::hex(0x2a2238),
    ink: theme::CREAM,
    accent: Ink::hex(0xe09c4f),
    second: Ink::hex(0xd9503f),
};

/// What the picture of a race remembers.
#[derive(Default)]
pub struct Look {
    layout: layout::Layout,
    camera: camera::Camera,
    /// Where the start lights are.
    lights: Option<Vec2>,
    skids: skids::Skids,
    /// This frame's cars, by seat.
    cars: Vec<Car>,
    /// Whether anyone is watching their own car: a card has no words or shaking.
    attended: bool,
}

/// Where the middle of a prompt goes: beside the readouts, or in a row that the camera keeps clear.
pub fn prompt_place(look: &Look) -> Vec2 {
    look.layout.prompt.center()
}

/// The cars that people drive.
pub fn people(race: &Dustup) -> impl Iterator<Item = &rules::Car> {
    race.cars().iter().filter(|car| car.entry().is_person())
}

/// The one car that the picture is about, unless several people share it.
fn lone_person(race: &Dustup) -> Option<&rules::Car> {
    let mut people = people(race);
    let first = people.next().or(race.cars().first());
    first.filter(|_| people.next().is_none())
}

impl View for Dustup {
    const PALETTE: Palette = PALETTE;
    type Look = Look;

    fn mirror(&self, look: &mut Look, frame: &Frame, stage: &mut Stage, effects: &mut Effects) {
        look.attended = frame.hud;
        look.layout = layout::Layout::of(frame, &hud::sizes(self, frame));
        stage.set_lens(look.camera.aim(self, frame, look.layout.arena));
        sky::show(self.track(), frame, stage);
        scenery::show(self.track(), frame, stage);
        look.skids.lay(self, frame);
        look.skids.show(stage);
        look.cars.splice(.., self.cars().iter().map(|car| Car::of(self, car.seat(), frame.at)));
        traffic::show(self, &look.cars, frame, stage);
        traffic::raise_dust(self, &look.cars, frame, effects);
        if frame.hud {
            hud::show(self, look, frame, stage);
        }
    }

    #[cfg(feature = "reflect")]
    fn register_mirrors(registry: &mut bevy::reflect::TypeRegistry) {
        registry.register::<Car>();
    }

    fn react(&self, event: &Timed<Event>, look: &mut Look, effects: &mut Effects) {
        react::to(self, event, look.attended, effects);
    }

    fn show_label(&self, label: Option<&str>, look: &Look, _: &Frame, stage: &mut Stage) {
        if let Some(text) = label {
            let room = look.layout.label;
            Label::new(text, PALETTE).show_after(room.min.with_y(room.center().y), stage);
        }
    }

    fn ghost(&self, _: &Look, frame: &Frame, stage: &mut Stage) {
        let seat = lone_person(self).map_or(Seat::FIRST, rules::Car::seat);
        car::show_ghost(&Car::of(self, seat, frame.at), stage);
    }

    fn whereabouts(&self, _: &Look) -> Option<Vec2> {
        let seat = lone_person(self).map_or(Seat::FIRST, rules::Car::seat);
        Some(iso::spot(iso::foot(self.pose(seat, fairstep_sim::Game::now(self)))))
    }

    fn signs(&self, look: &Look) -> Vec<Rect> {
        vec![look.layout.label, look.layout.prompt]
    }

    fn overlay(&self, _: &Look, frame: &Frame, stage: &mut Stage) {
        overlay::show(self, frame, stage);
    }
}

#[test]
fn the_palette_and_every_cars_number_are_legible() {
    assert!(PALETTE.is_legible());
    assert!((0..4).all(|seat| car::livery(Seat(seat)).contrast(PALETTE.ground) >= 4.5));
}
