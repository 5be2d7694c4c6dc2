//! Jam Jars' own commands.

mod deal;
mod solve;

pub use deal::Deal;
pub use solve::Solve;
