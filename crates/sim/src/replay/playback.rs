//! Seeking in a replay.

use super::{Replay, ReplayError};
use crate::{Events, Game, Run, Span, Time};

/// A count, and not an interval, so that a long replay takes no more memory.
const CHECKPOINTS: i64 = 64;

/// Evenly spaced instants, from the start to `end`.
pub(super) fn stops(end: Time) -> impl Iterator<Item = Time> {
    let interval = Span(end.0 / CHECKPOINTS);
    (0..CHECKPOINTS).map(move |index| Time::START + interval * index).chain([end])
}

/// A verified replay, which gives its run at any instant.
#[derive(Clone)]
pub struct Playback<G: Game> {
    replay: Replay<G>,
    /// States in time order, each with the count of acts done. The first is at the start.
    checkpoints: Vec<(G, usize)>,
}

impl<G: Game> Playback<G> {
    /// Plays `replay` through once, as [`Replay::verify`] does.
    pub fn new(replay: Replay<G>) -> Result<Self, ReplayError> {
        let mut checkpoints = Vec::new();
        replay.play(|run| checkpoints.push((run.game().clone(), run.recording().acts.len())))?;
        Ok(Self { replay, checkpoints })
    }

    /// What is played.
    pub fn replay(&self) -> &Replay<G> {
        &self.replay
    }

    /// The run as playing straight through leaves it at `time`, or at the nearer end. Later acts
    /// are still queued.
    pub fn run_at(&self, time: Time) -> Run<G> {
        let time = time.clamp(Time::START, self.replay.end());
        let passed = self.checkpoints.partition_point(|(game, _)| game.now() <= time);
        let (game, done) = &self.checkpoints[passed - 1];
        let mut run = Run::midway(game.clone(), self.replay.recording.clone(), *done);
        run.advance(time - game.now(), &mut Events::default());
        run
    }
}
