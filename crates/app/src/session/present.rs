//! The open game's share of a frame after its steps: picture, sound and trace.

use super::{Desk, Session, Tuned};
use crate::cabinet::Clocks;
use crate::screens::{Pill, Screen, Transport};
use crate::shell::Shell;
use crate::viewport::{GAME_Z, PANEL_Z};
use crate::{Cabinet, Demo, Playable};
use bevy::prelude::*;
use fairstep_render::{Frame, Place, Studio, ease, theme};
use fairstep_sim::report::{EventReport, RunReport};
use fairstep_sim::{Act, Span};
use serde_json::json;

pub(crate) fn present<G: Playable>(
    mut session: ResMut<Session<G>>,
    mut shell: ResMut<Shell>,
    mut cabinets: Query<(Entity, &mut Cabinet<G>), Without<Demo>>,
    tuned: Res<Tuned<G>>,
    clocks: Clocks,
    mut studio: Studio,
) {
    let (Ok((entity, mut cabinet)), Some(furniture)) = (cabinets.single_mut(), session.furniture)
    else {
        return;
    };
    let (session, shell) = (&mut *session, &mut *shell);
    Desk { session, cabinet: &mut cabinet, shell, tuning: &tuned.0 }.keep_run(false);
    if !session.has_run && session.watching.is_none() {
        for surface in [entity, furniture] {
            studio.draw(surface, shell.viewport.port(GAME_Z), |_| {});
        }
        return;
    }
    G::apply_options(&session.kept.progress, &mut cabinet.picture.look);
    let game = cabinet.run.game();
    for event in cabinet.events.iter() {
        game.sound(&event.what, &mut shell.speaker.tones);
    }
    if cabinet.stride > Span::ZERO && !cabinet.run.is_over() {
        shell.speaker.drones = game.drones();
    }
    if shell.trace.is_on() && session.watching.is_none() {
        trace(session, &cabinet, shell);
    }

    let mut frame = Frame { clear: session.buttons.clear, ..shell.frame() };
    if session.watching.is_some() && !shell.has_workbench() {
        frame.safe.max.y = Transport::top(frame.safe);
        frame.clear = frame.safe;
    }
    cabinet.draw(entity, shell.viewport.port(GAME_Z), frame, &clocks, &mut studio);
    let plays_itself = session.current.notes.bot || session.watching.is_some();
    if !cabinet.is_still() || plays_itself && cabinet.stride > Span::ZERO {
        shell.stir();
    }

    let playing = shell.showing == Screen::Play;
    studio.draw(furniture, shell.viewport.port(PANEL_Z), |stage| {
        if playing {
            let is_down = |action: &crate::Action| session.controls.level(None, *action) > 0;
            session.buttons.show(
                shell.bindings(shell.topic),
                shell.devices.last,
                G::PALETTE,
                is_down,
                stage,
            );
        }
        if let Some(text) = session.current.prompt.clone().filter(|_| playing) {
            let pill =
                Pill { text, room: frame.clear.width() - theme::MARGIN, palette: G::PALETTE };
            let arrived = ease::out((session.current.prompt_age + shell.dt) / 0.15);
            stage.show(
                0u8,
                pill,
                Place::fixed(G::prompt_place(&cabinet.picture.look, &frame), 2.0).faded(arrived),
            );
        }
    });
    if session.current.prompt.is_some() && session.current.prompt_age == 0.0 && playing {
        shell.stir();
    }
    if playing && shell.trace.is_on() {
        let buttons =
            session.buttons.placed.iter().map(|(action, rect)| (action.id.to_owned(), *rect));
        let spots = cabinet.run.game().spots(&cabinet.picture.look).into_iter().enumerate();
        shell.game_controls =
            buttons.chain(spots.map(|(index, rect)| (format!("spot-{index}"), rect))).collect();
    }
}

fn trace<G: Playable>(session: &mut Session<G>, cabinet: &Cabinet<G>, shell: &mut Shell) {
    let acts = &cabinet.run.recording().acts;
    for act in acts.iter().skip(std::mem::replace(&mut session.current.traced, acts.len())) {
        let at = act.at.seconds();
        match &act.what {
            Act::Input(seat, input) => {
                shell.trace.write("input", || json!({ "at": at, "seat": seat, "input": input }))
            }
            Act::Retune(tuning) => {
                shell.trace.write("retune", || json!({ "at": at, "tuning": tuning }))
            }
        }
    }
    for event in cabinet.events.iter() {
        shell.trace.write("event", || EventReport::of(event));
    }
    shell.trace.write_if_changed("prompt", json!({ "text": session.current.prompt }));
}

impl<G: Playable> Desk<'_, G> {
    /// Tells the trace how the run stands.
    pub(super) fn report(&mut self, kind: &str) {
        self.shell.trace.write(kind, || RunReport::of(&self.cabinet.run));
    }
}
