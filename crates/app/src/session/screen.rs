//! The screens, and what each one takes and shows.

use bevy::prelude::States;

/// What is on the screen in this frame. It follows the player's way through the pages, so read it
/// and do not set it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Screen {
    /// The cards of all the games.
    #[default]
    Menu,
    /// A bot playing, in place of an idle menu.
    Attract,
    /// The open game's own front page.
    Home,
    /// Its runs in progress, and those that were given up.
    Runs,
    /// Who has joined, in a game for several.
    Players,
    /// A run being played.
    Play,
    /// The page over a run that waits.
    Pause,
    /// The page over a run that has ended.
    Result,
    /// A replay being watched.
    Replay,
    /// The open game's tables of records.
    Records,
    /// Today's challenge in each game.
    Daily,
    /// How to play.
    Help,
    /// The options.
    Options,
    /// Which keys and pad controls do what.
    Controls,
    /// Waiting for an action's new control.
    Rebind,
    /// Text to type or to copy.
    Ask,
    /// A page of the open game's own, by the name that it was opened under.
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
            Self::Players => "players",
            Self::Play => "play",
            Self::Pause => "pause",
            Self::Result => "result",
            Self::Replay => "replay",
            Self::Records => "records",
            Self::Daily => "daily",
            Self::Help => "how-to-play",
            Self::Options => "options",
            Self::Controls => "controls",
            Self::Rebind => "rebind",
            Self::Ask => "ask",
            Self::Own(name) => name,
        }
    }

    /// Whether it is a panel over the menu or the game.
    pub(crate) fn is_panel(self) -> bool {
        !matches!(self, Self::Menu | Self::Attract | Self::Home | Self::Play | Self::Replay)
    }

    /// Whether Back closes it, rather than meaning something of the screen's own.
    pub(super) fn is_closable(self) -> bool {
        !matches!(self, Self::Menu | Self::Pause | Self::Result)
    }

    /// Whether keys and pads work its page.
    pub(super) fn has_focus(self) -> bool {
        !matches!(self, Self::Attract | Self::Play | Self::Rebind)
    }
}
