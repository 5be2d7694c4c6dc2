//! How a game adds a level editor to the workbench.

use super::{Desk, Playable};
use crate::editing::{Edited, egui};

/// A tab of the workbench that edits a game's levels. [`Playable::editor`] gives it, once a launch.
///
/// It keeps its level in a [`Document`](crate::editing::Document). The workbench shows that document's
/// undo, save and load controls above the tab, opens the `--level` file in it, reloads it, and
/// asks before its edits are lost.
pub trait Editor<G: Playable>: Send + Sync {
    /// The tab's name, such as `Track`.
    fn title(&self) -> &'static str;

    /// What is being edited.
    fn document(&mut self) -> &mut dyn Edited;

    /// Fills the tab, which does not scroll by itself. [`Desk::try_out`] plays a level, and
    /// [`Desk::stay_awake`] asks for more frames.
    fn show(&mut self, ui: &mut egui::Ui, desk: &mut Desk<G>);

    /// The share of a wide window that the tab starts with.
    fn share_of_window(&self) -> f32 {
        0.5
    }
}
