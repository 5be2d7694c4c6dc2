//! Which of a game's fields matter to a figure.

use super::study::{Bots, Study};
use super::{Difference, Plan, Playtest, Sample};
use crate::tuning::Field;
use crate::{Game, Tuning};
use serde::Serialize;

/// The runs that a ranking plays in all, unless more are asked for.
pub const RANKING_RUNS: u32 = 2000;
/// Each field is tried this share below its value, and above.
const NUDGE: f64 = 0.2;
/// A field that changes nothing on this many seeds is played no further.
const FIRST_SEEDS: u32 = 5;

/// How a figure changes as one field goes from a lower value to a higher.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Effect {
    /// The field's key.
    pub field: &'static str,
    /// The change in the figure's mean.
    #[serde(flatten)]
    pub change: Difference,
    /// The lower value.
    pub from: f64,
    /// The higher one.
    pub to: f64,
    /// How many seeds were played at each.
    pub seeds: u32,
}

/// Orders every field by its effect on the `figure` that [`Plan::find_figure`] gave, greatest first.
/// It plays about `runs` runs in all.
pub fn rank<G: Game>(plan: Plan<G>, figure: usize, runs: u32) -> Study<G, Vec<Effect>> {
    Study::new(move |bots| measure(bots, plan, figure, runs))
}

/// A lower value and a higher one, near `value`.
pub(super) fn around(field: &Field, value: f64) -> [f64; 2] {
    let size = if value == 0.0 { (field.max - field.min) / 4.0 } else { value.abs() };
    let nudge = (size * NUDGE).max(if field.whole { 1.0 } else { 0.0 });
    [value - nudge, value + nudge].map(|it| field.tidy(it))
}

async fn measure<G: Game>(bots: Bots<G>, plan: Plan<G>, figure: usize, runs: u32) -> Vec<Effect> {
    let fields = G::Tuning::FIELDS.iter().zip(plan.setup.tuning.values());
    let ends: Vec<_> = fields.map(|(field, value)| around(field, value)).collect();
    let tests = |fields: &[usize], first: u32, seeds: u32| -> Vec<_> {
        let each = fields.iter().flat_map(|&field| ends[field].map(|value| (field, value)));
        each.map(|change| Playtest::new(plan.changed(&[change], first), seeds)).collect()
    };
    let all: Vec<_> = (0..ends.len()).collect();
    let first = bots.play("Trying every field", tests(&all, 0, FIRST_SEEDS)).await;
    let mut samples: Vec<_> = first.iter().map(|test| test.samples().to_vec()).collect();

    let seen = |sample: &Sample| (sample.seconds, sample.reading(figure));
    let matters = |field: &usize| {
        !samples[2 * field].iter().map(seen).eq(samples[2 * field + 1].iter().map(seen))
    };
    let live: Vec<_> = all.into_iter().filter(matters).collect();
    let left = runs.saturating_sub(first.len() as u32 * FIRST_SEEDS);
    let more = tests(&live, FIRST_SEEDS, left / (2 * live.len() as u32).max(1));
    let more = bots.play("Measuring those that change something", more).await;
    for (place, test) in live.iter().flat_map(|field| [2 * field, 2 * field + 1]).zip(&more) {
        samples[place].extend_from_slice(test.samples());
    }

    let each = G::Tuning::FIELDS.iter().zip(ends).zip(samples.chunks(2));
    let mut effects: Vec<_> = each
        .map(|((field, [from, to]), pair)| {
            let change = Difference::of(&pair[0], &pair[1], figure);
            Effect { field: field.name, change, from, to, seeds: pair[0].len() as u32 }
        })
        .collect();
    let size = |it: &Effect| it.change.effect.map_or(-1.0, f64::abs);
    effects.sort_by(|a, b| size(b).total_cmp(&size(a)));
    effects
}
