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

pub(super) fn pace(
    redraw: Res<Redraw>,
    pads: Query<(), With<Gamepad>>,
    workload: Res<Workload>,
    mut settings: ResMut<WinitSettings>,
    mut dozing: ResMut<Dozing>,
) {
    let (now, still) = (Instant::now(), redraw.0 <= 0.0);
    // A frame that comes before its time may be the system asking for the picture again.
    let slept = |(end, drawn)| now >= end && drawn == workload.figures_drawn;
    dozing.has_slept = still && dozing.until.is_some_and(slept);
    let wait = if pads.is_empty() { DOZE } else { DOZE_WITH_PAD };
    dozing.until = still.then_some((now + wait - JITTER, workload.figures_drawn));
    let mode = if still { UpdateMode::reactive_low_power(wait) } else { UpdateMode::Continuous };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
