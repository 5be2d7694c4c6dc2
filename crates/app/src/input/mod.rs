//! From keys, pads, the mouse and fingers to a game's actions.

mod action;
mod bindings;
mod buttons;
mod controls;
mod devices;
mod keyboard;
mod layouts;
mod reading;

pub use action::{Action, Hand, PadControl};
pub use controls::{Controls, Device};

pub(crate) use bindings::{Bindings, Set};
pub(crate) use buttons::Buttons;
pub(crate) use devices::{Devices, Edit, Hardware, Nav, Pointer, Signal, Stroke};
pub(crate) use keyboard::Keyboard;

pub(crate) fn plugin(app: &mut bevy::app::App) {
    app.add_plugins((reading::plugin, layouts::plugin));
}
