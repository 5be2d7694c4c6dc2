//! Walking and pouring.

use super::{BARS, Barkeep, Event, Input, ItemKind, Log};
use crate::line::Line;
use crate::{Span, Time};
use serde::Serialize;

/// The player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Keeper {
    /// The bar that the keeper is at or making for.
    pub bar: u8,
    /// Whether the keeper is between bars, and so neither catches nor pours.
    pub walking: bool,
    /// The fractional bar, from 0 to 3, at any time close to now.
    pub line: Line,
    /// When the last drink was poured.
    pub poured: Option<Time>,
    /// When the tap can next pour.
    pub tap_ready: Time,
    /// Whether a pour waits for the walk to end or the tap to be ready.
    pub pour_waiting: bool,
}

impl Keeper {
    pub(super) fn new() -> Self {
        Self {
            bar: 0,
            walking: false,
            line: Line::wait(Time::START, 0.0, Time::START),
            poured: None,
            tap_ready: Time::START,
            pour_waiting: false,
        }
    }

    /// Whether the keeper stands at `bar`.
    pub fn is_at(&self, bar: u8) -> bool {
        !self.walking && self.bar == bar
    }

    /// When the walk ends or, standing, when a waiting pour comes.
    pub(super) fn due(&self) -> Time {
        match (self.walking, self.pour_waiting) {
            (true, _) => self.line.ends(),
            (false, true) => self.tap_ready,
            (false, false) => Time::NEVER,
        }
    }
}

impl Barkeep {
    pub(super) fn command(&mut self, input: Input, log: &mut Log) {
        match input {
            Input::Up => self.walk_to(self.keeper.bar.saturating_sub(1), log),
            Input::Down => self.walk_to(self.keeper.bar + 1, log),
            Input::WalkTo(bar) => self.walk_to(bar, log),
            Input::Pour => self.ask_for_pour(),
        }
    }

    fn walk_to(&mut self, bar: u8, log: &mut Log) {
        if bar >= BARS || bar == self.keeper.bar {
            return;
        }
        let from = self.keeper.line.at(self.now);
        let line = Line::travel(self.now, from, f64::from(bar), self.tuning.walk_time.recip());
        // A waiting pour was meant for the old bar, and would spill on the new one.
        self.keeper = Keeper { bar, line, walking: true, pour_waiting: false, ..self.keeper };
        log.push(self.now, Event::Walked { bar });
    }

    fn ask_for_pour(&mut self) {
        let keeper = &mut self.keeper;
        let standing = if keeper.walking { keeper.line.ends() } else { self.now };
        let in_time = keeper.tap_ready - standing <= Span::from_seconds(self.tuning.pour_buffer);
        keeper.pour_waiting |= in_time && self.phase.stage.taps_are_open();
    }

    pub(super) fn keeper_acts(&mut self, log: &mut Log) {
        let bar = self.keeper.bar;
        if self.keeper.walking {
            self.keeper.walking = false;
            while let Some(index) = self.items.iter().position(|i| i.teetering && i.bar == bar) {
                self.catch(index, log);
            }
        } else {
            self.keeper.pour_waiting = false;
            self.keeper.poured = Some(self.now);
            self.keeper.tap_ready = self.now + Span::from_seconds(self.tuning.pour_gap);
            let mug = self.slide(ItemKind::Drink, bar, 0.0, self.tuning.bar_length);
            log.push(self.now, Event::Poured { bar, mug });
        }
    }
}
