//! Notices, shown one at a time over everything.

use super::Pill;
use crate::ArcadeSystems;
use crate::platform::{NOTICE_Z, Notice, Redraw, Viewport};
use bevy::prelude::*;
use fairstep_render::theme::{MARGIN, MENU};
use fairstep_render::{Place, Studio, Surface};
use std::collections::VecDeque;

const MOST_NOTICES: usize = 4;

#[derive(Resource)]
struct Notices {
    waiting: VecDeque<String>,
    /// Real seconds for which the first has shown.
    age: f32,
    surface: Entity,
}

pub(super) fn plugin(app: &mut App) {
    let surface = app.world_mut().spawn(Surface::default()).id();
    app.insert_resource(Notices { waiting: default(), age: 0.0, surface })
        .add_systems(Update, show.in_set(ArcadeSystems::Report));
}

fn show(
    mut arrived: MessageReader<Notice>,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
    mut studio: Studio,
    viewport: Res<Viewport>,
    time: Res<Time<Virtual>>,
) {
    let Notices { waiting, age, surface } = &mut *notices;
    for Notice(text) in arrived.read() {
        if !waiting.contains(text) && waiting.len() < MOST_NOTICES {
            waiting.push_back(text.clone());
        }
    }
    let Some(text) = waiting.front().cloned() else { return };
    redraw.request();
    *age += time.delta_secs();
    // Time enough to read it.
    let left = 1.5 + 0.06 * text.len() as f32 - *age;
    let (safe, opacity) = (viewport.safe(), (age.min(left) / 0.15).min(1.0));
    studio.draw(*surface, viewport.port(NOTICE_Z), |stage| {
        if left > 0.0 {
            let pill = Pill { text, room: safe.width() - 2.0 * MARGIN, palette: MENU };
            let at = vec2(safe.center().x, safe.min.y + MARGIN + pill.size().y / 2.0);
            stage.show(0u8, pill, Place::fixed(at, 3.0).faded(opacity));
        }
    });
    if left <= 0.0 {
        waiting.pop_front();
        *age = 0.0;
    }
}
