//! The things on a bar, and the signs that warn of them.

use super::inks::{AMBER, BRASS, CREAM, GLASS, LAMPLIGHT, RED, SOOT};
use crate::prelude::*;

/// A thing on a bar. It stands on the origin.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub enum MugFigure {
    /// A drink, with its head of foam.
    Full,
    /// An empty.
    Empty,
    /// An empty that is about to fall.
    Teetering,
    /// A gold coin.
    Tip,
    /// A bonus round's target.
    Can,
}

impl Figure for MugFigure {
    fn draw(&self, pen: &mut Pen) {
        match self {
            Self::Full => {
                glass(pen, AMBER);
                pen.stroke("M-3-4V-13M3-4V-13", 1.6, LAMPLIGHT);
                let foam = "M-8-16Q-12-21-6-23Q-4-27 0-24Q5-27 7-22Q11-20 8-16V-12Q6-9 4-12V-15Q-2-13-8-16z";
                pen.path(foam, Ink::WHITE.mix(CREAM, 0.4));
            }
            Self::Empty => {
                glass(pen, Ink::hex(0x5f8792));
                pen.stroke("M-3-6V-15M3-11V-15", 1.6, GLASS);
            }
            Self::Teetering => {
                pen.disc(0.0, -10.0, 20.0, CREAM);
                pen.disc(0.0, -10.0, 17.5, RED);
                pen.stroke("M-24-21Q-28-11-24-1M24-21Q28-11 24-1", 2.4, CREAM);
                Self::Empty.draw(pen);
            }
            Self::Tip => pen.at(0.0, -11.0, |pen| {
                pen.disc(0.0, 0.0, 17.0, LAMPLIGHT.faded(0.3));
                pen.disc(0.0, 0.0, 12.0, BRASS.shade(0.35));
                pen.disc(0.0, 0.0, 10.5, LAMPLIGHT);
                pen.icon(Icon::STAR, 0.0, 0.0, 16.0, AMBER.shade(0.25));
            }),
            Self::Can => {
                pen.rect(-11.0, -30.0, 22.0, 30.0, 3.0, GLASS);
                pen.rect(-11.0, -25.0, 22.0, 20.0, 0.0, RED);
                pen.rect(7.0, -29.0, 4.0, 28.0, 0.0, SOOT.faded(0.2));
                pen.stroke("M10-30L-5-38", 2.2, GLASS);
                pen.ring(0.0, -15.0, 6.0, 2.2, CREAM);
                pen.disc(0.0, -15.0, 2.2, CREAM);
            }
        }
    }
}

/// A mug with a dark edge, so that it reads against any coat.
fn glass(pen: &mut Pen, inside: Ink) {
    const HANDLE: &str = "M-7-15H-10Q-13-15-13-12V-8Q-13-5-10-5H-7";
    pen.stroke(HANDLE, 4.6, SOOT.faded(0.55));
    pen.rect(-9.0, -21.0, 18.0, 22.0, 4.0, SOOT.faded(0.55));
    pen.stroke(HANDLE, 2.6, GLASS);
    pen.rect(-8.0, -20.0, 16.0, 20.0, 3.0, GLASS);
    pen.rect(-6.2, -18.5, 12.4, 16.0, 1.5, inside);
}

/// Marks whatever will cost a mug soonest.
#[derive(Component, Clone, PartialEq)]
pub(super) struct Warning;

impl Figure for Warning {
    fn draw(&self, pen: &mut Pen) {
        const TRIANGLE: &str = "M0-10L12 10H-12z";
        pen.stroke(TRIANGLE, 10.0, CREAM);
        pen.stroke(TRIANGLE, 5.5, RED);
        pen.path(TRIANGLE, RED);
        pen.stroke("M0-4.5V2.5M0 8V8.1", 3.6, Ink::WHITE);
    }
}
