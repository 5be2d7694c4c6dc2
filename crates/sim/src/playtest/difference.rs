//! How a figure differs between two play-tests of the same seeds.

use super::Sample;
use super::tally::Tally;
use serde::Serialize;

/// The change of a mean, with its 95% confidence interval. Luck that both runs of a seed share
/// cancels, so it is narrower than the two means' own intervals suggest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Difference {
    /// The second mean less the first. None if either has no values.
    pub effect: Option<f64>,
    /// The interval's lower end. It takes two seeds.
    pub low: Option<f64>,
    /// Its upper end.
    pub high: Option<f64>,
    /// Whether the interval leaves out zero, so that the change is more than luck.
    pub is_clear: bool,
    /// Whether runs were stopped while the measure still grew, so that the true change may differ.
    pub is_cut_short: bool,
}

impl Difference {
    /// Why the change cannot be taken at its word, if it cannot.
    pub fn doubt(&self) -> Option<&'static str> {
        match self {
            Self { effect: None, .. } => Some("no values"),
            Self { is_cut_short: true, .. } => Some("runs were stopped"),
            Self { is_clear: true, .. } => None,
            Self { low: Some(0.0), high: Some(0.0), .. } => Some("no effect"),
            _ => Some("may be luck"),
        }
    }

    /// That of the `figure` at this place in [`Sample::readings`], over the seeds that both have.
    pub fn of(first: &[Sample], second: &[Sample], figure: usize) -> Self {
        let (seeds, mut is_cut_short) = (first.len().min(second.len()), false);
        let [first, second] = [first, second].map(|samples| {
            let run = |sample: &Sample| {
                let reading = sample.reading(figure);
                is_cut_short |= sample.has_cut(&reading);
                (reading.values.iter().sum::<f64>(), reading.values.len() as f64)
            };
            let runs: Vec<_> = samples[..seeds].iter().map(run).collect();
            let (total, count) =
                runs.iter().fold((0.0, 0.0), |all, it| (all.0 + it.0, all.1 + it.1));
            // A mean is a ratio. These are each run's part in it, and have the same mean.
            let (mean, weight) = (total / count, seeds as f64 / count);
            let parts = runs.iter().map(|(total, count)| mean + (total - mean * count) * weight);
            (count > 0.0).then(|| parts.collect::<Vec<_>>())
        });
        let mut changes = Tally::default();
        for (first, second) in first.iter().flatten().zip(second.iter().flatten()) {
            changes.add(second - first, 1);
        }
        let interval = changes.amount_interval();
        let is_clear = interval.is_some_and(|(low, high)| low > 0.0 || high < 0.0);
        let (low, high) = interval.unzip();
        Self { effect: changes.mean(), low, high, is_clear, is_cut_short }
    }
}
