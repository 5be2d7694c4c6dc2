//! The State tab: the things of the game with their present values, and the rules' own data.

mod mirrors;
mod picking;
mod pins;
mod readings;
mod stored;
mod tree;
mod variables;

pub(super) use mirrors::{Mirrors, plugin};
pub(super) use pins::Pin;
pub(super) use readings::brief;

use crate::editing::egui::{self, RichText, Ui};
use crate::editing::mark;
use crate::editing::style::{BEFORE, YOURS};
use crate::editing::widgets::{self, choice, note};
use crate::session::{OpenGame, Playable};
use mirrors::Thing;
use picking::Picker;
use serde_json::{Value, json};

#[derive(Default)]
pub(super) struct StateTab {
    showing_rules: bool,
    /// By name, which outlasts a seek and a restart as an entity does not.
    selected: Option<String>,
    pub(super) pins: Vec<Pin>,
    variables: variables::Variables,
    tree: tree::Tree,
}

impl StateTab {
    /// The chosen thing's name, or else the first's.
    fn shown<'a>(&'a self, mirrors: &'a Mirrors) -> Option<&'a str> {
        self.selected.as_deref().or(mirrors.0.first().map(|thing| &*thing.name))
    }

    pub(super) fn show<G: Playable>(&mut self, ui: &mut Ui, open: &mut OpenGame<G>, all: &Mirrors) {
        egui::ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            self.variables.show(ui, open);
            let shown = self.shown(all).map(str::to_owned);
            if shown.is_some() {
                let views = [(false, "Mirror components"), (true, "Rules")];
                ui.horizontal(|ui| choice(ui, &mut self.showing_rules, views));
            }
            ui.spacing_mut().interact_size.y = 18.0;
            ui.spacing_mut().item_spacing.y = 1.0;
            match shown.filter(|_| !self.showing_rules) {
                Some(name) => self.things(ui, &name, all),
                None => {
                    let (game, acts) = (open.game(), open.cabinet.run.recording().acts.len());
                    let version = (open.session.showings, game.now(), acts);
                    self.tree.show(ui, version, || stored::of(game), &mut self.pins);
                }
            }
        });
    }

    fn things(&mut self, ui: &mut Ui, name: &str, mirrors: &Mirrors) {
        ui.label(RichText::new(name).heading().color(YOURS));
        match mirrors.find(name) {
            Some(thing) => values(ui, thing, &mut self.pins),
            None => drop(ui.label(note("It is not in the game at this moment."))),
        }
        ui.separator();
        ui.label(note("Click a thing in the game, or its name here."));
        ui.horizontal_wrapped(|ui| {
            for Thing { name: own, .. } in &mirrors.0 {
                let button = egui::Button::selectable(own == name, own);
                if widgets::add(ui, format_args!("mirror-{own}"), button).clicked() {
                    self.selected = Some(own.clone());
                }
            }
        });
    }

    /// Lets the pointer choose a thing in the game, which is in `stage` at `scale`. If it is on
    /// one, says whether it has clicked it.
    pub(super) fn pick(
        &mut self,
        context: &egui::Context,
        (stage, scale): (egui::Rect, f32),
        mirrors: &Mirrors,
        is_in_view: bool,
    ) -> Option<bool> {
        let picker = Picker::new(context, stage, scale);
        let shown = self.shown(mirrors).filter(|_| is_in_view && !self.showing_rules);
        let shown = shown.and_then(|name| mirrors.find(name));
        shown.inspect(|thing| picker.outline(thing, true));
        let thing = picker.pointed_at(mirrors)?;
        if shown.is_none_or(|shown| shown.name != thing.name) {
            picker.outline(thing, false);
        }
        let clicked = context.input(|input| input.pointer.primary_clicked());
        if clicked {
            (self.selected, self.showing_rules) = (Some(thing.name.clone()), false);
        }
        Some(clicked)
    }

    /// The thing that is shown, for the trace.
    pub(super) fn status(&self, mirrors: &Mirrors) -> Value {
        let thing = self.shown(mirrors).and_then(|name| mirrors.find(name));
        let readings = thing.into_iter().flat_map(|thing| &thing.readings);
        let values: Value = readings.map(|it| (&it.label, json!([it.text, it.unit]))).collect();
        json!({ "name": self.shown(mirrors), "values": values })
    }
}

fn values(ui: &mut Ui, Thing { name, readings, .. }: &Thing, pins: &mut Vec<Pin>) {
    let grid = egui::Grid::new("values")
        .striped(true)
        .min_col_width(56.0)
        .max_col_width(120.0)
        .show(ui, |ui| {
            for reading in readings {
                ui.add(egui::Label::new(&reading.label).extend());
                ui.add(egui::Label::new(RichText::new(&reading.text).color(BEFORE)).wrap());
                ui.label(note(reading.unit));
                if reading.number.is_some() {
                    let (name, label) = (name.clone(), reading.label.clone());
                    Pin::Mirror { name, label, unit: reading.unit }.button(ui, pins);
                }
                ui.end_row();
            }
        });
    mark(ui, format_args!("fields-{name}"), grid.response.rect);
    if readings.is_empty() {
        ui.label(note("Its component is not registered for reflection."));
    }
}
