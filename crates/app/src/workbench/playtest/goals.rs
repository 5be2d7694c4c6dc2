//! The designer's goals, and the search for a tuning that meets them.

use super::bots::Pace;
use super::job::Job;
use super::menu::{field_menu, menu};
use super::numbers::with_interval;
use super::terms::is_same;
use crate::editing::egui::{self, RichText, Ui};
use crate::editing::style::{FAULT, INK, YOURS};
use crate::editing::widgets::{add, button, button_if, in_words, note, primary, typed_number};
use fairstep_sim::playtest::{Brief, Goal, Plan, Reading, Relation, Scale, Statistic, Tuned, tune};
use fairstep_sim::{Game, Player, Skill, Tuning};

pub(super) struct Goals<G: Game> {
    pace: Pace,
    brief: Brief,
    job: Option<Job<G, Tuned<G::Tuning>>>,
    /// What the last search began from, and what came of it.
    asked: Option<(Plan<G>, Brief)>,
    found: Option<Result<Tuned<G::Tuning>, String>>,
}

/// A goal's figure is always one of `figures`, by its name.
fn scale_of(goal: &Goal, figures: &[Reading]) -> Scale {
    figures.iter().find(|it| it.name == goal.figure).map_or(Scale::Rate, |it| it.scale)
}

impl<G: Game> Goals<G> {
    pub(super) fn new(pace: Pace) -> Self {
        Self { pace, brief: Brief::default(), job: None, asked: None, found: None }
    }

    /// Gives a tuning to take up. `report` is given a search as it ends.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        (plan, figures): (Plan<G>, &[Reading]),
        report: impl FnOnce(&Tuned<G::Tuning>),
    ) -> Option<G::Tuning> {
        let mut taken = None;
        egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            self.edit(ui, figures);
            let is_asked =
                |(own, brief): &(Plan<G>, Brief)| is_same(own, &plan) && *brief == self.brief;
            if self.job.take_if(|_| !self.asked.as_ref().is_some_and(is_asked)).is_some() {
                self.found =
                    Some(Err("The search stopped, since what it began from has changed.".into()));
            }
            ui.horizontal_wrapped(|ui| {
                if self.job.is_none() && primary(ui, "Find the numbers").clicked() {
                    let study = tune(plan.clone(), &self.brief);
                    self.found = study.as_ref().err().cloned().map(Err);
                    self.job = study.ok().map(|study| Job::new(study, self.pace));
                    self.asked = Some((plan.clone(), self.brief.clone()));
                }
                if let Some(tuned) = Job::show(&mut self.job, ui) {
                    report(&tuned);
                    taken = tuned.is_met().then(|| tuned.tuning.clone());
                    self.found = Some(Ok(tuned));
                }
                if let Some(Ok(tuned)) = &self.found {
                    ui.label(verdict(tuned));
                    let is_on_offer = taken.is_none() && tuned.tuning != plan.setup.tuning;
                    if is_on_offer && !tuned.changes.is_empty() && button(ui, "Use it").clicked() {
                        taken = Some(tuned.tuning.clone());
                    }
                }
            });
            match &self.found {
                Some(Ok(tuned)) => show_figures(ui, tuned, figures),
                Some(Err(cause)) => drop(ui.colored_label(FAULT, cause)),
                None => {}
            }
        });
        taken
    }

    fn edit(&mut self, ui: &mut Ui, figures: &[Reading]) {
        let Brief { goals, locked, most } = &mut self.brief;
        let mut number = 0;
        goals.retain_mut(|goal| {
            number += 1;
            ui.horizontal_wrapped(|ui| edit_goal(ui, number, goal, figures)).inner
        });
        ui.horizontal_wrapped(|ui| {
            if button_if(ui, goals.len() < Brief::LIMIT, "Add a goal").clicked() || goals.is_empty()
            {
                let player = Player::Bot(Skill::ALL[2 * (goals.len() % 2)]);
                let (figure, statistic) = (figures[0].name.to_owned(), Statistic::Mean);
                goals.push(Goal {
                    player,
                    figure,
                    statistic,
                    relation: Relation::About,
                    number: 0.75,
                });
            }
            ui.add_space(12.0);
            ui.label(note("Change at most"));
            add(ui, "most", egui::DragValue::new(most).range(1..=Brief::LIMIT).speed(0.05));
            ui.label(note("fields"));
            ui.add_space(12.0);
            let field =
                field_menu(ui, "lock", "Lock", G::Tuning::FIELDS).map(|it| it.name.to_owned());
            locked.extend(field.filter(|field| !locked.contains(field)));
            locked.retain(|field| !button(ui, &format!("{} ×", in_words(field))).clicked());
        });
    }
}

/// Says whether the goal is still wanted.
fn edit_goal(ui: &mut Ui, number: usize, goal: &mut Goal, figures: &[Reading]) -> bool {
    let id = |part: &str| format!("goal-{number}-{part}");
    let players = Skill::ALL.map(Player::Bot);
    let picked = menu(ui, &id("player"), goal.player.name(), players.map(Player::name));
    goal.player = picked.map_or(goal.player, |place| players[place]);
    let picked = menu(ui, &id("figure"), &goal.figure, figures.iter().map(|it| it.name));
    picked.into_iter().for_each(|place| goal.figure = figures[place].name.to_owned());
    let (range, per_unit, unit) = match scale_of(goal, figures) {
        Scale::Rate => {
            goal.statistic = Statistic::Mean;
            (0.0..=100.0, 100.0, "%")
        }
        Scale::Amount(unit) => {
            let names = Statistic::ALL.map(Statistic::name);
            let picked = menu(ui, &id("statistic"), goal.statistic.name(), names);
            goal.statistic = picked.map_or(goal.statistic, |place| Statistic::ALL[place]);
            (-1e9..=1e9, 1.0, unit)
        }
    };
    let words = ["about", "under", "over"];
    let picked = menu(ui, &id("relation"), words[goal.relation as usize], words);
    goal.relation = picked.map_or(goal.relation, |place| Relation::ALL[place]);
    let mut shown = goal.number * per_unit;
    let value = egui::DragValue::new(&mut shown).range(range.clone()).update_while_editing(false);
    if add(ui, id("number"), value.custom_parser(|text| typed_number(text, range.clone())))
        .changed()
    {
        goal.number = shown / per_unit;
    }
    ui.label(note(unit));
    !add(ui, id("remove"), egui::Button::new("×")).clicked()
}

fn verdict<T>(tuned: &Tuned<T>) -> RichText {
    let change =
        |(field, from, to): &(&str, f64, f64)| format!("{} from {from} to {to}", in_words(field));
    let changes = tuned.changes.iter().map(change).collect::<Vec<_>>().join("; ");
    match (tuned.is_met(), changes.is_empty()) {
        (true, true) => RichText::new("The goals are met as it is.").color(YOURS),
        (true, false) => RichText::new(format!("Met: {changes}.")).color(YOURS),
        (false, true) => RichText::new("Not met, and no change came nearer.").color(FAULT),
        (false, false) => RichText::new(format!("Not met. The nearest: {changes}.")).color(FAULT),
    }
}

fn show_figures<T>(ui: &mut Ui, tuned: &Tuned<T>, figures: &[Reading]) {
    for (goal, found) in &tuned.figures {
        let (player, statistic) = (in_words(goal.player.name()), goal.statistic.name());
        let value = with_interval(*found, scale_of(goal, figures));
        let text =
            format!("{player}, {}, {statistic}: {value} on {} new seeds", goal.figure, tuned.seeds);
        ui.label(note(text).color(if goal.is_met_by(*found) { INK } else { FAULT }));
    }
}
