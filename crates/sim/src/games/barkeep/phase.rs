//! The course of a game: rounds, the pauses between them, the band and the venues.

use super::{Barkeep, CustomerKind, Event, ItemKind, Log};
use crate::{Span, Time};
use serde::Serialize;

/// Where a round is played. After the last comes the first again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Venue {
    /// A frontier saloon.
    Saloon,
    /// A sailors' tavern.
    Harbour,
    /// A lumberjacks' lodge.
    Lodge,
    /// A railway buffet.
    Station,
}

impl Venue {
    /// Every venue, in the order of play.
    pub const ALL: [Self; 4] = [Self::Saloon, Self::Harbour, Self::Lodge, Self::Station];

    /// The name over the door.
    pub fn name(self) -> &'static str {
        match self {
            Self::Saloon => "Dry Gulch Saloon",
            Self::Harbour => "Harbour Tavern",
            Self::Lodge => "Timber Lodge",
            Self::Station => "Station Buffet",
        }
    }

    /// The kind of customer who comes here more than elsewhere.
    pub fn known_for(self) -> CustomerKind {
        match self {
            Self::Saloon => CustomerKind::Plain,
            Self::Harbour => CustomerKind::Thirsty,
            Self::Lodge => CustomerKind::Burly,
            Self::Station => CustomerKind::Hurried,
        }
    }
}

/// A part of the game. The keeper can walk in all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Stage {
    /// The pause before a round, whose number and venue already show.
    Ready,
    /// A round.
    Serving,
    /// A round, with the band holding the customers still and the doors shut.
    Band,
    /// The pause after a round.
    Cleared,
    /// The pause before a bonus round.
    BonusReady,
    /// A bonus round.
    Bonus,
    /// The pause after a bonus round.
    BonusTally,
    /// The last mug is gone.
    Over,
}

impl Stage {
    /// Whether a round is being played, with or without the band.
    pub fn is_serving(self) -> bool {
        matches!(self, Self::Serving | Self::Band)
    }

    /// Whether the keeper can pour.
    pub fn taps_are_open(self) -> bool {
        self.is_serving() || self == Self::Bonus
    }

    pub(super) fn doors_are_open(self) -> bool {
        matches!(self, Self::Serving | Self::Bonus)
    }
}

/// A stage and its times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Phase {
    /// Which stage.
    pub stage: Stage,
    /// When it began. [`Stage::Serving`] begins afresh when the band stops.
    pub began: Time,
    /// When it ends, or [`Time::NEVER`] if play decides that.
    pub ends: Time,
}

impl Barkeep {
    /// Begins a stage that lasts until play ends it.
    pub(super) fn open(&mut self, stage: Stage) {
        self.phase = Phase { stage, began: self.now, ends: Time::NEVER };
    }

    /// Begins a stage of a set length, with the taps shut.
    pub(super) fn pause(&mut self, stage: Stage, seconds: f64) {
        let ends = self.now + Span::from_seconds(seconds);
        self.phase = Phase { stage, began: self.now, ends };
        self.keeper.pour_waiting = false;
    }

    pub(super) fn announce_round(&mut self) {
        self.round += 1;
        self.to_come = self.tuning.customers_in(self.round);
        self.pause(Stage::Ready, self.tuning.ready_time);
    }

    fn begin_round(&mut self, log: &mut Log) {
        self.open(Stage::Serving);
        self.arrivals.draw_next(self.now, self.tuning.arrival_gap(self.round));
        // The wait for a tip counts serving time only.
        self.tips.postpone(self.now - self.last_cleared);
        log.push(self.now, Event::RoundBegan { round: self.round, venue: self.venue() });
    }

    pub(super) fn end_phase(&mut self, log: &mut Log) {
        match self.phase.stage {
            Stage::Ready => self.begin_round(log),
            Stage::Band => self.stop_band(log),
            Stage::Cleared if self.round.is_multiple_of(self.tuning.venue_rounds) => {
                self.announce_bonus();
            }
            Stage::Cleared | Stage::BonusTally => self.announce_round(),
            Stage::BonusReady => self.begin_bonus(log),
            Stage::Serving | Stage::Bonus | Stage::Over => {}
        }
    }

    pub(super) fn start_band(&mut self, log: &mut Log) {
        if self.customers_left() == 0 {
            return;
        }
        if self.phase.stage != Stage::Band {
            self.phase = Phase { stage: Stage::Band, began: self.now, ends: self.now };
            self.heed_band();
        }
        let length = Span::from_seconds(self.tuning.band_time);
        self.phase.ends += length;
        self.arrivals.postpone(length);
        log.push(self.now, Event::BandBegan);
    }

    fn stop_band(&mut self, log: &mut Log) {
        self.open(Stage::Serving);
        self.heed_band();
        log.push(self.now, Event::BandEnded);
    }

    /// Ends a round or a bonus round once nothing is on the bars or still to come.
    pub(super) fn finish_if_bare(&mut self, log: &mut Log) {
        if self.to_come > 0 || !self.customers.is_empty() {
            return;
        }
        let no_cans = self.items.iter().all(|item| item.kind != ItemKind::Can);
        if self.phase.stage == Stage::Bonus && no_cans {
            // Stray shots must not prolong it, or steady pouring would never let it end.
            for mug in self.items.drain(..) {
                let x = mug.line.at(self.now);
                log.push(self.now, Event::ShotMissed { bar: mug.bar, x, mug: mug.id });
            }
            self.end_bonus(log);
        } else if self.phase.stage.is_serving() && self.items.is_empty() {
            if self.phase.stage == Stage::Band {
                self.stop_band(log);
            }
            self.last_cleared = self.now;
            self.pause(Stage::Cleared, self.tuning.tally_time);
            let points = self.award(self.tuning.clear_points, self.round);
            log.push(self.now, Event::RoundCleared { round: self.round, points });
        }
    }
}
