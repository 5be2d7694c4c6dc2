//! A mirror's reflected components as a flat list of named values, each with its unit.

use crate::editing::widgets::in_words;
use bevy::ecs::component::Components;
use bevy::prelude::*;
use bevy::reflect::{ReflectRef, TypeRegistry};
use fairstep_render::{Mirror, Unit};
use std::any::TypeId;

/// One value of a thing.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::workbench) struct Reading {
    pub(super) label: String,
    pub(super) text: String,
    /// What is plotted, if it can be. Yes is 1.
    pub(super) number: Option<f64>,
    pub(super) unit: &'static str,
}

/// A number with no more digits than are worth reading.
pub(in crate::workbench) fn brief(number: f64) -> String {
    let text = format!("{number:.2}");
    match text.strip_suffix(".00") {
        Some("-0") => "0".to_owned(),
        whole => whole.unwrap_or(&text).to_owned(),
    }
}

/// The values in those of `entity`'s components that are reflected, and that not every mirror has.
pub(super) fn of(entity: EntityRef, all: &Components, registry: &TypeRegistry) -> Vec<Reading> {
    let common = [TypeId::of::<Mirror>(), TypeId::of::<Name>(), TypeId::of::<ChildOf>()];
    let reflected = |id| {
        let own = all.get_info(id)?.type_id().filter(|id| !common.contains(id))?;
        registry.get_type_data::<ReflectComponent>(own)?.reflect(entity)
    };
    let mut readings = Vec::new();
    for component in entity.archetype().iter_components().filter_map(reflected) {
        let is_named = matches!(component.reflect_ref(), ReflectRef::Struct(_));
        let key = if is_named { "" } else { component.reflect_short_type_path() };
        flatten(key, "", component.as_partial_reflect(), &mut readings);
    }
    readings
}

fn flatten(key: &str, unit: &'static str, value: &dyn PartialReflect, out: &mut Vec<Reading>) {
    let mut push = |key: &str, text, number| {
        out.push(Reading { label: in_words(key.trim()), text, number, unit });
    };
    if key.trim() == "velocity" {
        let flat = value.try_downcast_ref::<Vec2>().map(|it| it.extend(0.0));
        if let Some(velocity) = flat.or(value.try_downcast_ref().copied()) {
            let speed = f64::from(velocity.length());
            push("speed", brief(speed), Some(speed));
        }
    }
    match value.reflect_ref() {
        ReflectRef::Struct(fields) => {
            for (name, field) in fields.iter_fields() {
                let declared = fields.get_represented_struct_info().and_then(|it| it.field(name));
                let own = declared.and_then(|it| it.get_attribute::<Unit>());
                flatten(&format!("{key} {name}"), own.map_or(unit, |it| it.0), field, out);
            }
        }
        ReflectRef::TupleStruct(fields) if fields.field_len() == 1 => {
            fields.iter_fields().for_each(|field| flatten(key, unit, field, out));
        }
        _ => push(key, in_one_line(value), number(value)),
    }
}

fn number(value: &dyn PartialReflect) -> Option<f64> {
    macro_rules! first_of {
        ($($plain:ty),*) => { None$(.or(value.try_downcast_ref::<$plain>().map(|it| *it as f64)))* };
    }
    let truth = value.try_downcast_ref::<bool>().map(|it| f64::from(*it));
    truth.or(first_of!(f32, f64, i8, i16, i32, i64, u8, u16, u32, u64, usize))
}

fn in_one_line(value: &dyn PartialReflect) -> String {
    let joined = |items: &mut dyn Iterator<Item = &dyn PartialReflect>| {
        // Unused places at the end are not worth reading.
        items.map(in_one_line).collect::<Vec<_>>().join(", ").trim_end_matches(", none").to_owned()
    };
    if let Some(truth) = value.try_downcast_ref::<bool>() {
        return if *truth { "yes" } else { "no" }.to_owned();
    }
    match value.reflect_ref() {
        ReflectRef::Array(items) => joined(&mut items.iter()),
        ReflectRef::List(items) => joined(&mut items.iter()),
        ReflectRef::Enum(choice) => match (choice.variant_name(), choice.field_at(0)) {
            ("Some", Some(inner)) => in_one_line(inner),
            (name, None) => name.to_lowercase(),
            _ => format!("{value:?}"),
        },
        _ => number(value).map_or_else(|| format!("{value:?}"), brief),
    }
}
