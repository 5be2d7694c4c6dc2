//! The session's share of a frame before its steps: it follows where the player has gone.

use super::{Arrival, Cabinet, GameAccess, OpenGame, Playable, Screen, Session, upgrade};
use crate::platform::Notice;
use crate::saves::Refresh;
use bevy::prelude::*;
use fairstep_render::Surface;
use fairstep_sim::{Purpose, Run, Setup, Span};

/// Gives a game that has just been opened its cabinet, which is empty until a run is put in it.
pub(super) fn spawn<G: Playable>(mut commands: Commands, mut session: ResMut<Session<G>>) {
    if session.overlay.is_none() {
        commands.spawn((Name::new(G::TITLE), Cabinet::<G>::new(Run::new(Setup::new(0)))));
        session.overlay = Some(commands.spawn(Surface::default()).id());
        session.is_new = true;
    }
}

pub(super) fn follow<G: Playable>(
    mut commands: Commands,
    mut access: GameAccess<G>,
    mut refreshes: MessageReader<Refresh>,
) {
    let (is_open, is_retuned) = (access.is_open(), access.tuned.is_changed());
    let cabinet = access.cabinets.single().map(|(entity, _)| entity).ok();
    let Some(mut game) = access.get() else { return };
    if !is_open {
        game.put_away();
        game.session.saved.save(game.store);
        for entity in game.session.overlay.take().into_iter().chain(cabinet) {
            commands.entity(entity).despawn();
        }
        return;
    }
    let is_new = std::mem::take(&mut game.session.is_new);
    if is_new {
        (game.session.host, game.session.joined, game.session.seats) = default();
        upgrade::upgrade::<G>(game.store);
        game.read_designs();
    }
    game.take_up_tuning(is_retuned);
    if refreshes.read().count() > 0 || is_new {
        game.refresh();
        if game.navigation.screen() == Screen::Play {
            game.follow_other_window();
        }
    }
    game.follow_navigation();
    game.read_controls();
    game.cabinet.stride = Span::ZERO;
    game.file_if_over();
}

/// Saves the run as the app closes.
pub(super) fn quit<G: Playable>(mut access: GameAccess<G>) {
    if let Some(mut game) = access.get() {
        game.stop_watching();
        game.keep_run(true);
    }
}

impl<G: Playable> OpenGame<'_, G> {
    /// Reads the designer's folder again, and reports what is newly broken.
    pub(super) fn read_designs(&mut self) {
        let faults = self.session.designs.refresh(&self.store.storage);
        self.notices.write_batch(faults.into_iter().map(Notice));
    }

    /// Retunes the player's own run, unless it is played on the tuning of a run to beat.
    fn take_up_tuning(&mut self, has_changed: bool) {
        self.session.retune_due |= has_changed;
        let is_free = self.session.has_run && self.purpose().rival().is_none();
        if self.session.watching.is_none()
            && std::mem::take(&mut self.session.retune_due)
            && is_free
        {
            self.cabinet.run.retune(self.tuning);
            self.relabel();
            self.redraw.request();
        }
    }

    /// Takes up what was chosen outside the game, and lets go of what its pages no longer show.
    fn follow_navigation(&mut self) {
        let navigation = &mut *self.navigation;
        let (arrival, has_workbench) = (navigation.arrival.take(), navigation.has_workbench);
        let shows_own_run =
            navigation.has_open(Screen::Play) || navigation.has_open(Screen::Result);
        if !navigation.has_open(Screen::Replay) {
            self.stop_watching();
        }
        if self.session.has_run && !shows_own_run {
            self.put_away();
        }
        let skips_home = self.session.bot || self.session.order.is_some() || has_workbench;
        match arrival {
            Some(Arrival::Card) if skips_home => self.play_at_once(),
            Some(Arrival::Card) if self.is_first_play() => self.start_opening(),
            Some(Arrival::Card | Arrival::Home) | None => {}
            Some(Arrival::Play) => self.play_at_once(),
            Some(Arrival::Daily) => self.play_daily(),
            Some(Arrival::Level(level)) => {
                level.downcast().into_iter().for_each(|it| self.start_level(Purpose::File, *it))
            }
            Some(Arrival::Replay(playback)) => {
                playback.downcast().into_iter().for_each(|playback| self.watch(*playback))
            }
            Some(Arrival::Record(code)) => self.watch_record(&code),
        }
    }
}
