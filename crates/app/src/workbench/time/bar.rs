//! The buttons over the timeline, and the line under it.

use crate::editing::egui::{self, Key, Ui};
use crate::editing::style::{BEFORE, YOURS};
use crate::editing::widgets::{self, button, choice, note, primary};
use fairstep_sim::{STEP, Time};

const SPEEDS: [(f64, &str); 6] =
    [(0.1, "0.1×"), (0.25, "0.25×"), (0.5, "0.5×"), (1.0, "1×"), (2.0, "2×"), (4.0, "4×")];
/// A narrower bar has one button that goes round the speeds.
const ROOM_FOR_SPEEDS: f32 = 760.0;

const ROOM_FOR_HINT: f32 = 440.0;

/// What is on the screen.
#[derive(Clone, Copy, Default, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Source {
    #[default]
    Live,
    /// An earlier moment of the live run.
    Past,
    Replay,
}

pub(super) enum Command {
    Play,
    Pause,
    Step,
    Seek(Time),
    GoOn,
    Leave,
    Restart,
}

pub(super) struct Bar {
    pub(super) paused: bool,
    pub(super) speed: f64,
}

impl Default for Bar {
    fn default() -> Self {
        Self { paused: false, speed: 1.0 }
    }
}

impl Bar {
    /// `covered` is whether the game's own pause page is up.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        source: Source,
        now: Time,
        covered: bool,
        over: bool,
    ) -> Option<Command> {
        let roomy = ui.available_width() >= ROOM_FOR_SPEEDS;
        let mut command = None;
        ui.horizontal_wrapped(|ui| {
            let toggle = match self.paused || covered {
                true => ("Play", "▶", "Play (F8)", Key::F8, Command::Play),
                false => ("Pause", "⏸", "Pause (F8)", Key::F8, Command::Pause),
            };
            let back =
                ("Step back", "⏮", "One step back (Shift+F9)", Key::F9, Command::Seek(now - STEP));
            let on = ("Step", "⏭", "One step on (F9)", Key::F9, Command::Step);
            for (id, icon, hint, key, wanted) in [back, toggle, on] {
                let icon = egui::Button::new(icon).min_size(egui::vec2(32.0, 0.0));
                let clicked = widgets::add(ui, id, icon).on_hover_text(hint).clicked();
                let shift = matches!(wanted, Command::Seek(_));
                if clicked
                    || ui.input(|input| input.key_pressed(key) && input.modifiers.shift == shift)
                {
                    command = Some(wanted);
                }
            }
            ui.monospace(format!("{:7.3} s", now.seconds()));
            self.speeds(ui, roomy);
            if button(ui, "Restart").on_hover_text("A new run on your tuning").clicked() {
                command = Some(Command::Restart);
            }
            if source != Source::Live {
                let leave = if source == Source::Past { "Back to now" } else { "Close replay" };
                if button(ui, leave).on_hover_text("Escape").clicked() {
                    command = Some(Command::Leave);
                }
                let hint = "Take the controls here, on your tuning, as practice";
                if !over && primary(ui, "Go on from here").on_hover_text(hint).clicked() {
                    command = Some(Command::GoOn);
                }
            }
        });
        command
    }

    fn speeds(&mut self, ui: &mut Ui, roomy: bool) {
        if roomy {
            return choice(ui, &mut self.speed, SPEEDS);
        }
        let place = SPEEDS.iter().position(|(speed, _)| *speed == self.speed).unwrap_or(0);
        if widgets::add(ui, "Speed", egui::Button::new(SPEEDS[place].1)).clicked() {
            self.speed = SPEEDS[(place + 1) % SPEEDS.len()].0;
        }
    }
}

/// Says what the sliders act on, or how the what-if ends. Gives a new `fork` if one is chosen.
pub(super) fn caption(
    ui: &mut Ui,
    source: Source,
    paused: bool,
    outcomes: Option<[&str; 2]>,
    fork: Time,
    now: Time,
) -> Option<Time> {
    let Some([old, new]) = outcomes else {
        let text = match source {
            Source::Live if !paused => {
                "Sliders act on this run at once. Drag the timeline to go back."
            }
            Source::Replay => {
                "A replay keeps its own tuning. Move a slider to see its input on yours."
            }
            _ => "Move a slider to see the same input on the new tuning.",
        };
        if ui.available_width() >= ROOM_FOR_HINT {
            ui.label(note(text));
        }
        return None;
    };
    let mut forked = None;
    ui.spacing_mut().interact_size.y = 0.0;
    ui.horizontal_wrapped(|ui| {
        ui.label(note(format!("As played: {old}")).color(BEFORE));
        ui.label(note(format!("What if, from {:.1} s: {new}", fork.seconds())).color(YOURS));
        let (label, to) =
            if fork > Time::START { ("From the start", Time::START) } else { ("From here", now) };
        if source != Source::Live && to != fork {
            let part = widgets::add(
                ui,
                label,
                egui::Button::new(egui::RichText::new(label).small()).small(),
            );
            forked = part.on_hover_text("Where the new tuning takes over").clicked().then_some(to);
        }
    });
    forked
}
