//! The open game's share of a frame before its steps: opening and closing, controls and pages.

use super::{Desk, Session, Tuned};
use crate::input::{Buttons, Nav};
use crate::options::SPEEDS;
use crate::saves::{Kept, Slot};
use crate::screens::Screen;
use crate::shell::{Arrival, Shell};
use crate::ui::Ui;
use crate::{Cabinet, Demo, Page, Playable};
use bevy::prelude::*;
use fairstep_render::theme::{GAP, HUD_HEIGHT, TARGET};
use fairstep_render::{Icon, Surface};
use fairstep_sim::{Run, STEP, Setup, Span};

const POISED: &str = "Over to you: press any control";

pub(crate) fn attend<G: Playable>(
    mut commands: Commands,
    mut session: ResMut<Session<G>>,
    mut shell: ResMut<Shell>,
    mut ui: ResMut<Ui>,
    tuned: Res<Tuned<G>>,
    mut cabinets: Query<(Entity, &mut Cabinet<G>), Without<Demo>>,
) {
    let (session, shell, tuning) = (&mut *session, &mut *shell, &tuned.0);
    match (shell.is_open(G::ID), cabinets.single_mut().ok()) {
        (false, None) => {}
        (false, Some((entity, mut cabinet))) => {
            Desk { session, cabinet: &mut cabinet, shell, tuning }.close_game();
            for entity in session.furniture.take().into_iter().chain([entity]) {
                commands.entity(entity).despawn();
            }
        }
        (true, None) => {
            let mut cabinet = Cabinet::new(Run::new(Setup::new(0)));
            Desk { session, cabinet: &mut cabinet, shell, tuning }.open_game();
            commands.spawn(cabinet);
            session.furniture = Some(commands.spawn(Surface::default()).id());
        }
        (true, Some((_, mut cabinet))) => {
            let mut desk = Desk { session, cabinet: &mut cabinet, shell, tuning };
            desk.session.retune_due |= tuned.is_changed();
            let own = desk.session.watching.is_none();
            if own && std::mem::take(&mut desk.session.retune_due) && !desk.session.has_rival() {
                desk.cabinet.run.retune(tuning);
                desk.mark_tuning();
                desk.shell.stir();
            }
            let age = ui.age();
            desk.attend(&mut ui.page, age);
        }
    }
    if std::mem::take(&mut session.kept_changed) {
        session.kept.save(&mut shell.store);
    }
}

/// Saves the run as the app closes.
pub(crate) fn quit<G: Playable>(
    mut session: ResMut<Session<G>>,
    mut shell: ResMut<Shell>,
    tuned: Res<Tuned<G>>,
    mut cabinet: Single<&mut Cabinet<G>, Without<Demo>>,
) {
    Desk { session: &mut session, cabinet: &mut cabinet, shell: &mut shell, tuning: &tuned.0 }
        .close_game();
}

impl<G: Playable> Desk<'_, G> {
    fn open_game(&mut self) {
        self.session.host = default();
        self.session.kept = Kept::load(&mut self.shell.store);
        self.session.current = default();
        self.session.designs.refresh(self.shell);
        let chosen = self.shell.arrival.is_some() || std::mem::take(&mut self.session.directed);
        if chosen || !self.bring_back_run(&Slot::ALL) {
            self.start_afresh();
        }
        self.take_arrival();
        self.read_controls();
    }

    fn close_game(&mut self) {
        self.stop_watching();
        self.keep_run(true);
    }

    fn take_arrival(&mut self) {
        match self.shell.arrival.take() {
            Some(Arrival::Daily) => self.play_daily(),
            Some(Arrival::Replay(playback)) => {
                playback.downcast().into_iter().for_each(|playback| self.watch(*playback))
            }
            None if !self.shell.has_open(Screen::Replay) => drop(self.stop_watching()),
            None => {}
        }
    }

    fn attend(&mut self, page: &mut Page, page_age: f32) {
        self.take_arrival();
        self.read_controls();
        self.cabinet.stride = Span::ZERO;
        let own = self.session.watching.is_none();
        if own && self.cabinet.run.is_over() && self.session.current.standing.is_none() {
            self.report("result");
            self.session.current.standing = Some(self.file_result());
            G::finished(self);
        }
        match self.shell.showing {
            Screen::Replay if self.shell.has_workbench() => {}
            Screen::Replay => self.replay_frame(page),
            _ if !own => {}
            Screen::Play => self.play_frame(page),
            Screen::Pause => self.pause_page(page),
            Screen::Result => self.result_page(page, page_age),
            Screen::Own(name) => G::page(name, self, page),
            _ => {}
        }
        self.keep_run(false);
    }

    fn read_controls(&mut self) {
        let now = self.game().now();
        let Self { session, shell, .. } = self;
        let pointing = shell.is_pointing() && !session.current.notes.bot;
        session.buttons = Buttons::lay_out(
            G::ACTIONS,
            shell.viewport.safe(),
            pointing,
            shell.options.left_handed,
        );
        let stepped = std::mem::replace(&mut session.current.controlled_at, now) != now;
        let (hidden, playing) = (Buttons::default(), shell.showing == Screen::Play);
        let buttons = if playing { &session.buttons } else { &hidden };
        session.controls.update(&shell.devices, shell.bindings(shell.topic), buttons, stepped);
        if !playing {
            session.controls.let_go();
        }
    }

    fn play_frame(&mut self, page: &mut Page) {
        let safe = self.shell.viewport.safe();
        let corner = |place: f32| {
            let center =
                vec2(safe.max.x - GAP - TARGET * (place + 0.5), safe.min.y + HUD_HEIGHT / 2.0);
            Rect::from_center_size(center, Vec2::splat(TARGET))
        };
        let devices = &self.shell.devices;
        let mut pause = devices.navs.contains(&Nav::Pause)
            || devices.interrupted && !self.session.current.notes.bot;
        page.at(corner(1.0), |page| {
            if page.icon_button("How to play", Icon::HELP) {
                crate::screens::open_help(self.shell);
            }
        });
        page.at(corner(0.0), |page| pause |= page.icon_button("Pause", Icon::PAUSE));
        self.session.controls.taps.retain(|tap| !corner(0.0).union(corner(1.0)).contains(*tap));

        if self.cabinet.run.is_over() {
            self.session.current.prompt = None;
            if pause || self.cabinet.over_for >= G::OUTCOME_SECONDS {
                self.shell.return_to(Screen::Result);
            }
            return;
        }
        let Session { controls, current, .. } = &mut *self.session;
        current.poised &= controls.presses().is_empty() && controls.taps.is_empty();
        let poised = current.poised;
        if !current.notes.bot {
            G::control(self);
            let prompt = if poised { Some(POISED.to_owned()) } else { G::prompt(self) };
            let bindings = self.shell.bindings(self.shell.topic);
            let prompt = prompt.map(|text| bindings.spell(&text, self.shell.devices.last));
            let current = &mut self.session.current;
            current.prompt_age =
                if prompt == current.prompt { current.prompt_age + self.shell.dt } else { 0.0 };
            current.prompt = prompt;
        }
        if pause && self.shell.screen() == Screen::Play {
            self.report("paused");
            self.shell.open(Screen::Pause);
        }
        if self.shell.screen() == Screen::Play && !poised {
            self.session.current.played = true;
            let speed = SPEEDS[self.shell.options.speed_index()];
            self.cabinet.stride = Span(STEP.0 * i64::from(speed) / 100);
            let slowed = &mut self.session.current.notes.slowed;
            *slowed = Some(slowed.unwrap_or(100).min(speed)).filter(|slowest| *slowest < 100);
        }
    }
}
