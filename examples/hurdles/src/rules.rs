use fairstep_sim::playtest::{Measures, Reading};
use fairstep_sim::*;
use serde::{Deserialize, Serialize};

tuning! {
    pub struct Tuning {
        "Track" {
            /// The mean time between hurdles, at first.
            gap: f64 = 2.0, "s", 0.5..=5.0, at_start;
            /// How long a jump lasts.
            air: f64 = 0.7, "s", 0.2..=2.0;
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Jump;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Jumped,
    Cleared,
    Tripped,
}

#[derive(Clone, Debug, Serialize)]
pub struct Hurdles {
    tuning: Tuning,
    now: Time,
    /// When the last jump began and ends: the height at any instant follows from these.
    jump: [Time; 2],
    pub next: Schedule,
    pub last: Time,
    cleared: u64,
    tripped: bool,
}

impl Hurdles {
    /// The runner's height, from 0 to 1. A hurdle is 0.5 high.
    pub fn height(&self, at: Time) -> f64 {
        let share = (at - self.jump[0]).seconds() / (self.jump[1] - self.jump[0]).seconds();
        (4.0 * share * (1.0 - share)).max(0.0)
    }
}

impl Game for Hurdles {
    const ID: &'static str = "hurdles";
    type Tuning = Tuning;
    type Level = NoLevel;
    type Input = Jump;
    type Event = Event;
    type Bot = Runner;

    fn start(tuning: Tuning, _: &NoLevel, seed: u64) -> Self {
        let next = Schedule::new(Dice::new(seed, "gaps"), Time(0), Gap { mean: 3.0, spread: 0.0 });
        let (now, last) = (Time::START, Time::from_seconds(-9.0));
        Self { tuning, now, jump: [Time(-1), now], next, last, cleared: 0, tripped: false }
    }
    fn input(&mut self, _: Seat, _: Jump, events: &mut Events<Event>) {
        if self.now >= self.jump[1] {
            self.jump = [self.now, self.now + Span::from_seconds(self.tuning.air)];
            events.push(self.now, Event::Jumped);
        }
    }
    fn step(&mut self, dt: Span, events: &mut Events<Event>) {
        self.now += dt;
        while self.next.due() <= self.now {
            let at = self.next.due();
            if self.height(at) < 0.5 {
                (self.now, self.tripped) = (at, true);
                return events.push(at, Event::Tripped);
            }
            (self.cleared, self.last) = (self.cleared + 1, at);
            let mean = self.tuning.gap * 30.0 / (30 + self.cleared) as f64;
            self.next.draw_next(at, Gap { mean, spread: mean / 3.0 });
            events.push(at, Event::Cleared);
        }
    }
    fn retune(&mut self, tuning: Tuning) {
        self.tuning = tuning;
    }
    fn tuning(&self) -> &Tuning {
        &self.tuning
    }
    fn now(&self) -> Time {
        self.now
    }
    fn outcome(&self) -> Outcome {
        if self.tripped { Outcome::Lost(vec!["Hit a hurdle"]) } else { Outcome::Unfinished }
    }
    fn score(&self) -> u64 {
        self.cleared
    }
    fn random_input(&self, _: &mut Dice) -> Jump {
        Jump
    }
    fn positions(&self) -> Vec<f64> {
        vec![self.height(self.now), self.next.due().seconds()]
    }
    fn measures(&self, _: &[Timed<Event>]) -> Measures {
        let success = Reading::rate("Runs that clear ten", [self.cleared >= 10]);
        Measures { success, ..Measures::of_outcome(self.outcome()) }
    }
}

#[derive(Clone)]
pub struct Runner(f64, Dice);

impl Bot<Hurdles> for Runner {
    fn new(skill: Skill, _: Seat, dice: Dice) -> Self {
        Self([0.38, 0.25, 0.05][skill as usize], dice)
    }
    fn decide(&mut self, game: &Hurdles, send: &mut Vec<Jump>) {
        let lead = game.tuning.air / 2.0 + self.1.between(-self.0, self.0);
        if game.now >= game.jump[1] && (game.next.due() - game.now).seconds() < lead {
            send.push(Jump);
        }
    }
}
