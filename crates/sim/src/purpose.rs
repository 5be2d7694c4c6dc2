//! What a run is for.

use crate::Time;
use crate::daily::Day;
use crate::replay::Notes;
use serde::{Deserialize, Serialize};

/// A numbered part of one of a game's own modes: level 4 of its campaign, or race 3 of a
/// championship.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The game's id for the mode, such as `campaign`. It is stored, and never shown.
    pub mode: String,
    /// Which playing of the mode, where there can be several, as of championships.
    pub series: u64,
    /// Counted from 1.
    pub number: u32,
}

impl Round {
    /// A round of a mode that is only played through once.
    pub fn new(mode: &str, number: u32) -> Self {
        Self { mode: mode.to_owned(), series: 0, number }
    }
}

/// What a run is for. It is set as the run starts and saved with it, and it alone decides what the
/// run counts toward, what it is called, and what playing again means.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    /// A game for its own sake, on a fresh seed each time.
    #[default]
    Arcade,
    /// A part of one of the game's own modes.
    Round(Round),
    /// The challenge of this date.
    Daily(Day),
    /// To beat a run, on its seed, level and tuning.
    Challenge {
        /// That run's code.
        rival: String,
        /// The date whose challenge this is too.
        daily: Option<Day>,
    },
    /// To beat the player's own best, whichever that is when a try starts.
    Best {
        /// That run's code.
        rival: String,
        /// The date whose challenge this is too.
        daily: Option<Day>,
    },
    /// The game that this text gives everyone.
    Seed(String),
    /// A level or a tuning that was brought: a file, a pasted code, or what an editor holds.
    File,
    /// Playing on from a moment of a replay.
    Practice {
        /// That moment.
        from: Time,
        /// How many acts had been done by then.
        acts: u32,
    },
    /// Watching the bot. Such a run is never saved.
    Bot,
}

impl Purpose {
    /// A plain word for its kind, such as `daily`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Arcade => "arcade",
            Self::Round(_) => "round",
            Self::Daily(_) => "daily",
            Self::Challenge { .. } => "challenge",
            Self::Best { .. } => "best",
            Self::Seed(_) => "seed",
            Self::File => "file",
            Self::Practice { .. } => "practice",
            Self::Bot => "bot",
        }
    }

    /// Whether it is a game like any other: it has no name of its own, and several can be under way.
    pub fn is_plain(&self) -> bool {
        matches!(self, Self::Arcade | Self::File | Self::Bot)
    }

    /// Whether another try is a new game, and not this very one again.
    pub fn takes_a_new_seed(&self) -> bool {
        self.is_plain() || self.round().is_some()
    }

    /// The date whose challenge the run counts toward.
    pub fn daily(&self) -> Option<Day> {
        match *self {
            Self::Daily(day) => Some(day),
            Self::Challenge { daily, .. } | Self::Best { daily, .. } => daily,
            _ => None,
        }
    }

    /// The round that the run counts toward.
    pub fn round(&self) -> Option<&Round> {
        if let Self::Round(round) = self { Some(round) } else { None }
    }

    /// The code of the run to beat.
    pub fn rival(&self) -> Option<&str> {
        match self {
            Self::Challenge { rival, .. } | Self::Best { rival, .. } => Some(rival),
            _ => None,
        }
    }

    /// What the replay of such a run says of it at the start.
    pub fn notes(&self) -> Notes {
        let taken_over = matches!(self, Self::Practice { .. });
        Notes { bot: *self == Self::Bot, taken_over, slowed: None, daily: self.daily() }
    }
}
