//! How each field moves each goal's figure, from runs in which all of them vary at once.
//!
//! Every run then tells of every field, so a thousand do what tens of thousands would one at a time.

use super::model::Dial;
use super::target::Target;
use crate::Dice;
use crate::playtest::Sample;
use crate::playtest::tally::Tally;

/// An effect counts once it is this many times the reach of its 95% interval.
const CLEAR: f64 = 1.3;

/// For each of `runs`, whether each of so many `fields` is up.
pub(super) fn design(fields: usize, runs: u32) -> Vec<Vec<bool>> {
    let dice = &mut Dice::new(0, "screening");
    (0..runs).map(|_| (0..fields).map(|_| dice.chance(0.5)).collect()).collect()
}

pub(super) fn changes(dials: &[Dial], ups: &[bool]) -> Vec<(usize, f64)> {
    let value = |(dial, is_up): (&Dial, &bool)| (dial.index, dial.swung()[usize::from(*is_up)]);
    dials.iter().zip(ups).map(value).collect()
}

/// For each field, the shift in the target's level as it goes from down to up, or 0 if that may
/// be luck. `samples` are the runs of `design`.
pub(super) fn shifts(target: &Target, design: &[Vec<bool>], samples: &[&Sample]) -> Vec<f64> {
    let runs: Vec<_> = samples.iter().map(|sample| target.total_and_count(sample)).collect();
    let (total, count) = runs.iter().fold((0.0, 0.0), |all, it| (all.0 + it.0, all.1 + it.1));
    let mean = total / f64::max(count, 1.0);
    let weight = runs.len() as f64 / f64::max(count, 1.0);
    let mut left: Vec<_> =
        runs.iter().map(|(total, count)| (total - mean * count) * weight).collect();
    let mut effects = vec![(0.0, 0.0); design[0].len()];
    // Least squares, by taking each field's part out of what the others have left.
    for field in (0..effects.len()).cycle().take(4 * effects.len()) {
        let sign = |ups: &Vec<bool>| if ups[field] { 1.0 } else { -1.0 };
        let mut tally = Tally::default();
        design.iter().zip(&left).for_each(|(ups, left)| tally.add(sign(ups) * left, 1));
        let (low, high) = tally.amount_interval().unwrap_or_default();
        let more = (low + high) / 2.0;
        design.iter().zip(&mut left).for_each(|(ups, left)| *left -= sign(ups) * more);
        effects[field] = (effects[field].0 + more, high - more);
    }
    let shift = |(effect, luck): (f64, f64)| match effect.abs() > CLEAR * luck {
        true => target.level(mean + effect) - target.level(mean - effect),
        false => 0.0,
    };
    effects.into_iter().map(shift).collect()
}
