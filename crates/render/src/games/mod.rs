//! The views of Fairstep's own games, each behind the feature of its id.

#[cfg(feature = "barkeep")]
pub mod barkeep;
#[cfg(feature = "dustup")]
pub mod dustup;
#[cfg(feature = "jam-jars")]
pub mod jam_jars;
#[cfg(feature = "retroburn")]
pub mod retroburn;

#[cfg(any(feature = "barkeep", feature = "retroburn", feature = "dustup"))]
mod twin;
