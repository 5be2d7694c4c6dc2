//! A goal as the search sees it: on a scale on which the fields' effects nearly add up.

use crate::Game;
use crate::playtest::goal::TOLERANCE;
use crate::playtest::plan::LENGTH;
use crate::playtest::{Estimate, Goal, Plan, Playtest, Relation, Sample, Scale, Statistic};

/// The search aims this share inside a `<` or a `>`, so that other seeds meet it too.
const MARGIN: f64 = 0.08;
/// The miss of a figure that has no values.
const HOPELESS: f64 = 3.0;

pub(super) struct Target {
    pub(super) goal: Goal,
    figure: usize,
    aim: f64,
    /// Below about this size the scale is even, and above it logarithmic.
    knee: f64,
}

impl Target {
    pub(super) fn new<G: Game>(goal: Goal, plan: &Plan<G>) -> Result<Self, String> {
        let figure = plan.find_figure(&goal.figure).map_err(|cause| format!("{goal}: {cause}"))?;
        let (is_rate, number) = (plan.figures()[figure].scale == Scale::Rate, goal.number);
        if is_rate && goal.statistic != Statistic::Mean {
            return Err(format!("{goal}: the figure is a share, which has only a mean"));
        }
        if is_rate && !(0.0..=1.0).contains(&number) {
            return Err(format!("{goal}: the figure is a share, from 0 to 1 or 0% to 100%"));
        }
        let margin = MARGIN * if number == 0.0 { 1.0 } else { number.abs() };
        let aim = match goal.relation {
            Relation::About => number,
            Relation::Under => number - margin,
            Relation::Over if is_rate => number + margin.min((1.0 - number) / 2.0),
            Relation::Over => number + margin,
        };
        Ok(Self { goal, figure, aim, knee: margin })
    }

    /// Whether it is a percentile of a run's length, which long runs need not finish for.
    pub(super) fn is_length_percentile(&self) -> bool {
        self.figure == LENGTH && self.goal.statistic != Statistic::Mean
    }

    /// What those of `tests` that its player played have found.
    pub(super) fn estimate<G: Game>(&self, tests: &[Playtest<G>]) -> Estimate {
        let own = tests.iter().find(|test| test.plan().player == self.goal.player);
        let figure = own.and_then(|test| test.summary().figure(self.figure));
        figure.map(|figure| figure.estimate(self.goal.statistic)).unwrap_or_default()
    }

    /// The sum of its figure's values in one run, and how many they are.
    pub(super) fn total_and_count(&self, sample: &Sample) -> (f64, f64) {
        let values = sample.reading(self.figure).values;
        (values.iter().sum(), values.len() as f64)
    }

    /// `value` on the search's scale, on which the aim is 0.
    pub(super) fn level(&self, value: f64) -> f64 {
        libm::asinh(value / self.knee) - libm::asinh(self.aim / self.knee)
    }

    /// How far a level is from the aim, on the side that matters.
    pub(super) fn miss(&self, level: f64) -> f64 {
        match self.goal.relation {
            Relation::About => level.abs(),
            Relation::Under => level.max(0.0),
            Relation::Over => (-level).max(0.0),
        }
    }

    pub(super) fn level_of(&self, found: Estimate) -> f64 {
        let missing = if self.goal.relation == Relation::Over { -HOPELESS } else { HOPELESS };
        found.value.map_or(missing, |value| self.level(value))
    }

    /// Whether `found` is within a `share` of the way from the aim to where the goal is missed.
    /// The rest is room for other seeds' luck.
    pub(super) fn is_within(&self, found: Estimate, share: f64) -> bool {
        let leeway = match self.goal.relation {
            Relation::About => TOLERANCE,
            _ => self.level(self.goal.number).abs(),
        };
        self.goal.is_met_by(found) && self.miss(self.level_of(found)) <= leeway * share
    }
}
