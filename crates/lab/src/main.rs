//! The lab, with Fairstep's own games.

use fairstep_lab::Lab;
use std::process::ExitCode;

fn main() -> ExitCode {
    Lab::new()
        .game::<fairstep_sim::barkeep::Barkeep>()
        .game::<fairstep_sim::retroburn::Retroburn>()
        .game::<fairstep_sim::dustup::Dustup>()
        .game::<fairstep_sim::jam_jars::JamJars>()
        .command::<fairstep_lab::jam_jars::Solve>()
        .command::<fairstep_lab::jam_jars::Deal>()
        .main()
}
