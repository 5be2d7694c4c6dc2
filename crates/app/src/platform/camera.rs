//! The camera. In a developer's own `App`, it follows the game, so that Bevy draws in its world.

use super::{Viewport, direct};
use crate::ArcadeSystems;
use bevy::camera::CompositingSpace;
use bevy::camera::visibility::RenderLayers;
use bevy::core_pipeline::tonemapping::DebandDither;
use bevy::math::Affine2;
use bevy::prelude::*;
use bevy::render::render_resource::{DownlevelFlags, TextureFormat};
use bevy::render::renderer::RenderAdapter;
use bevy::render::view::ExtractedView;
use bevy::render::{Render, RenderApp, RenderSystems};
use fairstep_render::{PaintCamera, PaintPass};

/// How the world of the run on the screen maps onto the stage in this frame, if there is one.
#[derive(Resource, Default)]
pub(crate) struct GameView(pub(crate) Option<Affine2>);

/// For a developer's own `App`, in which Bevy draws too.
pub(crate) fn add_shared_camera(app: &mut App) {
    if super::has_window(app) {
        app.add_plugins(PaintCamera::plugin)
            .add_systems(Update, follow_game.in_set(ArcadeSystems::Output));
        add_camera(app, (Camera2d, PaintCamera, CompositingSpace::Srgb, RenderLayers::none()));
        let suit =
            suit_opengl.before(RenderSystems::PrepareAssets).after(RenderSystems::ExtractCommands);
        app.sub_app_mut(RenderApp).add_systems(Render, suit);
    }
}

/// Where nothing else draws, Bevy's passes are left out.
pub(super) fn add_own_camera(app: &mut App) {
    add_camera(app, PaintPass::camera());
    app.add_plugins((PaintPass::plugin, direct::plugin));
}

fn add_camera(app: &mut App, extras: impl Bundle) {
    let [red, green, blue, _] = fairstep_render::theme::MENU.ground.0;
    let camera = Camera { clear_color: Color::srgb_u8(red, green, blue).into(), ..default() };
    app.world_mut().spawn((camera, DebandDither::Disabled, extras));
}

/// Where a camera stands to see the game's world as `lens` shows it, but with Bevy's y, which
/// points up. `lens` gives logical pixels from the top left of a window of `size`.
fn standpoint(lens: Affine2, size: Vec2) -> Transform {
    let flip = Affine2::from_scale(vec2(1.0, -1.0));
    let to_view = flip * Affine2::from_translation(-size / 2.0) * lens * flip;
    let (scale, angle, at) = to_view.inverse().to_scale_angle_translation();
    let (rotation, scale) = (Quat::from_rotation_z(angle), scale.extend(1.0));
    Transform { translation: at.extend(0.0), rotation, scale }
}

/// With no run on the screen there is no world, and the camera shows none of Bevy's things.
fn follow_game(
    mut camera: Single<(&mut Transform, &mut RenderLayers), With<PaintCamera>>,
    mut view: ResMut<GameView>,
    viewport: Res<Viewport>,
) {
    let lens = view.0.take();
    camera.1.set_if_neq(lens.map_or(RenderLayers::none(), |_| RenderLayers::default()));
    if let Some(lens) = lens {
        let to_window = Affine2::from_scale(Vec2::splat(viewport.scale)) * lens;
        *camera.0 = standpoint(to_window, viewport.rect.size() + viewport.taken);
    }
}

/// For sRGB compositing Bevy picks a texture with two views, which OpenGL cannot make. An sRGB
/// texture holds the same values to within a level, and blends them alike.
fn suit_opengl(mut views: Query<&mut ExtractedView>, adapter: Res<RenderAdapter>) {
    if adapter.get_downlevel_capabilities().flags.contains(DownlevelFlags::VIEW_FORMATS) {
        return;
    }
    for mut view in views.iter_mut().filter(|view| view.target_format == TextureFormat::Rgba8Unorm)
    {
        view.target_format = TextureFormat::Rgba8UnormSrgb;
    }
}

#[test]
fn a_point_of_bevys_world_shows_where_any_lens_puts_the_same_point_of_the_games() {
    let (size, point) = (vec2(640.0, 360.0), vec2(3.0, -7.0));
    for flip in [Vec2::ONE, vec2(1.0, -1.0), vec2(-1.0, 1.0)] {
        let lens = Affine2::from_scale_angle_translation(flip * 5.0, 0.4, vec2(10.0, 20.0));
        let to_view = standpoint(lens, size).compute_affine().inverse();
        let seen = to_view.transform_point3(vec3(point.x, -point.y, 0.0));
        let pixel = size / 2.0 + vec2(seen.x, -seen.y);
        assert!(pixel.distance(lens.transform_point2(point)) < 1e-2, "{flip}");
    }
}
