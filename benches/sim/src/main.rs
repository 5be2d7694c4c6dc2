//! The library's benchmarks. Where there are three sizes, they are a small one, a usual one and
//! ten times that, so a steady rate shows that cost grows no faster than the job.

mod files;
mod play;
mod replays;
mod shelves;

/// Where the inputs' seeds begin. No test or tuning has used it.
const SEED: u64 = 907_001;

fn main() {
    divan::main();
}
