//! The computer player, for the attract mode, play-tests and the conformance suite.

use crate::{Rules, Strike};
use fairstep_sim::{Bot, Dice, Seat, Skill};

/// Strikes when the ring seems to have arrived.
#[derive(Clone)]
pub struct Striker {
    /// The most seconds by which it misjudges.
    error: f64,
    dice: Dice,
}

impl Bot<Rules> for Striker {
    fn new(skill: Skill, _: Seat, dice: Dice) -> Self {
        Self { error: [0.25, 0.16, 0.06][skill as usize], dice }
    }

    fn decide(&mut self, game: &Rules, send: &mut Vec<Strike>) {
        if (game.ring.due - game.now).seconds() < self.dice.between(-self.error, self.error) {
            send.push(Strike);
        }
    }
}
