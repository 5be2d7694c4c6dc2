//! The open game's share of a frame after its steps: picture, sound and trace.

use super::cabinet::Clocks;
use super::{GameAccess, OpenGame, Playable, Screen};
use crate::input::Action;
use crate::platform::{GAME_Z, GameView, PANEL_Z};
use crate::ui::{Pill, Ui};
use bevy::prelude::*;
use fairstep_render::{Frame, Place, Stage, Studio, ease, theme};
use fairstep_sim::report::{EventReport, RunReport};
use fairstep_sim::{Act, Game, Span};
use serde_json::json;

/// Something that has happened in the run or the replay on the screen. The bots on the cards, and
/// ghosts, send none.
#[derive(Message)]
pub struct GameEvent<G: Game> {
    /// When, on the run's own clock.
    pub at: fairstep_sim::Time,
    /// What.
    pub what: G::Event,
}

pub(super) fn present<G: Playable>(
    mut access: GameAccess<G>,
    mut messages: MessageWriter<GameEvent<G>>,
    (mut ui, mut view): (ResMut<Ui>, ResMut<GameView>),
    mut studio: Studio,
    clocks: Clocks,
) {
    let surfaces = access.cabinets.single().ok().map(|(it, _)| it).zip(access.session.overlay);
    let (Some((entity, overlay)), Some(mut open)) = (surfaces, access.get()) else { return };
    open.session.saved.save(open.store);
    open.keep_run(false);
    let (port, watching) = (open.viewport.port(GAME_Z), open.session.watching.as_ref());
    if !open.session.has_run && watching.is_none() {
        return [entity, overlay].into_iter().for_each(|it| studio.draw(it, port, |_| {}));
    }

    let mut frame = Frame { clear: open.session.buttons.clear, ..open.viewport.frame() };
    let bottom =
        watching.and_then(|it| it.picture_bottom).filter(|_| !open.navigation.has_workbench);
    if let Some(bottom) = bottom {
        frame.safe.max.y = bottom;
        frame.clear = frame.safe;
    }
    let plays_itself = open.session.current.notes.bot || watching.is_some();
    if open.trace.is_on() && watching.is_none() {
        open.trace_play();
    }
    let cabinet = &mut *open.cabinet;
    for event in cabinet.events.iter() {
        cabinet.run.game().sound(&event.what, &mut open.speaker.tones);
        messages.write(GameEvent { at: event.at, what: event.what.clone() });
    }
    let is_moving = cabinet.stride > Span::ZERO;
    if is_moving && !cabinet.run.is_over() {
        open.speaker.drones = cabinet.run.game().drones();
    }
    G::apply_options(&open.session.saved.progress, &mut cabinet.picture.look);
    cabinet.draw(entity, port, frame, &clocks, &mut studio);
    view.0 = Some(cabinet.lens);
    if !cabinet.is_still() || plays_itself && is_moving {
        open.redraw.request();
    }

    let playing = open.showing() == Screen::Play;
    #[cfg(feature = "inspector")]
    let playing = playing && open.cabinet.preview.is_none();
    studio.draw(overlay, open.viewport.port(PANEL_Z), |stage| {
        if playing {
            open.show_buttons_and_prompt(&frame, stage);
        }
    });
    if playing && open.trace.is_on() {
        let buttons =
            open.session.buttons.placed.iter().map(|(it, rect)| (it.id.to_owned(), *rect));
        let spots = open.game().spots(&open.cabinet.picture.look).into_iter().enumerate();
        ui.other_controls =
            buttons.chain(spots.map(|(index, rect)| (format!("spot-{index}"), rect))).collect();
    }
}

impl<G: Playable> OpenGame<'_, G> {
    fn show_buttons_and_prompt(&mut self, frame: &Frame, stage: &mut Stage) {
        let session = &*self.session;
        let is_down = |action: &Action| session.controls.level(None, *action) > 0;
        session.buttons.show(self.bindings(), self.devices.last, G::PALETTE, is_down, stage);
        if let Some(text) = session.current.prompt.clone() {
            let pill =
                Pill { text, room: frame.clear.width() - theme::MARGIN, palette: G::PALETTE };
            let at = G::prompt_place(&self.cabinet.picture.look, frame);
            let arrived = ease::out((session.current.prompt_age + self.time.delta_secs()) / 0.15);
            stage.show(0u8, pill, Place::fixed(at, 2.0).faded(arrived));
            if session.current.prompt_age == 0.0 {
                self.redraw.request();
            }
        }
    }

    /// Tells the trace this frame's acts, events and prompt.
    fn trace_play(&mut self) {
        let (acts, current) = (&self.cabinet.run.recording().acts, &mut self.session.current);
        for act in acts.iter().skip(std::mem::replace(&mut current.traced, acts.len())) {
            let at = act.at.seconds();
            match &act.what {
                Act::Input(seat, input) => {
                    self.trace.write("input", || json!({ "at": at, "seat": seat, "input": input }))
                }
                Act::Retune(tuning) => {
                    self.trace.write("retune", || json!({ "at": at, "tuning": tuning }))
                }
                Act::Set(name, value) => {
                    self.trace.write("set", || json!({ "at": at, "name": name, "value": value }))
                }
            }
        }
        for event in self.cabinet.events.iter() {
            self.trace.write("event", || EventReport::of(event));
        }
        self.trace.write_if_changed("prompt", json!({ "text": current.prompt }));
    }

    /// Tells the trace how the run stands.
    pub(crate) fn report(&mut self, kind: &str) {
        self.trace.write(kind, || RunReport::of(&self.cabinet.run));
    }
}
