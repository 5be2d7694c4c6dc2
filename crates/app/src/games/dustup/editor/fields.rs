//! The numbers of a plan and of its items, as forms.

use super::edits::{self, HIGHEST, Item, Kind};
use crate::inspector::button;
use crate::inspector::egui::Ui;
use crate::inspector::form::{self, number, optional};
use fairstep_sim::dustup::Surface::{self, Dirt, Grass, Ice, Mud, Sand, Snow, Tarmac};
use fairstep_sim::dustup::{Race, TrackPlan};
use std::ops::RangeInclusive;

const SURFACES: [Surface; 7] = [Dirt, Tarmac, Sand, Mud, Grass, Snow, Ice];
const WIDTH: RangeInclusive<f64> = 6.0..=16.0;
const BARRIER: RangeInclusive<f64> = 0.0..=4.0;

fn surface(ui: &mut Ui, label: &str, surface: &mut Surface) {
    let (now, names) = (format!("{surface:?}…"), SURFACES.map(|surface| format!("{surface:?}")));
    if let Some(picked) = form::row(ui, label, |ui| form::menu(ui, &now, names)) {
        *surface = SURFACES[picked];
    }
}

pub fn of_track(ui: &mut Ui, plan: &mut TrackPlan) {
    form::heading(ui, "The whole track");
    form::line(ui, "Name", &mut plan.name, 32);
    form::line(ui, "Idea", &mut plan.idea, 120);
    number(ui, "Laps", &mut plan.laps, 1..=Race::MOST_LAPS);
    number(ui, "Road width", &mut plan.width, WIDTH);
    number(ui, "Barriers", &mut plan.barrier, BARRIER);
    surface(ui, "Road", &mut plan.surface);
    surface(ui, "Land", &mut plan.land);
}

/// The form of the chosen item. Says whether it is still the same item.
pub fn of_item(ui: &mut Ui, plan: &mut TrackPlan, item @ (kind, index): Item) -> bool {
    match kind {
        Kind::Point => of_point(ui, plan, index),
        Kind::Bump => {
            let bump = &mut plan.bumps[index];
            form::heading(ui, &format!("Ramp {}", index + 1));
            number(ui, "Height", &mut bump.height, -4.0..=4.0);
            number(ui, "Way up", &mut bump.rise, 1.0..=20.0);
            number(ui, "Level top", &mut bump.top, 0.0..=20.0);
            number(ui, "Way down", &mut bump.fall, 1.0..=20.0);
            number(ui, "In a row", &mut bump.count, 1..=16);
        }
        Kind::Patch => {
            form::heading(ui, &format!("Patch {}", index + 1));
            number(ui, "Radius", &mut plan.patches[index].radius, 1.0..=32.0);
            surface(ui, "Surface", &mut plan.patches[index].surface);
        }
        Kind::Hill => return false,
    }
    let buttons = ui.horizontal(|ui| {
        if button(ui, "Delete").clicked() {
            edits::remove(plan, item);
        } else if kind == Kind::Point && index > 0 && button(ui, "Start here").clicked() {
            edits::start_at(plan, index);
        } else {
            return true;
        }
        false
    });
    buttons.inner
}

fn of_point(ui: &mut Ui, plan: &mut TrackPlan, index: usize) {
    let point = &mut plan.road[index];
    form::heading(ui, &format!("Point {} at {}, {}", index + 1, point.x, point.y));
    optional(ui, "Radius", &mut point.radius, 64.0, 1.0..=64.0);
    optional(ui, "Width", &mut point.width, plan.width, WIDTH);
    number(ui, "Height", &mut point.z, -HIGHEST..=HIGHEST);
    number(ui, "Bank", &mut point.bank, -0.6..=0.6);
    optional(ui, "Barrier", &mut point.barrier, plan.barrier, BARRIER);
    let mut onward = point.surface.unwrap_or(plan.surface);
    surface(ui, "Surface", &mut onward);
    if onward != point.surface.unwrap_or(plan.surface) {
        point.surface = Some(onward).filter(|&own| own != plan.surface);
    }
}
