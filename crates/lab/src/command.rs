//! What every command shares: how it prints and how it fails.

use fairstep_sim::{FileError, file};
use serde::Serialize;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

/// A command of one game's own. Its name, help and arguments come from its `clap` derive.
pub trait Command: clap::Parser {
    /// Does the work.
    fn execute(self, out: &mut Output<'_>) -> Result<(), Failure>;
}

/// Why a command did not finish cleanly.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// A check failed, or a search gave up.
    #[error("{0}")]
    Check(String),
    /// An argument cannot be used.
    #[error("{0}")]
    BadInput(String),
    /// A file cannot be used.
    #[error(transparent)]
    BadFile(#[from] FileError),
    /// The command line is malformed, or asks for help.
    #[error(transparent)]
    Usage(#[from] clap::Error),
    /// The result could not be written.
    #[error("cannot write the result: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    /// The exit status: 2 for bad input, and otherwise 1.
    pub fn status(&self) -> u8 {
        match self {
            Self::Check(_) | Self::Output(_) => 1,
            Self::BadInput(_) | Self::BadFile(_) | Self::Usage(_) => 2,
        }
    }

    /// What makes a cause into the fault of the option `--name`.
    pub(crate) fn of_option(name: &str) -> impl Fn(String) -> Self {
        move |cause| Self::BadInput(format!("--{name}: {cause}"))
    }
}

/// Opens a file for a result, unless it holds something that `is_of_kind` does not know as a `kind`.
pub(crate) fn create(
    path: &Path,
    kind: &str,
    is_of_kind: impl FnOnce(&str) -> bool,
) -> Result<File, Failure> {
    let named = |fault: FileError| fault.in_file(path.display());
    if path.is_file() {
        file::may_replace(File::open(path), kind, is_of_kind).map_err(named)?;
    }
    Ok(File::create(path).map_err(|error| io::Error::other(named(FileError::new(error))))?)
}

/// Reads a `--seed`.
pub(crate) fn seed(text: &str) -> Result<u64, std::convert::Infallible> {
    Ok(fairstep_sim::seed_from_text(text))
}

/// `number` with a point for its decimal comma, unless the comma may as well part thousands.
pub(crate) fn with_decimal_point(number: &str) -> Result<String, String> {
    let number = number.trim().replace('−', "-");
    let [whole, fraction] = number.split(',').collect::<Vec<_>>()[..] else { return Ok(number) };
    if fraction.len() == 3 && !matches!(whole.trim_start_matches('-'), "" | "0") {
        return Err(format!(
            "`{number}` may be {whole}.{fraction} or {whole}{fraction}: write the one that you mean"
        ));
    }
    Ok(format!("{whole}.{fraction}"))
}

/// Where results go, for people or as JSON lines.
pub struct Output<'a> {
    out: &'a mut dyn Write,
    json: bool,
}

impl<'a> Output<'a> {
    pub(crate) fn new(out: &'a mut dyn Write, json: bool) -> Self {
        Self { out, json }
    }

    /// Prints one result: `data` under `--json`, and otherwise the text of `for_people`.
    pub fn print(
        &mut self,
        data: &impl Serialize,
        for_people: impl FnOnce() -> String,
    ) -> io::Result<()> {
        let text = if self.json { serde_json::to_string(data)? } else { for_people() };
        writeln!(self.out, "{}", text.trim_end())
    }

    /// Prints `data` under `--json`, and otherwise nothing.
    pub(crate) fn print_json(&mut self, data: &impl Serialize) -> io::Result<()> {
        if self.json { self.print(data, String::new) } else { Ok(()) }
    }

    /// Prints several results: a line for each under `--json`, and otherwise one text for all.
    pub fn print_all(
        &mut self,
        data: &[impl Serialize],
        for_people: impl FnOnce() -> String,
    ) -> io::Result<()> {
        if self.json {
            data.iter().try_for_each(|item| self.print(item, String::new))
        } else {
            self.print(&data, for_people)
        }
    }
}
