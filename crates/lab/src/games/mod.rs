//! The commands of Fairstep's own games, each behind the feature of its id.

#[cfg(feature = "jam-jars")]
pub mod jam_jars;
