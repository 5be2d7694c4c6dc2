//! Reading the app's `--trace` as it is written.

use bevy::math::{Rect, Vec2, vec2};
use serde_json::Value;
use std::io::{Read, Seek, SeekFrom};
use std::path::PathBuf;

/// The lines that the app has traced so far.
pub struct Trace {
    path: PathBuf,
    bytes_read: u64,
    lines: Vec<Value>,
}

impl Trace {
    /// Follows the file at `path`, which need not exist yet.
    pub fn follow(path: PathBuf) -> Self {
        Self { path, bytes_read: 0, lines: Vec::new() }
    }

    /// Every whole line so far.
    pub fn lines(&mut self) -> &[Value] {
        let mut text = Vec::new();
        if let Ok(mut file) = std::fs::File::open(&self.path) {
            file.seek(SeekFrom::Start(self.bytes_read)).unwrap();
            file.read_to_end(&mut text).unwrap();
        }
        for line in text.split_inclusive(|byte| *byte == b'\n').filter(|line| line.ends_with(b"\n"))
        {
            self.bytes_read += line.len() as u64;
            self.lines.push(serde_json::from_slice(line).unwrap());
        }
        &self.lines
    }

    /// Drops every line but the last of each kind, so that a long run holds no more than a short.
    pub fn forget(&mut self) {
        let mut kinds = std::collections::HashSet::new();
        self.lines.reverse();
        self.lines.retain(|line| kinds.insert(line["trace"].to_string()));
        self.lines.reverse();
    }

    /// The lines of one kind, such as `input`.
    pub fn all(&mut self, kind: &str) -> Vec<Value> {
        self.lines().iter().filter(|line| line["trace"] == kind).cloned().collect()
    }

    /// The last line of one kind, or null.
    pub fn last(&mut self, kind: &str) -> Value {
        self.lines().iter().rfind(|line| line["trace"] == kind).cloned().unwrap_or_default()
    }

    /// The events of one kind, such as `poured`.
    pub fn events(&mut self, kind: &str) -> Vec<Value> {
        self.all("event").into_iter().filter(|event| event["kind"] == kind).collect()
    }

    /// Every input so far, as one array.
    pub fn inputs(&mut self) -> Value {
        self.all("input").iter().map(|line| line["input"].clone()).collect()
    }

    /// The text of every notice so far.
    pub fn notices(&mut self) -> Vec<String> {
        self.all("notice").iter().map(|line| line["text"].as_str().unwrap().to_owned()).collect()
    }

    /// The text of the prompt that is showing, or an empty one.
    pub fn prompt(&mut self) -> String {
        self.last("prompt")["text"].as_str().unwrap_or_default().to_owned()
    }

    /// The name of the screen that is showing.
    pub fn screen(&mut self) -> String {
        self.last("screen")["screen"].as_str().unwrap_or_default().to_owned()
    }

    /// The id and rectangle of each control on the screen.
    pub fn controls(&mut self) -> Vec<(String, Rect)> {
        self.controls_in("screen")
    }

    /// The same, in the workbench.
    pub fn tools(&mut self) -> Vec<(String, Rect)> {
        self.controls_in("workbench")
    }

    fn controls_in(&mut self, kind: &str) -> Vec<(String, Rect)> {
        let control = |control: &Value| {
            let [x, y, width, height] =
                ["x", "y", "width", "height"].map(|key| control[key].as_f64().unwrap() as f32);
            (control["id"].as_str().unwrap().to_owned(), Rect::new(x, y, x + width, y + height))
        };
        self.last(kind)["controls"].as_array().into_iter().flatten().map(control).collect()
    }

    /// The middle of the control `id`.
    ///
    /// # Panics
    /// If the screen has no such control.
    pub fn place_of(&mut self, id: &str) -> Vec2 {
        let controls = self.controls();
        let found = controls.iter().find(|(own, _)| own == id).map(|(_, rect)| rect.center());
        let center = found.unwrap_or_else(|| panic!("no `{id}` on {}", self.last("screen")));
        vec2(center.x.floor(), center.y.floor())
    }
}
