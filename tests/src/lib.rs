//! Full-size proofs, and the app headless, in a window and in a browser.
//!
//! This library holds what the tests in `tests/` drive the app with.

mod desktop;
mod pixels;
mod rig;
mod tools;
mod trace;

pub use desktop::{Desktop, fairstep_command};
pub use pixels::Pixels;
pub use rig::Rig;
pub use trace::Trace;

/// The ids of the shipped games.
pub const GAMES: [&str; 4] = ["barkeep", "retroburn", "jam-jars", "dustup"];

/// Calls a function that is generic over a game, once for each shipped game.
#[macro_export]
macro_rules! for_each_game {
    ($function:ident) => {{
        $function::<fairstep_sim::barkeep::Barkeep>();
        $function::<fairstep_sim::retroburn::Retroburn>();
        $function::<fairstep_sim::jam_jars::JamJars>();
        $function::<fairstep_sim::dustup::Dustup>();
    }};
}
