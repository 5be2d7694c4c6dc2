//! Laying out and drawing the page.

use super::face::Face;
use super::layout::{HEADER, Layout, Widget};
use super::{PageInfo, Ui};
use crate::input::{Devices, Hardware};
use crate::platform::{CONTENT_Z, PANEL_Z, Viewport};
use bevy::prelude::{Entity, FromWorld, Local, Res, ResMut, Time, Virtual, World};
use fairstep_render::prelude::*;
use fairstep_render::{Port, Studio, Surface};
use theme::{CORNER, GAP, LARGE, TARGET};

/// How long a panel takes to arrive. It works from its first frame.
const ARRIVAL_SECONDS: f32 = 0.14;
const PANEL_CORNER: f32 = 18.0;

pub(super) fn lay_out(mut ui: ResMut<Ui>, info: Res<PageInfo>, viewport: Res<Viewport>) {
    let ui = &mut *ui;
    ui.layout = Layout::of(&ui.page, viewport.safe(), info.is_closable);
    ui.laid_out = Some(info.number());
    let kept = ui.layout.control(ui.focus.as_deref()).filter(|_| !ui.page.holds_focus);
    let first = ui.layout.control(ui.page.first_focus.as_deref());
    let focused = kept.or(first).or(ui.layout.controls().next());
    if let Some(widget) = focused.filter(|_| ui.age == 0.0) {
        ui.scroll = ui.layout.revealing(widget, ui.scroll);
    }
    ui.focus = focused.map(|widget| widget.id.clone());
    ui.scroll = ui.scroll.clamp(0.0, ui.layout.most_scroll);
}

/// The panel with what is pinned to it, and what scrolls within it.
pub(super) struct Surfaces([Entity; 2]);

impl FromWorld for Surfaces {
    fn from_world(world: &mut World) -> Self {
        Self([(); 2].map(|()| world.spawn(Surface::default()).id()))
    }
}

pub(super) fn show(
    mut studio: Studio,
    surfaces: Local<Surfaces>,
    (ui, info, viewport): (Res<Ui>, Res<PageInfo>, Res<Viewport>),
    (devices, time): (Res<Devices>, Res<Time<Virtual>>),
) {
    let (palette, layout) = (info.palette, &ui.layout);
    let arrived = if layout.panel.is_some() {
        ease::out((ui.age + time.delta_secs()) / ARRIVAL_SECONDS)
    } else {
        1.0
    };
    let rise = vec2(0.0, if viewport.calm { 0.0 } else { 16.0 * (1.0 - arrived) });
    let pressed = ui.grip.as_ref().and_then(|grip| layout.control(grip.control.as_deref()));
    let ringed = devices.last != Hardware::Touch && info.has_focus;
    let focused = pressed.or(layout.control(ui.focus()).filter(|_| ringed));

    let show_widgets = |stage: &mut Stage, pinned: bool, offset: Vec2| {
        let widgets: Vec<_> =
            layout.widgets.iter().filter(|widget| widget.pinned == pinned).cloned().collect();
        let rise = stage.whole_pixels(rise);
        if !widgets.is_empty() {
            stage.show(
                0u8,
                Sheet { widgets, palette },
                Place::fixed(offset + rise, 20.0).faded(arrived),
            );
        }
        if let Some(widget) = focused.filter(|widget| widget.pinned == pinned) {
            let round = matches!(widget.face, Face::IconButton(_));
            let ring = FocusRing {
                size: widget.rect.size(),
                round,
                pressed: pressed.is_some(),
                ink: palette.ink,
            };
            stage.show(
                0u8,
                ring,
                Place::fixed(widget.rect.center() + offset + rise, 21.0).faded(arrived),
            );
        }
    };
    studio.draw(surfaces.0[0], viewport.port(PANEL_Z), |stage| {
        if let Some(rect) = layout.panel {
            let veil =
                Wash { size: viewport.size(), ink: theme::MENU.ground.shade(0.4).faded(0.55) };
            stage.show(0u8, veil, Place::fixed(Vec2::ZERO, 10.0).faded(arrived));
            let panel = Panel { rect, title: ui.page.title.to_uppercase(), palette };
            stage.show(0u8, panel, Place::fixed(stage.whole_pixels(rise), 11.0).faded(arrived));
        }
        if layout.most_scroll > 0.0 {
            let track = layout.window.height() - 2.0 * PANEL_CORNER;
            let length =
                track * layout.window.height() / (layout.window.height() + layout.most_scroll);
            let top = layout.window.min.y
                + PANEL_CORNER
                + (track - length) * ui.scroll / layout.most_scroll;
            let place = Place::fixed(vec2(layout.window.max.x - GAP, top), 12.0).faded(arrived);
            stage.show(0u8, ScrollBar { length, ink: palette.accent }, place);
        }
        show_widgets(stage, true, Vec2::ZERO);
    });
    let window = Rect { max: layout.window.max - vec2(0.0, 3.0), ..layout.window };
    let port = Port { rect: viewport.to_window(window), ..viewport.port(CONTENT_Z) };
    studio.draw(surfaces.0[1], port, |stage| {
        show_widgets(stage, false, -window.min - stage.whole_pixels(vec2(0.0, ui.scroll)))
    });
}

