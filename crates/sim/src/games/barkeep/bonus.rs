//! The bonus round: cans pop up along the bars, and drinks knock them over.

use super::{BARS, Barkeep, Event, Item, ItemKind, Log, Stage};
use crate::Span;
use crate::line::Line;
use serde::Serialize;

/// The count of the present or latest bonus round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Bonus {
    /// Cans in the whole round.
    pub cans: u32,
    /// Cans hit so far.
    pub hits: u32,
}

impl Barkeep {
    pub(super) fn announce_bonus(&mut self) {
        self.bonus = Bonus { cans: self.tuning.cans, hits: 0 };
        self.pause(Stage::BonusReady, self.tuning.ready_time);
    }

    pub(super) fn begin_bonus(&mut self, log: &mut Log) {
        self.to_come = self.bonus.cans;
        self.open(Stage::Bonus);
        self.draw_next_can();
        log.push(self.now, Event::BonusBegan { cans: self.bonus.cans });
    }

    fn draw_next_can(&mut self) {
        self.arrivals.draw_next(self.now, self.tuning.gap_around(self.tuning.can_gap));
    }

    /// A bar with no can, if there is one: a new can must not take the drink aimed at an older one.
    fn draw_can_bar(&mut self) -> u8 {
        let mut bars: [u8; BARS as usize] = std::array::from_fn(|bar| bar as u8);
        self.dice.cans.shuffle(&mut bars);
        let has_can = |bar| self.items.iter().any(|i| i.kind == ItemKind::Can && i.bar == bar);
        bars.into_iter().find(|bar| !has_can(*bar)).unwrap_or(bars[0])
    }

    pub(super) fn raise_can(&mut self, log: &mut Log) {
        self.to_come -= 1;
        self.draw_next_can();
        let bar = self.draw_can_bar();
        let (tuning, dice) = (&self.tuning, &mut self.dice.cans);
        let x = tuning.bar_length * dice.between(tuning.can_nearest, tuning.can_farthest);
        let sinks = self.now + Span::from_seconds(tuning.can_time);
        let can = self.add_item(ItemKind::Can, bar, Line::wait(self.now, x, sinks));
        log.push(self.now, Event::CanRaised { bar, x, can });
    }

    pub(super) fn hit_can(&mut self, drink: usize, can: usize, log: &mut Log) {
        let (drink, Item { id: can, bar, line, .. }) = (self.items[drink].id, self.items[can]);
        self.items.retain(|item| item.id != drink && item.id != can);
        self.bonus.hits += 1;
        let points = self.award(self.tuning.can_points, 1);
        log.push(self.now, Event::CanHit { bar, x: line.at(self.now), can, points });
    }

    pub(super) fn end_bonus(&mut self, log: &mut Log) {
        let Bonus { cans, hits } = self.bonus;
        let perfect = u32::from(hits == cans);
        let points = self.award(self.tuning.perfect_points, perfect);
        let mugs =
            (self.tuning.perfect_mugs * perfect).min(self.tuning.mugs.saturating_sub(self.lives));
        self.lives += mugs;
        self.pause(Stage::BonusTally, self.tuning.tally_time);
        log.push(self.now, Event::BonusEnded { hits, cans, points, mugs });
    }
}
