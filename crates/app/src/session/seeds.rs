//! Where runs get their seeds.

use crate::Launch;
use crate::platform::Calendar;
use bevy::prelude::*;
use fairstep_sim::{Dice, seed_from_text};

#[derive(Resource)]
pub(crate) struct Seeds {
    /// The one that the command line gave.
    pub(super) fixed: Option<u64>,
    dice: Dice,
}

impl FromWorld for Seeds {
    fn from_world(world: &mut World) -> Self {
        let fixed = world.resource::<Launch>().seed.as_deref().map(seed_from_text);
        Self { fixed, dice: Dice::new(world.resource::<Calendar>().unix_millis(), "runs") }
    }
}

impl Seeds {
    /// Seeds are short, so that people can read them out.
    pub(super) fn draw(&mut self) -> u64 {
        self.fixed.unwrap_or_else(|| self.dice.below(1_000_000_000).into())
    }
}
