//! What a player sends to Barkeep, and what it reports.

use super::{CustomerKind, Id, Venue};
use serde::{Deserialize, Serialize};

/// A command to the keeper. Bars are counted from 0, at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// Walk to the bar above the one that the keeper is at or making for.
    Up,
    /// Walk to the bar below it.
    Down,
    /// Walk to this bar. One that does not exist is ignored.
    WalkTo(u8),
    /// Pour now, or as soon as the walk ends or the tap is ready.
    Pour,
}

/// Why a mug was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Loss {
    /// A customer reached the taps.
    Unserved,
    /// An empty came home to a bar where the keeper was not.
    Dropped,
    /// A drink ran off the far end.
    Spilled,
}

impl Loss {
    /// The cause, in words for the player.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Unserved => "A customer reached the taps",
            Self::Dropped => "An empty mug fell",
            Self::Spilled => "A drink ran off the end",
        }
    }
}

/// Something that happened. `x` is a distance from the taps along `bar`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[expect(missing_docs, reason = "each variant's line covers its few fields")]
pub enum Event {
    /// The doors opened on a round.
    RoundBegan { round: u32, venue: Venue },
    /// The keeper set off for `bar`.
    Walked { bar: u8 },
    /// The keeper poured `mug`.
    Poured { bar: u8, mug: Id },
    /// A customer came in.
    Entered { bar: u8, customer: Id, who: CustomerKind },
    /// A customer took a drink.
    Served { bar: u8, x: f64, customer: Id, who: CustomerKind, points: u64 },
    /// A customer was pushed out of the door.
    Left { bar: u8, customer: Id, who: CustomerKind },
    /// A customer sent an empty home.
    EmptySent { bar: u8, x: f64, mug: Id },
    /// An empty or a tip reached an unattended tap.
    Teetered { bar: u8, item: Id },
    /// The keeper caught an empty.
    Caught { bar: u8, mug: Id, points: u64 },
    /// A mug (a life) was lost to the customer or mug `culprit`; `lives` remain.
    MugLost { bar: u8, x: f64, cause: Loss, culprit: Id, lives: u32 },
    /// The streak raised the multiplier.
    MultiplierRose { multiplier: u32 },
    /// A tip set off from the door.
    TipSent { bar: u8, tip: Id },
    /// The keeper caught a tip.
    TipCaught { bar: u8, tip: Id, points: u64 },
    /// A tip fell, at no cost.
    TipMissed { bar: u8, tip: Id },
    /// The band struck up, or played on for a second tip.
    BandBegan,
    /// The band stopped.
    BandEnded,
    /// The bars are bare.
    RoundCleared { round: u32, points: u64 },
    /// A bonus round began.
    BonusBegan { cans: u32 },
    /// A can popped up.
    CanRaised { bar: u8, x: f64, can: Id },
    /// A drink knocked a can over.
    CanHit { bar: u8, x: f64, can: Id, points: u64 },
    /// A can sank unhit.
    CanMissed { bar: u8, x: f64, can: Id },
    /// A drink hit nothing in a bonus round, at no cost.
    ShotMissed { bar: u8, x: f64, mug: Id },
    /// A bonus round ended. Hitting every can gives `points` and wins `mugs` back.
    BonusEnded { hits: u32, cans: u32, points: u64, mugs: u32 },
    /// The last mug is gone.
    GameOver { round: u32, score: u64 },
}
