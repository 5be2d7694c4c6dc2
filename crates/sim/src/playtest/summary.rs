//! Adding runs up into figures.

use super::tally::Tally;
use super::{Sample, Scale};
use serde::Serialize;
use std::collections::BTreeMap;

/// A mean over all runs, with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Figure {
    /// What it is, in words for a designer.
    pub name: &'static str,
    /// A share from 0 to 1, or an amount and its unit.
    #[serde(rename = "unit")]
    pub scale: Scale,
    /// How many values it is the mean of.
    pub count: u64,
    /// None if there are no values.
    pub mean: Option<f64>,
    /// The interval's lower end. None until two runs have values.
    pub low: Option<f64>,
    /// Its upper end.
    pub high: Option<f64>,
}

impl Figure {
    fn of(name: &'static str, scale: Scale, tally: &Tally) -> Self {
        let (low, high) = match scale {
            Scale::Rate => tally.rate_interval().unzip(),
            Scale::Amount(_) => tally.amount_interval().unzip(),
        };
        Self { name, scale, count: tally.count(), mean: tally.mean(), low, high }
    }
}

/// All the figures of a play-test.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// How many runs were played.
    pub runs: u32,
    /// Their game time, all together.
    pub seconds: f64,
    /// How many were stopped at the limit.
    pub unfinished: u32,
    /// The game's own idea of success.
    pub success: Figure,
    /// A run's points.
    pub score: Figure,
    /// A run's game time.
    pub length: Figure,
    /// The game's own measures.
    pub measures: Vec<Figure>,
    /// The share of losses that had each cause, commonest first. A loss can have several.
    pub causes: Vec<Figure>,
}

impl Report {
    /// Every figure but the causes, in the order of [`Sample::readings`].
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        [&self.success, &self.score, &self.length].into_iter().chain(&self.measures)
    }
}

/// Running sums, whose size does not grow with the runs. The same samples in the same order give
/// the same figures, bit for bit.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    runs: u32,
    seconds: f64,
    unfinished: u32,
    readings: Vec<(&'static str, Scale, Tally)>,
    causes: BTreeMap<&'static str, Tally>,
    /// The tally of any cause that has not come up yet.
    unseen_cause: Tally,
}

impl Summary {
    /// Counts one more run.
    pub fn add(&mut self, sample: &Sample) {
        self.runs += 1;
        self.seconds += sample.seconds;
        self.unfinished += u32::from(!sample.outcome.is_over());
        for reading in sample.readings() {
            let known = self.readings.iter().position(|(name, ..)| *name == reading.name);
            let place = known.unwrap_or_else(|| {
                self.readings.push((reading.name, reading.scale, Tally::default()));
                self.readings.len() - 1
            });
            self.readings[place].2.add(reading.values.iter().sum(), reading.values.len());
        }

        let losses = &sample.measures.losses;
        for cause in losses.iter().flatten() {
            self.causes.entry(cause).or_insert_with(|| self.unseen_cause.clone());
        }
        for (cause, tally) in &mut self.causes {
            let with_cause = losses.iter().filter(|causes| causes.contains(cause)).count();
            tally.add(with_cause as f64, losses.len());
        }
        self.unseen_cause.add(0.0, losses.len());
    }

    /// The share of losses that had `cause`, even one that only came up in another play-test.
    pub fn cause(&self, cause: &'static str) -> Figure {
        Figure::of(cause, Scale::Rate, self.causes.get(cause).unwrap_or(&self.unseen_cause))
    }

    /// The figures, once there is a run.
    pub fn report(&self) -> Option<Report> {
        let mut figures =
            self.readings.iter().map(|(name, scale, tally)| Figure::of(name, *scale, tally));
        let mut causes: Vec<_> = self.causes.keys().map(|cause| self.cause(cause)).collect();
        causes.sort_by(|a, b| b.mean.unwrap_or(0.0).total_cmp(&a.mean.unwrap_or(0.0)));
        Some(Report {
            runs: self.runs,
            seconds: self.seconds,
            unfinished: self.unfinished,
            success: figures.next()?,
            score: figures.next()?,
            length: figures.next()?,
            measures: figures.collect(),
            causes,
        })
    }
}
