//! The browser: the page in `web/` does what a canvas cannot, and the two exchange JSON.

use super::{Errand, Merge, window};
use crate::arcade::Phase;
use crate::input::Hardware;
use crate::screens::Question;
use crate::shell::Shell;
use crate::{Arcade, Launch};
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::path::Path;
use std::process::ExitCode;
use wasm_bindgen::prelude::{Closure, wasm_bindgen};

#[wasm_bindgen(js_namespace = fairstepPage)]
extern "C" {
    fn launch() -> String;
    fn listen(hear: &Closure<dyn Fn(String)>);
    fn tell(message: &str);
    fn trace(line: &str);
    fn now() -> f64;
    #[wasm_bindgen(js_name = stageWidth)]
    fn stage_width() -> u32;
    #[wasm_bindgen(js_name = stageHeight)]
    fn stage_height() -> u32;
    #[wasm_bindgen(js_name = readSave)]
    fn read_save(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = saveKeys)]
    fn save_keys() -> Vec<String>;
    #[wasm_bindgen(js_name = renameSave)]
    fn rename_save(from: &str, to: &str) -> Option<String>;
    /// Gives the cause if it failed. With no text, it removes the save.
    #[wasm_bindgen(js_name = writeSave)]
    fn write_save(key: &str, text: Option<String>) -> Option<String>;
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum FromPage {
    /// The address names this game or replay, or none for the menu.
    Go(Option<String>),
    /// The text of a file that was dropped on the page.
    Dropped(String),
    /// The form was sent or closed.
    Reply(Option<String>),
    Notice(String),
    Insets([f32; 4]),
    FullScreen(bool),
    Abilities {
        touch: bool,
        calm: bool,
        full_screen: bool,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum ToPage<'a> {
    /// Sent after the first frame, and whenever it changes.
    State(&'a PageState),
    Crashed(&'a str),
    LoadInspector(()),
    Download {
        name: &'a str,
        text: &'a str,
    },
}

#[derive(Clone, PartialEq, Serialize)]
struct PageState {
    game: Option<&'static str>,
    title: Option<&'static str>,
    watching: bool,
    full_screen: bool,
    question: Option<Question>,
    /// Whether leaving the page would lose a designer's edits.
    #[cfg(feature = "inspector")]
    unsaved: bool,
}

impl ToPage<'_> {
    fn send(&self) {
        tell(&serde_json::to_string(self).expect("a message is plain data"));
    }
}

thread_local! {
    static INBOX: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

pub(crate) fn run(arcade: Arcade) -> ExitCode {
    std::panic::set_hook(Box::new(|panic| ToPage::Crashed(&panic.to_string()).send()));
    let mut launch: Launch = serde_json::from_str(&launch()).unwrap_or_default();
    // The page follows up with its address, and the menu then says what is wrong with that.
    launch.game.take_if(|id| !arcade.has(id));
    match arcade.windowed(&launch) {
        Ok(mut app) => drop(app.run()),
        Err(cause) => ToPage::Crashed(&cause).send(),
    }
    ExitCode::SUCCESS
}

/// The page has the title.
pub(crate) fn add_bevy(app: &mut App, _: &str) {
    window::add_bevy(
        app,
        Window {
            canvas: Some("#game".into()),
            // Bevy's own first size can be over a phone's limit.
            resolution: (stage_width(), stage_height()).into(),
            fit_canvas_to_parent: true,
            prevent_default_event_handling: false,
            ..default()
        },
    );
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(window::plugin).insert_resource(RenderErrorHandler(|error, main_world, _| {
        ToPage::Crashed(&error.description).send();
        main_world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let hear = Closure::new(move |message| {
        INBOX.with_borrow_mut(|inbox| inbox.push(message));
        proxy.send_event(WinitUserEvent::WakeUp).ok();
    });
    listen(&hear);
    hear.forget();
    app.init_resource::<Told>();
    app.add_systems(PreUpdate, hear_page).add_systems(Update, tell_page.in_set(Phase::Finish));
}

/// What the page was last told.
#[derive(Resource, Default)]
struct Told(Option<PageState>);

fn hear_page(mut shell: ResMut<Shell>, mut told: ResMut<Told>) {
    for message in INBOX.take().iter().filter_map(|text| serde_json::from_str(text).ok()) {
        shell.stir();
        match message {
            FromPage::Go(None) => shell.leave(),
            FromPage::Go(Some(place)) => {
                shell.go(&place).unwrap_or_else(|cause| shell.notify(cause))
            }
            FromPage::Dropped(text) => shell.devices.dropped.push(text),
            FromPage::Reply(text) => {
                // The form has closed, and must open again even for the very same question.
                told.0 = None;
                shell.reply(text);
            }
            FromPage::Notice(text) => shell.notify(text),
            FromPage::Insets(insets) => shell.viewport.insets = insets,
            FromPage::FullScreen(on) => shell.options.full_screen = on,
            FromPage::Abilities { touch, calm, full_screen } => {
                (shell.prefers_calm, shell.can_fill_screen) = (calm, full_screen);
                shell.devices.last = if touch { Hardware::Touch } else { Hardware::Keys };
            }
        }
    }
}

fn tell_page(mut shell: ResMut<Shell>, mut told: ResMut<Told>) {
    for errand in std::mem::take(&mut shell.errands) {
        match errand {
            Errand::ToggleInspector if cfg!(feature = "inspector") => shell.inspecting ^= true,
            Errand::ToggleInspector => ToPage::LoadInspector(()).send(),
            Errand::Download { name, text } => ToPage::Download { name: &name, text: &text }.send(),
            // The page's form has the clipboard.
            Errand::Copy { .. } | Errand::Paste => {}
        }
    }
    let state = PageState {
        game: shell.listing().map(|listing| listing.id),
        title: shell.listing().map(|listing| listing.title),
        watching: shell.has_open(crate::screens::Screen::Replay),
        full_screen: shell.options.full_screen,
        question: shell.asking.question.clone(),
        #[cfg(feature = "inspector")]
        unsaved: !shell.unsaved.is_empty(),
    };
    if told.0.as_ref() != Some(&state) {
        ToPage::State(&state).send();
        told.0 = Some(state);
    }
}

/// A page has no files to name.
pub(crate) fn read_named(_: &str) -> Option<Result<String, String>> {
    None
}

pub(crate) fn unix_millis() -> u64 {
    now() as u64
}

/// The console.
pub(crate) struct TraceSink;

impl TraceSink {
    pub(crate) fn open(_: &Path) -> Result<Self, String> {
        Ok(Self)
    }

    pub(crate) fn write(&mut self, line: &str) {
        trace(line);
    }
}

/// The browser's storage, through the page, which also keeps what could not be written.
pub(crate) struct Storage {
    failure: Option<String>,
    designs: Vec<(String, Result<String, String>)>,
}

impl Storage {
    pub(crate) fn open(_: &str, launch: &Launch) -> Self {
        Self { failure: None, designs: launch.designs.clone() }
    }

    /// The files that the index of the designer's folder lists.
    pub(crate) fn index_designs(&self) -> Vec<String> {
        self.designs.iter().map(|(path, _)| path.clone()).collect()
    }

    pub(crate) fn open_design(&self, path: &str) -> std::io::Result<&[u8]> {
        match self.designs.iter().find(|(own, _)| own == path) {
            Some((_, Ok(text))) => Ok(text.as_bytes()),
            Some((_, Err(cause))) => Err(std::io::Error::other(cause.clone())),
            None => Err(std::io::ErrorKind::NotFound.into()),
        }
    }

    pub(crate) fn read(&self, key: &str) -> Option<Vec<u8>> {
        read_save(key).map(String::into_bytes)
    }

    /// The write is immediate, so there is nothing newer to merge with.
    pub(crate) fn write(&mut self, key: &str, text: Option<String>, _: Option<Merge>) {
        self.failure = write_save(key, text).or(self.failure.take());
    }

    pub(crate) fn keys(&self) -> Vec<String> {
        save_keys()
    }

    pub(crate) fn rename(&mut self, from: &str, to: &str) {
        self.failure = rename_save(from, to).or(self.failure.take());
    }

    pub(crate) fn take_failure(&mut self) -> Option<String> {
        self.failure.take()
    }
}
