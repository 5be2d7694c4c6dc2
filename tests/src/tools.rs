//! Working the workbench in the headless app.

use crate::Rig;
use bevy::prelude::*;
use serde_json::Value;

impl Rig {
    /// The workbench's line in the trace, once what has been done to it has had its effect.
    pub fn workbench(&mut self) -> Value {
        self.wait(0.5);
        self.trace.last("workbench")
    }

    /// The point `share` of the way along the workbench's control `id`.
    ///
    /// # Panics
    /// If it has no such control in view.
    pub fn along_tool(&mut self, id: &str, share: f32) -> Vec2 {
        let line = self.workbench();
        let found = self.trace.tools().into_iter().find(|(own, _)| own == id);
        let (_, rect) = found.unwrap_or_else(|| panic!("no `{id}` in {line}"));
        rect.min + rect.size() * vec2(share, 0.5)
    }

    /// Clicks the middle of the workbench's control `id`, and gives the line that follows.
    pub fn click_tool(&mut self, id: &str) -> Value {
        let place = self.along_tool(id, 0.5);
        self.click_at(place);
        self.workbench()
    }

    /// Types `text` into the workbench's box `id`, and presses Enter.
    pub fn fill_tool(&mut self, id: &str, text: &str) -> Value {
        self.click_tool(id);
        self.type_text(text);
        self.press(KeyCode::Enter);
        self.workbench()
    }
}
