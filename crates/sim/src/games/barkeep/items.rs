//! Mugs and tips: sliding, teetering, being caught and falling.

use super::{BARS, Barkeep, Event, Id, Item, ItemKind, Log, Loss, Stage};
use crate::line::Line;

impl Barkeep {
    pub(super) fn add_item(&mut self, kind: ItemKind, bar: u8, line: Line) -> Id {
        let id = self.new_id();
        self.items.push(Item { id, bar, kind, appeared: self.now, teetering: false, line });
        id
    }

    pub(super) fn slide(&mut self, kind: ItemKind, bar: u8, from: f64, to: f64) -> Id {
        let speed = self.tuning.sliding_speed(kind, self.round);
        self.add_item(kind, bar, Line::travel(self.now, from, to, speed))
    }

    pub(super) fn send_tip(&mut self, log: &mut Log) {
        self.tips.draw_next(self.now, self.tuning.tip_wait());
        let bar = self.dice.tips.below(BARS.into()) as u8;
        let tip = self.slide(ItemKind::Tip, bar, self.tuning.bar_length, 0.0);
        log.push(self.now, Event::TipSent { bar, tip });
    }

    pub(super) fn item_line_ends(&mut self, index: usize, log: &mut Log) {
        let item = &mut self.items[index];
        if item.teetering || matches!(item.kind, ItemKind::Drink | ItemKind::Can) {
            self.fall(index, log);
        } else if self.keeper.is_at(item.bar) {
            self.catch(index, log);
        } else {
            item.teetering = true;
            item.line = Line::wait(self.now, 0.0, self.now + self.tuning.teeter_span());
            log.push(self.now, Event::Teetered { bar: item.bar, item: item.id });
        }
    }

    fn fall(&mut self, index: usize, log: &mut Log) {
        let Item { id, bar, kind, line, .. } = self.items.remove(index);
        let x = line.at(self.now);
        match kind {
            ItemKind::Drink if self.phase.stage == Stage::Bonus => {
                log.push(self.now, Event::ShotMissed { bar, x, mug: id });
            }
            ItemKind::Drink => self.lose_mug(Loss::Spilled, id, bar, x, log),
            ItemKind::Empty => self.lose_mug(Loss::Dropped, id, bar, x, log),
            ItemKind::Tip => log.push(self.now, Event::TipMissed { bar, tip: id }),
            ItemKind::Can => log.push(self.now, Event::CanMissed { bar, x, can: id }),
        }
    }

    pub(super) fn catch(&mut self, index: usize, log: &mut Log) {
        let Item { id, bar, kind, .. } = self.items.remove(index);
        if kind == ItemKind::Tip {
            let points = self.award(self.tuning.tip_points, self.multiplier());
            log.push(self.now, Event::TipCaught { bar, tip: id, points });
            self.start_band(log);
        } else {
            let points = self.award(self.tuning.catch_points, self.multiplier());
            log.push(self.now, Event::Caught { bar, mug: id, points });
        }
    }
}
