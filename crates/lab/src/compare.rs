//! `fairstep-lab compare`: two presets, on the same seeds, for every skill.

use crate::numbers::{difference, estimate, title};
use crate::pool::{self, Pool, runs_up_to};
use crate::setup::{SetupArgs, read_tuning};
use crate::{Failure, Output};
use fairstep_sim::playtest::{Difference, Figure, Plan, Sample, Statistic, Summary};
use fairstep_sim::{Game, Player, Setup, Skill};
use serde::Serialize;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct CompareArgs {
    /// The preset to compare with [default: the default tuning]
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// How many seeds, which count up from --seed
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = runs_up_to(100_000))]
    runs: u32,
    #[command(flatten)]
    pub(crate) setup: SetupArgs,
    #[command(flatten)]
    pool: Pool,
}

#[derive(Serialize)]
struct Row {
    player: &'static str,
    figure: String,
    #[serde(flatten)]
    change: Difference,
    yours: Figure,
    against: Figure,
}

impl CompareArgs {
    pub(crate) fn execute<G: Game>(&self, out: &mut Output<'_>) -> Result<(), Failure> {
        let yours = self.setup.plan::<G>(Player::Idle)?;
        let against = self.against.as_deref().map(read_tuning).transpose()?.unwrap_or_default();
        let (progress, mut rows) = (pool::progress(6 * u64::from(self.runs)), Vec::new());
        for player in Skill::ALL.map(Player::Bot) {
            let samples = [&against, &yours.setup.tuning].map(|tuning: &G::Tuning| {
                let setup = Setup { tuning: tuning.clone(), ..yours.setup.clone() };
                let plan = Plan { setup, player, ..yours };
                self.pool.play(&plan, self.runs, &progress).collect::<Vec<Sample>>()
            });
            let summaries = samples.each_ref().map(Summary::from_iter);
            rows.extend(yours.figure_keys().into_iter().enumerate().filter_map(
                |(place, figure)| {
                    let change = Difference::of(&samples[0], &samples[1], place);
                    let (against, yours) =
                        (summaries[0].figure(place)?, summaries[1].figure(place)?);
                    Some(Row { player: player.name(), figure, change, yours, against })
                },
            ));
        }
        drop(progress);
        Ok(out.print_all(&rows, || for_people(&rows))?)
    }
}

fn for_people(rows: &[Row]) -> String {
    let table = |rows: &[Row]| {
        let mut lines = vec![format!(
            "{:<32} {:>10} {:>10} {:>10} {:>22}",
            rows[0].player, "against", "yours", "change", "95% interval"
        )];
        lines.extend(rows.iter().map(|Row { change, yours, against, .. }| {
            let [[against, _], [own, _]] =
                [against, yours].map(|it| estimate(it.estimate(Statistic::Mean), it.scale));
            let (name, change) = (title(yours.name, yours.scale), difference(*change, yours.scale));
            format!("{name:<32} {against:>10} {own:>10} {change}")
        }));
        lines.join("\n")
    };
    rows.chunk_by(|a, b| a.player == b.player).map(table).collect::<Vec<_>>().join("\n\n")
}
