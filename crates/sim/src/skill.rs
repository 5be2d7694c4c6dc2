//! The strengths at which every game's bot plays.

use serde::{Deserialize, Serialize};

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
