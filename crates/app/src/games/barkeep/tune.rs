//! A saloon rag in C: sixteen bars of two beats, eight steps to the bar.

use crate::prelude::*;

pub(super) const STEPS_A_MINUTE: f32 = 360.0;

const MELODY: &str = "\
    D#5 E5 G5 E5 - G5 A5 G5    C6 - G5 E5 - - . .      E5 F5 E5 C#5 - E5 A5 G5  - - E5 - C#5 - A4 . \
    D5 F#5 A5 F#5 - A5 C6 A5   B5 - G5 F5 - D5 B4 D5   C5 E5 G5 A5 - G5 E5 C5   D5 - - . G4 A4 B4 D5 \
    D#5 E5 G5 E5 - G5 A5 G5    C6 - Bb5 G5 - E5 G5 Bb5 A5 - F5 C5 - F5 A5 C6    - - A5 F#5 - D#5 F#5 A5 \
    G5 - E5 G5 A5 - E5 C#5     D5 F#5 A5 G5 - F5 D5 B4 C5 - E5 G5 - A5 G5 E5    C5 - . G4 C5 - . .";

const BASS: &str = "\
    C3 - . . G2 - . .   C3 - . . G2 - G#2 -  A2 - . . E2 - . .   A2 - . . C#3 - . . \
    D3 - . . A2 - . .   G2 - . . B2 - . .    C3 - . . E2 - . .   G2 - . . A2 - B2 - \
    C3 - . . G2 - . .   C3 - . . E2 - . .    F2 - . . A2 - . .   F#2 - . . A2 - . . \
    G2 - . . A2 - . .   D3 - . . G2 - . .    C3 - . . G2 - . .   C3 - . G2 C3 - . .";

/// One chord on each off-beat.
const STRIDE: &str = "\
    . . G3+C4+E4 . . . G3+C4+E4 .     . . G3+C4+E4 . . . G3+C4+E4 . \
    . . G3+C#4+E4 . . . G3+C#4+E4 .   . . G3+C#4+E4 . . . G3+A3+E4 . \
    . . F#3+C4+D4 . . . F#3+C4+D4 .   . . F3+B3+D4 . . . F3+B3+D4 . \
    . . G3+C4+E4 . . . G3+C4+E4 .     . . F3+B3+D4 . . . . . \
    . . G3+C4+E4 . . . G3+C4+E4 .     . . G3+Bb3+E4 . . . G3+Bb3+C4 . \
    . . A3+C4+F4 . . . A3+C4+F4 .     . . A3+C4+D#4 . . . A3+C4+D#4 . \
    . . G3+C4+E4 . . . G3+C#4+E4 .    . . F#3+C4+D4 . . . F3+B3+D4 . \
    . . G3+C4+E4 . . . G3+C4+E4 .     G3+C4+E4 . . . G3+C4+E4 . . .";

pub(super) const RAG: Tune = Tune {
    steps_a_minute: STEPS_A_MINUTE,
    parts: &[
        Part { voice: Tone::new(Wave::Triangle, 0.0, 0.0).gain(0.15), notes: MELODY },
        // The clack of an old piano's hammers.
        Part {
            voice: Tone::new(Wave::Square, 0.0, 0.11).gain(0.03).muffled(2600.0),
            notes: MELODY,
        },
        Part { voice: Tone::new(Wave::Triangle, 0.0, 0.0).gain(0.21), notes: BASS },
        Part { voice: Tone::new(Wave::Saw, 0.0, 0.2).gain(0.045).muffled(1300.0), notes: STRIDE },
        Part {
            voice: Tone::new(Wave::Noise, 0.0, 0.05).gain(0.045),
            notes: "C4 . A7 . C4 . A7 A8  C4 . A7 A8 C4 A8 A7 .",
        },
    ],
};
