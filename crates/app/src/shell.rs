//! What all games share while the app runs: the screens that are open, devices, options and saves.

use crate::input::{Bindings, Devices, Hardware, Nav};
use crate::options::Options;
use crate::saves::{DailyStatus, Shared, Store};
use crate::screens::{Asking, Listing, Screen, Tables};
use crate::sound::Speaker;
use crate::trace::Trace;
use crate::viewport::Viewport;
use crate::{Launch, platform};
use bevy::prelude::*;
use fairstep_render::Frame;
use fairstep_render::theme::{MENU, Palette};
use fairstep_sim::daily::Day;
use fairstep_sim::{Dice, seed_from_text};
use std::any::Any;
use std::collections::VecDeque;

/// How long frames keep coming after the last change, so that short animations end.
const STIR_SECONDS: f32 = 0.5;
const MOST_NOTICES: usize = 4;

/// A screen that is open, and the control that has the focus there.
pub(crate) struct Visit {
    pub(crate) screen: Screen,
    pub(crate) focus: Option<String>,
}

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
pub(crate) struct Shell {
    /// The arcade's.
    pub(crate) name: &'static str,
    pub(crate) listings: Vec<Listing>,
    /// The game that is open, by its place in `listings`.
    pub(crate) game: Option<usize>,
    /// What the open game is to take up in its next frame.
    pub(crate) arrival: Option<Arrival>,
    /// The address that links begin with.
    pub(crate) address: Option<String>,
    /// What the records and daily pages read when they opened.
    pub(crate) tables: Tables,
    pub(crate) dailies: Option<(Day, Vec<DailyStatus>)>,
    /// The game that the how-to-play and controls pages are about.
    pub(crate) topic: usize,
    /// The screens that Back goes through, last first. Never empty.
    visits: Vec<Visit>,
    /// The screen of this frame. A change waits for the next, so that one press acts once.
    pub(crate) showing: Screen,
    /// Whether the last frame showed another screen, or the window has just got the focus back.
    pub(crate) is_new_screen: bool,
    /// Where each game's bot is shown in this frame.
    pub(crate) showcases: Vec<(&'static str, Rect)>,
    /// The open game's buttons and spots, for the trace.
    pub(crate) game_controls: Vec<(String, Rect)>,
    pub(crate) viewport: Viewport,
    pub(crate) devices: Devices,
    pub(crate) options: Shared<Options>,
    /// What keeps the saves, where the player should know.
    pub(crate) keeping: Option<String>,
    /// What the system prefers, where the player has not chosen.
    pub(crate) prefers_calm: bool,
    pub(crate) can_fill_screen: bool,
    pub(crate) store: Store,
    pub(crate) speaker: Speaker,
    pub(crate) trace: Trace,
    pub(crate) asking: Asking,
    pub(crate) notices: VecDeque<String>,
    /// What the platform is asked to do at the end of the frame.
    pub(crate) errands: Vec<platform::Errand>,
    pub(crate) inspecting: bool,
    /// What the workbench has unsaved edits to.
    #[cfg(feature = "inspector")]
    pub(crate) unsaved: Vec<String>,
    /// Real seconds since the last frame, and since the last input or change of screen.
    pub(crate) dt: f32,
    pub(crate) idle_for: f32,
    /// Real seconds since the scene behind the pages last changed.
    pub(crate) scene_age: f32,
    stirred_for: f32,
    pub(crate) fixed_seed: Option<u64>,
    seeds: Dice,
    /// The milliseconds since 1970 and the offset from UTC, if they are not read from the system.
    clock: Option<(u64, i32)>,
}

impl Shell {
    pub(crate) fn new(
        name: &'static str,
        listings: Vec<Listing>,
        launch: &Launch,
    ) -> Result<Self, String> {
        let (mut store, trace) = (Store::open(name, launch), Trace::open(launch)?);
        let mut options = Shared::<Options>::new(Options::KEY);
        options.refresh(&mut store);
        Ok(Self {
            name,
            listings,
            arrival: None,
            address: launch.address.clone(),
            tables: default(),
            dailies: None,
            game: None,
            topic: 0,
            visits: vec![Visit { screen: Screen::Menu, focus: None }],
            showing: Screen::Menu,
            is_new_screen: false,
            showcases: Vec::new(),
            game_controls: Vec::new(),
            viewport: default(),
            devices: default(),
            keeping: None,
            options,
            prefers_calm: false,
            can_fill_screen: true,
            store,
            speaker: default(),
            trace,
            asking: default(),
            notices: default(),
            errands: Vec::new(),
            inspecting: launch.inspect,
            #[cfg(feature = "inspector")]
            unsaved: Vec::new(),
            dt: 0.0,
            idle_for: 0.0,
            // The first scene needs no curtain to rise.
            scene_age: 1.0,
            stirred_for: STIR_SECONDS,
            fixed_seed: launch.seed.as_deref().map(seed_from_text),
            seeds: Dice::new(launch.clock.unwrap_or_else(platform::unix_millis), "runs"),
            clock: launch.clock.map(|clock| (clock, launch.utc_offset)),
        })
    }

