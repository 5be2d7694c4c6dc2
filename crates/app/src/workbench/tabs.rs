//! What the open game shows in each part of the layout.

use super::game_tools::{GameTools, file_context};
use super::layout::{Part, Parts};
use super::sliders::Row;
use super::state::Mirrors;
use crate::editing::style::{BEFORE, FAULT};
use crate::editing::widgets::{banner, button};
use crate::editing::{Edited, egui};
use crate::session::Navigation;
use crate::session::{OpenGame, Playable};
use bevy::prelude::default;
use fairstep_sim::Tuning;
use fairstep_sim::tuning::Field;

pub(super) struct Tabs<'a, 'd, G: Playable> {
    pub(super) tools: &'a mut GameTools<G>,
    pub(super) open: &'a mut OpenGame<'d, G>,
    pub(super) mirrors: &'a Mirrors,
    /// A part that is to be brought into view.
    pub(super) wanted: Option<Part>,
}

impl<G: Playable> Parts for Tabs<'_, '_, G> {
    fn navigation(&mut self) -> &mut Navigation {
        self.open.navigation
    }

    fn editor(&self) -> Option<(&'static str, f32)> {
        self.tools.editor.as_ref().map(|editor| (editor.title(), editor.share_of_window()))
    }

    fn show(&mut self, part: Part, ui: &mut egui::Ui) {
        let Self { tools, open, .. } = self;
        match (part, &mut tools.editor) {
            (Part::Tuning, _) => self.tuning(ui),
            (Part::Time, _) => tools.clock.show(ui, open, &mut tools.state.pins, self.mirrors),
            (Part::Playtest, _) => {
                if let Some(field) = tools.playtests.show(ui, &mut tools.preset.value, open) {
                    tools.sliders.narrow_to(field);
                    self.wanted = Some(Part::Tuning);
                }
            }
            (Part::State, _) => tools.state.show(ui, open, self.mirrors),
            (Part::Editor, Some(editor)) => {
                editor.document().controls(ui, &mut file_context!(open));
                ui.separator();
                editor.show(ui, &mut open.desk());
            }
            (Part::Editor, None) => {}
        }
    }
}

impl<G: Playable> Tabs<'_, '_, G> {
    fn tuning(&mut self, ui: &mut egui::Ui) {
        let Self { tools, open, .. } = self;
        tools.preset.controls(ui, &mut file_context!(open));
        if let Some(fault) = &tools.level_fault {
            banner(ui, FAULT, fault, |_| {});
        }
        if open.is_on_rivals_terms() {
            let text = "This run is a challenge, and keeps the tuning of the run to beat.";
            banner(ui, BEFORE, text, |ui| {
                if button(ui, "Play on my tuning").clicked() {
                    open.try_out(open.setup().level.clone());
                }
            });
        }
        let (values, in_run) = (tools.preset.value.values(), open.game().tuning().values());
        let row = |((field, value), in_run): ((&'static Field, _), _)| Row {
            field,
            value,
            in_run,
            acts_from: G::acts_from(field.name),
        };
        let mut rows: Vec<_> = G::Tuning::FIELDS.iter().zip(values).zip(in_run).map(row).collect();
        let wishes = tools.sliders.show(ui, &mut rows);
        tools.preset.value = G::Tuning::from_fn(|index, _| rows[index].value);
        if wishes.reset_all {
            tools.preset.reset(default());
        }
        if let Some(field) = wishes.sweep {
            tools.playtests.sweep(field, rows[field].value);
            self.wanted = Some(Part::Playtest);
        }
    }
}
