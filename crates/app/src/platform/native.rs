//! The desktop: a command line, a window and a clipboard.

use super::{Incoming, LARGEST_FILE, Notice, Request, Storage, WindowState, desktop, window};
use crate::{ArcadeSystems, Launch, OpenError};
use bevy::clipboard::{Clipboard, ClipboardPlugin};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::window::WindowMode;
use clap::Parser;
use fairstep_sim::{FileError, file};
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::{SystemTime, UNIX_EPOCH};

const BAD_INPUT: u8 = 2;

/// Bevy panics when it cannot start. Each such message, and what a player is told instead.
const CANNOT_START: [(&str, &str); 2] = [
    ("event loop", "The game cannot open a window, because no display is available."),
    (
        "Unable to find a GPU",
        "The game found no graphics adapter: install a Vulkan or OpenGL driver for your graphics card.",
    ),
];

/// Runs the app that `build` makes of the command line.
pub(crate) fn run(_: &[&str], build: impl FnOnce(&Launch) -> Result<App, OpenError>) -> ExitCode {
    // A release build has no console of its own, so it prints to that of whatever started it, if any.
    #[cfg(windows)]
    winsafe::AttachConsole(winsafe::PidParent::Parent).ok();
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
    let launch = Launch { address: super::WEB_ADDRESS.map(Into::into), ..Launch::parse() };
    match build(&launch).map(|mut app| app.run()) {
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
    desktop::fit_first_window(app);
}

pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<ClipboardPlugin>() {
        app.add_plugins(ClipboardPlugin);
    }
    app.add_plugins(desktop::plugin);
    #[cfg(target_os = "linux")]
    app.add_plugins(super::key_layout::plugin);
    let serve = serve.run_if(on_message::<Request>);
    app.add_systems(Update, (serve, fill_screen).in_set(ArcadeSystems::Output));
}

fn serve(
    mut requests: MessageReader<Request>,
    mut notices: MessageWriter<Notice>,
    mut incoming: MessageWriter<Incoming>,
    mut clipboard: ResMut<Clipboard>,
    storage: Res<Storage>,
) {
    for request in requests.read() {
        let notice = match request {
            Request::Share { title, text } => match clipboard.set_text(text.clone()) {
                Ok(()) => format!("{title} copied"),
                Err(_) => "The clipboard cannot be used.".to_owned(),
            },
            Request::Download { name, text } => match storage.download(name, text) {
                Ok(path) => format!("Saved as {}", path.display()),
                Err(error) => format!("{name} could not be saved: {error}"),
            },
            Request::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) => {
                    incoming.write(Incoming::Pasted(text));
                    continue;
                }
                _ => "There is no text on the clipboard.".to_owned(),
            },
            Request::LoadWorkbench | Request::OpenInNewerRelease(_) => continue,
        };
        notices.write(Notice(notice));
    }
}

fn fill_screen(state: Res<WindowState>, mut window: Single<&mut Window>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if state.full_screen { full } else { WindowMode::Windowed };
    if window.mode != mode {
        window.mode = mode;
    }
}

/// The text of the file that `name` names, unless it looks like no file's name.
pub(crate) fn read_named(name: &str) -> Option<Result<String, FileError>> {
    let path = Path::new(name);
    let is_ours = path
        .extension()
        .is_some_and(|kind| ["fairstep", "json"].iter().any(|own| kind.eq_ignore_ascii_case(own)));
    let read = || file::read_text(File::open(path), LARGEST_FILE as u64);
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
    pub(crate) fn open(path: &Path) -> Result<Self, FileError> {
        let named = |fault: FileError| fault.in_file(path.display());
        if path.is_file() {
            let is_trace = |text: &str| {
                text.starts_with('{')
                    && text.lines().take(1).any(|line| line.contains("\"trace\":"))
            };
            file::may_replace(File::open(path), "trace", is_trace).map_err(named)?;
        }
        File::create(path).map(Self).map_err(|error| named(FileError::new(error)))
    }

    /// The trace only observes, so a full disk does not stop the game.
    pub(crate) fn write(&mut self, line: &str) {
        self.0.write_all(format!("{line}\n").as_bytes()).ok();
    }
}
