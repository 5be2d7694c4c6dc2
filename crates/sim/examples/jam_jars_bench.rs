//! Times Jam Jars' solver, hints and generator on seeded deals:
//! `cargo run --release -p fairstep-sim --example jam_jars_bench`.

use fairstep_sim::Dice;
use fairstep_sim::jam_jars::{Answer, Budget, Campaign, Shape, Shelf, Solver, generate};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Fruits, jars for each, capacity and empty jars.
const SHAPES: [[u32; 4]; 8] = [
    [12, 1, 4, 2],
    [14, 1, 4, 2],
    [20, 1, 4, 2],
    [14, 1, 4, 3],
    [7, 2, 4, 2],
    [14, 1, 5, 2],
    [12, 1, 6, 3],
    [8, 1, 8, 2],
];
const DEALS: usize = 300;

/// The best of three runs, which leaves out most of what other programs cost.
fn timed<T>(work: impl Fn() -> T) -> Duration {
    let once = |_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed()
    };
    (0..3).map(once).min().unwrap_or_default()
}

fn report(what: &str, times: impl Iterator<Item = Duration>) {
    let micros: Vec<_> = times.map(|time| time.as_secs_f64() * 1e6).collect();
    let mean = micros.iter().sum::<f64>() / micros.len() as f64;
    println!(
        "{what:<66} mean {mean:6.0} µs, worst {:6.0} µs",
        micros.into_iter().fold(0.0, f64::max)
    );
}

fn solve(shelf: &Shelf) -> (Answer, u64) {
    let mut solver = Solver::new(shelf, Budget::LAB);
    (solver.finish(), solver.nodes())
}

/// Each shelf along a shortest solution, and each that is one pour off it.
fn positions_around(start: Shelf) -> Vec<Shelf> {
    let (mut shelf, mut positions) = (start, vec![start]);
    for &next in solve(&start).0.pours().unwrap_or_default() {
        positions.extend(shelf.pours().filter_map(|pour| {
            let mut after = shelf;
            after.pour(pour.into()).map(|_| after).ok()
        }));
        shelf.pour(next).expect("the solver's pours are legal");
    }
    positions
}

fn main() -> Result<(), String> {
    for [fruits, jars_each, capacity, empty] in SHAPES {
        let shape = Shape::new(fruits, jars_each, capacity, empty)?;
        let dice = &mut Dice::new(1, "bench");
        let shelves: Vec<_> = (0..DEALS).map(|_| shape.shuffled(dice)).collect();
        let nodes = shelves.iter().map(|shelf| solve(shelf).1).sum::<u64>() / DEALS as u64;
        let what = format!(
            "{fruits:2} fruits × {jars_each}, capacity {capacity}, {empty} empty: {nodes:6} nodes"
        );
        report(&what, shelves.iter().map(|shelf| timed(|| solve(shelf))));
    }
    let positions = Campaign::levels().iter().flat_map(|level| positions_around(level.shelf));
    report("a hint on a campaign level", positions.map(|shelf| timed(|| solve(&shelf))));
    report("a generated level of difficulty 50", (0..200).map(|seed| timed(|| generate(seed, 50))));
    report("a generated level of difficulty 80", (0..200).map(|seed| timed(|| generate(seed, 80))));
    Ok(())
}
