//! Keeping entities in step with what is shown.

use crate::mirror::{DrawnSurfaces, Mirrors};
use crate::outline::{Detail, TessellationCache};
use crate::surface::FigureEntry;
use crate::{Ink, Pen, Place, Port, Shape, Surface, Workload};
use bevy::ecs::component::Mutable;
use bevy::ecs::system::SystemParam;
use bevy::math::Affine2;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use std::any::{Any, TypeId};
use std::fmt::Display;

/// A component that can be drawn. It is one mesh.
///
/// Its value is all that its picture depends on, and it is drawn again whenever that changes. So
/// leave out what a [`Place`] can do, and round animation to a few poses.
pub trait Figure: Component + Clone + PartialEq {
    /// Whether it is opaque and hides what lies behind each of its vertices.
    const SOLID: bool = false;

    /// Draws it around its own origin.
    fn draw(&self, pen: &mut Pen);
}

/// A plain rectangle from the origin: a ground, a veil or a flash.
#[derive(Component, Clone, PartialEq)]
pub struct Wash {
    /// Its width and height.
    pub size: Vec2,
    /// Its colour.
    pub ink: Ink,
}

impl Figure for Wash {
    fn draw(&self, pen: &mut Pen) {
        pen.plate(Rect::from_corners(Vec2::ZERO, self.size), 0.0, self.ink);
    }
}

type ShapeQuery<'w, 's> = Query<'w, 's, (&'static mut Transform, Option<&'static mut Shape>)>;

/// What a system needs to draw on a [`Surface`].
#[derive(SystemParam)]
pub struct Studio<'w, 's> {
    commands: Commands<'w, 's>,
    surfaces: Query<'w, 's, (&'static mut Surface, &'static mut Mirrors)>,
    drawn: Deferred<'s, DrawnSurfaces>,
    shapes: ShapeQuery<'w, 's>,
    cache: ResMut<'w, TessellationCache>,
    workload: ResMut<'w, Workload>,
}

impl Studio<'_, '_> {
    /// Makes the children of `root` be what `show` shows, and no more.
    pub fn draw(&mut self, root: Entity, port: Port, show: impl FnOnce(&mut Stage)) {
        let Ok((surface, mirrors)) = self.surfaces.get_mut(root) else { return };
        self.drawn.0.push(root);
        #[cfg(feature = "reflect")]
        let mirrors_only = surface.mirrors_only;
        let Surface { figures, port: last_port, .. } = surface.into_inner();
        *last_port = port;
        if let Ok((mut transform, _)) = self.shapes.get_mut(root) {
            let corner = Transform::from_translation(port.rect.min.extend(port.z));
            transform.set_if_neq(corner.with_scale(vec3(port.scale, port.scale, 1.0)));
        }
        show(&mut Stage {
            root,
            figures,
            mirrors: mirrors.into_inner(),
            commands: self.commands.reborrow(),
            shapes: self.shapes.reborrow(),
            cache: &mut self.cache,
            workload: &mut self.workload,
            density: port.scale * port.pixel_ratio,
            lens: Affine2::IDENTITY,
            shown_count: 0,
            #[cfg(feature = "reflect")]
            mirrors_only,
            shake: Vec2::ZERO,
        });
        self.workload.paths_tessellated = self.cache.tessellated;
        figures.retain(|_, shown| {
            if !shown.still_wanted {
                self.commands.entity(shown.entity).try_despawn();
            }
            std::mem::take(&mut shown.still_wanted)
        });
    }
}

/// One frame of one surface. The origin is its top left corner, and y points down.
pub struct Stage<'a> {
    root: Entity,
    figures: &'a mut HashMap<(TypeId, u64), FigureEntry>,
    mirrors: &'a mut Mirrors,
    commands: Commands<'a, 'a>,
    shapes: ShapeQuery<'a, 'a>,
    cache: &'a mut TessellationCache,
    workload: &'a mut Workload,
    density: f32,
    lens: Affine2,
    shown_count: u32,
    #[cfg(feature = "reflect")]
    mirrors_only: bool,
    pub(crate) shake: Vec2,
}

