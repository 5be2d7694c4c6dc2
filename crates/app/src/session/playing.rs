//! A frame of play: reading the controls, sending inputs, and setting the clock's pace.

use super::{Occupant, OpenGame, Playable, Screen};
use crate::input::{Buttons, Device, Stroke};
use crate::saves::SPEEDS;
use fairstep_sim::{STEP, Seat, Span};
use std::mem::{discriminant, replace, take};

const POISED: &str = "Over to you: press any control";
const RESTARTED: &str = "Pause to undo the restart";

impl<G: Playable> OpenGame<'_, G> {
    pub(super) fn read_controls(&mut self) {
        let (now, bindings, playing) =
            (self.game().now(), self.bindings(), self.showing() == Screen::Play);
        let Self { session, devices, .. } = self;
        let is_tapped = devices.strokes.iter().any(|(_, stroke, _)| *stroke == Stroke::Down);
        let is_pressed = is_tapped || !devices.pressed.is_empty();
        session.quiet_for =
            if is_pressed { 0.0 } else { session.quiet_for + self.time.delta_secs() };
        let pointing =
            session.seats.contains(&Occupant::Device(Device::Screen)) || devices.is_pointing();
        session.buttons = Buttons::lay_out(
            G::ACTIONS,
            self.viewport.safe(),
            pointing && !session.current.notes.bot,
            self.options.left_handed,
        );
        let stepped = replace(&mut session.current.controlled_at, now) != now;
        let hidden = Buttons::default();
        let buttons = if playing { &session.buttons } else { &hidden };
        session.controls.update(devices, bindings, buttons, stepped);
        if !playing {
            session.controls.let_go();
        }
    }

    /// Has the game turn this frame's controls into inputs, and say what to prompt.
    pub(crate) fn control(&mut self) {
        let (session, dt) = (&mut *self.session, self.time.delta_secs());
        session.current.poised &=
            session.controls.presses().is_empty() && session.controls.taps.is_empty();
        if session.current.notes.bot {
            return;
        }
        self.fill_empty_seats();
        G::control(&mut self.desk());
        let current = &mut self.session.current;
        current.tells_of_undo_for -= dt;
        let prompt = match (current.poised, current.tells_of_undo_for > 0.0) {
            (true, _) => Some(POISED.to_owned()),
            (false, true) => Some(RESTARTED.to_owned()),
            (false, false) => self.call_to_empty_seat().or_else(|| G::prompt(&mut self.desk())),
        };
        let prompt = prompt.map(|text| self.bindings().spell(&text, self.devices.last));
        let current = &mut self.session.current;
        current.prompt_age = if prompt == current.prompt { current.prompt_age + dt } else { 0.0 };
        current.prompt = prompt;
    }

    /// Lets this frame's steps pass at the chosen speed, unless something holds the clock.
    pub(crate) fn run_clock(&mut self) {
        let is_held = take(&mut self.session.holds_clock) || self.session.current.poised;
        if self.navigation.screen() == Screen::Play && !is_held && self.empty_seat().is_none() {
            let (speed, current) = (SPEEDS[self.options.speed_index()], &mut self.session.current);
            self.cabinet.stride = Span(STEP.0 * i64::from(speed) / 100);
            let slowest = current.notes.slowed.unwrap_or(100).min(speed);
            (current.notes.slowed, current.played) = (Some(slowest).filter(|it| *it < 100), true);
        }
    }

    pub(super) fn send(&mut self, seat: Seat, input: G::Input) {
        self.session.current.touched = true;
        self.cabinet.run.send(seat, input, &mut self.cabinet.events);
    }

    pub(super) fn hold(&mut self, seat: Seat, input: G::Input) {
        let held = &mut self.session.current.held;
        if !held.contains(&(seat, input)) {
            let same = |(own, old): &mut (Seat, G::Input)| {
                *own == seat && discriminant(old) == discriminant(&input)
            };
            let replaced = held.extract_if(.., same).count() > 0;
            held.push((seat, input));
            // The first value only says where the hands are, which is not yet playing.
            self.session.current.touched |= replaced;
            self.cabinet.run.send(seat, input, &mut self.cabinet.events);
        }
    }
}
