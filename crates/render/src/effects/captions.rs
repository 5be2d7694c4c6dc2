//! Words that come and go: floating scores and the banner.

use crate::text::{self, Type};
use crate::theme::{BODY, EFFECTS_Z, HUD_HEIGHT, HUD_Z, MARGIN, Palette, TITLE};
use crate::{Figure, Frame, Ink, Pen, Place, Stage, ease};
use bevy::math::Affine2;
use bevy::prelude::*;
use std::collections::VecDeque;

const MOST_FLOATING: usize = 8;
const FLOAT_SECONDS: f32 = 1.1;
const FLOAT_SIZE: f32 = 20.0;
const BANNER_SECONDS: f32 = 2.0;

#[derive(Default)]
pub(super) struct Captions {
    floating: VecDeque<FloatingText>,
    floated: u32,
    banner: Option<(String, String, f32)>,
}

struct FloatingText {
    id: u32,
    text: String,
    ink: Ink,
    at: Vec2,
    age: f32,
}

impl Captions {
    pub(super) fn is_empty(&self) -> bool {
        self.floating.is_empty() && self.banner.is_none()
    }

    pub(super) fn float(&mut self, text: String, at: Vec2, ink: Ink) {
        if self.floating.len() == MOST_FLOATING {
            self.floating.pop_front();
        }
        self.floated = self.floated.wrapping_add(1);
        self.floating.push_back(FloatingText { id: self.floated, text, ink, at, age: 0.0 });
    }

    pub(super) fn announce(&mut self, title: String, detail: String) {
        self.banner = Some((title, detail, 0.0));
    }

    pub(super) fn advance(&mut self, dt: f32) {
        self.floating.iter_mut().for_each(|floating| floating.age += dt);
        self.floating.retain(|floating| floating.age < FLOAT_SECONDS);
        self.banner.iter_mut().for_each(|(_, _, age)| *age += dt);
        self.banner.take_if(|(_, _, age)| *age > BANNER_SECONDS);
    }

    pub(super) fn show(&self, frame: &Frame, palette: Palette, stage: &mut Stage) {
        for (order, FloatingText { id, text, ink, at, age }) in self.floating.iter().enumerate() {
            let spent = age / FLOAT_SECONDS;
            let mut at = stage.lens().transform_point2(*at) - Vec2::Y * 34.0 * ease::out(spent);
            let inset = text::width(text, FLOAT_SIZE) / 2.0 + 6.0;
            at.x = at.x.max(frame.safe.min.x + inset).min(frame.safe.max.x - inset);
            // It stops short of the readouts, where neither could be read.
            at.y = at.y.max(frame.field().min.y + FLOAT_SIZE / 2.0);
            let place = Place::fixed(at, EFFECTS_Z + 1.0 + order as f32 * 0.1)
                .scaled(0.6 + 0.4 * ease::pop(spent * 5.0))
                .faded(1.0 - ease::progress(spent, 0.7, 1.0));
            stage.show(
                *id,
                FloatingLabel { text: text.clone(), ink: *ink, edge: palette.ground },
                place,
            );
        }
        if let Some((title, detail, age)) = self.banner.clone().filter(|_| frame.hud) {
            let at = vec2(
                frame.safe.center().x,
                frame.safe.min.y + HUD_HEIGHT + frame.safe.height() * 0.17,
            );
            let arrival = if frame.calm { 1.0 } else { ease::pop(age / 0.3) };
            let opacity = (age / 0.12).min((BANNER_SECONDS - age) / 0.25).min(1.0);
            let place = Place::fixed(at, HUD_Z + 4.0).scaled(0.7 + 0.3 * arrival).faded(opacity);
            let room = frame.safe.width() - 6.0 * MARGIN;
            stage.show(0u8, Banner { title, detail, room, palette }, place);
        }
    }
}

#[derive(Component, Clone, PartialEq)]
struct FloatingLabel {
    text: String,
    ink: Ink,
    edge: Ink,
}

impl Figure for FloatingLabel {
    fn draw(&self, pen: &mut Pen) {
        let size = vec2(text::width(&self.text, FLOAT_SIZE) + 16.0, FLOAT_SIZE + 6.0);
        pen.plate(Rect::from_center_size(Vec2::ZERO, size), size.y / 2.0, self.edge.faded(0.85));
        pen.text(&self.text, 0.0, 0.0, Type::new(FLOAT_SIZE, self.ink).centered());
    }
}

#[derive(Component, Clone, PartialEq)]
struct Banner {
    title: String,
    detail: String,
    room: f32,
    palette: Palette,
}

impl Figure for Banner {
    fn draw(&self, pen: &mut Pen) {
        let Palette { ground, ink, accent, .. } = self.palette;
        let title = self.title.to_uppercase();
        let style = Type::new(TITLE * 0.85, ground).spaced().centered().within(self.room);
        let half = style.width(&title).min(self.room) / 2.0 + 22.0;
        for side in [-1.0, 1.0] {
            pen.with(
                Affine2::from_scale_angle_translation(vec2(side, 1.0), 0.0, vec2(side * half, 0.0)),
                |pen| {
                    pen.path("M-10-14H24L13 8L24 30H-10z", accent.shade(0.3));
                    pen.path("M-10 22H0L-10 30z", accent.shade(0.55));
                },
            );
        }
        pen.rect(-half, -23.0, 2.0 * half, 46.0, 3.0, accent);
        pen.text(&title, 0.0, 0.0, style);
        if !self.detail.is_empty() {
            let room = self.room + 2.0 * MARGIN;
            let width = text::width(&self.detail, BODY).min(room) + 28.0;
            pen.rect(-width / 2.0, 34.0, width, 30.0, 15.0, ground.faded(0.92));
            pen.text(&self.detail, 0.0, 49.0, Type::new(BODY, ink).centered().within(room));
        }
    }
}
