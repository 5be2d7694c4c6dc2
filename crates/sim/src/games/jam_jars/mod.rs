//! Jam Jars: pour layers of fruit until each jar holds one fruit.
//!
//! [`JamJars`] is the rules, which never search. [`Solver`], [`Advisor`] and [`generate`] make
//! every claim about a shelf a proven one, and [`Campaign`] strings the shipped levels together.
//!
//! ```
//! use fairstep_sim::jam_jars::{Answer, Budget, Shelf, Solver};
//!
//! let mut shelf: Shelf = "4 ABAB BABA - -".parse()?;
//! let Answer::Shortest(pours) = Solver::new(&shelf, Budget::GAME).finish() else { panic!() };
//! assert_eq!(pours.len(), 7);
//! for pour in pours {
//!     shelf.pour(pour)?;
//! }
//! assert!(shelf.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advisor;
mod bot;
mod campaign;
mod casual;
mod code;
mod generator;
mod laws;
mod level;
mod measures;
mod rules;
mod shelf;
mod solver;
#[cfg(test)]
mod tests;
mod written;

pub use advisor::{Advice, Advisor};
pub use bot::JamBot;
pub use campaign::{Campaign, Marks, Totals};
pub use casual::difficulty;
pub use code::{ShelfError, WrittenShelf};
pub use generator::{Shape, endless, generate};
pub use level::Level;
pub use rules::{Event, Input, JamJars, JamTuning};
pub use shelf::{CAPACITIES, Fruit, MAX_FRUITS, MAX_JARS, Pour, Poured, Refusal, Shelf};
pub use solver::{Answer, Budget, Hint, Solvability, SolvabilityTest, Solver};
