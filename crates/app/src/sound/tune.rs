//! Music as plain data.

use super::{Tone, note};
use serde::{Deserialize, Serialize};

/// A short piece that repeats.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tune {
    /// The tempo, counted in the steps of the parts.
    pub steps_a_minute: f32,
    /// What plays together. Each repeats at its own length.
    pub parts: &'static [Part],
}

/// One instrument's line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    /// The instrument. Each note gives it its pitch, and its length too if it has none.
    pub voice: Tone,
    /// A word for each step: a note (`F#4`), a chord (`C4+E4`), `-` to hold or `.` to rest.
    pub notes: &'static str,
}

/// How far past its steps a note rings on.
const RING: f32 = 1.5;

impl Tune {
    /// No music.
    pub const SILENCE: Self = Self { steps_a_minute: 60.0, parts: &[] };

    /// How long the longest part takes, in seconds.
    pub fn seconds(&self) -> f32 {
        let steps = self.parts.iter().map(|part| part.notes.split_whitespace().count()).max();
        steps.unwrap_or(0) as f32 * self.step_seconds()
    }

    fn step_seconds(&self) -> f32 {
        60.0 / self.steps_a_minute.max(1.0)
    }

    pub(super) fn score(&self) -> Score {
        let step_seconds = self.step_seconds();
        Score { step_seconds, parts: self.parts.iter().map(|it| it.steps(step_seconds)).collect() }
    }
}

impl Part {
    /// The tones that start at each step.
    fn steps(&self, step_seconds: f32) -> Vec<Vec<Tone>> {
        let (voice, words) = (self.voice, self.notes.split_whitespace().collect::<Vec<_>>());
        let tones = |(step, word): (usize, &&str)| {
            let steps = 1 + words[step + 1..].iter().take_while(|word| **word == "-").count();
            let held = steps as f32 * step_seconds * RING;
            let voice =
                Tone { seconds: if voice.seconds > 0.0 { voice.seconds } else { held }, ..voice };
            let names = word.split('+').filter(|name| !["-", "."].contains(name));
            names.map(|name| voice.at_pitch(note(name))).collect()
        };
        words.iter().enumerate().map(tones).collect()
    }
}

/// A tune with its notes read.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Score {
    pub(super) step_seconds: f32,
    /// For each part, the tones that start at each step.
    parts: Vec<Vec<Vec<Tone>>>,
}

impl Score {
    pub(super) fn tones_at(&self, step: usize) -> impl Iterator<Item = Tone> {
        self.parts.iter().filter_map(move |it| it.get(step % it.len().max(1))).flatten().copied()
    }
}
