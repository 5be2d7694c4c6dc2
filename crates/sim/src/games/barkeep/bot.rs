//! Barkeep's computer players, who see new things late and have only so fast a hand.

use super::{BARS, Barkeep, CustomerState, Input, Item, ItemKind};
use crate::{Bot, Dice, Game, Seat, Skill, Span, Time};

/// How long a bot with nothing to do waits before it looks again.
const GLANCE: Span = Span::millis(100);
/// How long a lapse of attention lasts.
const LAPSE: Span = Span::millis(500);
/// A customer this close in time to the taps comes before a tip or a nearer bar.
const PRESSING: Span = Span::millis(2_000);

/// What sets one skill apart from another.
#[derive(Clone, Copy, Debug)]
struct Habits {
    /// How long a new thing goes unseen.
    sight: Span,
    /// The time between two presses.
    hand: Span,
    /// The chance of pouring once too often.
    overpour: f64,
    /// The chance of a lapse after a press.
    lapse: f64,
}

impl Habits {
    fn of(skill: Skill) -> Self {
        let (sight, hand, overpour, lapse) = match skill {
            Skill::Newcomer => (500, 333, 0.02, 0.04),
            Skill::Regular => (350, 233, 0.005, 0.02),
            Skill::Expert => (250, 166, 0.0, 0.005),
        };
        Self { sight: Span::millis(sight), hand: Span::millis(hand), overpour, lapse }
    }
}

/// One bar, as a bot sees it.
#[derive(Clone, Copy)]
struct BarView {
    /// Customers and cans, less the drinks on their way.
    wanted: i32,
    /// When the first of them reaches the taps, or sinks.
    deadline: Time,
}

/// The room, as a bot sees it.
struct View {
    bars: [BarView; BARS as usize],
    /// When and where the next empty comes home, or came.
    empty: (Time, u8),
    /// The same for a tip.
    tip: (Time, u8),
}

impl View {
    /// Everything that appeared by `seen`, and the bot's own drinks.
    fn of(game: &Barkeep, seen: Time) -> Self {
        let bars = [BarView { wanted: 0, deadline: Time::NEVER }; BARS as usize];
        let mut view = Self { bars, empty: (Time::NEVER, 0), tip: (Time::NEVER, 0) };
        for customer in game.customers().iter().filter(|c| c.entered <= seen && c.takes_drinks()) {
            let walking = customer.state == CustomerState::Walking;
            view.want(customer.bar, if walking { customer.line.ends() } else { Time::NEVER });
        }
        for &Item { bar, kind, appeared, teetering, line, .. } in game.items() {
            let home = (if teetering { line.began() } else { line.ends() }, bar);
            match kind {
                ItemKind::Drink => view.bars[usize::from(bar)].wanted -= 1,
                _ if appeared > seen => {}
                ItemKind::Empty => view.empty = view.empty.min(home),
                ItemKind::Tip => view.tip = view.tip.min(home),
                ItemKind::Can => view.want(bar, line.ends()),
            }
        }
        view
    }

    fn want(&mut self, bar: u8, deadline: Time) {
        let bar = &mut self.bars[usize::from(bar)];
        *bar = BarView { wanted: bar.wanted + 1, deadline: bar.deadline.min(deadline) };
    }

    fn wanted(&self, bar: u8) -> i32 {
        self.bars[usize::from(bar)].wanted
    }

    /// The deadline and number of the bar that most needs a drink.
    fn neediest(&self) -> Option<(Time, u8)> {
        let needy = (0..BARS).zip(self.bars).filter(|(_, view)| view.wanted > 0);
        needy.map(|(bar, view)| (view.deadline, bar)).min()
    }
}

/// Barkeep's computer player.
#[derive(Clone, Debug)]
pub struct BarkeepBot {
    habits: Habits,
    dice: Dice,
    busy_until: Time,
    /// Whether the next press is a pour that nobody wants.
    overpouring: bool,
}

impl BarkeepBot {
    /// Where to be: under an empty, then before a pressing customer, a tip, or any customer.
    fn best_bar(&self, view: &View, here: u8, now: Time) -> u8 {
        let is_close = |(home, bar): (Time, u8)| {
            // Leaving a bar and coming back takes one more press than going to it.
            home - now <= self.habits.hand * if bar == here { 2 } else { 1 }
        };
        match view.neediest() {
            _ if is_close(view.empty) => view.empty.1,
            Some((deadline, bar)) if deadline - now < PRESSING => bar,
            _ if is_close(view.tip) => view.tip.1,
            _ if view.wanted(here) > 0 => here,
            Some((_, bar)) => bar,
            None if view.empty.0 < Time::NEVER => view.empty.1,
            None => here,
        }
    }

    fn choose(&mut self, game: &Barkeep) -> Option<Input> {
        let (now, keeper) = (game.now(), game.keeper());
        let can_pour = keeper.tap_ready - now <= Span::from_seconds(game.tuning().pour_buffer);
        if self.overpouring {
            self.overpouring = !can_pour;
            return can_pour.then_some(Input::Pour);
        }
        let view = View::of(game, now - self.habits.sight);
        let bar = self.best_bar(&view, keeper.bar, now);
        if bar != keeper.bar {
            return Some(Input::WalkTo(bar));
        }
        let pours = view.wanted(bar) > 0 && can_pour;
        self.overpouring = pours && view.wanted(bar) == 1 && self.dice.chance(self.habits.overpour);
        pours.then_some(Input::Pour)
    }
}

impl Bot<Barkeep> for BarkeepBot {
    fn new(skill: Skill, _: Seat, dice: Dice) -> Self {
        Self { habits: Habits::of(skill), dice, busy_until: Time::START, overpouring: false }
    }

    #[inline]
    fn decide(&mut self, game: &Barkeep, send: &mut Vec<Input>) {
        let (now, keeper) = (game.now(), game.keeper());
        if now < self.busy_until || keeper.walking || keeper.pour_waiting {
            return;
        }
        let input = self.choose(game);
        let wait = match input {
            None => GLANCE,
            Some(_) if self.dice.chance(self.habits.lapse) => self.habits.hand + LAPSE,
            Some(_) => self.habits.hand,
        };
        self.busy_until = now + wait;
        send.extend(input);
    }
}
