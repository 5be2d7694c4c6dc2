//! The open game: its run, its controls and its pages.

mod attend;
mod desk;
mod pages;
mod present;

pub use desk::Desk;

pub(crate) use attend::attend;
pub(crate) use present::present;

use crate::input::Buttons;
use crate::store::Store;
use crate::{Controls, Launch, Playable};
use bevy::prelude::*;
use fairstep_sim::{FileError, Game, Level, Seat, Tuning, file};
use serde::{Deserialize, Serialize};
use std::fs::File;

/// A game's tuning. Changing it retunes the player's run, and every later one.
#[derive(Resource, Deref, DerefMut)]
pub struct Tuned<G: Game>(pub G::Tuning);

/// What is kept of a game between launches.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Kept<P: Default> {
    /// Whether the first play has taught it.
    learned: bool,
    progress: P,
}

/// What sets a run apart from a fair one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Marks {
    bot: bool,
    tuned: bool,
    /// The slowest speed at which it was played, in percent, if that was under 100.
    slowed: Option<u8>,
}

/// What belongs to one run, and goes when the next starts.
struct Current<G: Game> {
    marks: Marks,
    /// The value last sent for each held control.
    held: Vec<(Seat, G::Input)>,
    /// The game's clock when the controls were last read.
    controlled_at: fairstep_sim::Time,
    /// How many of the run's acts the trace has had.
    traced: usize,
    finished: bool,
    prompt: Option<String>,
    prompt_age: f32,
}

impl<G: Game> Default for Current<G> {
    fn default() -> Self {
        let (marks, controlled_at) = default();
        Self {
            marks,
            held: Vec::new(),
            controlled_at,
            traced: 0,
            finished: false,
            prompt: None,
            prompt_age: 0.0,
        }
    }
}

#[derive(Resource)]
pub(crate) struct Session<G: Playable> {
    /// The surface of the buttons and the prompt, while the game is open.
    furniture: Option<Entity>,
    host: G::Host,
    kept: Kept<G::Progress>,
    kept_changed: bool,
    /// The level that the command line gave, until it has been started.
    given_level: Option<G::Level>,
    bot: bool,
    controls: Controls,
    buttons: Buttons,
    current: Current<G>,
}

impl<G: Playable> Session<G> {
    pub(crate) fn from_launch(launch: &Launch) -> Result<(Self, Tuned<G>), FileError> {
        let none = Launch::default();
        let launch = if launch.game.as_deref() == Some(G::ID) { launch } else { &none };
        let tuning = launch
            .tuning
            .as_ref()
            .map(|path| file::load(path.display(), File::open(path), G::Tuning::parse));
        let level = launch
            .level
            .as_ref()
            .map(|path| file::load(path.display(), File::open(path), G::Level::parse));
        let tuned = Tuned(tuning.transpose()?.unwrap_or_default());
        let session = Self {
            furniture: None,
            host: default(),
            kept: default(),
            kept_changed: false,
            given_level: level.transpose()?,
            bot: launch.bot,
            controls: default(),
            buttons: default(),
            current: default(),
        };
        Ok((session, tuned))
    }

    fn key() -> String {
        format!("progress-{}", G::ID)
    }

    /// Saves what has changed, together with what any other window has achieved meanwhile.
    fn keep(&mut self, store: &mut Store) {
        if std::mem::take(&mut self.kept_changed) {
            if let Some(stored) = store.load::<Kept<G::Progress>>(&Self::key()) {
                self.kept.learned |= stored.learned;
                G::merge(&mut self.kept.progress, stored.progress);
            }
            store.save(&Self::key(), &self.kept);
        }
    }
}
