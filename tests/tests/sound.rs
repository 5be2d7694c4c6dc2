//! Every event is heard, and nothing clips or clicks. With `SOUND_DIR` set, each sound is also
//! written there as raw 32-bit floats at 44,100 Hz.

use fairstep::Playable;
use fairstep::sound::{MENU_TUNE, Mixer, Orders, SAMPLE_RATE, Tune};
use fairstep_sim::{Events, Player, Run, STEP, Setup, Time};
use fairstep_tests::for_each_game;
use std::collections::BTreeMap;

/// Gives the peak and the root mean square, in decibels of full scale.
fn measure(name: &str, samples: &[f32]) -> (f32, f32) {
    if let Some(folder) = std::env::var_os("SOUND_DIR") {
        let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
        std::fs::write(std::path::Path::new(&folder).join(format!("{name}.f32")), bytes).unwrap();
    }
    let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
    let power = samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32;
    let (peak, loudness) = (20.0 * peak.log10(), 10.0 * power.log10());
    println!("{name}: peak {peak:.1} dB, RMS {loudness:.1} dB");
    assert!(peak <= -1.0 && samples[0] == 0.0, "{name}");
    (peak, loudness)
}

fn render(mut orders: Orders, seconds: f32) -> Vec<f32> {
    let (mut mixer, mut samples) =
        (Mixer::default(), vec![0.0; (seconds * SAMPLE_RATE as f32) as usize]);
    mixer.take(&mut orders);
    mixer.fill(&mut samples);
    samples
}

fn loudness_of(name: &str, tune: Tune) -> f32 {
    let samples = render(Orders { tune, music: 1.0, ..Orders::default() }, tune.seconds());
    measure(&format!("{name}-tune"), &samples).1
}

#[test]
fn every_tune_keeps_its_parts_in_step_and_is_about_as_loud_as_the_menus() {
    fn check<G: Playable>() {
        let lengths = G::TUNE.parts.iter().map(|part| part.notes.split_whitespace().count());
        let longest = lengths.clone().max().unwrap();
        assert!(lengths.into_iter().all(|length| longest % length == 0), "{}", G::ID);
        let over_menu = loudness_of(G::ID, G::TUNE) - loudness_of("menu", MENU_TUNE);
        assert!((-2.5..1.9).contains(&over_menu), "{}: {over_menu} dB", G::ID);
    }
    for_each_game!(check);
    assert!((-27.0..-17.0).contains(&loudness_of("menu", MENU_TUNE)));
}

#[test]
fn every_event_has_a_sound_that_ends_in_silence() {
    fn check<G: Playable>() {
        let mut sounds = BTreeMap::new();
        for player in Player::ALL {
            let mut run = Run::<G>::played_by(Setup::new(1), player);
            let mut events = Events::default();
            while !run.is_over() && run.game().now() < Time::from_seconds(300.0) {
                run.advance(STEP * 8, &mut events);
                for event in events.drain() {
                    let kind = serde_json::to_value(&event.what).unwrap()["kind"]
                        .as_str()
                        .unwrap()
                        .to_owned();
                    let tones: &mut Vec<_> = sounds.entry(kind).or_default();
                    if tones.is_empty() {
                        run.game().sound(&event.what, tones);
                    }
                }
            }
        }
        for (kind, tones) in sounds {
            let samples = render(Orders { tones, effects: 1.0, ..Orders::default() }, 4.0);
            let (peak, _) = measure(&format!("{}-{kind}", G::ID), &samples);
            assert!(peak > -40.0 && samples.ends_with(&[0.0; 100]), "{} {kind}", G::ID);
        }
    }
    for_each_game!(check);
}

#[test]
fn ten_seconds_of_play_with_its_drones_and_music_stay_under_full_scale() {
    fn check<G: Playable>() {
        let mut run = Run::<G>::played_by(Setup::new(1), Player::ALL[3]);
        let (mut mixer, mut events) = (Mixer::default(), Events::default());
        let mut samples = vec![0.0; 10 * SAMPLE_RATE as usize];
        for frame in samples.chunks_mut(SAMPLE_RATE as usize / 60) {
            run.advance(STEP * 2, &mut events);
            let mut orders = Orders {
                drones: run.game().drones(),
                tune: G::TUNE,
                music: 1.0,
                effects: 1.0,
                tones: Vec::new(),
            };
            events.drain().for_each(|event| run.game().sound(&event.what, &mut orders.tones));
            mixer.take(&mut orders);
            mixer.fill(frame);
        }
        assert!(measure(&format!("{}-play", G::ID), &samples).1 < -10.0);
    }
    for_each_game!(check);
}
