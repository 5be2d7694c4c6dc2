//! The marker that points to a ghost that is out of view.

use crate::theme::{HUD_Z, Palette};
use crate::{Figure, Pen, Place, Stage, overlap};
use bevy::prelude::*;

/// From the middle of the marker to a little past its point.
const REACH: f32 = 24.0;

/// A pin, drawn about the middle of its head with its point along x.
#[derive(Component, Clone, PartialEq)]
pub struct GhostMarker(Palette);

impl Figure for GhostMarker {
    fn draw(&self, pen: &mut Pen) {
        const PIN: &str = "M20 0L8.5 9.9A13 13 0 1 1 8.5-9.9z";
        pen.stroke(PIN, 3.0, self.0.ground);
        pen.path(PIN, self.0.ink);
        pen.disc(0.0, 0.0, 11.0, self.0.ground);
    }
}

/// The little ghost on the pin's head, which stays upright.
#[derive(Component, Clone, PartialEq)]
struct Emblem(Palette);

impl Figure for Emblem {
    fn draw(&self, pen: &mut Pen) {
        pen.path("M-6 7V-1.5A6 6 0 0 1 6-1.5V7L3 4.5L0 7L-3 4.5z", self.0.ink);
        pen.stroke("M-2.3-2v1.2M2.3-2v1.2", 2.0, self.0.ground);
    }
}

/// Points to `ghost`, a point of the stage, if that is outside `field` or under one of `signs`.
pub(crate) fn show(ghost: Vec2, field: Rect, signs: &[Rect], palette: Palette, stage: &mut Stage) {
    if field.contains(ghost) && !signs.iter().any(|sign| sign.contains(ghost)) {
        return;
    }
    let wanted = Rect::from_center_half_size(ghost, Vec2::splat(REACH));
    let at = overlap::nearest_free(wanted, field, signs).center();
    let place = Place::fixed(at, HUD_Z - 2.5);
    stage.show(0u8, GhostMarker(palette), place.turned((ghost - at).to_angle()));
    stage.show(0u8, Emblem(palette), Place::fixed(at, HUD_Z - 2.4));
}
