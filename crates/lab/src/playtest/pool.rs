//! Sharing the runs among threads.

use fairstep_sim::Game;
use fairstep_sim::playtest::{Plan, Sample, Summary};
use indicatif::ProgressBar;
use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicU32, Ordering};

/// The runs whose samples are held at once, which keeps memory flat.
const BATCH: u32 = 4096;

/// The summary of `plan`'s first `runs` runs.
pub(super) fn play<G: Game>(
    plan: &Plan<G>,
    runs: u32,
    threads: usize,
    progress: &ProgressBar,
) -> Summary {
    let mut summary = Summary::default();
    for first in (0..runs).step_by(BATCH as usize) {
        let mut samples = play_batch(plan, first..runs.min(first + BATCH), threads, progress);
        // Sums round by their order, which therefore must not depend on the threads.
        samples.sort_by_key(|(index, _)| *index);
        samples.iter().for_each(|(_, sample)| summary.add(sample));
    }
    summary
}

fn play_batch<G: Game>(
    plan: &Plan<G>,
    batch: Range<u32>,
    threads: usize,
    progress: &ProgressBar,
) -> Vec<(u32, Sample)> {
    let next = AtomicU32::new(batch.start);
    let work = || -> Vec<_> {
        let claimed = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let indices = claimed.take_while(|index| batch.contains(index));
        let samples = indices.map(|index| (index, plan.play(plan.seed(index))));
        samples.inspect(|_| progress.inc(1)).collect()
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        let done = workers.into_iter().map(|worker| worker.join());
        done.flat_map(|samples| samples.unwrap_or_else(|panic| resume_unwind(panic))).collect()
    })
}
