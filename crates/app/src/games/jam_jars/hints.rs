//! Hints and the dead-end notice. One search runs at a time, a slice in each frame.

use super::{SLICE, sound};
use crate::prelude::*;
use fairstep_sim::jam_jars::{
    Advice, Advisor, Answer, Budget, Hint, Input, JamJars, Shelf, Solver,
};
use text::counted;

/// What has been asked and found about one position.
#[derive(Default)]
pub(super) struct Hints {
    /// The shelf, and the pours that led to it.
    position: Option<(Shelf, usize)>,
    search: Option<Search>,
    /// What the search for a hint found.
    answer: Option<Answer>,
    /// The rest of an earlier hint's solution, while the player keeps to it. Without it, hints that
    /// are not the shortest could lead in a circle.
    plan: Option<Answer>,
    advice: Option<Advice>,
    /// Whether the position before was a dead end too.
    was_dead_end: bool,
}

impl Hints {
    /// What is left of the known solution, if its first pour leads to `next`.
    fn plan_for(&self, next: &Shelf) -> Option<Answer> {
        let (known, (mut shelf, _)) =
            (self.answer.as_ref().or(self.plan.as_ref())?, self.position?);
        let (first, rest) = known.pours()?.split_first()?;
        shelf.pour(*first).ok().filter(|_| shelf == *next)?;
        Some(match known {
            Answer::Shortest(_) => Answer::Shortest(rest.to_vec()),
            _ => Answer::GaveUp(Some(rest.to_vec())),
        })
    }

    fn is_dead_end(&self) -> bool {
        matches!(self.advice, Some(Advice::DeadEnd { .. }))
    }
}

enum Search {
    Hint(Box<Solver>),
    DeadEnd(Box<Advisor>),
}

/// The hints for the shelf as it stands now.
fn current<'a>(desk: &'a mut Desk<JamJars>) -> &'a mut Hints {
    let shelf = *desk.game().shelf();
    let position = Some((shelf, desk.game().history().len()));
    let hints = &mut desk.host().hints;
    if hints.position != position {
        let (plan, was_dead_end) = (hints.plan_for(&shelf), hints.is_dead_end());
        *hints = Hints { position, plan, was_dead_end, ..Hints::default() };
    }
    hints
}

pub(super) fn ask_for_hint(desk: &mut Desk<JamJars>) {
    let shelf = *desk.game().shelf();
    let hints = current(desk);
    if hints.answer.is_none() && !matches!(hints.search, Some(Search::Hint(_))) {
        hints.search = Some(Search::Hint(Box::new(Solver::new(&shelf, Budget::GAME))));
    }
}

/// Whether the player wants to hear of a dead end: always, or because a hint ran into one.
fn wants_advice(desk: &mut Desk<JamJars>) -> bool {
    !desk.progress().hides_dead_ends || current(desk).answer == Some(Answer::Unsolvable)
}

pub(super) fn think(desk: &mut Desk<JamJars>) {
    let hints = current(desk);
    if hints.search.is_none() && hints.advice.is_none() && wants_advice(desk) {
        let advisor = Advisor::new(desk.game(), Budget::GAME);
        current(desk).search = Some(Search::DeadEnd(Box::new(advisor)));
    }
    let hints = current(desk);
    match &mut hints.search {
        Some(Search::Hint(solver)) => {
            if let Some(answer) = hints.plan.take().or_else(|| solver.run(SLICE)) {
                let has_hint = answer.hint().is_some();
                (hints.search, hints.answer) = (None, Some(answer));
                // Only a hint that is given costs the bonus.
                if has_hint {
                    desk.host().chosen = None;
                    desk.send(Input::Hint);
                } else {
                    desk.play(sound::REFUSAL);
                }
            }
            desk.stay_awake();
        }
        Some(Search::DeadEnd(advisor)) => {
            if let Some(advice) = advisor.run(SLICE) {
                (hints.search, hints.advice) = (None, Some(advice));
                if hints.is_dead_end() && !hints.was_dead_end && wants_advice(desk) {
                    desk.play(sound::DEAD_END);
                }
            }
            desk.stay_awake();
        }
        None => {}
    }
    desk.look().is_dead_end = current(desk).is_dead_end() && wants_advice(desk);
    desk.look().hint = current(desk).answer.as_ref().and_then(Answer::hint).map(|hint| hint.pour);
}

pub(super) fn prompt(desk: &mut Desk<JamJars>) -> Option<String> {
    let wants_advice = wants_advice(desk);
    let Hints { search, answer, advice, .. } = current(desk);
    if let Some(Hint { pours_left, shortest, .. }) = answer.as_ref().and_then(Answer::hint) {
        let pours = counted(pours_left, "pour");
        let claim = if shortest { "at best" } else { "or maybe fewer: the search gave up" };
        return Some(format!("{pours} to go, {claim}. A hint costs two stars."));
    }
    Some(match (search, answer, advice.filter(|_| wants_advice)) {
        (Some(Search::Hint(_)), ..) => "Looking for a hint…".to_owned(),
        (.., Some(Advice::DeadEnd { undos: Some(undos) })) => {
            format!(
                "This shelf can no longer be solved. Go back {} with {{undo}}.",
                counted(undos, "pour")
            )
        }
        (.., Some(Advice::DeadEnd { undos: None })) | (_, Some(Answer::Unsolvable), _) => {
            "This shelf can no longer be solved.".to_owned()
        }
        (_, Some(_), _) => {
            "The search gave up, so there is no hint. It cost you nothing.".to_owned()
        }
        _ => return None,
    })
}
