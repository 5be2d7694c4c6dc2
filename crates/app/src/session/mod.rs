//! The open game: its run, its controls and its pages.

mod attend;
#[cfg(feature = "inspector")]
mod designing;
mod desk;
mod keeping;
mod pages;
mod present;
mod terms;
mod watching;

pub use desk::Desk;

pub(crate) use attend::{attend, quit};
pub(crate) use present::present;

use crate::input::Buttons;
use crate::saves::{Kept, Slot};
use crate::{Controls, Launch, Playable};
use bevy::prelude::*;
use fairstep_sim::replay::Notes;
use fairstep_sim::{FileError, Game, Level, Seat, Tuning, file};
use keeping::Standing;
use std::fs::File;
use terms::Terms;
use watching::Watching;

/// A game's tuning. Changing it retunes the player's run, and every later one.
#[derive(Resource, Deref, DerefMut)]
pub struct Tuned<G: Game>(pub G::Tuning);

/// What belongs to one run, and goes when the next starts.
struct Current<G: Game> {
    notes: Notes,
    slot: Slot,
    /// Whether it stands still, uncovered, until the player presses something.
    poised: bool,
    /// Whether any of it was played on other than the default tuning.
    tuned: bool,
    /// Whether it has been on the screen in play, and whether a person has sent it an input.
    played: bool,
    touched: bool,
    /// Its clock and its count of acts when it was last saved, and the real seconds since.
    saved: (fairstep_sim::Time, usize),
    unsaved_for: f32,
    /// The value last sent for each held control.
    held: Vec<(Seat, G::Input)>,
    /// The game's clock when the controls were last read.
    controlled_at: fairstep_sim::Time,
    /// How many of the run's acts the trace has had.
    traced: usize,
    /// Set when it has ended and been filed.
    standing: Option<Standing>,
    prompt: Option<String>,
    prompt_age: f32,
}

impl<G: Game> Default for Current<G> {
    fn default() -> Self {
        let (notes, tuned, played, touched, saved, controlled_at) = default();
        let (held, traced, standing, prompt, prompt_age) = default();
        let (slot, poised) = default();
        let unsaved_for = f32::MAX;
        Self {
            notes,
            slot,
            poised,
            tuned,
            played,
            touched,
            saved,
            unsaved_for,
            held,
            controlled_at,
            traced,
            standing,
            prompt,
            prompt_age,
        }
    }
}

#[derive(Resource)]
pub(crate) struct Session<G: Playable> {
    /// The surface of the buttons and the prompt, while the game is open.
    furniture: Option<Entity>,
    host: G::Host,
    kept: Kept<G>,
    kept_changed: bool,
    designs: crate::designs::Levels<G>,
    /// The level that the command line gave, until it has been started.
    given_level: Option<G::Level>,
    /// Whether the command line said what to play, so that no saved run is brought back.
    directed: bool,
    terms: Option<Terms<G>>,
    watching: Option<Watching<G>>,
    /// How many times another run has come on the screen.
    showings: u32,
    /// Whether the tuning has changed since the player's own run last took it up.
    retune_due: bool,
    bot: bool,
    controls: Controls,
    buttons: Buttons,
    current: Current<G>,
}

impl<G: Playable> Session<G> {
    /// Whether the player is out to beat a run, and so plays on its tuning.
    fn has_rival(&self) -> bool {
        self.terms.as_ref().is_some_and(|terms| terms.rival.is_some())
    }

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
            designs: default(),
            given_level: level.transpose()?,
            directed: launch.bot || launch.level.is_some() || launch.tuning.is_some(),
            terms: None,
            watching: None,
            showings: 0,
            retune_due: false,
            bot: launch.bot,
            controls: default(),
            buttons: default(),
            current: default(),
        };
        Ok((session, tuned))
    }
}
