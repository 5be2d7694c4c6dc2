//! The workbench's place in the app: its camera, its share of the input, and the closing window.

use super::layout::Layout;
use super::{egui, style, widgets};
use crate::shell::Shell;
use bevy::camera::visibility::RenderLayers;
use bevy::camera::{CameraOutputMode, MsaaWriteback};
use bevy::prelude::*;
use bevy::render::render_resource::BlendState;
use bevy::window::WindowCloseRequested;
use bevy_egui::{
    EguiContext, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet,
    EguiPrimaryContextPass, PrimaryEguiContext, input::ModifierKeysState,
};
use serde_json::json;

/// What the workbenches of all games share.
#[derive(Resource, Default)]
pub(super) struct Workbench {
    /// Whether it is open. It changes only between frames, since egui needs all of one or none.
    pub(super) open: bool,
    pub(super) layout: Layout,
    styled: bool,
    had_keys: bool,
}

/// Where a game draws its workbench.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Panels;

pub(super) type Context<'w, 's> =
    Single<'w, 's, &'static mut EguiContext, With<PrimaryEguiContext>>;

pub(super) fn is_open(workbench: Option<Res<Workbench>>) -> bool {
    workbench.is_some_and(|workbench| workbench.open)
}

pub(crate) fn plugin(app: &mut App) {
    use EguiPostUpdateSet::{EndPass, PostProcessOutput, ProcessOutput};
    use EguiPreUpdateSet::{BeginPass, InitContexts, ProcessInput};
    let toggled = |shell: Res<Shell>, workbench: Res<Workbench>| shell.inspecting != workbench.open;
    app.add_plugins(EguiPlugin::default())
        .insert_resource(EguiGlobalSettings { auto_create_primary_context: false, ..default() })
        .init_resource::<Workbench>()
        .configure_sets(PreUpdate, (InitContexts, ProcessInput, BeginPass).run_if(is_open))
        .configure_sets(PostUpdate, (EndPass, ProcessOutput, PostProcessOutput).run_if(is_open))
        // Otherwise a letter that is new to egui's atlas is missing for a frame.
        .configure_sets(PostUpdate, PostProcessOutput.before(bevy::asset::AssetEventSystems))
        .add_systems(PreUpdate, spread_taps.in_set(BeginPass))
        .add_systems(First, toggle.run_if(toggled))
        .add_systems(PreUpdate, close_window.run_if(on_message::<WindowCloseRequested>))
        .add_systems(EguiPrimaryContextPass, (begin.before(Panels), finish.after(Panels)));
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
        commands.spawn(own_camera());
        return;
    };
    (workbench.open, camera.is_active) = (shell.inspecting, shell.inspecting);
    commands.insert_resource(ModifierKeysState::default());
    if !workbench.open {
        workbench.layout.quitting = false;
        shell.viewport.taken = Vec2::ZERO;
        let devices = &mut shell.devices;
        (devices.keys_taken, devices.pointer_taken, devices.tool_edge) = (false, false, None);
        shell.trace.write_if_changed("workbench", json!({ "open": false }));
    }
}

/// egui cannot draw through the game's camera, which composites in sRGB. The two share a depth
/// buffer, and so must have the same MSAA.
fn own_camera() -> impl Bundle {
    let output_mode = CameraOutputMode::Write {
        blend_state: Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        clear_color: ClearColorConfig::None,
    };
    let clear_color = Color::NONE.into();
    let camera = Camera {
        order: 1,
        is_active: false,
        output_mode,
        clear_color,
        msaa_writeback: MsaaWriteback::Off,
        ..default()
    };
    (PrimaryEguiContext, Camera2d, camera, RenderLayers::none())
}

/// egui sees only how the pointer is at the end of a frame, and so misses a quick tap on a slider.
/// Whatever follows a press or a release therefore waits for the next frame.
fn spread_taps(
    mut input: Single<&mut EguiInput>,
    mut shell: ResMut<Shell>,
    mut waiting: Local<Vec<egui::Event>>,
) {
    waiting.append(&mut input.events);
    let button =
        waiting.iter().position(|event| matches!(event, egui::Event::PointerButton { .. }));
    let due = button.map_or(waiting.len(), |place| place + 1);
    input.events.extend(waiting.drain(..due));
    if !waiting.is_empty() {
        shell.stir();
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
    let context = context.get_mut();
    if !std::mem::replace(&mut workbench.styled, true) {
        style::apply(context);
        context.request_discard("the style is new");
    }
    if shell.trace.is_on() {
        widgets::begin_marks(context);
    }
    workbench.layout.status.clear();
    if shell.game.is_none() {
        workbench.layout.lobby(context, &mut shell);
    }
}

/// Shares the window and the devices with the game.
fn finish(
    mut context: Context,
    mut shell: ResMut<Shell>,
    mut workbench: ResMut<Workbench>,
    mut exit: MessageWriter<AppExit>,
) {
    let (context, Workbench { layout, had_keys, .. }) = (context.get_mut(), &mut *workbench);
    let (tabbed, clicked, command) = context.input(|input| {
        let clicked = input.pointer.any_pressed() || input.pointer.any_released();
        (input.key_pressed(egui::Key::Tab), clicked, input.modifiers.command)
    });
    // Tab works the game's pages, unless the workbench has the keys already.
    if tabbed && !clicked && !*had_keys {
        context.memory_mut(egui::Memory::stop_text_input);
    }
    *had_keys = context.egui_wants_keyboard_input();

    // A press on a box gives it the keys only at its release, and typing may follow at once.
    let pressed = context.input(|input| {
        input.pointer.any_pressed()
            && input.pointer.press_origin().is_some_and(|at| !layout.stage.contains(at))
    });
    let taken = context.viewport_rect().max - layout.stage.max;
    if shell.viewport.taken != vec2(taken.x, taken.y) {
        shell.viewport.taken = vec2(taken.x, taken.y);
        shell.stir();
    }
    shell.devices.tool_edge = Some(vec2(layout.stage.right(), layout.stage.bottom()));
    shell.devices.keys_taken = *had_keys || command || pressed;
    shell.devices.pointer_taken = egui::Popup::is_any_open(context);
    if layout.quit {
        exit.write(AppExit::Success);
    }
    if shell.trace.is_on() && !context.will_discard() {
        let (controls, steady) = widgets::take_marks(context);
        let pointer = context.pointer_latest_pos().map(|at| [at.x as i32, at.y as i32]);
        let mut line = json!({
            "open": true,
            "game": shell.listing().map(|listing| listing.id),
            "typing": *had_keys,
            "unsaved": shell.unsaved,
            "controls": controls,
        "steady": steady,
        "pointer": pointer,
        });
        for (key, value) in layout.status.drain(..) {
            line[key] = value;
        }
        shell.trace.write_if_changed("workbench", line);
    }
}
