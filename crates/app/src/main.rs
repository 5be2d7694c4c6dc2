//! The arcade, with Fairstep's own games.

use fairstep::Arcade;
use std::process::ExitCode;

fn main() -> ExitCode {
    Arcade::fairstep().run()
}
