//! The designer's folder: tuning and levels that are played with no rebuild.

use crate::shell::Shell;
use fairstep_sim::{FileError, Game, Level, Tuning, file, find_game};

/// Its name, in the data folder or beside the site.
pub(crate) const FOLDER: &str = "designs";

/// A level from the designer's folder.
pub struct Design<G: Game> {
    /// The name of its file.
    pub file: String,
    /// What the file holds.
    pub level: G::Level,
}

/// The preset that is in force from the start.
pub(crate) fn tuning_path(game: &str) -> String {
    format!("{game}/tuning/active.toml")
}

fn level_file<'a>(game: &str, path: &'a str) -> Option<&'a str> {
    path.strip_prefix(game)?.strip_prefix("/levels/")
}

fn read(shell: &Shell, path: &str) -> Result<String, FileError> {
    file::read_text(shell.store.storage.open_design(path), file::MAX_BYTES)
}

fn report(shell: &mut Shell, path: &str, fault: FileError) {
    shell.notify(fault.in_file(format!("{FOLDER}/{path}")).to_string());
}

/// Reports each file that no game will read.
pub(crate) fn report_strays(shell: &mut Shell) {
    let games: Vec<_> = shell.listings.iter().map(|listing| listing.id).collect();
    for path in shell.store.storage.index_designs() {
        let game = path.split('/').next().unwrap_or_default();
        if let Err(unknown) = find_game(&games, game) {
            report(shell, &path, FileError::new(unknown));
        } else if level_file(game, &path).is_none() && path != tuning_path(game) {
            let cause = format!("only {} and {game}/levels/ are played", tuning_path(game));
            report(shell, &path, FileError::new(cause));
        }
    }
}

/// The folder's tuning; or the default, if it has none or a broken one.
pub(crate) fn tuning<G: Game>(shell: &mut Shell) -> G::Tuning {
    let path = tuning_path(G::ID);
    if !shell.store.storage.index_designs().contains(&path) {
        return G::Tuning::default();
    }
    let tuning = read(shell, &path).and_then(|text| G::Tuning::parse(&text));
    tuning.map_err(|fault| report(shell, &path, fault)).unwrap_or_default()
}

/// One game's levels in the folder.
pub(crate) struct Levels<G: Game> {
    pub(crate) sound: Vec<Design<G>>,
    /// Each file as it was last read, so that it is checked and reported once.
    seen: Vec<(String, Result<String, FileError>)>,
}

impl<G: Game> Default for Levels<G> {
    fn default() -> Self {
        Self { sound: Vec::new(), seen: Vec::new() }
    }
}

impl<G: Game> Levels<G> {
    /// Reads the folder again, and reports what is newly broken.
    pub(crate) fn refresh(&mut self, shell: &mut Shell) {
        let mut before = std::mem::take(self);
        for path in shell.store.storage.index_designs() {
            let Some(file) = level_file(G::ID, &path).map(str::to_owned) else { continue };
            let now = (file.clone(), read(shell, &path));
            if before.seen.contains(&now) {
                self.sound.extend(before.sound.extract_if(.., |design| design.file == file));
            } else {
                match now.1.clone().and_then(|text| G::Level::parse(&text)) {
                    Ok(level) => self.sound.push(Design { file, level }),
                    Err(fault) => report(shell, &path, fault),
                }
            }
            self.seen.push(now);
        }
    }
}
