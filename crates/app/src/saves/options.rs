//! What a player has chosen, for all games.

use super::{Mergeable, Refresh, Shared, Store};
use crate::ArcadeSystems;
use crate::platform::{Incoming, SystemInfo, Viewport, WindowState};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The top of each volume's range.
pub(crate) const FULL_VOLUME: u8 = 10;
/// The speeds on offer, in percent.
pub(crate) const SPEEDS: [u8; 3] = [50, 75, 100];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Options {
    pub(crate) music: u8,
    pub(crate) effects: u8,
    pub(crate) full_screen: bool,
    pub(crate) left_handed: bool,
    /// Unset until the player chooses, so that the browser's preference holds.
    pub(crate) reduced_motion: Option<bool>,
    pub(crate) speed: u8,
    /// The controls that differ from the defaults, by `game.action.set`.
    pub(crate) bindings: BTreeMap<String, Vec<String>>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            music: 6,
            effects: 8,
            full_screen: false,
            left_handed: false,
            reduced_motion: None,
            speed: 100,
            bindings: BTreeMap::new(),
        }
    }
}

impl Mergeable for Options {}

impl Options {
    /// Its key in the store.
    pub(crate) const KEY: &str = "options";

    /// The place of the chosen speed in [`SPEEDS`].
    pub(crate) fn speed_index(&self) -> usize {
        SPEEDS.iter().position(|speed| *speed == self.speed).unwrap_or(SPEEDS.len() - 1)
    }
}

pub(super) fn plugin(app: &mut App) {
    let mut options = Shared::<Options>::new(Options::KEY);
    options.refresh(&mut app.world_mut().resource_mut::<Store>());
    app.insert_resource(options)
        .add_systems(RunFixedMainLoop, follow.in_set(ArcadeSystems::PageInput));
}

/// Takes up what other windows and the browser have changed, and hands the result to the window.
fn follow(
    mut options: ResMut<Shared<Options>>,
    mut store: ResMut<Store>,
    (mut refreshes, mut incoming): (MessageReader<Refresh>, MessageReader<Incoming>),
    (mut window, mut viewport): (ResMut<WindowState>, ResMut<Viewport>),
    system: Res<SystemInfo>,
) {
    if refreshes.read().count() > 0 {
        // Each window fills the screen or not by itself.
        let full_screen = options.full_screen;
        options.refresh(&mut store);
        options.adjust(|options| options.full_screen = full_screen);
    }
    for message in incoming.read() {
        if let Incoming::FullScreen(is_on) = message {
            options.full_screen = *is_on;
        }
    }
    window.full_screen = options.full_screen;
    viewport.calm = options.reduced_motion.unwrap_or(system.prefers_calm);
}
