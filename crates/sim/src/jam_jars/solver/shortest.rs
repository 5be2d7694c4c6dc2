//! Depth-first search for a solution that wastes no pour, then at most one, and so on.

use super::Answer;
use super::board::{Board, Made};
use super::moves::{Move, NEVER};
use super::stacks::NO_FRUIT;
use super::table::{Entry, Table};
use crate::jam_jars::{Pour, Shelf};

/// A position on the path being tried.
#[derive(Clone, Copy, Debug)]
struct Frame {
    /// The pour that led here, and whether it was wasted.
    arrival: Made,
    waste: u8,
    slack: u8,
    /// The least that a solution from here could waste, as far as the pours tried so far show.
    least_waste: u8,
    /// Where this position's untried pours begin in the shared list.
    first_move: usize,
    entry: Option<Entry>,
}

#[derive(Clone, Debug)]
pub struct ShortestSearch {
    board: Board,
    /// For each position, the least that a solution from it can waste.
    table: Table,
    path: Vec<Frame>,
    moves: Vec<Move>,
    least_pours: usize,
    /// Every solution is proven to waste this much, and this round looks for one that does.
    allowance: u8,
    nodes: u64,
}

impl ShortestSearch {
    pub fn new(shelf: &Shelf, bytes: u64) -> Self {
        let board = Board::new(shelf);
        let least_pours = board.least_pours() as usize;
        Self {
            table: Table::new(board.count, bytes),
            board,
            path: Vec::with_capacity(least_pours + 16),
            moves: Vec::with_capacity(256),
            least_pours,
            allowance: 0,
            nodes: 0,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Searches until there is an answer or `limit` nodes have been counted in all.
    pub fn run_to(&mut self, limit: u64) -> Option<Answer> {
        if self.least_pours == 0 {
            return Some(Answer::Shortest(Vec::new()));
        }
        while self.nodes < limit {
            if self.table.is_full() {
                return Some(Answer::GaveUp(None));
            }
            let Some(&Frame { slack, first_move, .. }) = self.path.last() else {
                match self.allowance {
                    NEVER => return Some(Answer::Unsolvable),
                    // Beyond this, a bound could no longer be told from `NEVER`.
                    allowance if allowance == NEVER - 1 => return Some(Answer::GaveUp(None)),
                    allowance => self.enter(Made::default(), 0, allowance, NO_FRUIT),
                }
                continue;
            };
            let untried = self.moves.len() > first_move;
            let Some(next) = self.moves.pop_if(|_| untried) else {
                self.leave();
                continue;
            };
            let (from, to) = next.jars();
            let made = self.board.pour(from, to);
            let slack = slack - next.waste();
            if self.path.len() == self.least_pours + usize::from(self.allowance - slack) {
                let pours = self.path[1..].iter().map(|frame| frame.arrival).chain([made]);
                let pours = pours.map(|Made { from, to, .. }| Pour { from, to });
                return Some(Answer::Shortest(pours.collect()));
            }
            // A partial pour can always wait until just before the next pour of its fruit.
            let fruit = self.board.stacks[self.board.jars[to]].fruit;
            self.enter(made, next.waste(), slack, if next.is_partial() { fruit } else { NO_FRUIT });
        }
        None
    }

    /// Takes up the position that `arrival` led to, unless it is known to need more than `slack`.
    fn enter(&mut self, arrival: Made, waste: u8, slack: u8, only: u8) {
        let first_move = self.moves.len();
        let mut frame =
            Frame { arrival, waste, slack, least_waste: NEVER, first_move, entry: None };
        self.nodes += 1;
        let board = &self.board;
        if let Some((safe, otherwise)) =
            (only == NO_FRUIT).then(|| board.safe_move(slack)).flatten()
        {
            self.moves.push(safe);
            frame.least_waste = otherwise;
        } else {
            let entry = self.table.entry(board.hash, &board.jars.0[..board.count], only);
            let known = self.table.value(entry);
            if *known > slack {
                frame.least_waste = *known;
            } else {
                // True unless this search succeeds, so a path that circles back stops at once.
                *known = slack + 1;
                frame.entry = Some(entry);
                let (held_back, looked_at) = board.list_moves(slack, only, &mut self.moves);
                self.nodes += looked_at / 4;
                self.moves[first_move..].sort_unstable();
                if held_back {
                    frame.least_waste = 1;
                }
            }
        }
        self.path.push(frame);
    }

    /// Gives up the last position of the path, and passes on what its failure proves.
    fn leave(&mut self) {
        let Some(Frame { arrival, waste, least_waste, entry, .. }) = self.path.pop() else {
            return;
        };
        if let Some(entry) = entry {
            *self.table.value(entry) = least_waste;
        }
        let Some(parent) = self.path.last_mut() else {
            self.allowance = least_waste;
            return;
        };
        if least_waste < NEVER {
            parent.least_waste = parent.least_waste.min((least_waste + waste).min(NEVER - 1));
        }
        self.board.take_back(arrival);
    }
}
