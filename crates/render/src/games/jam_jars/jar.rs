//! One jar: its glass, its jam, and the lid and label that it earns.

use super::glass::{SHOULDER, below, down};
use super::{Flavour, Glass, PAPER, RED, TWINE};
use crate::prelude::*;
use fairstep_sim::jam_jars::Fruit;

const PANE: Ink = Ink::hex(0xfbfdf6).faded(0.66);
const EDGE: Ink = Ink::hex(0x55706b);
const RIM: Ink = Ink::hex(0xe9f3ea);
const SHINE: Ink = Ink::WHITE.faded(0.5);
const NECK: &str = "M-20 17C-20 10-15 10.5-15 7V4H15V7C15 10.5 20 10 20 17";
const FOOT: &str = "M-20-9C-20-3-17 0-11 0H11C17 0 20-3 20-9";

/// A jar as it is shown, around the middle of its mouth.
#[derive(Component, Clone, PartialEq)]
pub struct JarFigure {
    /// Its size.
    pub glass: Glass,
    /// Its layers, from the bottom.
    pub layers: Vec<Fruit>,
    /// How many of them are there: in a pour, not a whole number.
    pub fill: f32,
    /// The turn at which it is placed. Its jam stays level.
    pub tilt: f32,
    /// How far its lid and label are on, from 0 to 1.
    pub seal: f32,
}

impl JarFigure {
    /// An open jar that stands upright.
    pub fn holding(glass: Glass, layers: impl IntoIterator<Item = Fruit>) -> Self {
        let layers = Vec::from_iter(layers);
        Self { glass, fill: layers.len() as f32, layers, tilt: 0.0, seal: 0.0 }
    }

    fn jam(&self, pen: &mut Pen) {
        let (down, glass) = (down(self.tilt), self.glass);
        let mut fill = |shape: &[Vec2], ink: Ink| {
            pen.facet(&shape.iter().map(|corner| (corner.extend(0.0), ink)).collect::<Vec<_>>());
        };
        let (mut room, mut emblems) = (glass.inside(), Vec::new());
        for (index, &fruit) in self.layers.iter().enumerate() {
            let share = (self.fill - index as f32).min(1.0);
            if share <= 0.0 {
                break;
            }
            let (flavour, level) =
                (Flavour::of(fruit), glass.level(index as f32 + share, self.tilt));
            let band = below(&room, down, level);
            room = below(&room, -down, -level);
            fill(&band, flavour.jam);
            fill(&below(&band, Vec2::X, 12.5), flavour.jam.shade(0.16));
            let is_top = self.fill <= index as f32 + 1.0;
            if is_top || self.layers.get(index + 1) != Some(&fruit) {
                let skin = if is_top { flavour.jam.lit(0.35) } else { flavour.jam.shade(0.25) };
                fill(&below(&band, -down, -level - if is_top { 1.6 } else { 0.7 }), skin);
            }
            // The emblem floats midway up its layer, and shrinks as that thins.
            let floor = band.iter().map(|corner| corner.dot(down)).fold(level, f32::max);
            let middle = level.midpoint(floor);
            let upper = below(&band, -down, -middle);
            let ends = upper.iter().filter(|corner| (corner.dot(down) - middle).abs() < 0.01);
            let (sum, count) = ends.fold((Vec2::ZERO, 0.0), |(sum, n), end| (sum + *end, n + 1.0));
            if count > 0.0 {
                let size = ((floor - level).min(glass.layer * share) * 0.8).min(17.5);
                emblems.push((flavour, sum / count + down * 0.3, size * (1.0 - self.seal)));
            }
        }
        for (flavour, at, size) in emblems.into_iter().filter(|(.., size)| *size > 2.0) {
            pen.with(pose(at.x, at.y, -self.tilt, 1.0), |pen| {
                flavour.emblem(pen, Vec2::ZERO, size)
            });
        }
    }

