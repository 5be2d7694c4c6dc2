//! Running and drawing no more frames than are needed.

use crate::ArcadeSystems;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};
use fairstep_render::Workload;
use std::time::Duration;

/// How long a still screen waits for its next frame. Only pads cannot wake it themselves.
const DOZE: Duration = Duration::from_millis(1000);
const DOZE_WITH_PAD: Duration = Duration::from_millis(50);
/// A window that comes back into sight wakes itself.
const DOZE_HIDDEN: Duration = Duration::from_secs(30);
/// How early a frame may seem to come at the end of a doze.
const JITTER: Duration = Duration::from_millis(5);

/// How long frames keep coming after the last change, so that short animations end.
const AWAKE_SECONDS: f32 = 0.5;

/// The real seconds for which frames are still to be drawn.
#[derive(Resource)]
pub(crate) struct Redraw(f32);

impl Default for Redraw {
    fn default() -> Self {
        Self(AWAKE_SECONDS)
    }
}

impl Redraw {
    /// Asks for more frames, because something is moving.
    pub(crate) fn request(&mut self) {
        self.0 = AWAKE_SECONDS;
    }
}

/// Since when the window has been minimised or covered. A browser stops a hidden tab by itself.
#[derive(Resource, Default)]
pub(crate) struct Hidden(pub(crate) Option<Instant>);

pub(super) fn count_down(mut redraw: ResMut<Redraw>, time: Res<Time<Virtual>>) {
    redraw.0 -= time.delta_secs();
}

/// How a still screen is waiting.
#[derive(Resource, Default)]
pub(super) struct Dozing {
    /// When the wait ends, and how many figures had been drawn as it began.
    until: Option<(Instant, u64)>,
    /// Whether this frame came only because it did, and has nothing new to show.
    pub(super) has_slept: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dozing>().add_systems(Update, pace.after(ArcadeSystems::Report));
}

fn pace(
    (redraw, hidden): (Res<Redraw>, Res<Hidden>),
    pads: Query<(), With<Gamepad>>,
    workload: Res<Workload>,
    mut settings: ResMut<WinitSettings>,
    mut dozing: ResMut<Dozing>,
) {
    let now = Instant::now();
    // Pausing and saving take a few frames first.
    let is_unseen = hidden.0.is_some_and(|since| (now - since).as_secs_f32() > AWAKE_SECONDS);
    let still = redraw.0 <= 0.0 || is_unseen;
    // A frame that comes before its time may be the system asking for the picture again.
    let slept = |(end, drawn)| now >= end && drawn == workload.figures_drawn;
    dozing.has_slept = still && dozing.until.is_some_and(slept);
    let wait = match (is_unseen, pads.is_empty()) {
        (true, _) => DOZE_HIDDEN,
        (false, true) => DOZE,
        (false, false) => DOZE_WITH_PAD,
    };
    dozing.until = still.then_some((now + wait - JITTER, workload.figures_drawn));
    let mode = if still { UpdateMode::reactive_low_power(wait) } else { UpdateMode::Continuous };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
