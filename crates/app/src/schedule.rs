//! The order of a frame's work.

use bevy::input::InputSystems;
use bevy::prelude::*;
use fairstep_sim::STEP;
use std::time::Duration;

/// The most game time that one frame plays. The rest of a longer stall is not played.
const LONGEST_FRAME: Duration = Duration::from_millis(100);

/// The arcade's system sets, in the order in which they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArcadeSystems {
    /// In `PreUpdate`: reads the window, the devices and the clock.
    Input,
    /// In `PreUpdate`: opens what has arrived, and settles this frame's `Screen`.
    Navigate,
    /// In `RunFixedMainLoop`, before the steps: acts on the page that the player last saw.
    PageInput,
    /// Then the pages that belong to no game declare themselves.
    SharedPages,
    /// Then the open game takes up what was chosen, and reads its controls.
    Session,
    /// Then it turns its controls into inputs, or declares its page.
    GamePages,
    /// In `FixedUpdate`: every run that is not paused takes a step.
    Step,
    /// In `Update`: draws the runs, and sends their events as sounds and messages.
    DrawGames,
    /// Then lays out and draws the page.
    DrawPage,
    /// Then hands the frame's results to the speaker, the saves and the window.
    Output,
    /// Last, tells the player and the trace what came of that.
    Report,
}

pub(crate) fn plugin(app: &mut App) {
    use ArcadeSystems::*;
    let before_steps = (PageInput, SharedPages, Session, GamePages);
    app.insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME))
        .insert_resource(Time::<Fixed>::from_seconds(STEP.seconds()))
        .configure_sets(PreUpdate, (Input, Navigate).chain().after(InputSystems))
        .configure_sets(
            RunFixedMainLoop,
            before_steps.chain().in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
        )
        .configure_sets(Update, (DrawGames, DrawPage, Output, Report).chain());
}
