//! What the shared screens know of the arcade and its games.

use super::{Arrival, Lesson, Playable, transfer, upgrade};
use crate::OpenError;
use crate::input::{Action, Bindings, Devices};
use crate::saves::{Options, Store};
use crate::sound::Tune;
use bevy::prelude::Resource;
use fairstep_render::theme::{MENU, Palette};
use fairstep_sim::replay::{Playback, Replay};
use fairstep_sim::{Level, file};

/// Checks a text, and gives what the game's session is to take up.
type Reader = fn(&str) -> Result<Arrival, OpenError>;

/// One game, with its type erased.
#[derive(Clone, Copy)]
pub(crate) struct GameInfo {
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    pub(crate) tagline: &'static str,
    pub(crate) palette: Palette,
    pub(crate) actions: &'static [Action],
    pub(crate) lessons: &'static [Lesson],
    pub(crate) tune: Tune,
    pub(crate) upgrade: fn(&mut Store),
    pub(super) read_replay: Reader,
    pub(super) read_level: Reader,
    pub(super) resembles_level: fn(&str) -> bool,
    pub(super) import: transfer::Importer,
}

impl GameInfo {
    pub(crate) fn of<G: Playable>() -> Self {
        Self {
            id: G::ID,
            title: G::TITLE,
            tagline: G::TAGLINE,
            palette: G::PALETTE,
            actions: G::ACTIONS,
            lessons: G::LESSONS,
            tune: G::TUNE,
            upgrade: upgrade::upgrade::<G>,
            read_replay: |code| {
                Ok(Arrival::Replay(Box::new(Playback::new(Replay::<G>::from_code(code)?)?)))
            },
            read_level: |text| {
                let level = file::load(G::TITLE, Ok(text.as_bytes()), G::Level::parse)?;
                Ok(Arrival::Level(Box::new(level)))
            },
            resembles_level: G::resembles_level,
            import: transfer::import_game::<G>,
        }
    }

    pub(crate) fn bindings<'a>(&self, options: &'a Options, devices: &'a Devices) -> Bindings<'a> {
        Bindings::new(self.id, self.actions, &options.bindings, &devices.keyboard)
    }
}

#[derive(Resource)]
pub(crate) struct Catalog {
    /// The arcade's.
    pub(crate) name: &'static str,
    /// The address that links begin with.
    pub(crate) address: Option<String>,
    /// In the order of their cards.
    pub(crate) games: Vec<GameInfo>,
}

impl Catalog {
    pub(crate) fn get(&self, game: Option<usize>) -> Option<&GameInfo> {
        self.games.get(game?)
    }

    pub(crate) fn ids(&self) -> Vec<&'static str> {
        self.games.iter().map(|game| game.id).collect()
    }

    /// The colours of `game`, or with none those of the menu.
    pub(crate) fn palette(&self, game: Option<usize>) -> Palette {
        self.get(game).map_or(MENU, |game| game.palette)
    }
}
