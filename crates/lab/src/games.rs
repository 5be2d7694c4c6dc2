//! The commands that work on any game, and finding a game by its id.

use crate::playtest::PlaytestArgs;
use crate::run::RunArgs;
use crate::{Failure, Output};
use fairstep_sim::{Game, Tuning};

#[derive(clap::Subcommand)]
pub(crate) enum GameCommand {
    /// Print a game's default tuning as commented TOML, which --tuning reads back
    Tuning {
        /// The game's id
        game: String,
    },
    /// Play one run, and print its events and its result
    Run(RunArgs),
    /// Have a bot play many seeds, and print the figures with their confidence intervals
    Playtest(PlaytestArgs),
}

impl GameCommand {
    fn game(&self) -> &str {
        match self {
            Self::Tuning { game } | Self::Run(RunArgs { game, .. }) => game,
            Self::Playtest(args) => &args.game,
        }
    }

    fn execute<G: Game>(&self, out: &mut Output<'_>) -> Result<(), Failure> {
        match self {
            Self::Tuning { .. } => {
                let tuning = G::Tuning::default();
                Ok(out.print(&tuning, || tuning.to_toml())?)
            }
            Self::Run(args) => args.execute::<G>(out),
            Self::Playtest(args) => args.execute::<G>(out),
        }
    }
}

type Execute = fn(&GameCommand, &mut Output<'_>) -> Result<(), Failure>;

#[derive(Default)]
pub(crate) struct Games(Vec<(&'static str, Execute)>);

impl Games {
    pub(crate) fn add<G: Game>(&mut self) {
        self.0.push((G::ID, GameCommand::execute::<G>));
    }

    pub(crate) fn execute(
        &self,
        command: &GameCommand,
        out: &mut Output<'_>,
    ) -> Result<(), Failure> {
        let ids: Vec<_> = self.0.iter().map(|(id, _)| *id).collect();
        let index = fairstep_sim::find_game(&ids, command.game()).map_err(Failure::BadInput)?;
        self.0[index].1(command, out)
    }
}
