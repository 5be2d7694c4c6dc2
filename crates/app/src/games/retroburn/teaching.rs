//! The how-to-play page, and the prompts that talk a first flight down.

use crate::prelude::*;
use fairstep_render::retroburn::{sketch_burn, sketch_limits, sketch_pads, sketch_steering};
use fairstep_sim::Game;
use fairstep_sim::retroburn::{Phase, Retroburn};

pub(super) const LESSONS: &[Lesson] = &[
    Lesson { picture: sketch_burn, text: "Hold {burn} to slow your fall. Fuel left over scores." },
    Lesson { picture: sketch_steering, text: "Lean with {left} and {right}. Then burn to steer." },
    Lesson { picture: sketch_limits, text: "Touch down with a tick on Fall, Drift and Tilt." },
    Lesson { picture: sketch_pads, text: "Put both feet on one pad. Narrow pads pay the most." },
];

/// How long a control must be held to count as tried, and a prompt stays to be read.
const TRIED_SECONDS: f32 = 0.3;
const READ_SECONDS: f32 = 1.5;
/// A climb faster than this, in m/s, is a mistake.
const CLIMB: f64 = 3.0;

/// What a new player has tried, and what they were last told.
#[derive(Default)]
pub struct Coach {
    burned_for: f32,
    turned_for: f32,
    advice: &'static str,
    advised_for: f32,
}

/// Such a run starts under a prompt of the engine's, perhaps just over a pad.
pub(super) fn was_taken_over(desk: &Desk<Retroburn>) -> bool {
    matches!(desk.purpose(), Purpose::Practice { .. })
}

pub(super) fn prompt(desk: &mut Desk<Retroburn>) -> Option<String> {
    if desk.game().phase() == Phase::Landed {
        desk.finish_learning();
    }
    if desk.game().phase() != Phase::Flying {
        let crashed = desk.game().phase() == Phase::Crashed;
        return (crashed && desk.is_learning()).then(|| "Press {burn} to try again".to_owned());
    }
    // Changed only as a flight begins, so that the picture does not jump at the landing.
    desk.look().prompting = desk.is_learning() || was_taken_over(desk);
    if !desk.is_learning() {
        return None;
    }
    let (dt, (throttle, turn)) = (desk.frame_seconds(), desk.game().controls());
    let (urgent, flying) = (is_falling_hard(desk.game()), advice(desk.game()));
    let climbing = throttle > 0 && desk.game().readouts().descent.value < -CLIMB;
    let coach = desk.host();
    coach.burned_for += dt * f32::from(throttle > 0);
    coach.turned_for += dt * f32::from(turn != 0);
    coach.advised_for += dt;
    let wanted = if coach.burned_for < TRIED_SECONDS || urgent {
        "Hold {burn} to slow your fall"
    } else if climbing {
        "Let go of {burn} to come down"
    } else if coach.turned_for < TRIED_SECONDS {
        "Lean with {left} and {right}"
    } else {
        flying
    };
    if wanted != coach.advice && (coach.advice.is_empty() || coach.advised_for > READ_SECONDS) {
        (coach.advice, coach.advised_for) = (wanted, 0.0);
    }
    Some(coach.advice.to_owned())
}

/// Whether the fall is outside its limit, and would end within a few seconds.
fn is_falling_hard(game: &Retroburn) -> bool {
    let descent = game.readouts().descent;
    descent.outside && game.altitude(game.now()) < 5.0 * descent.value
}

fn advice(game: &Retroburn) -> &'static str {
    let (readouts, craft) = (game.readouts(), game.pose(game.now()).position);
    if !game.site().pads.iter().any(|pad| pad.spans(craft)) {
        "Lean and burn toward a green pad"
    } else if readouts.drift.outside && readouts.drift.value > 0.0 {
        "Lean left and burn to stop drifting"
    } else if readouts.drift.outside {
        "Lean right and burn to stop drifting"
    } else if readouts.tilt.outside {
        "Now straighten up"
    } else {
        "Ease down with short burns"
    }
}
