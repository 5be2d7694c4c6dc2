//! Which game is open, and the pages that Back goes through.

use super::{Catalog, Screen};
use crate::input::Devices;
use crate::platform::{Incoming, Redraw, Request};
use crate::saves::{Options, Refresh, Shared};
use crate::ui::{PageClosed, PageInfo, Questions};
use crate::{ArcadeSystems, Launch};
use bevy::prelude::*;
use std::any::Any;

/// Something chosen outside a game, for that game to start on.
pub(crate) enum Arrival {
    /// The home page, or for a newcomer the teaching.
    Card,
    Home,
    /// Straight into play.
    Play,
    Daily,
    /// The game's `Level`.
    Level(Box<dyn Any + Send + Sync>),
    /// The game's `Playback`.
    Replay(Box<dyn Any + Send + Sync>),
    /// The code of one of the player's own records.
    Record(String),
}

#[derive(Resource)]
pub(crate) struct Navigation {
    /// The game that is open, by its place in the catalog.
    pub(crate) game: Option<usize>,
    /// The game that the how-to-play and controls pages are about.
    pub(crate) topic: usize,
    /// What the open game is to take up in its next frame.
    pub(crate) arrival: Option<Arrival>,
    /// The open screens, topmost last, each with a number of its own. The menu is under them all.
    stack: Vec<(Screen, u32)>,
    opened: u32,
    /// How often the scene behind the pages has changed, and the real seconds since it did.
    pub(crate) scenes: u32,
    pub(crate) scene_age: f32,
    /// Whether the workbench is open. Its own controls then work any replay.
    pub(crate) has_workbench: bool,
}

/// The steps of settling a frame's screen, within [`ArcadeSystems::Navigate`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum NavigateSystems {
    Close,
    Open,
    Settle,
}

pub(super) fn plugin(app: &mut App) {
    use NavigateSystems::*;
    let has_workbench = cfg!(feature = "inspector") && app.world().resource::<Launch>().inspect;
    let (game, topic, arrival, stack, opened, scenes, scene_age) = default();
    app.insert_resource(Navigation {
        game,
        topic,
        arrival,
        stack,
        opened,
        scenes,
        scene_age,
        has_workbench,
    })
    .init_state::<Screen>()
    .configure_sets(PreUpdate, (Close, Open, Settle).chain().in_set(ArcadeSystems::Navigate))
    .add_systems(PreUpdate, (close.in_set(Close), settle.in_set(Settle)))
    .add_systems(
        Update,
        (notice_change, note_modifiers.run_if(state_changed::<Screen>))
            .chain()
            .in_set(ArcadeSystems::Output),
    );
}

impl Navigation {
    /// The screen that the next frame will show. A change waits for it, so that one press acts once.
    pub(crate) fn screen(&self) -> Screen {
        self.stack.last().map_or(Screen::Menu, |(screen, _)| *screen)
    }

    /// Whether `screen` is on top, or waits under what is.
    pub(crate) fn has_open(&self, screen: Screen) -> bool {
        self.stack.iter().any(|(own, _)| *own == screen)
    }

    /// Whether a run or a replay is on the screen, under any pages.
    pub(crate) fn shows_run(&self) -> bool {
        [Screen::Play, Screen::Result, Screen::Replay].iter().any(|screen| self.has_open(*screen))
    }

    /// How many pages lie over the menu. A run is one page, paused or not.
    pub(crate) fn depth(&self) -> usize {
        self.stack.iter().filter(|(it, _)| !matches!(it, Screen::Pause | Screen::Attract)).count()
    }

    pub(crate) fn open(&mut self, screen: Screen) {
        if self.screen() == Screen::Play && screen != Screen::Pause {
            // Back leads to the pause page, so that the player is ready when play goes on.
            self.open(Screen::Pause);
        }
        self.opened += 1;
        self.stack.push((screen, self.opened));
    }

    pub(crate) fn back(&mut self) {
        self.stack.pop();
    }

