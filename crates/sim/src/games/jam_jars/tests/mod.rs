//! Jam Jars' tests, and the helpers that they share.

mod bots;
mod campaign;
mod files;
mod generator;
mod rules;
mod solver;

use super::*;
use crate::{Dice, Events, Game, Seat};

fn shelf(code: &str) -> Shelf {
    code.parse().unwrap()
}

fn level(code: &str, par: u32) -> Level {
    Level { name: "Test".to_owned(), shelf: shelf(code), par, minimum: None, lesson: None }
}

fn start(level: &Level) -> JamJars {
    JamJars::start(JamTuning::default(), level, 0)
}

fn pour(from: u8, to: u8) -> Input {
    Input::Pour { from, to }
}

/// Sends each input, and gives the events of all.
fn send(game: &mut JamJars, inputs: impl IntoIterator<Item = impl Into<Input>>) -> Vec<Event> {
    let mut events = Events::default();
    inputs.into_iter().for_each(|input| game.input(Seat::FIRST, input.into(), &mut events));
    events.drain().map(|event| event.what).collect()
}

fn shortest(shelf: &Shelf) -> Vec<Pour> {
    match Solver::new(shelf, Budget::GAME).finish() {
        Answer::Shortest(pours) => pours,
        other => panic!("{shelf}: {other:?}"),
    }
}

fn assert_solves(mut shelf: Shelf, pours: &[Pour]) {
    for &pour in pours {
        shelf.pour(pour).unwrap();
    }
    assert!(shelf.is_solved(), "ended at {shelf}");
}

fn any_pour(shelf: &Shelf, dice: &mut Dice) -> Option<Pour> {
    shelf.pours().nth(dice.below(shelf.pours().count() as u32) as usize).map(Pour::from)
}
