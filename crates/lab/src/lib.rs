//! Fairstep's command line: run games and solve shelves with no window.
//!
//! ```no_run
//! # use fairstep_lab::Lab;
//! # fn lab<MyGame: fairstep_sim::Game>() -> std::process::ExitCode {
//! Lab::new().game::<MyGame>().main()
//! # }
//! ```

mod command;
mod compare;
mod numbers;
mod playtest;
mod pool;
mod rank;
mod registry;
mod run;
mod setup;
mod tune;
mod verify;

// Each game's own commands.
mod games;
#[cfg(feature = "jam-jars")]
pub use games::jam_jars;

pub use command::{Command, Failure, Output};

use clap::{ArgMatches, FromArgMatches, Subcommand};
use fairstep_sim::Game;
use registry::{BuiltIn, Games};
use std::ffi::OsString;
use std::io::{BufWriter, ErrorKind, Write};
use std::process::ExitCode;

type Execute = fn(&ArgMatches, &mut Output<'_>) -> Result<(), Failure>;

/// The command line, with the games and further commands that have been registered.
#[derive(Default)]
pub struct Lab {
    games: Games,
    commands: Vec<(clap::Command, Execute)>,
}

impl Lab {
    /// A lab with no games.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes `G` known to every command that is not one game's own.
    pub fn game<G: Game>(mut self) -> Self {
        self.games.add::<G>();
        self
    }

    /// Adds a command of one game's own.
    pub fn command<C: Command>(mut self) -> Self {
        let execute: Execute = |matches, out| C::from_arg_matches(matches)?.execute(out);
        self.commands.push((C::command(), execute));
        self
    }

    /// Runs the process's command line, and gives its exit status.
    pub fn main(&self) -> ExitCode {
        self.main_from(std::env::args_os())
    }

    /// As [`Lab::main`], on these words, of which the first is the program's name.
    pub fn main_from(
        &self,
        words: impl IntoIterator<Item = impl Into<OsString> + Clone>,
    ) -> ExitCode {
        let mut stdout = BufWriter::new(std::io::stdout().lock());
        let executed = self.execute(words, &mut stdout);
        match executed.and(stdout.flush().map_err(Failure::from)) {
            Ok(()) => ExitCode::SUCCESS,
            // The reader, such as `head`, has all that it wants.
            Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {
                ExitCode::SUCCESS
            }
            Err(Failure::Usage(usage)) => usage.exit(),
            Err(failure) => {
                eprintln!("error: {failure}");
                ExitCode::from(failure.status())
            }
        }
    }

    /// Runs one command line, whose first word is the program's name, and prints to `out`.
    pub fn execute(
        &self,
        words: impl IntoIterator<Item = impl Into<OsString> + Clone>,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let json = clap::arg!(--json "Print one JSON object a line").global(true);
        let matches = BuiltIn::augment_subcommands(clap::Command::new("fairstep-lab"))
            .about(env!("CARGO_PKG_DESCRIPTION"))
            .version(env!("CARGO_PKG_VERSION"))
            .subcommands(self.commands.iter().map(|(command, _)| command.clone()))
            .subcommand_required(true)
            .arg_required_else_help(true)
            .arg(json)
            .try_get_matches_from(words)?;
        let out = &mut Output::new(out, matches.get_flag("json"));
        for (command, execute) in &self.commands {
            if let Some(matches) = matches.subcommand_matches(command.get_name()) {
                return execute(matches, out);
            }
        }
        self.games.execute(&BuiltIn::from_arg_matches(&matches)?, out)
    }
}
