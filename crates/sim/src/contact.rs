//! Swept contact between things that move in straight lines: nothing passes through anything.

use crate::Time;
use crate::line::{Line, time_to_cover};

/// Whether a thing that goes from `a0` to `a1` comes within `reach` of one that goes from `b0` to
/// `b1` in the same time.
///
/// The gap is linear, so it does exactly when the gap is within reach at either end or changes sign.
pub fn crossed(a0: f64, a1: f64, b0: f64, b1: f64, reach: f64) -> bool {
    let (before, after) = (b0 - a0, b1 - a1);
    before.abs() <= reach || after.abs() <= reach || (before < 0.0) != (after < 0.0)
}

/// The first clock unit at which `a` and `b` are within `reach`, while both lines last.
///
/// The sweep covers all the time that the lines share, so no step length enters into it.
pub fn first_contact(a: &Line, b: &Line, reach: f64) -> Option<Time> {
    let (from, until) = (a.began().max(b.began()), a.ends().min(b.ends()));
    let (a0, a1, b0, b1) = (a.at(from), a.at(until), b.at(from), b.at(until));
    if until < from || !crossed(a0, a1, b0, b1, reach) {
        return None;
    }
    let to_close = (b0 - a0).abs() - reach;
    let wait = time_to_cover(to_close, (a.velocity() - b.velocity()).abs());
    Some(if to_close <= 0.0 { from } else { until.min(from + wait) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Dice, Span};

    #[test]
    fn crossed_agrees_with_a_walk_of_10_000_slices_on_20_000_random_steps() {
        const SLICES: u32 = 10_000;
        let shares: Vec<_> = (0..=SLICES).map(|n| f64::from(n) / f64::from(SLICES)).collect();
        let mut dice = Dice::new(1, "steps");
        let (mut hits, mut misses, mut too_brief) = (0, 0, 0);
        for _ in 0..20_000 {
            let [a0, a1, b0, b1] = [(); 4].map(|()| dice.between(-100.0, 100.0));
            let reach = libm::pow(10.0, dice.between(-3.0, 1.5));
            let near =
                |share: f64| ((a0 + (a1 - a0) * share) - (b0 + (b1 - b0) * share)).abs() <= reach;
            // A fold in place of `any`, so that the slices run side by side.
            let walked = shares.iter().fold(false, |found, &share| found | near(share));
            let slice = ((a1 - a0) - (b1 - b0)).abs() / f64::from(SLICES);
            match (crossed(a0, a1, b0, b1, reach), walked) {
                (true, true) => hits += 1,
                (false, false) => misses += 1,
                (true, false) if 2.0 * reach <= slice => too_brief += 1,
                found => panic!("{found:?} for {a0} to {a1}, {b0} to {b1}, reach {reach}"),
            }
        }
        assert!(hits > 5_000 && misses > 5_000 && too_brief > 100, "{hits} {misses} {too_brief}");
    }

    #[test]
    fn first_contact_agrees_with_a_walk_of_milliseconds() {
        let mut dice = Dice::new(2, "lines");
        let mut contacts = 0;
        for _ in 0..1_000 {
            let [a, b] = [(); 2].map(|()| {
                let [from, to, speed] = [0.0, 0.0, 30.0].map(|low| dice.between(low, 100.0));
                Line::travel(Time::from_seconds(dice.unit()), from, to, speed)
            });
            let near = |time| (a.at(time) - b.at(time)).abs() <= 2.0;
            let (from, until) = (a.began().max(b.began()), a.ends().min(b.ends()));
            let walk = (0..).map(|n| from + Span::millis(n)).take_while(|time| *time < until);
            let walked = walk.chain((from <= until).then_some(until)).find(|time| near(*time));
            let found = first_contact(&a, &b, 2.0);
            assert_eq!(found.is_some(), walked.is_some(), "{a:?} {b:?}");
            if let (Some(found), Some(walked)) = (found, walked) {
                contacts += 1;
                assert!((Span::ZERO..=Span::millis(1)).contains(&(walked - found)));
                assert!(near(found + Span::UNIT));
                assert!(found - from < Span(2) || !near(found - Span(2)));
            }
        }
        assert!(contacts > 100, "{contacts}");
    }

    #[test]
    fn reach_counts_at_either_end_and_a_change_of_side_counts_in_between() {
        for (a0, a1, met) in [
            (8.0, 0.0, true),
            (0.0, 8.0, true),
            (7.9, 0.0, false),
            (0.0, 7.9, false),
            (0.0, 20.0, true),
            (20.0, 0.0, true),
            (20.0, 12.1, false),
        ] {
            assert_eq!(crossed(a0, a1, 10.0, 10.0, 2.0), met, "{a0} to {a1}");
        }
    }

    #[test]
    fn lines_that_share_one_instant_can_meet_at_it_and_lines_that_share_none_cannot() {
        let earlier = Line::wait(Time(0), 5.0, Time(10));
        let met = |began| first_contact(&earlier, &Line::wait(began, 6.0, Time::NEVER), 1.0);
        assert_eq!([met(Time(10)), met(Time(11))], [Some(Time(10)), None]);
    }
}
