//! The designer's folder: tuning and levels that are played with no rebuild.

use crate::platform::{DESIGNS, Storage, tuning_path};
use fairstep_sim::{FileError, Game, Level, Tuning, file, find_game, same_name};

/// A level from the designer's folder.
pub struct Design<G: Game> {
    /// The name of its file.
    pub file: String,
    /// What the file holds.
    pub level: G::Level,
}

fn level_file<'a>(game: &str, path: &'a str) -> Option<&'a str> {
    let (folder, rest) = path.split_once('/')?;
    let (kind, file) = rest.split_once('/')?;
    (same_name(folder, game) && same_name(kind, "levels")).then_some(file)
}

fn read(storage: &Storage, path: &str) -> Result<String, FileError> {
    file::read_text(storage.open_design(path), file::MAX_BYTES)
}

fn describe(path: &str, fault: FileError) -> String {
    fault.in_file(format!("{DESIGNS}/{path}")).to_string()
}

/// What is wrong with each file that none of `games` will read.
pub(crate) fn stray_designs(storage: &Storage, games: &[&str]) -> Vec<String> {
    let fault = |path: String| {
        let game = path.split('/').next().unwrap_or_default();
        let is_played = level_file(game, &path).is_some() || same_name(&path, &tuning_path(game));
        let unplayed = || format!("only {} and {game}/levels/ are played", tuning_path(game));
        let cause = find_game(games, game).err().or((!is_played).then(unplayed))?;
        Some(describe(&path, FileError::new(cause)))
    };
    storage.index_designs().into_iter().filter_map(fault).collect()
}

/// The folder's tuning, or the default if it has none; or what is wrong with it.
pub(crate) fn designed_tuning<G: Game>(storage: &Storage) -> Result<G::Tuning, String> {
    let is_active = |path: &String| same_name(path, &tuning_path(G::ID));
    let Some(path) = storage.index_designs().into_iter().find(is_active) else {
        return Ok(G::Tuning::default());
    };
    let tuning = read(storage, &path).and_then(|text| G::Tuning::parse(&text));
    tuning.map_err(|fault| describe(&path, fault))
}

/// One game's levels in the folder.
pub(crate) struct DesignedLevels<G: Game> {
    pub(crate) sound: Vec<Design<G>>,
    /// Each file as it was last read, so that it is checked and reported once.
    seen: Vec<(String, Result<String, FileError>)>,
}

impl<G: Game> Default for DesignedLevels<G> {
    fn default() -> Self {
        Self { sound: Vec::new(), seen: Vec::new() }
    }
}

impl<G: Game> DesignedLevels<G> {
    /// Reads the folder again, and says what is newly broken.
    pub(crate) fn refresh(&mut self, storage: &Storage) -> Vec<String> {
        let (mut before, mut faults) = (std::mem::take(self), Vec::new());
        for path in storage.index_designs() {
            let Some(file) = level_file(G::ID, &path).map(str::to_owned) else { continue };
            let now = (file.clone(), read(storage, &path));
            if before.seen.contains(&now) {
                self.sound.extend(before.sound.extract_if(.., |design| design.file == file));
            } else {
                match now.1.clone().and_then(|text| G::Level::parse(&text)) {
                    Ok(level) => self.sound.push(Design { file, level }),
                    Err(fault) => faults.push(describe(&path, fault)),
                }
            }
            self.seen.push(now);
        }
        faults
    }
}
