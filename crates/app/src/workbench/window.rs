//! The workbench's place in the app: when it runs, its frame, and the closing window.

use super::layout::Layout;
use super::playtest::Pace;
use super::{camera, input};
use crate::ArcadeSystems;
use crate::editing::{egui, marks, style};
use crate::platform::{Redraw, Trace, WindowState};
use crate::session::{Catalog, Navigation};
use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use bevy::window::WindowCloseRequested;
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet,
    EguiPrimaryContextPass, PrimaryEguiContext,
};
use serde_json::json;
use std::time::Duration;

/// How often files are looked at.
const POLL: Duration = Duration::from_millis(250);

/// What the workbenches of all games share.
#[derive(Resource, Default)]
pub(super) struct Workbench {
    /// Whether it is open. It changes only between frames, since egui needs all of one or none.
    pub(super) open: bool,
    pub(super) layout: Layout,
    pub(super) pace: Pace,
    /// Whether any game has had a file to watch.
    pub(super) has_files: bool,
    /// Whether a box in it takes what is typed.
    pub(super) typing: bool,
    /// Whether the pointer is on a thing of the game that a click would select.
    pub(super) picking: bool,
    /// What the open game adds to this frame's line of the trace.
    pub(super) status: Vec<(&'static str, serde_json::Value)>,
}

/// Each game's shares of a frame. One condition holds back a share for all games.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum WorkbenchSystems {
    Reload,
    KeepTime,
    Chart,
    Panels,
}

pub(super) type Context<'w, 's> =
    Single<'w, 's, &'static mut EguiContext, With<PrimaryEguiContext>>;

pub(super) fn is_open(workbench: Res<Workbench>) -> bool {
    workbench.open
}

/// It takes one frame more to hand the run back.
fn is_open_or_closing(navigation: Res<Navigation>, mut was_open: Local<bool>) -> bool {
    std::mem::replace(&mut *was_open, navigation.has_workbench) || navigation.has_workbench
}

pub(super) fn plugin(app: &mut App) {
    use EguiPostUpdateSet::{EndPass, PostProcessOutput, ProcessOutput};
    use EguiPreUpdateSet::{BeginPass, InitContexts, ProcessInput};
    let toggled = |navigation: Res<Navigation>, workbench: Res<Workbench>| {
        navigation.has_workbench != workbench.open
    };
    let has_files = |workbench: Res<Workbench>| workbench.has_files;
    let frame = (
        begin.before(WorkbenchSystems::Panels),
        (input::share, finish).chain().after(WorkbenchSystems::Panels),
    );
    if !app.is_plugin_added::<EguiPlugin>() {
        app.add_plugins(EguiPlugin::default());
    }
    app.add_plugins(camera::idle_while_closed)
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .init_resource::<Workbench>()
        .configure_sets(PreUpdate, (InitContexts, ProcessInput, BeginPass).run_if(is_open))
        .configure_sets(
            PreUpdate,
            WorkbenchSystems::Reload.run_if(has_files.and_then(on_real_timer(POLL))),
        )
        .configure_sets(
            RunFixedMainLoop,
            WorkbenchSystems::KeepTime
                .after(ArcadeSystems::GamePages)
                .in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop)
                .run_if(is_open_or_closing),
        )
        .configure_sets(
            Update,
            WorkbenchSystems::Chart.before(ArcadeSystems::DrawGames).run_if(is_open),
        )
        .configure_sets(PostUpdate, (EndPass, ProcessOutput, PostProcessOutput).run_if(is_open))
        // Otherwise a letter that is new to egui's atlas is missing for a frame.
        .configure_sets(PostUpdate, PostProcessOutput.before(bevy::asset::AssetEventSystems))
        .add_systems(First, (toggle, input::let_go).chain().run_if(toggled))
        .add_systems(PreUpdate, input::feed.in_set(BeginPass))
        .add_systems(PreUpdate, close_window.run_if(on_message::<WindowCloseRequested>))
        .add_systems(Update, report_unsaved.in_set(ArcadeSystems::Output))
        .add_systems(EguiPrimaryContextPass, frame);
}

fn report_unsaved(workbench: Res<Workbench>, mut window: ResMut<WindowState>) {
    window.unsaved = !workbench.layout.unsaved.is_empty();
}

fn toggle(
    mut commands: Commands,
    (navigation, mut trace, mut redraw): (Res<Navigation>, ResMut<Trace>, ResMut<Redraw>),
    mut workbench: ResMut<Workbench>,
    camera: Option<Single<&mut Camera, With<PrimaryEguiContext>>>,
    cameras: Query<&Msaa>,
) {
    redraw.request();
    let Some(mut camera) = camera else {
        // It opens in the next frame, when the camera knows its size.
        let mut context = EguiContext::default();
        style::apply(context.get_mut());
        commands.spawn((
            camera::new(cameras.iter().next().copied().unwrap_or_default()),
            context,
            input::Waiting::default(),
        ));
        return;
    };
    (workbench.open, camera.is_active) = (navigation.has_workbench, navigation.has_workbench);
    camera.order = camera::order(workbench.open);
    if !workbench.open {
        workbench.layout.quitting = false;
        trace.write_if_changed("workbench", json!({ "open": false }));
    }
}

fn close_window(
    mut navigation: ResMut<Navigation>,
    mut workbench: ResMut<Workbench>,
    mut requests: ResMut<Messages<WindowCloseRequested>>,
    mut exit: MessageWriter<AppExit>,
) {
    if workbench.layout.unsaved.is_empty() {
        exit.write(AppExit::Success);
    } else {
        // Or `DefaultPlugins` would close the window before the designer could answer.
        requests.clear();
        (navigation.has_workbench, workbench.layout.quitting) = (true, true);
    }
}

fn begin(
    mut context: Context,
    (mut navigation, catalog, trace): (ResMut<Navigation>, Res<Catalog>, Res<Trace>),
    mut workbench: ResMut<Workbench>,
) {
    let context: &egui::Context = context.get_mut();
    if trace.is_on() {
        marks::begin(context);
    }
    workbench.status.clear();
    workbench.picking = false;
    if !navigation.shows_run() {
        workbench.layout.lobby(context, &mut navigation, &catalog);
    }
}

fn finish(
    mut context: Context,
    (navigation, catalog, mut trace): (Res<Navigation>, Res<Catalog>, ResMut<Trace>),
    mut workbench: ResMut<Workbench>,
    mut exit: MessageWriter<AppExit>,
) {
    let context = context.get_mut();
    if workbench.layout.quit {
        exit.write(AppExit::Success);
    }
    if trace.is_on() && !context.will_discard() {
        let (controls, steady) = marks::take(context);
        let pointer = context.pointer_latest_pos().map(|at| [at.x as i32, at.y as i32]);
        let mut line = json!({
            "open": true,
            "game": catalog.get(navigation.game).map(|game| game.id),
            "typing": workbench.typing,
            "unsaved": workbench.layout.unsaved,
            "controls": controls,
            "steady": steady,
            "pointer": pointer,
        });
        for (key, value) in workbench.status.drain(..) {
            line[key] = value;
        }
        trace.write_if_changed("workbench", line);
    }
}
