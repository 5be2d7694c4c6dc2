//! The browser: the page in `web/` does what a canvas cannot, and the two exchange JSON.

use super::{Incoming, Notice, Redraw, Request, SystemInfo, Viewport, WindowState, window};
use crate::{ArcadeSystems, Launch, OpenError};
use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use fairstep_sim::FileError;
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
    Notice(String),
    /// What keeps the saves, in a sentence.
    Keeping(String),
    Insets([f32; 4]),
    Abilities {
        calm: bool,
        full_screen: bool,
        windows: bool,
    },
    #[serde(untagged)]
    Incoming(Incoming),
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum ToPage<'a> {
    /// Sent after the first frame, and whenever it changes.
    State(&'a WindowState),
    Crashed(&'a str),
    LoadInspector(()),
    OpenInNewerRelease(&'a str),
    Download {
        name: &'a str,
        text: &'a str,
    },
}

impl ToPage<'_> {
    fn send(&self) {
        tell(&serde_json::to_string(self).expect("a message is plain data"));
    }
}

thread_local! {
    static INBOX: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Runs the app that `build` makes of the address, for an arcade of the games `ids`.
pub(crate) fn run(ids: &[&str], build: impl FnOnce(&Launch) -> Result<App, OpenError>) -> ExitCode {
    std::panic::set_hook(Box::new(|panic| ToPage::Crashed(&panic.to_string()).send()));
    let mut launch: Launch = serde_json::from_str(&launch()).unwrap_or_default();
    // The page follows up with its address, and the menu then says what is wrong with that.
    launch.game.take_if(|id| !ids.contains(&id.as_str()));
    launch.address = launch.address.or(super::WEB_ADDRESS.map(Into::into));
    match build(&launch) {
        Ok(mut app) => drop(app.run()),
        Err(cause) => ToPage::Crashed(&cause.to_string()).send(),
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

pub(super) fn report_render_errors(app: &mut App) {
    app.insert_resource(RenderErrorHandler(|error, main_world, _| {
        ToPage::Crashed(&error.description).send();
        main_world.write_message(AppExit::error());
        RenderErrorPolicy::StopRendering
    }));
}

pub(super) fn plugin(app: &mut App) {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let hear = Closure::new(move |message| {
        INBOX.with_borrow_mut(|inbox| inbox.push(message));
        proxy.send_event(WinitUserEvent::WakeUp).ok();
    });
    listen(&hear);
    hear.forget();
    app.init_resource::<Told>();
    app.add_systems(First, hear_page).add_systems(Update, tell_page.in_set(ArcadeSystems::Report));
}

/// What the page was last told.
#[derive(Resource, Default)]
struct Told(Option<WindowState>);

fn hear_page(
    mut incoming: MessageWriter<Incoming>,
    mut notices: MessageWriter<Notice>,
    (mut system, mut viewport): (ResMut<SystemInfo>, ResMut<Viewport>),
    (mut state, mut told): (ResMut<WindowState>, ResMut<Told>),
    mut redraw: ResMut<Redraw>,
) {
    for message in INBOX.take().iter().filter_map(|text| serde_json::from_str(text).ok()) {
        redraw.request();
        match message {
            FromPage::Notice(text) => _ = notices.write(Notice(text)),
            FromPage::Keeping(sentence) => system.keeping = Some(sentence),
            FromPage::Insets(insets) => viewport.insets = insets,
            FromPage::Abilities { calm, full_screen, windows } => {
                system.is_windows = windows;
                (system.prefers_calm, system.can_fill_screen) = (calm, full_screen);
            }
            FromPage::Incoming(message) => {
                state.moves += u32::from(matches!(message, Incoming::Go(_) | Incoming::BackTo(_)));
                // A form that has closed must open again, even for the very same question.
                told.0.take_if(|_| matches!(message, Incoming::Reply(_)));
                incoming.write(message);
            }
        }
    }
}

fn tell_page(
    mut requests: MessageReader<Request>,
    state: Res<WindowState>,
    mut told: ResMut<Told>,
) {
    for request in requests.read() {
        match request {
            Request::LoadWorkbench => ToPage::LoadInspector(()).send(),
            Request::OpenInNewerRelease(text) => ToPage::OpenInNewerRelease(text).send(),
            Request::Download { name, text } => ToPage::Download { name, text }.send(),
            // The page's form has the clipboard.
            Request::Share { .. } | Request::Paste => {}
        }
    }
    if told.0.as_ref() != Some(&state) {
        ToPage::State(&state).send();
        told.0 = Some(state.clone());
    }
}

/// A page has no files to name.
pub(crate) fn read_named(_: &str) -> Option<Result<String, FileError>> {
    None
}

pub(crate) fn unix_millis() -> u64 {
    now() as u64
}

/// The console.
pub(crate) struct TraceSink;

impl TraceSink {
    pub(crate) fn open(_: &Path) -> Result<Self, FileError> {
        Ok(Self)
    }

    pub(crate) fn write(&mut self, line: &str) {
        trace(line);
    }
}
