//! Frames that go straight from the painter to the window. Bevy's renderer runs over a hundred
//! systems in a frame, and has nothing to add unless another camera is on or the window changes.

use super::pace::Dozing;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::render::renderer::{RenderDevice, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::view::screenshot::Screenshot;
use bevy::render::view::{ExtractedWindows, prepare_windows};
use bevy::render::{RenderApp, RenderScheduleOrder};
use bevy::shader::Shader;
use bevy::window::{ClosingWindow, PrimaryWindow};
use fairstep_render::Painter;

/// What the render world runs in such a frame, in place of `Render`.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DirectFrame;

#[derive(Resource, Default, PartialEq)]
struct IsDirect(bool);

pub(super) fn plugin(app: &mut App) {
    let needs_bevy = app.register_system(needs_bevy);
    let app = app.sub_app_mut(RenderApp);
    let is_direct = || resource_equals(IsDirect(true));
    let draw_graph = |world: &mut World| world.run_schedule(RenderGraph);
    app.init_resource::<IsDirect>()
        .add_systems(DirectFrame, (prepare_windows, draw_graph, present).chain())
        .configure_sets(RenderGraph, RenderGraphSystems::Render.run_if(not(is_direct())))
        .configure_sets(RenderGraph, RenderGraphSystems::Submit.run_if(not(is_direct())))
        .add_systems(RenderGraph, draw.run_if(is_direct()).before(RenderGraphSystems::Submit));

    let usual = app.world().resource::<RenderScheduleOrder>().labels.clone();
    let mut extract = app.take_extract().expect("the renderer has been added");
    app.set_extract(move |main, render| {
        let windows = render.get_resource::<ExtractedWindows>();
        let window = windows.and_then(|all| all.get(&all.primary?));
        let shown = window.filter(|it| !it.needs_initial_present);
        let size = shown.map(|it| uvec2(it.physical_width, it.physical_height));
        let is_direct = main.run_system_with(needs_bevy, size).is_ok_and(|needs| !needs);
        render.resource_mut::<IsDirect>().0 = is_direct;
        let labels = &mut render.resource_mut::<RenderScheduleOrder>().into_inner().labels;
        if !is_direct {
            labels.clone_from(&usual);
            return extract(main, render);
        }
        // With nothing drawn, the last picture stays in the window.
        let has_slept = main.resource::<Dozing>().has_slept;
        labels.splice(.., (!has_slept).then(|| DirectFrame.intern()));
        render.resource_mut::<Painter>().load(main.resource());
    });
}

/// Whether there is news for Bevy's renderer, which last showed a window of `shown_size`.
fn needs_bevy(
    In(shown_size): In<Option<UVec2>>,
    window: Query<&Window, (With<PrimaryWindow>, Without<ClosingWindow>)>,
    (cameras, screenshots): (Query<&Camera>, Query<(), With<Screenshot>>),
    mut shaders: MessageReader<AssetEvent<Shader>>,
    mut images: MessageReader<AssetEvent<Image>>,
    mut had_other_camera: Local<bool>,
) -> bool {
    let has_other_camera = cameras.iter().filter(|camera| camera.is_active).count() != 1;
    let has_new_assets = shaders.read().count() + images.read().count() > 0;
    let is_as_shown = window.single().is_ok_and(|it| Some(it.physical_size()) == shown_size);
    std::mem::replace(&mut *had_other_camera, has_other_camera)
        || has_other_camera
        || has_new_assets
        || !screenshots.is_empty()
        || !is_as_shown
}

fn draw(
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
    windows: Res<ExtractedWindows>,
    mut painter: ResMut<Painter>,
) {
    for window in windows.values() {
        if let (Some(view), Some(format)) =
            (&window.swap_chain_texture_view, window.swap_chain_texture_view_format)
        {
            let mut encoder = device.create_command_encoder(&default());
            painter.show_picture(&mut encoder, view, format);
            queue.submit([encoder.finish()]);
        }
    }
}

fn present(mut windows: ResMut<ExtractedWindows>) {
    for window in windows.values_mut() {
        window.present();
        // What the extraction would have cleared.
        window.swap_chain_texture_view = None;
        (window.size_changed, window.present_mode_changed) = (false, false);
    }
}
