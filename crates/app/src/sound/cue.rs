//! What the mixer is told.

use super::tune::Score;
use super::{Drone, Tone, Tune};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// What the mixer should play from now on.
#[derive(Clone, Debug, Default)]
pub struct Orders {
    /// Tones to start, which the mixer takes.
    pub tones: Vec<Tone>,
    /// The drones to keep up.
    pub drones: Vec<Drone>,
    /// The music.
    pub tune: Tune,
    /// The gain of the music.
    pub music: f32,
    /// The gain of tones and drones.
    pub effects: f32,
}

/// [`Orders`] in a form that can go to a thread which shares no memory.
#[derive(Serialize, Deserialize)]
pub(super) struct Cue<'a> {
    pub(super) tones: Cow<'a, [Tone]>,
    pub(super) drones: Cow<'a, [Drone]>,
    /// Music to start, in place of what is playing.
    pub(super) score: Option<Score>,
    pub(super) music: f32,
    pub(super) effects: f32,
}

impl<'a> Cue<'a> {
    /// For a mixer that is `playing` this tune, which becomes that of the orders.
    pub(super) fn new(orders: &'a Orders, playing: &mut Tune) -> Self {
        let Orders { tones, drones, tune, music, effects } = orders;
        let score = (std::mem::replace(playing, *tune) != *tune).then(|| tune.score());
        Self { tones: tones.into(), drones: drones.into(), score, music: *music, effects: *effects }
    }
}
