//! What the rules see: each thing's point, where it is bound, and a customer's reach.

use super::inks::SOOT;
use super::layout::Layout;
use crate::prelude::*;
use fairstep_sim::barkeep::Barkeep;
use fairstep_sim::{Game, Time};

const REACH: Ink = Ink::hex(0x59e3a7);
const PATH: Ink = Ink::hex(0x7fd4ff);

/// Drawn again at each instant.
#[derive(Component, Clone, PartialEq)]
struct Overlay(Time, Layout);

pub(super) fn show(game: &Barkeep, layout: Layout, frame: &Frame, stage: &mut Stage) {
    let place = Place::world(Vec2::ZERO, theme::EFFECTS_Z - 1.0);
    stage.show_with(0u8, Overlay(frame.at, layout), place, |pen| {
        let customers = game.customers().iter().map(|one| {
            (one.bar, one.line, if one.takes_drinks() { game.tuning().reach } else { 0.0 })
        });
        let items = game.items().iter().map(|item| (item.bar, item.line, 0.0));
        for (bar, line, reach) in customers.chain(items) {
            let here = line.at(frame.at);
            let [at, near, far, goal] = [here, here - reach, here + reach, line.at(line.ends())]
                .map(|distance| layout.on_bar(bar, distance));
            pen.plate(Rect::from_corners(near - Vec2::Y * 30.0, far), 0.0, REACH.faded(0.55));
            pen.plate(Rect::from_corners(at, goal + Vec2::Y * 1.5), 0.0, PATH);
            pen.rect(at.x - 0.75, at.y - 34.0, 1.5, 42.0, 0.0, PATH);
            if line.ends() != Time::NEVER {
                let left = format!("{:.1} s", (line.ends() - frame.at).seconds());
                pen.with(pose(at.x, at.y + 18.0, 0.0, layout.scale.recip()), |pen| {
                    pen.rect(-21.0, -9.0, 42.0, 18.0, 4.0, SOOT);
                    pen.text(&left, 0.0, 0.0, Type::new(theme::SMALL, PATH).centered());
                });
            }
        }
    });
}
