//! One oscillator through one filter, on fundsp.

use super::{Drone, SAMPLE_RATE, Wave};
use fundsp::prelude32::{
    AudioNode, FixedSvf, Frame, LowpassMode, Noise, PolySaw, PolySquare, Ramp, Sine, lowpass_hz,
};

/// A little resonance, which gives noise a pitch and engines a throat.
const RESONANCE: f32 = 0.9;
/// The bandwidth in hertz at which noise needs no lift to be as loud as a tone.
const FULL_NOISE: f32 = 9000.0;

enum Oscillator {
    Sine(Sine<f32>),
    Triangle(Ramp<f32>),
    Square(PolySquare<f32>),
    Saw(PolySaw<f32>),
    /// With a second filter, whose output is taken away to leave a band.
    Noise(Noise, FixedSvf<f32, LowpassMode<f32>>),
}

pub(super) struct Voice {
    oscillator: Oscillator,
    filter: FixedSvf<f32, LowpassMode<f32>>,
    gain: f32,
}

impl Voice {
    pub(super) fn new(wave: Wave) -> Self {
        let filter = || lowpass_hz(1000.0, RESONANCE).0;
        let oscillator = match wave {
            Wave::Sine => Oscillator::Sine(Sine::new()),
            Wave::Triangle => Oscillator::Triangle(Ramp::new()),
            Wave::Square => Oscillator::Square(PolySquare::new()),
            Wave::Saw => Oscillator::Saw(PolySaw::new()),
            Wave::Noise => Oscillator::Noise(Noise::new(), filter()),
        };
        Self { oscillator, filter: filter(), gain: 0.0 }
    }

    /// Adds one block of `sound` to `out`, moving evenly from the last block's gain to its own.
    pub(super) fn add(&mut self, sound: Drone, out: &mut [f32]) {
        let audible = |hertz: f32| hertz.clamp(20.0, SAMPLE_RATE as f32 * 0.4);
        let pitch = audible(sound.pitch);
        let (mut cutoff, mut gain) = (audible(sound.cutoff), sound.gain);
        if let Oscillator::Noise(_, below) = &mut self.oscillator {
            below.set_cutoff(audible(pitch * 0.4));
            cutoff = audible(pitch * 1.5);
            gain *= 0.6 * (FULL_NOISE / cutoff).sqrt();
        }
        self.filter.set_cutoff(cutoff);
        let slope = (gain - self.gain) / out.len() as f32;
        let pitch: Frame<f32, _> = [pitch].into();
        for sample in out {
            let raw = match &mut self.oscillator {
                Oscillator::Sine(sine) => sine.tick(&pitch)[0],
                Oscillator::Triangle(ramp) => 4.0 * (ramp.tick(&pitch)[0] - 0.5).abs() - 1.0,
                Oscillator::Square(square) => 0.7 * square.tick(&pitch)[0],
                Oscillator::Saw(saw) => 0.8 * saw.tick(&pitch)[0],
                Oscillator::Noise(noise, below) => {
                    let hiss = noise.get_mono();
                    hiss - below.filter_mono(hiss)
                }
            };
            self.gain += slope;
            *sample += self.filter.filter_mono(raw) * self.gain;
        }
        self.gain = gain;
    }
}
