//! Each game's controls, sound and pages. None imports another.

pub mod barkeep;
pub mod dustup;
pub mod jam_jars;
pub mod retroburn;
