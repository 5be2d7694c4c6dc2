//! Sound, all of it synthesised: tones for events, drones for engines, and a tune for each game.

mod cue;
#[cfg(not(target_arch = "wasm32"))]
mod device;
mod mixer;
mod tone;
mod tune;
mod voice;
#[cfg(target_arch = "wasm32")]
mod worklet;

pub use cue::Orders;
pub use mixer::{Mixer, SAMPLE_RATE};
pub use tone::{Drone, Tone, Wave, note};
pub use tune::{Part, Tune};

use crate::ArcadeSystems;
use crate::input::Devices;
use crate::platform::{self, Hidden};
use crate::saves::{FULL_VOLUME, Options, Shared};
use bevy::prelude::*;
#[cfg(not(target_arch = "wasm32"))]
use device::Output;
#[cfg(target_arch = "wasm32")]
use worklet::Output;

/// The music of the menu.
pub const MENU_TUNE: Tune = Tune {
    steps_a_minute: 216.0,
    parts: &[
        Part {
            voice: Tone::new(Wave::Sine, 0.0, 0.0).gain(0.16),
            notes: "A4 - C5 E5 - . D5 C5  D5 - - . A4 - . .  Bb4 - D5 F5 - . E5 D5  E5 - - - . . G4 . \
                    A4 - C5 F5 - . E5 C5  D5 - F5 A5 - . G5 F5  G5 - D5 . E5 - C5 .  F5 - - - . . . .",
        },
        Part {
            voice: Tone::new(Wave::Triangle, 0.0, 0.0).gain(0.2),
            notes: "F2 - . C3 C3 - . F2  D2 - . A2 A2 - . D3  G2 - . D3 D3 - . G2  C3 - . G2 C3 - E2 .",
        },
        Part {
            voice: Tone::new(Wave::Saw, 0.0, 0.0).gain(0.05).muffled(1100.0),
            notes: ". . A3+E4 . . A3+E4 . .  . . F3+C4 . . F3+C4 . .  \
                    . . Bb3+F4 . . Bb3+F4 . .  . . Bb3+E4 . . Bb3+E4 . .",
        },
        Part { voice: Tone::new(Wave::Noise, 0.0, 0.04).gain(0.04), notes: ". A8 . A8 . A8 A8 A8" },
    ],
};

/// What the app wants to hear, gathered over a frame.
#[derive(Resource)]
pub(crate) struct Speaker {
    pub(crate) tones: Vec<Tone>,
    pub(crate) drones: Vec<Drone>,
    pub(crate) tune: Tune,
    /// Whether the tune is to be quieter, as under a page.
    pub(crate) is_ducked: bool,
    /// There is none without a window.
    output: Option<Output>,
}

/// Gives the frame's sounds to the mixer, which runs on the audio device's own thread.
fn hand_over(
    mut speaker: ResMut<Speaker>,
    (options, devices, hidden): (Res<Shared<Options>>, Res<Devices>, Res<Hidden>),
) {
    // Loudness follows the square, so that the steps sound even.
    let gain = |volume: u8| (f32::from(volume.min(FULL_VOLUME)) / f32::from(FULL_VOLUME)).powi(2);
    let ducked = if speaker.is_ducked { 0.45 } else { 1.0 };
    let present = if devices.away { 0.0 } else { 1.0 };
    let (music, effects) = (gain(options.music) * ducked * present, gain(options.effects));
    let Speaker { tones, drones, tune, output, .. } = &mut *speaker;
    let (tones, drones) = (std::mem::take(tones), std::mem::take(drones));
    if let Some(output) = output {
        output.send(Orders { tones, drones, tune: *tune, music, effects }, hidden.0.is_some());
    }
}

pub(crate) fn plugin(app: &mut App) {
    let (tones, drones, is_ducked) = default();
    let output = platform::has_window(app).then(Output::open);
    app.insert_resource(Speaker { tones, drones, tune: MENU_TUNE, is_ducked, output })
        .add_systems(Update, hand_over.in_set(ArcadeSystems::Output));
}
