//! Engines, knocks and a surf-rock tune.

use crate::prelude::*;
use Wave::{Noise, Saw, Sine, Square, Triangle};
use fairstep_sim::Seat;
use fairstep_sim::dustup::{Car, Dustup, Event, PickupKind, Surface};

/// Sixteen bars in E minor, in quavers: a twanging call and answer, and then a climb.
pub const TUNE: Tune = Tune {
    steps_a_minute: 304.0,
    parts: &[
        Part {
            voice: Tone::new(Square, 0.0, 0.0).gain(0.085).muffled(2100.0),
            notes: "E4 - . G4 A4 Bb4 B4 -    D5 B4 - A4 G4 - E4 .    G4 - . E4 G4 A4 - G4     E4 - - - . . B3 D4 \
                    E4 - . G4 A4 - C5 -      E5 C5 - B4 A4 - G4 .    F#4 - . A4 B4 - D#5 -    B4 - - - . B4 C5 D5 \
                    E5 - - G5 - - E5 -       F#5 - - D5 - - A4 -     B4 - D5 G5 - F#5 D5 -    E5 - - - . B4 C5 D5 \
                    E5 - - G5 - - A5 G5      F#5 - - D#5 - - B4 -    E5 D5 B4 Bb4 A4 G4 E4 D4  E4 - - . E4 . . .",
        },
        Part {
            voice: Tone::new(Triangle, 0.0, 0.0).gain(0.2),
            notes: "E2 . E2 G2 B2 . A2 G2    E2 . E2 G2 B2 . D3 B2   C3 . C3 G2 C3 . D3 D3    E2 . E2 G2 B2 . G2 E2 \
                    A2 . A2 C3 E3 . D3 C3    A2 . A2 C3 E3 . C3 A2   B2 . B2 F#2 B2 . A2 F#2  B2 . B2 B2 B2 A2 G2 B2 \
                    C3 . C3 G2 C3 . E3 C3    D3 . D3 A2 D3 . A2 F#2  G2 . G2 B2 D3 . B2 G2    E2 . E2 G2 B2 . A2 B2 \
                    C3 . C3 G2 C3 . E3 C3    B2 . B2 F#2 B2 . D#3 B2 E3 . D3 . B2 . G2 .      E2 - - . E2 . B2 D3",
        },
        Part {
            voice: Tone::new(Saw, 0.0, 0.16).gain(0.04).muffled(1300.0),
            notes: ". . G3+B3 . . G3+B3 . .    . . G3+B3 . . G3+B3 . .    . . G3+C4 . . G3+C4 . .    . . G3+B3 . . G3+B3 . . \
                    . . A3+C4 . . A3+C4 . .    . . A3+C4 . . A3+C4 . .    . . A3+D#4 . . A3+D#4 . .  . . A3+D#4 . A3+D#4 . . . \
                    C4+E4 . . C4+E4 . . C4+E4 .  A3+F#4 . . A3+F#4 . . A3+F#4 .  B3+D4 . . B3+D4 . . B3+D4 .  B3+G4 . . B3+G4 . . B3+G4 . \
                    C4+E4 . . C4+E4 . . C4+E4 .  A3+D#4 . . A3+D#4 . . A3+D#4 .  G3+B3 . . . . . . .  G3+B3 . . . G3+B3 . . .",
        },
        Part { voice: Tone::new(Sine, 2.0, 0.1).glide(1.0).gain(0.16), notes: "A2 . . . A2 . . ." },
        Part {
            voice: Tone::new(Noise, 0.0, 0.08).gain(0.06),
            notes: ". . A6 A6 . . A6 .  . . A6 A6 . . A6 .  . . A6 A6 . . A6 .  . . A6 A6 . A6 E6 A5",
        },
        Part { voice: Tone::new(Noise, 0.0, 0.03).gain(0.025), notes: "A8 A8" },
    ],
};

const CHIME: Tone = Tone::new(Triangle, 440.0, 0.2).gain(0.2);
const BRASS: Tone = Tone::new(Saw, 440.0, 0.38).gain(0.14).muffled(2600.0);
const CHEER: Tone = Tone::new(Noise, 1300.0, 2.2).swell(0.4).gain(0.16);

/// How loud a rival is, beside a person.
const RIVAL: f32 = 0.35;
/// The cells a second that each gear covers.
const GEAR: f32 = 6.5;

pub fn fanfare() -> impl Iterator<Item = Tone> {
    let chord = Tone::new(Saw, 440.0, 1.2).gain(0.08).muffled(2600.0).after(0.55);
    BRASS.run("B4 E5 G#5 E5 G#5", 0.11).chain(chord.run("E4 G#4 E5 B5", 0.0)).chain([CHEER])
}

fn presence(car: &Car) -> f32 {
    if car.entry().is_person() { 1.0 } else { RIVAL }
}

