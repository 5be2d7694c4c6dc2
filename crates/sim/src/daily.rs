//! The daily challenge: one seed a game for each day, the same everywhere.

use crate::seed_from_text;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fmt;

/// A calendar date, counted from 1970-01-01. It displays as `2027-01-02`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    /// The date at this instant, where clocks are `offset` seconds ahead of UTC.
    pub fn local(unix_seconds: u64, offset: i32) -> Self {
        Self::from_unix_seconds(unix_seconds.saturating_add_signed(offset.into()))
    }

    /// The date in UTC at this instant.
    pub fn from_unix_seconds(seconds: u64) -> Self {
        Self(u32::try_from(seconds / 86_400).unwrap_or(u32::MAX))
    }

    /// The seed of this day's challenge, which is that of the text `dustup 2027-01-02`.
    pub fn seed(self, game_id: &str) -> u64 {
        seed_from_text(&format!("{game_id} {self}"))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Counted from 1 March of year 0, so that each span's leap day is its last.
        let (mut year, mut day) = (0, u64::from(self.0) + 719_468);
        for (years, days, most) in
            [(400, 146_097, u64::MAX), (100, 36_524, 3), (4, 1461, 24), (1, 365, 3)]
        {
            let spans = (day / days).min(most);
            (year, day) = (year + spans * years, day - spans * days);
        }
        // From March, every five months hold 153 days.
        let month = (5 * day + 2) / 153;
        let day = day - (153 * month + 2) / 5 + 1;
        write!(out, "{:04}-{:02}-{day:02}", year + month / 10, (month + 2) % 12 + 1)
    }
}

/// How many days in a row have been played, up to today. Today's may still be to come.
pub fn streak(played: &BTreeSet<Day>, today: Day) -> u32 {
    let earlier = (0..today.0).rev().take_while(|&day| played.contains(&Day(day)));
    earlier.count() as u32 + u32::from(played.contains(&today))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_agree_with_turning_a_calendar_page_by_page() {
        let mut day = 0;
        for year in 1970..2402_u32 {
            let [fourth, hundredth, four_hundredth] = [4, 100, 400].map(|n| year.is_multiple_of(n));
            let february = 28 + u32::from(fourth && !hundredth || four_hundredth);
            for (month, days) in (1..).zip([31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]) {
                assert_eq!(Day(day).to_string(), format!("{year}-{month:02}-01"));
                day += days;
                assert_eq!(Day(day - 1).to_string(), format!("{year}-{month:02}-{days}"));
            }
        }
    }

    #[test]
    fn a_day_turns_at_midnight_in_utc() {
        assert_eq!(Day::from_unix_seconds(1_798_847_999).to_string(), "2027-01-01");
        assert_eq!(Day::from_unix_seconds(1_798_848_000).to_string(), "2027-01-02");
        assert_eq!(Day::from_unix_seconds(u64::MAX), Day(u32::MAX));
    }

    #[test]
    fn a_day_turns_at_each_players_own_midnight() {
        const MIDNIGHT: i64 = 1_798_848_000;
        for offset in [-12 * 3600, -4 * 3600, 0, 20_700, 14 * 3600] {
            let at = |late: i64| Day::local((MIDNIGHT - i64::from(offset) + late) as u64, offset);
            assert_eq!([at(-1), at(0)], [Day(20_819), Day(20_820)]);
        }
    }

    #[test]
    fn each_game_has_its_own_seed_each_day() {
        assert_eq!(Day(20_820).seed("a"), seed_from_text("a 2027-01-02"));
        assert_ne!(Day(20_820).seed("a"), Day(20_820).seed("b"));
        assert_ne!(Day(20_820).seed("a"), Day(20_821).seed("a"));
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let played = [0, 1, 3, 4, 5].map(Day).into();
        assert_eq!(
            [0, 1, 2, 3, 5, 6, 7].map(|day| streak(&played, Day(day))),
            [1, 2, 2, 1, 3, 3, 0]
        );
    }
}
