//! The computer players: a solver's plan, at a person's pace and with a person's slips.

use super::casual::casual_pour;
use super::{Answer, Budget, Input, JamJars, Shelf, Solver};
use crate::{Bot, Dice, Game, Seat, Skill, Span, Time};

/// The search done at one decision: a fraction of a millisecond.
const SLICE: u64 = 4_000;

/// What sets the skills apart.
#[derive(Clone, Copy, Debug)]
struct Manner {
    /// The least and the greatest wait between two moves, in seconds.
    pace: (f64, f64),
    /// The chance, at each pour, of starting to play without a plan.
    lapse_chance: f64,
    /// How many pours such a lapse lasts.
    lapse_pours: u32,
    /// How many lapses are left; running out of them is why every bot finishes.
    lapses: u32,
    /// The chance, at each unplanned pour, of taking any legal one and regretting it.
    slip_chance: f64,
}

impl Manner {
    fn of(skill: Skill) -> Self {
        let (pace, lapse_chance, lapse_pours, lapses, slip_chance) = match skill {
            Skill::Newcomer => ((1.0, 1.5), 0.35, 3, 6, 0.25),
            Skill::Regular => ((0.85, 1.25), 0.1, 1, 2, 0.0),
            Skill::Expert => ((0.7, 0.9), 0.0, 0, 0, 0.0),
        };
        Self { pace, lapse_chance, lapse_pours, lapses, slip_chance }
    }
}

/// Jam Jars' bot. The expert plays a shortest solution; the others stray, and undo their way
/// out of dead ends.
#[derive(Clone, Debug)]
pub struct JamBot {
    manner: Manner,
    dice: Dice,
    next_move: Option<Time>,
    unplanned_pours: u32,
    regrets_last_pour: bool,
    /// The shelf that `thought` is about.
    expected: Option<Shelf>,
    thought: Thought,
}

#[derive(Clone, Debug)]
enum Thought {
    Searching(Box<Solver>),
    Knows(Answer),
}

impl JamBot {
    fn think(&mut self, shelf: &Shelf) {
        if self.expected.replace(*shelf) != Some(*shelf) {
            self.thought = Thought::Searching(Box::new(Solver::new(shelf, Budget::QUICK)));
        }
        if let Thought::Searching(solver) = &mut self.thought
            && let Some(answer) = solver.run(SLICE)
        {
            self.thought = Thought::Knows(answer);
        }
    }

    fn stray(&mut self, shelf: &Shelf) -> Option<Input> {
        let manner = &mut self.manner;
        if self.unplanned_pours == 0 && manner.lapses > 0 && self.dice.chance(manner.lapse_chance) {
            manner.lapses -= 1;
            self.unplanned_pours = manner.lapse_pours;
        }
        self.unplanned_pours = self.unplanned_pours.checked_sub(1)?;
        if !self.dice.chance(manner.slip_chance) {
            return casual_pour(shelf, &mut self.dice).map(Input::from);
        }
        let slip = shelf.pours().nth(self.dice.below(shelf.pours().count() as u32) as usize)?;
        self.regrets_last_pour = true;
        Some(Input::Pour { from: slip.from, to: slip.to })
    }

    fn choose(&mut self, game: &JamJars) -> Option<Input> {
        let undo = (!game.history().is_empty()).then_some(Input::Undo);
        if std::mem::take(&mut self.regrets_last_pour) {
            return undo;
        }
        if let Some(pour) = self.stray(game.shelf()) {
            return Some(pour);
        }
        match &mut self.thought {
            Thought::Knows(Answer::Shortest(plan) | Answer::GaveUp(Some(plan))) => {
                let pour = (!plan.is_empty()).then(|| plan.remove(0))?;
                self.expected.as_mut()?.pour(pour).ok()?;
                Some(pour.into())
            }
            Thought::Knows(Answer::GaveUp(None)) => {
                casual_pour(game.shelf(), &mut self.dice).map(Input::from).or(undo)
            }
            Thought::Knows(Answer::Unsolvable) | Thought::Searching(_) => undo,
        }
    }
}

impl Bot<JamJars> for JamBot {
    fn new(skill: Skill, _seat: Seat, dice: Dice) -> Self {
        Self {
            manner: Manner::of(skill),
            dice,
            next_move: None,
            unplanned_pours: 0,
            regrets_last_pour: false,
            expected: None,
            thought: Thought::Knows(Answer::GaveUp(None)),
        }
    }

    fn decide(&mut self, game: &JamJars, send: &mut Vec<Input>) {
        self.think(game.shelf());
        let (least, most) = self.manner.pace;
        let mut after_a_wait = || game.now() + Span::from_seconds(self.dice.between(least, most));
        let due = *self.next_move.get_or_insert_with(&mut after_a_wait);
        if due <= game.now() && matches!(self.thought, Thought::Knows(_)) {
            self.next_move = Some(after_a_wait());
            send.extend(self.choose(game));
        }
    }
}
