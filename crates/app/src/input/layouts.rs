//! Following the keyboard's layout, and keeping it for the next launch.

use super::Devices;
use crate::ArcadeSystems;
use crate::platform::{Incoming, Redraw, SystemInfo};
use crate::saves::Store;
use bevy::prelude::*;

/// Its key in the store. It belongs to the device, so no export has it.
const KEY: &str = "keyboard";

pub(super) fn plugin(app: &mut App) {
    let known = app.world_mut().resource_mut::<Store>().load(KEY).unwrap_or_default();
    app.world_mut().resource_mut::<Devices>().keyboard.remember(known);
    app.add_systems(Update, follow.in_set(ArcadeSystems::Output));
}

fn follow(
    (mut devices, mut store, mut redraw): (ResMut<Devices>, ResMut<Store>, ResMut<Redraw>),
    mut incoming: MessageReader<Incoming>,
    system: Res<SystemInfo>,
) {
    let keyboard = &mut devices.keyboard;
    keyboard.has_sticky_keys = system.is_windows;
    for message in incoming.read() {
        if let Incoming::Layout(keys) = message {
            keyboard.learn(keys.iter().map(|(place, text)| (place.as_str(), text.as_str())));
        }
    }
    if std::mem::take(&mut keyboard.has_changed) {
        store.save(KEY, keyboard.known());
        redraw.request();
    }
}
