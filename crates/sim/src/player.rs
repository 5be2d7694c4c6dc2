//! Who plays a seat when no person does. Each sees the state and sends inputs as a person would.

use crate::{Bot, Dice, Game, Seat, Skill, THINK};
use std::str::FromStr;

/// Who fills a seat when no person does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Does nothing.
    Idle,
    /// Sends any input, about five times a second.
    Random,
    /// The game's bot.
    Bot(Skill),
}

impl Player {
    /// Every player.
    pub const ALL: [Self; 5] = [
        Self::Idle,
        Self::Random,
        Self::Bot(Skill::Newcomer),
        Self::Bot(Skill::Regular),
        Self::Bot(Skill::Expert),
    ];

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::Random => "random",
            Self::Bot(Skill::Newcomer) => "newcomer",
            Self::Bot(Skill::Regular) => "regular",
            Self::Bot(Skill::Expert) => "expert",
        }
    }
}

impl FromStr for Player {
    type Err = String;
    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|player| crate::same_name(player.name(), name));
        found.ok_or_else(|| format!("the players are {}", Self::ALL.map(Self::name).join(", ")))
    }
}

/// A [`Player`] at work in one run.
#[derive(Clone)]
pub(crate) enum Agent<G: Game> {
    Random(Box<Dice>),
    Bot(G::Bot),
}

impl<G: Game> Agent<G> {
    pub(crate) fn new(player: Player, seat: Seat, seed: u64) -> Option<Self> {
        let dice = Dice::new(seed, &format!("seat {}", seat.0));
        match player {
            Player::Idle => None,
            Player::Random => Some(Self::Random(Box::new(dice))),
            Player::Bot(skill) => Some(Self::Bot(G::Bot::new(skill, seat, dice))),
        }
    }

    pub(crate) fn decide(&mut self, game: &G, send: &mut Vec<G::Input>) {
        match self {
            Self::Random(dice) => {
                if dice.chance(5.0 * THINK.seconds()) {
                    send.push(game.random_input(dice));
                }
            }
            Self::Bot(bot) => bot.decide(game, send),
        }
    }
}
