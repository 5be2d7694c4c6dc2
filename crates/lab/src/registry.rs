//! The commands that work on any game, and finding a game by its id.

use crate::compare::CompareArgs;
use crate::playtest::PlaytestArgs;
use crate::rank::RankArgs;
use crate::run::RunArgs;
use crate::tune::TuneArgs;
use crate::verify::{Verified, Verify, VerifyArgs};
use crate::{Failure, Output};
use fairstep_sim::{Game, Level, Tuning, replay};
use serde_json::json;

#[derive(clap::Subcommand)]
pub(crate) enum BuiltIn {
    #[command(flatten)]
    OfOneGame(Box<GameCommand>),
    /// Play replays back, and check their results
    Verify(VerifyArgs),
}

#[derive(clap::Subcommand)]
pub(crate) enum GameCommand {
    /// Print a game's default tuning as commented TOML, which --tuning reads back
    Tuning {
        /// The game's id
        game: String,
    },
    /// Print the names of a game's shipped levels, which --level takes
    Levels {
        /// The game's id
        game: String,
    },
    /// Play one run, and print its events and its result
    Run(RunArgs),
    /// Have a bot play many seeds, and print the figures with their confidence intervals
    Playtest(PlaytestArgs),
    /// Have all three bots play two presets on the same seeds, and print what changes
    Compare(CompareArgs),
    /// Order a game's tuning fields by their effect on a figure
    Rank(RankArgs),
    /// Print a preset that meets goals, and changes as few fields as it can
    Tune(TuneArgs),
    /// Print the edition that freezes today's default tuning and shipped levels, if any is new
    Freeze {
        /// The game's id
        game: String,
    },
}

impl GameCommand {
    fn game(&self) -> &str {
        match self {
            Self::Tuning { game } | Self::Levels { game } | Self::Freeze { game } => game,
            Self::Run(RunArgs { setup, .. })
            | Self::Playtest(PlaytestArgs { setup, .. })
            | Self::Compare(CompareArgs { setup, .. })
            | Self::Rank(RankArgs { setup, .. })
            | Self::Tune(TuneArgs { setup, .. }) => &setup.game,
        }
    }

    fn execute<G: Game>(&self, out: &mut Output<'_>) -> Result<(), Failure> {
        match self {
            Self::Tuning { .. } => {
                let tuning = G::Tuning::default();
                Ok(out.print(&tuning, || tuning.to_toml())?)
            }
            Self::Levels { .. } => {
                let levels = G::Level::shipped();
                let names: Vec<_> = levels.iter().map(Level::name).collect();
                let objects: Vec<_> = names.iter().map(|name| json!({ "name": name })).collect();
                Ok(out.print_all(&objects, || names.join("\n"))?)
            }
            Self::Freeze { .. } => match replay::freeze::<G>() {
                Some(edition) => Ok(out.print(&edition, || edition.clone())?),
                None => Ok(()),
            },
            Self::Run(args) => args.execute::<G>(out),
            Self::Playtest(args) => args.execute::<G>(out),
            Self::Compare(args) => args.execute::<G>(out),
            Self::Rank(args) => args.execute::<G>(out),
            Self::Tune(args) => args.execute::<G>(out),
        }
    }
}

type Execute = fn(&GameCommand, &mut Output<'_>) -> Result<(), Failure>;

#[derive(Default)]
pub(crate) struct Games(Vec<(&'static str, Execute, Verify)>);

impl Games {
    pub(crate) fn add<G: Game>(&mut self) {
        self.0.push((G::ID, GameCommand::execute::<G>, Verified::of::<G>));
    }

    pub(crate) fn execute(&self, command: &BuiltIn, out: &mut Output<'_>) -> Result<(), Failure> {
        let ids: Vec<_> = self.0.iter().map(|(id, ..)| *id).collect();
        let find = |id: &str| fairstep_sim::find_game(&ids, id).map(|index| self.0[index]);
        match command {
            BuiltIn::OfOneGame(command) => {
                // A link names its game as `#dustup`.
                let (_, execute, _) =
                    find(command.game().trim_start_matches('#')).map_err(Failure::BadInput)?;
                execute(command, out)
            }
            BuiltIn::Verify(args) => args.execute(|id| find(id).map(|(.., verify)| verify), out),
        }
    }
}
