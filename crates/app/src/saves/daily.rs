//! The dates on which a game's daily challenge was finished.

use super::{SavedRun, Store, Table};
use fairstep_sim::Merit;
use fairstep_sim::daily::{Day, streak};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Daily {
    days: BTreeSet<Day>,
    /// The first of them that was by the player's own calendar. Earlier ones were by UTC.
    first_local: Option<Day>,
    /// The day, score and headline of a run that was stored with no record.
    best: Option<(Day, u64, String)>,
}

/// How a day's challenge stands.
#[derive(Clone, Default)]
pub(crate) struct DailyStatus {
    /// Of the day's best run.
    pub(crate) headline: Option<String>,
    pub(crate) streak: u32,
    is_begun: bool,
}

impl Daily {
    pub(crate) fn key(game: &str) -> String {
        format!("daily-{game}")
    }

    pub(crate) fn finished_on(day: Day) -> Self {
        Self { days: [day].into(), first_local: Some(day), best: None }
    }

    fn with(&self, mut other: Self) -> Self {
        other.days.extend(&self.days);
        other.first_local = self.first_local.into_iter().chain(other.first_local).min();
        other.best = other.best.max(self.best.clone());
        other
    }

    /// Adds this to what is stored, and says whether that is news.
    pub(crate) fn add_to(self, store: &mut Store, game: &str) -> bool {
        let stored: Self = store.load(&Self::key(game)).unwrap_or_default();
        let is_news = self.with(stored.clone()) != stored;
        store.update(&Self::key(game), move |stored| Some(self.with(stored.unwrap_or_default())));
        is_news
    }

    /// A day by UTC may be the next date east of Greenwich, and the one before to the west. The
    /// change of calendar must neither break a streak nor shorten it.
    fn streak(&self, today: Day, utc_offset: i32) -> u32 {
        let by_utc = |day: &Day| self.first_local.is_none_or(|first| *day < first);
        let next = |day: Day| Day(day.0.saturating_add(1));
        match self.days.range(..=next(today)).rfind(|day| by_utc(day)).copied() {
            Some(last) if utc_offset < 0 && last > today => streak(&self.days, last),
            Some(last)
                if utc_offset > 0 && next(last) < today && !self.days.contains(&next(last)) =>
            {
                let dates =
                    self.days.iter().map(|day| if *day <= last { next(*day) } else { *day });
                streak(&dates.collect(), today)
            }
            _ => streak(&self.days, today),
        }
    }
}

impl DailyStatus {
    pub(crate) fn load(store: &mut Store, game: &str, day: Day, utc_offset: i32) -> Self {
        let daily: Daily = store.load(&Daily::key(game)).unwrap_or_default();
        let record = Table::Daily(day).best(store, game);
        let is_better = |score: u64| match record.as_ref().map(|record| record.merit) {
            Some(Merit::Points(points)) => score > points,
            merit => merit.is_none(),
        };
        let unrecorded =
            daily.best.clone().filter(|(on, score, _)| *on == day && is_better(*score));
        let headline = unrecorded.map(|(.., text)| text).or(record.map(|record| record.headline));
        let headline = headline.or(daily.days.contains(&day).then(|| "Finished".to_owned()));
        let is_try =
            |run: &SavedRun| run.purpose.daily() == Some(day) && run.touched && !run.given_up;
        let is_begun = SavedRun::all(store, game).iter().any(|(_, run)| is_try(run));
        Self { headline, streak: daily.streak(day, utc_offset), is_begun }
    }

    pub(crate) fn streak_words(&self) -> Option<String> {
        (self.streak > 0).then(|| format!("{}-day streak", self.streak))
    }

    pub(crate) fn result(&self) -> &str {
        self.headline.as_deref().unwrap_or(if self.is_begun {
            "In progress"
        } else {
            "Not played yet"
        })
    }

    /// The result and the streak.
    pub(crate) fn summary(&self) -> String {
        let result = self.result();
        self.streak_words().map_or(result.to_owned(), |streak| format!("{result} · {streak}"))
    }

    /// A line to share, once the challenge has been finished.
    pub(crate) fn line(&self, arcade: &str, title: &str, day: Day) -> Option<String> {
        self.headline
            .as_ref()
            .map(|_| format!("{arcade} · {title} daily {day} · {}", self.summary()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_that_was_kept_by_utc_goes_on_in_any_time_zone() {
        const HOUR: u64 = 3600;
        for zone in -12..=14 {
            for hour in 0..24 {
                let offset = zone * HOUR as i32;
                let instant = |day: u64| (20_000 + day) * 24 * HOUR + hour * HOUR;
                let days = (0..5).map(|day| Day::from_unix_seconds(instant(day))).collect();
                let mut daily = Daily { days, ..Daily::default() };
                let date = |day| Day::local(instant(day), offset);
                assert_eq!([4, 5].map(|day| daily.streak(date(day), offset)), [5, 5]);
                for day in 5..8 {
                    daily = Daily::finished_on(date(day)).with(daily);
                    assert_eq!(daily.streak(date(day), offset) as usize, daily.days.len());
                }
                assert_eq!(daily.streak(date(9), offset), 0, "UTC{zone:+} at {hour}");
            }
        }
    }
}
