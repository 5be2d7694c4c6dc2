//! Choosing a thing by clicking it in the game.

use super::mirrors::{Mirrors, Thing};
use crate::editing::egui::{self, Align2, FontId, Rect, StrokeKind, pos2, vec2};
use crate::editing::style::{INK, WELL, YOURS};
use crate::editing::{egui::Ui, mark};

/// A smaller thing is picked as if it were this wide and tall, in pixels.
const LEAST_SIZE: f32 = 24.0;

/// The game's picture, of which a unit is `scale` pixels.
pub(super) struct Picker {
    ui: Ui,
    scale: f32,
}

impl Picker {
    pub(super) fn new(context: &egui::Context, stage: Rect, scale: f32) -> Self {
        let over_game = egui::UiBuilder::new().layer_id(egui::LayerId::background());
        let mut ui = Ui::new(context.clone(), "picker".into(), over_game.max_rect(stage));
        ui.set_clip_rect(stage);
        Self { ui, scale }
    }

    fn rect_of(&self, thing: &Thing) -> Option<Rect> {
        let (middle, size) =
            thing.area.map(|it| (it.center() * self.scale, it.size() * self.scale))?;
        let size = vec2(size.x, size.y).max(egui::Vec2::splat(LEAST_SIZE));
        Some(Rect::from_center_size(pos2(middle.x, middle.y), size))
    }

    /// The smallest thing under the pointer, so that a mug can be picked off its bar.
    pub(super) fn pointed_at<'a>(&self, mirrors: &'a Mirrors) -> Option<&'a Thing> {
        let placed = || mirrors.0.iter().filter_map(|thing| Some((thing, self.rect_of(thing)?)));
        placed().for_each(|(it, rect)| mark(&self.ui, format_args!("thing-{}", it.name), rect));
        let is_covered = egui::Popup::is_any_open(self.ui.ctx());
        let pointer = self.ui.input(|input| input.pointer.interact_pos());
        let pointer = pointer.filter(|at| self.ui.clip_rect().contains(*at) && !is_covered)?;
        let under = placed().filter(|(_, rect)| rect.contains(pointer));
        under.min_by(|a, b| a.1.area().total_cmp(&b.1.area())).map(|(thing, _)| thing)
    }

    /// Frames `thing`, under its name.
    pub(super) fn outline(&self, thing: &Thing, is_selected: bool) {
        let Some(rect) = self.rect_of(thing) else { return };
        let (painter, color) = (self.ui.painter(), if is_selected { YOURS } else { INK });
        painter.rect_stroke(rect, 4.0, (3.5, WELL), StrokeKind::Middle);
        painter.rect_stroke(rect, 4.0, (1.5, color), StrokeKind::Middle);
        let name = painter.layout_no_wrap(thing.name.clone(), FontId::proportional(12.5), color);
        let tag =
            Align2::CENTER_BOTTOM.anchor_size(rect.center_top() - vec2(0.0, 4.0), name.size());
        painter.rect_filled(tag.expand2(vec2(4.0, 0.0)), 4.0, WELL);
        painter.galley(tag.min, name, color);
    }
}
