//! `fairstep-lab playtest`: many runs, under one tuning or a sweep of them.

mod runs_file;
mod table;

use crate::command::with_decimal_point;
use crate::pool::{self, MOST_RUNS, Pool, runs_up_to};
use crate::setup::{PlayerArgs, SetupArgs};
use crate::{Failure, Output};
use fairstep_sim::playtest::{Figure, Plan, Report, Summary, Sweep};
use fairstep_sim::{Game, Level, Setup, Tuning};
use runs_file::RunsFile;
use serde::Serialize;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct PlaytestArgs {
    /// How many runs, on seeds that count up from --seed
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = runs_up_to(MOST_RUNS))]
    runs: u32,
    /// Play the same seeds at each value of one tuning field, and print CSV
    #[arg(long, value_name = "FIELD=FROM:TO:STEP", value_parser = sweep)]
    sweep: Option<Sweep>,
    /// Also write a row for each run to this file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    player: PlayerArgs,
    #[command(flatten)]
    pub(crate) setup: SetupArgs,
    #[command(flatten)]
    pool: Pool,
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
    /// The figure of a cause that did not come up.
    #[serde(skip)]
    absent_cause: Figure,
}

impl PlaytestArgs {
    pub(crate) fn execute<G: Game>(&self, out: &mut Output<'_>) -> Result<(), Failure> {
        let plan = self.setup.plan::<G>(self.player.player)?;
        let (field, tunings) = self.tunings(&plan.setup.tuning)?;
        let total = u64::from(self.runs) * tunings.len() as u64;
        if total > u64::from(MOST_RUNS) {
            let (values, runs) = (tunings.len(), self.runs);
            let asked = format!("{values} values of {runs} runs each make {total} runs");
            return Err(Failure::BadInput(format!("{asked}, but the most is {MOST_RUNS}")));
        }
        let file = self.csv.as_ref().map(|path| RunsFile::create(path, field, &plan.figure_keys()));
        let (mut file, progress, mut rows) = (file.transpose()?, pool::progress(total), Vec::new());
        for (value, tuning) in tunings {
            let plan = Plan { setup: Setup { tuning, ..plan.setup.clone() }, ..plan };
            let mut summary = Summary::default();
            for sample in self.pool.play(&plan, self.runs, &progress) {
                summary.add(&sample);
                file.iter_mut().try_for_each(|file| file.add(&sample, field.and(Some(value))))?;
            }
            let report = summary.report().expect("--runs is at least 1");
            let absent_cause = summary.cause("");
            rows.push(Row { field: field.unwrap_or_default(), value, report, absent_cause });
        }
        drop(progress);
        file.map_or(Ok(()), RunsFile::close)?;
        let measured = plan.setup.level.description();
        if field.is_none() {
            let report = &rows[0].report;
            return Ok(out.print(report, || table::for_people(report, &measured))?);
        }
        // A truck's field does nothing to a buggy, say.
        if rows.len() > 1 && !plan.setup.level.choices().is_empty() {
            eprintln!("note: the figures are those of {measured}; --with chooses otherwise");
        }
        let csv = table::csv(&rows)?;
        Ok(out.print_all(&rows, || csv)?)
    }

    /// The swept field's key, and each tuning that is to be played with its value.
    fn tunings<T: Tuning>(&self, base: &T) -> Result<(Option<&'static str>, Swept<T>), Failure> {
        let Some(Sweep { field, values }) = &self.sweep else {
            return Ok((None, vec![(0.0, base.clone())]));
        };
        let key = T::FIELDS[T::find_field(field).map_err(Failure::of_option("sweep"))?].name;
        let tunings = Sweep { field: key.to_owned(), values: values.clone() }.tunings(base);
        let tunings = tunings.map_err(Failure::of_option("sweep"))?;
        Ok((Some(key), values.iter().copied().zip(tunings).collect()))
    }
}

type Swept<T> = Vec<(f64, T)>;
