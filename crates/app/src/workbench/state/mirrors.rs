//! A copy of the mirrors for the panels, which change the world and so cannot also read all of it.

use super::readings::{self, Reading};
use crate::ArcadeSystems;
use crate::session::{Demo, Navigation};
use bevy::ecs::component::Components;
use bevy::prelude::*;
use fairstep_render::{Mirror, PickArea};

/// One mirror, as it was last drawn.
pub(super) struct Thing {
    pub(super) name: String,
    pub(super) area: Option<Rect>,
    pub(super) readings: Vec<Reading>,
}

/// The mirrors of the run on the screen, by name.
#[derive(Resource, Default)]
pub(in crate::workbench) struct Mirrors(pub(super) Vec<Thing>);

impl Mirrors {
    pub(super) fn find(&self, name: &str) -> Option<&Thing> {
        self.0.iter().find(|thing| thing.name == name)
    }
}

pub(in crate::workbench) fn plugin(app: &mut App) {
    let keep = |In(all): In<Mirrors>, mut list: ResMut<Mirrors>| *list = all;
    let is_open = |navigation: Res<Navigation>| navigation.has_workbench;
    let copy = list.pipe(keep).after(ArcadeSystems::DrawGames).run_if(is_open);
    app.init_resource::<Mirrors>().add_systems(Update, copy);
}

type PlayersOwn = (With<Mirror>, Without<Demo>);

fn list(
    mirrors: Query<(EntityRef, &Name), PlayersOwn>,
    components: &Components,
    registry: Res<AppTypeRegistry>,
) -> Mirrors {
    let registry = registry.read();
    let thing = |(entity, name): (EntityRef, &Name)| Thing {
        name: name.to_string(),
        area: entity.get::<PickArea>().map(|area| area.0),
        readings: readings::of(entity, components, &registry),
    };
    let mut all: Vec<_> = mirrors.iter().map(thing).collect();
    // The number comes last, so that "Jar 9" is before "Jar 10".
    all.sort_by_cached_key(|Thing { name, .. }| {
        (name.trim_end_matches(char::is_numeric).to_owned(), name.len(), name.clone())
    });
    Mirrors(all)
}
