//! Percentiles of a measure's values, with intervals that treat only whole runs as independent.

use super::Estimate;
use super::tally::Tally;

/// Once a measure has this many values, later runs are left out of its percentiles.
const MOST_VALUES: usize = 1 << 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Values {
    all: Vec<f64>,
    /// Where each run's values end.
    ends: Vec<usize>,
    /// The least value that was still growing when its run was stopped.
    least_cut: Option<f64>,
}

impl Values {
    pub(super) fn add(&mut self, values: &[f64], is_cut: bool) {
        if self.all.len() < MOST_VALUES && !values.is_empty() {
            self.all.extend(values);
            self.ends.push(self.all.len());
            let cut = values.iter().copied().filter(|_| is_cut);
            self.least_cut = cut.chain(self.least_cut).reduce(f64::min);
        }
    }

    /// The median, and the 10th and 90th percentiles.
    pub(super) fn percentiles(&self) -> [Estimate; 3] {
        if self.all.is_empty() {
            return Default::default();
        }
        let mut sorted = self.all.clone();
        sorted.sort_unstable_by(f64::total_cmp);
        [0.5, 0.1, 0.9].map(|share| self.percentile(&sorted, share))
    }

    /// The interval is Woodruff's: that of the share of values below, read off the sorted values.
    fn percentile(&self, sorted: &[f64], share: f64) -> Estimate {
        let last = (sorted.len() - 1) as f64;
        let neighbours = |share: f64| {
            let place = share.clamp(0.0, 1.0) * last;
            (sorted[place as usize], sorted[libm::ceil(place) as usize], place.fract())
        };
        let (before, after, part) = neighbours(share);
        let value = before + (after - before) * part;
        // Ties count in part, so that the share below is the one that is wanted.
        let [less, at_most] =
            [sorted.partition_point(|it| *it < value), sorted.partition_point(|it| *it <= value)];
        let tied = (share * sorted.len() as f64 - less as f64) / (at_most - less).max(1) as f64;
        let weight = |own: &f64| if *own == value { tied } else { f64::from(*own < value) };
        let mut below = Tally::default();
        for (start, end) in [0].iter().chain(&self.ends).zip(&self.ends) {
            below.add(self.all[*start..*end].iter().map(weight).sum(), end - start);
        }
        let reach = below.amount_interval().map(|(low, high)| (high - low) / 2.0);
        let is_open = |value: f64| self.least_cut.is_some_and(|cut| cut <= value);
        Estimate {
            value: Some(value),
            low: reach.map(|reach| neighbours(share - reach).0),
            high: reach.map(|reach| neighbours(share + reach).1).filter(|high| !is_open(*high)),
            is_lower_bound: is_open(after),
        }
    }
}
