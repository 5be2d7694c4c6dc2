//! Barkeep's numbers, and how they change from round to round.

use super::{BARS, CustomerKind, ItemKind};
use crate::{Gap, Span};

crate::tuning! {
    /// Every number in Barkeep's rules.
    pub struct BarkeepTuning {
        "Keeper" {
            /// Mugs (lives) at the start.
            mugs: u32 = 4, "mugs", 1..=9, at_start;
            /// Time to walk from one bar to the next.
            walk_time: f64 = 0.1, "s", 0.01..=1.0;
            /// Least time between two pours.
            pour_gap: f64 = 0.25, "s", 0.05..=2.0;
            /// A pour pressed this long before the tap is ready still counts.
            pour_buffer: f64 = 0.15, "s", 0.0..=1.0;
        }
        "Bars" {
            /// Distance from the taps to the door.
            bar_length: f64 = 100.0, "units", 40.0..=300.0, at_start;
            /// How fast a drink slides away in round 1.
            drink_speed: f64 = 64.0, "units/s", 8.0..=400.0;
            /// How fast an empty slides home in round 1.
            empty_speed: f64 = 32.0, "units/s", 4.0..=400.0;
            /// How near a drink must come to be taken.
            reach: f64 = 2.0, "units", 0.0..=10.0;
            /// How long an empty or a tip teeters at the tap; always longer than the longest walk.
            teeter: f64 = 0.5, "s", 0.0..=5.0;
        }
        "Customers" {
            /// How fast a customer walks in round 1.
            customer_speed: f64 = 7.5, "units/s", 1.0..=60.0;
            /// How far a drink pushes a customer back.
            push_back: f64 = 40.0, "units", 0.0..=300.0;
            /// How fast a customer is pushed back in round 1.
            push_speed: f64 = 96.0, "units/s", 8.0..=600.0;
            /// How long a customer drinks before sending the empty.
            drinking_time: f64 = 0.6, "s", 0.0..=5.0;
            /// A hurried customer's speed, against the others'.
            hurried_pace: f64 = 1.8, "", 1.0..=5.0;
            /// Drinks that a thirsty customer needs before leaving.
            thirsty_drinks: u32 = 2, "drinks", 1..=5;
            /// A burly customer's push-back, against the others'.
            burly_push: f64 = 0.5, "", 0.0..=1.0;
            /// The first round with hurried customers.
            hurried_round: u32 = 2, "", 1..=99;
            /// The first round with thirsty customers.
            thirsty_round: u32 = 3, "", 1..=99;
            /// The first round with burly customers.
            burly_round: u32 = 5, "", 1..=99;
            /// Each unusual kind's share of the customers, from its first round.
            unusual_share: f64 = 0.15, "", 0.0..=0.25;
            /// The further share of the kind that a venue is known for.
            venue_share: f64 = 0.15, "", 0.0..=0.25;
        }
        "Rounds" {
            /// Customers in round 1.
            first_customers: u32 = 12, "customers", 1..=100;
            /// Further customers in each later round.
            more_customers: u32 = 4, "customers", 0..=20;
            /// Mean wait between customers in round 1, over all the bars.
            first_gap: f64 = 1.5, "s", 0.2..=10.0;
            /// The mean wait on which later rounds close.
            last_gap: f64 = 0.55, "s", 0.2..=10.0;
            /// The share of the way to the last gap that each round closes.
            gap_closing: f64 = 0.18, "", 0.0..=1.0;
            /// The most by which a wait differs from the mean, as a share of it.
            gap_spread: f64 = 0.4, "", 0.0..=1.0;
            /// Speed that customers gain each round, as a share of their first.
            customer_speed_up: f64 = 0.15, "", 0.0..=0.5;
            /// Speed that drinks, empties and pushes gain each round, as a share of their first.
            drink_speed_up: f64 = 0.04, "", 0.0..=0.5;
            /// Rounds in each venue; a bonus round follows the last.
            venue_rounds: u32 = 2, "rounds", 1..=9, at_start;
            /// The pause before a round or a bonus round.
            ready_time: f64 = 1.5, "s", 0.0..=10.0;
            /// The pause after a round or a bonus round.
            tally_time: f64 = 2.0, "s", 0.0..=10.0;
        }
        "Tips" {
            /// Mean serving time between tips.
            tip_gap: f64 = 30.0, "s", 1.0..=300.0;
            /// The most by which that time differs from the mean.
            tip_spread: f64 = 10.0, "s", 0.0..=120.0;
            /// How fast a tip slides home.
            tip_speed: f64 = 28.0, "units/s", 4.0..=400.0;
            /// How long the band holds the room still.
            band_time: f64 = 4.0, "s", 0.0..=20.0;
        }
        "Bonus round" {
            /// Cans in a bonus round.
            cans: u32 = 12, "cans", 1..=50;
            /// Mean wait between cans.
            can_gap: f64 = 0.6, "s", 0.2..=5.0;
            /// How long a can stands.
            can_time: f64 = 2.0, "s", 0.2..=10.0;
            /// The nearest that a can stands to the taps, as a share of the bar.
            can_nearest: f64 = 0.25, "", 0.0..=1.0;
            /// The farthest that a can stands from the taps, as a share of the bar.
            can_farthest: f64 = 0.85, "", 0.0..=1.0;
            /// Lost mugs won back by hitting every can.
            perfect_mugs: u32 = 1, "mugs", 0..=9;
        }
        "Score" {
            /// For a serve, times the multiplier.
            serve_points: u32 = 50, "points", 0..=10_000;
            /// For catching an empty, times the multiplier.
            catch_points: u32 = 25, "points", 0..=10_000;
            /// For catching a tip, times the multiplier.
            tip_points: u32 = 500, "points", 0..=10_000;
            /// For clearing a round, times its number.
            clear_points: u32 = 500, "points", 0..=10_000;
            /// For hitting a can.
            can_points: u32 = 200, "points", 0..=10_000;
            /// For hitting every can.
            perfect_points: u32 = 2_500, "points", 0..=100_000;
            /// Serves without a loss that raise the multiplier by one.
            streak_step: u32 = 10, "serves", 1..=100;
            /// The highest multiplier.
            top_multiplier: u32 = 5, "", 1..=20;
        }
    }
}

