//! The arcade, with Fairstep's own games.

// On Windows, a release build opens no console beside the game.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use fairstep::Arcade;
use std::process::ExitCode;

fn main() -> ExitCode {
    Arcade::fairstep().run()
}
