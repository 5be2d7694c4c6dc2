//! What a game's session holds.

use super::Playable;
use super::filing::Summary;
use super::naming::Rival;
use super::progress::SavedProgress;
use super::seats::Occupant;
use super::watching::Watching;
use crate::Launch;
use crate::input::{Buttons, Controls, Device};
use crate::saves::{DesignedLevels, RunFile, SavedRun, Shared};
use bevy::prelude::*;
use fairstep_sim::replay::Notes;
use fairstep_sim::{FileError, Game, Level, Purpose, Seat, Tuning, file};
use std::fs::File;

/// What belongs to one run, and goes when the next starts.
pub(crate) struct Current<G: Game> {
    pub(super) purpose: Purpose,
    pub(crate) notes: Notes,
    /// What its purpose calls it, and that with whatever keeps it from counting.
    pub(super) name: String,
    pub(super) title: String,
    pub(super) rival: Option<Rival<G>>,
    /// Where it is stored, until it ends. The bot's has none.
    pub(super) file: Option<RunFile<G>>,
    /// Its clock and its count of acts when it was last saved.
    pub(super) saved: (fairstep_sim::Time, usize),
    /// Whether it has outgrown what can be saved.
    pub(super) too_long: bool,
    /// Whether it stands still, uncovered, until the player presses something.
    pub(super) poised: bool,
    /// Whether it has been on the screen in play, and whether a person has sent it an input.
    pub(crate) played: bool,
    pub(super) touched: bool,
    /// The value last sent for each held control.
    pub(super) held: Vec<(Seat, G::Input)>,
    /// The game's clock when the controls were last read.
    pub(super) controlled_at: fairstep_sim::Time,
    /// How many of the run's acts the trace has had.
    pub(super) traced: usize,
    /// Set when it has ended and been filed.
    pub(crate) summary: Option<Summary>,
    pub(crate) prompt: Option<String>,
    pub(super) prompt_age: f32,
    /// Real seconds for which the prompt says that the restart can be taken back.
    pub(super) tells_of_undo_for: f32,
}

impl<G: Game> Default for Current<G> {
    fn default() -> Self {
        let (purpose, notes, rival, file, saved, too_long, poised, played, touched) = default();
        let (held, controlled_at, traced, summary, prompt, prompt_age, name, title) = default();
        Self {
            purpose,
            notes,
            name,
            title,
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
pub(crate) struct Order<G: Game> {
    /// With none, the game's opening level.
    pub(super) level: Option<G::Level>,
}

#[derive(Resource)]
pub(crate) struct Session<G: Playable> {
    /// The surface of the buttons and the prompt, while the game is open.
    pub(super) overlay: Option<Entity>,
    pub(super) host: G::Host,
    pub(super) saved: Shared<SavedProgress<G>>,
    pub(super) designs: DesignedLevels<G>,
    pub(super) order: Option<Order<G>>,
    pub(super) bot: bool,
    /// The stored runs with their keys, latest first, as of the last change of page.
    pub(crate) runs: Vec<(String, SavedRun)>,
    /// The latest time that any of the game's saves bears.
    pub(super) latest_save: u64,
    /// How many times the saves have been read again.
    pub(crate) refreshes: u32,
    /// Whether the game has been opened in this frame.
    pub(super) is_new: bool,
    /// Whether the cabinet holds a run of the player's. On the home page it does not.
    pub(crate) has_run: bool,
    pub(crate) current: Current<G>,
    pub(crate) watching: Option<Watching<G>>,
    /// How many times another run has come on the screen.
    pub(crate) showings: u32,
    /// Whether the tuning has changed since the player's own run last took it up.
    pub(super) retune_due: bool,
    /// Whether the player has been told that a restart can be taken back.
    pub(super) knows_undo: bool,
    pub(crate) controls: Controls,
    pub(super) buttons: Buttons,
    /// The device of each person who has joined. A lone player needs none, and plays with any.
    pub(crate) joined: Vec<Device>,
    /// What plays each person's seat, in a run of several.
    pub(crate) seats: Vec<Occupant>,
    /// Whether the game has asked, in this frame, that the clock wait.
    pub(super) holds_clock: bool,
    /// Real seconds since a key, a button or the screen was last pressed.
    pub(crate) quiet_for: f32,
}

/// What the command line gave for one game.
pub(crate) struct GameFiles<G: Game> {
    pub(super) tuning: Option<G::Tuning>,
    level: Option<G::Level>,
    bot: bool,
}

impl<G: Game> GameFiles<G> {
    pub(crate) fn read(launch: &Launch) -> Result<Self, FileError> {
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
        Ok(Self { tuning: tuning.transpose()?, level: level.transpose()?, bot: launch.bot })
    }
}

impl<G: Playable> Session<G> {
    pub(super) fn new(GameFiles { tuning, level, bot }: &GameFiles<G>) -> Self {
        let is_directed = *bot || level.is_some() || tuning.is_some();
        Self {
            overlay: None,
            host: default(),
            saved: SavedProgress::shared(),
            designs: default(),
            order: is_directed.then(|| Order { level: level.clone() }),
            bot: *bot,
            runs: Vec::new(),
            latest_save: 0,
            refreshes: 0,
            is_new: false,
            has_run: false,
            current: default(),
            watching: None,
            showings: 0,
            retune_due: false,
            knows_undo: false,
            controls: default(),
            buttons: default(),
            holds_clock: false,
            joined: Vec::new(),
            seats: Vec::new(),
            quiet_for: 0.0,
        }
    }
}