    fn label(&self, pen: &mut Pen, flavour: &Flavour) {
        let middle = self.glass.surface(f32::from(self.glass.capacity) / 2.0) + 1.0;
        pen.with(pose(0.0, middle, 0.0, ease::pop(self.seal)), |pen| {
            const CARD: &str = "M-15-13Q-11-13-11-17Q0-22 11-17Q11-13 15-13V13Q11 13 11 17Q0 22-11 17Q-11 13-15 13z";
            pen.stroke(CARD, 1.6, flavour.jam.shade(0.35));
            pen.path(CARD, PAPER);
            pen.disc(0.0, -4.5, 11.0, flavour.jam);
            flavour.emblem(pen, vec2(0.0, -4.5), 15.0);
            pen.stroke("M-9 11q1.5-2.4 3 0q1.5 2 3 0q1.5-2.4 3 0q1.5 2 3 0q1.5-2.4 3 0q1.5 1.6 3-.6M-4 15.2h8", 1.0, TWINE);
        });
    }
}

impl Figure for JarFigure {
    fn draw(&self, pen: &mut Pen) {
        let height = self.glass.height();
        let wall = height - 9.0 - SHOULDER;
        pen.path(NECK, PANE);
        pen.rect(-20.0, SHOULDER, 40.0, wall, 0.0, PANE);
        pen.at(0.0, height, |pen| pen.path(FOOT, PANE));
        self.jam(pen);
        for layer in (1..self.glass.capacity).map(f32::from).filter(|layer| *layer > self.fill) {
            pen.rect(11.0, self.glass.surface(layer) - 0.4, 6.0, 0.8, 0.0, EDGE.faded(0.6));
        }
        pen.stroke(NECK, 1.3, EDGE);
        pen.at(0.0, height, |pen| pen.stroke(FOOT, 1.3, EDGE));
        for x in [-20.65, 19.35] {
            pen.rect(x, SHOULDER, 1.3, wall, 0.0, EDGE);
        }
        pen.rect(-15.4, SHOULDER + 4.0, 2.6, wall * 0.62, 1.3, SHINE);
        pen.rect(-15.4, SHOULDER + 7.0 + wall * 0.62, 2.6, wall * 0.12, 1.3, SHINE);
        pen.stroke("M-15.6 15Q-15 12.4-12 11", 1.8, Ink::WHITE.faded(0.85));
        pen.rect(-17.6, -0.6, 35.2, 6.2, 3.1, EDGE);
        pen.rect(-16.4, 0.6, 32.8, 3.8, 1.9, RIM);
        if let Some(&fruit) = self.layers.first().filter(|_| self.seal > 0.0) {
            self.label(pen, Flavour::of(fruit));
            let drop = -16.0 * (1.0 - self.seal).powi(2);
            pen.with(pose(0.0, drop, 0.0, 0.6 + 0.4 * ease::pop(self.seal * 1.4)), lid);
        }
    }
}

/// One square of gingham, which is darker for each coloured thread that crosses it.
pub(super) fn gingham(pen: &mut Pen, column: usize, row: usize, corners: &[Vec2]) {
    let ink = PAPER.mix(RED, [0.0, 0.5, 1.0][column % 2 + row % 2]);
    pen.facet(&corners.iter().map(|corner| (corner.extend(0.0), ink)).collect::<Vec<_>>());
}

/// A cloth, tied over the mouth.
fn lid(pen: &mut Pen) {
    /// The y and the half width of each thread, from the crown to the hem.
    const THREADS: [(f32, f32); 6] =
        [(-4.5, 15.5), (-1.5, 19.0), (2.5, 19.0), (6.5, 16.5), (10.5, 20.5), (14.5, 24.0)];
    const COLUMNS: usize = 9;
    let at = |column: f32, row: usize| {
        let (across, (y, half)) = (column / COLUMNS as f32 * 2.0 - 1.0, THREADS[row]);
        vec2(across * half, y + (1.0 - across * across) * (y - 3.0) * 0.14)
    };
    for column in 0..COLUMNS {
        let (left, right) = (column as f32, column as f32 + 1.0);
        for row in 0..THREADS.len() - 1 {
            let corners = [at(left, row), at(right, row), at(right, row + 1), at(left, row + 1)];
            gingham(pen, column + 1, row + 1, &corners);
        }
        gingham(
            pen,
            column + 1,
            0,
            &[at(left, 5), at(right, 5), at(left + 0.5, 5) + Vec2::Y * 3.0],
        );
    }
    pen.stroke("M-16.5 6.3Q0 8 16.5 6.3", 2.0, TWINE);
    pen.stroke("M7 7C1 0-1 8 7 7C13 0 16 8 7 7L4 14M7 7L11 13.4", 1.3, TWINE);
}