pub fn of_event(race: &Dustup, event: &Event, tones: &mut Vec<Tone>) {
    let near = |seat: Seat| presence(race.car(seat));
    let force = |impact: f64| (impact as f32 / 10.0).clamp(0.2, 1.0);
    match *event {
        Event::Count { .. } => {
            tones.push(Tone::new(Square, note("E5"), 0.28).gain(0.16).muffled(2400.0))
        }
        Event::Go => {
            tones.extend(Tone::new(Square, 1.0, 0.8).gain(0.12).muffled(3200.0).run("B5 E6", 0.0));
            tones.push(CHEER.gain(0.1));
        }
        Event::Jumped { seat } => {
            tones.push(
                Tone::new(Noise, 700.0, 0.22).glide(1900.0).swell(0.06).gain(0.08 * near(seat)),
            );
        }
        Event::Landed { seat, impact, .. } => {
            let gain = force(impact) * near(seat);
            tones.push(Tone::new(Sine, 125.0, 0.18).glide(48.0).gain(0.36 * gain));
            tones.push(Tone::new(Noise, 420.0, 0.16).gain(0.18 * gain));
        }
        Event::Bumped { seat, other, impact, .. } => {
            let gain = force(impact) * near(seat).max(other.map_or(0.0, near));
            // Tin against tin, or a thud into rubber.
            let (wave, pitch, hiss) =
                other.map_or((Triangle, 150.0, 600.0), |_| (Square, 230.0, 2600.0));
            tones.push(
                Tone::new(wave, pitch, 0.14).glide(pitch / 2.0).gain(0.25 * gain).muffled(1800.0),
            );
            tones.push(Tone::new(Noise, hiss, 0.1).gain(0.2 * gain));
        }
        Event::Nitro { seat } => {
            tones.push(
                Tone::new(Noise, 500.0, 1.0).glide(3600.0).swell(0.08).gain(0.26 * near(seat)),
            );
            tones.push(
                Tone::new(Saw, 110.0, 0.7).glide(440.0).gain(0.12 * near(seat)).muffled(1500.0),
            );
        }
        Event::Dropped { .. } => tones.push(Tone::new(Sine, 1500.0, 0.16).glide(800.0).gain(0.07)),
        Event::Collected { seat, pickup, .. } => {
            let notes = match pickup.kind {
                PickupKind::Nitro => "E5 B5",
                PickupKind::Grip => "G4 B4 D5",
                PickupKind::Prize => "B5 E6 G6 B6",
            };
            tones.extend(CHIME.gain(0.2 * near(seat)).run(notes, 0.06));
        }
        Event::PutBack { seat, .. } => {
            let slide = |from, to| Tone::new(Sine, from, 0.2).glide(to).gain(0.2 * near(seat));
            tones.extend([slide(760.0, 240.0), slide(300.0, 620.0).after(0.2)]);
        }
        Event::Lap { seat, lap, .. } => {
            let bell = lap + 1 == race.laps() && near(seat) > RIVAL;
            let notes = if bell { "B5 E6 B5 E6 B5 E6" } else { "G5 B5" };
            tones.extend(CHIME.gain(0.18 * near(seat)).run(notes, 0.09));
        }
        Event::Finished { seat, .. } if near(seat) == RIVAL => tones.push(CHEER.gain(0.07)),
        Event::Finished { place: 1, .. } => tones.extend(fanfare()),
        Event::Finished { .. } => {
            tones.extend(BRASS.run("G4 B4 A4 E4", 0.14).chain([CHEER.gain(0.1)]))
        }
        Event::TimeUp => tones.extend(BRASS.run("B3 Bb3 A3 E3", 0.2)),
    }
}

/// An engine climbs through each gear, and races when the wheels are free.
fn engine(race: &Dustup, car: &Car) -> Drone {
    let throttle = if car.is_boosting() { 1.0 } else { car.throttle() as f32 };
    let gears = car.speed() as f32 / GEAR;
    let free = car.is_airborne() || race.countdown().is_some();
    let revs = gears - 0.55 * gears.floor().min(2.0) + throttle * if free { 0.8 } else { 0.25 };
    // Seats are a little apart in pitch, so that two engines are heard as two.
    let idle = [58.0, 44.0, 50.0][car.entry().model as usize] + 2.5 * f32::from(car.seat().0);
    let (pitch, cutoff) = (idle * (1.0 + revs), 380.0 + 700.0 * throttle + 200.0 * revs);
    Drone { wave: Saw, pitch, cutoff, gain: (0.04 + 0.045 * throttle) * presence(car) }
}

/// The hiss of sliding tyres, and then three engines, people's first.
pub fn drones(race: &Dustup) -> Vec<Drone> {
    let mut cars: Vec<_> = race.cars().iter().collect();
    cars.sort_by_key(|car| !car.entry().is_person());
    let hiss = |car: &&Car| {
        let slide = if car.is_sliding() { (car.speed() as f32 / 16.0).min(1.0) } else { 0.0 };
        let pitch = match car.surface() {
            Surface::Tarmac => 2800.0,
            Surface::Ice | Surface::Snow => 4200.0,
            _ => 1300.0,
        };
        Drone { wave: Noise, pitch, cutoff: pitch, gain: 0.075 * slide * presence(car) }
    };
    let loudest = |a: &Drone, b: &Drone| a.gain.total_cmp(&b.gain);
    let skid = cars.iter().rev().map(hiss).max_by(loudest);
    let mut engines = cars.iter().map(|car| engine(race, car));
    let mut drones: Vec<_> = skid.into_iter().chain(engines.by_ref().take(2)).collect();
    // There is one voice left for the other two cars.
    drones.extend(engines.max_by(loudest));
    drones
}

#[test]
fn every_part_of_the_tune_fits_its_sixteen_bars() {
    for part in TUNE.parts {
        assert_eq!(128 % part.notes.split_whitespace().count(), 0, "{}", part.notes);
    }
}
