//! The rules of Fairstep's games, as plain data and step functions.
//!
//! There is no Bevy, clock or file here. A [`Game`] is a value that [`Run`] drives; the same
//! [`Setup`] and the same timed input give the same state, bit for bit, at any step length.
//! [`conformance`] holds every game to that.

pub mod conformance;
pub mod daily;
pub mod file;
pub mod playtest;
pub mod replay;
pub mod report;
pub mod tuning;
pub mod wrap;

mod dice;
mod game;
mod level;
mod measures;
mod merit;
mod outcome;
mod pasted;
mod player;
mod purpose;
mod run;
mod schedule;
mod skill;
mod time;
mod variable;

pub use dice::{Dice, seed_from_text};
pub use file::FileError;
pub use game::{Bot, Events, Game, Seat, THINK, Timed, find_game};
pub use level::{Choice, Level, NoLevel};
pub use merit::Merit;
pub use outcome::Outcome;
pub use pasted::same_name;
pub use player::Player;
pub use purpose::{Purpose, Round};
pub use run::{Act, Recording, Run, Setup, Snapshot};
pub use schedule::{Gap, Schedule};
pub use skill::Skill;
pub use time::{STEP, STEP_RATES, Span, Time};
pub use tuning::Tuning;
pub use variable::{SetError, Variable};

// Shared maths.
pub mod contact;
pub mod line;
pub mod motion;
mod vector;
pub use vector::V2;

// Each game's rules.
mod games;
#[cfg(feature = "barkeep")]
pub use games::barkeep;
#[cfg(feature = "dustup")]
pub use games::dustup;
#[cfg(feature = "jam-jars")]
pub use games::jam_jars;
#[cfg(feature = "retroburn")]
pub use games::retroburn;