    pub(crate) fn listing(&self) -> Option<&Listing> {
        self.listings.get(self.game?)
    }

    pub(crate) fn is_open(&self, id: &str) -> bool {
        self.listing().is_some_and(|listing| listing.id == id)
    }

    pub(crate) fn palette(&self) -> Palette {
        self.listing().map_or(MENU, |listing| listing.palette)
    }

    pub(crate) fn bindings(&self, game: usize) -> Bindings<'_> {
        Bindings::new(&self.listings[game], &self.options.bindings)
    }

    /// Whether the workbench is open. Its own controls then work any replay.
    pub(crate) fn has_workbench(&self) -> bool {
        cfg!(feature = "inspector") && self.inspecting
    }

    pub(crate) fn is_calm(&self) -> bool {
        self.options.reduced_motion.unwrap_or(self.prefers_calm)
    }

    /// The layout of a game that fills the viewport.
    pub(crate) fn frame(&self) -> Frame {
        let (size, safe) = (self.viewport.size(), self.viewport.safe());
        Frame { size, safe, clear: safe, hud: true, calm: self.is_calm(), ..default() }
    }

    pub(crate) fn unix_millis(&self) -> u64 {
        self.clock.map_or_else(platform::unix_millis, |(millis, _)| millis)
    }

    pub(crate) fn utc_offset(&self) -> i32 {
        self.clock.map_or_else(platform::utc_offset, |(_, offset)| offset)
    }

    /// The date on the player's own calendar.
    pub(crate) fn today(&self) -> Day {
        Day::local(self.unix_millis() / 1000, self.utc_offset())
    }

    /// Seeds are short, so that people can read them out.
    pub(crate) fn next_seed(&mut self) -> u64 {
        self.fixed_seed.unwrap_or_else(|| self.seeds.below(1_000_000_000).into())
    }

    /// The screen that the next frame will show.
    pub(crate) fn screen(&self) -> Screen {
        self.visits.last().map_or(Screen::Menu, |visit| visit.screen)
    }

    pub(crate) fn visit(&mut self) -> &mut Visit {
        self.visits.last_mut().expect("the menu is never closed")
    }

    /// Whether `screen` is showing, or waits under what is.
    pub(crate) fn has_open(&self, screen: Screen) -> bool {
        self.visits.iter().any(|visit| visit.screen == screen)
    }

    /// Whether a page lies over the menu or the game.
    pub(crate) fn is_covered(&self) -> bool {
        !self.showing.is_bare()
    }

    /// Whether a run or a replay is on the screen, under any pages.
    pub(crate) fn shows_run(&self) -> bool {
        [Screen::Play, Screen::Result, Screen::Replay].iter().any(|screen| self.has_open(*screen))
    }

    pub(crate) fn open(&mut self, screen: Screen) {
        if self.screen() == Screen::Play && screen != Screen::Pause {
            // Back leads to the pause page, so that the player is ready when play goes on.
            self.open(Screen::Pause);
        }
        self.visits.push(Visit { screen, focus: None });
    }

    pub(crate) fn back(&mut self) {
        if self.visits.len() > 1 {
            self.visits.pop();
        }
    }

    /// Closes every page over the open game's home page.
    pub(crate) fn go_home(&mut self) {
        self.visits.truncate(1);
        self.open(Screen::Home);
    }