impl Stage<'_> {
    /// Sets how the game's world maps onto the stage, for [`Place::world`] and for the effects.
    /// It may move, turn, mirror and scale evenly.
    pub fn set_lens(&mut self, lens: Affine2) {
        self.lens = lens;
    }

    /// How the game's world maps onto the stage.
    pub fn lens(&self) -> Affine2 {
        self.lens
    }

    /// The nearest move to `offset` that is by whole pixels of the screen. A large figure that moves
    /// only so is not baked again.
    pub fn whole_pixels(&self, offset: Vec2) -> Vec2 {
        (offset * self.density).round() / self.density
    }

    /// Gives a thing of the rules its [`Mirror`](crate::Mirror), which holds `state`. Call it in
    /// every frame in which the thing exists, in view or not, and work out its figures from `state`.
    ///
    /// `id` tells it from others of its type, and keeps it one entity from frame to frame. `name`
    /// is read only when it is new, so `format_args!` costs nothing afterwards.
    pub fn mirror<C>(&mut self, id: impl Into<u64>, name: impl Display, state: &C)
    where
        C: Component<Mutability = Mutable> + Clone + PartialEq,
    {
        self.mirrors.set(id.into(), &name, state);
    }

    /// Lets a click within `area` of the game's world pick the mirror of type `C` with this `id`.
    /// Call it after [`Stage::mirror`] and [`Stage::set_lens`]. Only the workbench uses it.
    #[inline]
    pub fn pick_area<C: Component>(&mut self, id: impl Into<u64>, area: Rect) {
        if cfg!(feature = "reflect") {
            let [one, other] = [area.min, area.max].map(|at| self.lens.transform_point2(at));
            self.mirrors.set_area::<C>(id.into(), Rect::from_corners(one, other));
        }
    }

    /// Shows `figure` in this frame. `id` tells it from others of its type, from frame to frame.
    pub fn show<F: Figure>(&mut self, id: impl Into<u64>, figure: F, place: Place) {
        self.show_keyed(id.into(), &figure, place, F::SOLID, |pen| figure.draw(pen));
    }

    /// Covers a stage of `size` with plain `ink`, behind everything.
    pub fn wash(&mut self, size: Vec2, ink: Ink) {
        self.show(0u8, Wash { size, ink }, Place::fixed(Vec2::ZERO, 0.0));
    }

    /// As [`Stage::show`], for a picture of borrowed data: `draw` runs only when `key` changes.
    pub fn show_with<K: Component + Clone + PartialEq>(
        &mut self,
        id: impl Into<u64>,
        key: K,
        place: Place,
        draw: impl FnOnce(&mut Pen),
    ) {
        self.show_keyed(id.into(), &key, place, false, draw);
    }

    /// As [`Stage::show_with`], for a [solid](Figure::SOLID) picture.
    pub fn show_solid_with<K: Component + Clone + PartialEq>(
        &mut self,
        id: impl Into<u64>,
        key: K,
        place: Place,
        draw: impl FnOnce(&mut Pen),
    ) {
        self.show_keyed(id.into(), &key, place, true, draw);
    }

    fn show_keyed<K: Component + Clone + PartialEq>(
        &mut self,
        id: u64,
        value: &K,
        place: Place,
        solid: bool,
        draw: impl FnOnce(&mut Pen),
    ) {
        let same = |old: &dyn Any| old.downcast_ref() == Some(value);
        let mut draw = Some(draw);
        let mut draw = |pen: &mut Pen| draw.take().into_iter().for_each(|draw| draw(pen));
        if let Some(shown) = self.update((TypeId::of::<K>(), id), place, solid, &same, &mut draw) {
            shown.value = Box::new(value.clone());
            let entity = shown.entity;
            self.commands.entity(entity).try_insert(value.clone());
        }
    }

    /// Places the figure, and returns it if it had to be drawn. Not generic, to keep the web
    /// download small.
    fn update(
        &mut self,
        key: (TypeId, u64),
        place: Place,
        solid: bool,
        same: &dyn Fn(&dyn Any) -> bool,
        draw: &mut dyn FnMut(&mut Pen),
    ) -> Option<&mut FigureEntry> {
        #[cfg(feature = "reflect")]
        if self.mirrors_only {
            return None;
        }
        let transform = place.transform(Affine2::from_translation(self.shake) * self.lens);
        let detail = Detail::for_density(self.density * transform.scale.xy().abs().max_element());
        let shown = self.figures.entry(key).or_insert_with(|| {
            let entity = self.commands.spawn((transform, ChildOf(self.root))).id();
            FigureEntry { entity, value: Box::new(()), detail, still_wanted: true }
        });
        shown.still_wanted = true;
        let mut first = None;
        let shape = match self.shapes.get_mut(shown.entity) {
            Ok((mut old_transform, Some(shape))) => {
                old_transform.set_if_neq(transform);
                shape.into_inner()
            }
            _ => first.insert(Shape { solid, ..default() }),
        };
        shape.opacity = place.opacity.clamp(0.0, 1.0);
        self.shown_count += 1;
        shape.order = self.shown_count;
        if detail <= shown.detail && same(&*shown.value) {
            return None;
        }
        shape.mesh.clear();
        draw(&mut Pen::new(self.cache, &mut shape.mesh, detail));
        self.workload.figures_drawn += 1;
        shape.chunks.cut(&shape.mesh);
        (shape.mesh_id, shown.detail) = (self.workload.figures_drawn, detail);
        if let Some(shape) = first {
            self.commands.entity(shown.entity).try_insert(shape);
        }
        Some(shown)
    }
}
