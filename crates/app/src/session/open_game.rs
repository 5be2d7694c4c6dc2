//! The open game, with the resources that its session and its pages work on.

use super::{Cabinet, Catalog, Demo, Desk, Navigation, Playable, Screen, Seeds, Session, Tuned};
use crate::input::{Bindings, Devices};
use crate::platform::{Calendar, Notice, Redraw, Request, Trace, Viewport};
use crate::saves::{Options, Shared, Store};
use crate::sound::Speaker;
use crate::ui::Questions;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use fairstep_sim::replay::Replay;
use fairstep_sim::{Purpose, Setup};

/// Declares the resources once, for both the system parameter and the borrow of it.
macro_rules! resources {
    (read { $($read:ident: $Read:ty),* $(,)? } write { $($write:ident: $Write:ty),* $(,)? }) => {
        /// What a system needs to reach the open game.
        #[derive(SystemParam)]
        pub(crate) struct GameAccess<'w, 's, G: Playable> {
            $(pub(crate) $read: Res<'w, $Read>,)*
            $(pub(crate) $write: ResMut<'w, $Write>,)*
            pub(crate) tuned: ResMut<'w, Tuned<G>>,
            pub(crate) cabinets: Query<'w, 's, (Entity, &'static mut Cabinet<G>), Without<Demo>>,
        }

        /// The open game, borrowed for a moment.
        pub(crate) struct OpenGame<'a, G: Playable> {
            $(pub(crate) $read: &'a $Read,)*
            $(pub(crate) $write: &'a mut $Write,)*
            pub(crate) tuning: &'a G::Tuning,
            pub(crate) cabinet: &'a mut Cabinet<G>,
        }

        impl<G: Playable> GameAccess<'_, '_, G> {
            /// The game, for as long as it has a cabinet.
            pub(crate) fn get(&mut self) -> Option<OpenGame<'_, G>> {
                super::tuned::keep_in_range(&mut self.tuned, &mut self.notices);
                let cabinet = self.cabinets.single_mut().ok()?.1.into_inner();
                let tuning = &self.tuned.0;
                Some(OpenGame { $($read: &self.$read,)* $($write: &mut self.$write,)* tuning, cabinet })
            }
        }

        impl<G: Playable> OpenGame<'_, G> {
            /// What the game's own hooks are given.
            pub(crate) fn desk(&mut self) -> Desk<'_, G> {
                let Self { $($read,)* $($write,)* tuning, cabinet } = self;
                Desk(OpenGame { $($read,)* $($write,)* tuning, cabinet })
            }
        }
    };
}

resources! {
    read {
        calendar: Calendar,
        catalog: Catalog,
        devices: Devices,
        options: Shared<Options>,
        state: State<Screen>,
        time: Time<Virtual>,
        viewport: Viewport,
    }
    write {
        navigation: Navigation,
        notices: Messages<Notice>,
        questions: Questions,
        redraw: Redraw,
        requests: Messages<Request>,
        seeds: Seeds,
        session: Session<G>,
        speaker: Speaker,
        store: Store,
        trace: Trace,
    }
}

/// Whether `G` is the open game.
pub(crate) fn is_open<G: Playable>(navigation: Res<Navigation>, catalog: Res<Catalog>) -> bool {
    catalog.get(navigation.game).is_some_and(|game| game.id == G::ID)
}

impl<G: Playable> GameAccess<'_, '_, G> {
    pub(crate) fn is_open(&self) -> bool {
        self.catalog.get(self.navigation.game).is_some_and(|game| game.id == G::ID)
    }
}

impl<'a, G: Playable> OpenGame<'a, G> {
    /// The screen of this frame.
    pub(crate) fn showing(&self) -> Screen {
        **self.state
    }

    pub(crate) fn game(&self) -> &G {
        self.cabinet.run.game()
    }

    pub(crate) fn setup(&self) -> &Setup<G> {
        &self.cabinet.run.recording().setup
    }

    pub(crate) fn purpose(&self) -> &Purpose {
        &self.session.current.purpose
    }

    /// The run so far, as a replay.
    pub(crate) fn replay(&self) -> Replay<G> {
        Replay::of(&self.cabinet.run, self.session.current.notes)
    }

    pub(crate) fn progress(&self) -> &G::Progress {
        &self.session.saved.progress
    }

    pub(crate) fn bindings(&self) -> Bindings<'a> {
        Bindings::new(G::ID, G::ACTIONS, &self.options.bindings, &self.devices.keyboard)
    }

    pub(crate) fn notify(&mut self, text: impl Into<String>) {
        self.notices.write(Notice(text.into()));
    }

    pub(crate) fn share(&mut self, title: &str, text: String) {
        self.requests.write(Request::Share { title: title.to_owned(), text });
    }

    /// Closes every page, and plays on; or with no run on the screen, goes to the home page.
    pub(crate) fn resume(&mut self) {
        self.navigation.go_home();
        if self.session.has_run {
            self.navigation.open(Screen::Play);
        }
    }

    /// Shows the run under the pause page.
    pub(crate) fn pause(&mut self) {
        self.resume();
        self.navigation.open(Screen::Pause);
    }
}
