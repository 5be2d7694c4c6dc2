//! The shelf's jars as components.

use bevy::prelude::*;
use fairstep_sim::jam_jars::{CAPACITIES, Fruit, Shelf};

/// One jar of the shelf. A pour changes it at once, and its picture then catches up.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "reflect", derive(Reflect), reflect(Component))]
pub struct Jar {
    /// Which, from 0, as a pour names it.
    pub index: u8,
    /// How many layers it can hold.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("layers")))]
    pub capacity: u8,
    /// The number of the [`Fruit`] in each layer, from the bottom.
    pub layers: [Option<u8>; *CAPACITIES.end() as usize],
    /// Whether it is full of one fruit.
    pub is_complete: bool,
}

impl Jar {
    /// Its layers, from the bottom.
    pub fn fruits(&self) -> impl Iterator<Item = Fruit> {
        self.layers.into_iter().flatten().map(Fruit)
    }

    pub(super) fn all_of(shelf: &Shelf) -> impl Iterator<Item = Self> {
        (0..shelf.jar_count()).map(|index| Self {
            index,
            capacity: shelf.capacity(),
            layers: std::array::from_fn(|layer| shelf.jar(index).get(layer).map(|fruit| fruit.0)),
            is_complete: shelf.is_complete(index),
        })
    }
}
