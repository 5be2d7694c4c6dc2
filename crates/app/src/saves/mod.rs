//! What is kept between launches. Each thing has a key of its own, a window writes only what it
//! changed, and nothing is removed while anything is still to be written.

mod daily;
mod designs;
mod document;
mod options;
mod queue;
mod records;
mod runs;
mod shared;
mod store;

pub use designs::Design;

pub(crate) use daily::{Daily, DailyStatus};
pub(crate) use designs::{DesignedLevels, designed_tuning, stray_designs};
pub(crate) use document::{decode, encode};
pub(crate) use options::{FULL_VOLUME, Options, SPEEDS};
pub(crate) use records::{Record, Standing, Table};
pub(crate) use runs::{LastResult, RunFile, SavedRun, SlotRun};
pub(crate) use shared::{Mergeable, Shared};
pub(crate) use store::Store;

use crate::ArcadeSystems;
use crate::platform::{Calendar, Notice};
use bevy::prelude::*;

/// The page has changed or the window has the focus again, so whatever another window may have
/// stored is to be read again.
#[derive(Message)]
pub(crate) struct Refresh;

/// The app must have a [`Store`] already.
pub(crate) fn plugin(app: &mut App) {
    let storage = app.world().resource::<Store>().storage.clone();
    app.insert_resource(storage)
        .add_message::<Refresh>()
        .add_plugins(options::plugin)
        .add_systems(Update, write_changes.in_set(ArcadeSystems::Output));
}

fn write_changes(
    mut store: ResMut<Store>,
    mut options: ResMut<Shared<Options>>,
    mut notices: MessageWriter<Notice>,
    calendar: Res<Calendar>,
) {
    options.save(&mut store);
    notices.write_batch(store.end_frame(calendar.unix_millis()).into_iter().map(Notice));
}
