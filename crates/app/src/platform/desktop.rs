//! Being a good neighbour on a desktop: fitting it, resting out of sight, and keeping it awake.

use super::{Hidden, WindowState};
use crate::ArcadeSystems;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowOccluded};
use bevy::winit::WINIT_WINDOWS;
use std::sync::mpsc::{Sender, channel};
use std::time::Instant;

/// The logical pixels that a task bar or a dock may take.
const PANELS: f32 = 72.0;
/// A window manager may take this many frames to put its frame round the window.
const FIRST_FRAMES: u32 = 30;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, notice_hiding)
        .add_systems(Update, keep_awake.in_set(ArcadeSystems::Report));
}

/// For a window that the arcade has made itself.
pub(super) fn fit_first_window(app: &mut App) {
    let is_early = |frames: Res<bevy::diagnostic::FrameCount>| frames.0 < FIRST_FRAMES;
    app.add_systems(First, fit.run_if(is_early));
}

fn ask<T>(window: Entity, question: impl FnOnce(&winit::window::Window) -> Option<T>) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| question(windows.get_window(window)?))
}

/// The largest size of the shape of `wanted` that fits a `screen` with its `frame`. A window with no
/// frame is on no desktop, and may fill the screen.
fn fitted(wanted: Vec2, frame: Vec2, screen: Vec2) -> Vec2 {
    let room = if frame == Vec2::ZERO { screen } else { screen - frame - PANELS };
    (wanted * (room / wanted).min_element().min(1.0)).floor()
}

fn fit(mut window: Single<(Entity, &mut Window), With<PrimaryWindow>>, _: NonSendMarker) {
    let (entity, window) = &mut *window;
    let sizes = ask(*entity, |window| {
        let monitor = window.current_monitor().filter(|it| it.size().height > 0)?;
        let is_free = window.fullscreen().is_none() && !window.is_maximized();
        let sizes = [window.inner_size(), window.outer_size(), monitor.size()];
        let logical = |size: winit::dpi::PhysicalSize<u32>| {
            uvec2(size.width, size.height).as_vec2() / window.scale_factor() as f32
        };
        is_free.then(|| sizes.map(logical))
    });
    let Some([inner, outer, screen]) = sizes else { return };
    let size = fitted(inner, outer - inner, screen);
    if size.y < window.height() - 1.0 {
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

fn notice_hiding(
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    (mut covers, mut is_covered): (MessageReader<WindowOccluded>, Local<bool>),
    mut hidden: ResMut<Hidden>,
    _: NonSendMarker,
) {
    let (entity, window) = *window;
    *is_covered = covers.read().last().map_or(*is_covered, |cover| cover.occluded);
    // Only macOS says that a minimised window is covered. Asking takes a trip to the X server.
    let is_minimised = !window.focused && ask(entity, |it| it.is_minimized()) == Some(true);
    hidden.0 = (*is_covered || is_minimised).then(|| hidden.0.unwrap_or_else(Instant::now));
}

/// A desktop does not count a pad as activity. Its answer may be slow, so a thread asks.
fn keep_awake(state: Res<WindowState>, mut asked: Local<(bool, Option<Sender<bool>>)>) {
    let (was_playing, sender) = &mut *asked;
    if std::mem::replace(was_playing, state.playing) == state.playing {
        return;
    }
    let sender = sender.get_or_insert_with(|| {
        let (sender, wishes) = channel();
        let name = state.title.unwrap_or_default();
        let mut request = keepawake::Builder::default();
        request.display(true).reason("Playing").app_name(name).app_reverse_domain(name);
        std::thread::spawn(move || {
            // A desktop with no screen saver refuses, and needs nothing.
            wishes.iter().fold(None, |_, is_playing: bool| is_playing.then(|| request.create()));
        });
        sender
    });
    sender.send(state.playing).ok();
}

#[test]
fn the_first_window_keeps_its_shape_and_fits_with_its_title_bar_and_a_task_bar() {
    let (wanted, frame) = (vec2(1280.0, 720.0), vec2(2.0, 31.0));
    for screen in [vec2(1280.0, 720.0), vec2(1366.0, 768.0), vec2(800.0, 1280.0)] {
        let size = fitted(wanted, frame, screen);
        assert!((size + frame + PANELS).cmple(screen).all(), "{screen}");
        assert!((size.x / size.y - 16.0 / 9.0).abs() < 0.01, "{screen}");
    }
    assert_eq!(fitted(wanted, frame, vec2(1920.0, 1080.0)), wanted);
    assert_eq!(fitted(wanted, Vec2::ZERO, wanted), wanted);
}
