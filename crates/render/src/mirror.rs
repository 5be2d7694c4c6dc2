//! One named entity for each thing of the rules, with a component that holds its present state.

use bevy::ecs::component::Mutable;
use bevy::ecs::system::{SystemBuffer, SystemMeta};
use bevy::ecs::world::DeferredWorld;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use std::any::{Any, TypeId};
use std::fmt::Display;

/// Marks an entity that [`Stage::mirror`](crate::Stage::mirror) keeps. It is a child of its
/// surface. Its state is for reading: the next frame overwrites any change, which no rule sees.
#[derive(Component)]
#[cfg_attr(feature = "reflect", derive(Reflect), reflect(Component))]
pub struct Mirror;

/// Where a [`Mirror`]'s thing is on the stage, from [`Stage::pick_area`](crate::Stage::pick_area).
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct PickArea(pub Rect);

/// The unit of a mirror's field, for inspectors: `#[reflect(@Unit("m/s"))]`.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "reflect", derive(Reflect))]
pub struct Unit(pub &'static str);

/// A mirror's component, with its type erased.
pub(crate) trait State: Any + Send + Sync {
    fn write_to(&self, entity: &mut EntityWorldMut);
}

impl<C: Component<Mutability = Mutable> + Clone + PartialEq> State for C {
    fn write_to(&self, entity: &mut EntityWorldMut) {
        match entity.get_mut::<C>() {
            Some(old) if *old == *self => {}
            Some(mut old) => C::clone_from(&mut old, self),
            None => _ = entity.insert(self.clone()),
        }
    }
}

struct Entry {
    /// A placeholder until it is spawned.
    entity: Entity,
    name: Name,
    state: Box<dyn State>,
    area: Option<PickArea>,
    still_wanted: bool,
}

impl Entry {
    fn write_to(&self, entity: &mut EntityWorldMut) {
        self.state.write_to(entity);
        if let Some(area) = self.area.filter(|_| cfg!(feature = "reflect")) {
            area.write_to(entity);
        }
    }
}

/// What a surface keeps of its mirrors from one frame to the next.
#[derive(Component, Default)]
pub(crate) struct Mirrors(HashMap<(TypeId, u64), Entry>);

impl Mirrors {
    pub(crate) fn set<C: State + Clone>(&mut self, id: u64, name: &dyn Display, state: &C) {
        let kept = self.keep((TypeId::of::<C>(), id), name, &|| Box::new(state.clone()));
        if let Some(kept) = kept.downcast_mut::<C>() {
            kept.clone_from(state);
        }
    }

    pub(crate) fn set_area<C: Any>(&mut self, id: u64, area: Rect) {
        if let Some(entry) = self.0.get_mut(&(TypeId::of::<C>(), id)) {
            entry.area = Some(PickArea(area));
        }
    }

    /// Not generic, to keep the web download small.
    fn keep(
        &mut self,
        key: (TypeId, u64),
        name: &dyn Display,
        first: &dyn Fn() -> Box<dyn State>,
    ) -> &mut dyn Any {
        let entry = self.0.entry(key).or_insert_with(|| Entry {
            entity: Entity::PLACEHOLDER,
            name: Name::new(name.to_string()),
            state: first(),
            area: None,
            still_wanted: true,
        });
        entry.still_wanted = true;
        &mut *entry.state
    }

    /// Makes the mirrors under `root` be those set since the last call, and no more.
    fn write_to(&mut self, root: Entity, world: &mut World) {
        self.0.retain(|_, entry| {
            match (world.get_entity_mut(entry.entity), entry.still_wanted) {
                (Ok(mut entity), true) => entry.write_to(&mut entity),
                (Ok(entity), false) => entity.despawn(),
                (Err(_), true) => {
                    let mut entity = world.spawn((Mirror, entry.name.clone(), ChildOf(root)));
                    entry.write_to(&mut entity);
                    entry.entity = entity.id();
                }
                (Err(_), false) => {}
            }
            std::mem::take(&mut entry.still_wanted)
        });
    }
}

/// The surfaces that a system has drawn on. A system cannot borrow components of every type, so
/// their mirrors are written in place once it has run, when its commands are.
#[derive(Default)]
pub(crate) struct DrawnSurfaces(pub(crate) Vec<Entity>);

impl SystemBuffer for DrawnSurfaces {
    fn apply(&mut self, _: &SystemMeta, world: &mut World) {
        self.0.drain(..).for_each(|root| write_mirrors(root, world));
    }

    fn queue(&mut self, _: &SystemMeta, mut world: DeferredWorld) {
        for root in self.0.drain(..) {
            world.commands().queue(move |world: &mut World| write_mirrors(root, world));
        }
    }
}

fn write_mirrors(root: Entity, world: &mut World) {
    let Some(mut kept) = world.get_mut::<Mirrors>(root) else { return };
    let mut mirrors = std::mem::take(&mut *kept);
    mirrors.write_to(root, world);
    if let Some(mut kept) = world.get_mut::<Mirrors>(root) {
        *kept = mirrors;
    }
}
