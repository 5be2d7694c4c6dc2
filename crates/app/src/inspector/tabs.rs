//! What the open game shows in each part of the layout.

use super::bench::Bench;
use super::layout::{Part, Parts};
use super::sliders::Row;
use super::state::Mirrors;
use super::style::{BEFORE, FAULT};
use super::widgets::{banner, button};
use super::{Edited, egui};
use crate::shell::Shell;
use crate::{Desk, Playable};
use bevy::prelude::{Entity, default};
use fairstep_sim::Tuning;

pub(super) struct Tabs<'a, 'd, 'w, 's, G: Playable> {
    pub(super) bench: &'a mut Bench<G>,
    pub(super) desk: &'a mut Desk<'d, G>,
    pub(super) mirrors: &'a Mirrors<'w, 's>,
    pub(super) root: Entity,
    pub(super) wants_playtests: bool,
}

impl<G: Playable> Parts for Tabs<'_, '_, '_, '_, G> {
    fn shell(&mut self) -> &mut Shell {
        self.desk.shell()
    }

    fn editor(&self) -> Option<(&'static str, f32)> {
        self.bench.editor.as_ref().map(|editor| (editor.title(), editor.share_of_window()))
    }

    fn show(&mut self, part: Part, ui: &mut egui::Ui) {
        let Self { bench, desk, .. } = self;
        match (part, &mut bench.editor) {
            (Part::Tuning, _) => self.tuning(ui),
            (Part::Time, _) => bench.clock.show(ui, desk),
            (Part::Playtest, _) => bench.playtests.show(ui, &mut bench.preset.value, desk),
            (Part::State, _) => {
                let game = desk.game();
                let version = (desk.showings(), game.now(), desk.recording().acts.len());
                bench.state.refresh(ui, version, || serde_json::to_value(game));
                bench.state.show(ui, self.mirrors, self.root);
            }
            (Part::Editor, Some(editor)) => {
                editor.document().controls(ui, desk.shell());
                ui.separator();
                editor.show(ui, desk);
            }
            (Part::Editor, None) => {}
        }
    }
}

impl<G: Playable> Tabs<'_, '_, '_, '_, G> {
    fn tuning(&mut self, ui: &mut egui::Ui) {
        let Self { bench, desk, .. } = self;
        bench.preset.controls(ui, desk.shell());
        if let Some(fault) = &bench.level_fault {
            banner(ui, FAULT, fault, |_| {});
        }
        if desk.is_on_rivals_terms() {
            let text = "This run is a challenge, and keeps the tuning of the run to beat.";
            banner(ui, BEFORE, text, |ui| {
                if button(ui, "Play on my tuning").clicked() {
                    desk.try_out(desk.setup().level.clone());
                }
            });
        }
        let (values, in_run) = (bench.preset.value.values(), desk.game().tuning().values());
        let row = |((field, value), in_run)| Row { field, value, in_run };
        let mut rows: Vec<_> = G::Tuning::FIELDS.iter().zip(values).zip(in_run).map(row).collect();
        let wishes = bench.sliders.show(ui, &mut rows);
        bench.preset.value = G::Tuning::from_fn(|index, _| rows[index].value);
        if wishes.reset_all {
            bench.preset.reset(default());
        }
        if let Some(field) = wishes.sweep {
            bench.playtests.sweep(field, rows[field].value);
            self.wants_playtests = true;
        }
    }
}
