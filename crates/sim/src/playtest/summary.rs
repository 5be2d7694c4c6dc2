//! Adding runs up into figures.

use super::percentiles::Values;
use super::tally::Tally;
use super::{Figure, Sample, Scale};
use serde::Serialize;
use std::collections::BTreeMap;
use std::sync::OnceLock;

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

/// One measure over the runs so far.
#[derive(Clone, Debug)]
struct Measure {
    name: &'static str,
    scale: Scale,
    tally: Tally,
    /// Those of an amount.
    values: Values,
    is_cut: bool,
    /// Kept, since its percentiles take sorting.
    figure: OnceLock<Figure>,
}

impl Measure {
    fn figure(&self) -> Figure {
        *self.figure.get_or_init(|| {
            let plain = Figure::of(self.name, self.scale, &self.tally);
            Figure {
                high: plain.high.filter(|_| !self.is_cut),
                is_lower_bound: self.is_cut,
                percentiles: (self.scale != Scale::Rate).then(|| self.values.percentiles()),
                ..plain
            }
        })
    }
}

/// What any number of runs add up to, in bounded memory. The same samples in the same order give
/// the same figures, bit for bit.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    runs: u32,
    seconds: f64,
    unfinished: u32,
    measures: Vec<Measure>,
    causes: BTreeMap<&'static str, Tally>,
    /// The tally of any cause that has not come up yet.
    unseen_cause: Tally,
}

impl<'a> FromIterator<&'a Sample> for Summary {
    fn from_iter<I: IntoIterator<Item = &'a Sample>>(samples: I) -> Self {
        let mut summary = Self::default();
        samples.into_iter().for_each(|sample| summary.add(sample));
        summary
    }
}

impl Summary {
    /// Counts one more run.
    pub fn add(&mut self, sample: &Sample) {
        self.runs += 1;
        self.seconds += sample.seconds;
        self.unfinished += u32::from(!sample.outcome.is_over());
        for reading in sample.readings() {
            let (name, scale, is_cut) = (reading.name, reading.scale, sample.has_cut(&reading));
            let known = self.measures.iter().position(|measure| measure.name == name);
            let place = known.unwrap_or_else(|| {
                let (tally, values, figure) = Default::default();
                self.measures.push(Measure { name, scale, tally, values, is_cut, figure });
                self.measures.len() - 1
            });
            let measure = &mut self.measures[place];
            measure.tally.add(reading.values.iter().sum(), reading.values.len());
            if scale != Scale::Rate {
                measure.values.add(&reading.values, is_cut);
            }
            measure.is_cut |= is_cut;
            measure.figure.take();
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

    /// The figure at this place in [`Sample::readings`], once there is a run.
    pub fn figure(&self, place: usize) -> Option<Figure> {
        self.measures.get(place).map(Measure::figure)
    }

    /// The figures, once there is a run.
    pub fn report(&self) -> Option<Report> {
        let mut figures = self.measures.iter().map(Measure::figure);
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
