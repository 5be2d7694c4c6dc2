//! The run's state as a tree, and the components that mirror it.

use crate::ArcadeSystems;
use crate::editing::egui::{self, RichText, Ui};
use crate::editing::mark;
use crate::editing::style::{BEFORE, FAULT};
use crate::editing::widgets::{choice, note};
use crate::session::Navigation;
use bevy::ecs::component::Components;
use bevy::prelude::*;
use bevy::reflect::TypeRegistry;
use bevy_inspector_egui::inspector_egui_impls::InspectorEguiImpl;
use bevy_inspector_egui::reflect_inspector::ui_for_value_readonly;
use fairstep_render::Mirror;
use serde_json::Value;
use std::any::TypeId;

/// A longer list is shown in pages of this many.
const PAGE: usize = 50;
/// The seconds between two readings of a state that moves, which can be large.
const REST: f64 = 0.1;

/// What tells one state from another: which run, its clock, and its count of acts.
pub(super) type Version = (u32, fairstep_sim::Time, usize);

/// A copy of one mirror.
struct Listed {
    cabinet: Entity,
    name: Name,
    /// Those of its components that are reflected, and that not every mirror has.
    components: Vec<Box<dyn PartialReflect>>,
}

/// The mirrors, by name. The panels change the world, and so cannot also read all of it.
#[derive(Resource, Default)]
pub(super) struct Mirrors(Vec<Listed>);

pub(super) fn plugin(app: &mut App) {
    let keep = |In(all): In<Mirrors>, mut list: ResMut<Mirrors>| *list = all;
    let is_open = |navigation: Res<Navigation>| navigation.has_workbench;
    let copy = list_mirrors.pipe(keep).after(ArcadeSystems::DrawGames).run_if(is_open);
    app.init_resource::<Mirrors>().add_systems(Update, copy);
}

fn list_mirrors(
    mirrors: Query<(EntityRef, &Name, &ChildOf), With<Mirror>>,
    components: &Components,
    registry: Res<AppTypeRegistry>,
) -> Mirrors {
    let registry = registry.read();
    let common = [TypeId::of::<Mirror>(), TypeId::of::<Name>(), TypeId::of::<ChildOf>()];
    let listed = |(entity, name, child): (EntityRef, &Name, &ChildOf)| {
        let copy = |id| {
            let own = components.get_info(id)?.type_id().filter(|id| !common.contains(id))?;
            Some(registry.get_type_data::<ReflectComponent>(own)?.reflect(entity)?.to_dynamic())
        };
        let components = entity.archetype().iter_components().filter_map(copy).collect();
        Listed { cabinet: child.parent(), name: name.clone(), components }
    };
    let mut all: Vec<_> = mirrors.iter().map(listed).collect();
    // The number comes last, so that "Jar 9" is before "Jar 10".
    all.sort_by_cached_key(|Listed { name, .. }| {
        (name.trim_end_matches(char::is_numeric).to_owned(), name.len(), name.to_string())
    });
    Mirrors(all)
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
                let registry = self.registry.get_or_insert_with(widget_registry);
                for mirror in mirrors.0.iter().filter(|mirror| mirror.cabinet == root) {
                    show_mirror(ui, mirror, registry);
                }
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

/// The inspector's widgets for plain fields, kept out of the app's own registry.
fn widget_registry() -> TypeRegistry {
    let mut registry = TypeRegistry::new();
    macro_rules! add {
        ($($plain:ty),*) => { $(registry.register_type_data::<$plain, InspectorEguiImpl>();)* };
    }
    add!(bool, f32, f64, i8, i16, i32, i64, u8, u16, u32, u64, usize, String);
    registry
}

fn show_mirror(ui: &mut Ui, Listed { name, components, .. }: &Listed, registry: &TypeRegistry) {
    let shown = egui::CollapsingHeader::new(name.as_str()).show(ui, |ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        // The least width of a column: the inspector cuts a number short to fit it.
        ui.spacing_mut().interact_size.x = 72.0;
        for (index, component) in components.iter().enumerate() {
            let fields = ui.push_id(index, |ui| ui_for_value_readonly(&**component, ui, registry));
            mark(ui, format_args!("fields-{name}"), fields.response.rect);
        }
        if components.is_empty() {
            ui.label(note("Its component is not registered for reflection."));
        }
    });
    mark(ui, format_args!("mirror-{name}"), shown.header_response.rect);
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
