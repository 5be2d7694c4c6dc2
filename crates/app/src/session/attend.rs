//! The open game's share of a frame before its steps: opening and closing, controls and pages.

use super::result::{DEAF_SECONDS, STILL_HANDS_SECONDS};
use super::{Desk, Session, Tuned};
use crate::input::{Buttons, Nav, Stroke};
use crate::options::SPEEDS;
use crate::screens::Screen;
use crate::shell::{Arrival, Shell};
use crate::ui::Ui;
use crate::{Cabinet, Demo, Page, Playable};
use bevy::prelude::*;
use fairstep_render::theme::{GAP, HUD_HEIGHT, TARGET};
use fairstep_render::{Icon, Surface};
use fairstep_sim::{Run, STEP, Setup, Span};

const POISED: &str = "Over to you: press any control";
const RESTARTED: &str = "Pause to undo the restart";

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
            Desk { session, cabinet: &mut cabinet, shell, tuning }.put_away();
            for entity in session.furniture.take().into_iter().chain([entity]) {
                commands.entity(entity).despawn();
            }
        }
        (true, None) => {
            let mut cabinet = Cabinet::new(Run::new(Setup::new(0)));
            let mut desk = Desk { session, cabinet: &mut cabinet, shell, tuning };
            desk.open_game();
            desk.attend(&mut ui.page);
            commands.spawn(cabinet);
            session.furniture = Some(commands.spawn(Surface::default()).id());
        }
        (true, Some((_, mut cabinet))) => {
            let mut desk = Desk { session, cabinet: &mut cabinet, shell, tuning };
            desk.session.retune_due |= tuned.is_changed();
            let own = desk.session.watching.is_none();
            let is_free = desk.session.has_run && desk.purpose().rival().is_none();
            if own && std::mem::take(&mut desk.session.retune_due) && is_free {
                desk.cabinet.run.retune(tuning);
                desk.shell.stir();
            }
            desk.attend(&mut ui.page);
        }
    }
    session.kept.save(&mut shell.store);
}

/// Saves the run as the app closes.
pub(crate) fn quit<G: Playable>(
    mut session: ResMut<Session<G>>,
    mut shell: ResMut<Shell>,
    tuned: Res<Tuned<G>>,
    mut cabinet: Single<&mut Cabinet<G>, Without<Demo>>,
) {
    let (session, shell) = (&mut *session, &mut *shell);
    let mut desk = Desk { session, cabinet: &mut cabinet, shell, tuning: &tuned.0 };
    desk.stop_watching();
    desk.keep_run(true);
}

impl<G: Playable> Desk<'_, G> {
    fn open_game(&mut self) {
        self.session.host = default();
        super::upgrade::<G>(&mut self.shell.store);
        self.session.designs.refresh(self.shell);
        self.refresh();
    }

    /// Takes up what was chosen outside the game, and lets go of what its pages no longer show.
    fn follow_shell(&mut self) {
        let arrival = self.shell.arrival.take();
        if !self.shell.has_open(Screen::Replay) {
            self.stop_watching();
        }
        let shows_run = self.shell.has_open(Screen::Play) || self.shell.has_open(Screen::Result);
        if self.session.has_run && !shows_run {
            self.put_away();
        }
        let skips_home = self.session.bot || self.session.order.is_some();
        match arrival {
            Some(Arrival::Card) if skips_home || self.shell.has_workbench() => self.play_at_once(),
            Some(Arrival::Card) if self.is_first_play() => self.start_opening(),
            Some(Arrival::Card | Arrival::Home) | None => {}
            Some(Arrival::Play) => self.play_at_once(),
            Some(Arrival::Daily) => self.play_daily(),
            Some(Arrival::Level(level)) => {
                level.downcast().into_iter().for_each(|level| self.start_brought(*level))
            }
            Some(Arrival::Replay(playback)) => {
                playback.downcast().into_iter().for_each(|playback| self.watch(*playback))
            }
            Some(Arrival::Record(code)) => self.watch_record(&code),
        }
    }

    fn attend(&mut self, page: &mut Page) {
        if self.shell.is_new_screen {
            self.refresh();
            if self.shell.screen() == Screen::Play && self.follow_other_window() {
                // It is paused again, and this frame's controls were not meant for it.
                return;
            }
        }
        self.follow_shell();
        self.read_controls();
        self.cabinet.stride = Span::ZERO;
        self.file_if_over();
        let has_own_run = self.session.has_run && self.session.watching.is_none();
        match self.shell.showing {
            Screen::Replay if self.shell.has_workbench() => {}
            Screen::Replay => self.replay_frame(page),
            Screen::Home => self.home_page(page),
            Screen::Runs => self.runs_page(page),
            Screen::Options => G::option_items(self, page),
            Screen::Own(name) if self.session.watching.is_none() => G::page(name, self, page),
            Screen::Play if has_own_run => self.play_frame(page),
            Screen::Pause if has_own_run => self.pause_page(page),
            Screen::Result if has_own_run => self.result_page(page),
            _ => {}
        }
    }

    fn read_controls(&mut self) {
        let now = self.game().now();
        let Self { session, shell, .. } = self;
        let devices = &shell.devices;
        let is_tapped = devices.strokes.iter().any(|(_, stroke, _)| *stroke == Stroke::Down);
        let is_pressed = is_tapped || !devices.pressed.is_empty();
        session.quiet_for = if is_pressed { 0.0 } else { session.quiet_for + shell.dt };
        let kept = std::mem::take(&mut session.keeps_buttons);
        let pointing = (shell.is_pointing() || kept) && !session.current.notes.bot;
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
            let is_seen = self.cabinet.over_for >= G::OUTCOME_SECONDS;
            if pause || is_seen && self.session.quiet_for >= STILL_HANDS_SECONDS {
                self.session.deaf_for = if pause { 0.0 } else { DEAF_SECONDS };
                self.shell.return_to(Screen::Result);
            }
            return self.shell.stir();
        }
        let Session { controls, current, .. } = &mut *self.session;
        current.poised &= controls.presses().is_empty() && controls.taps.is_empty();
        let poised = current.poised;
        if !current.notes.bot {
            G::control(self);
            self.session.current.tells_of_undo_for -= self.shell.dt;
            let prompt = match (poised, self.session.current.tells_of_undo_for > 0.0) {
                (true, _) => Some(POISED.to_owned()),
                (false, true) => Some(RESTARTED.to_owned()),
                (false, false) => G::prompt(self),
            };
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
        let is_held = std::mem::take(&mut self.session.holds_clock) || self.session.current.poised;
        if self.shell.screen() == Screen::Play && !is_held {
            self.session.current.played = true;
            let speed = SPEEDS[self.shell.options.speed_index()];
            self.cabinet.stride = Span(STEP.0 * i64::from(speed) / 100);
            let slowed = &mut self.session.current.notes.slowed;
            *slowed = Some(slowed.unwrap_or(100).min(speed)).filter(|slowest| *slowest < 100);
        }
    }
}
