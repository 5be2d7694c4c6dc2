//! A bar, with its tap.

use super::Lane;
use super::inks::{AMBER, BRASS, LAMPLIGHT, SOOT, Scheme};
use super::layout::{FLOOR, Layout};
use crate::prelude::*;
use fairstep_sim::barkeep::{BARS, Barkeep, Venue};

/// One bar, from its tap at the origin.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct LaneFigure {
    /// Gives its wood and paint.
    pub venue: Venue,
    /// Its length in the picture.
    pub length: f32,
    /// Whether it is the keeper's.
    pub tended: bool,
}

pub(super) fn show(game: &Barkeep, layout: Layout, stage: &mut Stage) {
    for bar in 0..BARS {
        let lane = Lane::of(game, bar);
        stage.mirror(bar, format_args!("Lane {}", bar + 1), &lane);
        let (venue, length) = (lane.venue.into(), layout.end - layout.taps);
        let figure = LaneFigure { venue, length, tended: lane.is_tended };
        let level = layout.level(lane.bar);
        stage.pick_area::<Lane>(bar, Rect::new(layout.taps, level, layout.end, level + FLOOR));
        stage.show(bar, figure, Place::world(vec2(layout.taps, level), 30.0));
    }
}

impl Figure for LaneFigure {
    fn draw(&self, pen: &mut Pen) {
        let Scheme { wood, panel, trim, .. } = Scheme::of(self.venue);
        let dim = if self.tended { 0.0 } else { 0.16 };
        let (wood, panel, brass) = (wood.shade(dim), panel.shade(dim), BRASS.shade(dim));

        pen.stroke("M17-3V-24Q17-31 10-31Q4-31 4-25", 4.5, brass);
        pen.path("M11-2Q12-9 17-9Q22-9 23-2z", brass.shade(0.2));
        pen.stroke("M10-32L7-39", 2.0, brass);
        pen.stroke("M7-39L5-45", 5.5, trim.shade(dim));

        let panels = (self.length / 58.0).round().clamp(1.0, 60.0);
        let width = (self.length - 10.0) / panels;
        pen.rect(2.0, 3.0, self.length - 4.0, 20.0, 0.0, wood.shade(0.18));
        for index in 0..=panels as u32 {
            let x = 5.0 + index as f32 * width;
            if index % 2 == 0 || index == panels as u32 {
                pen.at(x, 22.0, |pen| pen.path("M-3 0H3L2 8L3 11H-3L-2 8z", wood.shade(0.3)));
            }
            if index < panels as u32 {
                pen.rect(x + 3.0, 8.0, width - 6.0, 12.0, 2.5, panel.shade(0.35));
                pen.rect(x + 3.0, 9.5, width - 6.0, 10.5, 2.5, panel);
                pen.at(x + width / 2.0, 14.7, |pen| {
                    // The keeper's bar points the way that a drink will go.
                    let (mark, ink) = match self.tended {
                        true => ("M-5-4H0L5 0L0 4H-5L-1 0z", LAMPLIGHT),
                        false => ("M-5 0L0-2.5L5 0L0 2.5z", panel.lit(0.15)),
                    };
                    pen.path(mark, ink);
                });
            }
        }
        pen.rect(2.0, FLOOR - 11.0, self.length - 4.0, 1.6, 0.0, brass.shade(0.15));
        pen.rect(2.0, 4.0, self.length - 4.0, 2.5, 0.0, SOOT.faded(0.4));
        let (top, edge) = if self.tended { (LAMPLIGHT, AMBER) } else { (wood.lit(0.3), wood) };
        pen.rect(-2.0, -3.0, self.length + 4.0, 8.0, 3.0, edge);
        pen.rect(-2.0, -3.0, self.length + 4.0, 5.0, 2.5, top);
    }
}
