//! The bars, and the people and things along them, as components. A distance is from the taps, in
//! the rules' units, and a time is in seconds.

use crate::games::twin::twin;
use bevy::prelude::*;
use fairstep_sim::barkeep::{self as rules, Barkeep, CustomerKind, CustomerState, ItemKind, Venue};
use fairstep_sim::{Game, Time};

twin!(VenueMirror of Venue { Saloon, Harbour, Lodge, Station });
twin!(CustomerKindMirror of CustomerKind { Plain, Hurried, Thirsty, Burly });
twin!(CustomerStateMirror of CustomerState { Walking, Held, Pushed, Leaving, Drinking });
twin!(ItemKindMirror of ItemKind { Drink, Empty, Tip, Can });

/// One bar.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "reflect", derive(Reflect), reflect(Component))]
pub struct Lane {
    /// Which, from 0 at the top.
    pub bar: u8,
    /// The distance of its door.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("units")))]
    pub length: f32,
    /// Where this round is played.
    pub venue: VenueMirror,
    /// Whether it is the keeper's.
    pub is_tended: bool,
}

impl Lane {
    pub(super) fn of(game: &Barkeep, bar: u8) -> Self {
        let (length, venue) = (game.tuning().bar_length as f32, game.venue().into());
        Self { bar, length, venue, is_tended: game.keeper().bar == bar }
    }
}

/// A customer, at the instant that is drawn.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "reflect", derive(Reflect), reflect(Component))]
pub struct Customer {
    /// Their [`rules::Id`], which events name.
    pub id: u32,
    /// On which bar.
    pub bar: u8,
    /// How far they are from the taps.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("units")))]
    pub distance: f32,
    /// Of which kind.
    pub kind: CustomerKindMirror,
    /// Doing what.
    pub state: CustomerStateMirror,
    /// How far through doing it, from 0 to 1.
    pub progress: f32,
    /// Drinks still needed before a push can send them out.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("drinks")))]
    pub thirst: u32,
    /// Whether they have a mug in hand.
    pub holds_mug: bool,
    /// How long ago they came in.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("s")))]
    pub age: f32,
}

impl Customer {
    pub(super) fn of(one: &rules::Customer, at: Time) -> Self {
        let (done, left) = (seconds(one.line.began(), at), seconds(at, one.line.ends()));
        Self {
            id: one.id.0,
            bar: one.bar,
            distance: one.line.at(at) as f32,
            kind: one.kind.into(),
            state: one.state.into(),
            progress: (done / (done + left).max(f32::EPSILON)).clamp(0.0, 1.0),
            thirst: one.thirst,
            holds_mug: one.holds_mug(),
            age: seconds(one.entered, at),
        }
    }
}

/// A mug on a bar, or a tip or a can, at the instant that is drawn.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "reflect", derive(Reflect), reflect(Component))]
pub struct Mug {
    /// Its [`rules::Id`], which events name.
    pub id: u32,
    /// On which bar.
    pub bar: u8,
    /// How far it is from the taps.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("units")))]
    pub distance: f32,
    /// Of which kind.
    pub kind: ItemKindMirror,
    /// Whether it rocks at the tap, about to fall.
    pub is_teetering: bool,
    /// How long ago it was poured, sent or raised.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("s")))]
    pub age: f32,
    /// How long it has been sliding, standing or teetering as it is now.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("s")))]
    pub time_spent: f32,
    /// How much longer it will, if left alone.
    #[cfg_attr(feature = "reflect", reflect(@crate::Unit("s")))]
    pub time_left: f32,
}

impl Mug {
    pub(super) fn of(item: &rules::Item, at: Time) -> Self {
        Self {
            id: item.id.0,
            bar: item.bar,
            distance: item.line.at(at) as f32,
            kind: item.kind.into(),
            is_teetering: item.teetering,
            age: seconds(item.appeared, at),
            time_spent: seconds(item.line.began(), at),
            time_left: seconds(at, item.line.ends()),
        }
    }

    pub(super) fn noun(&self) -> &'static str {
        match self.kind.into() {
            ItemKind::Drink | ItemKind::Empty => "Mug",
            ItemKind::Tip => "Tip",
            ItemKind::Can => "Can",
        }
    }
}

pub(super) fn seconds(from: Time, to: Time) -> f32 {
    (to - from).seconds() as f32
}
