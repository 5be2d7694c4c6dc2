//! What passes between the platform and the rest of the app.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// A line to show the player for a moment, over any page.
#[derive(Message, Clone, Debug)]
pub struct Notice(pub String);

/// Something that only the platform can do.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Request {
    /// Hands the player `text`: on the clipboard, or in a browser in a form to copy or share.
    Share {
        title: String,
        text: String,
    },
    /// Hands the player a text file: a download, or a file in their downloads folder.
    Download {
        name: String,
        text: String,
    },
    Paste,
    /// Loads the page again, with the build that has the workbench.
    LoadWorkbench,
    /// Opens this replay with a newer release, if the site has one.
    OpenInNewerRelease(String),
}

/// Something that has come from outside the window.
#[derive(Message, Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Incoming {
    /// The address names this game or replay, or none for the menu.
    Go(Option<String>),
    /// The browser has gone back to the page at this depth.
    BackTo(usize),
    /// The text of a file that was dropped on the page.
    Dropped(String),
    /// The page's form was sent or closed.
    Reply(Option<String>),
    Pasted(String),
    /// The browser has entered or left full screen.
    FullScreen(bool),
    /// Whether the device's main pointer is a finger.
    HasTouch(bool),
    /// The places of keys, each with what it types.
    Layout(Vec<(String, String)>),
}

/// Text that the player is asked for, or given to copy.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Question {
    /// What the answer is for; empty when there is only text to copy.
    pub(crate) topic: &'static str,
    pub(crate) title: String,
    pub(crate) hint: String,
    pub(crate) text: String,
    /// Whether a file's text will do as the answer.
    pub(crate) takes_file: bool,
    /// Why the last answer was refused.
    pub(crate) fault: String,
}

/// What the system says of itself.
#[derive(Resource)]
pub(crate) struct SystemInfo {
    pub(crate) prefers_calm: bool,
    pub(crate) can_fill_screen: bool,
    pub(crate) is_windows: bool,
    /// What keeps the saves, where the player should know.
    pub(crate) keeping: Option<String>,
}

impl Default for SystemInfo {
    fn default() -> Self {
        Self {
            prefers_calm: false,
            can_fill_screen: true,
            is_windows: cfg!(windows),
            keeping: None,
        }
    }
}

/// What the window, or the page around the canvas, is to show.
#[derive(Resource, Clone, Default, PartialEq, Serialize)]
pub(crate) struct WindowState {
    pub(crate) full_screen: bool,
    /// The open game's.
    pub(crate) title: Option<&'static str>,
    /// What follows the `#` of the address.
    pub(crate) place: Option<String>,
    /// How many times Back can be pressed before the menu.
    pub(crate) depth: usize,
    pub(crate) watching: bool,
    /// Whether a run or a replay is going on, so that the screen must not dim.
    pub(crate) playing: bool,
    pub(crate) question: Option<Question>,
    /// Whether leaving the page would lose a designer's edits.
    pub(crate) unsaved: bool,
    /// How many of the page's moves have been made, so that it can tell a stale state.
    pub(super) moves: u32,
}
