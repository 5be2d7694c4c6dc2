//! Glass, jam and a kitchen waltz.

use crate::prelude::*;
use fairstep_render::jam_jars::{TRAVEL_SECONDS, flow_seconds};
use fairstep_sim::jam_jars::{Event, JamJars, Poured};

/// A waltz in G of 16 bars, six steps to the bar.
pub(super) const TUNE: Tune = Tune {
    steps_a_minute: 232.0,
    parts: &[
        Part {
            voice: Tone::new(Wave::Sine, 0.0, 0.0).gain(0.16),
            notes: "D5 - B4 - D5 G5  F#5 - - - D5 -  E5 - C5 - E5 G5  D5 - - - B4 - \
                    C5 - A4 - C5 E5  D5 - B4 - G4 -  A4 B4 C#5 - E5 -  D5 - - - . . \
                    D5 - B4 - D5 G5  A5 - F#5 - D#5 -  E5 - G5 - B5 -  A5 - G5 - Eb5 - \
                    D5 - G5 - B4 -  C5 - E5 - A4 B4  C5 - A4 - F#4 -  G4 - - - . .",
        },
        Part {
            voice: Tone::new(Wave::Triangle, 0.0, 0.0).gain(0.2),
            notes: "G2 - - . . .  B2 - - . . .  C3 - - . . .  G2 - - . B2 - \
                    A2 - - . . .  E2 - - . . .  A2 - - . . .  D3 - C3 - A2 - \
                    G2 - - . . .  B2 - - . . .  E2 - - . . .  C3 - - . . . \
                    D3 - - . . .  A2 - - . . .  D3 - - . D2 -  G2 - - . D2 -",
        },
        Part {
            voice: Tone::new(Wave::Square, 0.0, 0.3).gain(0.035).muffled(1000.0).swell(0.02),
            notes: ". . B3+D4 . B3+D4 .  . . B3+F#4 . B3+F#4 .  . . C4+E4 . C4+E4 .  . . B3+D4 . B3+D4 . \
                    . . C4+E4 . C4+E4 .  . . B3+E4 . B3+E4 .  . . C#4+G4 . C#4+G4 .  . . A3+F#4 . C4+F#4 . \
                    . . B3+D4 . B3+D4 .  . . A3+D#4 . A3+D#4 .  . . B3+G4 . B3+G4 .  . . C4+Eb4 . C4+Eb4 . \
                    . . B3+G4 . B3+G4 .  . . C4+E4 . C4+E4 .  . . C4+D4 . C4+D4 .  . . B3+D4 . . .",
        },
        Part {
            voice: Tone::new(Wave::Noise, 0.0, 0.05).gain(0.03),
            notes: ". . A7 . A7 .  . . A7 . A7 D8",
        },
    ],
};

pub(super) const STEP: Tone = Tone::new(Wave::Sine, 880.0, 0.04).gain(0.07);
pub(super) const LIFT: [Tone; 2] = [
    Tone::new(Wave::Sine, 1568.0, 0.16).gain(0.13),
    Tone::new(Wave::Sine, 4100.0, 0.07).gain(0.04),
];
pub(super) const PUT_DOWN: [Tone; 2] = [
    Tone::new(Wave::Sine, 230.0, 0.09).glide(150.0).gain(0.25).after(0.06),
    Tone::new(Wave::Sine, 1175.0, 0.07).gain(0.06).after(0.06),
];
const KNOCK: Tone = Tone::new(Wave::Triangle, 185.0, 0.1).glide(150.0).gain(0.28);
pub(super) const REFUSAL: [Tone; 2] = [KNOCK, KNOCK.after(0.11)];
pub(super) const DEAD_END: [Tone; 2] = [
    Tone::new(Wave::Triangle, 311.0, 0.25).gain(0.16).after(0.55),
    Tone::new(Wave::Triangle, 247.0, 0.45).gain(0.16).after(0.75),
];

/// The note of a jar that is `share` full: the air over the jam shortens, so it rises.
fn pitch_at(share: f32) -> f32 {
    220.0 * (1.7 * share).exp2()
}

/// Glugs over a hiss, in step with the stream on the screen.
fn pour(layers: Poured, capacity: u8, tones: &mut Vec<Tone>) {
    let shares =
        [layers.level - layers.count, layers.level].map(|n| f32::from(n) / f32::from(capacity));
    let ([low, high], seconds) = (shares.map(pitch_at), flow_seconds(layers.count));
    let hiss = Tone::new(Wave::Noise, 3.0 * low, seconds + 0.1).glide(3.0 * high);
    tones.push(hiss.gain(0.07).swell(0.08).after(TRAVEL_SECONDS));
    let glugs = 3 + layers.count;
    tones.extend((0..glugs).map(|glug| {
        let along = f32::from(glug) / f32::from(glugs - 1);
        let pitch = low.lerp(high, along);
        let tone = Tone::new(Wave::Sine, pitch * 0.85, 0.1).glide(pitch * 1.25).gain(0.24);
        tone.swell(0.012).after(TRAVEL_SECONDS + along * (seconds - 0.05))
    }));
}

pub(super) fn of_event(event: &Event, game: &JamJars, tones: &mut Vec<Tone>) {
    let bell = Tone::new(Wave::Sine, 0.0, 0.45).gain(0.15);
    let landed = TRAVEL_SECONDS + flow_seconds(game.history().last().map_or(1, |last| last.count));
    match *event {
        Event::Poured { layers } => {
            tones.push(Tone::new(Wave::Sine, 1976.0, 0.08).gain(0.07));
            pour(layers, game.shelf().capacity(), tones);
        }
        Event::Undone { layers } => {
            tones.push(Tone::new(Wave::Triangle, 700.0, 0.18).glide(330.0).gain(0.16));
            pour(layers, game.shelf().capacity(), tones);
        }
        Event::JarCompleted { .. } => {
            tones.push(
                Tone::new(Wave::Sine, 320.0, 0.07).glide(900.0).gain(0.25).after(landed + 0.1),
            );
            tones.extend(bell.after(landed + 0.16).run("D6 G6", 0.08));
        }
        Event::Refused { .. } => tones.extend(REFUSAL),
        Event::Restarted => {
            tones.extend(Tone::new(Wave::Sine, 0.0, 0.12).gain(0.13).run("G6 D6 E6 B5 G5", 0.045))
        }
        Event::Hinted => tones.extend(bell.run("B5 E6", 0.09)),
        Event::Solved { marks, .. } => {
            let fanfare = ["G4 B4 D5 G5", "G4 B4 D5 G5 B5", "G4 B4 D5 G5 B5 D6 G6"];
            let notes = fanfare[marks.count().clamp(1, 3) as usize - 1];
            tones.extend(
                Tone::new(Wave::Triangle, 0.0, 0.5).gain(0.15).after(landed + 0.3).run(notes, 0.09),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_part_of_the_tune_is_whole_bars_of_real_notes() {
        for Part { notes, .. } in TUNE.parts {
            assert_eq!(96 % notes.split_whitespace().count(), 0, "{notes}");
            let mut names = notes.split([' ', '+']).filter(|word| word.len() > 1);
            assert!(names.all(|name| note(name) > 60.0));
        }
    }
}
