//! One run: a shelf, the moves made on it, and the score.

use super::{JamBot, Level, Marks, Pour, Poured, Refusal, Shelf};
use crate::playtest::Measures;
use crate::{Dice, Events, Game, Merit, Outcome, Seat, Span, Time, Timed};
use serde::{Deserialize, Serialize};

crate::tuning! {
    /// The numbers of Jam Jars' rules.
    pub struct JamTuning {
        "Moves" {
            /// What an undo adds to the move count.
            undo_cost: u32 = 1, "moves", 0..=10;
        }
        "Score" {
            /// What a solved shelf scores.
            solve_points: u32 = 100, "points", 0..=10_000;
            /// The bonus for solving it at or under par, with no hint.
            par_bonus: u32 = 50, "points", 0..=10_000;
        }
    }
}

/// What a player can do. Choosing a jar is the screen's business.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Input {
    /// Pours one jar into another.
    Pour {
        /// The jar that is tipped, counted from 0.
        from: u8,
        /// The jar that receives.
        to: u8,
    },
    /// Reverses the last pour, for a move.
    Undo,
    /// Resets the shelf and the move count.
    Restart,
    /// Gives up the par bonus, restart or not. A [`Solver`](super::Solver) finds the hint itself.
    Hint,
}

impl From<Pour> for Input {
    fn from(Pour { from, to }: Pour) -> Self {
        Self::Pour { from, to }
    }
}

/// Something that happened on the shelf.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    /// Layers were poured.
    Poured {
        /// Which, and where.
        #[serde(flatten)]
        layers: Poured,
    },
    /// A pour was reversed.
    Undone {
        /// The layers' way back: `from` is the jar that they leave now.
        #[serde(flatten)]
        layers: Poured,
    },
    /// A pour left a jar full of one fruit.
    JarCompleted {
        /// Which jar.
        jar: u8,
        /// Its fruit.
        fruit: super::Fruit,
    },
    /// A move was not allowed, and cost nothing.
    Refused {
        /// What was tried.
        input: Input,
        /// Why not.
        refusal: Refusal,
        /// The same, for the player.
        reason: &'static str,
    },
    /// The shelf went back to its start.
    Restarted,
    /// A hint was taken.
    Hinted,
    /// The shelf is sorted.
    Solved {
        /// The moves taken, undos included.
        moves: u32,
        /// The score, bonus included.
        points: u64,
        /// The marks earned.
        marks: Marks,
    },
}

/// One shelf being sorted. There is no losing.
#[derive(Clone, Debug, Serialize)]
pub struct JamJars {
    tuning: JamTuning,
    level: Level,
    shelf: Shelf,
    history: Vec<Poured>,
    moves: u32,
    hinted: bool,
    solved: bool,
    now: Time,
}

impl JamJars {
    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The jars as they stand.
    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    /// The pours that lead from the level's shelf to this one, oldest first.
    pub fn history(&self) -> &[Poured] {
        &self.history
    }

    /// The moves since the start or the last restart, undos included.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// Whether a hint has been taken.
    pub fn hinted(&self) -> bool {
        self.hinted
    }

    /// The marks earned: none until the shelf is solved, and only the first after a hint.
    pub fn marks(&self) -> Marks {
        let unaided = self.solved && !self.hinted;
        Marks {
            solved: self.solved,
            par: unaided && self.moves <= self.level.par,
            minimum: unaided && self.level.minimum == Some(self.moves),
        }
    }

    fn pour(&mut self, pour: Pour, events: &mut Events<Event>) -> Result<(), Refusal> {
        let layers = self.shelf.pour(pour)?;
        self.history.push(layers);
        self.moves = self.moves.saturating_add(1);
        events.push(self.now, Event::Poured { layers });
        if self.shelf.is_complete(pour.to) {
            events.push(self.now, Event::JarCompleted { jar: pour.to, fruit: layers.fruit });
        }
        self.solved = self.shelf.is_solved();
        if self.solved {
            let (moves, points, marks) = (self.moves, self.score(), self.marks());
            events.push(self.now, Event::Solved { moves, points, marks });
        }
        Ok(())
    }

    fn act(&mut self, input: Input, events: &mut Events<Event>) -> Result<(), Refusal> {
        let event = match input {
            Input::Pour { from, to } => return self.pour(Pour { from, to }, events),
            Input::Undo => {
                let last = self.history.pop().ok_or(Refusal::NothingToUndo)?;
                self.moves = self.moves.saturating_add(self.tuning.undo_cost);
                Event::Undone { layers: self.shelf.take_back(last) }
            }
            Input::Restart => {
                (self.shelf, self.moves) = (self.level.shelf, 0);
                self.history.clear();
                Event::Restarted
            }
            Input::Hint => {
                self.hinted = true;
                Event::Hinted
            }
        };
        events.push(self.now, event);
        Ok(())
    }
}

impl Game for JamJars {
    const ID: &'static str = "jam-jars";
    const EDITIONS: &'static str = include_str!("../../../editions/jam-jars.toml");
    /// A year: a shelf may be left standing, and its time costs nothing to play.
    const LONGEST_REPLAY: Span = Span::millis(365 * 86_400_000);

    type Tuning = JamTuning;
    type Level = Level;
    type Input = Input;
    type Event = Event;
    type Bot = JamBot;

    fn start(tuning: JamTuning, level: &Level, _seed: u64) -> Self {
        Self {
            tuning,
            level: level.clone(),
            shelf: level.shelf,
            history: Vec::new(),
            moves: 0,
            hinted: false,
            solved: level.shelf.is_solved(),
            now: Time::START,
        }
    }

    fn input(&mut self, _seat: Seat, input: Input, events: &mut Events<Event>) {
        if let Err(refusal) = self.act(input, events) {
            events.push(self.now, Event::Refused { input, refusal, reason: refusal.phrase() });
        }
    }

    fn step(&mut self, dt: Span, _events: &mut Events<Event>) {
        self.now += dt;
    }

    fn retune(&mut self, tuning: JamTuning) {
        self.tuning = tuning;
    }

    fn tuning(&self) -> &JamTuning {
        &self.tuning
    }

    fn now(&self) -> Time {
        self.now
    }

    fn outcome(&self) -> Outcome {
        if self.solved { Outcome::Won } else { Outcome::Unfinished }
    }

    fn score(&self) -> u64 {
        let Marks { solved, par, .. } = self.marks();
        let points = |earned, points| if earned { u64::from(points) } else { 0 };
        points(solved, self.tuning.solve_points) + points(par, self.tuning.par_bonus)
    }

    fn merit(&self) -> Merit {
        if self.solved { Merit::Moves(self.moves) } else { Merit::Unranked }
    }

    fn measures(&self, events: &[Timed<Event>]) -> Measures {
        super::measures::of(self, events)
    }

    fn random_input(&self, dice: &mut Dice) -> Input {
        let past_the_end = u32::from(self.shelf.jar_count()) + 1;
        match dice.below(100) {
            0 => Input::Restart,
            1 => Input::Hint,
            2..10 => Input::Undo,
            _ => {
                let [from, to] = [(); 2].map(|()| dice.below(past_the_end) as u8);
                Input::Pour { from, to }
            }
        }
    }

    fn broken_law(&self) -> Option<&'static str> {
        super::laws::broken(&self.shelf, &self.level.shelf)
    }

    fn positions(&self) -> Vec<f64> {
        self.shelf.jars().map(|layers| layers.len() as f64).collect()
    }
}
