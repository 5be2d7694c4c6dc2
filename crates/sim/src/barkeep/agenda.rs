//! Which event comes next, and when.

use super::{Barkeep, Item, ItemKind, Log};
use crate::contact::first_contact;
use crate::line::Line;
use crate::{Time, Timed};
use serde::Serialize;

/// Something that is going to happen. Places in the lists hold until the next one does.
///
/// At one instant they resolve in this order, which gives the player the benefit of every tie.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) enum Due {
    Keeper,
    Serve { drink: u32, customer: u32 },
    Hit { drink: u32, can: u32 },
    Arrival,
    Item(u32),
    Customer(u32),
    Tip,
    PhaseEnd,
}

impl Barkeep {
    /// Resolves every event up to and including `end`, each at its own instant.
    pub(super) fn resolve_until(&mut self, end: Time, log: &mut Log) {
        while self.next.at <= end && self.lives > 0 {
            self.now = self.next.at;
            self.resolve_next(log);
        }
    }

    pub(super) fn resolve_next(&mut self, log: &mut Log) {
        match self.next.what {
            Due::Keeper => self.keeper_acts(log),
            Due::Serve { drink, customer } => self.serve(drink as usize, customer as usize, log),
            Due::Hit { drink, can } => self.hit_can(drink as usize, can as usize, log),
            Due::Arrival if self.phase.stage.is_serving() => self.admit_customer(log),
            Due::Arrival => self.raise_can(log),
            Due::Item(index) => self.item_line_ends(index as usize, log),
            Due::Customer(index) => self.customer_line_ends(index as usize, log),
            Due::Tip => self.send_tip(log),
            Due::PhaseEnd => self.end_phase(log),
        }
        self.finish_if_bare(log);
        self.plan();
    }

    /// Finds the next event. Called after every change, so that a step need not look.
    pub(super) fn plan(&mut self) {
        let mut next = Timed { at: self.keeper.due().max(self.now), what: Due::Keeper };
        let mut consider = |at: Time, what| {
            if at.max(self.now) < next.at {
                next = Timed { at: at.max(self.now), what };
            }
        };
        for (drink, mug) in (0..).zip(&self.items).filter(|(_, i)| i.kind == ItemKind::Drink) {
            let customers = (0..).zip(&self.customers);
            let customers = customers.filter(|(_, c)| c.bar == mug.bar && c.takes_drinks());
            if let Some((at, customer)) = self.first_met(mug, customers.map(|(n, c)| (n, &c.line)))
            {
                consider(at, Due::Serve { drink, customer });
            }
            let cans = (0..).zip(&self.items);
            let cans = cans.filter(|(_, i)| i.kind == ItemKind::Can && i.bar == mug.bar);
            if let Some((at, can)) = self.first_met(mug, cans.map(|(n, can)| (n, &can.line))) {
                consider(at, Due::Hit { drink, can });
            }
        }
        if self.to_come > 0 && self.phase.stage.doors_are_open() {
            consider(self.arrivals.due(), Due::Arrival);
        }
        for (index, item) in (0..).zip(&self.items) {
            consider(item.line.ends(), Due::Item(index));
        }
        for (index, customer) in (0..).zip(&self.customers) {
            consider(customer.line.ends(), Due::Customer(index));
        }
        if self.phase.stage.is_serving() {
            consider(self.tips.due(), Due::Tip);
        }
        consider(self.phase.ends, Due::PhaseEnd);
        self.next = next;
    }

    /// When `drink` first meets one of `others`, and which: of several at once, the nearest.
    fn first_met<'a>(
        &self,
        drink: &Item,
        others: impl Iterator<Item = (u32, &'a Line)>,
    ) -> Option<(Time, u32)> {
        let meetings = others.filter_map(|(index, line)| {
            let at = first_contact(&drink.line, line, self.tuning.reach)?;
            Some((at, line.at(at), index))
        });
        let first = meetings.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        first.map(|(at, _, index)| (at, index))
    }
}
