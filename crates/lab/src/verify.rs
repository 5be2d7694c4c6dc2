//! `fairstep-lab verify`: playing replays back.

use crate::{Failure, Output};
use fairstep_sim::replay::{self, Notes, Replay, ReplayError};
use fairstep_sim::report::RunReport;
use fairstep_sim::{FileError, Game, file};
use serde::Serialize;
use std::fs::File;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct VerifyArgs {
    /// Files that each hold a replay's code or link, or the codes and links themselves
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// A replay that reproduced its result.
#[derive(Serialize)]
pub(crate) struct Verified {
    game: &'static str,
    #[serde(flatten)]
    result: RunReport,
    /// Text, since JSON's numbers cannot hold 64 bits.
    seed: String,
    tuned: bool,
    bot: bool,
    taken_over: bool,
    slowed: Option<u8>,
    daily: Option<String>,
}

pub(crate) type Verify = fn(&str) -> Result<Verified, ReplayError>;

impl Verified {
    pub(crate) fn of<G: Game>(text: &str) -> Result<Self, ReplayError> {
        let replay = Replay::<G>::from_code(text)?;
        let result = RunReport::of(&replay.verify()?);
        let (seed, tuned) = (replay.recording.setup.seed.to_string(), replay.is_tuned());
        let Notes { bot, taken_over, slowed, daily } = replay.notes;
        let daily = daily.map(|day| day.to_string());
        Ok(Self { game: G::ID, result, seed, tuned, bot, taken_over, slowed, daily })
    }

    fn for_people(&self) -> String {
        let flags =
            [(self.tuned, "tuned"), (self.bot, "by a bot"), (self.taken_over, "taken over")];
        let remarks = (flags.into_iter().filter(|(holds, _)| *holds).map(|(_, flag)| flag.into()))
            .chain(self.slowed.map(|percent| format!("at {percent}% speed")))
            .chain(self.daily.iter().map(|day| format!("the challenge of {day}")));
        let remarks: String = remarks.map(|remark| format!(", {remark}")).collect();
        format!("{}, {}{remarks}", self.game, crate::run::summary(&self.result))
    }
}

#[derive(Serialize)]
struct Printed<'a> {
    file: &'a str,
    #[serde(flatten)]
    verified: &'a Verified,
}

impl VerifyArgs {
    /// Goes through every file, and fails as the worst of them does.
    pub(crate) fn execute(
        &self,
        verifier_of: impl Fn(&str) -> Result<Verify, String>,
        out: &mut Output<'_>,
    ) -> Result<(), Failure> {
        let (mut faults, mut unreadable) = (Vec::new(), false);
        for path in &self.files {
            let file = &path.display().to_string();
            let is_pasted = !path.exists() && replay::game_of(file).is_ok();
            let play = |text: &str| {
                let game = replay::game_of(text).map_err(FileError::new)?;
                Ok(verifier_of(&game).map_err(FileError::new)?(text))
            };
            let played = match is_pasted {
                true => file::load(file, Ok(file.as_bytes()), play),
                false => file::load(file, File::open(path), play),
            };
            match played {
                Ok(Ok(ref verified)) => out.print(&Printed { file, verified }, || {
                    format!("{file}: {}", verified.for_people())
                })?,
                Ok(Err(fault)) => {
                    unreadable |= fault != ReplayError::WrongResult;
                    faults.push(format!("{file}: {fault}"));
                }
                Err(fault) => {
                    unreadable = true;
                    faults.push(fault.to_string());
                }
            }
        }
        let failure = if unreadable { Failure::BadInput } else { Failure::Check };
        if faults.is_empty() { Ok(()) } else { Err(failure(faults.join("\nerror: "))) }
    }
}
