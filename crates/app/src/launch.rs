//! The command line.

use bevy::prelude::Resource;
use std::path::PathBuf;

/// How the arcade starts: its command line, or on the web its address.
#[derive(Resource, Clone, Debug, Default, serde::Deserialize)]
#[serde(default)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::Parser))]
#[cfg_attr(not(target_arch = "wasm32"), command(version, about, long_about = None))]
pub struct Launch {
    /// A game's id, to go straight into play; or a replay, a save or a level, to open it
    #[cfg_attr(not(target_arch = "wasm32"), arg(value_name = "GAME | FILE"))]
    pub game: Option<String>,
    /// Let the game's bot play
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, requires = "game"))]
    pub bot: bool,
    /// Start every run from this seed: a number, or any text
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    pub seed: Option<String>,
    /// A TOML file of changes to the game's tuning
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "FILE", requires = "game"))]
    #[serde(skip)]
    pub tuning: Option<PathBuf>,
    /// A level file to play
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "FILE", requires = "game"))]
    #[serde(skip)]
    pub level: Option<PathBuf>,
    /// Where saves go, in place of the platform's data folder
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "DIR"))]
    #[serde(skip)]
    pub data_dir: Option<PathBuf>,
    /// Write the screens, controls, inputs, events and results as JSON lines
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, value_name = "FILE"))]
    pub trace: Option<PathBuf>,
    /// Open with the workbench showing
    #[cfg_attr(not(target_arch = "wasm32"), arg(long))]
    pub inspect: bool,
    /// The address of the web build, which links begin with.
    #[cfg_attr(not(target_arch = "wasm32"), arg(skip))]
    pub address: Option<String>,
    /// The designer's folder as a web page fetched it: each file's path, and its text or what
    /// went wrong. A desktop reads the folder itself.
    #[cfg_attr(not(target_arch = "wasm32"), arg(skip))]
    pub designs: Vec<(String, Result<String, String>)>,
    /// The date and time at launch, in milliseconds since 1970. With one, the arcade never reads
    /// the system's clock, so that seeds and the daily challenge are the same in every test.
    #[cfg_attr(not(target_arch = "wasm32"), arg(skip))]
    #[serde(skip)]
    pub clock: Option<u64>,
    /// With a `clock`, how many seconds the player's clocks are ahead of UTC.
    #[cfg_attr(not(target_arch = "wasm32"), arg(skip))]
    #[serde(skip)]
    pub utc_offset: i32,
}
