//! `fairstep-lab deal`: solvable shelf codes.

use crate::{Command, Failure, Output};
use fairstep_sim::Dice;
use fairstep_sim::jam_jars::{Answer, Budget, Shape, Shelf, Solver, difficulty};
use serde::{Serialize, Serializer};

/// Deal solvable Jam Jars shelf codes; --json adds each one's minimum and difficulty
#[derive(clap::Parser)]
#[command(name = "deal")]
pub struct Deal {
    /// How many fruits, from 2 to 26
    #[arg(long, value_name = "N")]
    fruits: u32,
    /// The layers that a jar holds, from 2 to 8
    #[arg(long, value_name = "N", default_value_t = 4)]
    capacity: u32,
    /// How many jars start empty
    #[arg(long, value_name = "N", default_value_t = 2)]
    empty: u32,
    /// How many jars each fruit fills
    #[arg(long, value_name = "N", default_value_t = 1)]
    jars_each: u32,
    /// How many shelves
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(0..=1_000_000))]
    count: u32,
    /// The source of every random draw: a number, or any text
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = crate::command::seed)]
    seed: u64,
}

/// A shelf that is only solved and rated if it is printed as JSON.
struct Rated(Shelf);

impl Serialize for Rated {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Printed {
            shelf: Shelf,
            pours: Option<usize>,
            difficulty: u32,
        }
        let pours = match Solver::new(&self.0, Budget::GAME).finish() {
            Answer::Shortest(pours) => Some(pours.len()),
            _ => None,
        };
        Printed { shelf: self.0, pours, difficulty: difficulty(&self.0) }.serialize(serializer)
    }
}

impl Command for Deal {
    fn execute(self, out: &mut Output<'_>) -> Result<(), Failure> {
        let shape = Shape::new(self.fruits, self.jars_each, self.capacity, self.empty);
        let shape = shape.map_err(Failure::BadInput)?;
        let dice = &mut Dice::new(self.seed, "deal");
        for _ in 0..self.count {
            let shelf = shape.deal(dice);
            out.print(&Rated(shelf), || shelf.to_string())?;
        }
        Ok(())
    }
}
