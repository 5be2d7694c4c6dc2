//! `fairstep-lab solve`: a shortest solution for each shelf code.

use crate::{Command, Failure, Output};
use fairstep_sim::file;
use fairstep_sim::jam_jars::{Answer, Budget, Shelf, Solver};
use serde::Serialize;
use std::fmt::Write;
use std::fs::File;
use std::path::PathBuf;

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

impl Command for Solve {
    fn execute(self, out: &mut Output<'_>) -> Result<(), Failure> {
        let parse = |text: &str| Shelf::parse_list(text).collect::<Result<Vec<_>, _>>();
        let shelves = match self.file.filter(|path| path != "-") {
            Some(path) => file::load(path.display(), File::open(&path), parse),
            None => file::load("standard input", Ok(std::io::stdin().lock()), parse),
        }?;
        let budget = Budget { nodes: self.nodes, ..Budget::LAB };
        let mut given_up = 0;
        for shelf in &shelves {
            let answer = Solver::new(shelf, budget).finish();
            given_up += usize::from(matches!(answer, Answer::GaveUp(_)));
            out.print(&Printed::of(&answer), || for_people(&answer))?;
        }
        if given_up == 0 {
            return Ok(());
        }
        Err(Failure::Check(format!(
            "gave up on {given_up} of {} shelves, at the budget of {} nodes and {} MiB",
            shelves.len(),
            budget.nodes,
            budget.bytes >> 20
        )))
    }
}
