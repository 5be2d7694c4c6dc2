//! The browser: the page in `web/` does what a canvas cannot, and the two exchange JSON.

use super::{Errand, window};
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
    #[wasm_bindgen(js_name = utcOffset)]
    pub(crate) fn utc_offset() -> i32;
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum FromPage {
    /// The address names this game or replay, or none for the menu.
    Go(Option<String>),
    /// The browser has gone back to the page at this depth.
    BackTo(usize),
    /// What keeps the saves, in a sentence.
    Keeping(String),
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
    title: Option<&'static str>,
    /// What follows the `#` of the address.
    place: Option<String>,
    /// How many times Back can be pressed before the menu.
    depth: usize,
    /// How many of the page's moves have been made, so that it can tell a stale state.
    moves: u32,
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
struct Told {
    state: Option<PageState>,
    moves: u32,
}

fn hear_page(mut shell: ResMut<Shell>, mut told: ResMut<Told>) {
    for message in INBOX.take().iter().filter_map(|text| serde_json::from_str(text).ok()) {
        shell.stir();
        told.moves += u32::from(matches!(message, FromPage::Go(_) | FromPage::BackTo(_)));
        match message {
            FromPage::BackTo(depth) => shell.back_to(depth),
            FromPage::Keeping(sentence) => shell.keeping = Some(sentence),
            FromPage::Go(None) => shell.leave(),
            FromPage::Go(Some(place)) => {
                shell.go(&place).unwrap_or_else(|cause| shell.notify(cause))
            }
            FromPage::Dropped(text) => shell.devices.dropped.push(text),
            FromPage::Reply(text) => {
                // The form has closed, and must open again even for the very same question.
                told.state = None;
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
        place: shell.place(),
        depth: shell.depth(),
        moves: told.moves,
        title: shell.listing().map(|listing| listing.title),
        watching: shell.has_open(crate::screens::Screen::Replay),
        full_screen: shell.options.full_screen,
        question: shell.asking.question.clone(),
        #[cfg(feature = "inspector")]
        unsaved: !shell.unsaved.is_empty(),
    };
    if told.state.as_ref() != Some(&state) {
        ToPage::State(&state).send();
        told.state = Some(state);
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
