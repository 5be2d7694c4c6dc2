//! The designer's panel, beside the game.

mod fields;
mod presets;

use crate::shell::Shell;
use crate::{Cabinet, Demo, Playable, Tuned};
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};
use fairstep_sim::Tuning;
use presets::Presets;

const PANEL_WIDTH: f32 = 380.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default()).add_systems(EguiPrimaryContextPass, rest);
}

pub(crate) fn add_game<G: Playable>(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, panel::<G>.after(rest));
}

/// Gives the whole window and every key back to the game, unless a panel then takes them.
fn rest(mut shell: ResMut<Shell>) {
    shell.viewport.taken = Vec2::ZERO;
    (shell.devices.keys_taken, shell.devices.pointer_taken) = (false, false);
    if shell.inspecting && shell.game.is_none() {
        shell.inspecting = false;
    }
}

fn panel<G: Playable>(
    mut contexts: EguiContexts,
    mut shell: ResMut<Shell>,
    mut tuned: ResMut<Tuned<G>>,
    mut cabinet: Single<&mut Cabinet<G>, Without<Demo>>,
    mut presets: Local<Presets>,
) -> Result {
    if !shell.inspecting {
        return Ok(());
    }
    let context = contexts.ctx_mut()?;
    let whole = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    let mut root = egui::Ui::new(context.clone(), "root".into(), whole);
    let mut tuning = tuned.0.clone();
    let panel =
        egui::Panel::right("inspector").default_size(PANEL_WIDTH).show_inside(&mut root, |ui| {
            ui.heading(format!("{} tuning", G::TITLE));
            presets.show::<G>(ui, &mut tuning, &mut shell);
            ui.checkbox(&mut cabinet.overlay, "Overlay");
            ui.separator();
            egui::ScrollArea::vertical().show(ui, |ui| {
                let mut values = tuning.values();
                fields::show(ui, G::Tuning::FIELDS, &mut values);
                tuning = G::Tuning::from_fn(|index, _| values[index]);
            });
        });
    if tuning != tuned.0 {
        tuned.0 = tuning;
    }
    shell.viewport.taken.x = panel.response.rect.width();
    shell.devices.keys_taken = context.egui_wants_keyboard_input();
    shell.devices.pointer_taken = context.egui_wants_pointer_input();
    shell.stir();
    Ok(())
}
