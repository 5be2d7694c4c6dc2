//! Dustup: up to four cars on a bumpy circuit.
//!
//! Lengths are in cells of the 64 × 64 [`Field`]. `z` is up, and seen from above a turn from `x`
//! toward `y` is a turn to the left. The shipped tracks keep their high ground toward large `x`
//! and `y`, so they look best from the corner at the origin.
//!
//! | To draw | Ask |
//! | --- | --- |
//! | the ground | [`Track::field`], [`Track::surface_at`], [`TrackPlan::land`] |
//! | the road | [`Track::road`], [`TrackPlan::patches`], [`Track::gates`], [`Track::barriers`] |
//! | a car | [`Dustup::cars`], [`Dustup::pose`], [`Dustup::place`] |
//! | the race | [`Dustup::countdown`], [`Dustup::pickups`], [`Dustup::results`] |
//!
//! ```
//! use fairstep_sim::dustup::Dustup;
//! use fairstep_sim::{Events, Game, Player, Run, STEP, Seat, Setup, Skill, Time};
//!
//! let mut run = Run::<Dustup>::played_by(Setup::new(1), Player::Bot(Skill::Regular));
//! run.play_until(Time::from_seconds(5.0), STEP, &mut Events::default());
//! let race = run.game();
//! let pose = race.pose(Seat::FIRST, race.now());
//! assert!(pose.z >= race.track().field().height(pose.at));
//! ```

mod body;
mod car;
mod championship;
mod contact;
mod field;
mod game;
mod laws;
mod marshal;
mod measures;
mod messages;
mod pickups;
mod race;
mod results;
mod rival;
#[cfg(test)]
mod tests;
mod track;
mod tuning;
mod variables;
mod view;

pub use car::{Car, Pose};
pub use championship::{Championship, Standing};
pub use field::Field;
pub use game::Dustup;
pub use messages::{Event, Input, Mishap};
pub use pickups::{Pickup, PickupKind};
pub use race::{Driver, Entry, Mode, Model, Race};
pub use results::Placing;
pub use rival::Rival;
pub use track::{
    Barrier, Bump, Fault, Gate, Hill, Patch, Point, Station, Surface, Track, TrackPlan,
};
pub use tuning::{DustupTuning, Handling};
