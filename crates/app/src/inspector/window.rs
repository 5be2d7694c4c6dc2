//! The workbench's place in the app: when it runs, its frame, and the closing window.

use super::layout::Layout;
use super::playtest::Pace;
use super::{camera, egui, input, marks, style};
use crate::arcade::Phase;
use crate::shell::Shell;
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
    /// What the open game adds to this frame's line of the trace.
    pub(super) status: Vec<(&'static str, serde_json::Value)>,
}

/// Each game's shares of a frame. One condition holds back a share for all games.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Share {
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
fn is_open_or_closing(shell: Res<Shell>, mut was_open: Local<bool>) -> bool {
    std::mem::replace(&mut *was_open, shell.inspecting) || shell.inspecting
}

pub(crate) fn plugin(app: &mut App) {
    use EguiPostUpdateSet::{EndPass, PostProcessOutput, ProcessOutput};
    use EguiPreUpdateSet::{BeginPass, InitContexts, ProcessInput};
    let toggled = |shell: Res<Shell>, workbench: Res<Workbench>| shell.inspecting != workbench.open;
    let has_files = |workbench: Res<Workbench>| workbench.has_files;
    let frame = (begin.before(Share::Panels), (input::share, finish).chain().after(Share::Panels));
    app.add_plugins((EguiPlugin::default(), camera::idle_while_closed))
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .init_resource::<Workbench>()
        .configure_sets(PreUpdate, (InitContexts, ProcessInput, BeginPass).run_if(is_open))
        .configure_sets(PreUpdate, Share::Reload.run_if(has_files.and_then(on_real_timer(POLL))))
        .configure_sets(
            RunFixedMainLoop,
            Share::KeepTime.in_set(Phase::Games).run_if(is_open_or_closing),
        )
        .configure_sets(Update, Share::Chart.before(Phase::Cabinets).run_if(is_open))
        .configure_sets(PostUpdate, (EndPass, ProcessOutput, PostProcessOutput).run_if(is_open))
        // Otherwise a letter that is new to egui's atlas is missing for a frame.
        .configure_sets(PostUpdate, PostProcessOutput.before(bevy::asset::AssetEventSystems))
        .add_systems(First, (toggle, input::let_go).chain().run_if(toggled))
        .add_systems(PreUpdate, input::feed.in_set(BeginPass))
        .add_systems(PreUpdate, close_window.run_if(on_message::<WindowCloseRequested>))
        .add_systems(EguiPrimaryContextPass, frame);
}

fn toggle(
    mut commands: Commands,
    mut shell: ResMut<Shell>,
    mut workbench: ResMut<Workbench>,
    camera: Option<Single<&mut Camera, With<PrimaryEguiContext>>>,
) {
    shell.stir();
    let Some(mut camera) = camera else {
        // It opens in the next frame, when the camera knows its size.
        let mut context = EguiContext::default();
        style::apply(context.get_mut());
        commands.spawn((camera::new(), context, input::Waiting::default()));
        return;
    };
    (workbench.open, camera.is_active) = (shell.inspecting, shell.inspecting);
    if !workbench.open {
        workbench.layout.quitting = false;
        shell.trace.write_if_changed("workbench", json!({ "open": false }));
    }
}

fn close_window(
    mut shell: ResMut<Shell>,
    mut workbench: ResMut<Workbench>,
    mut exit: MessageWriter<AppExit>,
) {
    if shell.unsaved.is_empty() {
        exit.write(AppExit::Success);
    } else {
        (shell.inspecting, workbench.layout.quitting) = (true, true);
    }
}

fn begin(mut context: Context, mut shell: ResMut<Shell>, mut workbench: ResMut<Workbench>) {
    let context: &egui::Context = context.get_mut();
    if shell.trace.is_on() {
        marks::begin(context);
    }
    workbench.status.clear();
    if !shell.shows_run() {
        workbench.layout.lobby(context, &mut shell);
    }
}

fn finish(
    mut context: Context,
    mut shell: ResMut<Shell>,
    mut workbench: ResMut<Workbench>,
    mut exit: MessageWriter<AppExit>,
) {
    let context = context.get_mut();
    if workbench.layout.quit {
        exit.write(AppExit::Success);
    }
    if shell.trace.is_on() && !context.will_discard() {
        let (controls, steady) = marks::take(context);
        let pointer = context.pointer_latest_pos().map(|at| [at.x as i32, at.y as i32]);
        let mut line = json!({
            "open": true,
            "game": shell.listing().map(|listing| listing.id),
            "typing": workbench.typing,
            "unsaved": shell.unsaved,
            "controls": controls,
            "steady": steady,
            "pointer": pointer,
        });
        for (key, value) in workbench.status.drain(..) {
            line[key] = value;
        }
        shell.trace.write_if_changed("workbench", line);
    }
}
