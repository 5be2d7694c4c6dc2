//! Bot play-tests: many seeds of one game, and what they show, with confidence intervals.
//!
//! A [`Plan`] says what to play. Each run gives a [`Sample`], and a [`Summary`] adds them up.
//! [`Playtest`] does both a slice at a time, with no threads. [`rank`] and [`tune`] are each a
//! [`Study`] of many play-tests.
//!
//! ```
//! # #[cfg(feature = "retroburn")] {
//! use fairstep_sim::playtest::{Plan, Playtest};
//! use fairstep_sim::{Player, Setup, Skill, Span, retroburn::Retroburn};
//!
//! let plan = Plan::<Retroburn>::new(Setup::new(1), Player::Bot(Skill::Newcomer));
//! let mut test = Playtest::new(plan, 10);
//! while !test.is_done() {
//!     test.advance(Span::SECOND * 200); // once a frame
//! }
//! let landings = test.summary().report().unwrap().success;
//! assert_eq!(landings.name, "Tries that land");
//! assert!(landings.low < landings.mean && landings.mean < landings.high);
//! # }
//! ```

mod difference;
mod figure;
mod goal;
mod percentiles;
mod plan;
mod rank;
mod study;
mod summary;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;
mod tune;

pub use crate::measures::{Measures, Reading, Scale};
pub use difference::Difference;
pub use figure::{Estimate, Figure, Statistic, key_of};
pub use goal::{Goal, Relation};
pub use plan::{Plan, Playtest, Sample, USUAL_SECONDS};
pub use rank::{Effect, RANKING_RUNS, rank};
pub use study::{Step, Study};
pub use summary::{Report, Summary};
pub use sweep::Sweep;
pub use tune::{Brief, Tuned, tune};
