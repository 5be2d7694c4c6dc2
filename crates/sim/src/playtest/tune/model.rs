//! A guess at what any tuning would give: each field's own effects, added up.

use super::target::Target;
use crate::playtest::rank::around;
use crate::tuning::Field;

/// A field's place runs from -1 to 1, which are its value over this and times this.
const REACH: f64 = 4.0;
/// The values that are considered on each side of the present one.
const STEPS: i32 = 100;
/// A miss counts this many times as much as a change of place.
const MISS_WEIGHT: f64 = 25.0;

/// The values that the search may give one field.
#[derive(Clone, Copy)]
pub(super) struct Dial {
    /// Its place among the tuning's fields.
    pub(super) index: usize,
    pub(super) field: &'static Field,
    pub(super) start: f64,
}

impl Dial {
    pub(super) fn value_at(self, place: f64) -> f64 {
        let Self { field, start, .. } = self;
        match place == 0.0 {
            true => start,
            false if start > 0.0 => field.tidy(start * libm::pow(REACH, place)),
            false => field.tidy(start + place * (field.max - field.min) / 2.0),
        }
    }

    /// A value a little under its own, and one a little over.
    pub(super) fn swung(self) -> [f64; 2] {
        around(self.field, self.start)
    }

    fn place_of(self, value: f64) -> f64 {
        match self.start > 0.0 {
            true => (libm::log(value / self.start) / libm::log(REACH)).max(-1.0),
            false => 2.0 * (value - self.start) / (self.field.max - self.field.min),
        }
    }

    /// The distinct values at `places`, which are in order.
    pub(super) fn values(self, places: impl IntoIterator<Item = f64>) -> Vec<f64> {
        let mut values: Vec<_> = places.into_iter().map(|place| self.value_at(place)).collect();
        values.dedup();
        values
    }
}

/// One value of a field, how large a change it is, and how it shifts each goal's level.
#[derive(Clone)]
pub(super) struct Setting {
    pub(super) value: f64,
    pub(super) change: f64,
    pub(super) shifts: Vec<f64>,
}

/// A field's settings, between the least and the greatest that were measured.
pub(super) struct Curve {
    pub(super) dial: Dial,
    settings: Vec<Setting>,
}

impl Curve {
    /// Joins the `measured` values, which are in order and each have their shifts, by lines.
    pub(super) fn through(dial: Dial, measured: &[(f64, Vec<f64>)]) -> Self {
        let setting = |value: f64| {
            let pair = measured.windows(2).find(|it| (it[0].0..=it[1].0).contains(&value))?;
            let [from, to, place] = [pair[0].0, pair[1].0, value].map(|it| dial.place_of(it));
            let part = if to > from { (place - from) / (to - from) } else { 0.0 };
            let shifts = pair[0].1.iter().zip(&pair[1].1).map(|(a, b)| a + (b - a) * part);
            Some(Setting { value, change: place.abs(), shifts: shifts.collect() })
        };
        let values = dial.values((-STEPS..=STEPS).map(|step| f64::from(step) / f64::from(STEPS)));
        let changes = values.into_iter().filter(|value| *value != dial.start);
        Self { dial, settings: changes.filter_map(setting).collect() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.settings.is_empty()
    }
}

/// Some of the curves, by their places in order, each with a setting.
#[derive(Clone, Default)]
pub(super) struct Guess {
    pub(super) settings: Vec<(usize, Setting)>,
    /// How far it is expected to miss the goals, and that with the size of its changes.
    pub(super) miss: f64,
    pub(super) cost: f64,
}

pub(super) struct Model<'a> {
    pub(super) targets: &'a [Target],
    pub(super) curves: Vec<Curve>,
}

impl Model<'_> {
    /// `guess` and one more curve, at its best from the `levels` of the unchanged tuning.
    pub(super) fn extended(&self, guess: &Guess, curve: usize, levels: &[f64]) -> Guess {
        let mut guess = guess.clone();
        guess.settings.push((curve, self.curves[curve].settings[0].clone()));
        guess.settings.sort_by_key(|(curve, _)| *curve);
        self.improved(guess, levels)
    }

    /// The best settings of the same curves. Two are moved at once, since with two goals they
    /// must often go against each other.
    pub(super) fn improved(&self, mut guess: Guess, levels: &[f64]) -> Guess {
        let count = guess.settings.len();
        for first in 0..count {
            for second in (first + 1..count).chain((count == 1).then_some(first)) {
                self.improve_pair(&mut guess, [first, second], levels);
            }
        }
        guess
    }

    fn improve_pair(&self, guess: &mut Guess, pair: [usize; 2], levels: &[f64]) {
        let (mut levels, mut change) = (levels.to_vec(), 0.0);
        for (_, (_, kept)) in guess.settings.iter().enumerate().filter(|it| !pair.contains(&it.0)) {
            levels.iter_mut().zip(&kept.shifts).for_each(|(level, shift)| *level += shift);
            change += kept.change;
        }
        let nothing = [Setting { value: 0.0, change: 0.0, shifts: vec![0.0; levels.len()] }];
        let [firsts, seconds] =
            pair.map(|place| &self.curves[guess.settings[place].0].settings[..]);
        let seconds = if pair[0] == pair[1] { &nothing } else { seconds };
        let mut best = (f64::MAX, 0.0, &firsts[0], &seconds[0]);
        for (first, second) in firsts.iter().flat_map(|a| seconds.iter().map(move |b| (a, b))) {
            let miss_of = |(goal, target): (usize, &Target)| {
                target.miss(levels[goal] + first.shifts[goal] + second.shifts[goal])
            };
            let miss: f64 = self.targets.iter().enumerate().map(miss_of).sum();
            let cost = miss * MISS_WEIGHT + change + first.change + second.change;
            if cost < best.0 {
                best = (cost, miss, first, second);
            }
        }
        (guess.cost, guess.miss) = (best.0, best.1);
        guess.settings[pair[1]].1 = best.3.clone();
        guess.settings[pair[0]].1 = best.2.clone();
    }

    /// Scales the curve that does the most in `guess`, so that from the unchanged `levels` the guess
    /// would come nearer to those that were `found`.
    pub(super) fn correct(&mut self, guess: &Guess, levels: &[f64], found: &[f64]) {
        for goal in 0..levels.len() {
            let shifts = guess.settings.iter().map(|(curve, it)| (*curve, it.shifts[goal]));
            let error = found[goal] - levels[goal] - shifts.clone().map(|it| it.1).sum::<f64>();
            let most = shifts.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()));
            if let Some((curve, shift)) = most.filter(|(_, shift)| *shift != 0.0) {
                let factor = (1.0 + error / shift).clamp(0.0, 1.0);
                self.curves[curve].settings.iter_mut().for_each(|it| it.shifts[goal] *= factor);
            }
        }
    }

    /// Each field's place in the tuning, and its value.
    pub(super) fn changes(&self, guess: &Guess) -> Vec<(usize, f64)> {
        let change = |(curve, it): &(usize, Setting)| (self.curves[*curve].dial.index, it.value);
        guess.settings.iter().map(change).collect()
    }
}
