//! What differs between a desktop and a browser, and the window that both have.

mod camera;
#[cfg(target_arch = "wasm32")]
mod canvas;
mod clock;
#[cfg(not(target_arch = "wasm32"))]
mod designs;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod direct;
#[cfg(not(target_arch = "wasm32"))]
mod files;
#[cfg(target_os = "linux")]
mod graphics;
#[cfg(target_os = "linux")]
mod key_layout;
mod messages;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod pace;
mod trace;
mod viewport;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
mod web_storage;
mod window;
#[cfg(not(target_arch = "wasm32"))]
mod writer;

pub use messages::Notice;

pub(crate) use camera::{GameView, add_shared_camera};
pub(crate) use clock::Calendar;
#[cfg(all(feature = "inspector", not(target_arch = "wasm32")))]
pub(crate) use files::write_whole;
pub(crate) use messages::{Incoming, Question, Request, SystemInfo, WindowState};
pub(crate) use pace::{Hidden, Redraw};
pub(crate) use system::{add_bevy, read_named, run, unix_millis};
pub(crate) use trace::Trace;
pub(crate) use viewport::{BACKDROP_Z, CONTENT_Z, CURTAIN_Z, GAME_Z, NOTICE_Z, PANEL_Z, Viewport};
#[cfg(target_arch = "wasm32")]
pub(crate) use web_storage::{Storage, Writer};
pub(crate) use window::{add_own_display, add_renderer};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {files::Storage, writer::Writer};

use crate::ArcadeSystems;
use bevy::prelude::*;
use bevy::time::TimeSystems;
#[cfg(not(target_arch = "wasm32"))]
use native as system;
use system::{TraceSink, utc_offset};
#[cfg(target_arch = "wasm32")]
use web as system;

/// The most bytes of an exported save, or of anything else that is opened.
pub(crate) const LARGEST_FILE: usize = 128 << 20;
/// Whether text is typed and copied in the page's own forms.
pub(crate) const HAS_FORMS: bool = cfg!(target_arch = "wasm32");
/// Whether the workbench can be opened. On the web it is a second build, loaded on request.
pub(crate) const HAS_WORKBENCH: bool = cfg!(any(feature = "inspector", target_arch = "wasm32"));
/// The address of the arcade's site, for the links of a copy that has no lasting one of its own.
const WEB_ADDRESS: Option<&str> = option_env!("FAIRSTEP_WEB_ADDRESS");
/// The designer's folder: its name, in the data folder or beside the site.
pub(crate) const DESIGNS: &str = "designs";

/// The preset in the designer's folder that is in force from the start.
pub(crate) fn tuning_path(game: &str) -> String {
    format!("{game}/tuning/active.toml")
}

/// Whether a desktop window hears of files that are dropped on it. Under Wayland, winit's does not.
pub(crate) fn takes_dropped_files() -> bool {
    std::env::var_os("WAYLAND_DISPLAY").is_none_or(|name| name.is_empty())
}

/// Whether the app draws to a real window, as it does not in headless tests.
pub(crate) fn has_window(app: &App) -> bool {
    app.is_plugin_added::<bevy::winit::WinitPlugin>()
}

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Incoming>()
        .add_message::<Notice>()
        .add_message::<Request>()
        .init_resource::<Calendar>()
        .init_resource::<GameView>()
        .init_resource::<Hidden>()
        .init_resource::<Redraw>()
        .init_resource::<SystemInfo>()
        .init_resource::<Viewport>()
        .init_resource::<WindowState>()
        .add_systems(First, (clock::advance, pace::count_down).after(TimeSystems))
        .add_systems(PreUpdate, viewport::measure.before(ArcadeSystems::Input))
        .add_plugins(trace::plugin);
    if has_window(app) {
        app.add_plugins(system::plugin);
    }
}
