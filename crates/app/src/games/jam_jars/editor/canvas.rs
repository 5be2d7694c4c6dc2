//! The palette, and the jars that are painted with it.

use super::draft::{Draft, Slot};
use crate::inspector::egui::{self, Align2, Color32, FontId, Painter, Pos2, Rect, Sense, Ui, vec2};
use crate::inspector::form::{CHOSEN, FAULT, QUIET, WELL};
use crate::inspector::{color, mark};
use fairstep_render::Ink;
use fairstep_render::jam_jars::Flavour;
use fairstep_sim::jam_jars::{Fruit, MAX_FRUITS};

/// A jar's width with its share of the gap, and the room above and under it, in layers.
const PITCH: f32 = 2.1;
const MARGINS: f32 = 1.6;
const TALLEST_LAYER: f32 = 38.0;

/// What a press on a jar does.
#[derive(Clone, Copy, PartialEq)]
pub enum Brush {
    Paint(Fruit),
    Erase,
    Move,
}

fn layer(painter: &Painter, rect: Rect, fruit: Fruit) {
    let jam = Flavour::of(fruit).jam;
    let ink = if Ink::WHITE.contrast(jam) >= 3.0 { Color32::WHITE } else { Color32::BLACK };
    painter.rect_filled(rect, 4, color(jam));
    let font = FontId::proportional((rect.height() * 0.7).clamp(6.0, 15.0).round());
    painter.text(rect.center(), Align2::CENTER_CENTER, fruit.letter(), font, ink);
}

/// Every fruit over its count of layers, which is red if they do not fill whole jars.
pub fn palette(ui: &mut Ui, draft: &Draft, brush: &mut Brush) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        for fruit in (0..MAX_FRUITS as u8).map(Fruit) {
            let (rect, response) = ui.allocate_exact_size(vec2(23.0, 40.0), Sense::click());
            let swatch = rect.with_max_y(rect.top() + 26.0);
            if response.on_hover_text(Flavour::of(fruit).name).clicked() {
                *brush = Brush::Paint(fruit);
            }
            if *brush == Brush::Paint(fruit) {
                ui.painter().rect_filled(swatch.expand(2.0), 6, Color32::WHITE);
            }
            layer(ui.painter(), swatch, fruit);
            mark(ui, format_args!("fruit-{}", fruit.letter()), swatch);
            if let count @ 1.. = draft.layers_of(fruit) {
                let ink = if count.is_multiple_of(draft.capacity.into()) { QUIET } else { FAULT };
                let font = FontId::proportional(12.0);
                ui.painter().text(rect.center_bottom(), Align2::CENTER_BOTTOM, count, font, ink);
            }
        }
    });
}

/// Every slot's place, in as many rows as make the jars largest.
fn lay_out(draft: &Draft, room: Rect) -> Vec<(Slot, Rect)> {
    let (count, capacity) = (draft.jars.len(), usize::from(draft.capacity));
    let cell = vec2(PITCH, capacity as f32 + MARGINS);
    let grid = |rows: usize| vec2(count.div_ceil(rows) as f32, rows as f32);
    let unit = |rows| (room.size() / (cell * grid(rows))).min_elem().clamp(1.0, TALLEST_LAYER);
    let rows = (1..=count).rev().max_by(|&a, &b| unit(a).total_cmp(&unit(b))).unwrap_or(1);
    let (unit, columns) = (unit(rows), count.div_ceil(rows));
    let corner = room.center() - cell * grid(rows) * unit / 2.0;
    let slots = (0..count).flat_map(|jar| (0..capacity).map(move |height| (jar, height)));
    let place = |(jar, height): Slot| {
        let own = cell * vec2((jar % columns) as f32, (jar / columns) as f32);
        let middle = own + vec2(PITCH / 2.0, (capacity - height) as f32);
        Rect::from_center_size(corner + middle * unit, vec2(1.5, 1.0) * unit)
    };
    slots.map(|slot| (slot, place(slot))).collect()
}

/// Lets the pointer work on the jars, and draws them. `carried` is the layer being dragged.
pub fn jars(ui: &mut Ui, room: Rect, draft: &mut Draft, brush: Brush, carried: &mut Option<Slot>) {
    let response = ui.interact(room, ui.id().with("jars"), Sense::click_and_drag());
    let slots = lay_out(draft, room.shrink(6.0));
    let slot_at =
        |at: Pos2| slots.iter().find(|(_, rect)| rect.contains(at)).map(|(slot, _)| *slot);
    let pointer = response.interact_pointer_pos();
    let (origin, secondary) =
        ui.input(|input| (input.pointer.press_origin(), input.pointer.secondary_down()));
    let brush = if secondary || response.secondary_clicked() { Brush::Erase } else { brush };
    match (brush, pointer.and_then(slot_at)) {
        (Brush::Paint(fruit), Some(slot)) if !response.drag_stopped() => draft.paint(slot, fruit),
        (Brush::Erase, Some(slot)) => draft.erase(slot),
        (Brush::Move, _) if response.drag_started() => *carried = origin.and_then(slot_at),
        (Brush::Move, Some(to)) if response.drag_stopped() => {
            carried.iter().for_each(|&from| draft.carry(from, to));
        }
        _ => {}
    }
    carried.take_if(|_| !response.dragged());

    let painter = ui.painter_at(room);
    painter.rect_filled(room, 8, WELL);
    for (number, jar) in (1..).zip(slots.chunks(draft.capacity.into())) {
        let glass =
            jar.iter().fold(Rect::NOTHING, |glass, (_, rect)| glass.union(*rect)).expand(3.0);
        let corners = egui::CornerRadius { nw: 2, ne: 2, sw: 8, se: 8 };
        painter.rect_stroke(glass, corners, (1.5, QUIET), egui::StrokeKind::Middle);
        let font = FontId::proportional(12.0);
        painter.text(glass.center_bottom(), Align2::CENTER_TOP, number, font, QUIET);
    }
    let hovered = response.hover_pos().and_then(slot_at);
    for &(slot, rect) in &slots {
        match draft.at(slot).filter(|_| *carried != Some(slot)) {
            Some(fruit) => layer(&painter, rect.shrink(1.0), fruit),
            None => drop(painter.rect_filled(rect.shrink(1.0), 4, QUIET.gamma_multiply(0.12))),
        }
        if hovered == Some(slot) {
            painter.rect_stroke(rect, 4, (2.0, CHOSEN), egui::StrokeKind::Inside);
        }
        mark(ui, format_args!("layer-{}-{}", slot.0 + 1, slot.1 + 1), rect);
    }
    if let Some((fruit, at)) = carried.and_then(|slot| draft.at(slot)).zip(pointer) {
        layer(&painter, Rect::from_center_size(at, slots[0].1.size()), fruit);
    }
}
