//! The arguments that say what is played, by whom and for how long.

use crate::Failure;
use crate::command::with_decimal_point;
use fairstep_sim::playtest::USUAL_SECONDS;
use fairstep_sim::{Game, Level, Player, Setup, Time, Tuning, file};
use std::fs::File;
use std::path::PathBuf;

/// A day of game time: longer than any run, and short enough to refuse a typo.
const MAX_SECONDS: f64 = 86_400.0;

#[derive(clap::Args)]
pub(crate) struct SetupArgs {
    /// Stop a run after this much game time, if it has not ended
    #[arg(long, default_value_t = USUAL_SECONDS, value_parser = seconds)]
    seconds: f64,
    /// idle, random, newcomer, regular or expert
    #[arg(long, default_value = "regular")]
    pub(crate) player: Player,
    /// The source of every random draw: a number, or any text
    #[arg(long, default_value_t = 1, value_parser = crate::command::seed)]
    seed: u64,
    /// A TOML file of changes to the default tuning
    #[arg(long, value_name = "FILE")]
    tuning: Option<PathBuf>,
    /// A level file
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
}

fn seconds(text: &str) -> Result<f64, String> {
    let seconds = with_decimal_point(text)?.parse().ok();
    let seconds = seconds.filter(|seconds| (0.0..=MAX_SECONDS).contains(seconds));
    seconds.ok_or_else(|| format!("must be a number from 0 to {MAX_SECONDS}"))
}

impl SetupArgs {
    pub(crate) fn load<G: Game>(&self) -> Result<Setup<G>, Failure> {
        let mut setup = Setup::<G>::new(self.seed);
        if let Some(path) = &self.tuning {
            setup.tuning = file::load(path.display(), File::open(path), G::Tuning::parse)?;
        }
        if let Some(path) = &self.level {
            setup.level = file::load(path.display(), File::open(path), G::Level::parse)?;
        }
        Ok(setup)
    }

    pub(crate) fn limit(&self) -> Time {
        Time::from_seconds(self.seconds)
    }
}
