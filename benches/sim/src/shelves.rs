//! Jam Jars' solver, hints and deals. But for the hint, each sample is another shelf.

use crate::SEED;
use divan::Bencher;
use fairstep_sim::Dice;
use fairstep_sim::jam_jars::{self, Answer, Budget, Campaign, Shape, Shelf, Solver};

/// Fruits, jars for each, capacity and empty jars.
const SHAPES: [[u32; 4]; 9] = [
    [4, 1, 4, 2],
    [12, 1, 4, 2],
    [14, 1, 4, 2],
    [20, 1, 4, 2],
    [14, 1, 4, 3],
    [7, 2, 4, 2],
    [14, 1, 5, 2],
    [12, 1, 6, 3],
    [8, 1, 8, 2],
];

fn answer(shelf: &Shelf) -> Answer {
    Solver::new(shelf, Budget::GAME).finish()
}

#[divan::bench(args = SHAPES, sample_count = 300, sample_size = 1)]
fn solve(bencher: Bencher, [fruits, jars_each, capacity, empty]: [u32; 4]) {
    let shape = Shape::new(fruits, jars_each, capacity, empty).expect("it is within the limits");
    let dice = &mut Dice::new(SEED, "shelves");
    bencher.with_inputs(|| shape.shuffled(dice)).bench_local_refs(|shelf| answer(shelf));
}

/// Each shelf along a shortest solution, and each that is one pour off it.
fn positions_around(start: Shelf) -> Vec<Shelf> {
    let (mut shelf, mut positions) = (start, vec![start]);
    for &next in answer(&start).pours().unwrap_or_default() {
        positions.extend(shelf.pours().filter_map(|pour| {
            let mut after = shelf;
            after.pour(pour.into()).map(|_| after).ok()
        }));
        shelf.pour(next).expect("the solver's pours are legal");
    }
    positions
}

#[divan::bench]
fn hardest_campaign_hint(bencher: Bencher) {
    let nodes = |shelf: &Shelf| {
        let mut solver = Solver::new(shelf, Budget::GAME);
        solver.finish();
        solver.nodes()
    };
    let positions = Campaign::levels().iter().flat_map(|level| positions_around(level.shelf));
    let hardest = positions.max_by_key(nodes).expect("levels are shipped");
    bencher.bench(|| answer(&hardest));
}

#[divan::bench(args = [4, 12, 26], sample_size = 1)]
fn deal_fruits(bencher: Bencher, fruits: u32) {
    let shape = Shape::new(fruits, 1, 4, 2).expect("it is within the limits");
    let dice = &mut Dice::new(SEED, "deals");
    bencher.bench_local(|| shape.deal(dice));
}

#[divan::bench(args = [10, 50, 90], sample_size = 1)]
fn generate_at_difficulty(bencher: Bencher, difficulty: u32) {
    let dice = &mut Dice::new(SEED, "levels");
    bencher.bench_local(|| jam_jars::generate(dice.seed(), difficulty));
}
