//! The people and things along the bars.

use crate::Time;
use crate::line::Line;
use serde::Serialize;

/// Names one customer or item for as long as it exists. No two in a run share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Id(pub u32);

/// A kind of customer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CustomerKind {
    /// Has no tricks.
    Plain,
    /// Walks faster.
    Hurried,
    /// Will not leave before a second drink.
    Thirsty,
    /// Is pushed back less far.
    Burly,
}

/// What a customer is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum CustomerState {
    /// Walking toward the taps.
    Walking,
    /// Standing still for the band.
    Held,
    /// Sliding back, drink in hand.
    Pushed,
    /// Sliding out of the door, drink in hand, and past serving.
    Leaving,
    /// Standing and drinking.
    Drinking,
}

/// Somebody who wants a drink.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Customer {
    /// Who.
    pub id: Id,
    /// On which bar.
    pub bar: u8,
    /// Of which kind.
    pub kind: CustomerKind,
    /// Doing what.
    pub state: CustomerState,
    /// Drinks still needed before a push can send them out. At 0 they still walk, until it does.
    pub thirst: u32,
    /// When they came in.
    pub entered: Time,
    /// The distance from the taps, at any time close to now. It ends when `state` does.
    pub line: Line,
}

impl Customer {
    /// Whether a drink that comes within reach serves them.
    pub fn takes_drinks(&self) -> bool {
        self.state != CustomerState::Leaving
    }

    /// Whether they have a mug in hand.
    pub fn holds_mug(&self) -> bool {
        !matches!(self.state, CustomerState::Walking | CustomerState::Held)
    }
}

/// A kind of thing on a bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum ItemKind {
    /// A full mug, sliding away from the taps.
    Drink,
    /// An empty mug, sliding home.
    Empty,
    /// A coin, sliding home.
    Tip,
    /// A bonus round's target, which stands until its line ends.
    Can,
}

/// A thing on a bar.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Item {
    /// Which.
    pub id: Id,
    /// On which bar.
    pub bar: u8,
    /// Of which kind.
    pub kind: ItemKind,
    /// When it was poured, sent or raised.
    pub appeared: Time,
    /// Whether it rocks at the tap. It has since its line began, and falls when that ends.
    pub teetering: bool,
    /// The distance from the taps, at any time close to now.
    pub line: Line,
}
