//! Sharing runs among threads.

use fairstep_sim::playtest::{Plan, Playtest, Sample, Study};
use fairstep_sim::{Game, Span};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::num::NonZero;
use std::sync::Mutex;

/// The most runs in one command.
pub(crate) const MOST_RUNS: u32 = 1_000_000;
/// The runs whose samples are held at once, which keeps memory flat.
const BATCH: u32 = 4096;

#[derive(clap::Args)]
pub(crate) struct Pool {
    /// How many threads; the result is the same on any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

/// Reads a count of runs, up to `most`.
pub(crate) fn runs_up_to(most: u32) -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=i64::from(most))
}

/// A bar for that many runs. It only shows if standard error is a terminal.
pub(crate) fn progress(runs: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} runs, {eta} left");
    let bar = ProgressBar::new(runs).with_style(style.expect("the template is well formed"));
    bar.with_finish(ProgressFinish::AndClear)
}

impl Pool {
    fn share<T: Send>(&self, jobs: &mut [T], work: impl Fn(&mut T) + Sync) {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.threads.map_or_else(cores, usize::from).min(jobs.len());
        let jobs = Mutex::new(jobs.iter_mut());
        let claim = || jobs.lock().ok()?.next();
        std::thread::scope(|scope| {
            for _ in 0..threads {
                scope.spawn(|| std::iter::from_fn(claim).for_each(&work));
            }
        });
    }

    /// `plan`'s first `runs` runs. They come in order, since sums round by their order.
    pub(crate) fn play<G: Game>(
        &self,
        plan: &Plan<G>,
        runs: u32,
        progress: &ProgressBar,
    ) -> impl Iterator<Item = Sample> {
        (0..runs).step_by(BATCH as usize).flat_map(move |first| {
            let mut batch: Vec<_> = (first..runs.min(first + BATCH)).map(|it| (it, None)).collect();
            self.share(&mut batch, |(index, sample)| {
                *sample = Some(plan.play(plan.seed(*index)));
                progress.inc(1);
            });
            batch.into_iter().filter_map(|(_, sample)| sample)
        })
    }

    pub(crate) fn finish<G: Game, T>(&self, study: Study<G, T>) -> T {
        let bar = progress(0);
        study.finish_with(|purpose, tests: &mut [Playtest<G>]| {
            bar.reset();
            bar.set_message(purpose.to_owned());
            bar.set_length(tests.iter().map(|test| u64::from(test.runs())).sum());
            self.share(tests, |test| {
                test.advance(Span(i64::MAX));
                bar.inc(test.runs().into());
            });
        })
    }
}
