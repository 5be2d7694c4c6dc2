//! The open game: its runs, its controls and its pages.

mod attend;
#[cfg(feature = "inspector")]
mod designing;
mod desk;
mod filing;
mod home;
mod keeping;
mod naming;
mod pause;
mod present;
mod progress;
mod result;
mod starting;
mod upgrade;
mod watching;

pub use desk::Desk;

pub(crate) use attend::{attend, quit};
pub(crate) use filing::proven_record;
pub(crate) use present::present;
pub(crate) use progress::Kept;
pub(crate) use upgrade::{upgrade, with_purpose};

use crate::input::Buttons;
use crate::saves::{RunFile, SavedRun, Shared};
use crate::{Controls, Launch, Playable};
use bevy::prelude::*;
use fairstep_sim::replay::Notes;
use fairstep_sim::{FileError, Game, Level, Purpose, Seat, Tuning, file};
use std::fs::File;

/// A game's tuning. Changing it retunes the player's run, and every later one.
#[derive(Resource, Deref, DerefMut)]
pub struct Tuned<G: Game>(pub G::Tuning);

/// What belongs to one run, and goes when the next starts.
struct Current<G: Game> {
    purpose: Purpose,
    notes: Notes,
    rival: Option<naming::Rival<G>>,
    /// Where it is stored, until it ends. The bot's has none.
    file: Option<RunFile<G>>,
    /// Its clock and its count of acts when it was last saved.
    saved: (fairstep_sim::Time, usize),
    /// Whether it has outgrown what can be saved.
    too_long: bool,
    /// Whether it stands still, uncovered, until the player presses something.
    poised: bool,
    /// Whether it has been on the screen in play, and whether a person has sent it an input.
    played: bool,
    touched: bool,
    /// The value last sent for each held control.
    held: Vec<(Seat, G::Input)>,
    /// The game's clock when the controls were last read.
    controlled_at: fairstep_sim::Time,
    /// How many of the run's acts the trace has had.
    traced: usize,
    /// Set when it has ended and been filed.
    summary: Option<result::Summary>,
    prompt: Option<String>,
    prompt_age: f32,
    /// Real seconds for which the prompt says that the restart can be taken back.
    tells_of_undo_for: f32,
}

impl<G: Game> Default for Current<G> {
    fn default() -> Self {
        let (purpose, notes, rival, file, saved, too_long, poised, played, touched) = default();
        let (held, controlled_at, traced, summary, prompt, prompt_age) = default();
        Self {
            purpose,
            notes,
            rival,
            file,
            saved,
            too_long,
            poised,
            played,
            touched,
            held,
            controlled_at,
            traced,
            summary,
            prompt,
            prompt_age,
            tells_of_undo_for: 0.0,
        }
    }
}

/// What the command line said to play, until it has been started.
struct Order<G: Game> {
    /// With none, the game's opening level.
    level: Option<G::Level>,
}

#[derive(Resource)]
pub(crate) struct Session<G: Playable> {
    /// The surface of the buttons and the prompt, while the game is open.
    furniture: Option<Entity>,
    host: G::Host,
    kept: Shared<Kept<G>>,
    designs: crate::designs::Levels<G>,
    order: Option<Order<G>>,
    bot: bool,
    /// The stored runs with their keys, latest first, as of the last change of page.
    runs: Vec<(String, SavedRun)>,
    /// The latest time that any of the game's saves bears.
    latest_save: u64,
    /// What the home page shows.
    home: Option<home::Overview>,
    /// Whether the cabinet holds a run of the player's. On the home page it does not.
    has_run: bool,
    current: Current<G>,
    watching: Option<watching::Watching<G>>,
    /// How many times another run has come on the screen.
    showings: u32,
    /// Whether the tuning has changed since the player's own run last took it up.
    retune_due: bool,
    /// Whether the player has been told that a restart can be taken back.
    knows_undo: bool,
    controls: Controls,
    buttons: Buttons,
    /// What the game has asked for in this frame: that the clock wait, and that the buttons show.
    holds_clock: bool,
    keeps_buttons: bool,
    /// Real seconds since a key, a button or the screen was last pressed.
    quiet_for: f32,
    /// Real seconds until the result page takes input.
    deaf_for: f32,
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
        let (tuning, level) = (tuning.transpose()?, level.transpose()?);
        let session = Self {
            furniture: None,
            host: default(),
            kept: Kept::shared(),
            designs: default(),
            order: (launch.bot || level.is_some() || tuning.is_some()).then_some(Order { level }),
            bot: launch.bot,
            runs: Vec::new(),
            latest_save: 0,
            home: None,
            has_run: false,
            current: default(),
            watching: None,
            showings: 0,
            retune_due: false,
            knows_undo: false,
            controls: default(),
            buttons: default(),
            holds_clock: false,
            keeps_buttons: false,
            quiet_for: 0.0,
            deaf_for: 0.0,
        };
        Ok((session, Tuned(tuning.unwrap_or_default())))
    }
}
