//! The whole app reaches the same state from the same timed input, whatever its frames are.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use fairstep::Playable;
use fairstep_sim::retroburn::Retroburn;
use fairstep_sim::{Dice, Game, Seat};
use fairstep_tests::{Rig, for_each_game};
use serde_json::json;
use std::time::Duration;

/// A sixth of a second is a whole number of frames at 30, 60 and 144 a second, so a key can go
/// down at the same instant under each. It is rounded up, to hold exactly 20 steps.
const BEAT_NANOS: u64 = 166_666_667;
const BEATS: u32 = 60;
const KEYS: [KeyCode; 5] =
    [KeyCode::ArrowUp, KeyCode::ArrowDown, KeyCode::ArrowLeft, KeyCode::ArrowRight, KeyCode::Space];

/// Plays one beat in `frames` even frames, or with none in uneven ones of up to 60 ms.
fn beat(rig: &mut Rig, frames: Option<u64>, dice: &mut Dice) {
    let mut left = BEAT_NANOS;
    while left > 0 {
        let length = frames
            .map_or_else(|| dice.below(60_000_000).into(), |frames| BEAT_NANOS.div_ceil(frames));
        rig.frame_of(Duration::from_nanos(length.min(left)));
        left -= length.min(left);
    }
}

/// The state's hash and the count of inputs, at each frame rate, after `act` before each beat.
fn at_every_frame_rate<G: Playable>(act: impl Fn(&mut Rig, &mut Dice)) {
    let ends = [Some(5), Some(10), Some(24), None].map(|frames| {
        let mut rig = Rig::new(Some(G::ID));
        let (script, uneven) = (&mut Dice::new(4, "script"), &mut Dice::new(4, "frames"));
        for _ in 0..BEATS {
            act(&mut rig, script);
            beat(&mut rig, frames, uneven);
            if rig.run::<G>().is_over() {
                break;
            }
        }
        let run = rig.run::<G>();
        (run.hash(), run.game().now(), run.recording().acts.len())
    });
    assert!(ends.iter().all(|end| *end == ends[0]) && ends[0].2 > 0, "{}: {ends:?}", G::ID);
}

#[test]
fn keys_give_the_same_state_at_every_frame_rate() {
    fn check<G: Playable>() {
        at_every_frame_rate::<G>(|rig, dice| {
            KEYS.into_iter().for_each(|key| rig.key(key, false));
            rig.key(KEYS[dice.below(5) as usize], true);
        });
    }
    for_each_game!(check);
}

#[test]
fn inputs_between_frames_give_the_same_state_at_every_frame_rate() {
    fn check<G: Playable>() {
        at_every_frame_rate::<G>(|rig, dice| {
            let run = rig.run::<G>();
            let at = run.game().now() + fairstep_sim::Span::from_seconds(dice.unit() / 6.0);
            run.queue(at, Seat::FIRST, run.game().random_input(dice));
        });
    }
    for_each_game!(check);
}

#[test]
fn a_press_counts_once_whether_its_frame_holds_no_step_one_or_several() {
    for millis in [1, 9, 90] {
        let mut rig = Rig::new(Some("barkeep"));
        rig.key(KeyCode::ArrowDown, true);
        rig.key(KeyCode::ArrowDown, false);
        (0..30).for_each(|_| rig.frame_of(Duration::from_millis(millis)));
        let inputs: Vec<_> =
            rig.trace.all("input").iter().map(|line| line["input"].clone()).collect();
        assert_eq!(inputs, [json!("down")], "{millis} ms frames");
    }
}

#[test]
fn a_burn_shorter_than_a_frame_still_burns_and_then_stops() {
    for millis in [1, 9, 90] {
        let mut rig = Rig::new(Some("retroburn"));
        let full = rig.run::<Retroburn>().game().fuel();
        rig.key(KeyCode::Space, true);
        rig.key(KeyCode::Space, false);
        (0..20).for_each(|_| rig.frame_of(Duration::from_millis(millis)));
        let game = rig.run::<Retroburn>().game();
        assert!(game.fuel() < full && game.power() == 0.0, "{millis} ms frames");
    }
}

#[test]
fn a_stall_plays_no_more_than_a_tenth_of_a_second() {
    let mut rig = Rig::new(Some("retroburn"));
    rig.frame_of(Duration::from_secs(5));
    assert_eq!(rig.run::<Retroburn>().game().now().seconds(), 0.1);
}

#[test]
fn a_cancelled_touch_lets_go_and_leaves_the_other_finger_down() {
    let mut rig = Rig::new(Some("retroburn"));
    rig.tap_at(vec2(600.0, 300.0));
    let [left, burn] = ["left", "burn"].map(|id| rig.trace.place_of(id));
    rig.finger(1, TouchPhase::Started, left);
    rig.finger(2, TouchPhase::Started, burn);
    rig.frames(3);
    rig.finger(1, TouchPhase::Canceled, left);
    rig.frames(3);
    assert_eq!(rig.trace.last("input")["input"], json!({ "turn": 0 }));
    assert_eq!(rig.run::<Retroburn>().game().power(), 1.0);
}
