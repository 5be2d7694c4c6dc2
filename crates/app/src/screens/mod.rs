//! The screens that are the same for every game.

mod asking;
mod daily;
mod dressing;
mod help;
mod home;
mod menu;
mod options;
mod rebinding;
mod records;
mod transport;

pub(crate) use asking::{Asking, Question};
pub(crate) use dressing::{Pill, plugin};
pub(crate) use help::open as open_help;
pub(crate) use home::add_tools as add_home_tools;
pub(crate) use records::{Tables, open as open_records};
pub(crate) use transport::{Transport, Wish};

use crate::input::{Nav, Set};
use crate::saves::Store;
use crate::shell::Shell;
use crate::sound::Tune;
use crate::ui::Ui;
use crate::{Action, Lesson, Page, Playable, opening, session, transfer};
use bevy::prelude::*;
use fairstep_render::theme::Palette;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    Menu,
    Attract,
    /// The open game's own front page.
    Home,
    /// Its runs in progress, and those that were given up.
    Runs,
    Play,
    Pause,
    Result,
    Replay,
    Records,
    Daily,
    Help,
    Options,
    Controls,
    /// Waiting for the new control of the action at this place.
    Rebind(usize, Set),
    /// Text to type or to copy.
    Ask,
    /// A page of the open game's own.
    Own(&'static str),
}

impl Screen {
    /// Its name in the trace.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Attract => "attract",
            Self::Home => "home",
            Self::Runs => "runs",
            Self::Play => "play",
            Self::Pause => "pause",
            Self::Result => "result",
            Self::Replay => "replay",
            Self::Records => "records",
            Self::Daily => "daily",
            Self::Help => "how-to-play",
            Self::Options => "options",
            Self::Controls => "controls",
            Self::Rebind(..) => "rebind",
            Self::Ask => "ask",
            Self::Own(name) => name,
        }
    }

    /// Whether it has no panel.
    pub(crate) fn is_bare(self) -> bool {
        matches!(self, Self::Menu | Self::Attract | Self::Home | Self::Play | Self::Replay)
    }

    pub(crate) fn has_back_button(self) -> bool {
        !matches!(self, Self::Pause | Self::Result)
    }

    pub(crate) fn offers_help(self) -> bool {
        use Screen::*;
        matches!(self, Menu | Home | Play | Pause | Result | Own(_))
    }

    /// Whether `nav` works its page, rather than meaning something of the screen's own.
    pub(crate) fn takes(self, nav: Nav) -> bool {
        match self {
            Self::Attract | Self::Play | Self::Rebind(..) => false,
            Self::Menu | Self::Pause | Self::Result => nav != Nav::Back,
            _ => true,
        }
    }
}

/// What the shared screens know of a game.
#[derive(Clone, Copy)]
pub(crate) struct Listing {
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    pub(crate) tagline: &'static str,
    pub(crate) palette: Palette,
    pub(crate) actions: &'static [Action],
    pub(crate) lessons: &'static [Lesson],
    pub(crate) tune: Tune,
    pub(crate) read_replay: opening::Reader,
    pub(crate) read_level: opening::Reader,
    pub(crate) resembles_level: fn(&str) -> bool,
    pub(crate) import: transfer::Importer,
    pub(crate) upgrade: fn(&mut Store),
}

impl Listing {
    pub(crate) fn of<G: Playable>() -> Self {
        Self {
            id: G::ID,
            title: G::TITLE,
            tagline: G::TAGLINE,
            palette: G::PALETTE,
            actions: G::ACTIONS,
            lessons: G::LESSONS,
            tune: G::TUNE,
            read_replay: opening::read_replay::<G>,
            read_level: opening::read_level::<G>,
            resembles_level: G::resembles_level,
            import: transfer::import_game::<G>,
            upgrade: session::upgrade::<G>,
        }
    }
}

/// Fills this frame's page, unless it is the open game's to fill.
pub(crate) fn fill(mut shell: ResMut<Shell>, mut ui: ResMut<Ui>) {
    let (shell, page) = (&mut *shell, &mut ui.page);
    match shell.showing {
        Screen::Menu => menu::fill(shell, page),
        Screen::Attract => menu::attract(shell),
        Screen::Home => home::fill(shell, page),
        Screen::Records => records::fill(shell, page),
        Screen::Daily => daily::fill(shell, page),
        Screen::Help => help::fill(shell, page),
        Screen::Options => options::fill(shell, page),
        Screen::Controls => rebinding::fill(shell, page),
        Screen::Rebind(action, set) => rebinding::listen(action, set, shell, page),
        Screen::Ask => asking::fill(shell, page),
        Screen::Runs | Screen::Own(_) => {}
        Screen::Play | Screen::Pause | Screen::Result | Screen::Replay => {}
    }
    menu::place_showcases(shell);
}

/// With no game open, lets the player choose which one a page is about.
fn choose_topic(shell: &mut Shell, page: &mut Page) {
    if shell.game.is_none() && shell.listings.len() > 1 {
        let titles: Vec<_> = shell.listings.iter().map(|listing| listing.title).collect();
        page.named("game").choice("", &mut shell.topic, &titles);
    }
}
