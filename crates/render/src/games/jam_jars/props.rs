//! Things about the pantry. Each is about 100 units across, and stands on or hangs from its origin.

use super::jar::gingham;
use super::{Flavour, PALETTE, PAPER, RED, TEAL, TWINE, WOOD};
use crate::prelude::*;
use fairstep_sim::jam_jars::Fruit;

const COPPER: Ink = Ink::hex(0xcf7442);
const LEAF: Ink = Ink::hex(0x6b9455);
const GINGER: Ink = Ink::hex(0xe8963e);

/// A marmalade cat, asleep, with its tail over the edge.
pub(super) fn cat(pen: &mut Pen) {
    let (stripe, line) = (GINGER.shade(0.22), PALETTE.ink);
    pen.stroke("M36-7C54-8 54 6 46 12", 9.0, GINGER);
    pen.stroke("M48.4 9.6L46 12", 9.0, stripe);
    pen.path("M-26 0C-30-30-6-42 14-40C36-38 46-20 43-6Q42 0 34 0z", GINGER);
    pen.stroke(
        "M2-37Q6-31 4-25M14-38Q18-31 16-24M26-34Q29-28 27-23M34-3C36-18 14-20 12-6",
        3.2,
        stripe,
    );
    pen.path(
        "M-46-24L-47-43L-33-34Q-28-35-23-34L-10-43L-9-24C-4-8-14-2-28-2C-42-2-51-8-46-24z",
        GINGER.lit(0.14),
    );
    pen.path("M-44-38L-37-33L-43-29zM-13-38L-19-33L-12.6-29z", RED.lit(0.4));
    pen.stroke("M-28-32v5M-32.5-31.5v3M-23.5-31.5v3", 2.0, stripe);
    pen.oval(-28.0, -10.0, 9.0, 6.5, PAPER);
    pen.stroke("M-44-3h7M-19-3h8M8-3h9", 6.4, PAPER);
    pen.stroke(
        "M-41-19q3.5 3.6 7 0M-22-19q3.5 3.6 7 0M-32-10q2.4 2.4 4-1.4q1.6 3.8 4 1.4",
        1.5,
        line,
    );
    pen.stroke("M-41-12l-12-2M-41-9.6l-11 2M-15-12l12-2M-15-9.6l11 2", 0.8, line.faded(0.6));
    pen.path("M-30.6-15h5.2l-2.6 3.4z", RED);
}

pub(super) fn teapot(pen: &mut Pen) {
    pen.stroke("M20-33C42-40 42-10 21-11", 5.0, TEAL.shade(0.2));
    pen.path("M-20-9C-34-10-31-28-42-36L-34-37C-27-33-28-25-20-25z", TEAL.shade(0.2));
    pen.disc(0.0, -49.0, 4.0, RED);
    pen.path("M-14-39Q0-54 14-39z", PAPER);
    pen.path("M-16 0C-31-10-28-32-15-40H15C28-32 31-10 16 0z", TEAL);
    pen.stroke("M-15-27h.1M0-29h.1M15-27h.1M-8-18h.1M8-18h.1M-15-9h.1M0-8h.1M15-9h.1", 5.0, PAPER);
}

pub(super) fn fruit_bowl(pen: &mut Pen) {
    pen.disc(-22.0, -31.0, 12.0, Flavour::of(Fruit(5)).jam);
    for (fruit, x, y, size) in
        [(8, -6.0, -44.0, 36.0), (3, 22.0, -35.0, 29.0), (0, 5.0, -31.0, 22.0)]
    {
        Flavour::of(Fruit(fruit)).whole(pen, vec2(x, y), size);
    }
    pen.path("M-40-27H40C38-12 26-6 14-5L18 0H-18L-14-5C-26-6-38-12-40-27z", RED);
    pen.stroke("M-30-20l6 5l6-5l6 5l6-5l6 5l6-5l6 5l6-5l6 5l6-5", 2.0, PAPER);
}

/// A rail with a copper pan, a spoon and a bunch of herbs.
pub(super) fn rail(pen: &mut Pen) {
    pen.rect(-54.0, -5.0, 108.0, 10.0, 4.0, WOOD);
    pen.stroke("M-28 2V44", 6.0, PALETTE.ink.lit(0.12));
    pen.disc(-28.0, 66.0, 26.0, COPPER.shade(0.2));
    pen.disc(-28.0, 66.0, 21.0, COPPER);
    pen.stroke("M-43 64Q-42 53-31 51", 3.0, COPPER.lit(0.5));
    pen.stroke("M9 2V56", 4.0, WOOD.lit(0.25));
    pen.oval(9.0, 66.0, 7.5, 12.0, WOOD.lit(0.25));
    pen.oval(9.5, 67.0, 4.5, 8.5, WOOD);
    pen.stroke("M38 0V16", 1.2, TWINE);
    for (turn, ink) in [(0.3, LEAF.shade(0.2)), (-0.3, LEAF.shade(0.2)), (0.0, LEAF)] {
        pen.with(pose(38.0, 19.0, turn, 1.0), |pen| {
            pen.stroke("M0-7V40", 1.5, ink);
            for y in [10.0, 20.0, 30.0] {
                pen.at(0.0, y, |pen| pen.path("M0 0Q-8 2-7 12Q0 9 0 0Q8 2 7 12Q0 9 0 0z", ink));
            }
            pen.path("M0 37Q-5 45 0 52Q5 45 0 37z", ink);
        });
    }
    pen.stroke("M35 19h6", 3.0, RED);
    pen.stroke("M-28 0h.1M9 0h.1M38 0h.1", 4.0, PAPER);
}

