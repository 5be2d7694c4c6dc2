//! The run's state as a tree, and the components that mirror it.

use crate::editing::egui::{self, RichText, Ui};
use crate::editing::mark;
use crate::editing::style::{BEFORE, FAULT};
use crate::editing::widgets::{choice, note};
use bevy::ecs::archetype::Archetype;
use bevy::ecs::component::Components;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::reflect::TypeRegistry;
use bevy_inspector_egui::inspector_egui_impls::InspectorEguiImpl;
use bevy_inspector_egui::reflect_inspector::ui_for_value_readonly;
use serde_json::Value;

/// A longer list is shown in pages of this many.
const PAGE: usize = 50;
/// The seconds between two readings of a state that moves, which can be large.
const REST: f64 = 0.1;

/// What tells one state from another: which run, its clock, and its count of acts.
pub(super) type Version = (u32, fairstep_sim::Time, usize);

#[derive(SystemParam)]
pub(super) struct Mirrors<'w, 's> {
    children: Query<'w, 's, &'static Children>,
    figures: Query<'w, 's, (&'static Archetype, &'static Transform)>,
    components: &'w Components,
}

impl Mirrors<'_, '_> {
    /// The figures on `root`, each by the name of its own component.
    fn of(&self, root: Entity) -> Vec<(String, Entity, &Transform)> {
        let figure = |entity| {
            let (archetype, transform) = self.figures.get(entity).ok()?;
            let mut names =
                archetype.iter_components().filter_map(|id| self.components.get_name(id));
            let own = names.find(|name| !name.starts_with("bevy_"))?;
            Some((own.shortname().to_string(), entity, transform))
        };
        let mut figures: Vec<_> = self.children.iter_descendants(root).filter_map(figure).collect();
        figures.sort_by(|a, b| (&a.0, a.1).cmp(&(&b.0, b.1)));
        figures
    }
}

#[derive(Default)]
pub(super) struct StateTab {
    showing_mirrors: bool,
    /// The state, which one it is, and when it may next be read.
    read: Option<(serde_json::Result<Value>, Version, f64)>,
    registry: Option<TypeRegistry>,
}

impl StateTab {
    pub(super) fn refresh(
        &mut self,
        ui: &Ui,
        version: Version,
        read: impl FnOnce() -> serde_json::Result<Value>,
    ) {
        let now = ui.time();
        match &self.read {
            Some((_, old, _)) if *old == version || self.showing_mirrors => {}
            Some((.., due)) if now < *due => ui.request_repaint(),
            _ => self.read = Some((read(), version, now + REST)),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, mirrors: &Mirrors, root: Entity) {
        ui.horizontal(|ui| {
            choice(ui, &mut self.showing_mirrors, [(false, "Rules"), (true, "Mirror components")]);
        });
        ui.spacing_mut().interact_size.y = 18.0;
        ui.spacing_mut().item_spacing.y = 1.0;
        egui::ScrollArea::both().auto_shrink(false).show(ui, |ui| match &self.read {
            _ if self.showing_mirrors => {
                let registry = self.registry.get_or_insert_with(transform_registry);
                show_mirrors(ui, &mirrors.of(root), registry);
            }
            Some((Ok(state), ..)) => {
                ui.label(note("Times are in clock units: hover over one for its seconds."));
                branches(ui, state);
            }
            Some((Err(error), ..)) => drop(ui.colored_label(FAULT, error.to_string())),
            None => {}
        });
    }
}

/// Only what a `Transform` needs, so that nothing is registered while the workbench is closed.
fn transform_registry() -> TypeRegistry {
    let mut registry = TypeRegistry::new();
    registry.register::<Transform>();
    registry.register_type_data::<f32, InspectorEguiImpl>();
    registry
}

fn show_mirrors(ui: &mut Ui, figures: &[(String, Entity, &Transform)], registry: &TypeRegistry) {
    for kind in figures.chunk_by(|a, b| a.0 == b.0) {
        let name = &kind[0].0;
        let header = egui::CollapsingHeader::new(format!("{name}  × {}", kind.len())).id_salt(name);
        let shown = header.show(ui, |ui| {
            for (_, entity, transform) in kind {
                let Vec3 { x, y, .. } = transform.translation;
                let header = egui::CollapsingHeader::new(format!("{entity} at {x:.0}, {y:.0}"));
                header.id_salt(entity).default_open(kind.len() == 1).show(ui, |ui| {
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                    ui_for_value_readonly(*transform, ui, registry);
                });
            }
        });
        mark(ui, format_args!("mirror-{name}"), shown.header_response.rect);
    }
}

fn branches(ui: &mut Ui, value: &Value) {
    match value {
        Value::Object(fields) => fields.iter().for_each(|(key, value)| node(ui, key, value)),
        Value::Array(items) => list(ui, 0, items),
        _ => {}
    }
}

fn list(ui: &mut Ui, first: usize, items: &[Value]) {
    if items.len() <= PAGE {
        return (first..).zip(items).for_each(|(index, item)| node(ui, &index.to_string(), item));
    }
    let size = PAGE.pow((items.len() - 1).ilog(PAGE));
    for (from, page) in (first..).step_by(size).zip(items.chunks(size)) {
        let header = egui::CollapsingHeader::new(format!("{from} to {}", from + page.len() - 1));
        header.id_salt(from).show(ui, |ui| list(ui, from, page));
    }
}

fn node(ui: &mut Ui, key: &str, value: &Value) {
    if let Some(text) = in_one_line(value) {
        ui.horizontal(|ui| {
            ui.add_space(ui.spacing().indent);
            ui.label(key);
            let shown = ui.label(RichText::new(text).color(BEFORE));
            if let Some(units) = value.as_i64().filter(|units| units.unsigned_abs() > 1_000_000) {
                shown.on_hover_text(format!(
                    "As a time, {:.3} s",
                    fairstep_sim::Span(units).seconds()
                ));
            }
        });
    } else {
        let count = value.as_array().map(|items| format!("  [{}]", items.len()));
        let header = egui::CollapsingHeader::new(key.to_owned() + &count.unwrap_or_default());
        let shown = header.id_salt(key).show(ui, |ui| branches(ui, value));
        mark(ui, format_args!("state-{key}"), shown.header_response.rect);
    }
}

/// A value that needs no branch of its own: a number, a word, or a few of them.
fn in_one_line(value: &Value) -> Option<String> {
    let plain = |value: &Value| match value {
        Value::Number(number) if number.is_f64() => {
            number.as_f64().map(|real| format!("{real:.3}"))
        }
        Value::Null => Some("none".to_owned()),
        Value::Object(_) | Value::Array(_) => None,
        _ => Some(value.to_string()),
    };
    let joined = |parts: Option<Vec<String>>| parts.map(|parts| parts.join(", "));
    match value {
        Value::Array(items) if items.len() <= 4 => {
            joined(items.iter().map(plain).collect()).map(|items| format!("[{items}]"))
        }
        Value::Object(fields) if fields.len() <= 2 => joined(
            fields.iter().map(|(key, value)| Some(format!("{key} {}", plain(value)?))).collect(),
        ),
        _ => plain(value),
    }
}
