//! The open game: the contract with it, what its runs are for, and keeping them.

mod cabinet;
mod catalog;
mod demo;
#[cfg(feature = "inspector")]
mod designing;
mod desk;
#[cfg(feature = "inspector")]
mod drafting;
#[cfg(feature = "inspector")]
mod editor;
mod filing;
mod following;
mod keeping;
mod naming;
mod navigation;
mod open_game;
mod opening;
mod playable;
mod playing;
mod present;
mod progress;
mod screen;
mod seats;
mod seeds;
mod starting;
mod state;
mod transfer;
mod tuned;
mod upgrade;
mod watching;

pub use cabinet::Cabinet;
pub use demo::Demo;
pub use desk::Desk;
#[cfg(feature = "inspector")]
pub use editor::Editor;
pub use playable::{Lesson, Playable};
pub use present::GameEvent;
pub use screen::Screen;
pub use seats::Seating;
pub use tuned::Tuned;

pub(crate) use catalog::{Catalog, GameInfo};
pub(crate) use demo::Showcases;
#[cfg(feature = "inspector")]
pub(crate) use drafting::Trail;
pub(crate) use filing::{Summary, table_of};
pub(crate) use naming::{TUNED, amount, name_of};
pub(crate) use navigation::{Arrival, NavigateSystems, Navigation};
pub(crate) use open_game::{GameAccess, OpenGame, is_open};
pub(crate) use opening::HOME;
pub(crate) use opening::{Opening, question_to_open};
pub(crate) use seats::{Occupant, SEAT_TONE, join_tones};
pub(crate) use state::{GameFiles, Session};
pub(crate) use transfer::export;

use crate::ArcadeSystems;
use crate::platform::{Notice, Storage};
use crate::saves::{designed_tuning, stray_designs};
use bevy::prelude::*;
use seeds::Seeds;

/// The app must have a [`Catalog`] already.
pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Seeds>()
        .init_resource::<Showcases>()
        .add_observer(demo::mark_mirror)
        .add_plugins((navigation::plugin, opening::plugin));
    let world = app.world_mut();
    let strays = stray_designs(world.resource::<Storage>(), &world.resource::<Catalog>().ids());
    world.write_message_batch(strays.into_iter().map(Notice));
}

pub(crate) fn add_game<G: Playable>(app: &mut App, files: &GameFiles<G>) {
    let world = app.world_mut();
    let designed = || designed_tuning::<G>(world.resource::<Storage>());
    let tuning = files.tuning.clone().map_or_else(designed, Ok).unwrap_or_else(|fault| {
        world.write_message(Notice(fault));
        default()
    });
    let has_cabinet = |session: Res<Session<G>>| session.overlay.is_some();
    let follow = (
        tuned::check::<G>,
        following::spawn::<G>.run_if(is_open::<G>),
        following::follow::<G>.run_if(has_cabinet),
    );
    let draw = (present::present::<G>.run_if(has_cabinet), demo::present::<G>);
    app.insert_resource(Session::new(files))
        .insert_resource(Tuned::<G>(tuning))
        .add_message::<GameEvent<G>>()
        .add_systems(RunFixedMainLoop, follow.chain().in_set(ArcadeSystems::Session))
        .add_systems(FixedUpdate, cabinet::step::<G>.in_set(ArcadeSystems::Step))
        .add_systems(Update, draw.chain().in_set(ArcadeSystems::DrawGames))
        .add_systems(Last, following::quit::<G>.run_if(on_message::<AppExit>));
}
