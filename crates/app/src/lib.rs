//! A vector arcade that plays the same at every frame rate, and the engine under it.
//!
//! # A game
//!
//! A game is three traits on one type. `docs/adding-a-game.md` walks through a whole one.
//!
//! | Trait | Says |
//! | --- | --- |
//! | [`fairstep_sim::Game`] | its rules, as plain data and a step function, with no Bevy |
//! | [`fairstep_render::View`] | its picture, as vector shapes |
//! | [`Playable`] | its controls, sound and pages, through a [`Desk`] |
//!
//! An [`Arcade`] gives each game a card, a home page, rebinding, touch controls, saves, records,
//! replays, a daily challenge and the workbench.
//!
//! ```no_run
//! # fn arcade<MyGame: fairstep::Playable>() -> std::process::ExitCode {
//! fairstep::Arcade::new().game::<MyGame>().run()
//! # }
//! ```
//!
//! # In your own `App`
//!
//! [`Arcade::plugins`] gives the engine as a plugin group, which goes after `DefaultPlugins`. Order
//! your systems by [`ArcadeSystems`], and run them in a [`Screen`]. They can read each
//! [`GameEvent`], query the run in its [`Cabinet`], change the [`Tuned`] resource, and write a
//! [`Notice`]. Sprites and meshes draw in the game's world, as in `examples/markers`.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use fairstep::{Arcade, ArcadeSystems, GameEvent, Launch, Notice, OpenError, Playable};
//!
//! fn announce<G: Playable>(mut events: MessageReader<GameEvent<G>>, mut out: MessageWriter<Notice>) {
//!     out.write_batch(events.read().map(|event| Notice(format!("{:?}", event.what))));
//! }
//!
//! fn play<G: Playable>() -> Result<AppExit, OpenError> {
//!     let arcade = Arcade::new().game::<G>().plugins(&Launch::default())?;
//!     Ok(App::new()
//!         .add_plugins((DefaultPlugins, arcade))
//!         .add_systems(Update, announce::<G>.after(ArcadeSystems::DrawGames))
//!         .run())
//! }
//! ```

// From the top floor down. Each uses only those below it.
mod arcade;

mod games;

#[cfg(feature = "inspector")]
mod workbench;

mod screens;

mod session;

#[cfg(feature = "inspector")]
mod editing;

mod ui;

mod input;
pub mod sound;

mod saves;

mod platform;

mod error;
mod launch;
mod schedule;

pub use arcade::{Arcade, ArcadePlugins, empty_app};
pub use error::OpenError;
#[cfg(feature = "barkeep")]
pub use games::barkeep;
#[cfg(feature = "dustup")]
pub use games::dustup;
#[cfg(feature = "jam-jars")]
pub use games::jam_jars;
#[cfg(feature = "retroburn")]
pub use games::retroburn;
pub use input::{Action, Controls, Device, Hand, PadControl};
pub use launch::Launch;
pub use platform::Notice;
pub use saves::Design;
pub use schedule::ArcadeSystems;
pub use session::{Cabinet, Demo, Desk, GameEvent, Lesson, Playable, Screen, Seating, Tuned};
pub use ui::{Art, Card, Page};

/// What a game's own [`Editor`](inspector::Editor), a tab of the workbench, is built from.
#[cfg(feature = "inspector")]
pub mod inspector {
    pub use crate::editing::{Document, Edited, Format, keep_comments};
    pub use crate::editing::{button, choice, color, egui, form, mark, primary};
    pub use crate::session::Editor;
}

/// All that a game's [`Playable`] usually needs.
pub mod prelude {
    pub use crate::sound::{Drone, Part, Tone, Tune, Wave, note};
    pub use crate::{
        Action, Arcade, Art, Card, Design, Desk, Device, Hand, Lesson, PadControl, Page, Playable,
        Seating,
    };
    pub use bevy::input::{gamepad::GamepadButton, keyboard::KeyCode};
    pub use fairstep_render::prelude::*;
    pub use fairstep_sim::{Purpose, Round};
}

impl Arcade {
    /// The arcade with those of Fairstep's own games whose features are on.
    pub fn fairstep() -> Self {
        let arcade = Self::new();
        #[cfg(feature = "barkeep")]
        let arcade = arcade.game::<fairstep_sim::barkeep::Barkeep>();
        #[cfg(feature = "retroburn")]
        let arcade = arcade.game::<fairstep_sim::retroburn::Retroburn>();
        #[cfg(feature = "jam-jars")]
        let arcade = arcade.game::<fairstep_sim::jam_jars::JamJars>();
        #[cfg(feature = "dustup")]
        let arcade = arcade.game::<fairstep_sim::dustup::Dustup>();
        arcade
    }
}
