//! The rules' whole state as a tree.

use super::pins::Pin;
use super::stored;
use crate::editing::egui::{self, RichText, Ui};
use crate::editing::mark;
use crate::editing::style::{BEFORE, FAULT};
use crate::editing::widgets::note;
use serde_json::Value;

/// A longer list is shown in pages of this many.
const PAGE: usize = 50;
/// The seconds between two readings of a state that moves, which can be large.
const REST: f64 = 0.1;
const CAVEAT: &str = "As the rules store it: a motion is kept as where and when it began, \
    and not as it is now.";

/// What tells one state from another: which run, its clock, and its count of acts.
type Version = (u32, fairstep_sim::Time, usize);

/// The state, which one it is, and when it may next be read.
#[derive(Default)]
pub(super) struct Tree(Option<(serde_json::Result<Value>, Version, f64)>);

impl Tree {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        version: Version,
        read: impl FnOnce() -> serde_json::Result<Value>,
        pins: &mut Vec<Pin>,
    ) {
        let now = ui.time();
        match &self.0 {
            Some((_, old, _)) if *old == version => {}
            Some((.., due)) if now < *due => ui.request_repaint(),
            _ => self.0 = Some((read(), version, now + REST)),
        }
        match &self.0 {
            Some((Ok(state), ..)) => {
                ui.add(egui::Label::new(note(CAVEAT)).wrap());
                branches(ui, "", state, pins);
            }
            Some((Err(error), ..)) => drop(ui.colored_label(FAULT, error.to_string())),
            None => {}
        }
    }
}

fn branches(ui: &mut Ui, path: &str, value: &Value, pins: &mut Vec<Pin>) {
    match value {
        Value::Object(fields) => fields.iter().for_each(|(key, it)| node(ui, path, key, it, pins)),
        Value::Array(items) => list(ui, path, 0, items, pins),
        _ => {}
    }
}

fn list(ui: &mut Ui, path: &str, first: usize, items: &[Value], pins: &mut Vec<Pin>) {
    if items.len() <= PAGE {
        let numbered = (first..).zip(items);
        return numbered.for_each(|(index, item)| node(ui, path, &index.to_string(), item, pins));
    }
    let size = PAGE.pow((items.len() - 1).ilog(PAGE));
    for (from, page) in (first..).step_by(size).zip(items.chunks(size)) {
        let header = egui::CollapsingHeader::new(format!("{from} to {}", from + page.len() - 1));
        header.id_salt(from).show(ui, |ui| list(ui, path, from, page, pins));
    }
}

fn node(ui: &mut Ui, parent: &str, key: &str, value: &Value, pins: &mut Vec<Pin>) {
    let path = format!("{parent}/{key}");
    if let Some(text) = plain(value) {
        ui.horizontal(|ui| {
            ui.add_space(ui.spacing().indent);
            ui.label(key);
            ui.label(RichText::new(text).color(BEFORE));
            if stored::number(value).is_some() {
                Pin::Stored(path).button(ui, pins);
            }
        });
    } else {
        let header = egui::CollapsingHeader::new(format!("{key}  {}", summary(value)));
        let shown = header.id_salt(key).show(ui, |ui| branches(ui, &path, value, pins));
        mark(ui, format_args!("state-{key}"), shown.header_response.rect);
    }
}

/// A value that has no branches.
fn plain(value: &Value) -> Option<String> {
    match value {
        Value::Number(number) if number.is_f64() => {
            number.as_f64().map(|real| format!("{real:.3}"))
        }
        Value::Null => Some("none".to_owned()),
        Value::String(text) => Some(text.clone()),
        Value::Object(_) | Value::Array(_) => None,
        _ => Some(value.to_string()),
    }
}

/// What a closed branch shows: a list's length, or the parts of a pair such as a vector.
fn summary(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", items.len()),
        Value::Object(fields) if fields.len() <= 2 => {
            let parts = fields.iter().filter_map(|(key, it)| Some(format!("{key} {}", plain(it)?)));
            parts.collect::<Vec<_>>().join(", ")
        }
        _ => String::new(),
    }
}
