//! A game's tuning as a resource, which anyone may change.

use crate::platform::Notice;
use bevy::prelude::*;
use fairstep_sim::{Game, Tuning};

/// A game's tuning. Changing it retunes the player's run, and every later one. A number outside its
/// field's range is brought within it, with a [`Notice`], before the rules see it.
///
/// With the `inspector` feature it is reflected, as a struct with the tuning's fields.
#[derive(Resource, Deref, DerefMut)]
pub struct Tuned<G: Game>(pub G::Tuning);

/// Checks any change that this system has not yet seen.
pub(super) fn keep_in_range<G: Game>(tuned: &mut ResMut<Tuned<G>>, notices: &mut Messages<Notice>) {
    if tuned.is_changed() {
        let faults = tuned.bypass_change_detection().0.keep_in_range();
        notices.write_batch(faults.into_iter().map(Notice));
    }
}

/// Tells of a bad change at once, even if its game is not open.
pub(super) fn check<G: Game>(mut tuned: ResMut<Tuned<G>>, mut notices: ResMut<Messages<Notice>>) {
    keep_in_range(&mut tuned, &mut notices);
}
