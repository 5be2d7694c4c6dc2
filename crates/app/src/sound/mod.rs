//! Sound, all of it synthesised: tones for events, drones for engines, and a tune for each game.

mod mixer;
mod tone;
mod tune;
mod voice;

pub use mixer::{Mixer, Orders, SAMPLE_RATE};
pub use tone::{Drone, Tone, Wave, note};
pub use tune::{Part, Tune};

use crate::input::Devices;
use crate::saves::{FULL_VOLUME, Options, Shared};
use crate::{ArcadeSystems, platform};
use bevy::audio::{AddAudioSource, ChannelCount, SampleRate, Source};
use bevy::prelude::*;
use std::sync::{Arc, Mutex};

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
    orders: Arc<Mutex<Orders>>,
}

/// Gives the frame's sounds to the mixer, which runs on the audio device's own thread.
fn hand_over(mut speaker: ResMut<Speaker>, options: Res<Shared<Options>>, devices: Res<Devices>) {
    // Loudness follows the square, so that the steps sound even.
    let gain = |volume: u8| (f32::from(volume.min(FULL_VOLUME)) / f32::from(FULL_VOLUME)).powi(2);
    let ducked = if speaker.is_ducked { 0.45 } else { 1.0 };
    let present = if devices.away { 0.0 } else { 1.0 };
    let (music, effects) = (gain(options.music) * ducked * present, gain(options.effects));
    let Speaker { tones, drones, tune, orders, .. } = &mut *speaker;
    if let Ok(mut orders) = orders.lock() {
        // With no device nobody takes them, and they must not pile up.
        let room = mixer::MOST_VOICES.saturating_sub(orders.tones.len());
        orders.tones.extend(tones.drain(..).take(room));
        orders.drones = std::mem::take(drones);
        (orders.tune, orders.music, orders.effects) = (*tune, music, effects);
    }
}

/// Where there is a window, the mixer plays as the app's one endless source.
pub(crate) fn plugin(app: &mut App) {
    let (tones, drones, is_ducked, orders) = default();
    let speaker = Speaker { tones, drones, tune: MENU_TUNE, is_ducked, orders };
    if platform::has_window(app) {
        let world = app.add_audio_source::<Mix>().world_mut();
        let mix = world.resource_mut::<Assets<Mix>>().add(Mix(Arc::clone(&speaker.orders)));
        world.spawn(AudioPlayer(mix));
    }
    app.insert_resource(speaker).add_systems(Update, hand_over.in_set(ArcadeSystems::Output));
}

#[derive(Asset, TypePath)]
struct Mix(Arc<Mutex<Orders>>);

impl Decodable for Mix {
    type Decoder = Stream;
    fn decoder(&self) -> Stream {
        Stream { orders: self.0.clone(), mixer: Mixer::default(), block: [0.0; _], played: 0 }
    }
}

struct Stream {
    orders: Arc<Mutex<Orders>>,
    mixer: Mixer,
    block: [f32; mixer::BLOCK],
    played: usize,
}

impl Iterator for Stream {
    type Item = f32;
    fn next(&mut self) -> Option<f32> {
        if self.played == self.block.len() {
            // The device never waits for a frame: the orders keep until the next block.
            if let Ok(mut orders) = self.orders.try_lock() {
                self.mixer.take(&mut orders);
            }
            self.mixer.fill(&mut self.block);
            self.played = 0;
        }
        self.played += 1;
        Some(self.block[self.played - 1])
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<std::time::Duration> {
        None
    }
}
