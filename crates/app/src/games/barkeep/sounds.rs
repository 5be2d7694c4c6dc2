//! The sound of each event, of sliding mugs, and of the band. What has a pitch is in the rag's key.

use super::tune::STEPS_A_MINUTE;
use crate::prelude::*;
use Wave::{Noise, Saw, Sine, Square, Triangle};
use fairstep_sim::Game;
use fairstep_sim::barkeep::{Barkeep, CustomerKind, Event, ItemKind, Loss, Stage as Part};

const BELL: Tone = Tone::new(Sine, 0.0, 0.3).gain(0.16);
const PIANO: Tone = Tone::new(Triangle, 0.0, 0.32).gain(0.24);
const HORN: Tone = Tone::new(Saw, 0.0, 0.3).gain(0.14).muffled(1800.0).swell(0.02);
const KNOCK: Tone = Tone::new(Sine, 190.0, 0.08).glide(110.0).gain(0.22);

/// Serves climb this scale as the streak nears the next multiplier.
const LADDER: [&str; 10] = ["G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6"];
const TRUMPET: [&str; 12] =
    ["G4", "C5", "E5", "G5", "G5", "E5", "A5", "G5", "E5", "D5", "E5", "C5"];

pub(super) fn of_event(game: &Barkeep, event: Event, tones: &mut Vec<Tone>) {
    let hiss = |pitch, seconds, gain| Tone::new(Noise, pitch, seconds).gain(gain);
    match event {
        Event::RoundBegan { .. } => tones.extend(BELL.run("G6 G6", 0.13)),
        Event::Walked { bar } => {
            tones.push(Tone::new(Triangle, 300.0 - 35.0 * f32::from(bar), 0.06).gain(0.16));
        }
        Event::Poured { .. } => tones.extend([
            hiss(1400.0, 0.18, 0.14).glide(3200.0),
            Tone::new(Sine, 260.0, 0.14).glide(620.0).gain(0.2),
        ]),
        Event::Entered { who, .. } => {
            let voice = match who {
                CustomerKind::Plain => 220.0,
                CustomerKind::Hurried => 440.0,
                CustomerKind::Thirsty => 294.0,
                CustomerKind::Burly => 110.0,
            };
            let hail = Tone::new(Square, voice, 0.12).glide(voice * 1.33).muffled(900.0);
            tones.extend([KNOCK.gain(0.1), hail.gain(0.07).after(0.05)]);
        }
        Event::Served { .. } => {
            let step = game.tuning().streak_step;
            let rung = (game.streak() + step - 1) % step * LADDER.len() as u32 / step;
            tones.push(KNOCK);
            tones.extend(PIANO.run(LADDER[rung as usize], 0.0));
        }
        Event::Left { .. } => tones.push(hiss(700.0, 0.2, 0.08).glide(300.0).swell(0.05)),
        Event::EmptySent { .. } => tones.push(Tone::new(Sine, 880.0, 0.06).gain(0.08)),
        Event::Teetered { .. } => {
            tones.extend(Tone::new(Square, 0.0, 0.06).gain(0.1).run("B5 F6 B5 F6 B5", 0.07));
        }
        Event::Caught { .. } => tones.extend(BELL.run("E6 C7", 0.04)),
        Event::MugLost { cause, .. } => {
            tones.extend([hiss(5200.0, 0.45, 0.26), KNOCK]);
            tones.extend(BELL.gain(0.06).run("F#7 C7 G#7 D7", 0.05));
            tones.push(match cause {
                Loss::Unserved => Tone::new(Saw, 150.0, 0.45).glide(75.0).gain(0.18).muffled(800.0),
                Loss::Dropped => Tone::new(Triangle, 400.0, 0.3).glide(110.0).gain(0.18),
                Loss::Spilled => hiss(900.0, 0.45, 0.18).glide(300.0),
            });
        }
        Event::MultiplierRose { .. } => tones.extend(BELL.after(0.1).run("C6 E6 G6 C7", 0.06)),
        Event::TipSent { .. } => tones.extend(BELL.gain(0.1).run("E7 G7 E7 G7", 0.07)),
        Event::TipCaught { .. } => tones.extend(BELL.gain(0.2).run("B6 E7", 0.08)),
        Event::TipMissed { .. } => tones.extend(BELL.gain(0.07).run("E7 C7 A6", 0.09)),
        Event::BandBegan => tones.extend([hiss(7000.0, 0.7, 0.14), KNOCK]),
        Event::BandEnded => tones.extend(HORN.run("G4 C5", 0.12).chain([hiss(7000.0, 0.4, 0.1)])),
        Event::RoundCleared { .. } => tones.extend(PIANO.run("G4 C5 E5 G5 E5 G5 C6", 0.1)),
        Event::BonusBegan { .. } => tones.extend(HORN.run("C5 C5 G5", 0.11)),
        Event::CanRaised { .. } => tones.push(Tone::new(Sine, 330.0, 0.1).glide(880.0).gain(0.16)),
        Event::CanHit { .. } => tones.extend([
            Tone::new(Square, 620.0, 0.14).gain(0.11),
            Tone::new(Triangle, 1710.0, 0.25).gain(0.14),
            hiss(3000.0, 0.08, 0.16),
        ]),
        Event::CanMissed { .. } => tones.push(Tone::new(Sine, 520.0, 0.2).glide(180.0).gain(0.16)),
        Event::ShotMissed { .. } => tones.push(hiss(900.0, 0.2, 0.1).glide(400.0)),
        Event::BonusEnded { hits, cans, .. } => {
            tones.extend(
                HORN.run(if hits == cans { "C5 E5 G5 C6 G5 C6 E6" } else { "E5 D5 C5" }, 0.11),
            );
        }
        Event::GameOver { .. } => {
            tones.extend(HORN.after(0.4).run("G3 F#3 F3", 0.3));
            tones.push(
                Tone::new(Saw, note("E3"), 1.0).glide(150.0).gain(0.16).muffled(1200.0).after(1.3),
            );
        }
    }
}

/// Glass on wood, and the band's trumpet and tuba, which last exactly as long as the band does.
pub(super) fn drones(game: &Barkeep) -> Vec<Drone> {
    let sliding = game.items().iter().filter(|item| item.kind != ItemKind::Can && !item.teetering);
    let gain = 0.012 * sliding.count().min(3) as f32;
    let slide = Drone { wave: Noise, pitch: 650.0, gain, ..Drone::default() };

    let phase = game.phase();
    let steps = (game.now() - phase.began).seconds() as f32 * STEPS_A_MINUTE / 60.0;
    let blown = |share: f32| f32::from(phase.stage == Part::Band && share < 0.7);
    let pitch = note(TRUMPET[steps as usize % TRUMPET.len()]);
    let trumpet = Drone { wave: Saw, pitch, cutoff: 2400.0, gain: 0.11 * blown(steps.fract()) };
    let pitch = note(["C3", "G2"][steps as usize / 2 % 2]);
    let tuba =
        Drone { wave: Square, pitch, cutoff: 500.0, gain: 0.1 * blown((steps / 2.0).fract()) };
    vec![slide, trumpet, tuba]
}
