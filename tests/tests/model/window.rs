//! One window of the app, on the clock that all of them share.

use crate::games::Game;
use crate::ledger::Kept;
use bevy::prelude::*;
use fairstep_tests::Rig;
use std::time::Duration;

pub struct Window {
    pub rig: Rig,
    /// The run under its pause page.
    pub paused: Option<(Game, Kept)>,
    /// In milliseconds since 1970.
    launched_at: u64,
}

impl Window {
    pub fn new(rig: Rig, launched_at: u64) -> Self {
        Self { rig, paused: None, launched_at }
    }

    /// Brings its clock to `now` in one frame with no steps, as when a laptop wakes.
    pub fn wake_at(&mut self, now: u64) {
        let world = self.rig.app.world_mut();
        let (step, time) = (*world.resource::<Time<Fixed>>(), world.resource::<Time<Virtual>>());
        let gap = Duration::from_millis(now - self.launched_at).saturating_sub(time.elapsed());
        let longest_frame = time.max_delta();
        world.resource_mut::<Time<Virtual>>().set_max_delta(Duration::MAX);
        world.resource_mut::<Time<Fixed>>().set_timestep(gap + Duration::from_secs(1));
        self.rig.frame_of(gap);
        let world = self.rig.app.world_mut();
        world.resource_mut::<Time<Virtual>>().set_max_delta(longest_frame);
        world.insert_resource(step);
        self.rig.trace.forget();
        self.rig.focus(true);
    }

    pub fn close(mut self) {
        self.rig.app.world_mut().write_message(AppExit::Success);
        self.rig.frame_of(Duration::ZERO);
    }
}
