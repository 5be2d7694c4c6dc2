//! A run and its events in the form that the lab and the app's trace both print.

use crate::{Game, Run, Timed};
use serde::Serialize;

/// How a run stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RunReport {
    /// `unfinished`, `won` or `lost`.
    pub outcome: &'static str,
    /// Why it was lost.
    pub causes: Vec<&'static str>,
    /// The points.
    pub score: u64,
    /// The game time played.
    pub seconds: f64,
    /// [`Run::hash`] in hexadecimal, since JSON's numbers cannot hold 64 bits.
    pub hash: String,
}

impl RunReport {
    /// The report on `run` as it is now.
    pub fn of<G: Game>(run: &Run<G>) -> Self {
        let (game, outcome) = (run.game(), run.game().outcome());
        Self {
            outcome: outcome.name(),
            causes: outcome.causes().to_vec(),
            score: game.score(),
            seconds: game.now().seconds(),
            hash: format!("{:016x}", run.hash()),
        }
    }
}

/// An event, which serialises as `{"at", "kind", ...}`.
#[derive(Debug, Serialize)]
pub struct EventReport<'a, E> {
    /// Seconds since the start.
    pub at: f64,
    /// What happened.
    #[serde(flatten)]
    pub event: &'a E,
}

impl<'a, E> EventReport<'a, E> {
    /// The report on `event`.
    pub fn of(event: &'a Timed<E>) -> Self {
        Self { at: event.at.seconds(), event: &event.what }
    }
}
