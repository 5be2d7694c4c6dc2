//! Depth-first search for a solution that wastes no pour, then at most one, and so on.

use super::board::{Board, Made};
use super::frame::{Frame, Slack};
use super::moves::{Move, NEVER};
use super::stacks::NO_FRUIT;
use super::table::Table;
use super::{Answer, members};
use crate::jam_jars::{Pour, Shelf};

/// The least number of nodes between two fresh starts.
const PATIENCE: u64 = 500;
/// Handling this many listed pours takes about as long as trying one.
const LISTED_PER_NODE: usize = 16;

#[derive(Clone, Debug)]
pub struct ShortestSearch {
    board: Board,
    /// For each position, the least that a solution from it can waste.
    table: Table,
    here: Frame,
    /// The positions before this one.
    path: Vec<Frame>,
    /// The untried pours of each position, one position after another.
    moves: Vec<Move>,
    least_pours: usize,
    /// Every solution is proven to waste this much, and this round looks for one that does.
    allowance: u8,
    nodes: u64,
    round_began: u64,
    start_afresh_at: u64,
    salt: u32,
}

impl ShortestSearch {
    pub fn new(shelf: &Shelf, bytes: u64) -> Self {
        let board = Board::new(shelf);
        let least_pours = board.least_pours() as usize;
        let mut search = Self {
            table: Table::new(board.count, bytes),
            board,
            here: Frame::default(),
            path: Vec::with_capacity(least_pours + 16),
            moves: Vec::with_capacity(256),
            least_pours,
            allowance: 0,
            nodes: 0,
            round_began: 0,
            start_afresh_at: 0,
            salt: 0,
        };
        search.start_afresh();
        search
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Searches about `nodes` further, and gives the answer once there is one.
    pub fn run(&mut self, nodes: u64) -> Option<Answer> {
        if self.least_pours == 0 {
            return Some(Answer::Shortest(Vec::new()));
        }
        let pause = self.nodes.saturating_add(nodes);
        while self.nodes < pause {
            if self.table.is_full() || self.allowance == NEVER - 1 {
                return Some(Answer::GaveUp(None));
            }
            if let Some(next) = self.take_best_move() {
                if let Some(last) = self.try_move(next) {
                    return Some(Answer::Shortest(self.solution(last)));
                }
            } else if let Some(parent) = self.path.pop() {
                let failed = std::mem::replace(&mut self.here, parent);
                if let Some(entry) = failed.entry {
                    *self.table.value(entry) = failed.least_waste();
                }
                self.back_from(failed.arrival, &failed.made, failed.cramped != 0);
            } else if self.here.least_waste() == NEVER {
                return Some(Answer::Unsolvable);
            } else {
                (self.allowance, self.round_began) = (self.allowance + 1, self.nodes);
                self.start_afresh();
            }
        }
        None
    }

    /// Goes back to the shelf itself, to try the pours in another order. The table keeps what has
    /// been proven, so this costs little, and one bad early pour cannot hold the search for long.
    #[cold]
    fn start_afresh(&mut self) {
        while let Some(parent) = self.path.pop() {
            self.board.take_back(&std::mem::replace(&mut self.here, parent).made);
        }
        self.moves.clear();
        let slack = Slack::new(self.allowance);
        let cramped = self.list_moves(self.board.fruits, slack);
        self.here = Frame { slack, cramped, ..Frame::default() };
        self.start_afresh_at = self.nodes + PATIENCE + (self.nodes - self.round_began) / 8;
        self.salt = self.salt.wrapping_add(0x9E37_79B9);
    }

    /// Lists the pours of `fruits` that `slack` allows, and gives the fruits that have others.
    #[inline(always)]
    fn list_moves(&mut self, fruits: u32, slack: Slack) -> u32 {
        let (mut cramped, mut held_back) = (0, 0);
        for fruit in members(fruits) {
            let allowed = slack.of(fruit);
            self.board.offer_moves(fruit, self.salt, |next| match next.waste() <= allowed {
                true => self.moves.push(next),
                false => (cramped, held_back) = (cramped | 1 << fruit, held_back + 1),
            });
        }
        self.nodes += (held_back / LISTED_PER_NODE) as u64;
        cramped
    }

    fn take_best_move(&mut self) -> Option<Move> {
        let (&mut mut best, rest) = self.moves[self.here.first_move as usize..].split_last_mut()?;
        for other in rest {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        self.moves.pop();
        Some(best)
    }

    /// Makes `next`, and searches on from there unless that is hopeless. Gives it if it solves.
    fn try_move(&mut self, next: Move) -> Option<Made> {
        if next.waste() > self.here.slack.of(next.fruit()) {
            self.here.cramped |= 1 << next.fruit();
            return None;
        }
        let (slack, empty_jars) = (self.here.slack.after(next), self.board.empty_jars());
        let target = if next.opens() { empty_jars.trailing_zeros() as u8 } else { next.target() };
        let made = self.board.pour(next.source(), target);
        if self.path.len() + 1 == self.least_pours + usize::from(self.allowance - slack.total) {
            return Some(made);
        }

        let first_move = self.moves.len();
        let cramped = self.list_moves_after(next, &made, empty_jars != 0, slack);
        self.nodes +=
            1 + ((self.moves.len() - self.here.first_move as usize) / LISTED_PER_NODE) as u64;
        let mut frame = Frame {
            arrival: next,
            made,
            slack,
            cramped,
            first_move: first_move as u32,
            entry: None,
        };
        let least_waste = match self.moves.len() - first_move {
            0 => frame.least_waste(),
            // Following one pour is cheaper than looking the position up.
            1 => 0,
            _ => {
                let only = if next.is_partial() { next.fruit() } else { NO_FRUIT };
                let jars = &self.board.jars.0[..self.board.count];
                let entry = self.table.entry(self.board.hash, jars, only);
                frame.entry = Some(entry);
                *self.table.value(entry)
            }
        };
        if least_waste > slack.total {
            self.moves.truncate(first_move);
            self.back_from(next, &made, least_waste != NEVER);
        } else {
            self.path.push(std::mem::replace(&mut self.here, frame));
            if self.nodes > self.start_afresh_at {
                self.start_afresh();
            }
        }
        None
    }

    /// Lists the pours that may follow `last`, and gives the cramped fruits.
    ///
    /// Pours of different fruits can swap places, so one that failed before `last` fails after it:
    /// only the two fruits that it touched are listed anew, and the rest keep their untried pours.
    fn list_moves_after(&mut self, last: Move, made: &Made, had_empty: bool, slack: Slack) -> u32 {
        let has_empty = self.board.empty_jars() != 0;
        let (anew, kept) = if last.is_partial() {
            // A partial pour can always wait until just before the next pour of its fruit.
            (1 << last.fruit(), 0)
        } else if self.here.arrival.is_partial() || has_empty && !had_empty {
            (self.board.fruits, 0)
        } else {
            let touched = (1 << last.fruit() | 1 << made.uncovered) & self.board.fruits;
            (touched, !touched)
        };
        for index in self.here.first_move as usize..self.moves.len() {
            let other = self.moves[index];
            let keep = (kept >> other.fruit() & 1 != 0) & (has_empty | !other.opens());
            // No branch here: it would be mispredicted half the time.
            self.moves.push(other);
            self.moves.truncate(self.moves.len() - usize::from(!keep));
        }
        self.here.cramped & kept | self.list_moves(anew, slack)
    }

    #[inline(always)]
    fn back_from(&mut self, tried: Move, made: &Made, cramped: bool) {
        self.board.take_back(made);
        if self.here.note_failure(tried, cramped) {
            self.moves.truncate(self.here.first_move as usize);
        }
    }

    fn solution(&self, last: Made) -> Vec<Pour> {
        let made = self.path.iter().chain([&self.here]).skip(1).map(|frame| frame.made);
        made.chain([last]).map(|Made { from, to, .. }| Pour { from, to }).collect()
    }
}
