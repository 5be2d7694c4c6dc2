//! The curtain between scenes, behind which a new one is baked over a few frames.

use crate::ArcadeSystems;
use crate::platform::{CURTAIN_Z, Redraw, Viewport};
use crate::session::Navigation;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use fairstep_render::prelude::*;
use fairstep_render::{PaintPlan, Studio, Surface, TileAtlas};
use std::time::Duration;

/// How long it takes to fade. The scene plays from its first frame.
const FADE_SECONDS: f32 = 0.25;
/// A scene has all of its figures by this frame.
const LEAST_FRAMES: u32 = 3;
/// After this long it fades, however much is left to bake.
const LONGEST_WAIT: f32 = 0.6;
/// A frame that takes less than this had time to bake more.
const QUICK_FRAME: Duration = Duration::from_millis(18);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(ArcadeSystems::DrawPage));
}

struct Curtain {
    surface: Entity,
    /// The scene's number, and whether a run was on the screen, in the last frame.
    scene: Option<(u32, bool)>,
    /// The frames and the seconds for which it has been shut, while it is.
    shut: Option<(u32, f32)>,
    fading_for: f32,
    /// By the machine's clock, since it is the machine's speed that matters.
    last_frame: Instant,
}

impl FromWorld for Curtain {
    fn from_world(world: &mut World) -> Self {
        let surface = world.spawn(Surface::default()).id();
        Self {
            surface,
            scene: None,
            shut: None,
            fading_for: FADE_SECONDS,
            last_frame: Instant::now(),
        }
    }
}

fn show(
    mut studio: Studio,
    mut curtain: Local<Curtain>,
    (mut atlas, plan): (ResMut<TileAtlas>, Res<PaintPlan>),
    (navigation, viewport): (Res<Navigation>, Res<Viewport>),
    (mut redraw, time): (ResMut<Redraw>, Res<Time<Virtual>>),
) {
    let (scene, dt) = ((navigation.scenes, navigation.shows_run()), time.delta_secs());
    // The first scene needs no curtain.
    if curtain.scene.replace(scene).is_some_and(|last| last != scene) {
        (curtain.shut, curtain.fading_for) = (Some((0, 0.0)), 0.0);
    }
    let waits = |&(frames, seconds): &(u32, f32)| {
        frames <= LEAST_FRAMES || !plan.is_whole() && seconds < LONGEST_WAIT
    };
    curtain.shut = curtain.shut.map(|(frames, seconds)| (frames + 1, seconds + dt)).filter(waits);
    let took = std::mem::replace(&mut curtain.last_frame, Instant::now()).elapsed();
    let growth = if took < QUICK_FRAME && !plan.is_whole() { 2.0 } else { 1.0 };
    atlas.allowance = curtain.shut.map(|_| atlas.allowance.map_or(1.0, |last| last * growth));
    curtain.fading_for += if curtain.shut.is_some() { 0.0 } else { dt };

    let opacity = 1.0 - ease::smooth(curtain.fading_for / FADE_SECONDS);
    studio.draw(curtain.surface, viewport.port(CURTAIN_Z), |stage| {
        if curtain.fading_for < FADE_SECONDS {
            let wash = Wash { size: viewport.size(), ink: theme::MENU.ground };
            stage.show(0u8, wash, Place::fixed(Vec2::ZERO, 2.0).faded(opacity));
            redraw.request();
        }
    });
}
