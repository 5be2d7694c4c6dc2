//! For `benches/app`: 2,000 stars that move and turn, 200 of them with a new outline in each frame.
//! They are figures, or with `--lyon` stock bevy_prototype_lyon's shapes. It prints each frame's
//! milliseconds as a line of JSON.

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy_prototype_lyon::prelude::{Shape, ShapeBuilder, ShapeBuilderBase, ShapePlugin, shapes};
use fairstep_render::{Figure, Ink, PaintPass, PaintPlugin, Pen, Place, Port, Studio, Surface};
use std::f32::consts::PI;

const COUNT: u16 = 2000;
const CHANGING_ONE_IN: u16 = 10;
const WINDOW: Vec2 = vec2(1280.0, 720.0);

/// A star by its number, and how deep its notches are.
#[derive(Component, Clone, Copy, PartialEq)]
struct Star(u16, f32);

impl Star {
    fn at_frame(number: u16, frame: u32) -> Self {
        let beat = if number.is_multiple_of(CHANGING_ONE_IN) { frame as f32 * 0.1 } else { 0.0 };
        Self(number, 0.55 + 0.2 * (f32::from(number) + beat).sin())
    }

    fn corners(self) -> Vec<Vec2> {
        let (points, radius) = (5 + self.0 % 4, 8.0 + f32::from(self.0 % 7));
        let corner = |index: u16| {
            let reach = if index.is_multiple_of(2) { radius } else { radius * self.1 };
            Vec2::from_angle(f32::from(index) * PI / f32::from(points)) * reach
        };
        (0..2 * points).map(corner).collect()
    }

    fn ink(self) -> Ink {
        Ink::hex(u32::from(self.0).wrapping_mul(0x9e_3779) | 0x40_4040)
    }

    /// Its place from the window's middle, its depth and its turn.
    fn pose(self, frame: u32) -> (Vec2, f32, f32) {
        let (own, time) = (f32::from(self.0), frame as f32 / 60.0);
        let at = vec2((own * 1.7 + time * 0.3).sin(), (own * 2.3 + time * 0.4).sin());
        (at * WINDOW * 0.48, own / 100.0, own + time)
    }

    fn shape(self) -> Shape {
        let [red, green, blue, _] = self.ink().0;
        let polygon = shapes::Polygon { points: self.corners(), closed: true };
        ShapeBuilder::with(&polygon).fill(Color::srgb_u8(red, green, blue)).build()
    }
}

impl Figure for Star {
    fn draw(&self, pen: &mut Pen) {
        pen.polygon(&self.corners(), self.ink());
    }
}

fn show_figures(
    surface: Single<Entity, With<Surface>>,
    frame: Res<FrameCount>,
    mut studio: Studio,
) {
    let rect = Rect::from_corners(Vec2::ZERO, WINDOW);
    studio.draw(*surface, Port { rect, scale: 1.0, pixel_ratio: 1.0, ..default() }, |stage| {
        for star in (0..COUNT).map(|number| Star::at_frame(number, frame.0)) {
            let (at, z, angle) = star.pose(frame.0);
            stage.show(star.0, star, Place::fixed(at + WINDOW / 2.0, z).turned(angle));
        }
    });
}

fn move_shapes(mut stars: Query<(&mut Star, &mut Shape, &mut Transform)>, frame: Res<FrameCount>) {
    for (mut star, mut shape, mut transform) in &mut stars {
        let (now, (at, z, angle)) = (Star::at_frame(star.0, frame.0), star.pose(frame.0));
        if star.set_if_neq(now) {
            *shape = now.shape();
        }
        *transform =
            Transform::from_translation(at.extend(z)).with_rotation(Quat::from_rotation_z(angle));
    }
}

fn main() -> AppExit {
    let mut app = App::new();
    app.add_plugins(DefaultPlugins)
        .insert_resource(bevy::winit::WinitSettings::continuous())
        .add_systems(Last, |time: Res<Time<Real>>| {
            println!("{{\"ms\":{}}}", time.delta_secs() * 1e3)
        });
    if std::env::args().any(|word| word == "--lyon") {
        let world = app.add_plugins(ShapePlugin).add_systems(Update, move_shapes).world_mut();
        world.spawn(Camera2d);
        world.spawn_batch(
            (0..COUNT).map(|number| Star::at_frame(number, 0)).map(|it| (it, it.shape())),
        );
    } else {
        let world = app
            .add_plugins((PaintPlugin, PaintPass::plugin))
            .add_systems(Update, show_figures)
            .world_mut();
        world.spawn(PaintPass::camera());
        world.spawn(Surface::default());
    }
    app.run()
}
