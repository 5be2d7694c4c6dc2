//! Running and drawing no more frames than are needed.

use crate::ArcadeSystems;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::camera::CameraRenderGraph;
use bevy::winit::{UpdateMode, WinitSettings};
use fairstep_render::{PaintPass, Workload};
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

/// Marks the camera that shows the arcade.
#[derive(Component)]
pub(super) struct Paced;

/// Draws nothing, which leaves the last picture in the window.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct NoPass;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, pace.after(ArcadeSystems::Report));
    app.sub_app_mut(RenderApp).init_schedule(NoPass);
}

fn pace(
    redraw: Res<Redraw>,
    pads: Query<(), With<Gamepad>>,
    other_cameras: Query<&Camera, Without<Paced>>,
    workload: Res<Workload>,
    mut settings: ResMut<WinitSettings>,
    mut graph: Single<&mut CameraRenderGraph, With<Paced>>,
    mut doze: Local<Option<(Instant, u64)>>,
) {
    let (now, still) = (Instant::now(), redraw.0 <= 0.0);
    // A frame that comes before its time may be the system asking for the picture again.
    let slept = doze.is_some_and(|(end, drawn)| now >= end && drawn == workload.figures_drawn);
    if still && slept && !other_cameras.iter().any(|camera| camera.is_active) {
        graph.set(NoPass);
    } else {
        graph.set(PaintPass);
    }
    let wait = if pads.is_empty() { DOZE } else { DOZE_WITH_PAD };
    *doze = still.then_some((now + wait - JITTER, workload.figures_drawn));
    let mode = if still { UpdateMode::reactive_low_power(wait) } else { UpdateMode::Continuous };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
