//! The designer's workbench, beside the game.
//!
//! `docs/designers.md` describes it. While it is closed, neither egui nor its renderer runs.

mod camera;
mod game_tools;
mod headless;
mod input;
mod layout;
mod playtest;
mod reflection;
mod sliders;
mod state;
mod tabs;
mod time;
mod window;

pub(crate) use game_tools::add_game;

pub(crate) fn plugin(app: &mut bevy::app::App) {
    app.add_plugins(state::plugin);
    if crate::platform::has_window(app) { window::plugin(app) } else { headless::plugin(app) }
}
