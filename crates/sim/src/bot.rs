//! Computer players, which see the state and send inputs as a person does.

use crate::{Dice, Game, Seat, Span};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// How often a bot decides, on the game's clock and so never on the step's.
pub const THINK: Span = Span::per_second(30);

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skill {
    /// Slow to see things, and makes human mistakes.
    Newcomer,
    /// Knows the game.
    Regular,
    /// As good as a person gets.
    Expert,
}

impl Skill {
    /// Every skill, weakest first.
    pub const ALL: [Self; 3] = [Self::Newcomer, Self::Regular, Self::Expert];
}

/// A game's computer player. Its memory lives here, outside the state.
pub trait Bot<G: Game>: Clone + Send + Sync {
    /// A bot for `seat`, whose mistakes are drawn from `dice`.
    fn new(skill: Skill, seat: Seat, dice: Dice) -> Self;

    /// Called every [`THINK`]. Everything sent is recorded, so send a held control only on change.
    fn decide(&mut self, game: &G, send: &mut Vec<G::Input>);
}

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
        let found = Self::ALL.into_iter().find(|player| player.name() == name);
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
