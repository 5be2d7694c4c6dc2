mod games;
mod intervals;
mod slices;
