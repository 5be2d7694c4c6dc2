//! What an inspector sees of a game: its mirrors, and its tuning as a struct of named numbers.
//!
//! The rules know nothing of Bevy, so the tuning is reflected by hand, from [`Tuning::FIELDS`].

use crate::session::{Playable, Tuned};
use bevy::prelude::*;
use bevy::reflect::structs::{FieldIter, Struct, StructInfo};
use bevy::reflect::utility::{GenericTypeInfoCell, GenericTypePathCell};
use bevy::reflect::{
    ApplyError, FromType, GetTypeRegistration, NamedField, ReflectCloneError, ReflectFromPtr,
    ReflectFromReflect, ReflectMut, ReflectOwned, ReflectRef, TypeInfo, TypeRegistration, Typed,
};
use fairstep_render::Mirror;
use fairstep_sim::tuning::Field;
use fairstep_sim::{Game, Tuning};
use std::any::{Any, type_name};

pub(super) fn register<G: Playable>(app: &mut App) {
    app.register_type::<Tuned<G>>().register_type::<Mirror>().register_type::<Name>();
    G::register_mirrors(&mut app.world().resource::<AppTypeRegistry>().write());
}

impl<G: Game> GetTypeRegistration for Tuned<G> {
    fn get_type_registration() -> TypeRegistration {
        let mut registration = TypeRegistration::of::<Self>();
        registration.insert::<ReflectFromPtr>(FromType::<Self>::from_type());
        registration.insert::<ReflectFromReflect>(FromType::<Self>::from_type());
        registration.register_type_data::<ReflectResource, Self>();
        registration
    }
}

impl<G: Game> TypePath for Tuned<G> {
    fn type_path() -> &'static str {
        static CELL: GenericTypePathCell = GenericTypePathCell::new();
        CELL.get_or_insert::<Self, _>(|| format!("fairstep::Tuned<{}>", type_name::<G>()))
    }

    fn short_type_path() -> &'static str {
        static CELL: GenericTypePathCell = GenericTypePathCell::new();
        CELL.get_or_insert::<Self, _>(|| ShortName::of::<Self>().to_string())
    }
}

impl<G: Game> Typed for Tuned<G> {
    fn type_info() -> &'static TypeInfo {
        static CELL: GenericTypeInfoCell = GenericTypeInfoCell::new();
        CELL.get_or_insert::<Self, _>(|| {
            let named = |field: &Field| match field.whole {
                true => NamedField::new::<u32>(field.name),
                false => NamedField::new::<f64>(field.name),
            };
            let fields: Vec<_> = G::Tuning::FIELDS.iter().map(named).collect();
            TypeInfo::Struct(StructInfo::new::<Self>(&fields))
        })
    }
}

impl<G: Game> Struct for Tuned<G> {
    fn field(&self, name: &str) -> Option<&dyn PartialReflect> {
        self.field_at(self.index_of_name(name)?)
    }

    fn field_mut(&mut self, name: &str) -> Option<&mut dyn PartialReflect> {
        self.field_at_mut(self.index_of_name(name)?)
    }

    fn field_at(&self, index: usize) -> Option<&dyn PartialReflect> {
        let number = self.0.number(index)?;
        Some(match number.is::<u32>() {
            true => number.downcast_ref::<u32>()?,
            false => number.downcast_ref::<f64>()?,
        })
    }

    fn field_at_mut(&mut self, index: usize) -> Option<&mut dyn PartialReflect> {
        let number = self.0.number_mut(index)?;
        Some(match number.is::<u32>() {
            true => number.downcast_mut::<u32>()?,
            false => number.downcast_mut::<f64>()?,
        })
    }

    fn name_at(&self, index: usize) -> Option<&str> {
        G::Tuning::FIELDS.get(index).map(|field| field.name)
    }

    fn index_of_name(&self, name: &str) -> Option<usize> {
        G::Tuning::FIELDS.iter().position(|field| field.name == name)
    }

    fn field_len(&self) -> usize {
        G::Tuning::FIELDS.len()
    }

    fn iter_fields(&self) -> FieldIter<'_> {
        FieldIter::new(self)
    }
}

impl<G: Game> FromReflect for Tuned<G> {
    fn from_reflect(value: &dyn PartialReflect) -> Option<Self> {
        let mut tuned = Self(default());
        tuned.try_apply(value).ok().map(|()| tuned)
    }
}

impl<G: Game> PartialReflect for Tuned<G> {
    fn get_represented_type_info(&self) -> Option<&'static TypeInfo> {
        Some(Self::type_info())
    }

    fn try_apply(&mut self, value: &dyn PartialReflect) -> Result<(), ApplyError> {
        for (name, number) in value.reflect_ref().as_struct()? {
            self.field_mut(name).map_or(Ok(()), |own| own.try_apply(number))?;
        }
        Ok(())
    }

    fn reflect_clone(&self) -> Result<Box<dyn Reflect>, ReflectCloneError> {
        Ok(Box::new(Self(self.0.clone())))
    }

    fn reflect_ref(&self) -> ReflectRef<'_> {
        ReflectRef::Struct(self)
    }

    fn reflect_mut(&mut self) -> ReflectMut<'_> {
        ReflectMut::Struct(self)
    }

    fn reflect_owned(self: Box<Self>) -> ReflectOwned {
        ReflectOwned::Struct(self)
    }

    fn into_partial_reflect(self: Box<Self>) -> Box<dyn PartialReflect> {
        self
    }

    fn as_partial_reflect(&self) -> &dyn PartialReflect {
        self
    }

    fn as_partial_reflect_mut(&mut self) -> &mut dyn PartialReflect {
        self
    }

    fn try_into_reflect(self: Box<Self>) -> Result<Box<dyn Reflect>, Box<dyn PartialReflect>> {
        Ok(self)
    }

    fn try_as_reflect(&self) -> Option<&dyn Reflect> {
        Some(self)
    }

    fn try_as_reflect_mut(&mut self) -> Option<&mut dyn Reflect> {
        Some(self)
    }
}

impl<G: Game> Reflect for Tuned<G> {
    fn set(&mut self, value: Box<dyn Reflect>) -> Result<(), Box<dyn Reflect>> {
        value.take().map(|tuned| *self = tuned)
    }

    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }

    fn as_any(&self) -> &dyn Any {
        self
    }

    fn as_any_mut(&mut self) -> &mut dyn Any {
        self
    }

    fn into_reflect(self: Box<Self>) -> Box<dyn Reflect> {
        self
    }

    fn as_reflect(&self) -> &dyn Reflect {
        self
    }

    fn as_reflect_mut(&mut self) -> &mut dyn Reflect {
        self
    }
}
