//! Sounds as plain data.

use serde::{Deserialize, Serialize};

/// The raw sound of a tone or a drone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wave {
    /// Pure: bells, drops, soft thumps.
    #[default]
    Sine,
    /// Mellow: flutes and basses.
    Triangle,
    /// Hollow: reeds and beeps.
    Square,
    /// Bright: brass and engines.
    Saw,
    /// A hiss in a wide band around the pitch: glass when high, rumble when low.
    Noise,
}

/// One sound that starts, dies away and ends. An effect is usually two or three.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tone {
    pub(super) wave: Wave,
    pub(super) pitch: f32,
    pub(super) last_pitch: f32,
    pub(super) seconds: f32,
    pub(super) gain: f32,
    pub(super) delay: f32,
    pub(super) attack: f32,
    pub(super) cutoff: f32,
}

impl Tone {
    /// A struck sound at `pitch` hertz that dies away over `seconds`, with a gain of 0.3.
    pub const fn new(wave: Wave, pitch: f32, seconds: f32) -> Self {
        Self {
            wave,
            pitch,
            last_pitch: pitch,
            seconds,
            gain: 0.3,
            delay: 0.0,
            attack: 0.004,
            cutoff: 6000.0,
        }
    }

    /// Sliding to `pitch` hertz by its end.
    pub const fn glide(self, pitch: f32) -> Self {
        Self { last_pitch: pitch, ..self }
    }

    /// With this peak, of a full scale of 1. Keep what sounds together under 0.8.
    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// Starting `seconds` late.
    pub const fn after(self, seconds: f32) -> Self {
        Self { delay: self.delay + seconds, ..self }
    }

    /// Taking `seconds` to reach its peak.
    pub const fn swell(self, seconds: f32) -> Self {
        Self { attack: seconds, ..self }
    }

    /// With what is above `cutoff` hertz taken off. Noise is shaped by its pitch instead.
    pub const fn muffled(self, cutoff: f32) -> Self {
        Self { cutoff, ..self }
    }

    /// This tone at each of `notes` in turn, such as `"C5 E5 G5"`, `gap` seconds apart.
    pub fn run(self, notes: &str, gap: f32) -> impl Iterator<Item = Self> {
        let notes = notes.split_whitespace().enumerate();
        notes.map(move |(index, name)| self.at_pitch(note(name)).after(gap * index as f32))
    }

    /// Moved to `pitch`, with any glide keeping its interval.
    pub(super) fn at_pitch(self, pitch: f32) -> Self {
        let interval = if self.pitch > 0.0 { self.last_pitch / self.pitch } else { 1.0 };
        Self { pitch, last_pitch: pitch * interval, ..self }
    }

    /// Its level `age` seconds after it starts. It begins and ends at 0, so it never clicks.
    pub(super) fn level(&self, age: f32) -> f32 {
        let attack = self.attack.max(0.003).min(self.seconds / 2.0);
        let left = ((self.seconds - age) / (self.seconds - attack)).clamp(0.0, 1.0);
        self.gain * (age / attack).clamp(0.0, 1.0) * left * left
    }
}

/// A sound that lasts as long as it is asked for, and glides to each new value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drone {
    /// Its raw sound.
    pub wave: Wave,
    /// In hertz.
    pub pitch: f32,
    /// What is above this many hertz is taken off. Noise is shaped by its pitch instead.
    pub cutoff: f32,
    /// Its peak, of a full scale of 1.
    pub gain: f32,
}

/// The pitch in hertz of a note such as `A4`, `F#3` or `Bb2`.
///
/// # Panics
/// If `name` is not a note: names are written in the source, never by players.
pub fn note(name: &str) -> f32 {
    let parse = || {
        let semitone = "C D EF G A B".find(name.get(..1)?)? as f32;
        let (accidental, octave) = name[1..].split_at_checked(name.len().checked_sub(2)?)?;
        let shift = ["b", "", "#"].iter().position(|sign| *sign == accidental)? as f32 - 1.0;
        Some(12.0 * (octave.parse::<f32>().ok()? + 1.0) + semitone + shift)
    };
    fundsp::math::midi_hz(parse().unwrap_or_else(|| panic!("`{name}` is not a note")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_have_their_concert_pitches() {
        for (name, hertz) in [("A4", 440.0), ("C4", 261.63), ("F#3", 185.0), ("Bb2", 116.54)] {
            assert!((note(name) - hertz).abs() < 0.01, "{name}");
        }
    }
}
