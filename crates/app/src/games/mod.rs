//! Each game's controls, sound and pages. None imports another.

#[cfg(feature = "barkeep")]
pub mod barkeep;
#[cfg(feature = "dustup")]
pub mod dustup;
#[cfg(feature = "jam-jars")]
pub mod jam_jars;
#[cfg(feature = "retroburn")]
pub mod retroburn;
