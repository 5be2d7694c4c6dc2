//! Saving and loading a tuning.

use crate::Playable;
use crate::shell::Shell;
use bevy_egui::egui;

#[derive(Default)]
pub(super) struct Presets;

impl Presets {
    pub(super) fn show<G: Playable>(
        &mut self,
        _ui: &mut egui::Ui,
        _tuning: &mut G::Tuning,
        _shell: &mut Shell,
    ) {
    }
}
