//! Mixing everything into one channel, with a bounded number of voices.

use super::cue::Cue;
use super::tune::Score;
use super::voice::Voice;
use super::{Drone, Orders, Tone, Tune};
use fundsp::prelude32::{An, Limiter, U1, limiter};

/// Samples a second. It is fundsp's own default, so no node needs telling.
pub const SAMPLE_RATE: u32 = fundsp::DEFAULT_SR as u32;
/// Samples between two looks at pitches and levels.
pub(super) const BLOCK: usize = 64;
const BLOCK_SECONDS: f32 = BLOCK as f32 / SAMPLE_RATE as f32;
/// Tones past this many at once are left out.
pub(super) const MOST_VOICES: usize = 48;
const MOST_DRONES: usize = 4;
/// The share of the way to a new value that a drone or a volume goes in a block.
const GLIDE: f32 = 0.04;
const SILENT: f32 = 1e-4;
/// The peak that the output never passes: 1 dB under full scale.
const CEILING: f32 = 0.89;

/// What the drones and the gains glide to.
#[derive(Default)]
struct Wanted {
    drones: Vec<Drone>,
    music: f32,
    effects: f32,
}

struct Sounding {
    tone: Tone,
    voice: Voice,
    age: f32,
    is_music: bool,
}

fn start(sounding: &mut Vec<Sounding>, tone: Tone, is_music: bool) {
    if sounding.len() < MOST_VOICES && tone.gain > 0.0 && tone.seconds > 0.0 {
        sounding.push(Sounding { tone, voice: Voice::new(tone.wave), age: -tone.delay, is_music });
    }
}

/// Turns [`Orders`] into samples, for the audio device or for a file.
pub struct Mixer {
    /// The tune of the last orders that it took.
    tune: Tune,
    score: Score,
    wanted: Wanted,
    sounding: Vec<Sounding>,
    drones: [(Drone, Voice); MOST_DRONES],
    music: f32,
    step: usize,
    until_step: f32,
    limiter: An<Limiter<U1>>,
}

impl Default for Mixer {
    fn default() -> Self {
        Self {
            tune: Tune::default(),
            score: Score::default(),
            wanted: Wanted::default(),
            sounding: Vec::with_capacity(MOST_VOICES),
            drones: std::array::from_fn(|_| (Drone::default(), Voice::new(Drone::default().wave))),
            music: 0.0,
            step: 0,
            until_step: 0.0,
            limiter: limiter(0.003, 0.12),
        }
    }
}

impl Mixer {
    /// Follows `orders`, and takes its tones.
    pub fn take(&mut self, orders: &mut Orders) {
        let cue = Cue::new(orders, &mut self.tune);
        self.follow(cue);
        orders.tones.clear();
    }

    pub(super) fn follow(&mut self, cue: Cue) {
        if let Some(score) = cue.score {
            (self.score, self.step, self.until_step) = (score, 0, 0.3);
        }
        cue.drones[..].clone_into(&mut self.wanted.drones);
        (self.wanted.music, self.wanted.effects) = (cue.music, cue.effects);
        for tone in cue.tones.iter() {
            start(&mut self.sounding, tone.gain(tone.gain * cue.effects), false);
        }
    }

    /// Writes the next samples over `out`.
    pub fn fill(&mut self, out: &mut [f32]) {
        out.fill(0.0);
        for block in out.chunks_mut(BLOCK) {
            self.play_tune();
            self.play_tones(block);
            self.play_drones(block);
            for sample in block {
                *sample = CEILING * self.limiter.filter_mono(*sample).clamp(-1.0, 1.0);
            }
        }
    }

    fn play_tune(&mut self) {
        self.music += (self.wanted.music - self.music) * GLIDE;
        self.until_step -= BLOCK_SECONDS;
        if self.until_step <= 0.0 {
            self.until_step += self.score.step_seconds;
            if self.music > SILENT {
                self.score.tones_at(self.step).for_each(|it| start(&mut self.sounding, it, true));
                self.step += 1;
            }
        }
    }

    fn play_tones(&mut self, block: &mut [f32]) {
        self.sounding.retain_mut(|Sounding { tone, voice, age, is_music }| {
            *age += BLOCK_SECONDS;
            if *age > 0.0 {
                let pitch = tone.pitch * (tone.last_pitch / tone.pitch).powf(*age / tone.seconds);
                let gain = tone.level(*age) * if *is_music { self.music } else { 1.0 };
                voice.add(Drone { wave: tone.wave, pitch, cutoff: tone.cutoff, gain }, block);
            }
            *age < tone.seconds
        });
    }

    fn play_drones(&mut self, block: &mut [f32]) {
        for (index, (now, voice)) in self.drones.iter_mut().enumerate() {
            let wanted = self.wanted.drones.get(index);
            if let Some(wanted) = wanted.filter(|wanted| now.gain < SILENT && wanted.gain > 0.0) {
                if wanted.wave != now.wave {
                    *voice = Voice::new(wanted.wave);
                }
                *now = Drone { gain: now.gain, ..*wanted };
            }
            // A drone fades out before another wave takes its place.
            let wanted = wanted.filter(|wanted| wanted.wave == now.wave).copied();
            let wanted = wanted.unwrap_or(Drone { gain: 0.0, ..*now });
            let gain = wanted.gain * self.wanted.effects;
            if now.gain.max(gain) >= SILENT {
                now.pitch += (wanted.pitch - now.pitch) * GLIDE;
                now.cutoff += (wanted.cutoff - now.cutoff) * GLIDE;
                now.gain += (gain - now.gain) * GLIDE;
                voice.add(*now, block);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Wave;

    fn second_of(tones: Vec<Tone>) -> Vec<f32> {
        let (mut mixer, mut out) = (Mixer::default(), vec![0.0; SAMPLE_RATE as usize]);
        mixer.take(&mut Orders { tones, effects: 1.0, ..Orders::default() });
        mixer.fill(&mut out);
        out
    }

    #[test]
    fn a_tone_has_its_pitch_and_neither_end_clicks() {
        let out = second_of(vec![Tone::new(Wave::Sine, 440.0, 0.5)]);
        let cycles = out.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!((218..=222).contains(&cycles), "{cycles}");
        let steepest = 0.3 * std::f32::consts::TAU * 440.0 / SAMPLE_RATE as f32;
        assert!(out.windows(2).all(|pair| (pair[1] - pair[0]).abs() <= steepest));
    }

    #[test]
    fn a_pile_of_loud_tones_stays_under_the_ceiling_and_ends() {
        let tones = (0..500).map(|n| Tone::new(Wave::Saw, 100.0 + n as f32, 0.4).gain(1.0));
        let out = second_of(tones.collect());
        assert!(out.iter().all(|sample| sample.abs() <= CEILING));
        assert!(
            out.iter().any(|sample| sample.abs() > 0.5) && out[30_000..].iter().all(|s| *s == 0.0)
        );
    }
}