/// A window on the orchard, 130 high.
pub(super) fn window(pen: &mut Pen) {
    pen.rect(-50.0, 0.0, 100.0, 126.0, 4.0, WOOD);
    pen.rect(-44.0, 6.0, 88.0, 114.0, 0.0, Ink::hex(0xb7dde0));
    pen.disc(14.0, 40.0, 11.0, theme::GOLD.lit(0.25));
    pen.stroke("M-26 48h18M-20 43h7", 7.0, PAPER);
    pen.path("M-44 92Q-10 70 44 86V120H-44z", LEAF.lit(0.35));
    pen.path("M-44 108Q0 92 44 102V120H-44z", LEAF);
    for (x, y, scale) in [(-17.0, 106.0, 1.0), (18.0, 92.0, 0.65)] {
        pen.with(pose(x, y, 0.0, scale), |pen| {
            pen.stroke("M0 0V-14", 3.4, TWINE);
            pen.stroke("M-5-19h10M0-26h.1", 17.0, LEAF.shade(0.25));
            pen.stroke("M-7-18h.1M1-27h.1M6-17h.1", 4.0, RED.lit(0.15));
        });
    }
    pen.stroke("M0 7V119M-43 62H43", 3.4, PAPER);
    for side in [-1.0, 1.0] {
        let widths = [44.0, 42.0, 39.0, 35.0, 30.0, 24.0, 17.0, 11.0, 15.0, 18.0, 20.0, 21.0];
        let at = |column: usize, row: usize| {
            vec2(side * (56.0 - widths[row] * column as f32 / 5.0), row as f32 * 10.0 - 2.0)
        };
        for (column, row) in (0..5).flat_map(|column| (0..11).map(move |row| (column, row))) {
            let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| at(column + x, row + y));
            gingham(pen, column + 1, row, &corners);
        }
        pen.at(side * 50.5, 68.0, |pen| pen.stroke("M-5.5 0h11", 3.4, theme::GOLD));
    }
    pen.stroke("M-60-3H60", 4.0, TWINE);
    pen.rect(-57.0, 121.0, 114.0, 9.0, 3.0, WOOD.lit(0.2));
}

pub(super) fn flowers(pen: &mut Pen) {
    pen.stroke("M0-26Q-4-40-17-48M0-26Q0-44 2-58M0-26Q6-38 19-44", 2.0, LEAF);
    pen.path("M-3-28Q-18-28-22-38Q-8-40-3-28zM3-28Q18-24 24-33Q10-38 3-28z", LEAF.shade(0.15));
    for (x, y) in [(-17.0, -48.0), (2.0, -58.0), (19.0, -45.0)] {
        pen.at(x, y, |pen| {
            pen.stroke("M0-5h.1M4.8-1.5h.1M3 4h.1M-3 4h.1M-4.8-1.5h.1", 7.0, RED.lit(0.1));
            pen.disc(0.0, 0.0, 3.0, theme::GOLD);
        });
    }
    pen.path("M-14-22H14L10 0H-10z", COPPER);
    pen.rect(-17.0, -28.0, 34.0, 8.0, 2.0, COPPER.shade(0.15));
}

/// Kitchen scales, with a pan of cherries.
pub(super) fn scales(pen: &mut Pen) {
    pen.stroke(
        "M-15-53h.1M-5-55h.1M6-53h.1M16-54h.1M1-61h.1",
        10.0,
        Flavour::of(Fruit(7)).jam.lit(0.1),
    );
    pen.stroke("M0-42V-34", 5.0, TWINE);
    pen.path("M-29-52H29Q24-41 10-41H-10Q-24-41-29-52z", COPPER);
    pen.path("M-24 0L-18-30Q-17-36-10-36H10Q17-36 18-30L24 0z", RED);
    pen.disc(0.0, -18.0, 13.0, PAPER);
    pen.stroke("M0-18L6-25M0-28v1M-10-18h1M10-18h-1M0-8v-1", 1.6, PALETTE.ink);
}
