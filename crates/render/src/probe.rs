//! Reading the mirrors of any state, off the screen.

use crate::outline::TessellationCache;
use crate::{Effects, Frame, Mirror, Port, Studio, Surface, View, Workload};
use bevy::ecs::system::SystemState;
use bevy::prelude::*;

/// A world of its own, in which a view keeps its [`Mirror`]s and draws nothing. With it a tool
/// follows a mirror's values through a run that is not on the screen.
pub struct MirrorProbe<G: View> {
    world: World,
    root: Entity,
    studio: SystemState<Studio<'static, 'static>>,
    look: G::Look,
}

impl<G: View> Default for MirrorProbe<G> {
    fn default() -> Self {
        let mut world = World::new();
        world.init_resource::<TessellationCache>();
        world.init_resource::<Workload>();
        let root = world.spawn(Surface { mirrors_only: true, ..default() }).id();
        Self { studio: SystemState::new(&mut world), world, root, look: default() }
    }
}

impl<G: View> MirrorProbe<G> {
    /// Mirrors `game`, which is of the same run as any state before it, and no earlier.
    pub fn mirror(&mut self, game: &G) {
        let rect = Rect::new(0.0, 0.0, 640.0, 360.0);
        let frame = Frame { size: rect.max, safe: rect, clear: rect, at: game.now(), ..default() };
        let port = Port { rect, scale: 1.0, pixel_ratio: 1.0, ..default() };
        let Ok(mut studio) = self.studio.get_mut(&mut self.world) else { return };
        studio.draw(self.root, port, |stage| {
            game.mirror(&mut self.look, &frame, stage, &mut Effects::default());
        });
        self.studio.apply(&mut self.world);
    }

    /// The mirror that is called `name`, and the world that it is in.
    pub fn find(&self, name: &str) -> Option<(&World, EntityRef<'_>)> {
        let children = self.world.get::<Children>(self.root)?.iter();
        let mut mirrors = children.map(|child| self.world.entity(child));
        let is_named = |it: &EntityRef| it.get::<Name>().is_some_and(|own| own.as_str() == name);
        Some((&self.world, mirrors.find(|it| it.contains::<Mirror>() && is_named(it))?))
    }
}
