//! What is drawn. It reads the rules, and decides nothing.

use crate::MyGame;
use fairstep::prelude::*;
use fairstep_sim::{Game, Timed};
use rules::{Event, LIVES};

const TARGET_RADIUS: f32 = 60.0;

/// Each is made into a mesh once, and after that only placed.
#[derive(Component, Clone, PartialEq)]
enum Shape {
    Target,
    Ring,
    Lives(u8),
}

impl Figure for Shape {
    fn draw(&self, pen: &mut Pen) {
        let Palette { ink, accent, second, .. } = MyGame::PALETTE;
        match *self {
            Self::Target => pen.disc(0.0, 0.0, TARGET_RADIUS, second),
            Self::Ring => pen.ring(0.0, 0.0, TARGET_RADIUS, 5.0, accent),
            Self::Lives(left) => {
                for life in 0..left {
                    let from_middle = f32::from(life) - f32::from(LIVES - 1) / 2.0;
                    pen.disc(24.0 * from_middle, 0.0, 8.0, ink);
                }
            }
        }
    }
}

impl View for MyGame {
    const PALETTE: Palette = theme::MENU;
    type Look = ();

    fn mirror(&self, _: &mut (), frame: &Frame, stage: &mut Stage, _: &mut Effects) {
        stage.wash(frame.size, Self::PALETTE.ground);
        let (middle, zoom) = (frame.size / 2.0, frame.size.min_element() / 500.0);
        stage.set_lens(pose(middle.x, middle.y, 0.0, zoom));
        let size = 1.0 + 2.5 * self.distance(frame.at).min(1.0) as f32;
        stage.show(0u8, Shape::Target, Place::world(Vec2::ZERO, 1.0));
        stage.show(1u8, Shape::Lives(self.lives()), Place::world(Vec2::ZERO, 2.0));
        stage.show(2u8, Shape::Ring, Place::world(Vec2::ZERO, 3.0).scaled(size));
        hud::score(self.score(), Self::PALETTE, frame, stage);
    }

    fn react(&self, event: &Timed<Event>, _: &mut (), effects: &mut Effects) {
        match event.what {
            Event::Hit => effects.float("+1", vec2(0.0, -100.0), Ink::WHITE),
            Event::Missed => effects.shake(12.0),
        }
    }
}
