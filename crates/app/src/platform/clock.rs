//! The date and the time of day.

use super::{unix_millis, utc_offset};
use crate::Launch;
use bevy::prelude::*;
use fairstep_sim::daily::Day;

/// The milliseconds since 1970 and the offset from UTC, if they are not read from the system.
#[derive(Resource)]
pub(crate) struct Calendar(Option<(u64, i32)>);

impl FromWorld for Calendar {
    fn from_world(world: &mut World) -> Self {
        let launch = world.resource::<Launch>();
        Self(launch.clock.map(|clock| (clock, launch.utc_offset)))
    }
}

impl Calendar {
    pub(crate) fn unix_millis(&self) -> u64 {
        self.0.map_or_else(unix_millis, |(millis, _)| millis)
    }

    pub(crate) fn utc_offset(&self) -> i32 {
        self.0.map_or_else(utc_offset, |(_, offset)| offset)
    }

    /// The date on the player's own calendar.
    pub(crate) fn today(&self) -> Day {
        Day::local(self.unix_millis() / 1000, self.utc_offset())
    }
}

pub(super) fn advance(mut calendar: ResMut<Calendar>, time: Res<Time<Virtual>>) {
    if let Some((millis, _)) = &mut calendar.0 {
        *millis += time.delta().as_millis() as u64;
    }
}
