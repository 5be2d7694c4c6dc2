//! The desktop: a command line, a window and a clipboard.

use super::{Errand, LARGEST_FILE, window};
use crate::arcade::Phase;
use crate::shell::Shell;
use crate::{Arcade, Launch};
use bevy::clipboard::{Clipboard, ClipboardPlugin};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::window::WindowMode;
use clap::Parser;
use fairstep_sim::file;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::{SystemTime, UNIX_EPOCH};

const BAD_INPUT: u8 = 2;

/// Bevy panics when it cannot start. Each such message, and what a player is told instead.
const CANNOT_START: [(&str, &str); 2] = [
    ("event loop", "Fairstep cannot open a window, because no display is available."),
    (
        "Unable to find a GPU",
        "Fairstep found no graphics adapter: install a Vulkan driver for your graphics card.",
    ),
];

pub(crate) fn run(arcade: Arcade) -> ExitCode {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        match CANNOT_START.iter().find(|(sign, _)| message.contains(sign)) {
            Some((_, sentence)) => {
                eprintln!("{sentence}");
                std::process::exit(1);
            }
            None => usual_hook(panic),
        }
    }));
    let launch =
        Launch { address: option_env!("FAIRSTEP_WEB_ADDRESS").map(Into::into), ..Launch::parse() };
    match arcade.windowed(&launch).map(|mut app| app.run()) {
        Ok(AppExit::Success) => ExitCode::SUCCESS,
        Ok(AppExit::Error(code)) => ExitCode::from(code.get()),
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::from(BAD_INPUT)
        }
    }
}

pub(crate) fn add_bevy(app: &mut App, title: &str) {
    // The graphics drivers' own complaints mean nothing to a player; RUST_LOG brings them back.
    app.add_plugins(LogPlugin {
        level: bevy::log::Level::ERROR,
        filter: "wgpu_hal=off".into(),
        ..default()
    });
    let resize_constraints =
        WindowResizeConstraints { min_width: 240.0, min_height: 180.0, ..default() };
    let (name, title) = (Some(title.to_lowercase()), title.to_owned());
    window::add_bevy(app, Window { title, name, resize_constraints, ..default() });
    app.add_plugins(ClipboardPlugin);
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(window::plugin)
        .add_systems(Update, (run_errands, fill_screen).in_set(Phase::Finish));
}

fn run_errands(mut shell: ResMut<Shell>, mut clipboard: ResMut<Clipboard>) {
    for errand in std::mem::take(&mut shell.errands) {
        match errand {
            Errand::Copy { title, text } => match clipboard.set_text(text) {
                Ok(()) => shell.notify(format!("{title} copied")),
                Err(_) => shell.notify("The clipboard cannot be used."),
            },
            Errand::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => shell.asking.insert(&text),
                _ => shell.notify("There is no text on the clipboard."),
            },
            Errand::Download { name, text } => match shell.store.storage.download(&name, &text) {
                Ok(path) => shell.notify(format!("Saved as {}", path.display())),
                Err(error) => shell.notify(format!("{name} could not be saved: {error}")),
            },
            Errand::ToggleInspector => shell.inspecting ^= true,
        }
    }
}

fn fill_screen(shell: Res<Shell>, mut window: Single<&mut Window>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if shell.options.full_screen { full } else { WindowMode::Windowed };
    if window.mode != mode {
        window.mode = mode;
    }
}

/// The text of the file that `name` names, unless it looks like no file's name.
pub(crate) fn read_named(name: &str) -> Option<Result<String, String>> {
    let path = Path::new(name);
    let is_ours = path.extension().is_some_and(|kind| kind == "fairstep" || kind == "json");
    let read =
        || file::read_text(File::open(path), LARGEST_FILE as u64).map_err(|fault| fault.cause);
    (is_ours || path.is_file()).then(read)
}

pub(crate) fn unix_millis() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

/// How many seconds the player's clocks are ahead of UTC.
pub(crate) fn utc_offset() -> i32 {
    chrono::Local::now().offset().local_minus_utc()
}

/// The file that the trace goes to.
pub(crate) struct TraceSink(File);

impl TraceSink {
    pub(crate) fn open(path: &Path) -> Result<Self, String> {
        File::create(path).map(Self).map_err(|error| format!("{}: {error}", path.display()))
    }

    /// The trace only observes, so a full disk does not stop the game.
    pub(crate) fn write(&mut self, line: &str) {
        self.0.write_all(format!("{line}\n").as_bytes()).ok();
    }
}