    /// Shows `screen` straight over the home page.
    pub(crate) fn return_to(&mut self, screen: Screen) {
        self.go_home();
        self.open(screen);
    }

    /// Opens a game, which takes up `arrival` in its next frame.
    pub(crate) fn enter(&mut self, game: usize, arrival: Arrival) {
        (self.game, self.topic, self.scene_age) = (Some(game), game, 0.0);
        self.arrival = Some(arrival);
        self.go_home();
    }

    /// Goes back to the menu.
    pub(crate) fn leave(&mut self) {
        (self.game, self.arrival, self.scene_age) = (None, None, 0.0);
        self.visits.truncate(1);
    }

    pub(crate) fn notify(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.trace.write("notice", || serde_json::json!({ "text": text }));
        if !self.notices.contains(&text) && self.notices.len() < MOST_NOTICES {
            self.notices.push_back(text);
        }
    }

    /// Asks for more frames, because something is moving.
    pub(crate) fn stir(&mut self) {
        self.stirred_for = STIR_SECONDS;
    }

    /// Whether the next frame would look the same as the last.
    pub(crate) fn is_still(&self) -> bool {
        self.stirred_for <= 0.0
    }

    /// Whether the player is using a finger or a mouse, and so wants buttons on the screen.
    pub(crate) fn is_pointing(&self) -> bool {
        matches!(self.devices.last, Hardware::Touch | Hardware::Mouse)
    }
}

/// The browser's address and history.
#[cfg(target_arch = "wasm32")]
impl Shell {
    /// What follows the `#`: what a reload should open.
    pub(crate) fn place(&self) -> Option<String> {
        let page = if self.has_open(Screen::Play) { "" } else { crate::opening::HOME };
        self.listing().map(|listing| format!("{}{page}", listing.id))
    }

    /// How many pages lie over the menu. A run is one page, paused or not.
    pub(crate) fn depth(&self) -> usize {
        let is_page = |visit: &&Visit| !matches!(visit.screen, Screen::Pause | Screen::Attract);
        self.visits.iter().skip(1).filter(is_page).count()
    }

    pub(crate) fn back_to(&mut self, depth: usize) {
        while self.depth() > depth {
            self.back();
        }
    }
}

/// Settles which screen this frame shows, and acts on the keys that work everywhere.
pub(crate) fn begin_frame(mut shell: ResMut<Shell>, time: Res<Time<Virtual>>) {
    let shell = &mut *shell;
    shell.dt = time.delta_secs();
    shell.clock = shell.clock.map(|(at, offset)| (at + time.delta().as_millis() as u64, offset));
    shell.idle_for += shell.dt;
    shell.scene_age += shell.dt;
    shell.stirred_for -= shell.dt;
    shell.open_arrivals();
    let screen = shell.screen();
    if screen == Screen::Menu && shell.game.is_some() {
        shell.leave();
    }
    let has_changed = std::mem::replace(&mut shell.showing, screen) != screen;
    shell.is_new_screen = has_changed || shell.devices.returned;
    if shell.is_new_screen {
        // Each window fills the screen or not by itself.
        let full_screen = shell.options.full_screen;
        shell.options.refresh(&mut shell.store);
        shell.options.adjust(|options| options.full_screen = full_screen);
    }
    if has_changed || shell.devices.stirred {
        shell.idle_for = 0.0;
        shell.stir();
    }
    shell.game_controls.clear();
    shell.asking.listen(screen, &shell.devices.edits);
    for nav in shell.devices.navs.clone() {
        match nav {
            Nav::Inspect => shell.errands.push(platform::Errand::ToggleInspector),
            Nav::FullScreen => shell.options.full_screen ^= true,
            Nav::Help if screen.offers_help() => crate::screens::open_help(shell),
            _ => {}
        }
    }
}

/// Saves changed options, and reports what storage had to say.
pub(crate) fn end_frame(mut shell: ResMut<Shell>) {
    let shell = &mut *shell;
    shell.options.save(&mut shell.store);
    let now = shell.unix_millis();
    for problem in shell.store.end_frame(now) {
        shell.notify(problem);
    }
    if shell.screen() != shell.showing {
        shell.devices.repeatable = None;
        shell.stir();
    }
}
