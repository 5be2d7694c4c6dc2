//! What a card has in place of the HUD: the keeper's toast to three customers, on a sunburst.

use super::inks::{AMBER, RED};
use super::layout::Layout;
use super::{CustomerFigure, Deed, Keeper, Mood};
use crate::prelude::*;
use fairstep_sim::barkeep::{CustomerKind, Venue};
use std::f32::consts::TAU;

const RAYS: u8 = 14;

pub(super) fn show(layout: Layout, frame: &Frame, stage: &mut Stage) {
    let height = layout.origin.y;
    let size = (height / 78.0).min(1.9);
    let feet = vec2(layout.sign.x - 92.0 - 38.0 * size, height - 2.0 * size);
    let poster = Poster {
        sun: feet - Vec2::Y * 40.0 * size,
        height,
        crowd: layout.sign.x - 8.0,
        reach: frame.size.length(),
    };
    stage.show(0u8, poster, Place::fixed(Vec2::ZERO, 0.0));
    let sway = if frame.calm { 0.0 } else { (frame.clock * 2.4).sin() * 0.04 };
    let place = Place::fixed(feet, 0.2).scaled(size).turned(0.05 + sway);
    stage.show(2u8, Keeper { deed: Deed::Toast, pose: 0 }, place);
}

/// The room covers all of it that lies below `height`.
#[derive(Component, Clone, PartialEq)]
struct Poster {
    sun: Vec2,
    height: f32,
    /// The x of the middle customer.
    crowd: f32,
    /// A length that crosses the stage.
    reach: f32,
}

impl Figure for Poster {
    fn draw(&self, pen: &mut Pen) {
        let rim = |edge: u8| {
            self.sun
                + Vec2::from_angle(TAU * f32::from(edge) / f32::from(2 * RAYS)) * self.reach * 1.5
        };
        for ray in 0..2 * RAYS {
            let ink = if ray % 2 == 0 { AMBER } else { AMBER.mix(RED, 0.4) };
            pen.facet(&[self.sun, rim(ray), rim(ray + 1)].map(|at| (at.extend(0.0), ink)));
        }
        let size = ((self.height - 58.0) / 68.0).min(1.25);
        let crowd = [
            (52.0, CustomerKind::Burly, Mood::Calm, 2),
            (6.0, CustomerKind::Hurried, Mood::Cross, 5),
            (-40.0, CustomerKind::Plain, Mood::Merry, 3),
        ];
        for (x, kind, mood, looks) in crowd {
            let sip = (mood == Mood::Merry).then_some(0);
            let customer =
                CustomerFigure { mood, sip, ..CustomerFigure::new(kind, Venue::Saloon, looks) };
            pen.with(pose(self.crowd + x * size, self.height - 2.0, 0.0, size), |pen| {
                customer.draw(pen)
            });
        }
    }
}
