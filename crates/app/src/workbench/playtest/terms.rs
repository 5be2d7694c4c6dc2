//! What the bots play: the level and its choices, and the tuning that the designer's is held against.

use super::menu::menu;
use crate::editing::egui::Ui;
use crate::editing::widgets::{button, in_words};
use fairstep_sim::playtest::Plan;
use fairstep_sim::{Game, Level, Player, Setup, Skill};

/// The first seed, as in `fairstep-lab playtest`.
const FIRST_SEED: u64 = 1;

pub(super) struct Terms<G: Game> {
    /// A shipped level, in place of the one on the screen.
    shipped: Option<G::Level>,
    /// The names of all those. They are read when first needed, since tracks take baking.
    names: Vec<String>,
    /// Each choice that has been made, and its option.
    chosen: Vec<(usize, usize)>,
    /// The level as the bots get it.
    level: Option<G::Level>,
    pub(super) baseline: G::Tuning,
}

impl<G: Game> Default for Terms<G> {
    fn default() -> Self {
        let (shipped, names, chosen, level, baseline) = Default::default();
        Self { shipped, names, chosen, level, baseline }
    }
}

impl<G: Game> Terms<G> {
    pub(super) fn plan(&self, tuning: &G::Tuning, skill: Skill) -> Plan<G> {
        let (tuning, level) = (tuning.clone(), self.level.clone().unwrap_or_default());
        Plan::new(Setup { tuning, level, seed: FIRST_SEED }, Player::Bot(skill))
    }

    pub(super) fn baseline_name(&self) -> &'static str {
        if self.baseline == G::Tuning::default() { "Default" } else { "Baseline" }
    }

    pub(super) fn show_level(&mut self, ui: &mut Ui, on_screen: &G::Level) {
        if self.names.is_empty() {
            self.names = G::Level::shipped().iter().map(|it| it.name().to_owned()).collect();
        }
        let mut level = self.shipped.as_ref().unwrap_or(on_screen).clone();
        self.chosen.iter().for_each(|(choice, option)| level.choose(*choice, *option));
        if self.names.len() > 1 {
            let names = ["On the screen"].into_iter().chain(self.names.iter().map(String::as_str));
            let name = Some(level.name()).filter(|it| !it.is_empty()).unwrap_or("On the screen");
            if let Some(place) = menu(ui, "level", name, names) {
                self.shipped = place.checked_sub(1).map(|it| G::Level::shipped().swap_remove(it));
            }
        }
        for (place, choice) in level.choices().into_iter().enumerate() {
            let name = choice.chosen.map_or("As they are", |option| choice.options[option]);
            let label = format!("{}: {name}", in_words(choice.name));
            if let Some(option) = menu(ui, choice.name, &label, choice.options) {
                self.chosen.retain(|(other, _)| *other != place);
                self.chosen.push((place, option));
            }
        }
        self.level = Some(level);
    }

    pub(super) fn show_baseline(&mut self, ui: &mut Ui, tuning: &G::Tuning) {
        let hint = "Compare with the tuning as it is now, while you change it or load another";
        if *tuning != self.baseline && button(ui, "Keep as baseline").on_hover_text(hint).clicked()
        {
            self.baseline = tuning.clone();
        }
        if self.baseline != G::Tuning::default() && button(ui, "Drop baseline").clicked() {
            self.baseline = G::Tuning::default();
        }
    }
}

/// Whether two plans would find the same.
pub(super) fn is_same<G: Game>(one: &Plan<G>, other: &Plan<G>) -> bool {
    (&one.setup.tuning, &one.setup.level, one.player)
        == (&other.setup.tuning, &other.setup.level, other.player)
}
