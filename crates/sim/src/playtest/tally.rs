//! A mean over many runs, and its 95% confidence interval.
//!
//! The values of one run share its seed and its luck, so only whole runs are independent. The mean
//! is a ratio, all values' sum over their count, and its error comes from how the runs differ.

/// Running sums over the runs that have values.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Tally {
    runs: u32,
    count: f64,
    total: f64,
    /// The first run's mean. Squares are taken about it, so that large values do not cancel.
    origin: f64,
    excess_squared: f64,
    excess_by_count: f64,
    count_squared: f64,
}

impl Tally {
    /// Adds a run with `count` values that sum to `total`.
    pub fn add(&mut self, total: f64, count: usize) {
        if count == 0 {
            return;
        }
        let count = count as f64;
        if self.runs == 0 {
            self.origin = total / count;
        }
        let excess = total - self.origin * count;
        self.runs += 1;
        self.count += count;
        self.total += total;
        self.excess_squared += excess * excess;
        self.excess_by_count += excess * count;
        self.count_squared += count * count;
    }

    pub fn count(&self) -> u64 {
        self.count as u64
    }

    pub fn mean(&self) -> Option<f64> {
        (self.runs > 0).then(|| self.total / self.count)
    }

    /// The variance of the mean, which takes two runs.
    fn variance(&self) -> Option<f64> {
        let (shift, runs) = (self.mean()? - self.origin, f64::from(self.runs));
        let squares = self.excess_squared - 2.0 * shift * self.excess_by_count
            + shift * shift * self.count_squared;
        (self.runs > 1).then(|| squares.max(0.0) * runs / (runs - 1.0) / (self.count * self.count))
    }

    /// Student's interval, for amounts.
    pub fn amount_interval(&self) -> Option<(f64, f64)> {
        let (mean, reach) = (self.mean()?, self.variance()?.sqrt() * student(self.runs - 1));
        Some((mean - reach, mean + reach))
    }

    /// Wilson's interval, for rates, over as many independent tries as would vary this much.
    pub fn rate_interval(&self) -> Option<(f64, f64)> {
        let (rate, variance) = (self.mean()?, self.variance()?);
        let spread = rate * (1.0 - rate);
        // When every try went one way, nothing shows that a run is worth more than one try.
        let tries =
            if spread > 0.0 { self.count.min(spread / variance) } else { f64::from(self.runs) };
        let t = student(self.runs - 1);
        let pull = t * t / tries;
        let centre = (rate + pull / 2.0) / (1.0 + pull);
        let reach = (pull * spread + pull * pull / 4.0).sqrt() / (1.0 + pull);
        Some(((centre - reach).clamp(0.0, rate), (centre + reach).clamp(rate, 1.0)))
    }
}

/// The 97.5% point of Student's t, to within 0.001: Fisher's series, where that is close enough.
pub(super) fn student(freedom: u32) -> f64 {
    const SERIES: [f64; 5] = [1.589_534, 2.555_850, 2.822_499, 2.372_271, 1.959_964];
    match freedom {
        1 => 12.7062,
        2 => 4.3027,
        3 => 3.1824,
        _ => SERIES.iter().fold(0.0, |sum, term| sum / f64::from(freedom) + term),
    }
}
