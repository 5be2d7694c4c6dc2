//! `fairstep-lab solve`: a shortest solution for each shelf code.

use crate::{Command, Failure, Output};
use fairstep_sim::FileError;
use fairstep_sim::jam_jars::{Answer, Budget, Shelf, Solver};
use serde::Serialize;
use std::fmt::Write;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;

/// The longest line, in bytes. The longest shelf code has 289.
const MAX_LINE: u64 = 4096;

/// Find a shortest solution for each Jam Jars shelf code, such as `4 ABAB BABA - -`
#[derive(clap::Parser)]
#[command(name = "solve")]
pub struct Solve {
    /// Shelf codes, one a line; standard input if left out or `-`
    file: Option<PathBuf>,
    /// Give up on a shelf after this much work
    #[arg(long, value_name = "N", default_value_t = Budget::LAB.nodes)]
    nodes: u64,
}

#[derive(Serialize)]
struct Printed {
    status: &'static str,
    pours: Option<usize>,
    moves: Vec<[u8; 2]>,
}

impl Printed {
    fn of(answer: &Answer) -> Self {
        let without_moves = |status| Self { status, pours: None, moves: Vec::new() };
        match answer {
            Answer::Shortest(pours) => Self {
                status: "solved",
                pours: Some(pours.len()),
                moves: pours.iter().map(|pour| [pour.from, pour.to]).collect(),
            },
            Answer::Unsolvable => without_moves("unsolvable"),
            Answer::GaveUp(_) => without_moves("gave_up"),
        }
    }
}

fn for_people(answer: &Answer) -> String {
    let heading = match answer {
        Answer::Shortest(pours) => match pours.len() {
            0 => "0 pours: sorted already".to_owned(),
            1 => "1 pour:".to_owned(),
            count => format!("{count} pours:"),
        },
        Answer::Unsolvable => "unsolvable".to_owned(),
        Answer::GaveUp(None) => "gave up".to_owned(),
        Answer::GaveUp(Some(pours)) => {
            format!("gave up on the shortest, but it can be done in {}:", pours.len())
        }
    };
    answer.pours().unwrap_or_default().iter().fold(heading, |mut line, pour| {
        write!(line, " {}>{}", pour.from, pour.to).expect("a string takes any text");
        line
    })
}

/// The shelves of `source`, read as they are needed, so that a list may be of any length.
fn shelves(source: impl Read) -> impl Iterator<Item = Result<Shelf, FileError>> {
    let mut source = BufReader::new(source);
    let lines = (1..).map_while(move |line| {
        let mut text = String::new();
        let shelf = match source.by_ref().take(MAX_LINE + 1).read_line(&mut text) {
            Ok(0) => return None,
            Ok(length) if length as u64 <= MAX_LINE => Shelf::parse_list(&text).next().transpose(),
            Ok(_) => Err(FileError::new(format!("the line is over the limit of {MAX_LINE} bytes"))),
            Err(error) => Err(FileError::new(error)),
        };
        Some(shelf.map_err(|fault| FileError::on_line(line, fault.cause)).transpose())
    });
    lines.flatten()
}

impl Command for Solve {
    fn execute(self, out: &mut Output<'_>) -> Result<(), Failure> {
        let (name, source): (_, Box<dyn Read>) = match self.file.filter(|path| path != "-") {
            Some(path) => {
                let name = path.display().to_string();
                let file =
                    File::open(path).map_err(|error| FileError::new(error).in_file(&name))?;
                (name, Box::new(file))
            }
            None => ("standard input".to_owned(), Box::new(std::io::stdin())),
        };
        let budget = Budget { nodes: self.nodes, ..Budget::LAB };
        let (mut answered, mut given_up) = (0u64, 0u64);
        for shelf in shelves(source) {
            let shelf = shelf.map_err(|fault| fault.in_file(&name))?;
            let answer = Solver::new(&shelf, budget).finish();
            answered += 1;
            given_up += u64::from(matches!(answer, Answer::GaveUp(_)));
            out.print(&Printed::of(&answer), || for_people(&answer))?;
        }
        if given_up == 0 {
            return Ok(());
        }
        Err(Failure::Check(format!(
            "gave up on {given_up} of {answered} shelves, at the budget of {} nodes and {} MiB",
            budget.nodes,
            budget.bytes >> 20
        )))
    }
}
