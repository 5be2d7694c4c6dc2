//! `fairstep-lab rank`: which fields matter to a figure.

use crate::numbers::{difference, title};
use crate::pool::{Pool, runs_up_to};
use crate::setup::{PlayerArgs, SetupArgs};
use crate::{Failure, Output};
use fairstep_sim::Game;
use fairstep_sim::playtest::{Effect, RANKING_RUNS, Reading, rank};

#[derive(clap::Args)]
pub(crate) struct RankArgs {
    /// success, score, length, or one of the game's own measures as a CSV names it
    #[arg(long, value_name = "F")]
    figure: String,
    /// About how many runs in all; with more, smaller effects can be told from luck
    #[arg(long, value_name = "N", default_value_t = RANKING_RUNS, value_parser = runs_up_to(100_000))]
    runs: u32,
    #[command(flatten)]
    player: PlayerArgs,
    #[command(flatten)]
    pub(crate) setup: SetupArgs,
    #[command(flatten)]
    pool: Pool,
}

impl RankArgs {
    pub(crate) fn execute<G: Game>(&self, out: &mut Output<'_>) -> Result<(), Failure> {
        let plan = self.setup.plan::<G>(self.player.player)?;
        let figure = plan.find_figure(&self.figure).map_err(Failure::of_option("figure"))?;
        let Reading { name, scale, .. } = plan.figures().swap_remove(figure);
        let effects = self.pool.finish(rank(plan, figure, self.runs));
        let line = |Effect { field, change, from, to, .. }: &Effect| {
            format!("{field:<22} {:>18} {}", format!("{from} to {to}"), difference(*change, scale))
        };
        let heading = format!(
            "{}: the change in its mean, for the {} player\n\n{:<22} {:>18} {:>10} {:>22}",
            title(name, scale),
            self.player.player.name(),
            "field",
            "going from",
            "effect",
            "95% interval"
        );
        let lines = || [heading].into_iter().chain(effects.iter().map(line));
        Ok(out.print_all(&effects, || lines().collect::<Vec<_>>().join("\n"))?)
    }
}
