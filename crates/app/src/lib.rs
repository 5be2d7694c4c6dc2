//! A vector arcade that plays the same at every frame rate, and the engine under it.
//!
//! A game is three traits on one type: [`fairstep_sim::Game`] for its rules,
//! [`fairstep_render::View`] for its picture, and [`Playable`] for its controls, sound and pages.
//!
//! ```no_run
//! # fn arcade<MyGame: fairstep::Playable>() -> std::process::ExitCode {
//! fairstep::Arcade::new().game::<MyGame>().run()
//! # }
//! ```

#[cfg(feature = "inspector")]
pub mod inspector;
pub mod sound;

mod arcade;
mod cabinet;
mod demo;
mod designs;
mod input;
mod launch;
mod opening;
mod options;
mod platform;
mod playable;
mod saves;
mod screens;
mod session;
mod shell;
mod trace;
mod transfer;
mod ui;
mod viewport;

pub use arcade::{Arcade, empty_app};
pub use cabinet::Cabinet;
pub use demo::Demo;
pub use designs::Design;
pub use input::{Action, Controls, Device, Hand, PadControl};
pub use launch::Launch;
pub use playable::{Lesson, Playable};
pub use session::{Desk, Tuned};
pub use ui::{Art, Card, Page};

/// All that a game's [`Playable`] usually needs.
pub mod prelude {
    pub use crate::sound::{Drone, Part, Tone, Tune, Wave, note};
    pub use crate::{
        Action, Arcade, Art, Card, Design, Desk, Device, Hand, Lesson, PadControl, Page, Playable,
    };
    pub use bevy::input::{gamepad::GamepadButton, keyboard::KeyCode};
    pub use fairstep_render::prelude::*;
    pub use fairstep_sim::{Purpose, Round};
}

// Each game's controls, sound and pages.
pub mod barkeep;
pub mod dustup;
pub mod jam_jars;
pub mod retroburn;

impl Arcade {
    /// The arcade with Fairstep's own games.
    pub fn fairstep() -> Self {
        Self::new()
            .game::<fairstep_sim::barkeep::Barkeep>()
            .game::<fairstep_sim::retroburn::Retroburn>()
            .game::<fairstep_sim::jam_jars::JamJars>()
            .game::<fairstep_sim::dustup::Dustup>()
    }
}
