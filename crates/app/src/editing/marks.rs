//! Where each control is, for the trace.

use super::egui::{self, Id, Rect, Ui};
use serde_json::{Value, json};

/// The controls of this frame. It is only there while the trace is on.
#[derive(Clone, Default)]
struct Marks(Vec<Value>);

pub(crate) fn begin(context: &egui::Context) {
    context.data_mut(|data| data.insert_temp(Id::NULL, Marks::default()));
}

/// This frame's controls, and whether the last frame had them in the same places.
pub(crate) fn take(context: &egui::Context) -> (Vec<Value>, bool) {
    context.data_mut(|data| {
        let Marks(marks) = data.remove_temp(Id::NULL).unwrap_or_default();
        let last = data.get_temp_mut_or_default::<Marks>(Id::new("last marks"));
        let steady = std::mem::replace(&mut last.0, marks.clone()) == marks;
        (marks, steady)
    })
}

/// Lists `rect` in the trace as the control `id`, if it is in view, so that a test can click it.
pub fn mark(ui: &Ui, id: impl std::fmt::Display, rect: Rect) {
    if !ui.clip_rect().contains(rect.center()) {
        return;
    }
    ui.data_mut(|data| {
        if let Some(Marks(mut marks)) = data.remove_temp(Id::NULL) {
            let [x, y, width, height] =
                [rect.left(), rect.top(), rect.width(), rect.height()].map(|side| side as i32);
            let id = id.to_string();
            marks.push(json!({ "id": id, "x": x, "y": y, "width": width, "height": height }));
            data.insert_temp(Id::NULL, Marks(marks));
        }
    });
}
