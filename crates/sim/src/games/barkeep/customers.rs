//! A customer's visit: coming in, being served, drinking, and leaving.

use super::{BARS, Barkeep, Customer, CustomerKind, CustomerState, Event, Id, ItemKind, Log};
use super::{Loss, Stage};
use crate::line::Line;
use crate::{Span, Time};

impl Barkeep {
    pub(super) fn admit_customer(&mut self, log: &mut Log) {
        self.to_come -= 1;
        self.arrivals.draw_next(self.now, self.tuning.arrival_gap(self.round));
        let (bar, who) = (self.dice.doors.below(BARS.into()) as u8, self.draw_kind());
        let customer = self.add_customer(who, bar, self.tuning.bar_length);
        log.push(self.now, Event::Entered { bar, customer, who });
    }

    fn draw_kind(&mut self) -> CustomerKind {
        let tuning = &self.tuning;
        let mut roll = self.dice.kinds.unit();
        for (kind, first_round) in [
            (CustomerKind::Hurried, tuning.hurried_round),
            (CustomerKind::Thirsty, tuning.thirsty_round),
            (CustomerKind::Burly, tuning.burly_round),
        ] {
            let local = if self.venue().known_for() == kind { tuning.venue_share } else { 0.0 };
            roll -= tuning.unusual_share + local;
            if roll < 0.0 {
                return if self.round >= first_round { kind } else { CustomerKind::Plain };
            }
        }
        CustomerKind::Plain
    }

    pub(super) fn add_customer(&mut self, kind: CustomerKind, bar: u8, x: f64) -> Id {
        let thirst = if kind == CustomerKind::Thirsty { self.tuning.thirsty_drinks } else { 1 };
        let (id, (state, line)) = (self.new_id(), self.approach(kind, x));
        self.customers.push(Customer { id, bar, kind, state, thirst, entered: self.now, line });
        id
    }

    /// What a customer with no mug does from `x`: walk, unless the band plays.
    fn approach(&self, kind: CustomerKind, x: f64) -> (CustomerState, Line) {
        if self.phase.stage == Stage::Band {
            return (CustomerState::Held, Line::wait(self.now, x, Time::NEVER));
        }
        let speed = self.tuning.walking_speed(kind, self.round);
        (CustomerState::Walking, Line::travel(self.now, x, 0.0, speed))
    }

    fn resume(&mut self, index: usize) {
        let customer = self.customers[index];
        let (state, line) = self.approach(customer.kind, customer.line.at(self.now));
        self.customers[index] = Customer { state, line, ..customer };
    }

    /// Stops everyone who walks if the band plays, and sets them walking if it does not.
    pub(super) fn heed_band(&mut self) {
        for index in 0..self.customers.len() {
            if !self.customers[index].holds_mug() {
                self.resume(index);
            }
        }
    }

    pub(super) fn serve(&mut self, drink: usize, index: usize, log: &mut Log) {
        self.items.remove(drink);
        let customer = self.customers[index];
        let (Customer { id, bar, kind: who, .. }, x) = (customer, customer.line.at(self.now));
        if customer.holds_mug() {
            self.send_empty(&customer, log);
        }
        let tuning = &self.tuning;
        let give = if who == CustomerKind::Burly { tuning.burly_push } else { 1.0 };
        let to = tuning.bar_length.min(x + tuning.push_back * give);
        let thirst = customer.thirst.saturating_sub(1);
        let leaves = thirst == 0 && to == tuning.bar_length;
        let state = if leaves { CustomerState::Leaving } else { CustomerState::Pushed };
        let line = Line::travel(self.now, x, to, tuning.pushed_speed(self.round));
        self.customers[index] = Customer { state, thirst, line, ..customer };

        let points = self.award(self.tuning.serve_points, self.multiplier());
        log.push(self.now, Event::Served { bar, x, customer: id, who, points });
        self.extend_streak(log);
    }

    fn send_empty(&mut self, customer: &Customer, log: &mut Log) {
        let (bar, x) = (customer.bar, customer.line.at(self.now));
        let mug = self.slide(ItemKind::Empty, bar, x, 0.0);
        log.push(self.now, Event::EmptySent { bar, x, mug });
    }

    pub(super) fn customer_line_ends(&mut self, index: usize, log: &mut Log) {
        let customer = self.customers[index];
        let (Customer { id, bar, kind: who, .. }, x) = (customer, customer.line.at(self.now));
        match customer.state {
            CustomerState::Walking | CustomerState::Held => {
                self.customers.remove(index);
                self.lose_mug(Loss::Unserved, id, bar, x, log);
            }
            CustomerState::Pushed => {
                let done = self.now + Span::from_seconds(self.tuning.drinking_time);
                let (state, line) = (CustomerState::Drinking, Line::wait(self.now, x, done));
                self.customers[index] = Customer { state, line, ..customer };
            }
            CustomerState::Drinking => {
                self.send_empty(&customer, log);
                self.resume(index);
            }
            CustomerState::Leaving => {
                self.send_empty(&customer, log);
                self.customers.remove(index);
                log.push(self.now, Event::Left { bar, customer: id, who });
            }
        }
    }
}
