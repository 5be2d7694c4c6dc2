//! The lab, with Fairstep's own games.

use fairstep_lab::Lab;
use std::process::ExitCode;

fn main() -> ExitCode {
    let lab = Lab::new();
    #[cfg(feature = "barkeep")]
    let lab = lab.game::<fairstep_sim::barkeep::Barkeep>();
    #[cfg(feature = "retroburn")]
    let lab = lab.game::<fairstep_sim::retroburn::Retroburn>();
    #[cfg(feature = "dustup")]
    let lab = lab.game::<fairstep_sim::dustup::Dustup>();
    #[cfg(feature = "jam-jars")]
    let lab = lab
        .game::<fairstep_sim::jam_jars::JamJars>()
        .command::<fairstep_lab::jam_jars::Solve>()
        .command::<fairstep_lab::jam_jars::Deal>();
    lab.main()
}
