//! Finding a tuning that meets a designer's goals, with few and small changes.
//!
//! Every field is tried low and high at once, and the weightiest are measured along their ranges. Those
//! curves predict which one field, then which two, and so on, would do. The likeliest are played,
//! and corrected by what they miss by. One that seems to do is confirmed on seeds of its own.

mod measuring;
mod model;
mod screening;
mod search;
mod target;

use super::{Estimate, Goal, Plan, Study};
use crate::{Game, Tuning};
use model::Dial;
use target::Target;

/// What a designer asks of [`tune`].
#[derive(Clone, Debug, PartialEq)]
pub struct Brief {
    /// All of these are to be met.
    pub goals: Vec<Goal>,
    /// The keys of the fields that must stay as they are.
    pub locked: Vec<String>,
    /// The most fields that may be changed.
    pub most: usize,
}

impl Brief {
    /// The most goals in a brief, and the greatest [`Brief::most`].
    pub const LIMIT: usize = 8;
}

impl Default for Brief {
    fn default() -> Self {
        Self { goals: Vec::new(), locked: Vec::new(), most: 4 }
    }
}

/// The tuning that met a brief, or else came nearest.
#[derive(Clone, Debug, PartialEq)]
pub struct Tuned<T> {
    /// The tuning.
    pub tuning: T,
    /// The keys of the fields that the search changed, each with its old value and its new one.
    pub changes: Vec<(&'static str, f64, f64)>,
    /// Each goal, and its figure on seeds that the search did not see.
    pub figures: Vec<(Goal, Estimate)>,
    /// How many of those seeds there were.
    pub seeds: u32,
}

impl<T> Tuned<T> {
    /// Whether every goal is met.
    pub fn is_met(&self) -> bool {
        self.figures.iter().all(|(goal, found)| goal.is_met_by(*found))
    }
}

/// Searches from `plan`'s tuning, on its level. Each goal names its own player.
///
/// # Errors
/// If the brief is empty or too large, or names a figure or a field that the game lacks.
pub fn tune<G: Game>(plan: Plan<G>, brief: &Brief) -> Result<Study<G, Tuned<G::Tuning>>, String> {
    if !(1..=Brief::LIMIT).contains(&brief.goals.len()) || brief.most > Brief::LIMIT {
        return Err(format!(
            "a brief has 1 to {0} goals, and changes at most {0} fields",
            Brief::LIMIT
        ));
    }
    let targets = brief.goals.iter().map(|goal| Target::new(goal.clone(), &plan));
    let targets = targets.collect::<Result<_, _>>()?;
    let locked = brief.locked.iter().map(|name| G::Tuning::find_field(name));
    let locked = locked.collect::<Result<Vec<_>, _>>()?;
    let fields = G::Tuning::FIELDS.iter().zip(plan.setup.tuning.values()).enumerate();
    let dials = fields.map(|(index, (field, start))| Dial { index, field, start });
    let (dials, most) = (dials.filter(|it| !locked.contains(&it.index)).collect(), brief.most);
    Ok(Study::new(move |bots| measuring::Search { bots, plan, targets }.run(dials, most)))
}
