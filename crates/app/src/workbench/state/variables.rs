//! A box for each value that the game lets a designer set.

use super::readings::brief;
use crate::editing::egui::{self, Key, RichText, Ui};
use crate::editing::style::{BEFORE, FAULT};
use crate::editing::widgets::{self, in_words, note};
use crate::session::{OpenGame, Playable};
use fairstep_sim::Variable;

#[derive(Default)]
pub(super) struct Variables {
    /// What is in each box.
    typed: Vec<String>,
    /// Why the last value was not taken.
    fault: Option<String>,
}

impl Variables {
    pub(super) fn show<G: Playable>(&mut self, ui: &mut Ui, open: &mut OpenGame<G>) {
        if G::VARIABLES.is_empty() {
            return;
        }
        self.typed.resize(G::VARIABLES.len(), String::new());
        let obstacle = match (open.playback().is_some(), open.cabinet.run.is_over()) {
            (_, true) => Some("The run is over. Restart, or go on from earlier."),
            (true, _) => Some("Click Go on from here to set a value."),
            _ => None,
        };
        egui::Grid::new("variables").min_col_width(80.0).spacing([4.0, 4.0]).show(ui, |ui| {
            for (variable, typed) in G::VARIABLES.iter().zip(&mut self.typed) {
                let value = open.game().variable(variable.name);
                let (is_changed, is_sent) = row(ui, variable, value, obstacle.is_none(), typed);
                self.fault.take_if(|_| is_changed);
                if is_sent {
                    self.fault = set(open, variable, &std::mem::take(typed)).err();
                }
            }
        });
        match &self.fault {
            Some(fault) if obstacle.is_none() => ui.label(note(fault).color(FAULT)),
            _ => ui.label(note(obstacle.unwrap_or("Setting a value makes the run practice."))),
        };
        ui.separator();
    }
}

fn set<G: Playable>(open: &mut OpenGame<G>, variable: &Variable, text: &str) -> Result<(), String> {
    let value = widgets::typed_number(text, variable.range.clone());
    let value = value.ok_or_else(|| format!("`{text}` is not a number"))?;
    open.set_variable(variable.name, value).map_err(|error| error.to_string())
}

/// Says whether the box has been typed in, and whether its text is to be taken.
fn row(
    ui: &mut Ui,
    Variable { name, meaning, unit, range, .. }: &Variable,
    value: Option<f64>,
    is_live: bool,
    typed: &mut String,
) -> (bool, bool) {
    ui.label(in_words(name)).on_hover_text(*meaning);
    let present = value.map_or("not now".to_owned(), |value| format!("{} {unit}", brief(value)));
    // A fixed width, or the box would move as the value does.
    ui.add_sized([80.0, 20.0], egui::Label::new(RichText::new(present).color(BEFORE)).truncate());
    let hint = format!("{} to {}", range.start(), range.end());
    let field = egui::TextEdit::singleline(typed).hint_text(hint);
    let field =
        widgets::add_if(ui, is_live, &format!("variable-{name}"), field.desired_width(80.0));
    let is_ready = is_live && !typed.trim().is_empty();
    let button = widgets::add_if(ui, is_ready, &format!("set-{name}"), egui::Button::new("Set"));
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    ui.end_row();
    (field.changed(), is_ready && (is_entered || button.on_hover_text(*meaning).clicked()))
}
