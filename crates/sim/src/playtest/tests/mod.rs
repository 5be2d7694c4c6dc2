#[cfg(all(feature = "barkeep", feature = "retroburn", feature = "jam-jars", feature = "dustup"))]
mod games;
mod intervals;
#[cfg(all(feature = "barkeep", feature = "retroburn", feature = "jam-jars", feature = "dustup"))]
mod slices;
mod studies;
mod toy;