    /// Closes every page over the open game's home page.
    pub(crate) fn go_home(&mut self) {
        self.stack.clear();
        self.open(Screen::Home);
    }

    /// Shows `screen` straight over the home page.
    pub(crate) fn return_to(&mut self, screen: Screen) {
        self.go_home();
        self.open(screen);
    }

    pub(crate) fn change_scene(&mut self) {
        (self.scenes, self.scene_age) = (self.scenes + 1, 0.0);
    }

    /// Opens a game, which takes up `arrival` in its next frame.
    pub(crate) fn enter(&mut self, game: usize, arrival: Arrival) {
        (self.game, self.topic) = (Some(game), game);
        self.change_scene();
        self.arrival = Some(arrival);
        self.go_home();
    }

    /// Goes back to the menu.
    pub(crate) fn leave(&mut self) {
        (self.game, self.arrival) = (None, None);
        self.change_scene();
        self.stack.clear();
    }

    /// Opens or closes the workbench; or in a build without it, asks for the build that has it.
    pub(crate) fn toggle_workbench(&mut self, requests: &mut Messages<Request>) {
        if cfg!(feature = "inspector") {
            self.has_workbench ^= true;
        } else {
            requests.write(Request::LoadWorkbench);
        }
    }
}

/// Closes the pages that Back, the browser or an answer have closed.
fn close(
    mut closed: MessageReader<PageClosed>,
    mut incoming: MessageReader<Incoming>,
    mut navigation: ResMut<Navigation>,
    questions: Res<Questions>,
) {
    closed.read().for_each(|_| navigation.back());
    if navigation.screen() == Screen::Ask && questions.asked.is_none() {
        navigation.back();
    }
    for message in incoming.read() {
        while matches!(message, Incoming::BackTo(depth) if navigation.depth() > *depth) {
            navigation.back();
        }
    }
}

/// Makes the topmost screen this frame's, and describes its page.
fn settle(
    mut navigation: ResMut<Navigation>,
    mut questions: ResMut<Questions>,
    mut next: ResMut<NextState<Screen>>,
    mut page: ResMut<PageInfo>,
    mut refresh: MessageWriter<Refresh>,
    (showing, catalog, devices): (Res<State<Screen>>, Res<Catalog>, Res<Devices>),
    (mut redraw, time): (ResMut<Redraw>, Res<Time<Virtual>>),
) {
    navigation.scene_age += time.delta_secs();
    if questions.take_new() && navigation.screen() != Screen::Ask {
        navigation.open(Screen::Ask);
    }
    let screen = navigation.screen();
    if screen != Screen::Ask && questions.asked.is_some() {
        // Something else has opened over the question, which lapses.
        questions.reply(None);
    }
    if screen == Screen::Menu && navigation.game.is_some() {
        navigation.leave();
    }
    if screen != **showing {
        next.set(screen);
        redraw.request();
    }
    if screen != **showing || devices.returned {
        refresh.write(Refresh);
    }
    page.stack.clear();
    page.stack.extend(navigation.stack.iter().map(|(_, number)| *number));
    page.palette = catalog.palette(navigation.game);
    (page.is_closable, page.has_focus) = (screen.is_closable(), screen.has_focus());
    page.is_typing = screen == Screen::Ask && !devices.edits.is_empty();
}

fn notice_change(
    navigation: Res<Navigation>,
    showing: Res<State<Screen>>,
    mut devices: ResMut<Devices>,
    mut redraw: ResMut<Redraw>,
) {
    if navigation.screen() != **showing {
        devices.repeatable = None;
        redraw.request();
    }
}

/// Bindings change only on a page of their own, so once for each screen is enough.
fn note_modifiers(
    mut devices: ResMut<Devices>,
    (navigation, catalog, options): (Res<Navigation>, Res<Catalog>, Res<Shared<Options>>),
) {
    let game = catalog.get(navigation.game);
    let bound = game.map(|game| game.bindings(&options, &devices).modifiers());
    devices.bound = bound.unwrap_or_default();
}
