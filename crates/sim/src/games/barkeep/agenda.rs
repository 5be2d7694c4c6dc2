//! Which event comes next, and when.

use super::{BARS, Barkeep, Item, ItemKind, Log};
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
        // A bar's drinks slide at one speed, so only the oldest can be the next to meet a customer.
        let mut led = [false; BARS as usize];
        for (drink, mug) in self.each(ItemKind::Drink) {
            if !std::mem::replace(&mut led[usize::from(mug.bar)], true)
                && let Some((at, customer)) = self.first_served(mug)
            {
                consider(at, Due::Serve { drink, customer });
            }
        }
        if let Some((at, hit)) = self.first_hit() {
            consider(at, hit);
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

    /// The items of one kind, with their places in the list.
    fn each(&self, kind: ItemKind) -> impl Iterator<Item = (u32, &Item)> {
        (0..).zip(&self.items).filter(move |(_, item)| item.kind == kind)
    }

    /// When `drink` meets `other`, and where: of several meetings at once, the nearest is first.
    fn meeting(&self, drink: &Item, other: &Line) -> Option<(Time, f64)> {
        first_contact(&drink.line, other, self.tuning.reach).map(|at| (at, other.at(at)))
    }

    /// When `drink` first meets a customer, and which.
    fn first_served(&self, drink: &Item) -> Option<(Time, u32)> {
        let customers = (0..).zip(&self.customers);
        let meetings = (customers.filter(|(_, c)| c.bar == drink.bar && c.takes_drinks()))
            .filter_map(|(index, c)| Some((self.meeting(drink, &c.line)?, index)));
        least(meetings).map(|((at, _), index)| (at, index))
    }

    /// The next can to be hit. Of several drinks that hit at once, the oldest is first.
    fn first_hit(&self) -> Option<(Time, Due)> {
        let hits = self.each(ItemKind::Can).flat_map(|(can, target)| {
            let drinks = self.each(ItemKind::Drink).filter(|(_, mug)| mug.bar == target.bar);
            drinks.filter_map(move |(drink, mug)| {
                let meeting = self.meeting(mug, &target.line)?;
                Some((meeting.0.max(self.now), drink, meeting, can))
            })
        });
        least(hits).map(|(at, drink, _, can)| (at, Due::Hit { drink, can }))
    }
}

fn least<T: PartialOrd>(items: impl Iterator<Item = T>) -> Option<T> {
    items.reduce(|least, item| if item < least { item } else { least })
}
