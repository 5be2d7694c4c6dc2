//! Two players throw in turn at a board that slides from side to side.

use fairstep_sim::*;
use serde::{Deserialize, Serialize};

/// The board's radius. Its middle slides along y = 0.
pub const RADIUS: f64 = 100.0;

tuning! {
    pub struct Tuning {
        "Match" {
            /// The darts that each player throws.
            darts: u32 = 5, "darts", 1..=20, at_start;
            /// How long the board takes to slide there and back.
            period: f64 = 5.0, "s", 1.0..=20.0, at_start;
            /// How long a dart flies.
            flight: f64 = 0.5, "s", 0.1..=2.0;
        }
    }
}

/// Who has the second seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Match {
    pub is_pair: bool,
}

impl Level for Match {
    fn parse(text: &str) -> Result<Self, FileError> {
        file::from_toml(text)
    }
}

/// A throw at this point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Throw(pub i16, pub i16);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Thrown,
    Hit { aim: Throw, points: u64 },
}

#[derive(Clone, Debug, Serialize)]
pub struct Darts {
    tuning: Tuning,
    now: Time,
    pub is_pair: bool,
    /// The dart in the air, and when it left the hand and arrives.
    pub dart: Option<(Throw, [Time; 2])>,
    pub landed: u32,
    points: [u64; 2],
}

impl Darts {
    /// The x of the board's middle.
    pub fn board(&self, at: Time) -> f64 {
        let share = (at.seconds() / self.tuning.period).fract();
        RADIUS * (1.0 - (4.0 * share - 2.0).abs())
    }

    pub fn turn(&self) -> Seat {
        Seat((self.landed % 2) as u8)
    }
}

impl Game for Darts {
    const ID: &'static str = "darts";
    const SEATS: u8 = 2;
    type Tuning = Tuning;
    type Level = Match;
    type Input = Throw;
    type Event = Event;
    type Bot = Thrower;

    fn start(tuning: Tuning, level: &Match, _: u64) -> Self {
        let is_pair = level.is_pair;
        Self { tuning, now: Time::START, is_pair, dart: None, landed: 0, points: [0; 2] }
    }
    fn input(&mut self, seat: Seat, aim: Throw, events: &mut Events<Event>) {
        if seat == self.turn() && self.dart.is_none() {
            self.dart = Some((aim, [self.now, self.now + Span::from_seconds(self.tuning.flight)]));
            events.push(self.now, Event::Thrown);
        }
    }
    fn step(&mut self, dt: Span, events: &mut Events<Event>) {
        self.now += dt;
        if let Some((aim, [_, at])) = self.dart.take_if(|(_, [_, at])| *at <= self.now) {
            let miss = V2::new(f64::from(aim.0) - self.board(at), aim.1.into()).length();
            let points = 10 * (5.0 - 5.0 * miss / RADIUS).ceil() as u64;
            self.points[usize::from(self.turn().0)] += points;
            self.landed += 1;
            events.push(at, Event::Hit { aim, points });
            if self.outcome().is_over() {
                self.now = at;
            }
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
        let own = self.seat_outcome(Seat::FIRST);
        // Of two people, one has always won.
        if self.is_pair && own.is_over() { Outcome::Won } else { own }
    }
    fn seat_outcome(&self, seat: Seat) -> Outcome {
        if self.landed < 2 * self.tuning.darts {
            Outcome::Unfinished
        } else if self.points.iter().all(|points| *points <= self.seat_score(seat)) {
            Outcome::Won
        } else {
            Outcome::Lost(vec!["Outscored"])
        }
    }
    fn score(&self) -> u64 {
        self.points[0]
    }
    fn seat_score(&self, seat: Seat) -> u64 {
        self.points.get(usize::from(seat.0)).copied().unwrap_or(0)
    }
    fn seat_merit(&self, seat: Seat) -> Merit {
        Merit::Points(self.seat_score(seat))
    }
    fn random_input(&self, dice: &mut Dice) -> Throw {
        Throw(dice.below(400) as i16 - 200, dice.below(400) as i16 - 200)
    }
    fn positions(&self) -> Vec<f64> {
        vec![self.board(self.now)]
    }
    fn rivals(&self) -> Vec<(Seat, Skill)> {
        if self.is_pair { Vec::new() } else { vec![(Seat(1), Skill::Regular)] }
    }
}

#[derive(Clone)]
pub struct Thrower(Seat, f64, Dice);

impl Bot<Darts> for Thrower {
    fn new(skill: Skill, seat: Seat, dice: Dice) -> Self {
        Self(seat, [70.0, 40.0, 12.0][skill as usize], dice)
    }
    fn decide(&mut self, game: &Darts, send: &mut Vec<Throw>) {
        let Self(seat, shake, dice) = self;
        if game.turn() == *seat && game.dart.is_none() && dice.chance(0.04) {
            let x = game.board(game.now + Span::from_seconds(game.tuning.flight));
            let [x, y] = [x, 0.0].map(|aim| (aim + dice.between(-*shake, *shake)) as i16);
            send.push(Throw(x, y));
        }
    }
}
