//! The stock Retroburn in an `App` of your own, with a ring round the craft and a flag at its last
//! landing. Bevy's world is the game's: in Retroburn, metres, with y up.

use bevy::prelude::*;
use bevy_prototype_lyon::prelude::*;
use clap::Parser;
use fairstep::{Arcade, ArcadeSystems, Demo, GameEvent, Launch, OpenError};
use fairstep_render::retroburn::Craft;
use fairstep_sim::retroburn::{Event, Retroburn};

#[derive(Component)]
struct Ring;

#[derive(Component)]
struct Flag;

fn main() -> Result<AppExit, OpenError> {
    let arcade = Arcade::new().named("Markers").game::<Retroburn>().plugins(&Launch::parse())?;
    Ok(App::new()
        .add_plugins((DefaultPlugins, ShapePlugin, arcade))
        .add_systems(Startup, spawn)
        .add_systems(Update, (follow_craft, plant_flag).after(ArcadeSystems::DrawGames))
        .run())
}

fn spawn(mut commands: Commands) {
    // Lyon makes a circle as smooth as its size needs, so this one is made large and shown small.
    let circle = shapes::Circle { radius: 140.0, ..default() };
    let ring = ShapeBuilder::with(&circle).stroke((Color::srgb_u8(255, 0, 255), 20.0)).build();
    commands.spawn((Ring, ring, Transform::from_scale(Vec3::splat(0.05))));
    let flag = Sprite::from_color(Color::srgb_u8(255, 255, 0), vec2(3.0, 2.0));
    commands.spawn((Flag, flag, Visibility::Hidden));
}

fn follow_craft(
    craft: Single<&Craft, Without<Demo>>,
    mut ring: Single<&mut Transform, With<Ring>>,
) {
    ring.translation = craft.position.extend(0.0);
}

fn plant_flag(
    mut events: MessageReader<GameEvent<Retroburn>>,
    mut flag: Single<(&mut Transform, &mut Visibility), With<Flag>>,
) {
    for event in events.read() {
        if let Event::Landed { position, .. } = event.what {
            flag.0.translation = vec3(position.x as f32 + 4.0, position.y as f32, 0.0);
            *flag.1 = Visibility::Visible;
        }
    }
}
