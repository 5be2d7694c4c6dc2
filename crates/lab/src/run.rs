//! `fairstep-lab run`: one run, at any step rate.

use crate::{Failure, Output};
use fairstep_sim::report::{EventReport, RunReport};
use fairstep_sim::{Events, Game, Level, Player, Run, Setup, Span, Time, Tuning, file};
use serde::Serialize;
use std::fs::File;
use std::path::PathBuf;

/// A day of game time: longer than any run, and short enough to refuse a typo.
const MAX_SECONDS: f64 = 86_400.0;

#[derive(clap::Args)]
pub(crate) struct RunArgs {
    /// The game's id
    pub(crate) game: String,
    /// Steps a second; the result is the same at any rate
    #[arg(long, default_value_t = 120, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    hz: u32,
    /// Stop after this much game time, if the run has not ended
    #[arg(long, default_value_t = 600.0, value_parser = seconds)]
    seconds: f64,
    /// idle, random, newcomer, regular or expert
    #[arg(long, default_value = "regular")]
    player: Player,
    /// The source of every random draw
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// A TOML file of changes to the default tuning
    #[arg(long, value_name = "FILE")]
    tuning: Option<PathBuf>,
    /// A level file
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("must be a number from 0 to {MAX_SECONDS}"))
}

#[derive(Serialize)]
struct Printed<'a, E> {
    #[serde(flatten)]
    result: RunReport,
    events: Vec<EventReport<'a, E>>,
}

impl RunArgs {
    pub(crate) fn execute<G: Game>(&self, out: &mut Output<'_>) -> Result<(), Failure> {
        let mut setup = Setup::<G>::new(self.seed);
        if let Some(path) = &self.tuning {
            setup.tuning = file::load(path.display(), File::open(path), G::Tuning::parse)?;
        }
        if let Some(path) = &self.level {
            setup.level = file::load(path.display(), File::open(path), G::Level::parse)?;
        }
        let mut run = Run::played_by(setup, self.player);
        let mut events = Events::default();
        run.play_until(Time::from_seconds(self.seconds), Span::per_second(self.hz), &mut events);
        let events = events.iter().map(EventReport::of).collect();
        let printed = Printed { result: RunReport::of(&run), events };
        Ok(out.print(&printed, || printed.for_people())?)
    }
}

impl<E: std::fmt::Debug> Printed<'_, E> {
    fn for_people(&self) -> String {
        let RunReport { outcome, causes, score, seconds, hash } = &self.result;
        let events = self.events.iter();
        let mut lines: Vec<_> =
            events.map(|e| format!("{:9.3} s  {:.2?}", e.at, e.event)).collect();
        lines.extend(causes.iter().map(|cause| format!("cause: {cause}")));
        lines.push(format!("{outcome} after {seconds:.3} s, score {score}, hash {hash}"));
        lines.join("\n")
    }
}
