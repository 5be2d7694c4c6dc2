//! Why something cannot be opened.

use fairstep_sim::FileError;
use fairstep_sim::replay::ReplayError;

/// Why a link, a code, a file or a name opens nothing. It displays as words for a player.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// A file cannot be read, or a level or a tuning is unsound.
    #[error(transparent)]
    File(#[from] FileError),
    /// A replay is unsound.
    #[error(transparent)]
    Replay(#[from] ReplayError),
    /// An exported save is unsound.
    #[error("That save {0}.")]
    Save(&'static str),
    /// The arcade has no game of that id. The text lists those that it has.
    #[error("{0}")]
    UnknownGame(String),
    /// The text is of no kind that the arcade opens.
    #[error("This is not a replay, a level, an exported save or the name of a game.")]
    Unrecognised,
    /// What this file holds cannot be opened.
    #[error("{name}: {cause}")]
    InFile {
        /// The file's name, as it was given.
        name: String,
        /// What is wrong with its text.
        cause: Box<OpenError>,
    },
}
