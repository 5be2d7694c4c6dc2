//! The designer's tuning against the baseline, for every skill at once and on the same seeds.

use super::bots::{Pace, share_played};
use super::job::progress_bar;
use super::live::LiveTests;
use super::numbers::{bounded, change_in_full, signed, title};
use super::terms::Terms;
use crate::editing::egui::{self, RichText, Ui};
use crate::editing::style::{BEFORE, INK, QUIET, YOURS};
use crate::editing::widgets::note;
use fairstep_sim::playtest::{Difference, Playtest};
use fairstep_sim::{Game, Skill};

pub(super) struct Skills<G: Game>(LiveTests<G>);

impl<G: Game> Skills<G> {
    pub(super) fn new(pace: Pace) -> Self {
        Self(LiveTests::new(pace))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, terms: &Terms<G>, tuning: &G::Tuning, runs: u32) {
        let pair = |skill| [&terms.baseline, tuning].map(|it| (terms.plan(it, skill), runs));
        self.0.show(ui, Skill::ALL.into_iter().flat_map(pair), |ui, tests, _| {
            ui.horizontal(|ui| {
                ui.label(note(terms.baseline_name()).color(BEFORE));
                ui.label(note("Yours").color(YOURS));
                ui.label(note("and the change in the mean, which is grey if it may be luck"));
                if share_played(tests) < 1.0 {
                    progress_bar(ui, share_played(tests));
                }
            });
            let grid = egui::Grid::new("skills").spacing([10.0, 2.0]).min_row_height(18.0);
            egui::ScrollArea::both()
                .auto_shrink(false)
                .show(ui, |ui| grid.striped(true).show(ui, |ui| rows(ui, tests)));
        });
    }
}

fn rows<G: Game>(ui: &mut Ui, tests: &[Playtest<G>]) {
    ui.label("");
    for skill in Skill::ALL {
        ui.label(note(format!("{skill:?}")));
        (0..2).for_each(|_| drop(ui.label("")));
    }
    ui.end_row();
    for (place, figure) in (0..).map_while(|it| Some((it, tests[0].summary().figure(it)?))) {
        ui.label(title(figure.name, figure.scale));
        for pair in tests.chunks(2) {
            for (test, color) in pair.iter().zip([BEFORE, YOURS]) {
                ui.label(RichText::new(bounded(test.summary().figure(place))).color(color));
            }
            let change = Difference::of(pair[0].samples(), pair[1].samples(), place);
            let color = if change.doubt().is_some() { QUIET } else { INK };
            ui.label(RichText::new(signed(change, figure.scale)).color(color))
                .on_hover_text(change_in_full(change, figure.scale));
        }
        ui.end_row();
    }
}
