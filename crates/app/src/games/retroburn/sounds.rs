//! Retroburn's effects, its engine and its tune.

use crate::prelude::*;
use fairstep_render::retroburn::RANGE_WARNING;
use fairstep_sim::Game;
use fairstep_sim::retroburn::{Event, FULL_TURN, Fault, Phase, Retroburn};

/// Space-age lounge in D minor, 16 bars: a gliding lead over a slow bossa and a satellite's blips.
pub(super) const TUNE: Tune = Tune {
    steps_a_minute: 184.0,
    parts: &[
        Part {
            voice: Tone::new(Wave::Sine, 0.0, 0.0).gain(0.13).swell(0.07),
            notes: "D5 - - A5 - - G5 F5  E5 - - - - . . .  D5 - - A5 - - Bb5 C6  A5 - - - - . . . \
                    Bb5 - - A5 - - G5 D5  F5 - - E5 - - D5 .  E5 - - - G5 - - -  C#5 - - - - . A4 C5 \
                    F5 - - C6 - - Bb5 A5  G5 - - - - . E5 G5  F5 - - D6 - - C6 Bb5  A5 - - - - . F5 A5 \
                    G5 - Bb5 - A5 - G5 -  F5 - D5 - F5 - G#5 -  A5 - - - E5 - C#5 -  D5 - - - - . . .",
        },
        Part {
            voice: Tone::new(Wave::Triangle, 0.0, 0.0).gain(0.17),
            notes: "D2 - . A2 A2 - . D2  D2 - . A2 A2 - . C3  Bb2 - . F2 F2 - . Bb2  Bb2 - . F2 F2 - . A2 \
                    G2 - . D3 D3 - . G2  G2 - . D3 D3 - . Bb2  A2 - . E2 E2 - . A2  A2 - . E2 G2 - . E2 \
                    F2 - . C3 C3 - . F2  E2 - . C3 C3 - . E2  Bb2 - . F2 F2 - . Bb2  A2 - . F2 F2 - . A2 \
                    G2 - . D3 D3 - . G2  Bb2 - . F2 F2 - . Bb2  A2 - . E2 E2 - . A2  D2 - . A2 D3 - A2 .",
        },
        Part {
            voice: Tone::new(Wave::Saw, 0.0, 0.0).gain(0.028).swell(0.25).muffled(900.0),
            notes: "F3+A3+E4 - - - - - - -  F3+A3+C4 - - - - - - -  F3+A3+D4 - - - - - - -  F3+Bb3+D4 - - - - - - - \
                    F3+Bb3+D4 - - - - - - -  G3+Bb3+D4 - - - - - - -  G3+A3+D4 - - - - - - -  G3+A3+C#4 - - - - - - - \
                    F3+A3+C4 - - - - - - -  G3+C4+E4 - - - - - - -  F3+Bb3+D4 - - - - - - -  F3+A3+C4 - - - - - - - \
                    G3+Bb3+D4 - - - - - - -  F3+G#3+D4 - - - - - - -  G3+A3+C#4 - - - - - - -  F3+A3+E4 - - - - - - -",
        },
        Part {
            voice: Tone::new(Wave::Sine, 0.0, 0.22).gain(0.035),
            notes: ". . . . . . . .  . . . . A6 D7 . A6  . . . . . . . .  . . . . D7 . A6 .",
        },
        Part {
            voice: Tone::new(Wave::Noise, 0.0, 0.05).gain(0.035),
            notes: "A6 . A8 A6 . A8 A6 .  A8 . A6 . A8 A6 . A8",
        },
    ],
};

pub(super) fn of_event(event: &Event, tones: &mut Vec<Tone>) {
    let beep = Tone::new(Wave::Square, 0.0, 0.14).gain(0.1).muffled(2400.0);
    let bell = Tone::new(Wave::Triangle, 0.0, 0.5).gain(0.17);
    match event {
        Event::Launched { retry, .. } => {
            tones.push(Tone::new(Wave::Noise, 500.0, 0.45).glide(2400.0).swell(0.1).gain(0.14));
            tones.extend(beep.run(if *retry { "A5 A5" } else { "D5 A5 D6" }, 0.11));
        }
        Event::FuelLow => tones.extend(beep.run("A5 F5 A5 F5", 0.17)),
        Event::TankDry => {
            tones.extend(Tone::new(Wave::Noise, 0.0, 0.09).gain(0.3).run("A3 F3 D3", 0.12));
            tones.push(Tone::new(Wave::Saw, 330.0, 0.8).glide(70.0).gain(0.14).muffled(1200.0));
        }
        Event::Landed { award, .. } => {
            tones.push(Tone::new(Wave::Sine, 130.0, 0.2).glide(55.0).gain(0.35));
            tones.push(Tone::new(Wave::Noise, 2600.0, 0.5).glide(900.0).gain(0.08));
            let fanfare = match award.multiplier {
                0..=1 => "F5 A5 C6",
                2..=3 => "F5 A5 C6 F6",
                _ => "F5 A5 C6 F6 C6 F6 A6",
            };
            tones.extend(bell.after(0.22).run(fanfare, 0.1));
        }
        Event::Crashed { faults, craft_left, .. } => {
            if faults.contains(&Fault::OutOfRange) {
                tones.push(Tone::new(Wave::Sine, 1400.0, 0.9).glide(200.0).gain(0.2));
                tones.push(Tone::new(Wave::Noise, 3000.0, 0.9).swell(0.2).gain(0.12));
            } else {
                tones.push(Tone::new(Wave::Noise, 700.0, 1.3).glide(70.0).gain(0.42));
                tones.push(Tone::new(Wave::Sine, 95.0, 0.6).glide(32.0).gain(0.32));
                tones.extend(beep.gain(0.05).after(0.3).run("G#6 D6 F6 B5", 0.16));
            }
            if *craft_left == 0 {
                tones.extend(bell.after(0.8).run("A4 F4 E4 D4", 0.26));
            }
        }
    }
}

/// The engine's roar and its rumble, the turning jets, and the warning of the range.
pub(super) fn drones(game: &Retroburn) -> Vec<Drone> {
    let (power, flying) = (game.power() as f32, f32::from(game.phase() == Phase::Flying));
    let turning = f32::from(game.controls().1.abs()) / f32::from(FULL_TURN);
    let straying = game.site().range_left(game.pose(game.now()).position) < RANGE_WARNING;
    let beeping = f32::from(straying && game.now().seconds() % 0.5 < 0.15);
    let drone = |wave, pitch, cutoff, gain: f32| Drone { wave, pitch, cutoff, gain: gain * flying };
    vec![
        drone(Wave::Noise, 160.0 + 260.0 * power, 2000.0, 0.3 * power.sqrt()),
        drone(Wave::Saw, 42.0 + 20.0 * power, 220.0, 0.12 * power),
        drone(Wave::Noise, 3800.0, 6000.0, 0.05 * turning),
        drone(Wave::Triangle, note("D6"), 4000.0, 0.09 * beeping),
    ]
}
