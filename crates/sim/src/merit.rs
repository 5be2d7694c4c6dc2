//! The one order of a game's results.

use crate::Span;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// What a result is ranked by. The better of two is the greater.
///
/// Nothing else counts: two results with the same merit are a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Merit {
    /// The run never reached what is ranked, as with a race that was not finished.
    Unranked,
    /// More points are better.
    Points(u64),
    /// Fewer moves are better.
    Moves(u32),
    /// Fewer hundredths of a second are better.
    Hundredths(u64),
}

impl Merit {
    /// A time, as finely as it is shown, so that two times that look alike are a tie.
    pub fn time(span: Span) -> Self {
        Self::Hundredths(libm::round(span.seconds() * 100.0) as u64)
    }

    /// How far apart two results are, in their own unit, if they share one.
    pub fn gap(self, other: Self) -> Option<Self> {
        Some(match (self, other) {
            (Self::Points(a), Self::Points(b)) => Self::Points(a.abs_diff(b)),
            (Self::Moves(a), Self::Moves(b)) => Self::Moves(a.abs_diff(b)),
            (Self::Hundredths(a), Self::Hundredths(b)) => Self::Hundredths(a.abs_diff(b)),
            _ => return None,
        })
    }

    fn key(self) -> (u8, i128) {
        match self {
            Self::Unranked => (0, 0),
            Self::Points(points) => (1, points.into()),
            Self::Moves(moves) => (2, -i128::from(moves)),
            Self::Hundredths(time) => (3, -i128::from(time)),
        }
    }
}

impl Ord for Merit {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Merit {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::Merit::*;
    use super::*;

    #[test]
    fn more_points_fewer_moves_and_less_time_win_and_any_result_beats_none() {
        for worst_first in [
            [Unranked, Points(0), Points(9), Points(u64::MAX)],
            [Unranked, Moves(u32::MAX), Moves(5), Moves(3)],
            [Unranked, Hundredths(u64::MAX), Hundredths(5826), Hundredths(5818)],
        ] {
            assert!(worst_first.is_sorted_by(|a, b| a < b), "{worst_first:?}");
        }
    }

    #[test]
    fn times_that_show_alike_tie_and_a_gap_keeps_its_unit() {
        let times = [58_256, 58_264, 58_266].map(|millis| Merit::time(Span::millis(millis)));
        assert_eq!(times, [5826, 5826, 5827].map(Hundredths));
        assert_eq!(times[0].gap(times[2]), Some(Hundredths(1)));
        assert_eq!([Moves(3).gap(Moves(5)), Moves(3).gap(Unranked)], [Some(Moves(2)), None]);
        assert_eq!(Points(9).gap(Points(2)), Some(Points(7)));
    }
}