#[derive(Component, Clone, PartialEq)]
struct Sheet {
    widgets: Vec<Widget>,
    palette: Palette,
}

impl Figure for Sheet {
    fn draw(&self, pen: &mut Pen) {
        self.widgets.iter().for_each(|widget| widget.face.draw(pen, widget.rect, self.palette));
    }
}

#[derive(Component, Clone, PartialEq)]
struct FocusRing {
    size: Vec2,
    round: bool,
    pressed: bool,
    ink: Ink,
}

impl Figure for FocusRing {
    fn draw(&self, pen: &mut Pen) {
        let (size, radius) =
            if self.round { (Vec2::splat(36.0), 18.0) } else { (self.size, CORNER) };
        let rect = Rect::from_center_size(Vec2::ZERO, size);
        if self.pressed {
            pen.plate(rect, radius, self.ink.faded(0.18));
        }
        pen.border(rect.inflate(2.75), radius + 2.75, 2.5, self.ink);
    }
}

#[derive(Component, Clone, PartialEq)]
struct Panel {
    rect: Rect,
    title: String,
    palette: Palette,
}

impl Figure for Panel {
    fn draw(&self, pen: &mut Pen) {
        let (Rect { min, max }, size) = (self.rect, self.rect.size());
        let Palette { ground, accent, second, .. } = self.palette;
        pen.rect(min.x, min.y + 6.0, size.x, size.y, PANEL_CORNER, Ink::BLACK.faded(0.3));
        pen.plate(self.rect, PANEL_CORNER, accent);
        let body = Rect::new(min.x + 2.5, min.y + HEADER, max.x - 2.5, max.y - 2.5);
        pen.plate(body, PANEL_CORNER - 2.5, ground);
        pen.rect(body.min.x, body.min.y, body.width(), PANEL_CORNER, 0.0, ground);
        pen.rect(min.x, body.min.y - 4.0, size.x, 4.0, 0.0, second);
        let style = Type::new(LARGE, ground)
            .spaced()
            .centered()
            .within(size.x - 2.0 * (TARGET + 1.5 * GAP));
        pen.text(&self.title, self.rect.center().x, min.y + HEADER / 2.0 - 1.0, style);
    }
}

#[derive(Component, Clone, PartialEq)]
struct ScrollBar {
    length: f32,
    ink: Ink,
}

impl Figure for ScrollBar {
    fn draw(&self, pen: &mut Pen) {
        pen.rect(-2.0, 0.0, 4.0, self.length, 2.0, self.ink);
    }
}