impl BarkeepTuning {
    /// How many customers come in `round`, counted from 1.
    pub fn customers_in(&self, round: u32) -> u32 {
        self.first_customers + self.more_customers * (round - 1)
    }

    /// The wait between customers in `round`.
    pub fn arrival_gap(&self, round: u32) -> Gap {
        let open = libm::pow(1.0 - self.gap_closing, f64::from(round - 1));
        self.gap_around(self.last_gap + (self.first_gap - self.last_gap) * open)
    }

    /// How fast a customer of `kind` walks in `round`.
    pub fn walking_speed(&self, kind: CustomerKind, round: u32) -> f64 {
        let pace = if kind == CustomerKind::Hurried { self.hurried_pace } else { 1.0 };
        self.customer_speed * pace * gain(self.customer_speed_up, round)
    }

    /// How fast an item of `kind` slides in `round`.
    pub fn sliding_speed(&self, kind: ItemKind, round: u32) -> f64 {
        match kind {
            ItemKind::Drink => self.drink_speed * gain(self.drink_speed_up, round),
            ItemKind::Empty => self.empty_speed * gain(self.drink_speed_up, round),
            ItemKind::Tip => self.tip_speed,
            ItemKind::Can => 0.0,
        }
    }

    /// How long a thing teeters. It outlasts any walk, so two that arrive together can be caught.
    pub fn teeter_span(&self) -> Span {
        let longest_walk = Span::from_seconds(self.walk_time * f64::from(BARS - 1));
        Span::from_seconds(self.teeter).max(longest_walk + crate::THINK)
    }

    pub(super) fn pushed_speed(&self, round: u32) -> f64 {
        self.push_speed * gain(self.drink_speed_up, round)
    }

    pub(super) fn gap_around(&self, mean: f64) -> Gap {
        Gap { mean, spread: mean * self.gap_spread }
    }

    pub(super) fn tip_wait(&self) -> Gap {
        Gap { mean: self.tip_gap, spread: self.tip_spread }
    }
}

fn gain(each_round: f64, round: u32) -> f64 {
    1.0 + each_round * f64::from(round - 1)
}
