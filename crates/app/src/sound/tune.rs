//! Music as plain data.

use super::{Tone, note};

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

    pub(super) fn step_seconds(&self) -> f32 {
        60.0 / self.steps_a_minute.max(1.0)
    }

    /// The tones that start at `step`.
    pub(super) fn tones_at(&self, step: usize) -> Vec<Tone> {
        let mut tones = Vec::new();
        for Part { voice, notes } in self.parts {
            let words: Vec<_> = notes.split_whitespace().collect();
            let Some([word, later @ ..]) = words.get(step % words.len().max(1)..) else { continue };
            let steps = 1 + later.iter().take_while(|word| **word == "-").count();
            let held = steps as f32 * self.step_seconds() * RING;
            let voice =
                Tone { seconds: if voice.seconds > 0.0 { voice.seconds } else { held }, ..*voice };
            let names = word.split('+').filter(|name| !["-", "."].contains(name));
            tones.extend(names.map(|name| voice.at_pitch(note(name))));
        }
        tones
    }
}
