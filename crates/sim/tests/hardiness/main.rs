//! What holds over long play, in every game.

mod allocation;
mod soak;
