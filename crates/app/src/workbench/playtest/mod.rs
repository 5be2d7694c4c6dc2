//! Live play-tests: bots play the designer's tuning while the game goes on.

mod bots;
mod figures;
mod goals;
mod heat_map;
mod job;
mod live;
mod menu;
mod numbers;
mod plots;
mod ranking;
mod results;
mod skills;
mod table;
mod terms;
mod view;

pub(super) use bots::Pace;

use crate::editing::egui::Ui;
use crate::editing::widgets::{choice, note};
use crate::session::{OpenGame, Playable};
use fairstep_sim::playtest::Reading;
use fairstep_sim::{Game, Skill, Tuning};
use serde_json::json;

#[derive(Clone, Copy, PartialEq)]
enum Tool {
    Measures,
    Causes,
    Skills,
    Rank,
    Goals,
}

const TOOLS: [(Tool, &str); 5] = [
    (Tool::Measures, "Measures"),
    (Tool::Causes, "Causes of loss"),
    (Tool::Skills, "All skills"),
    (Tool::Rank, "Rank"),
    (Tool::Goals, "Goals"),
];

pub(super) struct Playtests<G: Game> {
    tool: Tool,
    skill: Skill,
    runs: u32,
    terms: terms::Terms<G>,
    /// What the game measures, once that has been asked.
    readings: Vec<Reading>,
    figures: figures::Figures<G>,
    skills: skills::Skills<G>,
    ranking: ranking::Ranking<G>,
    goals: goals::Goals<G>,
}

impl<G: Playable> Playtests<G> {
    pub(super) fn new(pace: Pace) -> Self {
        Self {
            tool: Tool::Measures,
            skill: Skill::Newcomer,
            runs: 300,
            terms: terms::Terms::default(),
            readings: Vec::new(),
            figures: figures::Figures::new(pace),
            skills: skills::Skills::new(pace),
            ranking: ranking::Ranking::new(pace),
            goals: goals::Goals::new(pace),
        }
    }

    /// Shows a sweep of the field at `index`, around `value`.
    pub(super) fn sweep(&mut self, index: usize, value: f64) {
        self.figures.view.sweep(&G::Tuning::FIELDS[index], value);
        if self.tool != Tool::Causes {
            self.tool = Tool::Measures;
        }
    }

    /// Gives the key of a field whose slider the designer wants to see.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        tuning: &mut G::Tuning,
        open: &mut OpenGame<G>,
    ) -> Option<&'static str> {
        ui.horizontal_wrapped(|ui| self.header(ui, tuning, &open.setup().level));
        // A goal names its own player.
        let plan = self
            .terms
            .plan(tuning, if self.tool == Tool::Goals { Skill::Newcomer } else { self.skill });
        if self.readings.is_empty() {
            self.readings = plan.figures();
        }
        match self.tool {
            Tool::Measures | Tool::Causes => {
                self.figures.view.causes = self.tool == Tool::Causes;
                self.figures.show(ui, (&self.terms, self.skill, self.runs), tuning, open);
            }
            Tool::Skills => self.skills.show(ui, &self.terms, tuning, self.runs),
            Tool::Rank => {
                return self.ranking.show(ui, (plan, &self.readings), |effects| {
                    open.trace.write("rank", || json!({ "effects": effects }));
                });
            }
            Tool::Goals => {
                let found = self.goals.show(ui, (plan, &self.readings), |it| {
                    open.trace.write("tune", || json!({ "met": it.is_met(), "tuning": it.tuning }));
                });
                found.into_iter().for_each(|found| *tuning = found);
            }
        }
        None
    }

    fn header(&mut self, ui: &mut Ui, tuning: &G::Tuning, level: &G::Level) {
        ui.spacing_mut().item_spacing.x = 2.0;
        choice(ui, &mut self.tool, TOOLS);
        ui.add_space(12.0);
        if !matches!(self.tool, Tool::Skills | Tool::Goals) {
            choice(ui, &mut self.skill, Skill::ALL.map(|skill| (skill, format!("{skill:?}"))));
            ui.add_space(12.0);
        }
        if !matches!(self.tool, Tool::Rank | Tool::Goals) {
            choice(ui, &mut self.runs, [100, 300, 1000].map(|runs| (runs, runs.to_string())));
            ui.label(note("runs"));
            ui.add_space(12.0);
            self.terms.show_baseline(ui, tuning);
        }
        ui.spacing_mut().item_spacing.x = 5.0;
        self.terms.show_level(ui, level);
    }
}
