//! Whether a draft can be solved, and in how few pours, found a slice at a time.

use super::draft::Draft;
use crate::games::jam_jars::{SLICE, pages::sentence};
use crate::inspector::form::Verdict;
use fairstep_render::text::counted;
use fairstep_sim::jam_jars::{Answer, Budget, Level, Pour, Shelf, Solver};

/// The search of one shelf. The quick search that loads a level comes first, since it sets the
/// par; a longer one follows if that gives up.
pub struct Proof {
    shelf: Shelf,
    solver: Option<Solver>,
    quick: Option<Answer>,
    answer: Option<Answer>,
}

impl Proof {
    /// Takes the search in `proof` one slice further, or starts it afresh if `draft` has changed.
    pub fn follow(proof: &mut Option<Self>, draft: &Draft) -> Verdict {
        let shelf = draft.shelf();
        proof.take_if(|proof| Ok(proof.shelf) != shelf);
        match shelf {
            Ok(shelf) => {
                let proof = proof.get_or_insert_with(|| {
                    let solver = Some(Solver::new(&shelf, Budget::QUICK));
                    Self { shelf, solver, quick: None, answer: None }
                });
                proof.advance();
                proof.verdict(draft.par)
            }
            Err(fault) => Verdict::Bad(fault),
        }
    }

    fn advance(&mut self) {
        let Some(answer) = self.solver.as_mut().and_then(|solver| solver.run(SLICE)) else {
            return;
        };
        if self.quick.is_none() && matches!(answer, Answer::GaveUp(_)) {
            self.solver = Some(Solver::new(&self.shelf, Budget::GAME));
        } else {
            (self.solver, self.answer) = (None, Some(answer.clone()));
        }
        self.quick.get_or_insert(answer);
    }

    pub fn is_searching(&self) -> bool {
        self.solver.is_some()
    }

    /// The par of a file that states none.
    pub fn usual_par(&self) -> Option<u32> {
        Some(Level::from_answer(self.shelf, self.quick.as_ref()?).ok()?.par)
    }

    pub fn solution(&self) -> Option<&[Pour]> {
        self.answer.as_ref()?.pours()
    }

    fn verdict(&self, par: Option<u32>) -> Verdict {
        let Some(answer) = &self.answer else { return Verdict::Open("Searching…".to_owned()) };
        if let Err(cause) = Level::from_answer(self.shelf, answer) {
            let cure =
                if self.shelf.is_solved() { "Shuffle it." } else { "Add a jar, or move a layer." };
            return Verdict::Bad(format!("{} {cure}", sentence(cause)));
        }
        let Some(least) = answer.pours().map(|pours| pours.len() as u32) else {
            return Verdict::Open(
                "The search gave up: this shelf may have no solution.".to_owned(),
            );
        };
        let pours = counted(least, "pour");
        match answer {
            Answer::GaveUp(_) => {
                Verdict::Open(format!("Solvable in {pours}, and perhaps in fewer."))
            }
            _ if par.or(self.usual_par()).is_some_and(|par| par < least) => {
                Verdict::Bad(format!("Par cannot be met: the shelf takes {pours}."))
            }
            _ => Verdict::Good(format!("Solvable in {pours}, and no fewer.")),
        }
    }
}
