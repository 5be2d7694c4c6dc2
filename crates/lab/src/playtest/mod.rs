//! `fairstep-lab playtest`: many runs, under one tuning or a sweep of them.

mod pool;
mod table;

use crate::command::with_decimal_point;
use crate::setup::SetupArgs;
use crate::{Failure, Output};
use fairstep_sim::playtest::{Plan, Report, Summary, Sweep};
use fairstep_sim::{Game, Setup, Tuning, same_name};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use std::num::NonZero;

/// The most runs in one command, a sweep's all together.
const MOST_RUNS: u32 = 1_000_000;

#[derive(clap::Args)]
pub(crate) struct PlaytestArgs {
    /// The game's id
    pub(crate) game: String,
    /// How many runs, on seeds that count up from --seed
    #[arg(long, value_name = "N", default_value_t = 200)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_RUNS)))]
    runs: u32,
    /// How many threads; the result is the same on any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Play the same seeds at each value of one tuning field, and print CSV
    #[arg(long, value_name = "FIELD=FROM:TO:STEP", value_parser = sweep)]
    sweep: Option<Sweep>,
    #[command(flatten)]
    setup: SetupArgs,
}

fn sweep(text: &str) -> Result<Sweep, String> {
    let Some((field, range)) = text.split_once('=') else { return text.parse() };
    let numbers: Vec<_> = range.split(':').map(with_decimal_point).collect::<Result<_, _>>()?;
    format!("{field}={}", numbers.join(":")).parse()
}

/// The figures at one value of a sweep.
#[derive(Serialize)]
struct Row<'a> {
    field: &'a str,
    value: f64,
    #[serde(flatten)]
    report: Report,
    #[serde(skip)]
    summary: Summary,
}

impl PlaytestArgs {
    pub(crate) fn execute<G: Game>(&self, out: &mut Output<'_>) -> Result<(), Failure> {
        let setup = self.setup.load::<G>()?;
        let Some(sweep) = &self.sweep else {
            let (_, report) = self.play(setup, &self.progress(1)?);
            return Ok(out.print(&report, || table::for_people(&report))?);
        };
        let mut keys = G::Tuning::FIELDS.iter().map(|field| field.name);
        let field = keys.find(|key| same_name(key, &sweep.field)).unwrap_or(&sweep.field).into();
        let sweep = Sweep { field, values: sweep.values.clone() };
        let tunings = sweep.tunings(&setup.tuning);
        let tunings = tunings.map_err(|cause| Failure::BadInput(format!("--sweep: {cause}")))?;
        let progress = self.progress(tunings.len())?;
        let row = |(tuning, &value)| {
            let (summary, report) = self.play(Setup { tuning, ..setup.clone() }, &progress);
            Row { field: &sweep.field, value, report, summary }
        };
        let rows: Vec<_> = tunings.into_iter().zip(&sweep.values).map(row).collect();
        drop(progress);
        let csv = table::csv(&rows)?;
        Ok(out.print_all(&rows, || csv)?)
    }

    fn play<G: Game>(&self, setup: Setup<G>, progress: &ProgressBar) -> (Summary, Report) {
        let plan = Plan { setup, player: self.setup.player, limit: self.setup.limit() };
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.threads.map_or_else(cores, usize::from);
        let summary = pool::play(&plan, self.runs, threads, progress);
        let report = summary.report().expect("--runs is at least 1");
        (summary, report)
    }

    /// A bar for the runs of that many tunings. It only shows if standard error is a terminal.
    fn progress(&self, tunings: usize) -> Result<ProgressBar, Failure> {
        let total = u64::from(self.runs) * tunings as u64;
        if total > u64::from(MOST_RUNS) {
            let asked = format!("{tunings} values of {} runs each make {total} runs", self.runs);
            return Err(Failure::BadInput(format!("{asked}, but the most is {MOST_RUNS}")));
        }
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} runs, {eta} left");
        let bar = ProgressBar::new(total).with_style(style.expect("the template is well formed"));
        Ok(bar.with_finish(ProgressFinish::AndClear))
    }
}
