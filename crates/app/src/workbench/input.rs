//! Sharing the keys, the pointer and the window between the workbench and the game.

use super::window::{Context, Workbench};
use crate::editing::egui;
use crate::input::Devices;
use crate::platform::{Redraw, Viewport};
use bevy::prelude::*;
use bevy_egui::input::{EguiContextPointerTouchId, ModifierKeysState};
use bevy_egui::{EguiContext, EguiInput};

/// The events that egui has yet to be given.
#[derive(Component, Default)]
pub(super) struct Waiting(Vec<egui::Event>);

/// Gives egui this frame's events and time.
pub(super) fn feed(
    camera: Single<(&mut EguiInput, &mut Waiting)>,
    mut redraw: ResMut<Redraw>,
    time: Res<Time<Virtual>>,
) {
    let (mut input, mut waiting) = camera.into_inner();
    // This clock skips a stall, which would turn the click around it into a long press.
    input.time = Some(time.elapsed_secs_f64());
    // egui sees only how the pointer is at the end of a frame, and so misses a quick tap on a
    // slider. Whatever follows a press or a release therefore waits for the next frame.
    waiting.0.append(&mut input.events);
    let is_button = |event: &egui::Event| matches!(event, egui::Event::PointerButton { .. });
    let due = waiting.0.iter().position(is_button).map_or(waiting.0.len(), |place| place + 1);
    input.events.extend(waiting.0.drain(..due));
    if !waiting.0.is_empty() {
        redraw.request();
    }
}

/// Tells the game what the workbench has taken.
pub(super) fn share(
    mut context: Context,
    (mut devices, mut viewport, mut redraw): (ResMut<Devices>, ResMut<Viewport>, ResMut<Redraw>),
    workbench: ResMut<Workbench>,
) {
    let (context, workbench) = (context.get_mut(), workbench.into_inner());
    let stage = workbench.layout.stage;
    let (tabbed, clicked, command) = context.input(|input| {
        let clicked = input.pointer.any_pressed() || input.pointer.any_released();
        (input.key_pressed(egui::Key::Tab), clicked, input.modifiers.command)
    });
    // Tab works the game's pages, unless the workbench has the keys already.
    if tabbed && !clicked && !workbench.typing {
        context.memory_mut(egui::Memory::stop_text_input);
    }
    workbench.typing = context.egui_wants_keyboard_input();

    // A press on a box gives it the keys only at its release, and typing may follow at once.
    let pressed = context.input(|input| {
        input.pointer.any_pressed()
            && input.pointer.press_origin().is_some_and(|at| !stage.contains(at))
    });
    let taken = context.viewport_rect().max - stage.max;
    if viewport.taken != vec2(taken.x, taken.y) {
        viewport.taken = vec2(taken.x, taken.y);
        redraw.request();
    }
    devices.tool_edge = Some(vec2(stage.right(), stage.bottom()));
    devices.keys_taken = workbench.typing || command || pressed;
    devices.pointer_taken = egui::Popup::is_any_open(context) || workbench.picking;
}

/// Gives everything back as the workbench opens or closes. A closed one hears of no release, so
/// whatever was held would still be held when it next opened.
pub(super) fn let_go(
    camera: Single<(&mut EguiContext, &mut EguiContextPointerTouchId, &mut Waiting)>,
    mut modifiers: ResMut<ModifierKeysState>,
    (mut devices, mut viewport): (ResMut<Devices>, ResMut<Viewport>),
) {
    let (mut context, mut finger, mut waiting) = camera.into_inner();
    (*finger, *waiting, *modifiers) = default();
    let context = context.get_mut();
    context.input_mut(|input| (input.pointer, input.keys_down) = default());
    context.stop_dragging();
    viewport.taken = Vec2::ZERO;
    (devices.keys_taken, devices.pointer_taken, devices.tool_edge) = default();
}
